//! All that a job is given, where its puzzle or its table comes from, and its reply.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Arguments, Pair, Purpose, Refusal, Setup};
use crate::engine::budget::Stop;
use crate::error::{Advice, Error};
use crate::format::Reader;
use crate::magnets::Table;
use crate::model::Puzzle;
use crate::words::say;

/// What a caller has handed to a job.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// Nothing: a size or a preset may stand in.
    None,
    /// Text in any format.
    Text(&'a str),
    /// The bytes of a file.
    File(&'a [u8]),
    /// Puzzles that are read already.
    Puzzles(&'a [Puzzle]),
}

impl<'a> From<Option<&'a str>> for Input<'a> {
    fn from(text: Option<&'a str>) -> Self {
        text.map_or(Self::None, Self::Text)
    }
}

pub struct Call<'a> {
    /// The options that all jobs share.
    pub setup: Setup,
    pub input: Input<'a>,
    /// A second input, for the jobs that judge one.
    pub answer: Input<'a>,
    /// The job's own options.
    pub arguments: Arguments,
    /// Hears how a text was read.
    pub on_note: &'a dyn Fn(&Advice),
}

impl<'a> Call<'a> {
    /// The job's own options. Any key that is left then is an error.
    pub fn options<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        std::mem::take(&mut self.arguments).take_last()
    }

    pub(super) fn has_input(&self) -> bool {
        !matches!(self.input, Input::None)
    }

    /// A reader of the input or of the answer.
    pub fn reader(&self, input: Input<'a>) -> Result<Reader<'a>, Error> {
        let reader = match input {
            Input::Text(text) => Reader::new(text.as_bytes()).memory_limit(self.setup.limits.memory),
            Input::File(bytes) => self.setup.file_reader(bytes),
            Input::None | Input::Puzzles(_) => return Err(Error::new(say!("request-no-input"))),
        };
        Ok(reader.on_note(self.on_note))
    }

    pub fn pack(&self) -> Result<Vec<Puzzle>, Error> {
        match self.input {
            Input::Puzzles(puzzles) => Ok(puzzles.to_vec()),
            input => self.setup.pack(self.reader(input)?),
        }
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, Error> {
        only(self.pack()?).map_err(|puzzles| Error::new(say!("request-several-puzzles", puzzles)))
    }

    /// The puzzle whose wiring a job is about: that of the input, a full grid of this size, or the preset's.
    pub fn template(&mut self, purpose: Purpose, size: Option<Pair>) -> Result<Puzzle, Error> {
        self.setup.purpose = purpose;
        match (self.has_input(), size) {
            (false, _) => self.setup.stand_in(size)?.ok_or_else(|| Error::new(say!("request-no-template"))),
            (true, None) => self.puzzle(),
            (true, Some(_)) => Err(Error::new(say!("request-puzzle-and-size"))),
        }
    }

    pub(super) fn table(&self) -> Result<Table, Error> {
        let tables = self.setup.tables(self.reader(self.input)?)?;
        only(tables).map_err(|tables| Error::new(say!("request-several-tables", tables)))
    }

    pub(super) fn reply(&self, result: &impl Serialize) -> Result<String, Refusal> {
        Ok(json_within(self.most_reply_bytes(), result)?)
    }

    /// A list whose items are made one at a time, so that only their JSON is kept.
    pub(super) fn reply_with_each(
        &self,
        items: impl Iterator<Item = Result<impl Serialize, Refusal>>,
    ) -> Result<String, Refusal> {
        let mut list = String::from("[");
        for (index, item) in items.enumerate() {
            if index > 0 {
                list.push(',');
            }
            list += &json_within(self.most_reply_bytes().saturating_sub(list.len() as u64), &item?)?;
        }
        Ok(list + "]")
    }

    /// A buffer that grows takes twice its size, and a front end makes a copy.
    fn most_reply_bytes(&self) -> u64 {
        self.setup.limits.memory / 4
    }
}

/// The error is how many there are.
fn only<T>(all: Vec<T>) -> Result<T, usize> {
    <[T; 1]>::try_from(all).map(|[one]| one).map_err(|all| all.len())
}

/// The page's replies are written here too, so that the code to write each type is compiled only once.
pub(crate) fn json_within(most_bytes: u64, value: &impl Serialize) -> Result<String, Stop> {
    let mut json = CappedBuffer { bytes: Vec::new(), most_bytes };
    serde_json::to_writer(&mut json, value).map_err(|_| Stop::Memory)?;
    Ok(String::from_utf8(json.bytes).expect("JSON is UTF-8"))
}

struct CappedBuffer {
    bytes: Vec<u8>,
    most_bytes: u64,
}

impl io::Write for CappedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.bytes.len() + bytes.len()) as u64 > self.most_bytes {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
