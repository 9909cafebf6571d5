//! The requests `options` and `problems`: what the page offers to choose from.

use serde_json::{Value, json};

use super::{Refusal, reply, sizes};
use crate::judge::Problem;
use crate::model::{Pattern, Preset};

pub fn list() -> Result<String, Refusal> {
    let preset =
        |each: Preset| json!({ "name": each.name(), "description": each.description(), "puzzle": each.puzzle() });
    reply(&json!({
        "presets": Vec::from_iter(Preset::all().map(preset)),
        "patterns": Vec::from_iter(Pattern::names()),
        "problems": Vec::from_iter(Problem::all().filter(|each| !each.has_tables()).map(problem)),
        "most_side": sizes::MOST_SIDE,
        "most_switches": sizes::MOST_LISTED_CELLS,
    }))
}

/// Every judge problem. Those in [`list`] are only the ones that are read as toggle puzzles.
pub fn problems() -> Result<String, Refusal> {
    reply(&Vec::from_iter(Problem::all().map(problem)))
}

fn problem(problem: Problem) -> Value {
    json!({ "name": problem.name(), "description": problem.description() })
}
