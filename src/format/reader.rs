//! The way in for every text format.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::graph::{dimacs, nauty};
use super::grid::{Planes, Stored, read_boards, read_grids};
use super::json::{self, Documents, Options};
use super::{Alphabet, Answer, Encoding, Scanner, answer, detect, flip};
use crate::engine::budget::DEFAULT_MEMORY;
use crate::error::{Advice, Error};
use crate::magnets::{DeadlockCounter, Table};
use crate::model::{Puzzle, Rules};
use crate::words::say;

type Puzzles<'a> = Box<dyn Iterator<Item = Result<Puzzle, Error>> + 'a>;

/// A text format for toggle puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Told from the first lines. graph6 is known only by its `>>graph6<<` header.
    #[default]
    Auto,
    /// Rows of symbols, with optional titles and size lines.
    Grid,
    /// One JSON puzzle, one a line, or an array of them.
    Json,
    /// Game IDs of Simon Tatham's Flip or links to them, one a line, or a save file.
    Flip,
    /// Graphs in graph6, sparse6 or digraph6, one a line.
    Graph6,
    /// A graph as `p edge` and `e` lines, or in the form of the PACE challenges.
    Dimacs,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "auto" => Ok(Self::Auto),
            "grid" => Ok(Self::Grid),
            "json" => Ok(Self::Json),
            "flip" => Ok(Self::Flip),
            "graph6" | "sparse6" | "digraph6" => Ok(Self::Graph6),
            "dimacs" | "pace" => Ok(Self::Dimacs),
            _ => Err(Error::new(say!("read-no-format", name = format!("{text:.40}"))).with_help(say!("read-formats"))),
        }
    }
}

/// Reads puzzles, magnet tables or answers from a stream, as people save them: with any line endings,
/// a byte-order mark, UTF-16, indentation or decoration. Text that has two meanings is refused. It does its own
/// buffering.
///
/// ```
/// use flipwise::{Reader, Rules};
///
/// let text = "first\r\n0 1\r\n2 0\r\n\r\nsecond\r\n1 1 1\r\n";
/// let puzzles = Reader::new(text.as_bytes()).rules(Rules::new().states(3)).puzzles();
/// let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(puzzles[1].name(), Some("second"));
/// # Ok::<(), flipwise::Error>(())
/// ```
pub struct Reader<'a> {
    pub(crate) scanner: Scanner<'a>,
    format: Format,
    pub(crate) options: Options,
    /// The input may have no puzzle, as a share of a list of graphs may.
    pub(crate) may_be_empty: bool,
}

impl<'a> Reader<'a> {
    /// A reader that tells the format by itself and keeps within 4 GiB.
    pub fn new(source: impl Read + 'a) -> Self {
        let (format, options, may_be_empty) = Default::default();
        Self { scanner: Scanner::new(source), format, options, may_be_empty }.memory_limit(DEFAULT_MEMORY)
    }

