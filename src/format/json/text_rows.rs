//! The grid and the goal of a JSON puzzle, where they are lists of row strings.
//!
//! What `#` means in one may depend on the other, so the two share one set of symbols. Numbers always
//! mean those states, and go with any set.

use super::document::Document;
use crate::format::goal::{has_only_numbers, read_rows};
use crate::format::{Alphabet, Scanner};
use crate::{Board, Error};

/// The grid and then the goal, each if it has rows.
pub(super) fn read(
    [grid, goal]: [Option<&[String]>; 2],
    states: u8,
    on: Option<char>,
    document: &Document,
    scanner: &mut Scanner,
) -> Result<[Option<Board>; 2], Error> {
    if grid.is_none() && goal.is_none() {
        if on.is_some() {
            scanner.note(Alphabet::UNUSED_NOTE);
        }
        return Ok([None, None]);
    }
    let read = |key: &str, rows: Option<&[String]>, alphabet: &mut Alphabet| {
        let rows = rows.map(|rows| read_rows(rows.iter().map(String::as_str), alphabet));
        rows.transpose().map_err(|error| document.at_key(key, error.within(key)))
    };
    let is_numbers = |rows: &[String]| rows.iter().all(|row| has_only_numbers(row));
    let goal_stands_apart = goal.is_some_and(is_numbers) && !on.is_some_and(|on| on.is_ascii_digit());
    let grid_stands_apart = grid.is_some_and(is_numbers) && on.is_none() && goal.is_some() && !goal_stands_apart;

    let (mut shared, mut numbers) = (Alphabet::for_boards(states, on)?, Alphabet::for_boards(states, None)?);
    let boards = [
        (read("grid", grid, if grid_stands_apart { &mut numbers } else { &mut shared })?, grid_stands_apart),
        (read("goal", goal, if goal_stands_apart { &mut numbers } else { &mut shared })?, goal_stands_apart),
    ];
    if [grid, goal].iter().flatten().copied().flatten().any(|row| row.trim() != row) {
        shared.note_on_blank_edges().iter().for_each(|note| scanner.note(note));
    }
    shared.note().iter().for_each(|note| scanner.note(note));
    Ok(boards.map(|(rows, apart)| rows.map(|rows| rows.into_board(shared.is_inverted() && !apart))))
}
