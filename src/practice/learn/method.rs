//! The textbook method at work on one input.

use serde::Serialize;

use super::lesson::no_course;
use crate::error::Error;
use crate::explain::with_commas;
use crate::format::Reader;
use crate::judge::{Problem, Runtime};
use crate::practice::courses::{Course, Step};
use crate::words::say;

/// The contestants' rule of thumb for compiled code.
const WORK_A_SECOND: u64 = 100_000_000;

/// The textbook method of a problem, run step by step.
///
/// ```
/// use flipwise::{Reader, practice::Method};
///
/// let input = Reader::new(&b"3\n0 1 1\n1 3\n1 3\n2 1 2\n"[..]);
/// let method = Method::run("boj-25376".parse()?, input, None)?;
/// assert_eq!((&*method.output, method.work), ("4\n", 15));
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Method {
    /// What it does. Where a large input would need too many, the later ones are told together.
    pub steps: Vec<Step>,
    /// What it prints.
    pub output: String,
    /// Its elementary steps on this input: cells looked at, or presses tried.
    pub work: u64,
    /// The same on the hardest input that the judge may give.
    pub most_work: u64,
    /// About as many as the judge's time allows.
    pub allowed_work: u64,
    /// Those three figures in words.
    pub cost: String,
}

impl Method {
    /// For boj-14939, `first_row` is a first row to chase in place of the best, with bit 0 for the first column.
    ///
    /// # Errors
    /// If the problem has no whole lesson, or the input is not valid or is beyond the judge's sizes.
    pub fn run(problem: Problem, input: Reader, first_row: Option<u16>) -> Result<Self, Error> {
        let course = Course::of(problem).ok_or_else(|| no_course(problem.name()))?;
        let case = problem.read_case(input)?.filter(|case| (course.fits)(case));
        let case =
            case.ok_or_else(|| Error::new(say!("learn-too-large")).with_help(say!("learn-use-judge", problem)))?;
        let (steps, work) = (course.steps)(&case, first_row);
        let seconds = problem.allowance(Runtime::Native).time().as_secs();
        let (most_work, allowed_work) = (course.most_work, seconds * WORK_A_SECOND);
        let cost = say!(
            format!("method-{problem}-cost"),
            work = with_commas(work),
            most = with_commas(most_work),
            allowed = with_commas(allowed_work),
            seconds
        );
        Ok(Self { steps, output: (course.answer)(&case), work, most_work, allowed_work, cost })
    }
}
