//! The states of a puzzle's cells.

use std::sync::Arc;

use crate::engine::algebra::{BitMatrix, Digits, bits};
use crate::error::Error;
use crate::words::say;

/// Cells are numbered with 32 bits.
const MAX_CELLS: usize = 4_000_000_000;

/// Cells with a state each: a grid, which may have holes, or a plain list.
///
/// Cells are counted from 0, row by row, holes included. Two states take one bit a cell.
///
/// ```
/// use flipwise::Board;
///
/// let board = Board::grid(2, 2, [Some(1), None, Some(0), Some(1)])?;
/// assert_eq!((board.size(), board.value(1), board.value(3)), (Some((2, 2)), None, Some(1)));
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Zero at holes. A list is one row.
    states: Arc<Digits>,
    holes: Option<Arc<BitMatrix>>,
    /// Set only if a counter is outside 0 to 255. `states` then has the nearest values within that.
    counters: Option<Arc<Vec<i64>>>,
    is_grid: bool,
}

pub(crate) fn check_size(rows: usize, columns: usize) -> Result<usize, Error> {
    match rows.checked_mul(columns) {
        Some(0) => Err(Error::new(say!("model-no-cells"))),
        Some(cells) if cells <= MAX_CELLS => Ok(cells),
        _ => Err(Error::new(say!("model-too-large", rows, columns, most = MAX_CELLS))),
    }
}

impl Board {
    /// A grid from its cells, row by row. `None` is a hole.
    ///
    /// # Errors
    /// If the number of cells is not `rows * columns`, is 0, or is above four billion.
    pub fn grid(
        rows: usize,
        columns: usize,
        cells: impl IntoIterator<Item = impl Into<Option<u8>>>,
    ) -> Result<Self, Error> {
        let expected = check_size(rows, columns)?;
        // A bit for each cell, up to the last hole.
        let mut holes = Vec::new();
        let mut note_hole = |cell: usize| {
            holes.resize(bits::words_for(cell + 1), 0);
            bits::flip(&mut holes, cell);
            0
        };
        let cells = cells.into_iter().take(expected + 1).map(Into::into).enumerate();
        let states: Vec<u8> = cells.map(|(cell, state)| state.unwrap_or_else(|| note_hole(cell))).collect();
        if states.len() != expected {
            return Err(Error::new(say!("model-grid-size", rows, columns, cells = expected)));
        }
        let holes = (!holes.is_empty()).then(|| {
            holes.resize(bits::words_for(expected), 0);
            BitMatrix::from_fn(rows, columns, |row, column| bits::get(&holes, row * columns + column))
        });
        Ok(Self::from_parts(Digits::from_bytes(rows, columns, &states), holes))
    }

    /// Cells with no geometry, for a puzzle that lists its buttons.
    ///
    /// # Errors
    /// If there are no cells, or above four billion.
    pub fn list(cells: impl IntoIterator<Item = impl Into<Option<u8>>>) -> Result<Self, Error> {
        let cells: Vec<Option<u8>> = cells.into_iter().map(Into::into).collect();
        Ok(Self { is_grid: false, ..Self::grid(1, cells.len(), cells)? })
    }

    pub(crate) fn from_parts(states: Digits, holes: Option<BitMatrix>) -> Self {
        Self { states: Arc::new(states), holes: holes.map(Arc::new), counters: None, is_grid: true }
    }

    /// The same shape and holes with other states, which must be zero at the holes.
    pub(crate) fn with_states(&self, states: &[u8]) -> Self {
        let states = Digits::from_bytes(self.states.rows(), self.states.columns(), states);
        Self { states: Arc::new(states), holes: self.holes.clone(), counters: None, is_grid: self.is_grid }
    }

    /// With on and off exchanged, for a board of two states.
    pub(crate) fn inverted(mut self) -> Self {
        let lit = Arc::make_mut(&mut self.states).low_mut();
        lit.invert();
        if let Some(holes) = &self.holes {
            bits::xor(lit.words_mut(), holes.words());
        }
        self
    }

