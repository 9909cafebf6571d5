//! Problems of online judges, with their own input and output.
//!
//! ```
//! use flipwise::judge::Problem;
//! use flipwise::{Reader, Solver};
//!
//! let problem: Problem = "boj-25376".parse()?;
//! let input = "3\n0 1 1\n1 3\n1 3\n2 1 2\n";
//! assert_eq!(problem.answer(Reader::new(input.as_bytes()), &mut Solver::new())??, "4\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod case;
mod input;
mod limits;
mod output;
mod problems;
mod read;
mod reason;

use std::fmt;
use std::str::FromStr;

use crate::engine::budget::Stop;
use crate::engine::random::Random;
use crate::error::Error;
use crate::format::Reader;
use crate::magnets::Table;
use crate::model::Puzzle;
use crate::solve::Solver;
use crate::words::say;
pub(crate) use case::{Bounds, Grid, Stamp};
use input::Input;
pub use limits::{Allowance, Runtime};
use output::Output;
pub(crate) use reason::listed;

/// A problem of an online judge. It parses from its name, or from its number alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem(&'static str);

/// All that there is to know about a problem.
struct Spec {
    name: &'static str,
    /// An input to follow by hand.
    sample: &'static str,
    /// For machine code.
    limits: Allowance,
    /// What the judge promises of its inputs. Reading is more generous.
    bounds: Bounds,
    input: Input,
    output: Output,
    /// A case that aims at a common mistake, for a round counted from 0. Early rounds are small.
    aimed: fn(&mut Random, &Bounds, usize) -> Vec<Grid>,
    /// A case like the judge's own, with no aim at a mistake.
    typical: fn(&mut Random, &Bounds) -> Vec<Grid>,
}

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        problems::ALL.iter().map(|spec| Self(spec.name))
    }

    /// The name that it parses from: the judge and its number there.
    pub fn name(self) -> &'static str {
        self.0
    }

    fn spec(self) -> &'static Spec {
        problems::ALL.iter().find(|spec| spec.name == self.0).expect("a problem is one of them")
    }

    fn judge(self) -> &'static str {
        self.name().split('-').next().unwrap_or_default()
    }

    /// One line for a list.
    pub fn description(self) -> String {
        say!(format!("title-{self}"))
    }

    /// A small input to follow by hand.
    pub fn sample(self) -> &'static str {
        self.spec().sample
    }

    /// What the class of a Java program must be called, or `None` where no judge runs the program and
    /// only its answer is handed in.
    pub fn java_class(self) -> Option<&'static str> {
        match self.judge() {
            "aoc" => None,
            "swea" => Some("Solution"),
            _ => Some("Main"),
        }
    }

    /// Whether a judge runs the program, and so has rules for its input and its lines.
    pub fn runs_programs(self) -> bool {
        self.java_class().is_some()
    }

    /// Whether its input is read by [`tables`](Self::tables), and not by [`puzzles`](Self::puzzles).
    pub fn has_tables(self) -> bool {
        matches!(self.spec().input, Input::Tables { .. })
    }

    /// Whether it asks how few cells can be left wrong, so that its puzzles are not meant to be solved.
    pub(crate) fn asks_for_closest(self) -> bool {
        self.name() == "boj-1285"
    }

    /// The toggle puzzles of an input. Rules that are set on the reader override the problem's.
    ///
    /// # Errors
    /// If the input is not valid or is too large, or the problem is about magnets.
    pub fn puzzles(self, mut reader: Reader) -> Result<Vec<Puzzle>, Error> {
        let puzzles = self.read_puzzles(&mut reader)?;
        let under_readers_rules = |puzzle: Puzzle| {
            let rules = reader.options.rules.clone().or(&puzzle.rules());
            Ok(Puzzle::new(puzzle.start().clone(), &rules)?.named(puzzle.name().map(str::to_owned)))
        };
        puzzles.into_iter().map(under_readers_rules).collect()
    }

    fn read_puzzles(self, reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
        match &self.spec().input {
            Input::Boards(layout) => layout.read(reader, self.bounds()),
            Input::Puzzles { read, .. } => read(reader),
            Input::Tables { .. } => {
                Err(Error::new(say!("input-has-tables", problem = self)).with_help(say!("input-use-magnets")))
            }
        }
    }

    /// The magnet tables of an input.
    ///
    /// # Errors
    /// If the input is not valid or is too large, or the problem is not about magnets.
    pub fn tables(self, mut reader: Reader) -> Result<Vec<Table>, Error> {
        match self.spec().input {
            Input::Tables { read, .. } => read(&mut reader),
            _ => Err(Error::new(say!("input-has-puzzles", problem = self))),
        }
    }

    /// The output that the judge expects for an input, under the problem's own rules.
    ///
    /// # Errors
    /// The outer error says that the input is not valid; the inner one is the limit that stopped a
    /// search before it had a proof.
    pub fn answer(self, mut reader: Reader, solver: &mut Solver) -> Result<Result<String, Stop>, Error> {
        match self.spec().output {
            Output::Each { answer, .. } => Ok((self.read_puzzles(&mut reader)?.iter().zip(1..))
                .map(|(puzzle, number)| solver.within_one_limit(|solver| answer(puzzle, number, solver)))
                .collect()),
            Output::Streamed { answer, .. } => answer(&mut reader, solver),
        }
    }

    /// The time and memory that the judge gives a program in such a language.
    pub fn allowance(self, runtime: Runtime) -> Allowance {
        self.spec().limits.stretched(self.judge(), runtime)
    }

    /// Whether an input is valid and of sizes that the judge would give, which programs may rely on.
    pub fn is_within_limits(self, input: &str) -> bool {
        self.case_of(input).is_some_and(|case| self.bounds().allow(&case))
    }

    /// Endless inputs within the judge's limits that aim at common mistakes, small ones and edge
    /// cases first. What a seed gives may change between releases.
    pub fn inputs(self, seed: u64) -> impl Iterator<Item = String> {
        self.cases(seed, false).map(move |case| self.write(&case))
    }

    pub(crate) fn cases(self, seed: u64, typical: bool) -> impl Iterator<Item = Vec<Grid>> {
        let mut random = Random::new(seed);
        (0..).map(move |round| {
            let (spec, bounds) = (self.spec(), self.bounds());
            let case =
                if typical { (spec.typical)(&mut random, bounds) } else { (spec.aimed)(&mut random, bounds, round) };
            assert!(bounds.allow(&case), "an illegal case of {self}");
            case
        })
    }

    pub(crate) fn bounds(self) -> &'static Bounds {
        &self.spec().bounds
    }

    pub(crate) fn write(self, case: &[Grid]) -> String {
        match &self.spec().input {
            Input::Boards(layout) => layout.write(case),
            Input::Puzzles { write, .. } | Input::Tables { write, .. } => write(case),
        }
    }

    /// The case that an input stands for, if it has one. Its sizes may be beyond the bounds.
    pub(crate) fn case_of(self, input: &str) -> Option<Vec<Grid>> {
        self.read_case(Reader::new(input.as_bytes())).ok()?
    }

    /// Like [`case_of`](Self::case_of), with the error of an input that is not valid.
    pub(crate) fn read_case(self, mut reader: Reader) -> Result<Option<Vec<Grid>>, Error> {
        Ok(match self.spec().input {
            Input::Tables { read, .. } => Some(read(&mut reader)?.iter().map(Grid::of_table).collect()),
            _ => self.read_puzzles(&mut reader)?.iter().map(|puzzle| self.grid_of(puzzle)).collect(),
        })
    }

    /// The puzzle that one grid of a case stands for.
    pub(crate) fn puzzle_of(self, grid: &Grid) -> Option<Puzzle> {
        let input = self.write(std::slice::from_ref(grid));
        self.read_puzzles(&mut Reader::new(input.as_bytes())).ok()?.pop()
    }

    /// The grid of a case that stands for a puzzle, if there is one.
    pub(crate) fn grid_of(self, puzzle: &Puzzle) -> Option<Grid> {
        match &self.spec().input {
            Input::Boards(layout) => Some(layout.grid(puzzle)),
            Input::Puzzles { grid, .. } => grid(puzzle),
            Input::Tables { .. } => None,
        }
    }

    /// Why the first answer that is missing from `output` is right. `None` if the input cannot be answered.
    pub(crate) fn reason(self, input: &str, output: &str, solver: &mut Solver) -> Option<String> {
        let printed: Vec<&str> = output.split_ascii_whitespace().collect();
        let mut reader = Reader::new(input.as_bytes());
        let (answer, reason) = match self.spec().output {
            Output::Each { answer, reason } => (answer, reason),
            Output::Streamed { reason, .. } => return reason(&mut reader, &printed, solver),
        };
        let puzzles = self.read_puzzles(&mut reader).ok()?;
        let answers = puzzles.iter().zip(1..).map(|(puzzle, number)| answer(puzzle, number, solver).ok());
        let answers: Vec<String> = answers.collect::<Option<_>>()?;
        let Some((index, printed)) = reason::first_difference(&answers, &printed) else {
            return Some(say!("why-printed-more"));
        };
        let text = reason(&puzzles[index], printed, solver).ok()?;
        Some(if puzzles.len() > 1 { reason::about(&text, "why-of-board", index + 1) } else { text })
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_meant = |problem: &Self| {
            let number = problem.name().split_once('-').map(|(_, number)| number);
            problem.name() == text || number == Some(text)
        };
        if let [problem] = Self::all().filter(is_meant).collect::<Vec<_>>()[..] {
            return Ok(problem);
        }
        let names = Self::all().map(Self::name).collect::<Vec<_>>().join(", ");
        let error = Error::new(say!("input-no-problem", name = format!("{text:.40}")));
        Err(error.with_help(say!("input-known-problems", names)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_and_the_case_read_from_it_are_the_same_puzzles() {
        for problem in Problem::all().filter(|problem| !problem.has_tables()) {
            let read = |input: &str| {
                let puzzles = problem.puzzles(Reader::new(input.as_bytes())).unwrap();
                serde_json::to_string(&puzzles).unwrap()
            };
            for input in problem.inputs(0).skip(20).take(4) {
                let rewritten = problem.write(&problem.case_of(&input).unwrap());
                assert_eq!(read(&rewritten), read(&input), "{problem}");
            }
        }
    }
}
