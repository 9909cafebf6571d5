//! What a solver found.

use std::fmt;
use std::sync::Arc;

use super::plus::Chased;
use crate::Stop;
use crate::algebra::Digits;

/// The outcome of solving one puzzle. It serialises to the JSON of `flipwise solve --json`.
///
/// Every solution in a report has been replayed, and every invariant verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) name: Option<String>,
    outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Outcome {
    Bounded { solution: Option<Solution>, lower_bound: usize, stopped: Option<Stop> },
    Unsolvable(Proof),
}

/// How much is known. These four cover every case, so no more will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The solution is proved to have the fewest presses.
    Optimal,
    /// The solution works, but a shorter one is not ruled out.
    Feasible,
    /// It is proved that there is no solution.
    Unsolvable,
    /// A limit stopped the search before it had a solution or a proof.
    Unknown,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Optimal => "optimal",
            Self::Feasible => "feasible",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        })
    }
}

impl Report {
    pub(crate) fn bounded(solution: Option<Solution>, lower_bound: usize, stopped: Option<Stop>) -> Self {
        let presses = solution.as_ref().map_or(usize::MAX, Solution::len);
        assert!(lower_bound <= presses, "a lower bound of {lower_bound} is above a solution of {presses}");
        Self {
            name: None,
            outcome: Outcome::Bounded { solution, lower_bound, stopped: stopped.filter(|_| lower_bound < presses) },
        }
    }

    pub(crate) fn unsolvable(proof: Proof) -> Self {
        Self { name: None, outcome: Outcome::Unsolvable(proof) }
    }

    /// The name of the puzzle.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// How much is known.
    pub fn status(&self) -> Status {
        match &self.outcome {
            Outcome::Unsolvable(_) => Status::Unsolvable,
            Outcome::Bounded { solution: None, .. } => Status::Unknown,
            Outcome::Bounded { solution: Some(solution), lower_bound, .. } if *lower_bound == solution.len() => {
                Status::Optimal
            }
            Outcome::Bounded { .. } => Status::Feasible,
        }
    }

    /// The best solution found.
    pub fn solution(&self) -> Option<&Solution> {
        match &self.outcome {
            Outcome::Bounded { solution, .. } => solution.as_ref(),
            Outcome::Unsolvable(_) => None,
        }
    }

    /// The length of the best solution found. It is the minimum only if the status says so.
    pub fn presses(&self) -> Option<usize> {
        self.solution().map(Solution::len)
    }

    /// No solution has fewer presses. `None` for an unsolvable puzzle.
    pub fn lower_bound(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Bounded { lower_bound, .. } => Some(lower_bound),
            Outcome::Unsolvable(_) => None,
        }
    }

    /// Why there is no solution.
    pub fn proof(&self) -> Option<&Proof> {
        match &self.outcome {
            Outcome::Bounded { .. } => None,
            Outcome::Unsolvable(proof) => Some(proof),
        }
    }

    /// The limit that ended the search before a proof, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        match self.outcome {
            Outcome::Bounded { stopped, .. } => stopped,
            Outcome::Unsolvable(_) => None,
        }
    }
}

/// Presses that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) presses: Presses,
    len: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Presses {
    /// How often to press each button, in any order.
    Counts(Digits),
    /// The same, worked out on first use.
    Chased(Arc<Chased>),
    Sequence(Vec<u32>),
}

impl Solution {
    pub(crate) fn from_counts(counts: Digits) -> Self {
        Self { len: counts.sum(), presses: Presses::Counts(counts) }
    }

    pub(super) fn from_chase(chased: Chased) -> Self {
        Self { len: chased.presses(), presses: Presses::Chased(Arc::new(chased)) }
    }

    pub(crate) fn from_sequence(buttons: Vec<u32>) -> Self {
        Self { len: buttons.len(), presses: Presses::Sequence(buttons) }
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the puzzle is solved as it stands.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The buttons in the order to press them, repeated where pressed again.
    pub fn buttons(&self) -> impl Iterator<Item = usize> {
        self.runs().flat_map(|(button, times)| std::iter::repeat_n(button, times.into()))
    }

    /// How often a button is pressed. Under a press rule this reads the whole sequence.
    pub fn times_pressed(&self, button: usize) -> usize {
        match self.counts_or_sequence() {
            (Some(counts), _) if button < counts.len() => counts.get(button).into(),
            (_, sequence) => sequence.iter().filter(|&&pressed| pressed as usize == button).count(),
        }
    }

    fn counts_or_sequence(&self) -> (Option<&Digits>, &[u32]) {
        match &self.presses {
            Presses::Counts(counts) => (Some(counts), &[]),
            Presses::Chased(chased) => (Some(chased.counts()), &[]),
            Presses::Sequence(buttons) => (None, buttons),
        }
    }

    /// Buttons in order, each with how often to press it then.
    pub(super) fn runs(&self) -> impl Iterator<Item = (usize, u8)> {
        let (counts, sequence) = self.counts_or_sequence();
        counts.into_iter().flat_map(Digits::nonzero).chain(sequence.iter().map(|&button| (button as usize, 1)))
    }
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The wiring forbids it: for each allowed goal, one of these differs between start and goal.
    Invariants(Vec<Invariant>),
    /// Only the press rule is in the way: a search of this many states left no way to the goal.
    StatesSearched(u64),
}

/// A weight for each cell, such that no press changes the weighted sum modulo the number of states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invariant(pub(crate) Digits);

impl Invariant {
    /// A claimed invariant, for [`Puzzle::check_invariants`](crate::Puzzle::check_invariants).
    pub fn new(weights: &[u8]) -> Self {
        Self(Digits::from_bytes(1, weights.len(), weights))
    }

    /// The weight of every cell, in order.
    pub fn weights(&self) -> impl Iterator<Item = u8> {
        self.0.iter()
    }

    /// The weight of one cell; 0 past the end.
    pub fn weight(&self, cell: usize) -> u8 {
        if cell < self.0.len() { self.0.get(cell) } else { 0 }
    }

    /// The cells whose weight is not 0, each with its weight.
    pub fn cells(&self) -> impl Iterator<Item = (usize, u8)> {
        self.0.nonzero()
    }

    /// The weighted sum of a value for each cell, modulo `states`.
    pub(crate) fn weigh(&self, values: &Digits, states: u8) -> u8 {
        if states == 2 && values.columns() == self.0.columns() {
            return crate::algebra::bits::dot(self.0.low().words(), values.low().words()).into();
        }
        let sum: usize = self.cells().map(|(cell, weight)| usize::from(weight) * usize::from(values.get(cell))).sum();
        (sum % usize::from(states)) as u8
    }
}
