//! Goals, and other boards that are written as a list of row strings.

use std::str::FromStr;
use std::sync::Arc;

use super::{Alphabet, BoardRows, Line, Row, Rows};
use crate::error::counted;
use crate::toggle::Target;
use crate::{Error, Goal};

/// Errors name the row and column in their message, since the rows are no lines of a file.
pub(super) fn read_rows<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    alphabet: &mut Alphabet,
) -> Result<BoardRows, Error> {
    let (mut board, mut row) = (None, Row::default());
    for (text, number) in texts.into_iter().zip(1..) {
        alphabet.read(&Line::new(number, text.as_bytes()), &mut row).map_err(|error| {
            let column = error.position().map_or(1, |(_, column)| column);
            Error::new(format!("row {number}, column {column}: {}", error.message()))
                .with_help(error.help().unwrap_or_default())
        })?;
        let (rows, width) = board.get_or_insert_with(|| (BoardRows::new(row.width()), row.width()));
        if row.width() == 0 {
            return Err(Error::new(format!("row {number} is empty")));
        }
        if row.width() != *width {
            return Err(Error::new(format!(
                "row {number} has {}, but the first row has {width}",
                counted(row.width(), "cell")
            )));
        }
        if !rows.push(&row) {
            return Err(Error::new("there is not enough memory for these rows"));
        }
    }
    board.map(|(rows, _)| rows).ok_or_else(|| Error::new("there are no rows"))
}

pub(super) fn has_only_numbers(row: &str) -> bool {
    row.chars().all(|symbol| symbol.is_ascii_digit() || "_ ,;\t".contains(symbol))
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let picture = || {
            let help = "a goal is off, on, same, a state, or rows of states such as 111/101/111";
            // What `#` means depends on the board's own symbols, so only numbers are safe here.
            if !text.split('/').all(has_only_numbers) {
                return Err(Error::new(format!("`{text:.40}` is not a goal")).with_help(help));
            }
            // The number of states is not known yet; the puzzle checks it.
            let mut alphabet = Alphabet::for_boards(if text.contains([' ', ',', ';', '\t']) { 255 } else { 10 }, None)?;
            read_rows(text.split('/'), &mut alphabet)
                .map(|rows| rows.into_board(false))
                .map_err(|error| error.with_help(help))
        };
        let state = text.parse::<u8>().ok().filter(|state| state.to_string() == text);
        Ok(match (text, state) {
            ("off", _) => Self::off(),
            ("on", _) => Self::on(),
            ("same", _) => Self::same(),
            (_, Some(state @ ..10)) => Self::state(state),
            (_, Some(state)) => Self(Target::StateOrRow(state, Arc::new(picture()?))),
            (_, None) => Self::picture(picture()?),
        })
    }
}
