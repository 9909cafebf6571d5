//! Answers to be checked: a JSON report or array, a press grid, or a `presses:` list.

mod json;
mod list;
mod table;

use std::collections::HashMap;

pub use self::table::TableAnswer;
use super::grid::{Context, Grid, Stored, read_boards};
use super::{Alphabet, Scanner};
use crate::error::Error;
use crate::model::{Board, Proof, Puzzle};
use crate::words::say;

/// The most text that may stand before a `presses:` line, such as a drawing of the board.
const MAX_PREAMBLE_BYTES: usize = 1 << 20;
/// A move, in a list that is growing.
const BYTES_A_MOVE: usize = 48;

/// What someone says of a puzzle. Nothing in it has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// These moves solve it.
    #[non_exhaustive]
    Moves {
        /// The buttons in order, each with how often it is pressed, backwards if negative.
        moves: Vec<(usize, i64)>,
        /// How many presses there are said to be.
        count: Option<u64>,
        /// No solution is said to be shorter than this.
        lower_bound: Option<u64>,
    },
    /// It has no solution.
    Unsolvable(Proof),
    /// A search was stopped and says neither.
    Unknown,
}

impl Answer {
    fn moves(moves: Vec<(usize, i64)>) -> Self {
        Self::Moves { moves, count: None, lower_bound: None }
    }
}

/// One answer for each puzzle, in order.
pub(super) fn read_answers(scanner: &mut Scanner, puzzles: &[Puzzle], context: Context) -> Result<Vec<Answer>, Error> {
    if !scanner.advance_to_text()? {
        return Err(Error::new(say!("answer-none")).at(1, 1).with_help(say!("answer-none-help")));
    }
    let is_json = scanner.line().text().starts_with(['[', '{']);
    scanner.unread();
    let has_list = |scanner: &mut Scanner| {
        while scanner.looked_at() < MAX_PREAMBLE_BYTES && scanner.advance()? {
            if list::after_label(scanner.line()).is_some() {
                return Ok(true);
            }
        }
        Ok::<_, Error>(false)
    };
    let answers = if scanner.look_ahead(has_list)? {
        list::read(scanner, puzzles, context.memory)?
    } else if is_json {
        json::read(scanner, puzzles, context.memory)?
    } else {
        read_press_grids(scanner, puzzles, context)?
    };
    if answers.len() < puzzles.len() {
        let message = say!("answer-too-few", puzzles = puzzles.len(), answers = answers.len());
        return Err(scanner.error_at_end(message).with_help(say!("answer-too-few-help")));
    }
    Ok(answers)
}

fn puzzle_for(index: usize, puzzles: &[Puzzle]) -> Result<&Puzzle, Error> {
    puzzles.get(index).ok_or_else(|| Error::new(say!("answer-too-many", number = index + 1, puzzles = puzzles.len())))
}

/// The buttons of a puzzle that have names.
fn names(puzzle: &Puzzle) -> HashMap<&str, usize> {
    let details = puzzle.wiring().details().iter().enumerate();
    details.filter_map(|(button, detail)| Some((detail.name.as_deref()?, button))).collect()
}

fn from_grid(grid: &Board, puzzle: &Puzzle, memory: usize) -> Result<Answer, Error> {
    if puzzle.order_matters() {
        return Err(Error::new(say!("answer-grid-has-no-order")).with_help(say!("answer-write-list")));
    }
    let wanted = if puzzle.has_grid_of_buttons() { puzzle.start().shape() } else { (1, puzzle.button_count()) };
    if grid.shape() != wanted {
        let [given, wanted] = [grid.shape(), wanted].map(|(rows, columns)| format!("{rows}x{columns}"));
        return Err(Error::new(say!("answer-grid-size", given, wanted)).with_help(say!("answer-write-list")));
    }
    if grid.states().nonzero().count() > memory / BYTES_A_MOVE {
        return Err(Error::over_memory_limit("answer"));
    }
    Ok(Answer::moves(grid.states().nonzero().map(|(button, times)| (button, times.into())).collect()))
}

fn read_press_grids(scanner: &mut Scanner, puzzles: &[Puzzle], context: Context) -> Result<Vec<Answer>, Error> {
    let mut alphabet = Alphabet::for_boards(puzzles.iter().map(Puzzle::most_states).max().unwrap_or(2), None)?;
    // The puzzle says what size its press grid has.
    let size = puzzles.first().and_then(|puzzle| puzzle.start().size());
    let is_hexagonal = puzzles.iter().all(|puzzle| puzzle.stagger().is_some());
    let context = Context { size, is_hexagonal, only_shape_counts: true, ..context };
    let no_answer = |error: Error| error.within(&say!("answer-as-grid")).with_help(say!("answer-forms"));
    let (grids, boards) = read_boards(scanner, &mut alphabet, context).map_err(no_answer)?;
    let answer = |(index, (grid, board)): (usize, (Grid, Stored))| {
        let answer = puzzle_for(index, puzzles).and_then(|puzzle| match grid.stagger {
            Some(_) if grid.stagger != puzzle.stagger() => Err(Error::new(say!("answer-drawn-otherwise"))),
            _ => from_grid(&alphabet.in_hindsight(board.into_board()), puzzle, context.memory / puzzles.len()),
        });
        answer.map_err(|error| error.at(grid.line, 1))
    };
    grids.into_iter().zip(boards).enumerate().map(answer).collect()
}
