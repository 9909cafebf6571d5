//! The job `check`.

use serde::Deserialize;

use super::MagnetsOptions;
use crate::format::{Answer, Reader};
use crate::model::Puzzle;
use crate::request::{Call, Refusal, Setup};
use crate::solve::Solver;
use crate::study::Checked;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct CheckOptions {
    /// Demand the fewest presses too; this runs the solver.
    #[cfg_attr(feature = "cli", arg(long))]
    pub fewest: bool,
    /// Check a table of magnets: an answer is the number of deadlocks, the table at rest, or a JSON report.
    #[cfg_attr(feature = "cli", arg(long, conflicts_with = "fewest"))]
    magnets: bool,
}

impl CheckOptions {
    /// Whether the input is to be read as magnet tables. The JSON report of a table says so by itself.
    pub fn is_of_tables(self, setup: &Setup, answers: &mut Reader) -> bool {
        self.magnets || setup.has_tables() || answers.has_table_report()
    }

    pub fn run(self, solver: &mut Solver, puzzle: &Puzzle, answer: &Answer) -> Checked {
        if self.fewest { solver.check_fewest(puzzle, answer) } else { solver.check(puzzle, answer) }
    }
}

pub(super) fn check(mut call: Call) -> Result<String, Refusal> {
    let table: MagnetsOptions = call.arguments.take()?;
    let options: CheckOptions = call.options()?;
    let mut answers = call.reader(call.answer)?;
    if table.rows.is_some() || options.is_of_tables(&call.setup, &mut answers) {
        return call.reply(&table.read(&call)?.check(&answers.table_answers(1)?[0]));
    }
    let puzzles = [call.puzzle()?];
    let answers = answers.answers(&puzzles)?;
    call.reply(&options.run(&mut call.setup.solver(), &puzzles[0], &answers[0]))
}
