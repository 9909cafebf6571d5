//! The job `analyze`.

use serde::{Deserialize, Serialize};

use crate::engine::budget::Stop;
use crate::error::Error;
use crate::model::{Analysis, PressRule, Puzzle, Rules};
use crate::request::{Call, Pair, Purpose, Refusal};
use crate::solve::Solver;
use crate::words::say;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AnalyzeOptions {
    /// Take a full grid of this many rows and columns.
    size: Option<Pair>,
}

/// As from `flipwise analyze --json`. A count is a list of primes, each with its exponent.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Analysis"))]
pub struct NamedAnalysis<'a> {
    /// The puzzle's own, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::model::json::AnalysisJson"))]
    pub analysis: &'a Analysis,
}

/// An analysis, or the limit that stopped it.
pub type Analyzed = Result<Analysis, Stop>;

pub fn analyze_puzzle(solver: &mut Solver, puzzle: &Puzzle) -> Result<Analyzed, Error> {
    refuse_press_rule(puzzle.press_rule())?;
    Ok(solver.analyze(puzzle))
}

/// Analyses a full grid, without building it where that can be done.
pub fn analyze_grid(solver: &mut Solver, (rows, columns): (usize, usize), rules: &Rules) -> Result<Analyzed, Error> {
    refuse_press_rule(rules.press.unwrap_or_default())?;
    solver.analyze_size(rows, columns, rules)
}

/// The wiring alone would count boards as solvable that the rule does not let anyone solve.
fn refuse_press_rule(rule: PressRule) -> Result<(), Error> {
    match rule {
        PressRule::Any => Ok(()),
        _ => Err(Error::new(say!("request-analyze-press-rule")).with_help(say!("request-analyze-press-rule-help"))),
    }
}

pub(super) fn analyze(mut call: Call) -> Result<String, Refusal> {
    let AnalyzeOptions { size } = call.options()?;
    let mut solver = call.setup.solver();
    if let Some(size) = size.filter(|_| !call.has_input()) {
        return call.reply(&analyze_grid(&mut solver, size.both(), &call.setup.rules)??);
    }
    let puzzle = call.template(Purpose::Shapes, size)?;
    call.reply(&NamedAnalysis { name: puzzle.name(), analysis: &analyze_puzzle(&mut solver, &puzzle)?? })
}
