//! A part of a JSON document, still as text, so that an error about it has its place.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::Error;
use crate::format::line::{offset_in, place, quoted};
use crate::words::say;

/// Some lines of the input.
#[derive(Default)]
pub(super) struct Document {
    pub text: String,
    pub first_line: usize,
}

impl Document {
    pub fn value(&self, range: Range<usize>) -> Value<'_> {
        Value { document: self, text: &self.text[range] }
    }

    /// Puts an error at the character that has this byte.
    pub fn place(&self, offset: usize, error: Error) -> Error {
        let (before, after) = self.text.split_at(self.start_of_character(offset));
        let (start, rest) = (before.rsplit('\n').next().unwrap_or(before), after.lines().next().unwrap_or(after));
        place(error, self.first_line + before.matches('\n').count(), start, rest)
    }

    /// The last character that the parser has looked at, in a part of the text.
    pub fn offset_of_fault(&self, part: &str, fault: &serde_json::Error) -> usize {
        let line_start: usize = part.split_inclusive('\n').take(fault.line().saturating_sub(1)).map(str::len).sum();
        self.start_of_character(offset_in(&self.text, part) + (line_start + fault.column()).saturating_sub(1))
    }

    fn start_of_character(&self, offset: usize) -> usize {
        (0..=offset).rfind(|&offset| self.text.is_char_boundary(offset)).unwrap_or(0)
    }
}

/// Its syntax has been checked.
#[derive(Clone, Copy)]
pub(in crate::format) struct Value<'a> {
    document: &'a Document,
    pub text: &'a str,
}

impl<'a> Value<'a> {
    /// Puts an error here, unless it has a place.
    pub fn place(self, error: Error) -> Error {
        if error.position().is_some() { error } else { self.place_within(0, error) }
    }

    /// Puts an error after so many characters of the value.
    pub fn place_within(self, characters: usize, error: Error) -> Error {
        let offset = self.text.char_indices().nth(characters).map_or(0, |(offset, _)| offset);
        self.document.place(offset_in(&self.document.text, self.text) + offset, error)
    }

    pub fn error(self, message: String) -> Error {
        self.place(Error::new(message))
    }

    /// `wanted` chooses a variant of the message.
    pub fn is_not(self, wanted: &str) -> Error {
        self.error(say!("json-wrong-form", wanted, found = quoted(self.text)))
    }

    /// For a key.
    pub fn is_none_of(self, known: &[&str]) -> Error {
        let error = self.error(say!("json-unknown-key", key = format!("{:.40}", self.text.trim_matches('"'))));
        error.with_help(say!("json-known-keys", keys = known.join(", ")))
    }

    pub fn is_null(self) -> bool {
        self.text == "null"
    }

    pub fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    /// Whether it is a list that begins with a list.
    pub fn is_nested(self) -> bool {
        self.text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
    }

    pub fn items(self) -> Result<Vec<Self>, Error> {
        self.list_of(Ok)
    }

    pub fn list_of<T>(self, read: impl FnMut(Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text).map_err(|_| self.is_not("list"))?;
        items.into_iter().map(|item| Self { text: item.get(), ..self }).map(read).collect()
    }

    /// Each key with its value, in order.
    pub fn members(self) -> Result<Vec<(Self, Self)>, Error> {
        let members = serde_json::Deserializer::from_str(self.text).deserialize_map(Members);
        let members = members.map_err(|_| self.is_not("object"))?;
        Ok(members.into_iter().map(|member| member.map(|raw| Self { text: raw.get(), ..self }).into()).collect())
    }

    pub fn string(self) -> Result<Cow<'a, str>, Error> {
        match self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(text) if !text.contains('\\') => Ok(text.into()),
            _ => serde_json::from_str::<String>(self.text).map(Cow::Owned).map_err(|_| self.is_not("string")),
        }
    }

    pub fn flag(self) -> Result<bool, Error> {
        self.text.parse().map_err(|_| self.is_not("flag"))
    }

    /// A program may write 1 as `1.0`. A number that is cut down is still past every limit.
    pub fn whole(self) -> Result<i64, Error> {
        let from_float =
            || self.text.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i64);
        self.text.parse().ok().or_else(from_float).ok_or_else(|| self.is_not("number"))
    }

    /// A cell or a button, counted from 0.
    pub fn index(self) -> Result<usize, Error> {
        let index = u64::try_from(self.whole()?).map_err(|_| self.is_not("index"))?;
        Ok(usize::try_from(index).unwrap_or(usize::MAX))
    }

    /// For values whose parts need no places of their own.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Error> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(self.text)).map_err(|fault| {
            let error = Error::new(say!("json-bad-part", path = format!("{:.80}", fault.path().to_string())));
            self.document.place(self.document.offset_of_fault(self.text, fault.inner()), error)
        })
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<[&'a RawValue; 2]>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).map(|member| member.map(Into::into)).collect()
    }
}

/// Reads an option that has the form of a puzzle's key. It is no part of a file, so its errors have no place.
pub(super) fn read_option<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    read: impl FnOnce(Value) -> Result<T, Error>,
) -> Result<T, D::Error> {
    let document = Document { text: Box::<RawValue>::deserialize(deserializer)?.get().to_owned(), first_line: 1 };
    let read = read(document.value(0..document.text.len()));
    read.map_err(|error| serde::de::Error::custom(error.reworded(error.message())))
}
