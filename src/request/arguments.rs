//! The keys of one JSON object, dealt out to the types that name them.

use std::collections::BTreeMap;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Deserializer, Error as _, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Refusal;
use crate::error::Error;
use crate::words::{Locale, say};

/// The options of one call, all in one object as a caller writes them.
///
/// Serde's `flatten` would do this too, but it cannot refuse an unknown key or name a bad one.
#[derive(Default)]
pub struct Arguments {
    given: BTreeMap<String, Box<RawValue>>,
    asked_for: Vec<&'static str>,
    /// The key whose value serde is reading, for its error.
    being_read: Option<&'static str>,
}

impl Arguments {
    /// Reads a JSON object. A key that is null counts as left out.
    pub fn parse(json: &str) -> Result<Self, Error> {
        let mut given: BTreeMap<String, Box<RawValue>> =
            serde_json::from_str(json).map_err(|cause| refusal(None, &cause))?;
        given.retain(|_, value| value.get() != "null");
        Ok(Self { given, ..Self::default() })
    }

    /// Takes the key `locale`, and does `work` on the others in that language.
    pub(crate) fn in_their_locale<T>(mut self, work: impl FnOnce(Self) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.take_one("locale")?.unwrap_or_else(Locale::current).scope(|| work(self))
    }

    /// Takes the keys that are the fields of a struct.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        T::deserialize(&mut *self).map_err(|cause| refusal(self.being_read, &cause))
    }

    /// Like [`take`](Self::take), where any key that is left then is an error.
    pub fn take_last<T: DeserializeOwned>(mut self) -> Result<T, Error> {
        let last = self.take()?;
        self.refuse_the_rest()?;
        Ok(last)
    }

    pub fn take_one<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<Option<T>, Error> {
        let Some(raw) = self.remove(key) else { return Ok(None) };
        serde_json::from_str(raw.get()).and_then(serde_json::from_value).map_err(|cause| refusal(Some(key), &cause))
    }

    /// Takes a key for a reader: the text of a string, or any other JSON just as it is written.
    pub(super) fn take_text(&mut self, key: &'static str) -> Result<Option<String>, Error> {
        if self.given.get(key).is_some_and(|raw| raw.get().starts_with('"')) {
            return self.take_one(key);
        }
        Ok(self.remove(key).map(|raw| raw.get().to_owned()))
    }

    fn refuse_the_rest(mut self) -> Result<(), Error> {
        let Some(key) = self.given.keys().next() else { return Ok(()) };
        self.asked_for.sort_unstable();
        let error = Error::new(say!("request-unknown-option", key = format!("{key:.40}")));
        Err(error.with_help(say!("request-known-options", known = self.asked_for.join(", "))))
    }

    fn remove(&mut self, key: &'static str) -> Option<Box<RawValue>> {
        self.asked_for.push(key);
        self.given.remove(key)
    }

    fn members(&mut self, keys: &[&'static str]) -> serde_json::Result<impl Iterator<Item = (&'static str, Value)>> {
        let mut members = Vec::new();
        for &key in keys {
            self.being_read = Some(key);
            if let Some(raw) = self.remove(key) {
                members.push((key, serde_json::from_str(raw.get())?));
            }
        }
        let mut members = members.into_iter();
        Ok(std::iter::from_fn(move || {
            let member = members.next();
            self.being_read = member.as_ref().map(|&(key, _)| key);
            member
        }))
    }
}

fn refusal(key: Option<&str>, cause: &serde_json::Error) -> Error {
    Error::new(key.map_or_else(|| say!("request-bad-body", cause), |key| say!("request-bad-option", key, cause)))
}

impl<'de> Deserializer<'de> for &mut Arguments {
    type Error = serde_json::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        visitor.visit_map(MapDeserializer::new(self.members(fields)?))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Self::Error::custom("only a struct can take arguments"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
