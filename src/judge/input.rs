//! The form of a problem's input: how it is read, and how a case is written in it.

use super::read::{self, Part};
use super::{Bounds, Grid};
use crate::error::Error;
use crate::format::Reader;
use crate::magnets::Table;
use crate::model::{Goal, Puzzle, Rules};

pub(super) enum Input {
    /// Rows of symbols under a heading, as most problems have them.
    Boards(Layout),
    /// Puzzles in a form of the problem's own.
    Puzzles {
        read: fn(&mut Reader) -> Result<Vec<Puzzle>, Error>,
        /// A puzzle as a grid of a case, if it can be one.
        grid: fn(&Puzzle) -> Option<Grid>,
        write: fn(&[Grid]) -> String,
    },
    Tables {
        read: fn(&mut Reader) -> Result<Vec<Table>, Error>,
        write: fn(&[Grid]) -> String,
    },
}

pub(super) struct Layout {
    pub heading: Heading,
    /// A character for each state.
    pub symbols: &'static str,
    /// What the judge writes between the cells of a row.
    pub separator: &'static str,
    /// What errors call the board: a case of the message `input-part`.
    pub part: &'static str,
    pub target: Target,
    /// The rules, but for the goal, of a board with so many rows and columns.
    pub rules: fn(usize, usize) -> Rules,
    /// What those rules take in memory, if they list their buttons.
    pub bytes_a_cell: usize,
}

/// What stands above the rows. Where it gives no size, that is the one size of the problem's [`Bounds`].
#[derive(Clone, Copy)]
pub(super) enum Heading {
    Nothing,
    /// The side of a square, up to this.
    Side(usize),
    RowsAndColumns,
    /// The length of the only row.
    Length,
    /// Nothing, and the only row may have any length.
    NoLength,
    /// The number of boards.
    Count,
    /// Each board has a name above it, and `end` follows the last.
    Names,
}

/// The goal, which also says what the cells of a case stand for.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Off,
    /// A case has a 1 for each light that is off.
    On,
    Same,
    /// A second board, which errors call by this case of `input-part`. A case is a [change](Grid::change).
    Given(&'static str),
}

impl Layout {
    /// Lights Out, with nothing between the cells.
    pub const fn new(heading: Heading, symbols: &'static str) -> Self {
        let rules = |_, _| Rules::new();
        Self { heading, symbols, separator: "", part: "board", target: Target::Off, rules, bytes_a_cell: 0 }
    }

    /// Lights Out in zeros and ones, with spaces between them.
    pub const fn digits(heading: Heading) -> Self {
        Self { separator: " ", ..Self::new(heading, "01") }
    }

    pub fn read(&self, reader: &mut Reader, bounds: &Bounds) -> Result<Vec<Puzzle>, Error> {
        let fixed_size = (*bounds.rows.end(), *bounds.columns.end());
        let size = match self.heading {
            Heading::Count => return self.read_counted(reader, fixed_size),
            Heading::Names => return self.read_named(reader, fixed_size),
            Heading::Nothing => fixed_size,
            Heading::Side(most) => read::numbers(reader, [("side", 1..=most)]).map(|[side]| (side, side))?,
            Heading::RowsAndColumns => read::numbers(reader, [("rows", read::SIZES), ("columns", read::SIZES)])?.into(),
            Heading::Length => (1, read::numbers(reader, [("bulb-count", read::SIZES)])?[0]),
            Heading::NoLength => (1, read::width_of_next_row(reader, self.symbols, self.part)?),
        };
        let puzzle = self.read_puzzle(reader, size, self.part.into())?;
        let last_part = if let Target::Given(goal) = self.target { goal } else { self.part };
        read::end(reader, last_part.into())?;
        Ok(vec![puzzle])
    }

    fn read_counted(&self, reader: &mut Reader, size: (usize, usize)) -> Result<Vec<Puzzle>, Error> {
        let [count] = read::numbers(reader, [("boards", read::SIZES)])?;
        let mut puzzles = Vec::new();
        for number in 1..=count {
            puzzles.push(self.read_puzzle(reader, size, Part("numbered-board", number))?);
            read::pack_fits(reader, number)?;
        }
        read::end(reader, Part("numbered-board", count)).map(|()| puzzles)
    }

    fn read_named(&self, reader: &mut Reader, size: (usize, usize)) -> Result<Vec<Puzzle>, Error> {
        let mut puzzles = Vec::new();
        let mut name_bytes = 0;
        loop {
            let line = read::line(reader, "name".into())?;
            if line.text() == "end" {
                return read::end(reader, "end".into()).map(|()| puzzles);
            }
            let name = line.text().to_owned();
            name_bytes += name.len();
            puzzles.push(self.read_puzzle(reader, size, Part("numbered-board", puzzles.len() + 1))?.named(name));
            read::pack_fits(reader, puzzles.len())?;
            read::fits(reader, name_bytes)?;
        }
    }

    fn read_puzzle(&self, reader: &mut Reader, size: (usize, usize), part: Part) -> Result<Puzzle, Error> {
        let start = read::board(reader, size, self.symbols, part)?;
        let goal = match self.target {
            Target::Off => Goal::off(),
            Target::On => Goal::on(),
            Target::Same => Goal::same(),
            Target::Given(part) => Goal::picture(read::board(reader, size, self.symbols, part.into())?),
        };
        read::fits(reader, start.cell_count().saturating_mul(self.bytes_a_cell))?;
        Puzzle::new(start, &(self.rules)(size.0, size.1).goal(goal))
    }

    /// A puzzle that was read in this layout, as a grid of a case.
    pub fn grid(&self, puzzle: &Puzzle) -> Grid {
        let start = puzzle.start();
        let (rows, columns) = start.shape();
        let cell_of_case = |(cell, state): (usize, u8)| match self.target {
            Target::Off | Target::Same => state,
            Target::On => state ^ 1,
            Target::Given(_) => 2 * state + (state ^ puzzle.goal_state(0, cell)),
        };
        let cells = start.states().iter().enumerate().map(cell_of_case).collect();
        Grid { rows, columns, cells, name: puzzle.name().unwrap_or_default().to_owned() }
    }

    pub fn write(&self, case: &[Grid]) -> String {
        let Grid { rows, columns, .. } = case[0];
        let mut text = match self.heading {
            Heading::Nothing | Heading::NoLength | Heading::Names => String::new(),
            Heading::Side(_) | Heading::Length => format!("{columns}\n"),
            Heading::RowsAndColumns => format!("{rows} {columns}\n"),
            Heading::Count => format!("{}\n", case.len()),
        };
        let has_names = matches!(self.heading, Heading::Names);
        for grid in case {
            if has_names {
                text += &format!("{}\n", grid.name);
            }
            text += &match self.target {
                Target::Off | Target::Same => grid.text(self.symbols, self.separator),
                Target::On => grid.text(&self.symbols.chars().rev().collect::<String>(), self.separator),
                Target::Given(_) => grid.text("0011", self.separator) + &grid.text("0110", self.separator),
            };
        }
        if has_names { text + "end\n" } else { text }
    }
}
