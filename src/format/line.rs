//! One line of input, and errors that point into it.

use std::rc::Rc;

use crate::error::Error;

/// Characters shown on each side of a fault.
const EXCERPT_CHARACTERS: usize = 60;

/// Its parts are handed round as slices of it, which tell an error its column.
#[derive(Clone, Default)]
pub(crate) struct Line {
    pub number: usize,
    /// With the space around it.
    pub raw: String,
}

/// What web pages and editors leave in text without showing it.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

pub(super) fn visible(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.replace(is_invisible, "") }
}

/// Text for a message, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    let more = if text.chars().nth(24).is_some() { "..." } else { "" };
    format!("`{text:.24}{more}`").replace(char::is_whitespace, " ")
}

/// Where a slice of `text` begins in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Follows the strings of a line, which stand in double quotes and have escapes as in JSON.
#[derive(Default)]
pub(super) struct Quotes {
    are_open: bool,
    is_escaped: bool,
}

impl Quotes {
    pub fn are_open_after(&mut self, character: char) -> bool {
        self.are_open ^= character == '"' && !self.is_escaped;
        self.is_escaped = character == '\\' && !self.is_escaped;
        self.are_open
    }
}

impl Line {
    pub fn text(&self) -> &str {
        self.raw.trim()
    }

    pub fn is_blank(&self) -> bool {
        self.text().is_empty()
    }

    /// The bytes before a slice of this line.
    pub fn offset_of(&self, part: &str) -> usize {
        offset_in(&self.raw, part)
    }

    /// A copy for its cells to point into, if so much memory can hold them.
    pub(super) fn shared(&self, memory: usize) -> Result<Rc<Self>, Error> {
        const BYTES_A_CELL: usize = 100;
        if self.raw.len() <= memory / BYTES_A_CELL {
            Ok(Rc::new(self.clone()))
        } else {
            Err(self.over_memory_limit("line"))
        }
    }

    pub fn error(&self, message: String) -> Error {
        self.error_at(self.text(), message)
    }

    pub fn error_at(&self, part: &str, message: String) -> Error {
        self.place(part, Error::new(message))
    }

    pub fn error_at_end(&self, message: String) -> Error {
        self.error_at(&self.raw[self.raw.trim_end().len()..], message)
    }

    pub fn over_memory_limit(&self, what: &str) -> Error {
        self.place(self.text(), Error::over_memory_limit(what))
    }

    pub(super) fn place(&self, part: &str, error: Error) -> Error {
        let (before, after) = self.raw.split_at(self.offset_of(part));
        place(error, self.number, before, after)
    }
}

/// Puts an error between these two parts of a line.
pub(super) fn place(error: Error, line: usize, before: &str, after: &str) -> Error {
    let start = before.char_indices().nth_back(EXCERPT_CHARACTERS).map(|(start, _)| format!("...{}", &before[start..]));
    let end = after.char_indices().nth(EXCERPT_CHARACTERS).map(|(end, _)| format!("{}...", &after[..end]));
    let error = error.at(line, 1 + before.chars().count());
    error.showing(start.as_deref().unwrap_or(before), end.as_deref().unwrap_or(after))
}
