//! Why a request has no result.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::engine::budget::Stop;
use crate::error::{Advice, Error};
use crate::practice::NoPuzzle;
use crate::words::say;

/// Why a request has no result. It serialises to `{"error": ..., "help": ..., "position": ...}`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    /// The request is at fault.
    #[error("{}", .0.message())]
    BadInput(#[from] Error),
    /// A limit ended a job that has no partial result.
    #[error("{1}")]
    Stopped(Stop, String),
    /// It is proved that there is no such puzzle to generate.
    #[error("{0}")]
    Impossible(String),
    /// No such puzzle was found, though there may be one.
    #[error("{0}")]
    NotFound(String),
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
}

/// The words are chosen here, while the request's language holds.
impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop, stop.to_string())
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = json!({ "error": self.to_string(), "help": null, "position": null });
        match self {
            Self::BadInput(error) => {
                json["help"] = json!(error.help().map(Advice::text));
                json["position"] = json!(error.position());
                if !error.choices().is_empty() {
                    json["choices"] = json!(error.choices());
                }
            }
            Self::Stopped(stop, _) => json["stopped"] = json!(stop),
            Self::Impossible(_) | Self::NotFound(_) => {}
        }
        json.serialize(serializer)
    }
}
