//! Test cases. Every problem keeps its input as grids of small numbers in which 0 is the plainest,
//! so that one shrinker serves them all.

use std::ops::RangeInclusive;

use crate::engine::random::Random;
use crate::magnets::Table;
use crate::model::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
    /// Empty unless the problem names its boards.
    pub name: String,
}

/// The cells that a press flips.
#[derive(Clone, Copy)]
pub(crate) enum Stamp {
    Plus,
    Block,
}

impl Grid {
    pub fn from_fn<T: Into<u8>>(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        Self::zeros((rows, columns)).filled(&mut |row, column| cell(row, column).into())
    }

    /// Apart from `from_fn`, so that it is not compiled again for each of its many callers.
    fn filled(mut self, cell: &mut dyn FnMut(usize, usize) -> u8) -> Self {
        for index in 0..self.cells.len() {
            self.cells[index] = cell(index / self.columns, index % self.columns);
        }
        self
    }

    pub fn zeros((rows, columns): (usize, usize)) -> Self {
        Self { rows, columns, cells: vec![0; rows * columns], name: String::new() }
    }

    /// Each cell is as likely 1 as 0.
    pub fn noise((rows, columns): (usize, usize), random: &mut Random) -> Self {
        Self::from_fn(rows, columns, |_, _| random.chance(50))
    }

    pub fn of_table(table: &Table) -> Self {
        let (rows, columns) = table.size();
        Self::from_fn(rows, columns, |row, column| table.get(row, column))
    }

    /// A 1 in row `a` and column `b` if button `a` flips cell `b`. A large wiring would not fit in memory.
    pub fn of_wiring(puzzle: &Puzzle) -> Option<Self> {
        const MOST_BUTTONS: usize = 1024;
        let size = Some(puzzle.button_count()).filter(|&size| size <= MOST_BUTTONS)?;
        let mut wiring = Self::zeros((size, size));
        for button in 0..size {
            for (cell, step) in puzzle.steps(button)? {
                wiring.cells[button * size + cell] = (step % 2) as u8;
            }
        }
        Some(wiring)
    }

    /// A random start, and a goal that differs from it in these cells. Bit 0 of a cell says that the two
    /// differ, and bit 1 is the start, so that both shrink together.
    pub fn change(&self, random: &mut Random) -> Self {
        Self::from_fn(self.rows, self.columns, |row, column| 2 * u8::from(random.chance(50)) + self.at(row, column))
    }

    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.columns + column]
    }

    /// The cells that are flipped if each of these is pressed.
    pub fn flipped(&self, stamp: Stamp) -> Self {
        let mut board = Self::zeros((self.rows, self.columns));
        for cell in (0..self.cells.len()).filter(|&cell| self.cells[cell] == 1) {
            board.press(cell, stamp);
        }
        board
    }

    pub fn press(&mut self, cell: usize, stamp: Stamp) {
        let (row, column) = (cell / self.columns, cell % self.columns);
        for near_row in row.saturating_sub(1)..self.rows.min(row + 2) {
            for near_column in column.saturating_sub(1)..self.columns.min(column + 2) {
                if matches!(stamp, Stamp::Block) || near_row == row || near_column == column {
                    self.cells[near_row * self.columns + near_column] ^= 1;
                }
            }
        }
    }

    /// A line for each row, with an ASCII symbol for each number.
    pub fn text(&self, symbols: &str, separator: &str) -> String {
        let mut text = String::with_capacity(2 * self.cells.len());
        for row in self.cells.chunks(self.columns) {
            for (column, &cell) in row.iter().enumerate() {
                text.push(symbols.as_bytes()[usize::from(cell)].into());
                text.push_str(if column + 1 < self.columns { separator } else { "\n" });
            }
        }
        text
    }
}

/// The cases that a judge may give.
#[derive(Clone)]
pub(crate) struct Bounds {
    pub grids: RangeInclusive<usize>,
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
    pub square: bool,
    /// Whatever else the judge promises of a grid.
    pub legal: fn(&Grid) -> bool,
    /// What a press flips, if the grids are boards. A press keeps a board solvable.
    pub stamp: Option<Stamp>,
    /// Whether the answer is a shortest solution or its length, which shrinking then keeps short.
    pub asks_for_presses: bool,
}

impl Bounds {
    /// One grid of any content.
    pub(super) const fn grid(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> Self {
        Self { grids: 1..=1, rows, columns, square: false, legal: |_| true, stamp: None, asks_for_presses: true }
    }

    /// One board.
    pub(super) const fn board(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>, stamp: Stamp) -> Self {
        Self { stamp: Some(stamp), ..Self::grid(rows, columns) }
    }

    pub fn allow(&self, case: &[Grid]) -> bool {
        let allow_grid = |grid: &Grid| {
            self.rows.contains(&grid.rows)
                && self.columns.contains(&grid.columns)
                && (!self.square || grid.rows == grid.columns)
                && (self.legal)(grid)
        };
        self.grids.contains(&case.len()) && case.iter().all(allow_grid)
    }

    /// With the sizes widened so that a case from elsewhere fits.
    pub fn around(&self, case: &[Grid]) -> Self {
        let widen = |range: &mut RangeInclusive<usize>, size: usize| {
            *range = size.min(*range.start())..=size.max(*range.end());
        };
        let mut bounds = self.clone();
        widen(&mut bounds.grids, case.len());
        for grid in case {
            widen(&mut bounds.rows, grid.rows);
            widen(&mut bounds.columns, grid.columns);
        }
        bounds
    }

    /// Rows and columns, each an [`aimed_number`].
    pub(super) fn aimed_size(&self, random: &mut Random, round: usize) -> (usize, usize) {
        let rows = aimed_number(random, round, &self.rows);
        (rows, if self.square { rows } else { aimed_number(random, round, &self.columns) })
    }

    /// Rows and columns, each a [`typical_number`].
    pub(super) fn typical_size(&self, random: &mut Random) -> (usize, usize) {
        let rows = typical_number(random, &self.rows);
        (rows, if self.square { rows } else { typical_number(random, &self.columns) })
    }
}

/// The least in the first rounds, then ever more, and the most in every fifth.
///
/// A generator that takes its kinds of case in turn should have a number of them that 5 does not
/// divide, so that each kind meets the largest size.
pub(super) fn aimed_number(random: &mut Random, round: usize, range: &RangeInclusive<usize>) -> usize {
    let (least, most) = (*range.start(), *range.end());
    match round {
        _ if round < 4 || least == most => least,
        9.. if round % 5 == 4 => most,
        _ => random.within(least..=most.min(least + round / 3)),
    }
}

/// Judges favour large inputs: the most half of the time, and else any in the upper half.
pub(super) fn typical_number(random: &mut Random, range: &RangeInclusive<usize>) -> usize {
    let (least, most) = (*range.start(), *range.end());
    if least == most || random.chance(50) { most } else { random.within(least.midpoint(most)..=most) }
}

/// The numbers below `count`, in a random order.
pub(super) fn shuffled(random: &mut Random, count: usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}
