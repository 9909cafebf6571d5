//! What the user can tell about a picture, and the checks of it.

use super::geometry::{Perspective, Point, point};
use super::grid::Grid;
use super::pixels::Picture;
use crate::error::Error;
use crate::words::say;

/// A state is one digit in grid text.
const MOST_STATES: usize = 10;
const MOST_LINES: usize = 100;
/// In pixels.
const LEAST_PITCH: f64 = 1.0;

/// What is known of the board. Whatever is left out is worked out from the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clues {
    /// The number of states, from 2 to 10. The picture may show fewer.
    pub states: Option<u8>,
    /// The rows and the columns, from 2 to 100 each.
    pub size: Option<(usize, usize)>,
    /// In place of `size`: the board is a hexagon of hexagons, with this many on a side. Needs `corners`.
    pub hexagon: Option<usize>,
    /// The centres of the corner cells as x and y in pixels, clockwise from the top left. For a hexagon they
    /// are the ends of one side and then of the opposite side. Needs `size` or `hexagon`.
    pub corners: Option<[[f64; 2]; 4]>,
    /// The row and the column, from 0, of a cell in each state in turn, or `None` for a state that no cell is in.
    /// With two states, the first is enough.
    pub order: Vec<Option<(usize, usize)>>,
}

impl Clues {
    /// The number of states, if it was given or follows from the order.
    pub(super) fn checked_states(&self) -> Result<Option<usize>, Error> {
        let named = self.order.len();
        match self.states.map(usize::from).or((named > 1).then_some(named)) {
            Some(states) if !(2..=MOST_STATES).contains(&states) => {
                Err(Error::new(say!("scan-states-range", states, most = MOST_STATES)))
            }
            Some(states) if named > states => Err(Error::new(say!("scan-order-too-long", named, states))),
            states => Ok(states),
        }
    }

    /// The grid, if the corners were given.
    pub(super) fn told_grid(&self, picture: &Picture<'_>) -> Result<Option<Grid>, Error> {
        let unplaced = Perspective::flat(Point::default(), point(1.0, 0.0), point(0.0, 1.0));
        let grid = match (self.size, self.hexagon) {
            (Some(_), Some(_)) => return Err(Error::new(say!("scan-size-and-hexagon"))),
            (Some((rows, columns)), None) if rows.min(columns) < 2 || rows.max(columns) > MOST_LINES => {
                return Err(Error::new(say!("scan-size-range", rows, columns, most = MOST_LINES)));
            }
            (None, Some(side)) if !(2..=MOST_LINES / 2).contains(&side) => {
                return Err(Error::new(say!("scan-side-range", side, most = MOST_LINES / 2)));
            }
            (Some((rows, columns)), None) => Some(Grid::rectangle(rows, columns, unplaced, Point::default())),
            (None, Some(side)) => Some(Grid::hexagon(side, unplaced)),
            (None, None) => None,
        };
        match (grid, self.corners) {
            (Some(grid), Some(corners)) => pin(grid, corners.map(|[x, y]| point(x, y)), picture).map(Some),
            (None, Some(_)) => Err(Error::new(say!("scan-corners-need-size"))),
            (_, None) if self.hexagon.is_some() => Err(Error::new(say!("scan-hexagon-needs-corners"))),
            (_, None) => Ok(None),
        }
    }
}

fn pin(grid: Grid, corners: [Point; 4], picture: &Picture<'_>) -> Result<Grid, Error> {
    let Point { x: width, y: height } = picture.bounds().size();
    if let Some(&Point { x, y }) = corners.iter().find(|&&corner| !picture.bounds().contains(corner)) {
        return Err(Error::new(say!("scan-corner-outside", x, y, width, height)));
    }
    let refusal = |message: String| Error::new(message).with_help(say!("scan-corners-help"));
    // The sine of the turn at each corner. It is not a number where two corners coincide.
    let turns = [0, 1, 2, 3].map(|index| {
        let [before, after] = [index, index + 1].map(|from| corners[(from + 1) % 4] - corners[from % 4]);
        before.cross(after) / (before.length() * after.length())
    });
    if !turns.iter().all(|turn| turn.abs() > 0.1) {
        return Err(refusal(say!("scan-corners-in-line")));
    }
    if turns.iter().any(|&turn| turn < 0.0) {
        return Err(refusal(say!("scan-corners-not-clockwise")));
    }
    let grid = grid.pinned(corners).filter(|grid| grid.pitch() >= LEAST_PITCH);
    grid.ok_or_else(|| refusal(say!("scan-corners-too-close")))
}
