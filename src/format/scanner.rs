//! Splits a stream into lines, however it was saved: LF, CRLF or CR, with or without a byte-order
//! mark, in any encoding that is named. It keeps no line that is read, but to look ahead.

use std::collections::HashSet;
use std::io::{self, ErrorKind, Read};

use super::Line;
use super::encoding::{Encoding, not_text, to_utf8};
use super::line::{is_invisible, place};
use crate::error::{Advice, Error};
use crate::words::say;

pub(crate) const MAX_LINE_BYTES: usize = 64 << 20;
/// The buffer that holds a line, and its copies, take up to this many times its length.
const BYTES_A_LINE_BYTE: usize = 5;
const FIRST_BUFFER: usize = 8 << 10;
/// Large enough to make system calls rare, and small enough for the cache. Set by the `magnets` benchmark.
const STREAMING_BUFFER: usize = 256 << 10;

pub(crate) struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    pub(super) encoding: Option<Encoding>,
    /// The most bytes that reading may take.
    pub memory: usize,
    buffer: Vec<u8>,
    filled: usize,
    ended: bool,
    pub(super) line: Line,
    place: Place,
    /// A place to come back to, whose bytes are kept.
    mark: Option<Place>,
    pub(super) notes: Box<dyn FnMut(&Advice) + 'a>,
    told: HashSet<Advice>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// Where the current line and the next one begin in the buffer.
    start: usize,
    next: usize,
    number: usize,
    /// An LF that comes next belongs to the line before.
    after_return: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            encoding: None,
            memory: usize::MAX,
            buffer: Vec::new(),
            filled: 0,
            ended: false,
            line: Line::default(),
            place: Place::default(),
            mark: None,
            notes: Box::new(|_| ()),
            told: HashSet::new(),
        }
    }

    /// Tells the user how something was read that has only one meaning, once for a whole pack.
    pub fn note(&mut self, note: impl Into<Advice>) {
        let note = note.into();
        if self.told.insert(note.clone()) {
            (self.notes)(&note);
        }
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Moves to the next line, and says whether there is one. What cannot be seen is left out of it.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let has_line = self.advance_as_written()?;
        if !self.line.raw.is_ascii() {
            self.line.raw.retain(|character| !is_invisible(character));
        }
        Ok(has_line)
    }

    /// Moves to the next line that is not blank, and says whether there is one.
    pub fn advance_to_text(&mut self) -> Result<bool, Error> {
        while self.advance()? {
            if !self.line.is_blank() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As [`advance`](Self::advance), for text whose strings must stay as they are.
    pub fn advance_as_written(&mut self) -> Result<bool, Error> {
        let Some(end) = self.find_line()? else { return Ok(false) };
        let (bytes, number) = (&self.buffer[self.place.start..end], self.place.number);
        let text = str::from_utf8(bytes).unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |run| run.valid()));
        // In UTF-16 without a mark, one of the first two lines has a NUL.
        let nul = (number <= 2).then(|| text.find('\0')).flatten();
        let undecoded = self.encoding.and_then(|_| text.find(char::REPLACEMENT_CHARACTER));
        if let Some(fault) = nul.or(undecoded).or((text.len() < bytes.len()).then_some(text.len())) {
            let error = not_text(if number <= 2 { &self.buffer } else { &[] }, bytes, self.encoding);
            return Err(place(error, number, &text[..fault], ""));
        }
        self.line.number = number;
        text.clone_into(&mut self.line.raw);
        Ok(true)
    }

    /// Moves the place to the next line, and returns where its text ends.
    fn find_line(&mut self) -> Result<Option<usize>, Error> {
        let mut length = 0;
        loop {
            let Place { next, after_return, number, .. } = &mut self.place;
            if *next < self.filled && std::mem::take(after_return) {
                *next += usize::from(self.buffer[*next] == b'\n');
            }
            let (start, number) = (*next, *number + 1);
            let ending = memchr::memchr2(b'\n', b'\r', &self.buffer[start + length..self.filled]);
            length = ending.map_or(self.filled - start, |offset| length + offset);
            if length > MAX_LINE_BYTES {
                return Err(self.error_at_end(say!("read-long-line", most = MAX_LINE_BYTES >> 20)));
            } else if length > self.memory / BYTES_A_LINE_BYTE {
                return Err(Error::over_memory_limit("line").at(number, 1));
            } else if ending.is_some() || (self.ended && length > 0) {
                let rest = &self.buffer[start + length..self.filled];
                let next = start + length + if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) };
                self.place = Place { start, next, number, after_return: rest == b"\r" };
                return Ok(Some(start + length));
            } else if self.ended {
                return Ok(None);
            }
            self.refill()?;
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        if self.buffer.is_empty() {
            self.source = to_utf8(std::mem::replace(&mut self.source, Box::new(io::empty())), self.encoding);
        }
        let was_full = self.filled == self.buffer.len();
        let done = self.mark.unwrap_or(self.place).next;
        if done > 0 {
            self.buffer.copy_within(done..self.filled, 0);
            self.filled -= done;
            self.mark.iter_mut().chain([&mut self.place]).for_each(|place| place.next -= done);
        }
        // Growing by a quarter keeps the peak close to the longest line.
        let size = (4 * self.buffer.len()).min(STREAMING_BUFFER).max(self.filled + self.filled / 4 + FIRST_BUFFER);
        if was_full && size > self.buffer.len() {
            let fits = self.filled <= STREAMING_BUFFER + self.memory / 3;
            if !fits || self.buffer.try_reserve_exact(size - self.buffer.len()).is_err() {
                return Err(Error::over_memory_limit("input").at(self.place.number + 1, 1));
            }
            self.buffer.resize(size, 0);
        }
        match self.source.read(&mut self.buffer[self.filled..]) {
            Ok(count) => (self.filled, self.ended) = (self.filled + count, count == 0),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::new(say!("read-cannot-read", cause))),
        }
        Ok(())
    }

    /// The bytes that are read already, from the current line on, and the length of that line with its ending.
    pub fn ahead(&self) -> (&[u8], usize) {
        (&self.buffer[self.place.start..self.filled], self.place.next - self.place.start)
    }

    /// Skips so many lines of [`ahead`](Self::ahead), which are as long as the current one and end as it does.
    pub fn skip_alike(&mut self, count: usize) {
        self.place.next += count * (self.place.next - self.place.start);
        self.place.number += count;
        self.place.after_return = self.buffer[self.place.next - 1] == b'\r';
    }

    /// Makes the next [`advance`](Self::advance) give the current line again.
    pub fn unread(&mut self) {
        self.place = Place { next: self.place.start, number: self.place.number - 1, ..Place::default() };
    }

    /// Lets `look` read ahead, and then comes back. All that it reads stays in memory.
    pub fn look_ahead<R>(&mut self, look: impl FnOnce(&mut Self) -> R) -> R {
        self.mark = Some(self.place);
        let seen = look(self);
        self.place = self.mark.take().expect("set above");
        seen
    }

    /// The bytes read since [`look_ahead`](Self::look_ahead) began.
    pub fn looked_at(&self) -> usize {
        self.mark.map_or(0, |mark| self.place.next - mark.next)
    }

    pub fn error_at_end(&self, message: String) -> Error {
        Error::new(message).at(self.place.number + 1, 1)
    }
}
