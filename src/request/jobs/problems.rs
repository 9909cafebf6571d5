//! The jobs about a judge problem: `judge`, `learn` and `grade`.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::Error;
use crate::format::Reader;
use crate::judge::Problem;
use crate::practice::{Attempt, Grading, Lesson, Method};
use crate::request::{Call, Refusal};

#[derive(Deserialize)]
struct JudgeOptions {
    problem: String,
}

pub(super) fn judge(mut call: Call) -> Result<String, Refusal> {
    let problem: Problem = call.options::<JudgeOptions>()?.problem.parse()?;
    let output = problem.answer(call.reader(call.input)?, &mut call.setup.solver())??;
    call.reply(&json!({ "output": output }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct LearnOptions {
    /// The judge and its number for the problem, such as `boj-14939`.
    problem: String,
    /// For boj-14939, a first row to chase in place of the best, with bit 0 for the first column.
    first_row: Option<u16>,
}

/// The result of `learn`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Learned {
    #[serde(flatten)]
    pub lesson: Lesson,
    /// The textbook method on the input, or else on the sample, for the problems with a whole lesson.
    pub method: Option<Method>,
}

impl Learned {
    /// The lesson, with its method run on this input.
    pub fn of(problem: Problem, input: Option<Reader>, first_row: Option<u16>) -> Result<Self, Error> {
        let lesson = Lesson::of(problem);
        let sample = lesson.teaching.is_some().then(|| Reader::new(problem.sample().as_bytes()));
        let method = input.or(sample).map(|input| Method::run(problem, input, first_row)).transpose()?;
        Ok(Self { lesson, method })
    }
}

pub(super) fn learn(mut call: Call) -> Result<String, Refusal> {
    let LearnOptions { problem, first_row } = call.options()?;
    let input = call.has_input().then(|| call.reader(call.input)).transpose()?;
    call.reply(&Learned::of(problem.parse()?, input, first_row)?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct GradeOptions {
    /// The judge and its number for the problem, such as `boj-14939`.
    problem: String,
    /// What one version of a program has printed so far, oldest first.
    #[serde(default)]
    attempts: Vec<Attempt>,
}

pub(super) fn grade(mut call: Call) -> Result<String, Refusal> {
    let GradeOptions { problem, attempts } = call.options()?;
    call.reply(&Grading::of(problem.parse()?, &attempts, &mut call.setup.solver())?)
}
