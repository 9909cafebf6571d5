//! One function for each job. A job's own options are a struct, whose methods the command line calls for each
//! puzzle of a stream.

mod analyze;
mod check;
mod export;
mod generate;
mod magnets;
mod problems;
mod scan;
mod solve;
mod study;

use super::{Call, Refusal};
use crate::words::say;
pub use {analyze::*, check::*, export::*, generate::*, magnets::*, problems::*, scan::*, solve::*, study::*};

/// A job gives its result as JSON.
type Job = fn(Call) -> Result<String, Refusal>;

const JOBS: &[(&str, Job)] = &[
    ("analyze", analyze),
    ("check", check),
    ("closest", closest),
    ("count", count),
    ("explain", explain),
    ("export", export),
    ("generate", generate),
    ("grade", grade),
    ("hardest", hardest),
    ("judge", judge),
    ("learn", learn),
    ("magnets", magnets),
    ("scan", scan),
    ("sheet", sheet),
    ("solve", solve),
    ("solve_many", solve_many),
    ("svg", svg),
];

pub(crate) fn find(name: &str) -> Option<Job> {
    JOBS.iter().find(|(known, _)| *known == name).map(|&(_, job)| job)
}

/// Does the job of this name, and gives its result as JSON.
pub fn run(name: &str, call: Call) -> Result<String, Refusal> {
    let job =
        find(name).ok_or_else(|| Refusal::bad_input(say!("request-unknown-job", name = format!("{name:.40}"))))?;
    job(call)
}
