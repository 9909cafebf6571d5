use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use flipwise::judge::Problem;
use flipwise::practice::{Generator, NoPuzzle};
use flipwise::{Preset, Reader, Solver, printable};

use super::judge::problem_parser;
use crate::exit::{Exit, Failure, Outcome, say, undecided};
use crate::files::write_whole;
use crate::interrupt;
use crate::options::{LimitFlags, RuleFlags, parse_size};
use crate::output::Output;
use crate::words::counted;

const DEFAULT_TESTS: usize = 20;
/// More files than this in one folder is a slip of the keyboard.
const MOST_TESTS: usize = 100_000;
const PUZZLE_FLAGS: [&str; 10] =
    ["size", "presses", "unsolvable", "json", "pattern", "wrap", "states", "goal", "press", "preset"];

const EXAMPLES: &str = "\
Puzzles are written as grid text under the default rules, and as JSON under any others. A seed gives
the same puzzles in every release. The exit code is 1 if it is proved that there is no such puzzle,
and 3 if none is found.

Examples:
  flipwise generate --size 5x5 -n 10
  flipwise generate --size 5x5 --presses 15 --seed 7
  flipwise generate --preset classic --unsolvable
  flipwise generate --problem boj-25376 --out test";

/// Make seeded puzzles, or test files for a judge problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows and columns [default: the preset's]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    #[arg(required_unless_present_any = ["preset", "problem"])]
    size: Option<(usize, usize)>,
    /// Make puzzles whose proved minimum is exactly this
    #[arg(long, value_name = "P", conflicts_with = "unsolvable")]
    presses: Option<usize>,
    /// Make puzzles that have no solution
    #[arg(long)]
    unsolvable: bool,
    /// The seed [default: a new one, told on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many to make [default: 1 puzzle, or 20 tests]
    #[arg(short = 'n', long, value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Print one line of JSON a puzzle, whatever the rules
    #[arg(long)]
    json: bool,
    /// Write tests for this judge problem, as NAME.in and NAME.out
    #[arg(long, value_parser = problem_parser(), hide_possible_values = true)]
    #[arg(requires = "out", conflicts_with_all = PUZZLE_FLAGS)]
    problem: Option<Problem>,
    /// The folder for the tests, made if it is missing
    #[arg(long, value_name = "DIR", requires = "problem", conflicts_with_all = PUZZLE_FLAGS)]
    out: Option<PathBuf>,
    /// Overwrite tests of the same names
    #[arg(long, requires = "out", conflicts_with_all = PUZZLE_FLAGS)]
    force: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// A seed from the system's randomness, short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Args {
    pub fn run(self) -> Outcome {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        match self.problem.zip(self.out.as_deref()) {
            Some((problem, folder)) => self.write_tests(problem, folder, seed),
            None => self.print_puzzles(seed),
        }
    }

    fn generator(&self) -> Result<Generator, Failure> {
        let size = self.size.or(self.rules.preset.map(Preset::size));
        let (rows, columns) = size.expect("the arguments require a size or a preset");
        let generator = Generator::new(rows, columns, &self.rules.rules())?;
        Ok(match self.presses {
            Some(presses) => generator.presses(presses),
            None if self.unsolvable => generator.unsolvable(),
            None => generator,
        })
    }

    fn print_puzzles(&self, seed: u64) -> Outcome {
        let mut generator = self.generator()?.seed(seed).limits(self.limits.limits());
        let (mut out, wanted) = (Output::new(), self.number.map_or(1, usize::from));
        for made in 0..wanted {
            let puzzle = match generator.generate() {
                Ok(puzzle) => puzzle,
                Err(why) => return Ok(give_up(why, made, wanted)),
            };
            if made == 0 && self.seed.is_none() {
                say(&format!("note: --seed {seed} makes the same again"));
            }
            if self.json || !puzzle.has_default_rules() {
                out.json_line(&puzzle)?;
            } else {
                write!(out, "{}{puzzle}", if made > 0 { "---\n" } else { "" })?;
            }
            out.flush()?;
        }
        Ok(Exit::Yes)
    }

    fn write_tests(&self, problem: Problem, folder: &Path, seed: u64) -> Outcome {
        let count = self.number.map_or(DEFAULT_TESTS, usize::from);
        if count > MOST_TESTS {
            return Err(Failure::Message(format!("a folder may have up to {MOST_TESTS} tests")));
        }
        let paths = |number: usize| ["in", "out"].map(|kind| folder.join(format!("{problem}-{number:03}.{kind}")));
        let is_taken = |path: &PathBuf| !self.force && path.symlink_metadata().is_ok();
        if let Some(path) = (1..=count).flat_map(paths).find(is_taken) {
            let message = format!("{} exists; to overwrite it, add --force", path.display());
            return Err(Failure::Message(message));
        }
        let shown = printable(&folder.to_string_lossy());
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::Message(format!("cannot make the folder {shown}: {error}")))?;
        let mut solver = Solver::with_limits(self.limits.limits());
        for (number, input) in (1..=count).zip(problem.inputs(seed)) {
            let output = match problem.answer(Reader::new(input.as_bytes()), &mut solver)? {
                _ if interrupt::happened() => return Ok(Exit::Interrupted),
                Ok(output) => output,
                Err(stop) => return Ok(undecided(None, stop)),
            };
            for (path, text) in paths(number).iter().zip([input, output]) {
                write_whole(path, text.as_bytes(), self.force)?;
            }
        }
        say(&format!("wrote {} to {shown}, with seed {seed}", counted(count, "test", "tests")));
        Ok(Exit::Yes)
    }
}

fn give_up(why: NoPuzzle, made: usize, wanted: usize) -> Exit {
    if made > 0 {
        say(&format!("note: only {made} of {wanted} different puzzles were made"));
    }
    match why {
        NoPuzzle::Stopped(stop) => undecided(None, stop),
        NoPuzzle::Impossible(_) => {
            say(&why.to_string());
            Exit::No
        }
        _ => {
            say(&format!("undecided: {why}"));
            Exit::Undecided
        }
    }
}
