//! The pieces that judges' inputs are made of. No memory is spent on a size before its data is seen.

use std::ops::RangeInclusive;
use std::str::SplitWhitespace;

use crate::error::Error;
use crate::format::{Alphabet, Line, Planes, Reader, quoted};
use crate::model::Board;
use crate::words::say;

/// Sides and counts go up to this. A line could not hold many more cells.
pub(super) const MAX_SIZE: usize = 10_000_000;
pub(super) const SIZES: RangeInclusive<usize> = 1..=MAX_SIZE;

/// A part of an input, for errors: a case of the message `input-part`, and its number if it has one.
#[derive(Clone, Copy)]
pub(super) struct Part(pub &'static str, pub usize);

impl From<&'static str> for Part {
    fn from(part: &'static str) -> Self {
        Self(part, 0)
    }
}

/// The next line that is not blank.
pub(super) fn line<'a>(reader: &'a mut Reader, Part(part, number): Part) -> Result<&'a Line, Error> {
    if reader.scanner.advance_to_text()? {
        return Ok(reader.scanner.line());
    }
    Err(reader.scanner.error_at_end(say!("input-ends-before", part, number)))
}

/// The words of a line, to be read as numbers.
pub(super) struct Numbers<'a> {
    line: &'a Line,
    words: SplitWhitespace<'a>,
}

impl<'a> Numbers<'a> {
    pub fn of(line: &'a Line) -> Self {
        Self { words: line.raw.split_whitespace(), line }
    }

    pub fn take(&mut self, Part(part, number): Part, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let Some(word) = self.words.next() else {
            return Err(self.line.error_at_end(say!("input-line-ends-before", part, number)));
        };
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.line.error_at(word, say!("input-out-of-range", part, number, least, most, found = quoted(word)))
        })
    }

    /// Fails if there is another word after this part.
    pub fn end(mut self, Part(part, number): Part) -> Result<(), Error> {
        let Some(word) = self.words.next() else { return Ok(()) };
        Err(self.line.error_at(word, say!("input-line-should-end", part, number, found = quoted(word))))
    }
}

/// A line of numbers, each within its range.
pub(super) fn numbers<const N: usize>(
    reader: &mut Reader,
    fields: [(&'static str, RangeInclusive<usize>); N],
) -> Result<[usize; N], Error> {
    let mut words = Numbers::of(line(reader, fields[0].0.into())?);
    let mut numbers = [0; N];
    for (number, (part, range)) in numbers.iter_mut().zip(&fields) {
        *number = words.take(Part(part, 0), range.clone())?;
    }
    words.end(fields[N - 1].0.into()).map(|()| numbers)
}

/// Rows of exactly this size, with a symbol for each state. `take_early` may empty them as they come.
pub(super) fn rows(
    reader: &mut Reader,
    (height, width): (usize, usize),
    symbols: &str,
    Part(part, number): Part,
    mut take_early: impl FnMut(&mut Planes),
) -> Result<Planes, Error> {
    let mut alphabet = Alphabet::fixed(symbols);
    let (mut rows, mut row) = (Planes::default(), Planes::default());
    for place in 1..=height {
        if !reader.scanner.advance_to_text()? {
            return Err(reader.scanner.error_at_end(match height {
                1 => say!("input-ends-before", part, number),
                _ => say!("input-ends-before-row", part, number, row = place, rows = height),
            }));
        }
        let line = reader.scanner.line();
        alphabet.read(line, &mut row, reader.scanner.memory)?;
        if row.width != width {
            let found = row.width;
            let message = match height {
                1 => say!("input-line-width", part, number, cells = width, found),
                _ => say!("input-row-width", part, number, row = place, rows = height, cells = width, found),
            };
            return Err(if found < width { line.error_at_end(message) } else { line.error(message) });
        }
        if !rows.append(&row, reader.scanner.memory) {
            return Err(line.over_memory_limit("input"));
        }
        take_early(&mut rows);
    }
    Ok(rows)
}

pub(super) fn board(reader: &mut Reader, size: (usize, usize), symbols: &str, part: Part) -> Result<Board, Error> {
    Ok(rows(reader, size, symbols, part, |_| ())?.take_board())
}

/// The row stays unread.
pub(super) fn width_of_next_row(reader: &mut Reader, symbols: &str, part: &'static str) -> Result<usize, Error> {
    let mut row = Planes::default();
    let memory = reader.scanner.memory;
    Alphabet::fixed(symbols).read(line(reader, part.into())?, &mut row, memory)?;
    reader.scanner.unread();
    Ok(row.width.clamp(1, MAX_SIZE))
}

/// Fails, at the current line, if this many bytes are over the reader's limit.
pub(super) fn fits(reader: &Reader, bytes: usize) -> Result<(), Error> {
    if bytes <= reader.scanner.memory { Ok(()) } else { Err(reader.scanner.line().over_memory_limit("input")) }
}

/// Like [`fits`], for a pack of small puzzles.
pub(super) fn pack_fits(reader: &Reader, puzzles: usize) -> Result<(), Error> {
    const BYTES_A_PUZZLE: usize = 1024;
    fits(reader, puzzles.saturating_mul(BYTES_A_PUZZLE))
}

/// Fails if any text is left after this part.
pub(super) fn end(reader: &mut Reader, Part(part, number): Part) -> Result<(), Error> {
    if reader.scanner.advance_to_text()? {
        return Err(reader.scanner.line().error(say!("input-should-end", part, number)));
    }
    Ok(())
}
