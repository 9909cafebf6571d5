//! The few buttons out of many that a short solution is likely to press (column generation).
//!
//! The relaxation's dual gives each counter a price, such that no press is worth more than 1 and the goal
//! is worth the fractional minimum. What a press is worth less than 1 is its *reduced cost*, and a
//! solution that makes it is at least that much above the minimum. So only the buttons of least reduced
//! cost are searched, and the others have a bound.
//!
//! The prices, or a proof that there is no solution, come from the list alone. They are then checked
//! against all buttons, and those that break them join the list.

use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::branch::LatticeSearch;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::integer::lattice::Lattice;
use crate::engine::integer::relaxation::{Dual, Relaxation};
use crate::engine::integer::{Button, Invariants, Problem, Refutation, monovariant};

/// A first list has this many more buttons than there are counters with a goal.
const SPARE_BUTTONS: usize = 8;

pub(super) struct Shortlist {
    /// Rising.
    pub buttons: Vec<usize>,
    pub search: LatticeSearch,
    /// Every button, cheapest first, with a lower bound on the solutions that press it. Empty if the list
    /// has them all.
    ranking: Vec<(BigInt, usize)>,
    /// What the ranking of an earlier list says of the buttons that are not on this one.
    earlier_bound: BigInt,
    /// For the ranking.
    _memory: Claim,
}

/// The buttons to start a list from.
pub(super) struct Draft {
    buttons: Vec<usize>,
    /// No solution that presses another button is shorter.
    bound_of_others: BigInt,
}

fn first_length(problem: &Problem) -> usize {
    problem.goals[0].iter().flatten().count() + SPARE_BUTTONS
}

/// The buttons to start from: all, unless that is several times as many as a first list.
pub(super) fn first(problem: &Problem) -> Draft {
    let all = problem.buttons.len();
    let length = if all > 2 * first_length(problem) { first_length(problem) } else { all };
    Draft { buttons: (0..length).collect(), bound_of_others: BigInt::ZERO }
}

impl Shortlist {
    /// Adds to these buttons until their relaxation is that of the whole problem.
    pub fn new(problem: &Problem, draft: Draft, budget: &Budget) -> Result<Result<Self, Refutation>, Stop> {
        let Draft { mut buttons, bound_of_others: earlier_bound } = draft;
        let _memory = budget.claim(problem.buttons.len().saturating_mul(160))?;
        // Buttons that break what the list seemed to show, the most useful first.
        let mut lacking = Vec::new();
        loop {
            buttons.extend(lacking.drain(..).take(first_length(problem) / 2));
            buttons.sort_unstable();
            buttons.dedup();
            let is_whole = buttons.len() == problem.buttons.len();
            let unlisted = (0..problem.buttons.len()).filter(|button| buttons.binary_search(button).is_err());
            let part = Problem {
                buttons: buttons.iter().map(|&button| problem.buttons[button].clone()).collect(),
                start: problem.start.clone(),
                goals: problem.goals[..1].to_vec(),
            };
            let lattice = Rc::new(Lattice::new(&part, budget)?);
            let goal = match lattice.reachable(&part, budget) {
                Ok(Ok(mut goals)) => goals.remove(0),
                Ok(Err(invariants)) => {
                    lacking.extend(unlisted.filter(|&button| breaks(&problem.buttons[button], &invariants)));
                    if lacking.is_empty() {
                        return Ok(Err(Refutation::Invariants(invariants)));
                    }
                    continue;
                }
                // The list's invariant is too large to state, and more buttons can only make it smaller.
                Err(Stop::Size) if !is_whole => {
                    lacking.extend(unlisted);
                    continue;
                }
                Err(stop) => return Err(stop),
            };
            let mut ranking = Vec::new();
            let root = Relaxation::new(&part, &lattice, 0, budget)?;
            if root.is_none() || !is_whole {
                let dual = Relaxation::dual(&part, &lattice, budget)?;
                ranking = by_reduced_cost(problem, &buttons, &dual);
                lacking.extend(ranking.iter().take_while(|(cost, _)| cost.is_negative()).map(|&(_, button)| button));
                if !lacking.is_empty() {
                    continue;
                }
                if dual.most_worth.is_zero() {
                    return Ok(Err(monovariant::simplest(problem, &dual.weights)));
                }
                for (cost, _) in &mut ranking {
                    *cost = (&dual.goal_worth + &*cost).div_ceil(&dual.most_worth);
                }
            }
            let search = LatticeSearch::new(&part, lattice, &goal, root.expect("the dual has prices"));
            return Ok(Ok(Self { buttons, search, ranking, earlier_bound, _memory }));
        }
    }

    /// No solution that presses a button off the list is shorter. `None` if there is no such button.
    fn bound_of_others(&self) -> Option<&BigInt> {
        let cheapest = self.ranking.iter().find(|(_, button)| self.buttons.binary_search(button).is_err());
        cheapest.map(|(bound, _)| bound.max(&self.earlier_bound))
    }

    /// A bound on the solutions that are shorter than any found. `None` if there are none.
    pub fn lower_bound(&self) -> Option<BigInt> {
        let on_list = (!self.search.is_finished()).then_some(&self.search.lower_bound);
        on_list.into_iter().chain(self.bound_of_others()).min().cloned()
    }

    /// Whether a longer list is the better way on.
    pub fn is_used_up(&self, has_solution: bool) -> bool {
        let others_may_win = self.bound_of_others().is_some_and(|bound| *bound < self.search.lower_bound);
        self.search.is_finished() || (has_solution && others_may_win)
    }

    /// The cheapest buttons, up to half as many again, among those that could beat `to_beat`.
    pub fn longer(&self, to_beat: Option<&BigInt>) -> Draft {
        let useful = self.ranking.iter().take_while(|(bound, _)| to_beat.is_none_or(|to_beat| bound < to_beat));
        let buttons: Vec<usize> = useful.take(self.buttons.len() * 3 / 2).map(|&(_, button)| button).collect();
        let bound_of_others = self.ranking.get(buttons.len()).map_or(BigInt::ZERO, |(bound, _)| bound.clone());
        Draft { buttons, bound_of_others }
    }
}

/// Every button with its reduced cost, cheapest first. Among equals the listed come first, so that a shorter list
/// keeps the fractional solution.
fn by_reduced_cost(problem: &Problem, listed: &[usize], dual: &Dual) -> Vec<(BigInt, usize)> {
    let reduced_cost = |(index, button): (usize, &Button)| {
        let worth = worth(button, &dual.weights);
        (&dual.most_worth - if button.two_way { worth.abs() } else { worth }, index)
    };
    let mut ranking: Vec<_> = problem.buttons.iter().enumerate().map(reduced_cost).collect();
    let is_unlisted = |button: &usize| listed.binary_search(button).is_err();
    ranking
        .sort_by(|(left, one), (right, other)| left.cmp(right).then_with(|| is_unlisted(one).cmp(&is_unlisted(other))));
    ranking
}

fn breaks(button: &Button, invariants: &Invariants) -> bool {
    let change: BigInt =
        button.steps.iter().map(|&(cell, step)| BigInt::from(invariants.weights[0][cell]) * step).sum();
    !change.is_multiple_of(&invariants.modulus.into())
}

/// What a forward press adds to the weighted sum of the cells.
fn worth(button: &Button, weights: &[BigInt]) -> BigInt {
    button.steps.iter().map(|&(cell, step)| &weights[cell] * step).sum()
}