    /// The format of puzzles.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Rules for the puzzles. Those that are set override the file.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { options: Options { rules, ..self.options }, ..self }
    }

    /// Names the lit symbol of a grid that uses a pair of its own.
    #[must_use]
    pub fn on_symbol(self, symbol: impl Into<Option<char>>) -> Self {
        Self { options: Options { on: symbol.into(), ..self.options }, ..self }
    }

    /// The encoding of input that is not UTF-8 and has no byte-order mark.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.scanner.encoding = encoding.into();
        self
    }

    /// Keys of JSON puzzles to skip, such as a game's own. Any other unknown key is an error.
    #[must_use]
    pub fn ignore_keys(mut self, keys: impl IntoIterator<Item: Into<String>>) -> Self {
        self.options.ignored_keys = keys.into_iter().map(Into::into).collect();
        self
    }

    /// Reads JSON of any form, in which each value under this key is a board: rows, or a flat list of square length.
    #[must_use]
    pub fn key(self, key: impl Into<Option<String>>) -> Self {
        Self { options: Options { key: key.into(), ..self.options }, ..self }
    }

    /// Rows and columns. They settle what a size line would, for each grid that has none.
    #[must_use]
    pub fn size_line(mut self, size: impl Into<Option<(usize, usize)>>) -> Self {
        self.options.context.size = size.into();
        self
    }

    /// Refuses input that would take more than this many bytes to hold.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.scanner.memory = usize::try_from(bytes).unwrap_or(usize::MAX);
        self.options.context.memory = self.scanner.memory;
        self
    }

    /// Calls `note` to say what was left out, such as the header of a table.
    #[must_use]
    pub fn on_note(mut self, note: impl FnMut(&Advice) + 'a) -> Self {
        self.scanner.notes = Box::new(note);
        self
    }

    /// The puzzles, in order; an error is the last item. Grid text is read whole first, so a file
    /// with an error gives no puzzle. The other formats are read a puzzle at a time.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Puzzle, Error>> + 'a {
        self.open().unwrap_or_else(|error| Box::new(std::iter::once(Err(error))))
    }

    /// All the puzzles at once.
    ///
    /// # Errors
    /// If the text is not valid, or the puzzles together pass the memory limit.
    pub fn pack(self) -> Result<Vec<Puzzle>, Error> {
        // One half is for reading, and a list that grows takes twice its size.
        let mut room = self.scanner.memory / 2;
        let mut pack = Vec::new();
        for puzzle in self.puzzles() {
            let puzzle = puzzle?;
            let bytes = puzzle.bytes().saturating_add(size_of::<Puzzle>());
            room = room.checked_sub(bytes).ok_or_else(|| Error::over_memory_limit("pack of puzzles"))?;
            pack.push(puzzle);
        }
        Ok(pack)
    }

    /// The magnet tables.
    ///
    /// # Errors
    /// If the text is not valid or is too large.
    pub fn tables(mut self) -> Result<Vec<Table>, Error> {
        let mut tables = Vec::new();
        let mut keep = |rows: &mut Planes, is_whole: bool| tables.extend(is_whole.then(|| rows.take_table()));
        let grids = read_grids(&mut self.scanner, &mut Alphabet::for_magnets(), self.options.context, &mut keep)?;
        Ok(tables.into_iter().zip(grids).map(|(table, grid)| table.named(grid.name)).collect())
    }

    /// The number of deadlocks of each magnet table, in memory for one row.
    ///
    /// # Errors
    /// If the text is not valid.
    pub fn deadlock_counts(mut self) -> Result<Vec<usize>, Error> {
        let (mut counts, mut counter) = (Vec::new(), DeadlockCounter::default());
        let mut count = |rows: &mut Planes, is_whole: bool| {
            rows.drain_into(&mut counter);
            counts.extend(is_whole.then(|| std::mem::take(&mut counter).count()));
        };
        read_grids(&mut self.scanner, &mut Alphabet::for_magnets(), self.options.context, &mut count)?;
        Ok(counts)
    }

    /// An answer for each of these puzzles: JSON reports or arrays, press grids, or `presses:` lists.
    ///
    /// # Errors
    /// If the text is not valid, or has another number of answers.
    pub fn answers(mut self, puzzles: &[Puzzle]) -> Result<Vec<Answer>, Error> {
        answer::read_answers(&mut self.scanner, puzzles, self.options.context)
    }

    fn alphabet(&self) -> Result<Alphabet, Error> {
        let states = self.options.rules.checked_states()?;
        match (self.options.rules.symbol_list(), self.options.on) {
            (Some(_), Some(_)) => Err(Error::new(say!("read-symbols-and-lit"))),
            (Some(symbols), None) => Ok(Alphabet::for_symbols(symbols)),
            (None, on) => Alphabet::for_boards(states, on),
        }
    }

    fn open(mut self) -> Result<Puzzles<'a>, Error> {
        if detect::is_empty(&mut self.scanner)? {
            return Ok(self.one_at_a_time(|_, _| Ok(None)));
        }
        let format = match (self.format, &self.options.key) {
            (Format::Auto, None) => detect::format(&self.alphabet()?, &mut self.scanner)?,
            (Format::Auto | Format::Json, _) => Format::Json,
            (_, Some(_)) => return Err(Error::new(say!("read-key-needs-json"))),
            (format, None) => format,
        };
        Ok(match format {
            Format::Auto | Format::Grid => self.grid_puzzles()?,
            Format::Json => self.json_puzzles(),
            Format::Flip => self.one_at_a_time(|scanner, options| flip::read(scanner, &options.rules)),
            Format::Dimacs => self.one_at_a_time(|scanner, options| dimacs::read(scanner, &options.rules)),
            Format::Graph6 => self.one_at_a_time(|scanner, options| nauty::read(scanner, &options.rules)),
        })
    }

    /// `read` gives the next puzzle, or `None` at the end.
    fn one_at_a_time(
        mut self,
        mut read: impl FnMut(&mut Scanner, &Options) -> Result<Option<Puzzle>, Error> + 'a,
    ) -> Puzzles<'a> {
        let mut has_failed = false;
        Box::new(std::iter::from_fn(move || {
            let item = (!has_failed).then(|| read(&mut self.scanner, &self.options))?.transpose();
            let nothing = || match &self.options.key {
                Some(key) => Err(Error::new(say!("read-no-such-key", key)).at(1, 1)),
                None => Err(Error::new(say!("read-no-puzzle")).at(1, 1)),
            };
            let item = item.or_else(|| (!self.may_be_empty).then(nothing))?;
            (has_failed, self.may_be_empty) = (item.is_err(), true);
            Some(item)
        }))
    }

    fn json_puzzles(self) -> Puzzles<'a> {
        // One value may hold several boards.
        let (mut documents, mut levels) = (Documents::default(), Vec::new().into_iter());
        self.one_at_a_time(move |scanner, options| {
            while levels.len() == 0 {
                match (documents.next(scanner, options.context.memory)?, &options.key) {
                    (Some(value), Some(key)) => levels = json::boards_under(key, value, options)?.into_iter(),
                    (value, _) => return value.map(|value| json::read_puzzle(value, options)).transpose(),
                }
            }
            Ok(levels.next())
        })
    }

    fn grid_puzzles(mut self) -> Result<Puzzles<'a>, Error> {
        let (mut alphabet, rules) = (self.alphabet()?, self.options.rules);
        let (grids, boards) = read_boards(&mut self.scanner, &mut alphabet, self.options.context.under(&rules))?;
        // A file with an error gives no puzzle, so the rules are tried first. Most rules fit all small boards alike.
        let may_differ = rules.depend_on_the_board() || rules.is_hexagonal();
        for (index, (grid, board)) in grids.iter().zip(&boards).enumerate() {
            if index == 0 || may_differ || matches!(board, Stored::Any(_)) {
                Puzzle::drawn(board.clone().into_board(), grid.stagger, &rules)
                    .map_err(|error| error.at(grid.line, 1))?;
            }
        }
        Ok(Box::new(grids.into_iter().zip(boards).map(move |(grid, board)| {
            // It is named in place, since each copy of a puzzle shows in the time for a pack.
            let mut built = Puzzle::drawn(alphabet.in_hindsight(board.into_board()), grid.stagger, &rules);
            if let Ok(puzzle) = &mut built {
                puzzle.set_name(grid.name);
            }
            built
        })))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.format).finish_non_exhaustive()
    }
}

fn only<T>(mut all: Vec<T>) -> Result<T, Error> {
    let several = || Error::new(say!("read-several")).with_help(say!("read-several-help"));
    all.pop().filter(|_| all.is_empty()).ok_or_else(several)
}

/// One puzzle in any format. Grid text gets the default rules.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(Reader::new(text.as_bytes()).pack()?)
    }
}

/// One table in grid text.
impl FromStr for Table {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(Reader::new(text.as_bytes()).tables()?)
    }
}
