use std::io::Write;
use std::path::PathBuf;

use flipwise::{Answer, PressRule, Proof, Puzzle, Solver, Status};

use crate::exit::{Exit, Failure, Outcome};
use crate::input::InputFlags;
use crate::options::{LimitFlags, RuleFlags};
use crate::output::Output;
use crate::source::Source;
use crate::words;

const EXAMPLES: &str = "\
Examples:
  flipwise solve --json board.txt | flipwise check board.txt -
  echo 'presses: 1,1 3,2' | flipwise check --fewest board.txt -";

/// Replay an answer, or verify a proof that there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or a pack; - is standard input
    puzzle: PathBuf,
    /// A JSON report or array, a press grid, or `presses:` and then buttons or row,column pairs from 1
    answer: PathBuf,
    /// Demand the fewest presses too; this runs the solver
    #[arg(long)]
    fewest: bool,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

type Verdict = (Exit, String);

fn wrong(why: impl std::fmt::Display) -> Verdict {
    (Exit::No, format!("wrong: {why}"))
}

impl Args {
    pub fn run(self) -> Outcome {
        let [puzzle_source, answer_source] = [&self.puzzle, &self.answer].map(|path| Source::new(Some(path)));
        if puzzle_source.is_stdin() && answer_source.is_stdin() {
            return Err(Failure::Message("only one of the puzzle and the answer can come from standard input".into()));
        }
        let memory = self.limits.memory.bytes();
        let puzzles = self.input.puzzles(&puzzle_source, self.rules.rules(), memory)?;
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>().map_err(|error| puzzle_source.failure(error))?;
        let answers = answer_source
            .reader()?
            .memory_limit(memory)
            .answers(&puzzles)
            .map_err(|error| answer_source.failure(error))?;
        let (mut solver, mut out, mut worst) = (Solver::with_limits(self.limits.limits()), Output::new(), Exit::Yes);
        for (puzzle, answer) in puzzles.iter().zip(answers) {
            let (exit, text) = match answer {
                Answer::Presses { buttons, count, lower_bound, .. } => {
                    self.check_presses(puzzle, &buttons, count, lower_bound, &mut solver)
                }
                Answer::Unsolvable(Proof::Invariants(invariants)) => match puzzle.check_invariants(&invariants) {
                    Ok(()) => (Exit::Yes, "valid: the proof holds, so there is no solution".into()),
                    Err(fault) => wrong(fault),
                },
                Answer::Unsolvable(_) => search_again(puzzle, &mut solver),
                _ => (Exit::Undecided, "undecided: the report has neither a solution nor a proof".into()),
            };
            writeln!(out, "{}{text}", words::prefix(puzzle.name()))?;
            out.flush()?;
            worst = worst.max(exit);
            if crate::interrupt::happened() {
                return Ok(Exit::Interrupted);
            }
        }
        Ok(worst)
    }

    fn check_presses(
        &self,
        puzzle: &Puzzle,
        buttons: &[usize],
        count: Option<usize>,
        lower_bound: Option<usize>,
        solver: &mut Solver,
    ) -> Verdict {
        let presses = words::presses(buttons.len());
        if let Err(fault) = puzzle.check(buttons.iter().copied()) {
            return wrong(fault);
        }
        if let Some(count) = count.filter(|&count| count != buttons.len()) {
            return wrong(format!("the report says {}, but lists {}", words::presses(count), buttons.len()));
        }
        if let Some(bound) = lower_bound.filter(|&bound| bound > buttons.len()) {
            return wrong(format!("the report's lower bound of {bound} is above its own {presses}"));
        }
        if !self.fewest {
            let unchecked =
                if lower_bound.is_some() { "; only --fewest checks whether there is a shorter way" } else { "" };
            return (Exit::Yes, format!("valid: the goal is reached in {presses}{unchecked}"));
        }
        let report = solver.solve(puzzle);
        match (report.presses(), report.lower_bound().unwrap_or(0)) {
            (Some(fewer), _) if fewer < buttons.len() => {
                wrong(format!("the goal is reached in {presses}, but can be in {fewer}"))
            }
            (_, bound) if bound == buttons.len() => {
                (Exit::Yes, format!("valid: the goal is reached in {presses}, the fewest"))
            }
            (_, bound) => {
                let why = report.stopped().map_or(String::new(), |stop| format!(" ({stop})"));
                (
                    Exit::stopped(report.stopped()),
                    format!(
                        "undecided: the goal is reached in {presses}, but only {bound} are proved to be needed{why}"
                    ),
                )
            }
        }
    }
}

/// A count of states is no certificate, so the claim is checked by searching.
fn search_again(puzzle: &Puzzle, solver: &mut Solver) -> Verdict {
    if puzzle.press_rule() == PressRule::Any {
        return wrong("without a press rule, the proof must be an invariant");
    }
    let report = solver.solve_any(puzzle);
    match report.status() {
        Status::Unsolvable => (Exit::Yes, "valid: a new search confirms that there is no solution".into()),
        Status::Unknown => (Exit::stopped(report.stopped()), words::verdict(&report)),
        Status::Optimal | Status::Feasible => {
            wrong(format!("there is a solution of {}", words::presses(report.presses().unwrap_or(0))))
        }
    }
}
