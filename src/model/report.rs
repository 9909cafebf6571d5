//! What a solver found.

use std::fmt;

use super::{Ends, Invariant, Meta, Puzzle, Solution};
use crate::engine::budget::Stop;

/// The outcome of solving one puzzle. It serialises to the JSON of `flipwise solve --json`.
///
/// Every solution in a report has been replayed, and every invariant verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    name: Option<String>,
    meta: Option<Meta>,
    is_told_in_moves: bool,
    ends: Ends,
    solution: Option<Solution>,
    lower_bound: u64,
    stopped: Option<Stop>,
    /// With one, there is no solution, bound or stop.
    proof: Option<Proof>,
}

/// How much is known. These four cover every case, so no more will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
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
    pub(crate) fn bounded(solution: Option<Solution>, lower_bound: u64, stopped: Option<Stop>) -> Self {
        let presses = solution.as_ref().map_or(u64::MAX, Solution::len);
        assert!(lower_bound <= presses, "a lower bound of {lower_bound} is above a solution of {presses}");
        let stopped = stopped.filter(|_| lower_bound < presses);
        Self {
            name: None,
            meta: None,
            is_told_in_moves: false,
            ends: Ends::Cycle,
            solution,
            lower_bound,
            stopped,
            proof: None,
        }
    }

    pub(crate) fn unsolvable(proof: Proof) -> Self {
        Self { proof: Some(proof), ..Self::bounded(None, 0, None) }
    }

    /// Adds what the report repeats of its puzzle.
    pub(crate) fn about(self, puzzle: &Puzzle) -> Self {
        Self {
            name: puzzle.name.clone(),
            meta: puzzle.meta.clone(),
            is_told_in_moves: puzzle.is_told_in_moves(),
            ends: puzzle.ends,
            ..self
        }
    }

    pub(crate) fn ends(&self) -> Ends {
        self.ends
    }

    pub(crate) fn bytes(&self) -> usize {
        match self.proof() {
            Some(Proof::Invariants(invariants)) => invariants.iter().map(Invariant::bytes).sum(),
            Some(Proof::Monovariant(weights)) => size_of_val(&weights[..]),
            _ => self.solution().map_or(0, Solution::bytes),
        }
    }

    pub(crate) fn meta(&self) -> Option<&Meta> {
        self.meta.as_ref()
    }

    pub(crate) fn is_told_in_moves(&self) -> bool {
        self.is_told_in_moves
    }

    /// The name of the puzzle.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// How much is known.
    pub fn status(&self) -> Status {
        match self.presses() {
            Some(presses) if presses == self.lower_bound => Status::Optimal,
            Some(_) => Status::Feasible,
            None if self.proof.is_some() => Status::Unsolvable,
            None => Status::Unknown,
        }
    }

    /// The best solution found.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// The length of the best solution found. It is the minimum only if the status says so.
    pub fn presses(&self) -> Option<u64> {
        self.solution().map(Solution::len)
    }

    /// No solution has fewer presses. `None` for an unsolvable puzzle.
    pub fn lower_bound(&self) -> Option<u64> {
        self.proof.is_none().then_some(self.lower_bound)
    }

    /// Why there is no solution.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The limit that ended the search before a proof, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// Of a search for the fewest presses: a solution that is proved shortest, or `None` if it is proved that there
    /// is none.
    pub(crate) fn into_shortest(self) -> Result<Option<Solution>, Stop> {
        match self.status() {
            Status::Optimal | Status::Unsolvable => Ok(self.solution),
            Status::Feasible | Status::Unknown => {
                Err(self.stopped.expect("only a limit ends a search without a proof"))
            }
        }
    }
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The wiring forbids it: for each allowed goal, one of these differs between start and goal.
    Invariants(Vec<Invariant>),
    /// For counters: a weight for each cell. No press lowers the weighted sum, and the goal's is below the start's.
    Monovariant(Vec<i128>),
    /// Only a press rule, a stop or the direction of the presses is in the way: a search of this many states left no way to the goal.
    StatesSearched(u64),
}
