//! Runs a program on generated inputs until it fails, and then shrinks the input.

mod brief;
mod findings;
mod hunt;
mod presses;
mod reason;
mod run;
mod runner;
mod shrink;

use std::sync::Arc;
use std::time::Duration;

use crate::engine::budget::Limits;
use crate::error::Error;
use crate::format::Reader;
use crate::judge::Problem;
use crate::solve::Solver;
use crate::words::say;
pub use findings::{Counterexample, Findings};
pub(super) use reason::reason;
pub use run::{Run, Verdict};
use runner::{Runner, Threads};

/// A replayed input may be of any size.
const TIME_TO_ANSWER_A_REPLAY: Duration = Duration::from_secs(20);

/// A search for an input of a judge problem on which a program fails.
///
/// Outputs are compared token by token, and then by their lines. A failing input is shrunk while it stays
/// the same kind of failure, and every generated input is within the judge's limits. Where a problem has a
/// catalogue of mistakes, a few more inputs are then tried, to name the program's. What a seed gives may change
/// between releases.
///
/// ```
/// use flipwise::practice::{Run, Stress, Verdict};
///
/// // One press for each light is not the fewest.
/// let program = |input: &str| Some(Run::finished(input.matches('O').count().to_string()));
/// let findings = Stress::new("boj-14939".parse()?).run(program);
/// assert_eq!(findings.verdict(), Verdict::WrongAnswer);
/// assert_eq!(findings.counterexamples()[0].expected(), "1\n");
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stress {
    problem: Problem,
    runs: usize,
    seed: u64,
    typical: bool,
    keep_going: bool,
    /// The one input to try, in place of generated ones.
    replayed: Option<String>,
    threads: Threads,
}

impl Stress {
    /// How many inputs are tried unless [`runs`](Self::runs) says otherwise.
    pub const DEFAULT_RUNS: usize = 200;

    /// A test with seed 0.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            runs: Self::DEFAULT_RUNS,
            seed: 0,
            typical: false,
            keep_going: false,
            replayed: None,
            threads: Threads { count: 1, call_off: Arc::new(|| ()) },
        }
    }

    /// Tries this many inputs. Shrinking takes up to a thousand runs more.
    #[must_use]
    pub fn runs(self, runs: usize) -> Self {
        Self { runs, ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Tries only inputs like the judge's own, with no edge cases. So that it stays one, a failing
    /// input shrinks in size but keeps its content.
    #[must_use]
    pub fn typical(self, typical: bool) -> Self {
        Self { typical, ..self }
    }

    /// Goes on after a failure, to find one for each [`Verdict`].
    #[must_use]
    pub fn keep_going(self, keep_going: bool) -> Self {
        Self { keep_going, ..self }
    }

    /// Makes up to `count` calls at once; the findings are the same for any number. `call_off` is told
    /// whenever the calls under way are no longer needed. They may then end early and return anything.
    #[must_use]
    pub fn threads(self, count: usize, call_off: impl Fn() + Send + Sync + 'static) -> Self {
        Self { threads: Threads { count, call_off: Arc::new(call_off) }, ..self }
    }

    /// Tries this input alone, and shrinks it if it fails. It may be beyond the judge's sizes.
    ///
    /// # Errors
    /// If it is not a valid input, or is too hard to answer.
    pub fn replay(self, input: impl Into<String>) -> Result<Self, Error> {
        let input = input.into();
        let test = Self { replayed: Some(input.clone()), ..self };
        right_output(test.problem, &input, &mut test.solver()).map(|_| test)
    }

    /// Calls `program` with each input. If it returns `None`, the test ends with what it has.
    pub fn run(&self, program: impl Fn(&str) -> Option<Run> + Sync) -> Findings {
        hunt::hunt(self, Runner { threads: &self.threads, program: &program })
    }

    fn solver(&self) -> Solver {
        Solver::with_limits(Limits::new().time(self.replayed.as_ref().map(|_| TIME_TO_ANSWER_A_REPLAY)))
    }
}

/// The judge's output for a user's input.
pub(super) fn right_output(problem: Problem, input: &str, solver: &mut Solver) -> Result<String, Error> {
    problem.answer(Reader::new(input.as_bytes()), solver)?.map_err(|stop| Error::new(say!("input-unanswered", stop)))
}
