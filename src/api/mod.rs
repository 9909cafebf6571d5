//! The requests of the web page, as JSON in and out, for any transport to carry.
//!
//! `docs/web.md` lists them. They refuse puzzles too large to show, so that only the searches can take long,
//! and those keep to the [`Limits`]. Each [job](crate::request::jobs) is a request too, named `jobs/NAME`.
//!
//! ```
//! use flipwise::{Limits, api};
//!
//! let reply = api::respond("play", br#"{"puzzle": [[1, 1]], "presses": [0]}"#, Limits::new())?;
//! assert!(reply.contains(r#""solved":true"#));
//! # Ok::<(), api::Refusal>(())
//! ```

mod magnets;
mod options;
mod paste;
mod play;
mod puzzle;
mod search;
mod sizes;

use serde::Serialize;

use crate::engine::budget::Limits;
pub use crate::request::Refusal;
use crate::request::{self, Arguments, LimitOptions, jobs, json_within};
use crate::words::say;

/// Answers the request of this name. `body` and the reply are JSON. Any body may have a `locale`, such as `"ko"`.
///
/// # Errors
/// If there is no such request, its body is not valid, or it asks for a puzzle that was not found.
pub fn respond(request: &str, body: &[u8], limits: Limits) -> Result<String, Refusal> {
    route(request, body, limits, None)
}

/// Like [`respond`], for a caller that can stop a search only by ending its thread. Whenever `solve`
/// has a better solution or bound, `watch` gets the reply to use if it were cancelled then.
///
/// # Errors
/// As for [`respond`].
pub fn respond_watched(
    request: &str,
    body: &[u8],
    limits: Limits,
    mut watch: impl FnMut(&str),
) -> Result<String, Refusal> {
    route(request, body, limits, Some(&mut watch))
}

type Watch<'a> = Option<&'a mut dyn FnMut(&str)>;
type Respond = fn(Arguments, Limits, Watch) -> Result<String, Refusal>;

/// How a transport must treat a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It needs no body, and its reply is always the same in one language.
    Constant,
    /// It is over in a moment.
    Quick,
    /// It may take until a limit.
    Search,
}

const REQUESTS: &[(&str, Kind, Respond)] = &[
    ("options", Kind::Constant, |_, _, _| options::list()),
    ("problems", Kind::Constant, |_, _, _| options::problems()),
    ("puzzle", Kind::Quick, |body, _, _| puzzle::describe(body.take_last()?)),
    ("paste", Kind::Quick, |mut body, _, _| paste::read(body.take()?, body.take_last()?)),
    ("play", Kind::Quick, |body, _, _| play::frame(&body.take_last()?)),
    ("steps", Kind::Quick, |mut body, _, _| play::steps(&body.take()?, body.take_last()?)),
    ("magnets", Kind::Quick, |mut body, _, _| magnets::settle(body.take()?, body.take_last()?)),
    ("solve", Kind::Search, |body, limits, watch| search::solve(&body.take_last()?, limits, watch)),
    ("scramble", Kind::Search, |body, limits, _| search::scramble(&body.take_last()?, limits)),
    ("suspects", Kind::Search, |body, limits, _| search::suspects(&body.take_last()?, limits)),
];

/// The kind of the request of this name, if there is one.
pub fn kind(request: &str) -> Option<Kind> {
    match request.strip_prefix("jobs/") {
        Some(job) => jobs::find(job).map(|_| Kind::Search),
        None => REQUESTS.iter().find(|(name, ..)| *name == request).map(|&(_, kind, _)| kind),
    }
}

fn route(request: &str, body: &[u8], limits: Limits, watch: Watch) -> Result<String, Refusal> {
    let body = str::from_utf8(body).map_err(|cause| Refusal::bad_input(say!("request-bad-body", cause)))?;
    let body = if body.is_empty() && kind(request) == Some(Kind::Constant) { "{}" } else { body };
    Arguments::parse(body)?.in_their_locale(|mut arguments| {
        // By this a transport tells its searches apart.
        let _id: Option<String> = arguments.take_one("id")?;
        if let Some(job) = request.strip_prefix("jobs/") {
            let limits = arguments.take::<LimitOptions>()?.below(limits)?;
            return request::respond_within(job, arguments, None, limits, &|_note| ());
        }
        let Some((.., respond)) = REQUESTS.iter().find(|(name, ..)| *name == request) else {
            return Err(Refusal::bad_input(say!("request-unknown-job", name = format!("{request:.40}"))));
        };
        respond(arguments, limits, watch)
    })
}

/// Replies that hold a puzzle or a report are structs, since `json!` would sort their keys and cannot
/// hold the largest weights of a proof. [`sizes`] keeps them small.
fn reply(value: &impl Serialize) -> Result<String, Refusal> {
    Ok(json_within(u64::MAX, value)?)
}
