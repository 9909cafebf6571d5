//! Exact searches over the whole numbers. Knows no puzzle.
//!
//! A press adds a button's steps to the cells, and nothing wraps. [`counters`] may take any value,
//! so only the number of presses of each button matters. [`sliders`] must stay between their stops,
//! so the order matters too. Both start from the [`lattice`] of whole solutions and from the linear
//! [`relaxation`].

pub(crate) mod counters;
mod invariants;
mod lattice;
mod monovariant;
mod relaxation;
pub(crate) mod sliders;
#[cfg(test)]
mod tests;
mod vector;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::engine::budget::{Budget, Stop};
use crate::engine::race::IMPOSSIBLE;
pub(crate) use invariants::Invariants;

#[derive(Clone, Debug)]
pub(crate) struct Button {
    /// Cells, each at most once, with what a press adds to them.
    pub steps: Vec<(usize, i64)>,
    /// Whether it may also be pressed backwards.
    pub two_way: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub buttons: Vec<Button>,
    pub start: Vec<i64>,
    /// Any one will do. `None` is a free cell. There is a goal, and all have the same free cells.
    pub goals: Vec<Vec<Option<i64>>>,
}

impl Problem {
    /// The rank of the steps on the cells that are not free.
    pub fn rank(&self, budget: &Budget) -> Result<usize, Stop> {
        Ok(lattice::Lattice::new(self, budget)?.pivot_cells().count())
    }
}

/// A button, and how often it is pressed in a row. A negative number is backwards.
pub(crate) type Move = (usize, i64);

/// Why there is no solution.
#[derive(Clone, Debug)]
pub(crate) enum Refutation {
    /// No whole numbers of presses reach a goal, whatever their signs and their order.
    Invariants(Invariants),
    /// A weight for each cell. No press lowers the weighted sum, and the goal's is below the start's.
    Monovariant(Vec<i128>),
    /// Only a stop or the sign of the presses is in the way. A search of this many states shows it.
    Exhausted(u64),
}

/// What a search has found so far.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub moves: Option<Vec<Move>>,
    lower_bound: u64,
    pub refutation: Option<Refutation>,
}

impl Findings {
    fn bound(&self) -> u64 {
        if self.refutation.is_some() { IMPOSSIBLE } else { self.lower_bound }
    }

    /// Takes a lower bound, as far as a report can hold it. `None` says that a search of so many nodes found no solution.
    fn raise_bound(&mut self, bound: Option<BigInt>, nodes: u64) {
        match bound {
            Some(bound) => self.lower_bound = self.lower_bound.max(bound.to_i64().unwrap_or(i64::MAX).unsigned_abs()),
            None => self.refutation = Some(Refutation::Exhausted(nodes)),
        }
    }
}

fn presses(moves: &[Move]) -> u64 {
    moves.iter().map(|(_, times)| times.unsigned_abs()).sum()
}
