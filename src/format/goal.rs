//! Goals as people write them.

use std::str::FromStr;

use super::Alphabet;
use super::grid::{Context, read_strings};
use crate::error::Error;
use crate::model::{Board, Goal, Vocabulary};
use crate::words::say;

/// In a goal, a cell that may end in any state.
pub(super) const FREE: char = '?';
const SEPARATORS: [char; 4] = [' ', ',', ';', '\t'];

pub(super) fn has_only_numbers(row: &str) -> bool {
    row.chars().all(|symbol| symbol.is_ascii_digit() || ['_', FREE].contains(&symbol) || SEPARATORS.contains(&symbol))
}

pub(super) fn picture_goal(picture: Board, has_free_cells: bool) -> Goal {
    if has_free_cells { Goal::partial(picture) } else { Goal::picture(picture) }
}

impl Goal {
    /// A goal as a person writes it for a puzzle: all that it parses from, but in the puzzle's symbols
    /// if it has any, and with any whole numbers for counters. It is read, or refused, with the puzzle.
    pub fn written(text: &str) -> Self {
        Self::read_later(text, read_goal)
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match plain_state(text) {
            // `101` is a state if the puzzle has that many, and otherwise a row.
            Some(10..) => Ok(Self::written(text)),
            _ => read_goal(text, Vocabulary { states: Some(10), symbols: None }),
        }
    }
}

fn plain_state(text: &str) -> Option<u8> {
    text.parse::<u8>().ok().filter(|state| state.to_string() == text)
}

fn read_goal(text: &str, vocabulary: Vocabulary) -> Result<Goal, Error> {
    let symbol = vocabulary.symbols.and_then(|symbols| symbols.iter().position(|symbol| symbol == text));
    if let Some(state) = symbol {
        return Ok(Goal::state(state as u8));
    }
    match (text, vocabulary.symbols, vocabulary.states) {
        ("off", ..) => Ok(Goal::off()),
        ("on", ..) => Ok(Goal::on()),
        ("same", ..) => Ok(Goal::same()),
        (_, Some(symbols), _) => rows_goal(text, Alphabet::for_symbols(symbols)),
        (_, None, Some(states)) => states_goal(text, states).map_err(|error| error.with_help(say!("read-goal-help"))),
        (_, None, None) => {
            counters_goal(text).ok_or_else(|| not_a_goal(text).with_help(say!("read-counters-goal-help")))
        }
    }
}

fn not_a_goal(text: &str) -> Error {
    Error::new(say!("read-not-a-goal", text = format!("{text:.40}")))
}

fn states_goal(text: &str, states: u8) -> Result<Goal, Error> {
    let could_be_a_row = text.len() > 1 && text.bytes().all(|digit| digit.wrapping_sub(b'0') < states);
    if let Some(state) = plain_state(text).filter(|&state| state < states || !could_be_a_row) {
        return Ok(Goal::state(state));
    }
    // What `#` means depends on the board's own symbols, so only numbers are safe here.
    if !text.split('/').all(has_only_numbers) {
        return Err(not_a_goal(text));
    }
    // Without separators each digit is a cell. The puzzle checks the states.
    rows_goal(text, Alphabet::for_boards(if text.contains(SEPARATORS) { u8::MAX } else { 10 }, None)?)
}

fn rows_goal(text: &str, mut alphabet: Alphabet) -> Result<Goal, Error> {
    alphabet.has_free_cells = text.contains(FREE);
    let rows: Vec<_> = text.split('/').map(|row| row.trim().into()).collect();
    let context = Context { memory: usize::MAX, ..Context::default() };
    let (picture, _) = read_strings(&rows, &mut alphabet, context).map_err(|error| {
        let (row, column) = error.position().unwrap_or((1, 1));
        error.reworded(say!("read-in-goal", row, column, cause = error.message()))
    })?;
    Ok(picture_goal(picture, alphabet.has_free_cells))
}

fn counters_goal(text: &str) -> Option<Goal> {
    if let Ok(value) = text.parse() {
        return Some(Goal::value(value));
    }
    let value = |word: &str| if ["?", "_"].contains(&word) { Some(None) } else { word.parse().ok().map(Some) };
    let row = |row: &str| row.split(SEPARATORS).filter(|word| !word.is_empty()).map(value).collect();
    let rows: Vec<Vec<_>> = text.split('/').map(row).collect::<Option<_>>()?;
    let size = Some((rows.len(), rows[0].len())).filter(|_| rows.iter().all(|row| row.len() == rows[0].len()))?;
    Board::from_values(Some(size), &rows.concat()).ok().map(Goal::partial)
}
