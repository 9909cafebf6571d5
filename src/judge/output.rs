//! What a problem asks for: how its output is worked out, and explained.

use super::Grid;
use super::reason::{self, Printed};
use crate::engine::budget::Stop;
use crate::error::Error;
use crate::format::Reader;
use crate::model::Puzzle;
use crate::solve::Solver;
use crate::words::printable;

/// Some lines, or the limit that stopped a search.
pub(super) type Lines = Result<String, Stop>;

pub(super) enum Output {
    /// Some lines for each puzzle.
    Each {
        /// Is given the puzzle's number, from 1.
        answer: fn(&Puzzle, usize, &mut Solver) -> Lines,
        /// Why that is the answer, given what a program printed in its place.
        reason: fn(&Puzzle, Printed, &mut Solver) -> Lines,
    },
    /// The input is answered while it is read, so that it is never held.
    Streamed {
        answer: fn(&mut Reader, &mut Solver) -> Result<Lines, Error>,
        /// Why that is the answer, given what a program printed. `None` if the input has no answer.
        reason: fn(&mut Reader, Printed, &mut Solver) -> Option<String>,
    },
}

impl Output {
    pub const FEWEST: Self = Self::Each { answer: fewest, reason: reason::presses };
}

/// A line with the fewest presses, or -1.
pub(super) fn fewest(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Lines {
    fewest_or("-1", puzzle, solver)
}

/// A line with the puzzle's name if it has one, and the fewest presses or the judge's word for unsolvable.
pub(super) fn fewest_or(word: &str, puzzle: &Puzzle, solver: &mut Solver) -> Lines {
    let name = puzzle.name().map(|name| printable(name) + " ").unwrap_or_default();
    Ok(match solver.solve(puzzle).into_shortest()? {
        Some(solution) => format!("{name}{}\n", solution.len()),
        None => format!("{name}{word}\n"),
    })
}

/// The buttons of a shortest solution, rising, or `None` if there is no solution.
pub(super) fn shortest_buttons(puzzle: &Puzzle, solver: &mut Solver) -> Result<Option<Vec<usize>>, Stop> {
    Ok(solver.solve(puzzle).into_shortest()?.map(|solution| solution.moves().map(|(button, _)| button).collect()))
}

/// Rows of 0 and 1, with a 1 for each pressed button.
pub(super) fn press_grid(puzzle: &Puzzle, buttons: &[usize]) -> String {
    let mut grid = Grid::zeros(puzzle.start().shape());
    for &button in buttons {
        grid.cells[button] = 1;
    }
    grid.text("01", " ")
}
