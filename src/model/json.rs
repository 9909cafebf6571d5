//! The JSON of a report and an analysis.
//!
//! Each has a struct with its keys. `docs/schema` and the TypeScript types are derived from those, comments included.

use serde::Serialize;
use serde::ser::{SerializeSeq, Serializer};

use super::{Analysis, Board, Invariant, Meta, Proof, Report, Solution, Status};
use crate::engine::budget::Stop;

/// One line of `flipwise solve --json`. Later releases may add keys.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Report"))]
pub(crate) struct ReportJson<'a> {
    name: Option<&'a str>,
    status: Status,
    /// The length of the solution, or the sum of the sizes of the moves.
    presses: Option<u64>,
    /// No solution has fewer presses.
    lower_bound: Option<u64>,
    #[serde(flatten)]
    solution: SolutionKeys<'a>,
    /// Why there is no solution.
    proof: Option<ProofJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
    /// The puzzle's own, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<serde_json::Value>"))]
    meta: Option<&'a Meta>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct SolutionKeys<'a> {
    /// The buttons in the order to press them, counted from 0. Null where there are moves.
    #[cfg_attr(test, schemars(with = "Option<Vec<usize>>"))]
    solution: Option<Told<'a>>,
    /// Each is a button and how often to press it, backwards if negative, in the order to play. They are given with
    /// a two-way button, end stops or counters, and where one button is pressed over 255 times in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<(usize, i64)>>"))]
    moves: Option<Option<Told<'a>>>,
}

/// A solution as a list: of its moves, or else of its buttons.
#[derive(Clone, Copy)]
pub(crate) struct Told<'a> {
    solution: &'a Solution,
    in_moves: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Proof"))]
struct ProofJson<'a> {
    /// Each has a weight for every cell. No press changes the weighted sum by the modulus, a free cell weighs 0, and
    /// for each allowed goal one of the sums differs between start and goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<Vec<i128>>>"))]
    invariants: Option<&'a [Invariant]>,
    /// The number by which the sums are taken, or 0 for exactly. Left out, it is the least common multiple of the
    /// states where they go round, and otherwise 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    modulus: Option<u128>,
    /// For counters: a weight for each cell. No press lowers the weighted sum, and the goal has a lower one than the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    monovariant: Option<Vec<i64>>,
    /// Only a press rule, an end stop or the sign of the presses is in the way, as a search of this many states showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    states_searched: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AnalysisJson {
    cells: usize,
    buttons: usize,
    /// The most states of any cell; null for counters.
    states: Option<u8>,
    /// The dimension of the quiet patterns. For dials it needs one prime number of states.
    nullity: Option<usize>,
    /// How many sets of presses change nothing, the empty one included.
    quiet_pattern_count: Option<Vec<(u8, usize)>>,
    /// Of this many boards, one is solvable, or else `solvable_numerator`.
    solvable_one_in: Option<Vec<(u8, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solvable_numerator: Option<usize>,
    /// Generators, each as the presses of every button. Null above 16 of them or 10,000 buttons.
    quiet_patterns: Option<Vec<Vec<i64>>>,
}

impl<'a> Told<'a> {
    /// `in_moves` is what the puzzle asks for. A long move is never spelled out.
    pub fn new(solution: &'a Solution, in_moves: bool) -> Self {
        Self { solution, in_moves: in_moves || solution.has_long_move() }
    }
}

impl<'a> SolutionKeys<'a> {
    pub fn new(solution: Option<&'a Solution>, in_moves: bool) -> Self {
        let told = solution.map(|solution| Told::new(solution, in_moves));
        if told.map_or(in_moves, |told| told.in_moves) {
            Self { solution: None, moves: Some(told) }
        } else {
            Self { solution: told, moves: None }
        }
    }
}

impl<'a> From<&'a Proof> for ProofJson<'a> {
    fn from(proof: &'a Proof) -> Self {
        match proof {
            // A program that knows only the other two kinds of proof reads this one as a search.
            Proof::Monovariant(weights) => {
                let weights = weights.iter().map(|&weight| i64::try_from(weight).ok());
                Self { monovariant: weights.collect(), states_searched: Some(1), ..Self::default() }
            }
            Proof::StatesSearched(states) => Self { states_searched: Some(*states), ..Self::default() },
            Proof::Invariants(invariants) => {
                // The invariants of one proof share their modulus.
                let modulus = invariants.first().and_then(Invariant::modulus);
                Self { invariants: Some(invariants), modulus, ..Self::default() }
            }
        }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ReportJson {
            name: self.name(),
            status: self.status(),
            presses: self.presses(),
            lower_bound: self.lower_bound(),
            solution: SolutionKeys::new(self.solution(), self.is_told_in_moves()),
            proof: self.proof().map(ProofJson::from),
            stopped: self.stopped(),
            meta: self.meta(),
        };
        json.serialize(serializer)
    }
}

impl Serialize for Told<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.in_moves {
            serializer.collect_seq(self.solution.moves())
        } else {
            serializer.collect_seq(self.solution.buttons().map(|press| press.button))
        }
    }
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ProofJson::from(self).serialize(serializer)
    }
}

impl Serialize for Invariant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut terms = self.terms().peekable();
        let mut weights = serializer.serialize_seq(Some(self.len()))?;
        for cell in 0..self.len() {
            let weight = terms.next_if(|&(weighed, _)| weighed == cell).map_or(0, |(_, weight)| weight);
            // Not every format has numbers of 128 bits.
            match i64::try_from(weight) {
                Ok(small) => weights.serialize_element(&small)?,
                Err(_) => weights.serialize_element(&weight)?,
            }
        }
        weights.end()
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let presses = |pattern: &Board| pattern.values().map(|times| times.unwrap_or(0)).collect();
        let is_listed =
            self.quiet_pattern_count().is_some_and(|powers| powers.is_empty() || !self.quiet_patterns().is_empty());
        let json = AnalysisJson {
            cells: self.cells(),
            buttons: self.buttons(),
            states: self.states(),
            nullity: self.nullity(),
            quiet_pattern_count: self.quiet_pattern_count().map(<[_]>::to_vec),
            solvable_one_in: self.solvable_one_in().map(<[_]>::to_vec),
            solvable_numerator: self
                .solvable_one_in()
                .and(Some(self.solvable_numerator()))
                .filter(|&boards| boards > 1),
            quiet_patterns: is_listed.then(|| self.quiet_patterns().iter().map(presses).collect()),
        };
        json.serialize(serializer)
    }
}
