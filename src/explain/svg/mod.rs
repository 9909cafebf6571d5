//! Pictures. Each fact has a shape, a shade or a number as well as a colour.

mod board;
pub(crate) mod canvas;
mod lamp;
mod marks;
mod placement;
mod sheet;
mod table;
mod wiring;

use crate::error::Error;
use crate::magnets::Table;
use crate::model::{Proof, Puzzle, Report};
use crate::words::say;
use canvas::Canvas;
use marks::Marks;
pub use sheet::{check_sheet, sheet};

const MOST_SIDE: usize = 256;
const MOST_WIRED: usize = 128;
const MOST_INVARIANTS: usize = 4;

/// Draws a puzzle with the presses or the proof of its report: a grid of buttons as a board, and
/// any other puzzle as a wiring with the state after each press.
///
/// # Errors
/// If a board has over 256 rows or columns, or a wiring over 128 cells or buttons.
///
/// ```
/// let puzzle = "#O#\nOOO\n#O#".parse()?;
/// let picture = flipwise::explain::svg(&puzzle, &flipwise::Solver::new().solve(&puzzle))?;
/// assert!(picture.starts_with("<svg") && picture.contains("1 press"));
/// # Ok::<(), flipwise::Error>(())
/// ```
pub fn svg(puzzle: &Puzzle, report: &Report) -> Result<String, Error> {
    let mut canvas = Canvas::new(puzzle.name(), &heading(report));
    let invariants = match report.proof() {
        Some(Proof::Invariants(invariants)) => &invariants[..],
        _ => &[],
    };
    let shown = &invariants[..invariants.len().min(MOST_INVARIANTS)];
    if puzzle.has_grid_of_buttons() {
        check_sides(puzzle.start().shape(), "board")?;
        board::draw(&mut canvas, puzzle, report.solution(), shown);
    } else if puzzle.start().cell_count().max(puzzle.button_count()) <= MOST_WIRED {
        wiring::draw(&mut canvas, puzzle, report.solution(), shown);
    } else {
        return Err(Error::new(say!("svg-wiring-too-large", most = MOST_WIRED)));
    }
    shown.iter().for_each(|each| canvas.note(&super::invariant_sentence(puzzle, each)));
    if shown.len() < invariants.len() {
        canvas.note(&say!("svg-more-invariants", more = invariants.len() - shown.len()));
    }
    Ok(canvas.finish())
}

/// Draws a magnet table before and after it settles, with the deadlocks outlined.
///
/// # Errors
/// If it has over 256 rows or columns.
pub fn table_svg(table: &Table) -> Result<String, Error> {
    check_sides(table.size(), "table")?;
    Ok(table::draw(table))
}

fn heading(report: &Report) -> String {
    let mut verdict = super::verdict(report).to_string();
    if let Some(initial) = verdict.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    verdict
}

fn check_sides((rows, columns): (usize, usize), kind: &str) -> Result<(), Error> {
    if rows.max(columns) <= MOST_SIDE {
        return Ok(());
    }
    Err(Error::new(say!("svg-too-large", rows, columns, kind, most = MOST_SIDE)))
}
