//! Why a request has no result.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::engine::budget::Stop;
use crate::error::{Choice, Error};
use crate::practice::NoPuzzle;
use crate::words::say;

/// Why a request has no result. It serialises to `{"error": ..., "help": ..., "position": ...}`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    /// The request is at fault.
    BadInput(Error),
    /// A limit ended a job that has no partial result.
    Stopped(Stop, String),
    /// It is proved that there is no such puzzle to generate.
    Impossible(String),
    /// No such puzzle was found, though there may be one.
    NotFound(String),
}

#[derive(Serialize)]
struct RefusalJson<'a> {
    error: &'a str,
    help: Option<&'a str>,
    position: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: &'a [Choice],
}

impl Refusal {
    pub(crate) fn bad_input(message: impl ToString) -> Self {
        Self::BadInput(Error::new(message.to_string()))
    }

    /// For a generator that gave up after it had made so many puzzles.
    pub(crate) fn no_puzzle(why: &NoPuzzle, made: usize) -> Self {
        let message = if made == 0 { why.to_string() } else { say!("request-made-only", why, made) };
        match *why {
            NoPuzzle::Stopped(stop) => Self::Stopped(stop, message),
            NoPuzzle::Impossible(_) | NoPuzzle::AllMade => Self::Impossible(message),
            NoPuzzle::NoMirror => Self::bad_input(message),
            NoPuzzle::NotFound => Self::NotFound(message),
        }
    }

    fn json(&self) -> RefusalJson<'_> {
        let plain = |error| RefusalJson { error, help: None, position: None, stopped: None, choices: &[] };
        match self {
            Self::BadInput(error) => RefusalJson {
                help: error.help().map(|help| help.text()),
                position: error.position(),
                choices: error.choices(),
                ..plain(error.message())
            },
            Self::Stopped(stop, message) => RefusalJson { stopped: Some(*stop), ..plain(message) },
            Self::Impossible(message) | Self::NotFound(message) => plain(message),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::BadInput(error)
    }
}

/// The words are chosen here, while the request's language holds.
impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop, stop.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.json().error)
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}
