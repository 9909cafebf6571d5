//! The total over a pack of wirings or a range of sizes.

use std::collections::BTreeMap;

use flipwise::request::jobs::Analyzed;
use flipwise::say;

#[derive(Default, serde::Serialize)]
pub struct Total {
    pub wirings: u64,
    always_solvable: u64,
    /// Those that a limit stopped, and sliders and counters, whose solvable boards are not counted.
    pub undecided: u64,
    /// How many wirings have each nullity.
    by_nullity: BTreeMap<usize, usize>,
}

impl Total {
    pub fn add_undecided(&mut self, wirings: u64) {
        self.wirings += wirings;
        self.undecided += wirings;
    }

    pub fn add(&mut self, analyzed: &Analyzed) {
        let Ok(analysis) = analyzed else { return self.add_undecided(1) };
        self.wirings += 1;
        match analysis.is_always_solvable() {
            Some(always) => self.always_solvable += u64::from(always),
            None => self.undecided += 1,
        }
        if let Some(nullity) = analysis.nullity() {
            *self.by_nullity.entry(nullity).or_default() += 1;
        }
    }

    pub fn sentence(&self) -> String {
        let (wirings, always) = (self.wirings, self.always_solvable);
        match self.undecided {
            0 => say!("analyze-total", wirings, always),
            undecided => say!("analyze-total-undecided", wirings, always, undecided),
        }
    }
}