    /// A list of counters, for a puzzle with [`Ends::None`](super::Ends::None). `None` is a hole.
    ///
    /// # Errors
    /// If there are no cells, or above four billion.
    pub fn counters(values: impl IntoIterator<Item = impl Into<Option<i64>>>) -> Result<Self, Error> {
        Self::from_values(None, &values.into_iter().map(Into::into).collect::<Vec<_>>())
    }

    /// A grid of counters, row by row. `None` is a hole.
    ///
    /// # Errors
    /// As for [`grid`](Self::grid).
    pub fn counter_grid(
        rows: usize,
        columns: usize,
        values: impl IntoIterator<Item = impl Into<Option<i64>>>,
    ) -> Result<Self, Error> {
        Self::from_values(Some((rows, columns)), &values.into_iter().map(Into::into).collect::<Vec<_>>())
    }

    /// A full grid with every cell at 0.
    pub(crate) fn blank(rows: usize, columns: usize) -> Result<Self, Error> {
        check_size(rows, columns)?;
        Ok(Self::from_parts(BitMatrix::zeros(rows, columns).into(), None))
    }

    /// A grid of the given size, or else a list.
    pub(crate) fn from_values(size: Option<(usize, usize)>, values: &[Option<i64>]) -> Result<Self, Error> {
        let states = values.iter().map(|value| value.map(|value| value.clamp(0, 255) as u8));
        let board = match size {
            Some((rows, columns)) => Self::grid(rows, columns, states)?,
            None => Self::list(states)?,
        };
        let are_states = values.iter().flatten().all(|&value| u8::try_from(value).is_ok());
        let counters = (!are_states).then(|| Arc::new(values.iter().map(|value| value.unwrap_or(0)).collect()));
        Ok(Self { counters, ..board })
    }

    /// Rows and columns, if this is a grid.
    pub fn size(&self) -> Option<(usize, usize)> {
        self.is_grid.then(|| self.shape())
    }

    /// The number of cells, holes included.
    pub fn cell_count(&self) -> usize {
        self.states.len()
    }

    /// [`value`](Self::value) as a byte, for a board that has no counters.
    pub(crate) fn state(&self, cell: usize) -> Option<u8> {
        (cell < self.cell_count() && !self.is_hole(cell)).then(|| self.states.get(cell))
    }

    /// The state of a cell, or a counter's value; `None` for a hole, or past the end.
    pub fn value(&self, cell: usize) -> Option<i64> {
        let state = self.state(cell)?;
        Some(self.counters.as_ref().map_or(state.into(), |counters| counters[cell]))
    }

    /// The [`value`](Self::value) of every cell in order.
    pub fn values(&self) -> impl Iterator<Item = Option<i64>> {
        (0..self.cell_count()).map(|cell| self.value(cell))
    }

    /// The [`state`](Self::state) of every cell in order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Option<u8>> {
        self.states.iter().enumerate().map(|(cell, state)| (!self.is_hole(cell)).then_some(state))
    }

    /// How people name a cell, counting from 1: `row,column` on a grid, and its number in a list.
    pub fn label(&self, cell: usize) -> String {
        match self.size() {
            Some((_, columns)) => format!("{},{}", cell / columns + 1, cell % columns + 1),
            None => (cell + 1).to_string(),
        }
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.states.rows(), self.states.columns())
    }

    pub(crate) fn states(&self) -> &Digits {
        &self.states
    }

    pub(crate) fn shared_states(&self) -> &Arc<Digits> {
        &self.states
    }

    pub(crate) fn holes(&self) -> Option<&BitMatrix> {
        self.holes.as_deref()
    }

    pub(crate) fn shared_holes(&self) -> Option<Arc<BitMatrix>> {
        self.holes.clone()
    }

    pub(crate) fn bytes(&self) -> usize {
        let holes = self.holes().map_or(0, |holes| size_of_val(holes.words()));
        self.states.bytes() + holes + self.counters.as_ref().map_or(0, |counters| size_of_val(&counters[..]))
    }

    #[inline]
    pub(crate) fn is_hole(&self, cell: usize) -> bool {
        self.holes.as_ref().is_some_and(|holes| holes.get_flat(cell))
    }

    /// Whether every cell is 0 or 1.
    pub(crate) fn is_binary(&self) -> bool {
        self.states.is_binary() && self.counters.is_none()
    }
}
