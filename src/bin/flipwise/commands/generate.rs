use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use flipwise::judge::Problem;
use flipwise::practice::NoPuzzle;
use flipwise::request::jobs::GenerateOptions;
use flipwise::request::{Purpose, Setup, flags};
use flipwise::{Puzzle, Reader, Solver, explain, say};

use crate::exit::{Exit, Failure, Outcome, note, tell};
use crate::files::{check_svg_destination, write_whole};
use crate::flags::PuzzleFlags;
use crate::input::InputFile;
use crate::interrupt;
use crate::output::Output;

const DEFAULT_TESTS: usize = 20;
/// More files than this in one folder is a slip of the keyboard.
const MOST_TESTS: usize = 100_000;
/// A struct's name stands for all its flags.
const PUZZLE_FLAGS: [&str; 7] = ["GenerateOptions", "like", "svg", "json", "RuleOptions", "ReadingOptions", "encoding"];

const EXAMPLES: &str = "\
Puzzles are written as grid text under the default rules, and as JSON under any others. A seed gives
the same puzzles in every release, but for levels close to the hardest board. When a number of presses
in a range runs out of puzzles, the next takes over its share. The exit code is 1 if it is proved that
there is no such puzzle, or no further one, and 3 if none is found.

Examples:
  flipwise generate --size 5x5 -n 10
  flipwise generate --size 5x5 --presses 15 --seed 7
  flipwise generate --like shape.txt --presses 3..12 -n 100 --unique --distinct --with-solutions
  flipwise generate --like shape.txt --presses 3..12 --svg sheet.svg
  flipwise generate --size 7x7 --presses 3..14 --symmetric
  flipwise generate --preset classic --unsolvable
  flipwise generate --problem boj-25376 --out test";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("size", |size| size.required_unless_present_any(["like", "preset", "problem"])))]
