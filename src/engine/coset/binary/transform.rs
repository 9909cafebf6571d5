//! The lightest word by the score of every choice.
//!
//! Cost: that of the [`Spectrum`], a fraction of a nanosecond a word. Tested against the Gray walk.

use std::sync::Arc;

use super::finds::Finds;
use super::spectrum::{Slices, Spectrum};
use super::{BinaryCode, packed};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;

pub(super) struct Transform {
    code: Arc<BinaryCode>,
    origin: Vec<u64>,
    spectrum: Option<Spectrum>,
}

impl Transform {
    pub fn new(code: &Arc<BinaryCode>) -> Self {
        Self { code: Arc::clone(code), origin: Vec::new(), spectrum: None }
    }
}

impl Method for Transform {
    fn cost(&self, _: &Best) -> f64 {
        let share_done = self.spectrum.as_ref().map_or(0.0, Spectrum::share_done);
        Spectrum::cost(self.code.dimension(), self.code.length()) * (1.0 - share_done)
    }

    fn advance(&mut self, mut effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let spectrum = match &mut self.spectrum {
            Some(spectrum) => spectrum,
            none => {
                let _memory = budget.claim(self.code.length().saturating_mul(8))?;
                self.origin = packed(&best.word);
                let signatures = self.code.basis.transposed();
                let dimension = self.code.dimension();
                none.insert(Spectrum::new(dimension, signatures.words(), &self.origin, Slices::whole(), budget)?)
            }
        };
        while effort > 0.0 && !spectrum.is_done() {
            let round = spectrum.next_round(&Finds::new(best), budget)?;
            round.sinks.into_iter().for_each(|finds| finds.offer_to(best, &self.code, &self.origin));
            effort -= round.effort;
        }
        if spectrum.is_done() {
            best.prove();
        } else {
            budget.report_sweep(spectrum.share_done());
        }
        Ok(())
    }
}
