//! Finds one JSON value at a time in the scanner's lines, within the limits on size and depth.
//!
//! The objects of an outer array are given one by one, so only the lines of the current one are held.

use serde::de::IgnoredAny;

use super::value::{Document, Value};
use crate::error::Error;
use crate::format::grid::{WIDEST_BLOCK, is_fence};
use crate::format::line::{Quotes, is_blank};
use crate::format::scanner::MAX_LINE_BYTES;
use crate::format::{Line, Scanner};
use crate::words::say;

const MAX_DEPTH: usize = 32;
const BYTES_AN_OBJECT: usize = 768;
/// A value that is not whole is parsed again at each closing bracket up to this size, and then when it has doubled.
const SMALL_VALUE_BYTES: usize = 1 << 10;

#[derive(Default)]
pub(in crate::format) struct Documents {
    /// Whole lines, from the one on which the current value begins.
    document: Document,
    /// How many bytes of them have been read.
    offset: usize,
    /// The last value was an item of an outer array.
    is_in_array: bool,
    is_past_limit: bool,
}

impl Documents {
    /// Whether the first value, which begins with `[`, is an array of objects or has the form of a grid.
    pub fn begin_with_puzzle(scanner: &mut Scanner, has_symbols: bool) -> bool {
        let is_cell = |cell: &Value| !cell.is_list() && (has_symbols || !cell.is_string());
        // Short lines of several cells are the rows of a board.
        let is_block = |row: &Value| {
            row.text.lines().rev().skip(1).any(|line| (2..=WIDEST_BLOCK).contains(&line.matches(',').count()))
        };
        let is_row = |row: &Value| !is_block(row) && row.items().is_ok_and(|cells| cells.iter().all(is_cell));
        let is_row_string = |row: &Value| row.is_string() && row.text.chars().count() > 3;
        let has_rows =
            |rows: Vec<Value>| !rows.is_empty() && (rows.iter().all(is_row) || rows.iter().all(is_row_string));
        let mut documents = Self::default();
        let first = documents.next(scanner, scanner.memory);
        let is_grid = first.is_ok_and(|value| value.is_some_and(|value| value.items().is_ok_and(has_rows)));
        let is_alone = documents.rest().trim_start_matches([' ', '\t']).starts_with(['[', '{', '\n']);
        documents.is_in_array || documents.is_past_limit || (is_grid && is_alone)
    }

