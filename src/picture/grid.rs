//! Where each cell of a board is in the picture.

use super::geometry::{Bounds, Perspective, Point, point};
use super::patch::Patch;
use super::pixels::Sampler;

/// The distance between the rows of a honeycomb whose cells are one unit apart.
const HEXAGON_ROW: f64 = 0.866_025_403_784_438_6;

#[derive(Clone, Debug)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub perspective: Perspective,
    /// Each cell's place on the board's plane, row by row. `None` is outside a hexagon.
    pub places: Vec<Option<Point>>,
    /// The corner cells, clockwise from the top left.
    corner_cells: [usize; 4],
}

/// A grid that may be the board.
pub struct Found {
    pub grid: Grid,
    /// From 0 to 1: how well the picture bears it out.
    pub support: f64,
    /// Whether its size and place are beyond doubt.
    pub is_sure: bool,
    /// The cells where nothing seems to be drawn.
    pub blanks: Vec<usize>,
}

impl Found {
    /// Notes the blank cells of a grid that was not found from blobs.
    pub fn with_blanks(self, sampler: &Sampler) -> Self {
        let Grid { places, perspective, .. } = &self.grid;
        let is_blank =
            |&cell: &usize| places[cell].is_some_and(|place| Patch::new(sampler, perspective, place).is_blank());
        Self { blanks: (0..places.len()).filter(is_blank).collect(), ..self }
    }
}

impl Grid {
    /// `origin` is the place of the top left cell.
    pub fn rectangle(rows: usize, columns: usize, perspective: Perspective, origin: Point) -> Self {
        let place = |cell: usize| Some(origin + point((cell % columns) as f64, (cell / columns) as f64));
        let corner_cells = [0, columns - 1, rows * columns - 1, (rows - 1) * columns];
        Self { rows, columns, perspective, places: (0..rows * columns).map(place).collect(), corner_cells }
    }

    /// Skewed onto a square, as the `hex` pattern wants it. Its corner cells end the first and the last row.
    pub fn hexagon(side: usize, perspective: Perspective) -> Self {
        let across = 2 * side - 1;
        let place = |cell: usize| {
            let (row, column) = (cell / across, cell % across);
            let is_inside = (side - 1..across + side - 1).contains(&(row + column));
            is_inside.then(|| point(column as f64 + row as f64 / 2.0 - (side - 1) as f64, row as f64 * HEXAGON_ROW))
        };
        let last_row = (across - 1) * across;
        let corner_cells = [side - 1, across - 1, last_row + side - 1, last_row];
        let places = (0..across * across).map(place).collect();
        Self { rows: across, columns: across, perspective, places, corner_cells }
    }

    /// The same cells, with the centres of the corner cells at these points.
    pub fn pinned(self, corners: [Point; 4]) -> Option<Self> {
        let pairs: Vec<_> = self.corner_places().into_iter().zip(corners).collect();
        Some(Self { perspective: Perspective::fit(&pairs, 0.0)?, ..self })
    }

    fn corner_places(&self) -> [Point; 4] {
        self.corner_cells.map(|cell| self.places[cell].expect("a corner is a cell"))
    }

    pub fn corners(&self) -> [Point; 4] {
        self.corner_places().map(|place| self.perspective.at(place))
    }

    pub fn centres(&self) -> impl Iterator<Item = Option<Point>> {
        self.places.iter().map(|place| place.map(|place| self.perspective.at(place)))
    }

    /// The pitch in the middle of the board.
    pub fn pitch(&self) -> f64 {
        self.perspective.pitch(Bounds::around(self.corner_places()).centre())
    }

    /// What the cells cover in the picture.
    pub fn bounds(&self) -> Bounds {
        let reach = [point(-0.5, -0.5), point(0.5, -0.5), point(0.5, 0.5), point(-0.5, 0.5)];
        Bounds::around(
            self.places.iter().flatten().flat_map(|&place| reach.map(|way| self.perspective.at(place + way))),
        )
    }
}