pub struct Args {
    /// Take the shape, the holes and the rules of the puzzle in this file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    like: Option<PathBuf>,
    #[command(flatten)]
    options: GenerateOptions,
    /// Also draw all the puzzles as one sheet in this file; --with-solutions marks their presses
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The seed [default: a new one, told on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many to make [default: 1 puzzle, one for each number in a range of presses, or 20 tests]
    #[arg(short = 'n', long, value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Write tests for this judge problem, as NAME.in and NAME.out
    #[arg(long, value_parser = flags::problem_name(), hide_possible_values = true)]
    #[arg(requires = "out", conflicts_with_all = PUZZLE_FLAGS)]
    problem: Option<String>,
    /// The folder for the tests, made if it is missing
    #[arg(long, value_name = "DIR", requires = "problem", conflicts_with_all = PUZZLE_FLAGS)]
    out: Option<PathBuf>,
    /// Overwrite tests of the same names
    #[arg(long, requires = "out", conflicts_with_all = PUZZLE_FLAGS)]
    force: bool,
    #[command(flatten)]
    flags: PuzzleFlags,
}

/// A seed from the system's randomness, short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        match self.problem.as_ref().zip(self.out.as_deref()) {
            Some((name, folder)) => self.write_tests(name.parse()?, folder, seed),
            None => self.print_puzzles(out, seed),
        }
    }

    fn template(&self, setup: &Setup) -> Result<Puzzle, Failure> {
        let Some(path) = &self.like else {
            return Ok(setup.stand_in(self.options.size)?.expect("the flags require a size, a file or a preset"));
        };
        let file = InputFile::new(Some(path));
        let mut puzzles = file.read(setup, |reader| setup.puzzles(reader))?;
        let first = puzzles.next().ok_or_else(|| say!("generate-no-shape", name = file.name()))?;
        if first.is_ok() && puzzles.next().is_some() {
            note(&say!("generate-first-shape", name = file.name()));
        }
        first.map_err(|error| file.failure(error))
    }

    fn print_puzzles(&self, out: &mut Output, seed: u64) -> Outcome {
        let setup = self.flags.setup(Purpose::Shapes)?;
        let options = GenerateOptions { number: self.number.map(usize::from), seed, ..self.options };
        let (template, wanted) = (self.template(&setup)?, options.wanted());
        check_svg_destination(self.svg.as_deref())?;
        if self.svg.is_some() {
            explain::check_sheet(template.start().cell_count().saturating_mul(wanted))?;
        }
        let pack = options.generator(&template, setup.limits.clone())?.pack(wanted, note);
        let (mut exit, mut to_draw) = (Exit::Yes, Vec::new());
        let mut pack = pack.enumerate().peekable();
        while let Some((made, puzzle)) = pack.next() {
            let puzzle = match puzzle {
                Ok(puzzle) => puzzle,
                Err(why) => {
                    exit = give_up(why, made, wanted)?;
                    break;
                }
            };
            if made == 0 && self.seed.is_none() {
                note(&say!("generate-seed", seed));
            }
            if self.flags.json || options.with_solutions || !puzzle.has_default_rules() {
                out.json_line(&puzzle)?;
            } else if made == 0 && !matches!(pack.peek(), Some((_, Ok(_)))) {
                write!(out, "{puzzle}")?;
            } else {
                write!(out, "{}{puzzle:#}", if made > 0 { "---\n" } else { "" })?;
            }
            out.flush()?;
            if self.svg.is_some() {
                to_draw.push(puzzle);
            }
        }
        if let Some(path) = self.svg.as_deref().filter(|_| !to_draw.is_empty() && exit != Exit::Interrupted) {
            let sheet = explain::sheet(&to_draw, options.with_solutions, &mut setup.solver())?;
            write_whole(path, &sheet, true)?;
        }
        Ok(exit)
    }

    fn write_tests(&self, problem: Problem, folder: &Path, seed: u64) -> Outcome {
        let count = self.number.map_or(DEFAULT_TESTS, usize::from);
        if count > MOST_TESTS {
            return Err(say!("generate-too-many-tests", most = MOST_TESTS).into());
        }
        let paths = |number: usize| ["in", "out"].map(|kind| folder.join(format!("{problem}-{number:03}.{kind}")));
        let is_taken = |path: &PathBuf| !self.force && path.symlink_metadata().is_ok();
        if let Some(path) = (1..=count).flat_map(paths).find(is_taken) {
            return Err(say!("generate-test-exists", path = path.display()).into());
        }
        std::fs::create_dir_all(folder)
            .map_err(|error| say!("generate-no-folder", folder = folder.display(), error))?;
        let mut solver = Solver::with_limits(self.flags.limits.limits());
        for (number, input) in (1..=count).zip(problem.inputs(seed)) {
            let output = match problem.answer(Reader::new(input.as_bytes()), &mut solver)? {
                _ if interrupt::happened() => return Ok(Exit::Interrupted),
                answer => answer.map_err(|stop| Failure::Stopped(None, stop))?,
            };
            for (path, text) in paths(number).iter().zip([input, output]) {
                write_whole(path, &text, self.force)?;
            }
        }
        tell(&say!("generate-wrote-tests", tests = count, folder = folder.display(), seed));
        Ok(Exit::Yes)
    }
}

fn give_up(why: NoPuzzle, made: usize, wanted: usize) -> Outcome {
    if made > 0 {
        note(&say!("generate-only", made, wanted));
    }
    match why {
        NoPuzzle::Stopped(stop) => Ok(Failure::Stopped(None, stop).report()),
        NoPuzzle::NoMirror => Err(Failure::Message(why.to_string())),
        NoPuzzle::Impossible(_) | NoPuzzle::AllMade => {
            tell(&why.to_string());
            Ok(Exit::No)
        }
        _ => {
            tell(&say!("cli-undecided", stop = why));
            Ok(Exit::Undecided)
        }
    }
}
