//! What every front end asks of the library: options as plain data, one source of puzzles, and one
//! function for each job.
//!
//! The same structs are the flags of the command line, and the keys that the server, Python and JavaScript read from
//! JSON. This module serves flipwise's own front ends, and may change with any release.
//!
//! ```
//! use flipwise::{Limits, request};
//!
//! let body = r#"{"input": [[1, 1, 1]], "states": 3}"#;
//! let report = request::respond("solve", body, None, Limits::new(), &|_note| ())?;
//! assert!(report.contains(r#""presses":2"#));
//! # Ok::<(), request::Refusal>(())
//! ```

// A struct of options has no doc comment, since clap would make that the help of its command.
#![allow(missing_docs, missing_debug_implementations)]

mod arguments;
mod call;
#[cfg(feature = "cli")]
pub mod flags;
pub mod jobs;
mod locale;
mod options;
mod refusal;
#[cfg(test)]
mod schemas;
mod setup;

pub use arguments::Arguments;
pub(crate) use call::json_within;
pub use call::{Call, Input};
pub use options::{LimitOptions, Pair, ReadingOptions, RuleOptions};
pub use refusal::Refusal;
pub use setup::{Purpose, Puzzles, Setup};

use crate::engine::budget::Limits;
use crate::error::Advice;

/// Does the job of this name, and gives its result as JSON.
///
/// `body` is one JSON object. It has the `input` and perhaps an `answer`, each as text or as JSON, beside the options.
/// `bytes` stand in for the input, which spares encoding the pixels of a picture. `on_note` hears how a text was read.
///
/// # Errors
/// If there is no such job, the request is not valid, or the job has no result.
pub fn respond(
    job: &str,
    body: &str,
    bytes: Option<&[u8]>,
    default_limits: Limits,
    on_note: &dyn Fn(&Advice),
) -> Result<String, Refusal> {
    Arguments::parse(body)?.in_their_locale(|mut arguments| {
        let limits = arguments.take::<LimitOptions>()?.over(default_limits)?;
        respond_within(job, arguments, bytes, limits, on_note)
    })
}

/// Like [`respond`], once the language and the limits are settled.
pub(crate) fn respond_within(
    job: &str,
    mut arguments: Arguments,
    bytes: Option<&[u8]>,
    limits: Limits,
    on_note: &dyn Fn(&Advice),
) -> Result<String, Refusal> {
    let (text, answer) = (arguments.take_text("input")?, arguments.take_text("answer")?);
    let setup = Setup::new(arguments.take()?, arguments.take()?, limits)?;
    let input = bytes.map_or(text.as_deref().into(), Input::File);
    jobs::run(job, Call { setup, input, answer: answer.as_deref().into(), arguments, on_note })
}
