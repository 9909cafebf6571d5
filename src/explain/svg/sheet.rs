//! A whole pack on one sheet.

use super::canvas::{Canvas, MARGIN};
use super::placement::{CELL, Placement};
use super::{Marks, board};
use crate::error::Error;
use crate::model::{Puzzle, Status};
use crate::solve::Solver;
use crate::words::say;

const MOST_CELLS: usize = 100_000;
/// The boards of a row together, unless one alone is wider.
const ROW_WIDTH: usize = 1200;
const LEAST_BOARD_WIDTH: usize = 3 * CELL;
const CAPTION_HEIGHT: usize = 24;
const GAP: usize = 28;

/// Draws the boards of a pack side by side, each with its number and its fewest presses. `with_solutions` marks the
/// presses too, where there is a button for each cell.
///
/// The whole pack shares one time limit. A board whose minimum is not proved in that time has only its number.
///
/// # Errors
/// If the boards have over 100,000 cells in all.
///
/// ```
/// let pack = ["OO\nO#".parse()?, "OO\nOO".parse()?];
/// let sheet = flipwise::explain::sheet(&pack, false, &mut flipwise::Solver::new())?;
/// assert!(sheet.contains("#1: 1 press") && sheet.contains("#2: 4 presses"));
/// # Ok::<(), flipwise::Error>(())
/// ```
pub fn sheet(pack: &[Puzzle], with_solutions: bool, solver: &mut Solver) -> Result<String, Error> {
    check_sheet(pack.iter().map(|puzzle| puzzle.start().cell_count()).fold(0, usize::saturating_add))?;
    let mut canvas = Canvas::new(None, &say!("sheet-title", puzzles = pack.len()));
    let is_alike = |first: &Puzzle, second: &Puzzle| {
        first.start().shape() == second.start().shape() && first.rules() == second.rules()
    };
    solver.within_one_limit(|solver| {
        let mut first_number = 1;
        for group in pack.chunk_by(is_alike) {
            draw_group(&mut canvas, group, first_number, with_solutions, solver);
            first_number += group.len();
        }
    });
    Ok(canvas.finish())
}

/// Tells beforehand whether boards with so many cells in all fit on a [`sheet`].
///
/// # Errors
/// If they do not.
pub fn check_sheet(cells: usize) -> Result<(), Error> {
    if cells > MOST_CELLS { Err(Error::new(say!("sheet-too-large", cells, most = MOST_CELLS))) } else { Ok(()) }
}

/// Puzzles of one size under the same rules, and then what they share: the goal and the legend.
fn draw_group(canvas: &mut Canvas, group: &[Puzzle], first_number: usize, with_solutions: bool, solver: &mut Solver) {
    let first = &group[0];
    let with_solutions = with_solutions && first.has_grid_of_buttons();
    let grid = Placement::of(first);
    let width = grid.extent().0.max(LEAST_BOARD_WIDTH) + GAP;
    let height = CAPTION_HEIGHT + grid.extent().1 + GAP;
    let in_a_row = (ROW_WIDTH / width).max(1);
    let captioned = |canvas: &mut Canvas, place: usize, caption: String| {
        let (x, y) = (MARGIN + place % in_a_row * width, canvas.top + place / in_a_row * height + CAPTION_HEIGHT);
        canvas.text("caption", (x + 2, y - 8), &caption);
        Placement { corner: (x, y), ..grid }
    };

    for (place, puzzle) in group.iter().enumerate() {
        let (report, number) = (solver.solve(puzzle), first_number + place);
        let caption = match (report.status(), report.presses()) {
            (Status::Optimal, Some(presses)) => say!("sheet-level", number, presses),
            (Status::Unsolvable, _) => say!("sheet-unsolvable", number),
            _ => format!("#{number}"),
        };
        let grid = captioned(canvas, place, caption);
        board::draw_start(canvas, grid, puzzle, report.solution().filter(|_| with_solutions));
    }
    if let Some(goal) = first.goal_picture() {
        let grid = captioned(canvas, group.len(), say!("svg-goal"));
        board::draw_cells(canvas, grid, first, goal);
    }
    let places = group.len() + usize::from(first.goal_picture().is_some());
    canvas.reach(MARGIN + places.min(in_a_row) * width - GAP);
    canvas.top += places.div_ceil(in_a_row) * height;
    board::legend(canvas, first);
    if with_solutions {
        Marks::press_key(canvas, first, first.has_two_way() && !first.has_lights());
    }
    canvas.note(&board::goal_sentence(first));
}
