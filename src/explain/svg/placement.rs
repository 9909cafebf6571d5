//! Where the cells of a grid stand in a picture: in a rectangle, or staggered as hexagons.

use crate::model::{Puzzle, Stagger};

/// The side of a cell.
pub(super) const CELL: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The top left.
    pub corner: (usize, usize),
    pub shape: (usize, usize),
    pub stagger: Option<Stagger>,
}

impl Placement {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { corner: (0, 0), shape: puzzle.start().shape(), stagger: puzzle.stagger() }
    }

    /// The right and the bottom edge of the cells.
    pub fn extent(self) -> (usize, usize) {
        let (last_row, last_column) = (self.shape.0.saturating_sub(1), self.shape.1.saturating_sub(1));
        (self.centre_at(last_row, last_column).0 + CELL / 2, self.centre_at(last_row, 0).1 + CELL / 2)
    }

    pub fn centre(self, cell: usize) -> (usize, usize) {
        self.centre_at(cell / self.shape.1, cell % self.shape.1)
    }

    pub fn centre_at(self, row: usize, column: usize) -> (usize, usize) {
        let halves = |stagger: Stagger| stagger.place((row, column), self.shape.1);
        let (down, across) = self.stagger.map_or((2 * row, 2 * column), halves);
        // Lines of hexagons interlock, and so stand closer together than the hexagons in a line.
        let pitch = |lines| if self.stagger == Some(lines) { CELL * 7 / 8 } else { CELL };
        let (x, y) = self.corner;
        (x + (CELL + across * pitch(Stagger::Columns)) / 2, y + (CELL + down * pitch(Stagger::Rows)) / 2)
    }
}
