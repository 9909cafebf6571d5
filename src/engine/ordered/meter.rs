//! Counts the effort of a method against its instalment.

use crate::engine::budget::{Budget, Stop};

/// Estimated nanoseconds between looks at the real limits.
const EFFORT_PER_CHECK: f64 = 1e5;

/// Why a method broke off.
pub(super) enum Halt {
    /// Its instalment is used up.
    Spent,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// `None` if the method used up its instalment.
pub(super) fn unless_spent<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Stop> {
    match outcome {
        Ok(result) => Ok(Some(result)),
        Err(Halt::Spent) => Ok(None),
        Err(Halt::Stopped(stop)) => Err(stop),
    }
}

/// Counts estimated nanoseconds against an instalment, and looks at the real limits now and then.
pub(super) struct Meter<'a> {
    pub instalment: f64,
    /// What is left of it.
    pub credit: f64,
    since_check: f64,
    pub budget: &'a Budget<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(credit: f64, budget: &'a Budget<'a>) -> Self {
        Self { instalment: credit, credit, since_check: 0.0, budget }
    }

    pub fn spend(&mut self, nanoseconds: f64) -> Result<(), Halt> {
        self.credit -= nanoseconds;
        self.since_check += nanoseconds;
        if self.since_check > EFFORT_PER_CHECK {
            self.since_check = 0.0;
            self.budget.check()?;
        }
        if self.credit < 0.0 { Err(Halt::Spent) } else { Ok(()) }
    }
}