    pub fn next(&mut self, scanner: &mut Scanner, memory: usize) -> Result<Option<Value<'_>>, Error> {
        if self.is_in_array {
            let Some(mark @ (',' | ']')) = self.peek(scanner)? else {
                return Err(self.error_at(self.offset, Error::new(say!("json-comma-or-end"))));
            };
            (self.offset, self.is_in_array) = (self.offset + 1, mark == ',');
        }
        match (self.peek(scanner)?, self.is_in_array) {
            (None, false) => Ok(None),
            (Some('['), false) if self.opens_objects(scanner)? => {
                (self.offset, self.is_in_array) = (self.offset + 1, true);
                self.peek(scanner)?;
                self.value(scanner, memory).map(Some)
            }
            (Some('{'), _) | (Some('['), false) => self.value(scanner, memory).map(Some),
            (_, in_array) => Err(self.error_at(self.offset, Error::new(say!("json-no-value", in_array)))),
        }
    }

    fn rest(&self) -> &str {
        &self.document.text[self.offset..]
    }

    fn forget_read_lines(&mut self) {
        let read = self.document.text[..self.offset].rfind('\n').map_or(0, |end| end + 1);
        self.document.first_line += self.document.text.drain(..read).as_str().matches('\n').count();
        self.offset -= read;
    }

    /// Adds a line, and says whether there was one. Outside its strings, it gets plain spaces for all others.
    fn pull(&mut self, scanner: &mut Scanner) -> Result<bool, Error> {
        if !scanner.advance_as_written()? {
            return Ok(false);
        }
        let (Line { number, raw: mut text }, mut quotes) = (std::mem::take(&mut scanner.line), Quotes::default());
        if !text.is_ascii() {
            text = text.chars().map(|c| if !quotes.are_open_after(c) && is_blank(c) { ' ' } else { c }).collect();
        }
        text.reserve_exact(1);
        text.push('\n');
        if self.document.text.is_empty() {
            self.document = Document { text, first_line: number };
        } else {
            self.document.text += &text;
        }
        Ok(true)
    }

    /// Moves to the next character that is no space, past the fences of Markdown.
    fn peek(&mut self, scanner: &mut Scanner) -> Result<Option<char>, Error> {
        loop {
            self.offset = self.document.text.len() - self.rest().trim_start().len();
            match self.rest().chars().next() {
                Some('`' | '~') if self.rest().lines().next().is_some_and(|line| is_fence(line.trim_end())) => {
                    self.offset += self.rest().find('\n').unwrap_or(0);
                }
                None if self.offset > 0 => self.forget_read_lines(),
                None if self.pull(scanner)? => {}
                next => return Ok(next),
            }
        }
    }

    /// Whether a `{` follows the `[` that comes next.
    fn opens_objects(&mut self, scanner: &mut Scanner) -> Result<bool, Error> {
        while self.rest().len() < SMALL_VALUE_BYTES && self.rest().trim_end() == "[" && self.pull(scanner)? {}
        Ok(self.rest()[1..].trim_start().starts_with('{'))
    }

    /// Reads the value whose opening bracket comes next.
    fn value(&mut self, scanner: &mut Scanner, memory: usize) -> Result<Value<'_>, Error> {
        loop {
            let start = self.offset;
            let mut values = serde_json::Deserializer::from_str(self.rest()).into_iter::<IgnoredAny>();
            let (fault, length) = (values.next().and_then(Result::err), values.byte_offset());
            let end = fault.as_ref().map_or(start + length, |fault| self.document.offset_of_fault(self.rest(), fault));
            if let Some(error) = past_limit(&self.document.text[start..end], memory) {
                self.is_past_limit = true;
                return Err(self.document.place(start, error));
            }
            let Some(fault) = fault else {
                self.offset = end;
                return Ok(self.document.value(start..end));
            };
            let held = self.rest().len();
            if !fault.is_eof() || !self.pull(scanner)? {
                return Err(self.syntax_error(end, fault.is_eof()));
            }
            let may_be_whole = |text: &str| match text.len() {
                ..SMALL_VALUE_BYTES => text.trim_end_matches([',', ' ', '\n']).ends_with(['}', ']']),
                length => length >= 2 * held,
            };
            while !may_be_whole(self.rest()) && self.pull(scanner)? {}
            self.forget_read_lines();
        }
    }

    fn syntax_error(&self, offset: usize, is_cut_short: bool) -> Error {
        let (before, rest) = self.document.text.split_at(offset);
        if is_cut_short {
            return self.document.place(before.trim_end().len() - 1, Error::new(say!("json-cut-short")));
        } else if rest.starts_with([']', '}']) && before.trim_end().ends_with(',') {
            return self.error_at(offset, Error::new(say!("json-last-comma")));
        }
        let line = self.document.first_line + before[..self.offset].matches('\n').count();
        self.error_at(offset, Error::new(say!("json-syntax")).with_help(say!("json-syntax-help", line)))
    }

    /// A comment, or the end of the input, is the real cause of an error that stands at it.
    fn error_at(&self, offset: usize, error: Error) -> Error {
        let error = match self.document.text.as_bytes()[offset..] {
            [] => Error::new(say!("json-cut-short")),
            [b'#', ..] | [b'/', b'/' | b'*', ..] => {
                Error::new(say!("json-comment")).with_help(say!("json-comment-help"))
            }
            _ => error,
        };
        self.document.place(offset, error)
    }
}

/// Counts what a value can come to take while it is read. The tests in `large_inputs.rs` hold this to account.
fn past_limit(text: &str, mut memory: usize) -> Option<Error> {
    if text.len() <= memory / BYTES_AN_OBJECT && text.bytes().filter(|byte| b"[{".contains(byte)).count() <= MAX_DEPTH {
        return None;
    }
    let (mut depth, mut quotes) = (0, Quotes::default());
    for character in text.chars() {
        let (bytes, deeper) = match (character, quotes.are_open_after(character)) {
            (' ' | '\n', false) => (8, 0),
            (',', false) => (128, 0),
            ('[', false) => (128, 1),
            ('{', false) => (BYTES_AN_OBJECT, 1),
            (']' | '}', false) => (16, -1),
            _ => (16, 0),
        };
        depth += deeper;
        match memory.checked_sub(bytes) {
            _ if depth > MAX_DEPTH as i32 => return Some(Error::new(say!("json-too-deep", most = MAX_DEPTH))),
            None => return Some(Error::over_memory_limit("JSON value")),
            Some(left) => memory = left,
        }
    }
    (text.len() > MAX_LINE_BYTES).then(|| Error::new(say!("json-too-large", most = MAX_LINE_BYTES >> 20)))
}
