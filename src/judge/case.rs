//! Test cases. Every problem keeps its input as grids of small numbers in which 0 is the plainest,
//! so that one shrinker serves them all.

use std::ops::RangeInclusive;

use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn from_fn<T: Into<u8>>(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..rows * columns).map(|index| cell(index / columns, index % columns).into());
        Self { rows, columns, cells: cells.collect() }
    }

    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.columns + column]
    }

    /// The board after the cells of `presses` are pressed, with the plus pattern.
    pub fn pressed(&self, presses: &Self) -> Self {
        Self::from_fn(self.rows, self.columns, |row, column| {
            let above = (row.wrapping_sub(1), column);
            let left = (row, column.wrapping_sub(1));
            [above, left, (row, column), (row, column + 1), (row + 1, column)]
                .into_iter()
                .filter(|&(row, column)| row < self.rows && column < self.columns)
                .fold(self.at(row, column), |state, (row, column)| state ^ presses.at(row, column))
        })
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
pub(crate) struct Bounds {
    pub grids: RangeInclusive<usize>,
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
    pub square: bool,
    /// The fewest cells of a grid that are not 0.
    pub least_filled: usize,
    /// Whether the grids are boards under the plus pattern. A press keeps such a board solvable.
    pub boards: bool,
}

impl Bounds {
    /// One grid of any content.
    pub(super) const fn grid(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> Self {
        Self { grids: 1..=1, rows, columns, square: false, least_filled: 0, boards: false }
    }

    /// One board under the plus pattern.
    pub(super) const fn board(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> Self {
        Self { boards: true, ..Self::grid(rows, columns) }
    }

    pub fn allow(&self, case: &[Grid]) -> bool {
        let allow_grid = |grid: &Grid| {
            self.rows.contains(&grid.rows)
                && self.columns.contains(&grid.columns)
                && (!self.square || grid.rows == grid.columns)
                && grid.cells.iter().filter(|&&cell| cell != 0).count() >= self.least_filled
        };
        self.grids.contains(&case.len()) && case.iter().all(allow_grid)
    }
}

/// The smallest size in the first rounds, then ever larger ones, and the largest in every fifth.
///
/// A generator that takes its kinds of case in turn should have a number of them that 5 does not
/// divide, so that each kind meets the largest size.
pub(super) fn size_for(random: &mut Random, round: usize, sizes: RangeInclusive<usize>) -> usize {
    let (least, most) = sizes.into_inner();
    match round {
        0..4 => least,
        9.. if round % 5 == 4 => most,
        _ => random.within(least..=most.min(least + round / 3)),
    }
}
