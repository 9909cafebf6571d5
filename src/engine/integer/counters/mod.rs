//! Counters: the fewest presses that take whole numbers to their goal.
//!
//! This is an integer program, so it is NP-hard, but what makes it hard is the number of quiet
//! patterns and not the size of the values. [`machine`] settles small wirings in machine words, and
//! [`branch`] all others in numbers of any size. Where the buttons are many, it searches only a
//! [`shortlist`] of them. The oracles are breadth-first search and a dynamic programme.

mod branch;
mod machine;
mod reduce;
mod shortlist;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::{Findings, Move, Problem, presses};
use crate::engine::budget::{Budget, Stop};
use crate::engine::race::{ANNOUNCED_INSTALMENT, Anytime};
pub(super) use branch::LatticeSearch;
use branch::cost;
pub(crate) use machine::Machine;
use shortlist::{Draft, Shortlist};

/// The search for a problem's first goal. Its moves name each button at most once. More than
/// `i64::MAX` presses end it with [`Stop::Size`].
pub(crate) struct Counters<'a> {
    problem: &'a Problem,
    /// `None` until the first instalment.
    shortlist: Option<Shortlist>,
    /// The presses of the best solution, which may be too many for a report.
    fewest_found: Option<BigInt>,
    findings: Findings,
    /// Tests turn this off, to reach the general method.
    pub(super) tries_machine: bool,
}

impl<'a> Counters<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, shortlist: None, fewest_found: None, findings: Findings::default(), tries_machine: true }
    }

    fn solve_as_machine(&mut self) -> bool {
        let machine = Machine::from_problem(self.problem).filter(|_| self.tries_machine);
        let Some(counts) = machine.and_then(|machine| machine.fewest()) else { return false };
        let moves: Vec<Move> = counts.into_iter().map(i64::from).enumerate().filter(|&(_, times)| times != 0).collect();
        self.findings.lower_bound = presses(&moves);
        self.findings.moves = Some(moves);
        true
    }

    /// Starts on these buttons, and on any others that they turn out to need.
    fn open(&mut self, draft: Draft, budget: &Budget) -> Result<(), Stop> {
        match Shortlist::new(self.problem, draft, budget)? {
            Ok(shortlist) => {
                let search = &mut self.shortlist.insert(shortlist).search;
                if let Some(fewest) = &self.fewest_found {
                    search.look_below(fewest);
                }
                search.try_briefly(budget)
            }
            Err(refutation) => {
                self.findings.refutation = Some(refutation);
                Ok(())
            }
        }
    }

    fn step(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let Some(shortlist) = &mut self.shortlist else {
            return if self.solve_as_machine() { Ok(()) } else { self.open(shortlist::first(self.problem), budget) };
        };
        if effort < ANNOUNCED_INSTALMENT {
            // A pass cannot pause, so it waits until what is known has been announced.
            Ok(())
        } else if shortlist.lower_bound().is_none_or(|bound| Some(&bound) >= self.fewest_found.as_ref())
            && self.fewest_found.is_some()
        {
            Err(Stop::Size)
        } else if shortlist.is_used_up(self.fewest_found.is_some()) {
            let draft = shortlist.longer(self.fewest_found.as_ref());
            self.open(draft, budget)
        } else if self.fewest_found.is_none() {
            shortlist.search.find_any(budget)
        } else {
            shortlist.search.deepen(budget)
        }
    }

    fn take_findings(&mut self) {
        let Some(shortlist) = &mut self.shortlist else { return };
        if let Some(counts) = shortlist.search.best.take() {
            self.fewest_found = Some(cost(&counts));
            self.findings.moves = as_moves(&shortlist.buttons, &counts);
        }
        let bound = shortlist.lower_bound().into_iter().chain(self.fewest_found.clone()).min();
        self.findings.raise_bound(bound, shortlist.search.nodes + 1);
    }
}

impl Anytime for Counters<'_> {
    fn lower_bound(&self) -> u64 {
        self.findings.bound()
    }

    fn best(&self) -> Option<u64> {
        self.findings.moves.as_deref().map(presses)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        let stepped = self.step(effort, budget);
        self.take_findings();
        stepped
    }
}

impl AsRef<Findings> for Counters<'_> {
    fn as_ref(&self) -> &Findings {
        &self.findings
    }
}

/// `None` if the presses are too many for a report.
fn as_moves(buttons: &[usize], counts: &[BigInt]) -> Option<Vec<Move>> {
    cost(counts).to_i64()?;
    let pressed = buttons.iter().zip(counts).filter(|(_, times)| !times.is_zero());
    pressed.map(|(&button, times)| Some((button, times.to_i64()?))).collect()
}
