//! The problems that have a whole lesson: the textbook method, its steps, and the usual mistakes in it.
//!
//! These solvers are written as a learner would write them. The right answers of [`judge`](crate::judge) never
//! come from here.

mod inquiry;
mod lights;
mod magnets;
mod step;
mod switches;

pub use inquiry::Diagnosis;
pub(super) use inquiry::{Inquiry, single_spaced};
pub use step::{Frame, Reached, Step};

use crate::judge::{Grid, Problem};
use crate::words::say;

pub(super) static ALL: [Course; 3] = [lights::COURSE, switches::COURSE, magnets::COURSE];

/// What a program prints for a case.
type Program = fn(&[Grid]) -> String;

/// The textbook method on a case: its steps, and how many elementary ones they take. Only the lights use the
/// second argument, a first row that the learner has chosen.
type Walkthrough = fn(&[Grid], Option<u16>) -> (Vec<Step>, u64);

pub(super) struct Course {
    pub problem: &'static str,
    /// Whether a case is small enough for the textbook method.
    pub fits: fn(&[Grid]) -> bool,
    pub answer: Program,
    pub steps: Walkthrough,
    /// The elementary steps on the hardest input that the judge may give.
    pub most_work: u64,
    pub mistakes: &'static [Mistake],
    /// The reference programs in Python, C++ and Java.
    pub sources: [&'static str; 3],
}

impl Course {
    pub fn of(problem: Problem) -> Option<&'static Self> {
        ALL.iter().find(|course| course.problem == problem.name())
    }
}

pub(super) struct Mistake {
    /// It stays the same in every language and release.
    pub id: &'static str,
    /// Programs with this mistake, one for each usual way to write the rest.
    pub programs: &'static [Program],
    /// A tiny input on which the first of them is wrong.
    pub example: fn() -> String,
}

impl Mistake {
    pub fn name(&self) -> String {
        say!(format!("mistake-{}-name", self.id))
    }

    pub fn remedy(&self) -> String {
        say!(format!("mistake-{}-remedy", self.id))
    }
}

fn or_minus_one(presses: Option<u32>) -> String {
    format!("{}\n", presses.map_or(-1, i64::from))
}
