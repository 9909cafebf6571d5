//! The JSON of the studies and of a checked answer. Counts are decimal strings, since they outgrow every kind of number.

use serde::{Serialize, Serializer};

use super::{Checked, Closest, Count, Hardest, Number};
use crate::engine::budget::Stop;
use crate::model::Puzzle;
use crate::model::Status;
use crate::model::json::{SolutionKeys, Told};

/// As from `flipwise check --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Checked"))]
pub(crate) struct CheckedJson<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["valid", "wrong", "undecided"])))]
    status: String,
    reason: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
}

/// As from `flipwise count --json`. The counts are decimal strings, since they outgrow a number.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Count"))]
pub(crate) struct CountJson<'a> {
    name: Option<&'a str>,
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    solutions: Option<&'a Number>,
    /// How many solutions have the fewest presses.
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    shortest: Option<&'a Number>,
    presses: Option<u64>,
    /// The shortest solutions that were asked for, each as buttons or as moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<ButtonsOrMoves>>"))]
    list: Option<Vec<Told<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
}

/// The schema of a [`Told`].
#[cfg(test)]
#[derive(schemars::JsonSchema)]
#[schemars(untagged, inline, description = "")]
#[expect(dead_code, reason = "only its schema is used")]
enum ButtonsOrMoves {
    Buttons(Vec<usize>),
    Moves(Vec<(usize, i64)>),
}

/// As from `flipwise closest --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClosestJson<'a> {
    name: Option<&'a str>,
    #[cfg_attr(test, schemars(with = "String", extend("enum" = ["optimal", "feasible", "unknown"])))]
    status: Status,
    /// The cells that are left wrong. Changing just these makes the board solvable.
    wrong: Option<&'a [usize]>,
    /// No presses leave fewer cells wrong.
    lower_bound: usize,
    /// Whether no other set of as few cells would do, if that was quick to tell.
    unique: Option<bool>,
    #[serde(flatten)]
    solution: SolutionKeys<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
}

/// As from `flipwise hardest --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Hardest"))]
pub(crate) struct HardestJson<'a> {
    name: Option<&'a str>,
    #[cfg_attr(test, schemars(with = "String", extend("enum" = ["optimal", "feasible"])))]
    status: Status,
    /// The proved minimum of `puzzle`.
    presses: u64,
    /// No solvable board needs more presses.
    upper_bound: u64,
    #[cfg_attr(test, schemars(with = "serde_json::Value", extend("tsType" = "Puzzle")))]
    puzzle: &'a Puzzle,
    /// How many boards need 0 presses, 1 press and so on, as decimal strings, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<String>>"))]
    boards: Option<Option<&'a [Number]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
}

impl Serialize for Checked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stopped = self.stopped();
        CheckedJson { status: self.validity().to_string(), reason: self.reason(), stopped }.serialize(serializer)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let told = |solution| Told::new(solution, self.is_told_in_moves);
        let json = CountJson {
            name: self.name.as_deref(),
            solutions: self.solutions(),
            shortest: self.shortest(),
            presses: self.presses(),
            list: self.listed.as_ref().map(|listed| listed.iter().map(told).collect()),
            stopped: self.stopped(),
        };
        json.serialize(serializer)
    }
}

impl Serialize for Closest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ClosestJson {
            name: self.name.as_deref(),
            status: self.status(),
            wrong: self.wrong(),
            lower_bound: self.lower_bound(),
            unique: self.is_unique(),
            solution: SolutionKeys::new(self.solution(), self.is_told_in_moves),
            stopped: self.stopped(),
        };
        json.serialize(serializer)
    }
}

impl Serialize for Hardest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = HardestJson {
            name: self.name(),
            status: self.status(),
            presses: self.presses(),
            upper_bound: self.upper_bound(),
            puzzle: self.puzzle(),
            boards: self.wants_distribution.then(|| self.distribution()),
            stopped: self.stopped(),
        };
        json.serialize(serializer)
    }
}
