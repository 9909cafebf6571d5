//! A problem's statement and hints, and for some its method, mistakes and reference programs.

use serde::Serialize;

use crate::error::Error;
use crate::judge::{Problem, Runtime};
use crate::practice::courses::{self, Course, Mistake};
use crate::practice::stress;
use crate::solve::Solver;
use crate::words::say;

/// All that flipwise teaches about a problem, in the current [`Locale`](crate::Locale).
///
/// ```
/// let lesson = flipwise::practice::Lesson::of("14939".parse()?);
/// assert_eq!(lesson.sample.output, "5\n");
/// assert!(lesson.hints[2].contains("1,024"));
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Lesson {
    /// The problem's name.
    pub problem: &'static str,
    /// One line for a list.
    pub title: String,
    /// What is asked.
    pub statement: String,
    /// The form of the input, with its sizes.
    pub input: String,
    /// The form of the output.
    pub output: String,
    /// The judge's time and memory.
    pub limits: String,
    /// An input to follow by hand.
    pub sample: Sample,
    /// Each gives away more than the one before.
    pub hints: [String; 3],
    /// The whole lesson, for the problems that have one.
    pub teaching: Option<Teaching>,
}

/// The sample of a [`Lesson`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sample {
    /// In the judge's format.
    pub input: &'static str,
    /// The right output.
    pub output: String,
    /// Why its first answer is right.
    pub reason: String,
}

/// The part of a [`Lesson`] that gives the solution away. A [`Method`](super::Method) shows it at work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Teaching {
    /// Why the naive way will not do.
    pub naive: String,
    /// The idea of the textbook method.
    pub idea: String,
    /// What learners often get wrong.
    pub mistakes: Vec<UsualMistake>,
    /// The reference programs.
    pub programs: Vec<Listing>,
}

/// A mistake of the catalogue, with a tiny input that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UsualMistake {
    /// It is never translated.
    pub id: &'static str,
    /// The mistake, in a sentence.
    pub name: String,
    /// What goes wrong, and how to mend it.
    pub remedy: String,
    /// In the judge's format.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What a program with the mistake prints.
    pub actual: String,
}

/// A reference program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Listing {
    /// `python`, `cpp` or `java`.
    pub language: &'static str,
    /// As the judge takes it.
    pub source: &'static str,
}

impl Lesson {
    /// The lesson on a problem.
    pub fn of(problem: Problem) -> Self {
        let allowance = problem.allowance(Runtime::Native);
        let (seconds, kilobytes) = (allowance.time().as_secs(), allowance.memory() >> 10);
        let memory = if kilobytes % 1024 == 0 { format!("{} MB", kilobytes >> 10) } else { format!("{kilobytes} KB") };
        let input = problem.sample();
        let reason = problem.reason(input, "", &mut Solver::new()).unwrap_or_default();
        Self {
            problem: problem.name(),
            title: problem.description(),
            statement: say!(format!("problem-{problem}-statement")),
            input: say!(format!("problem-{problem}-input")),
            output: say!(format!("problem-{problem}-output")),
            limits: say!("learn-limits", seconds, memory, published = allowance.is_published()),
            sample: Sample { input, output: right_output(problem, input), reason },
            hints: [1, 2, 3].map(|number| say!(format!("problem-{problem}-hint-{number}"))),
            teaching: Course::of(problem).map(|course| Teaching::of(problem, course)),
        }
    }

    /// The [`teaching`](field@Self::teaching).
    ///
    /// # Errors
    /// If the problem has only a statement and hints.
    pub fn whole(&self) -> Result<&Teaching, Error> {
        self.teaching.as_ref().ok_or_else(|| no_course(self.problem))
    }
}

pub(super) fn no_course(problem: &str) -> Error {
    let names = courses::ALL.each_ref().map(|course| course.problem).join(", ");
    Error::new(say!("learn-no-course", problem)).with_help(say!("learn-courses", names))
}

impl Teaching {
    fn of(problem: Problem, course: &Course) -> Self {
        let shown = |mistake: &Mistake| {
            let input = (mistake.example)();
            let case = problem.case_of(&input).expect("an example is a valid input");
            let (expected, actual) = (right_output(problem, &input), mistake.programs[0](&case));
            UsualMistake { id: mistake.id, name: mistake.name(), remedy: mistake.remedy(), input, expected, actual }
        };
        let languages = ["python", "cpp", "java"].into_iter();
        Self {
            naive: say!(format!("method-{problem}-naive")),
            idea: say!(format!("method-{problem}-idea")),
            mistakes: course.mistakes.iter().map(shown).collect(),
            programs: languages.zip(course.sources).map(|(language, source)| Listing { language, source }).collect(),
        }
    }
}

fn right_output(problem: Problem, input: &str) -> String {
    stress::right_output(problem, input, &mut Solver::new()).expect("our own inputs are valid and tiny")
}
