//! One run of a program, and the verdict on it.

use std::fmt;
use std::time::Duration;

use crate::judge::Problem;

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    output: String,
    errors: String,
    ending: Ending,
    usage: Option<(Duration, u64)>,
    note: Option<String>,
    broken_rules: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Ending {
    Finished,
    Crashed(String),
    TimedOut,
    OutOfMemory,
}

impl Run {
    /// It printed this, and ended well.
    pub fn finished(output: impl Into<String>) -> Self {
        Self {
            output: output.into(),
            errors: String::new(),
            ending: Ending::Finished,
            usage: None,
            note: None,
            broken_rules: Vec::new(),
        }
    }

    /// It printed this, and ended badly. `how` is a few words, such as `exit status: 1`.
    pub fn crashed(output: impl Into<String>, how: impl Into<String>) -> Self {
        Self { ending: Ending::Crashed(how.into()), ..Self::finished(output) }
    }

    /// It printed this, and was stopped for taking too long.
    pub fn timed_out(output: impl Into<String>) -> Self {
        Self { ending: Ending::TimedOut, ..Self::finished(output) }
    }

    /// It printed this, and took too much memory.
    pub fn out_of_memory(output: impl Into<String>) -> Self {
        Self { ending: Ending::OutOfMemory, ..Self::finished(output) }
    }

    /// Adds its CPU time and its peak memory in bytes, which play no part in the verdict.
    #[must_use]
    pub fn with_usage(self, cpu_time: Duration, peak_bytes: u64) -> Self {
        Self { usage: Some((cpu_time, peak_bytes)), ..self }
    }

    /// Adds what it wrote to standard error, which plays no part in the verdict.
    #[must_use]
    pub fn with_errors(self, errors: impl Into<String>) -> Self {
        Self { errors: errors.into(), ..self }
    }

    /// Adds what else was seen of it, for whoever reads about its failure.
    #[must_use]
    pub fn with_note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Adds a sentence for each rule of the judge that the program breaks, whatever it prints.
    #[must_use]
    pub fn with_broken_rules(self, broken_rules: Vec<String>) -> Self {
        Self { broken_rules, ..self }
    }

    /// What [`with_broken_rules`](Self::with_broken_rules) added.
    pub fn broken_rules(&self) -> &[String] {
        &self.broken_rules
    }

    /// What [`with_note`](Self::with_note) added.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// What it printed. See [`printable`](crate::printable) before showing it.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// What it wrote to standard error.
    pub fn errors(&self) -> &str {
        &self.errors
    }

    /// How it crashed, if it did.
    pub fn crash(&self) -> Option<&str> {
        match &self.ending {
            Ending::Crashed(how) => Some(how),
            _ => None,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    pub(super) fn usage(&self) -> Option<(Duration, u64)> {
        self.usage
    }

    pub(in crate::practice) fn verdict(&self, problem: Problem, expected: &str) -> Verdict {
        let tokens = str::split_ascii_whitespace;
        let keeps_the_rules = || self.broken_rules.is_empty() && lines(&self.output) == lines(expected);
        match self.ending {
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::Timeout,
            Ending::OutOfMemory => Verdict::Memory,
            Ending::Finished if tokens(&self.output).ne(tokens(expected)) => Verdict::WrongAnswer,
            Ending::Finished if problem.runs_programs() && !keeps_the_rules() => Verdict::JudgeRule,
            Ending::Finished => Verdict::Pass,
        }
    }
}

/// The words of each line. Judges overlook blank lines at the end.
fn lines(text: &str) -> Vec<Vec<&str>> {
    text.trim_ascii_end().lines().map(|line| line.split_ascii_whitespace().collect()).collect()
}

/// How a program fared. It displays as in the JSON of `flipwise stress --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// No run failed.
    Pass,
    /// It ended well, with another answer.
    WrongAnswer,
    /// It ended badly, whatever it printed.
    Crash,
    /// It took too long.
    Timeout,
    /// It took too much memory.
    Memory,
    /// Every answer is right, but the judge would refuse it: its lines are broken otherwise, or it
    /// [breaks a rule](Run::with_broken_rules).
    JudgeRule,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}
