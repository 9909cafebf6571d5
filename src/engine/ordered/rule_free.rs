//! The solutions of a part if there were no press rule. Every sequence is one of them plus pairs of presses.

use super::network::Network;
use super::set::Set;
use crate::engine::algebra::BitMatrix;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::{self, Layout, QuietPatterns, Search};

/// All the solutions of a network if there were no press rule.
pub(super) struct RuleFree<const W: usize> {
    /// Presses no private button.
    pub solution: Set<W>,
    /// A basis of the quiet patterns, which change only free cells. Each has a *private* button that is
    /// in no other.
    pub quiet: Vec<Set<W>>,
}

/// Some buttons, and what they change among the cells of the goal.
#[derive(Clone, Copy)]
struct Combination<const W: usize> {
    buttons: Set<W>,
    change: Set<W>,
}

impl<const W: usize> Combination<W> {
    /// Adds rows until the change is empty, or no row begins where it does. `rows` has a place for each cell.
    fn reduced(mut self, rows: &[Option<Self>]) -> Self {
        while let Some(row) = self.change.first().and_then(|cell| rows[cell].as_ref()) {
            self.buttons ^= row.buttons;
            self.change ^= row.change;
        }
        self
    }
}

impl<const W: usize> RuleFree<W> {
    /// `None` if the usable buttons cannot make the change.
    pub fn new(network: &Network<W>) -> Option<Self> {
        let mut rows = vec![None; network.size()];
        let mut quiet = Vec::new();
        for button in network.usable.members() {
            let press = Combination { buttons: Set::of(button), change: network.flips[button] - network.free };
            let row = press.reduced(&rows);
            match row.change.first() {
                Some(cell) => rows[cell] = Some(row),
                None => quiet.push(row.buttons),
            }
        }
        let left = Combination { buttons: Set::EMPTY, change: network.wrong(network.start) }.reduced(&rows);
        left.change.is_empty().then_some(Self { solution: left.buttons, quiet })
    }

    /// The search for the shortest of them, among so many buttons.
    pub fn search(&self, buttons: usize, budget: &Budget) -> Result<Search, Stop> {
        let basis = BitMatrix::from_fn(self.quiet.len(), buttons, |row, button| self.quiet[row].has(button));
        let blocks = coset::blocks(QuietPatterns::Binary(basis), &Layout::default(), budget)?;
        Search::start(&blocks, &|button| self.solution.has(button).into(), self.solution.len() as u64, 0, budget)
    }

    /// The shortest that such a search has found so far.
    pub fn shortest(&self, search: &Search) -> Set<W> {
        let changed = search.values().filter(|&(button, count)| self.solution.has(button) != (count == 1));
        self.solution ^ changed.map(|(button, _)| button).collect()
    }
}

/// Adds each quiet pattern that takes presses away.
#[inline(always)]
pub(super) fn lightened<const W: usize>(mut solution: Set<W>, quiet: &[Set<W>]) -> Set<W> {
    for &pattern in quiet {
        if (solution ^ pattern).len() < solution.len() {
            solution ^= pattern;
        }
    }
    solution
}
