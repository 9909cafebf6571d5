mod describe;
mod sizes;
mod total;

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use flipwise::request::jobs::{NamedAnalysis, analyze_grid, analyze_puzzle};
use flipwise::request::{Purpose, Setup};
use flipwise::{Analysis, Puzzle, Solver, Status, Stop, say};

use crate::exit::{Exit, Failure, Outcome, remedy, reported, tell};
use crate::flags::PuzzleFlags;
use crate::input::for_each_puzzle;
use crate::output::Output;
use crate::{interrupt, progress};
use sizes::Sizes;
use total::Total;

const EXAMPLES: &str = "\
A quiet pattern is a set of presses that changes nothing. A puzzle with a press rule is refused.
The time limit is for a whole range of sizes.

Examples:
  flipwise analyze --size 5x5
  flipwise analyze --size 6x6 --wrap --states 3
  flipwise analyze --size 5x1..30
  flipwise analyze --preset alien-tiles
  flipwise analyze --json wiring.json
  flipwise analyze --total graphs.g6";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles; none or - is standard input, unless a preset gives the board
    file: Option<PathBuf>,
    /// Analyze a full grid of this many rows and columns. Ranges give a line a size: 1..100 for squares,
    /// or 5x1..100
    #[arg(long, value_name = "RxC", value_parser = Sizes::parse, conflicts_with = "file")]
    size: Option<Sizes>,
    /// Print only the total: how many wirings there are, and on how many every board is solvable
    #[arg(long)]
    total: bool,
    #[command(flatten)]
    flags: PuzzleFlags,
}

/// A line of a range, which must say what size it is about.
#[derive(serde::Serialize)]
struct OfSize<'a> {
    rows: usize,
    columns: usize,
    #[serde(flatten)]
    analysis: &'a Analysis,
}

struct Run<'a> {
    args: &'a Args,
    solver: Solver,
    total: Total,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let missing_file = self.file.as_ref().filter(|file| !file.exists()).and_then(|file| file.to_str());
        if let Some(size) = missing_file.filter(|name| Sizes::parse(name).is_ok()) {
            return Err(say!("cli-size-as-file", size).into());
        }
        let setup = self.flags.setup(if self.total { Purpose::Total } else { Purpose::Shapes })?;
        let mut run = Run { args: &self, solver: setup.solver(), total: Total::default() };
        let exit = if let Some(sizes) = &self.size {
            run.sizes(out, sizes, &setup)?
        } else if let (None, Some(preset)) = (&self.file, setup.preset) {
            let puzzle = setup.stand_in(None)?.expect("there is a preset");
            let size = puzzle.start().size().filter(|_| puzzle.start().values().all(|cell| cell.is_some()));
            let name = size.map_or(preset.name().to_owned(), |(rows, columns)| format!("{rows}x{columns}"));
            reported(run.puzzle(out, &puzzle.named(Some(name)), false), out)?
        } else {
            for_each_puzzle(&setup, self.file.as_slice(), out, &mut |puzzle, out| run.puzzle(out, puzzle, true))?
        };
        match (self.total, self.flags.json) {
            // A total of only some of the wirings would pass for the whole.
            _ if exit >= Exit::BadInput => return Ok(exit),
            (true, true) => out.json_line(&run.total)?,
            (true, false) => writeln!(out, "{}", run.total.sentence())?,
            (false, _) if run.total.wirings > 1 => tell(&run.total.sentence()),
            (false, _) => {}
        }
        Ok(if self.total && run.total.undecided > 0 { Exit::Undecided } else { exit })
    }
}

impl Run<'_> {
    fn sizes(&mut self, out: &mut Output, sizes: &Sizes, setup: &Setup) -> Outcome {
        let (started, all, json) = (Instant::now(), sizes.count(), self.args.flags.json);
        // Where each size prints its line, those lines are the progress.
        let status = self.args.total.then(progress::spinner);
        let mut worst = Exit::Yes;
        for ((rows, columns), done) in sizes.each().zip(0u64..) {
            let name = format!("{rows}x{columns}");
            if let Some(status) = status.as_ref().filter(|status| !status.is_hidden()) {
                status.set_message(say!("request-range-progress", size = name, done, all));
            }
            let time_left = self.args.flags.limits.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
            if done > 0 && time_left.is_some_and(|left| left.is_zero()) {
                self.total.add_undecided(all - done);
                tell(&(say!("request-range-stopped", stop = Stop::Time, size = name) + &remedy(Stop::Time)));
                return Ok(Exit::Undecided);
            }
            let limits = setup.limits.clone().time(time_left);
            let analyzed = self.solver.within(limits, |solver| analyze_grid(solver, (rows, columns), &setup.rules))?;
            self.total.add(&analyzed);
            match &analyzed {
                Err(stop) => worst = worst.max(Failure::Stopped(Some(name), *stop).report()),
                Ok(_) if self.args.total => {}
                Ok(analysis) if json && sizes.is_range => out.json_line(&OfSize { rows, columns, analysis })?,
                Ok(analysis) if json => out.json_line(analysis)?,
                Ok(analysis) if sizes.is_range => writeln!(out, "{name}: {}", describe::in_a_line(analysis))?,
                Ok(analysis) => describe::in_full(out, Some(&name), None, analysis, false)?,
            }
            out.flush()?;
            if interrupt::happened() {
                return Ok(Exit::Interrupted);
            }
        }
        Ok(worst)
    }

    /// `is_own_board` says whether the puzzle's cells are the user's, and not a blank.
    fn puzzle(&mut self, out: &mut Output, puzzle: &Puzzle, is_own_board: bool) -> Outcome {
        let analyzed = analyze_puzzle(&mut self.solver, puzzle)?;
        self.total.add(&analyzed);
        match &analyzed {
            Err(stop) => return Err(Failure::Stopped(puzzle.name().map(Into::into), *stop)),
            Ok(_) if self.args.total => {}
            Ok(analysis) if self.args.flags.json => {
                out.json_line(&NamedAnalysis { name: puzzle.name().filter(|_| is_own_board), analysis })?;
            }
            Ok(analysis) => {
                let is_unsolvable = is_own_board
                    && analysis.is_always_solvable() == Some(false)
                    && self.solver.solve_any(puzzle).status() == Status::Unsolvable;
                describe::in_full(out, puzzle.name(), Some(puzzle), analysis, is_unsolvable)?;
            }
        }
        Ok(Exit::Yes)
    }
}
