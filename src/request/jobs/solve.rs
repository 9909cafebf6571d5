//! The jobs `solve` and `solve_many`, and `explain` and `svg`, which tell of a solution.

use serde::Deserialize;
use serde_json::json;

use crate::explain;
use crate::model::{Puzzle, Report};
use crate::request::{Call, Refusal};
use crate::solve::Solver;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct SolveOptions {
    /// Take any solution, without minimising.
    #[cfg_attr(feature = "cli", arg(long))]
    pub any: bool,
}

impl SolveOptions {
    pub fn run(self, solver: &mut Solver, puzzle: &Puzzle) -> Report {
        if self.any { solver.solve_any(puzzle) } else { solver.solve(puzzle) }
    }
}

fn solved(call: &mut Call) -> Result<(Puzzle, Report, Solver), Refusal> {
    let options: SolveOptions = call.options()?;
    let (puzzle, mut solver) = (call.puzzle()?, call.setup.solver());
    let report = options.run(&mut solver, &puzzle);
    Ok((puzzle, report, solver))
}

pub(super) fn solve(mut call: Call) -> Result<String, Refusal> {
    let (_, report, _) = solved(&mut call)?;
    call.reply(&report)
}

pub(super) fn solve_many(mut call: Call) -> Result<String, Refusal> {
    let options: SolveOptions = call.options()?;
    let mut solver = call.setup.solver();
    call.reply_with_each(call.pack()?.into_iter().map(|puzzle| Ok(options.run(&mut solver, &puzzle))))
}

pub(super) fn explain(mut call: Call) -> Result<String, Refusal> {
    let (puzzle, report, mut solver) = solved(&mut call)?;
    call.reply(&json!({ "explanation": explain::steps(&puzzle, &report, &mut solver) }))
}

pub(super) fn svg(mut call: Call) -> Result<String, Refusal> {
    let (puzzle, report, _) = solved(&mut call)?;
    call.reply(&json!({ "svg": explain::svg(&puzzle, &report)? }))
}
