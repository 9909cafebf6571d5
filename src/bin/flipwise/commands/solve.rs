use std::io::{self, Write};
use std::path::PathBuf;

use flipwise::request::Purpose;
use flipwise::request::jobs::SolveOptions;
use flipwise::{Report, Status, explain, say};

use super::extras::Extras;
use crate::draw;
use crate::exit::{Exit, Outcome, note, remedy, tell};
use crate::flags::PuzzleFlags;
use crate::input::for_each_puzzle;
use crate::output::Output;
use crate::progress::WatchedSolver;

const EXAMPLES: &str = "\
Examples:
  flipwise solve board.txt
  flipwise solve --explain --svg answer.svg board.txt
  flipwise solve --count levels.txt
  flipwise solve --preset merlin merlin.txt
  flipwise solve --press on --time-limit 10s board.txt
  flipwise solve --any --json --states 6 --pattern hex board.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of puzzles; none or - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one number a puzzle: -1 if unsolvable, ? if undecided
    #[arg(long, conflicts_with = "json")]
    count: bool,
    #[command(flatten)]
    options: SolveOptions,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let Self { files, count, options, extras, flags } = self;
        let setup = flags.setup(Purpose::Solving)?;
        let (mut solver, mut tally) = (WatchedSolver::new(&flags.limits), Tally::default());
        let mut extras = extras.start(count || flags.json)?;
        let exit = for_each_puzzle(&setup, &files, out, &mut |puzzle, out| {
            let report = solver.run(|solver| options.run(solver, puzzle));
            tally.add(&report);
            let mut exit = match report.status() {
                Status::Optimal => Exit::Yes,
                Status::Feasible if options.any => Exit::Yes,
                Status::Unsolvable => Exit::No,
                Status::Feasible | Status::Unknown => Exit::Undecided,
            };
            if flags.json {
                out.json_line(&report)?;
            } else if count {
                print_count(out, exit, report.presses())?;
            } else {
                draw::report(out, puzzle, &report)?;
                if exit == Exit::No
                    && let Some(hint) = solver.run(|solver| solver.closest_if_quick(puzzle)?.hint())
                {
                    writeln!(out, "{hint}")?;
                }
            }
            if let Some(extras) = &mut extras {
                let steps = || solver.run(|solver| explain::steps(puzzle, &report, solver));
                exit = exit.max(extras.add(out, puzzle.name(), steps, || explain::svg(puzzle, &report))?);
            }
            if let Some(stop) = report.stopped() {
                out.flush()?;
                // A bare `?` would hide the bounds.
                let verdict = say!("cli-puzzle-verdict", number = tally.puzzles(), verdict = explain::verdict(&report));
                note(&(if count { verdict } else { stop.to_string() } + &remedy(stop)));
            }
            Ok(exit)
        })?;
        if tally.puzzles() > 1 {
            tell(&tally.summary());
        }
        Ok(exit)
    }
}

fn print_count(out: &mut Output, exit: Exit, presses: Option<u64>) -> io::Result<()> {
    match (exit, presses) {
        // A number is its own JSON, which is written faster than by `writeln!`.
        (Exit::Yes, Some(presses)) => out.json_line(&presses),
        (Exit::No, _) => writeln!(out, "-1"),
        _ => writeln!(out, "?"),
    }
}

#[derive(Default)]
struct Tally {
    optimal: usize,
    feasible: usize,
    unsolvable: usize,
    unknown: usize,
    presses: Option<(u64, u64)>,
}

impl Tally {
    fn add(&mut self, report: &Report) {
        *match report.status() {
            Status::Optimal => &mut self.optimal,
            Status::Feasible => &mut self.feasible,
            Status::Unsolvable => &mut self.unsolvable,
            Status::Unknown => &mut self.unknown,
        } += 1;
        if let (Status::Optimal, Some(presses)) = (report.status(), report.presses()) {
            let (least, most) = self.presses.unwrap_or((presses, presses));
            self.presses = Some((least.min(presses), most.max(presses)));
        }
    }

    fn puzzles(&self) -> usize {
        self.optimal + self.feasible + self.unsolvable + self.unknown
    }

    fn summary(&self) -> String {
        let solved = match self.presses {
            Some((least, most)) if least < most => {
                say!("cli-optimal-range", count = self.optimal, least, most)
            }
            _ => say!("cli-optimal", count = self.optimal),
        };
        let kinds = [
            (self.optimal, solved),
            (self.feasible, say!("cli-feasible", count = self.feasible)),
            (self.unsolvable, say!("cli-unsolvable", count = self.unsolvable)),
            (self.unknown, say!("cli-unknown", count = self.unknown)),
        ];
        let kinds: Vec<String> = kinds.into_iter().filter(|(count, _)| *count > 0).map(|(_, kind)| kind).collect();
        say!("cli-summary", puzzles = self.puzzles(), kinds = kinds.join(", "))
    }
}
