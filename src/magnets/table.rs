//! The table itself.

use std::fmt;

use super::DeadlockCounter;
use crate::engine::algebra::BitMatrix;
use crate::error::Error;
use crate::words::say;

/// A table of magnets, with the north pole at the top.
///
/// `1` slides down, `2` slides up and `0` is empty. Columns never interact. A magnet with no opposite
/// one ahead falls off; a run of 1s that meets a run of 2s is a *deadlock*.
///
/// ```
/// let table: flipwise::Table = "1 2\n0 0\n0 1\n2 0".parse()?;
/// assert_eq!(table.deadlocks(), 1);
/// let settled = table.settle();
/// assert_eq!((settled.fallen_north(), settled.fallen_south()), (1, 1));
/// assert_eq!(settled.table().to_string(), "0 0\n1 0\n2 0\n0 0\n");
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    name: Option<String>,
    pub(super) ones: BitMatrix,
    pub(super) twos: BitMatrix,
}

impl Table {
    /// A table from its cells, row by row. It may have no cells.
    ///
    /// # Errors
    /// If a cell is not 0, 1 or 2, or their number is not `rows * columns`.
    pub fn new(rows: usize, columns: usize, cells: &[u8]) -> Result<Self, Error> {
        if rows.checked_mul(columns) != Some(cells.len()) || rows.max(columns) > u32::MAX as usize {
            return Err(Error::new(say!("model-table-size", cells = cells.len(), rows, columns)));
        }
        if let Some(index) = cells.iter().position(|&cell| cell > 2) {
            return Err(Error::new(say!("model-table-cell", index, value = cells[index])));
        }
        let plane = |kind| BitMatrix::from_fn(rows, columns, |row, column| cells[row * columns + column] == kind);
        Ok(Self::from_planes(plane(1), plane(2)))
    }

    pub(crate) fn from_planes(ones: BitMatrix, twos: BitMatrix) -> Self {
        Self { name: None, ones, twos }
    }

    /// Gives the table a name.
    #[must_use]
    pub fn named(self, name: impl Into<Option<String>>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The name, as the user wrote it. See [`printable`](crate::printable) before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.ones.rows(), self.ones.columns())
    }

    /// What is at a place; 0 off the table.
    pub fn get(&self, row: usize, column: usize) -> u8 {
        let (rows, columns) = self.size();
        if row < rows && column < columns {
            u8::from(self.ones.get(row, column)) + 2 * u8::from(self.twos.get(row, column))
        } else {
            0
        }
    }

    /// The number of deadlocks, without moving a magnet. Two that touch count as two.
    pub fn deadlocks(&self) -> usize {
        let (rows, _) = self.size();
        let mut counter = DeadlockCounter::default();
        (0..rows).for_each(|row| counter.push_row(self.ones.row(row), self.twos.row(row)));
        counter.count()
    }

    /// One row as digits, with a separator between them or not.
    pub(crate) fn row_text(&self, row: usize, separator: Option<char>) -> String {
        let mut text = String::with_capacity((1 + separator.iter().len()) * self.size().1);
        for column in 0..self.size().1 {
            text.extend(separator.filter(|_| column > 0));
            text.push(char::from(b'0' + self.get(row, column)));
        }
        text
    }
}

/// The rows, with spaces between the cells and without the name.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size().0).try_for_each(|row| writeln!(f, "{}", self.row_text(row, Some(' '))))
    }
}
