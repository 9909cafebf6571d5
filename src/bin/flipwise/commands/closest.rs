use std::io::{self, Write};
use std::path::PathBuf;

use flipwise::request::Purpose;
use flipwise::request::jobs::{ClosestOptions, Nearest};
use flipwise::study::Mends;
use flipwise::{Puzzle, Status, say};

use crate::draw;
use crate::exit::{Exit, Outcome, unless_stopped};
use crate::flags::PuzzleFlags;
use crate::input::for_each_puzzle;
use crate::output::{Output, PROOF};
use crate::progress::WatchedSolver;

const EXAMPLES: &str = "\
Changing just the wrong cells makes the board solvable. The presses need not be the fewest. It needs
states that go round, and no press rule. The exit code is 0 when the cells are proved the fewest.

Examples:
  flipwise closest board.txt
  flipwise closest --json --states 3 --wrap board.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of puzzles; none or - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: ClosestOptions,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut solver = WatchedSolver::new(&self.flags.limits);
        for_each_puzzle(&self.flags.setup(Purpose::ComingClose)?, &self.files, out, &mut |puzzle, out| {
            let nearest = solver.run(|solver| self.options.run(solver, puzzle))?;
            if self.flags.json {
                out.json_line(&nearest)?;
            } else {
                describe(out, puzzle, &nearest)?;
                if let Some(mends) = &nearest.mends {
                    list_mends(out, puzzle, mends)?;
                }
            }
            let are_mends_missing = nearest.mends.is_some_and(|mends| !mends.complete);
            unless_stopped(if are_mends_missing { Exit::Undecided } else { Exit::Yes }, nearest.closest.stopped(), out)
        })
    }
}

fn describe(out: &mut Output, puzzle: &Puzzle, nearest: &Nearest) -> io::Result<()> {
    let closest = &nearest.closest;
    let wrong = closest.wrong().unwrap_or_default();
    let cells = wrong.len();
    let verdict = match closest.status() {
        Status::Optimal if wrong.is_empty() => say!("cli-none-wrong"),
        Status::Optimal => say!("cli-fewest-wrong", cells),
        Status::Feasible => say!("cli-some-wrong", cells, bound = closest.lower_bound()),
        Status::Unsolvable | Status::Unknown => say!("verdict-undecided"),
    };
    out.headline(puzzle.name(), &verdict)?;
    if let Some(hint) = nearest.hint() {
        if draw::drawable_size(puzzle.start()).is_some() {
            let mark = |cell| wrong.binary_search(&cell).is_ok().into();
            draw::marked_board(out, puzzle, mark, PROOF, "wrong")?;
        }
        writeln!(out, "{hint}")?;
    }
    closest.solution().map_or(Ok(()), |solution| draw::solution(out, puzzle, solution))
}

fn list_mends(out: &mut Output, puzzle: &Puzzle, mends: &Mends) -> io::Result<()> {
    let change = |&(cell, state): &(usize, u8)| {
        let cell = puzzle.start().label(cell);
        if puzzle.has_lights() { cell } else { format!("{cell}={}", puzzle.state_label(state.into())) }
    };
    let heading = say!("request-mends", changes = mends.changes.len(), complete = mends.complete);
    draw::list(out, &heading, mends.changes.iter().map(change))
}
