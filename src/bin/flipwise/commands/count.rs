use std::path::PathBuf;

use flipwise::request::Purpose;
use flipwise::request::jobs::CountOptions;
use flipwise::say;
use flipwise::study::Count;

use crate::draw;
use crate::exit::{Exit, Outcome, unless_stopped};
use crate::flags::PuzzleFlags;
use crate::input::for_each_puzzle;
use crate::output::Output;
use crate::progress::WatchedSolver;

const EXAMPLES: &str = "\
A solution says how often each button is pressed. The order makes no new one, and neither does a full
turn: as many presses of a button as bring its cells back to where they were, so two on lights.
It needs states that go round, and no press rule. The exit code is 1 if there is no solution.

Examples:
  flipwise count board.txt
  flipwise count --list 10 board.txt
  flipwise count --json --states 3 levels.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of puzzles; none or - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: CountOptions,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut solver = WatchedSolver::new(&self.flags.limits);
        for_each_puzzle(&self.flags.setup(Purpose::Solving)?, &self.files, out, &mut |puzzle, out| {
            let count = solver.run(|solver| solver.count(puzzle, self.options.list.unwrap_or(0)))?;
            if self.flags.json {
                out.json_line(&count)?;
            } else {
                out.headline(puzzle.name(), &sentence(&count))?;
                count.listed().iter().try_for_each(|solution| draw::solution(out, puzzle, solution))?;
            }
            unless_stopped(if count.presses().is_some() { Exit::Yes } else { Exit::No }, count.stopped(), out)
        })
    }
}

fn sentence(count: &Count) -> String {
    let Some(solutions) = count.solutions() else { return say!("verdict-undecided") };
    match (solutions.to_u128(), count.presses(), count.shortest()) {
        (Some(0), ..) => say!("cli-no-solution"),
        (_, None, _) => say!("cli-shortest-unknown", solutions),
        (Some(1), Some(presses), Some(_)) => say!("cli-one-solution", presses),
        (_, Some(presses), Some(shortest)) => say!("cli-shortest", solutions, shortest, presses),
        (_, Some(presses), None) => say!("cli-shortest-uncounted", solutions, presses),
    }
}
