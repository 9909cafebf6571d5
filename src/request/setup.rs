//! The options of a call, once they are checked: how its input is read, and what it may spend.

use std::io::Read;

use super::options::board_of_numbers;
use super::{Pair, ReadingOptions, RuleOptions};
use crate::engine::budget::Limits;
use crate::error::{Advice, Error};
use crate::format::{Encoding, Format, Line, Reader, SizeLine};
use crate::judge::Problem;
use crate::magnets::Table;
use crate::model::{Board, Preset, Puzzle, Rules};
use crate::solve::Solver;
use crate::study::blank_grid;
use crate::words::say;

/// The options of a call, checked. Every front end gets its readers and its solver from here.
#[derive(Clone, Default)]
pub struct Setup {
    /// They override those of the input.
    pub rules: Rules,
    pub preset: Option<Preset>,
    pub purpose: Purpose,
    /// For each puzzle.
    pub limits: Limits,
    format: Format,
    /// The judge problem whose input the text is.
    problem: Option<Problem>,
    on: Option<char>,
    encoding: Option<Encoding>,
    ignored_keys: Vec<String>,
    key: Option<String>,
    size_line: Option<(usize, usize)>,
}

/// What is asked of the puzzles, where that bears on how they are read.
#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// How to reach the goal.
    #[default]
    Solving,
    /// How near to the goal they can come.
    ComingClose,
    /// Only what their shape and their wiring allow.
    Shapes,
    /// A total over their wirings, of which there may be none.
    Total,
}

/// Puzzles as they are read. An error is the last item.
pub type Puzzles<'a> = Box<dyn Iterator<Item = Result<Puzzle, Error>> + 'a>;

impl Setup {
    pub fn new(rules: RuleOptions, reading: ReadingOptions, limits: Limits) -> Result<Self, Error> {
        let (rules, preset) = rules.resolve()?;
        Ok(Self { rules, preset, limits, ..Self::for_reading(reading)? })
    }

    /// With no rules, and the default limits.
    pub(crate) fn for_reading(reading: ReadingOptions) -> Result<Self, Error> {
        let ReadingOptions { format, on, encoding, ignore_keys, key, size_line } = reading;
        let (format, problem) = format_or_problem(format.as_deref().unwrap_or("auto"))?;
        if let (Some(problem), Some(_)) = (problem, &on) {
            return Err(Error::new(say!("request-problem-has-symbols", problem)));
        }
        Ok(Self {
            format,
            problem,
            on: on.as_deref().map(one_symbol).transpose()?,
            encoding: encoding.as_deref().map(str::parse).transpose()?,
            ignored_keys: ignore_keys.unwrap_or_default(),
            key,
            size_line: size_line.as_deref().map(parse_size_line).transpose()?,
            ..Self::default()
        })
    }

    /// Whether the input is that of a judge problem about magnets.
    pub(super) fn has_tables(&self) -> bool {
        self.problem.is_some_and(Problem::has_tables)
    }

    pub fn solver(&self) -> Solver {
        Solver::with_limits(self.limits.clone())
    }

    /// A reader for a file, which is in the user's encoding.
    pub fn file_reader<'a>(&self, bytes: impl Read + 'a) -> Reader<'a> {
        Reader::new(bytes).memory_limit(self.limits.memory).encoding(self.encoding)
    }

    fn for_puzzles<'a>(&self, reader: Reader<'a>) -> Reader<'a> {
        let reader = reader.format(self.format).rules(self.rules.clone()).on_symbol(self.on).size_line(self.size_line);
        let mut reader = reader.ignore_keys(&self.ignored_keys).key(self.key.clone());
        reader.options.context.only_shape_counts = matches!(self.purpose, Purpose::Shapes | Purpose::Total);
        reader.may_be_empty = self.purpose == Purpose::Total;
        reader
    }

    /// The puzzles of an input, one at a time where its format allows.
    pub fn puzzles<'a>(&self, reader: Reader<'a>) -> Result<Puzzles<'a>, Error> {
        Ok(match self.problem {
            Some(_) => Box::new(self.pack(reader)?.into_iter().map(Ok)),
            None => Box::new(self.for_puzzles(reader).puzzles()),
        })
    }

    /// All the puzzles of an input at once. They must fit the memory limit together.
    pub fn pack(&self, reader: Reader) -> Result<Vec<Puzzle>, Error> {
        let reader = self.for_puzzles(reader);
        match self.problem {
            Some(problem) if problem.asks_for_closest() && self.purpose == Purpose::Solving => {
                Err(Error::new(say!("read-asks-for-closest", problem))
                    .with_help(say!("read-asks-for-closest-help", problem)))
            }
            Some(problem) => problem.puzzles(reader),
            None => reader.pack(),
        }
    }

    /// The puzzles of JSON that a front end has written from its own values, whatever the format is for text.
    pub fn json_pack(&self, reader: Reader) -> Result<Vec<Puzzle>, Error> {
        self.for_puzzles(reader).format(Format::Json).pack()
    }

    /// The puzzle on a board that came as an array of numbers.
    pub fn puzzle_on(&self, numbers: Board) -> Result<Puzzle, Error> {
        Puzzle::new(board_of_numbers(self.rules.symbol_list(), numbers)?, &self.rules)
    }

    /// What stands in for an input: a full grid of this size, or else the preset's board, if there is a preset.
    pub fn stand_in(&self, size: Option<Pair>) -> Result<Option<Puzzle>, Error> {
        match size.map(Pair::both) {
            Some((rows, columns)) => blank_grid(rows, columns, &self.rules).map(Some),
            None => self.preset.map(|preset| Puzzle::new(preset.puzzle().start().clone(), &self.rules)).transpose(),
        }
    }

    pub fn tables(&self, reader: Reader) -> Result<Vec<Table>, Error> {
        match self.problem {
            Some(problem) => problem.tables(reader),
            None => reader.size_line(self.size_line).tables(),
        }
    }
}

fn format_or_problem(name: &str) -> Result<(Format, Option<Problem>), Error> {
    let error = match name.parse() {
        Ok(format) => return Ok((format, None)),
        Err(error) => error,
    };
    name.parse().map(|problem| (Format::Auto, Some(problem))).map_err(|_| {
        let problems = Problem::all().map(Problem::name).collect::<Vec<_>>().join(", ");
        let formats = error.help().cloned().unwrap_or_else(|| Advice::from(""));
        error.with_help(formats.or(say!("request-name-a-problem", problems)))
    })
}

fn parse_size_line(text: &str) -> Result<(usize, usize), Error> {
    let error = || Error::new(say!("read-not-a-size", text = format!("{text:.40}"))).with_help(say!("grid-size-help"));
    Ok(SizeLine::of(&Line { number: 1, raw: text.into() }).ok_or_else(error)?.shape)
}

/// An emoji is often copied with an invisible mark that chooses its style.
fn one_symbol(text: &str) -> Result<char, Error> {
    let symbol = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse();
    symbol.map_err(|_| Error::new(say!("request-one-symbol", text = format!("{text:.40}"))))
}
