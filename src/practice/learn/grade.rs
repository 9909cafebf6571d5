//! Tests a program that the learner runs by hand: one input is handed out, and its output comes back.

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::error::Error;
use crate::judge::Problem;
use crate::practice::courses::{Diagnosis, Inquiry};
use crate::practice::stress::{Run, Verdict, reason, right_output};
use crate::solve::Solver;

/// What a learner's program printed for an input.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// In the judge's format.
    pub input: String,
    /// As it was pasted.
    pub output: String,
}

/// What the [`Attempt`]s of one program show, and what to try next.
///
/// ```
/// use flipwise::Solver;
/// use flipwise::practice::{Attempt, Grading, Verdict};
///
/// let problem = "swea-1220".parse()?;
/// let attempt = Attempt { input: "1\n0\n".into(), output: "#10".into() };
/// let mark = Grading::of(problem, &[attempt], &mut Solver::new())?.last.unwrap();
/// assert_eq!(mark.verdict, Verdict::WrongAnswer);
/// assert!(mark.reason.contains("wrong shape"));
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Grading {
    /// The mark of the last attempt, if there is one.
    pub last: Option<Mark>,
    /// The usual mistake that all the attempts together point to.
    pub diagnosis: Option<Diagnosis>,
    /// Whether the wrong answers so far fit a usual mistake, which a few more attempts may name.
    pub has_lead: bool,
    /// An input that has not been tried. Those that catch the usual mistakes come first.
    pub next_input: String,
}

/// How one [`Attempt`] fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// A pass, a wrong answer, or lines that the judge would refuse.
    pub verdict: Verdict,
    /// The right output.
    pub expected: String,
    /// What is wrong and why. It is empty for a pass.
    pub reason: String,
}

impl Grading {
    /// The attempts are those of one version of the program, oldest first. All the work shares the solver's time
    /// limit. If that runs out once the last attempt is marked, the mark stands and no mistake is named.
    ///
    /// # Errors
    /// If the last input is not valid, or the solver's limits do not suffice to answer it.
    pub fn of(problem: Problem, attempts: &[Attempt], solver: &mut Solver) -> Result<Self, Error> {
        solver.within_one_limit(|solver| {
            let last = attempts.last().map(|attempt| Mark::of(problem, attempt, solver)).transpose()?;
            Ok(Self { last, ..Self::unmarked(problem, attempts, solver.cache_and_budget().1) })
        })
    }

    fn unmarked(problem: Problem, attempts: &[Attempt], budget: Budget) -> Self {
        let (mut probe, mut diagnosis, mut has_lead) = (None, None, false);
        if let Some(mut inquiry) = Inquiry::new(problem, budget) {
            for attempt in attempts {
                inquiry.observe(&attempt.input, &as_printed(&attempt.output));
            }
            probe = inquiry.next_probe(0);
            has_lead = probe.is_some();
            if !has_lead {
                (probe, diagnosis) = (inquiry.first_trap(), inquiry.diagnosis());
            }
        }
        let is_new = |input: &String| attempts.iter().all(|attempt| attempt.input != *input);
        let next_input = probe.or_else(|| problem.inputs(0).find(is_new)).expect("the inputs are endless");
        Self { last: None, diagnosis, has_lead, next_input }
    }
}

impl Mark {
    fn of(problem: Problem, attempt: &Attempt, solver: &mut Solver) -> Result<Self, Error> {
        let expected = right_output(problem, &attempt.input, solver)?;
        let run = Run::finished(as_printed(&attempt.output));
        let verdict = run.verdict(problem, &expected);
        let reason = reason(problem, &attempt.input, &expected, &run, solver);
        Ok(Self { verdict, expected, reason })
    }
}

/// Undoes what copying from a terminal or a web page adds: no-break spaces, and blank lines at the ends.
fn as_printed(pasted: &str) -> String {
    pasted.replace(['\u{a0}', '\u{feff}', '\u{200b}'], " ").trim().to_owned()
}
