//! What the planner asks of a method.

use super::best::Best;
use crate::engine::budget::{Budget, Stop};

/// The [share](Method::share) of a method that has fallen behind.
pub(super) const POOR_SHARE: f64 = 0.25;
/// The share of one whose proof seems near, though it cannot say how near.
pub(super) const CLOSING_SHARE: f64 = 6.0;

/// An explorer with a dear start lets this much of its effort pass first, in which small blocks are settled.
pub(super) const HEAD_START: f64 = 1e5;

/// One way to search a coset, in instalments.
///
/// Making one must cost next to nothing, since most are never run. Effort and cost are nanoseconds
/// on one core, estimated from counted steps and never timed.
pub(super) trait Method {
    /// The effort still needed for a proof, or for a count. Infinite if there will be none, or no plan for one yet.
    fn cost(&self, _best: &Best) -> f64 {
        f64::INFINITY
    }

    /// Its share of the effort while every proof is too dear, where 1 is the usual. It may guess, raise the bound,
    /// or plan and so lower its cost. Before a count `best` is proved, and only planning goes on.
    fn share(&self, _best: &Best) -> f64 {
        0.0
    }

    /// Spends about `effort` of that share. For most methods this is their usual work.
    fn explore(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.advance(effort, best, budget)
    }

    /// Spends about `effort` on the proof, which ends with [`Best::prove`]. Other methods may change
    /// `best` between two calls. After [`Stop::Memory`] the method is dropped and another goes on.
    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop>;
}

/// The most that a method can do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It only looks for lighter words.
    Guesses,
    Proves,
    /// It proves, and in a count it offers each word just once.
    Counts,
}

/// A method with its name, by which tests pick it.
pub(super) type NamedMethod = (&'static str, Role, Box<dyn Method>);

/// Foresees the cost of a search that goes one level deeper at a time, from its last two levels.
#[derive(Clone, Copy, Default)]
pub(super) struct Growth {
    before: f64,
    last: f64,
}

impl Growth {
    pub fn record(&mut self, effort: f64) {
        *self = Self { before: self.last, last: effort };
    }

    /// The effort of so many more levels.
    pub fn foresee(self, levels: usize) -> f64 {
        if self.last == 0.0 {
            return f64::INFINITY;
        }
        let ratio = if self.before == 0.0 { 16.0 } else { (self.last / self.before).max(2.0) };
        self.last * ratio.powf(levels as f64) * ratio / (ratio - 1.0)
    }
}
