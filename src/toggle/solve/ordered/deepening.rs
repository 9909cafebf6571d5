//! The exact search: over how often each button is pressed, not over states.
//!
//! A solution is a rule-free solution plus pairs of extra presses. For each length in turn, take each
//! rule-free solution that is short enough. While its presses cannot be ordered, something is in the
//! way, and one of that obstacle's remedies must get a pair: try each. A length is ruled out when all
//! branches fail, so the first order found is a shortest one.

use super::examine::{Examiner, Finding};
use super::network::RuleFree;
use super::obstacles::{Task, has_odd_parity};
use super::set::{Counts, Set};
use super::{Button, Halt};

pub(super) enum Verdict {
    Found(Vec<Button>),
    /// No solution has this length, or less.
    TooShort,
    /// No solution has any length.
    Impossible,
    Undecided,
}

pub(super) struct Deepening<'a, 'b, const W: usize> {
    examiner: Examiner<'a, 'b, W>,
    length: usize,
    /// A branch was dropped only because it is too long.
    cut: bool,
    /// A branch was dropped without a proof.
    skipped: bool,
}

type Found = Result<Option<Vec<Button>>, Halt>;

impl<'a, 'b, const W: usize> Deepening<'a, 'b, W> {
    /// Needs every shorter length to be ruled out already. `hint` is a rule-free solution to try first.
    pub fn try_length(
        examiner: Examiner<'a, 'b, W>,
        rule_free: &RuleFree<W>,
        hint: Option<Set<W>>,
        length: usize,
    ) -> Result<Verdict, Halt> {
        let mut search = Self { examiner, length, cut: false, skipped: false };
        let found = match hint.map(|hint| search.try_solution(hint)).transpose()?.flatten() {
            Some(order) => Some(order),
            None => search.each_solution(rule_free.solution, &rule_free.quiet, length)?,
        };
        Ok(match found {
            Some(order) => Verdict::Found(order),
            None if search.skipped => Verdict::Undecided,
            None if search.cut => Verdict::TooShort,
            None => Verdict::Impossible,
        })
    }

    /// Each quiet pattern added brings in its free button, so no more than `room` of them fit.
    fn each_solution(&mut self, solution: Set<W>, quiet: &[Set<W>], room: usize) -> Found {
        self.examiner.meter.spend(8.0 * W as f64)?;
        if let Some(order) = self.try_solution(solution)? {
            return Ok(Some(order));
        }
        self.cut |= room == 0 && !quiet.is_empty();
        for (index, &pattern) in quiet.iter().enumerate().filter(|_| room > 0) {
            if let Some(order) = self.each_solution(solution ^ pattern, &quiet[index + 1..], room - 1)? {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    fn try_solution(&mut self, solution: Set<W>) -> Found {
        let network = self.examiner.network;
        let task = Task { counts: Counts::once(solution), first: network.start, last: network.last() };
        let two_way = network.one_way.is_empty();
        // With two-way wires, the parity of the whole tells that of the pairs on self-flipping buttons.
        if two_way && network.own.is_empty() && has_odd_parity(network, &task, solution) {
            return Ok(None);
        }
        let pairs = self.length.checked_sub(solution.len()).filter(|spare| spare % 2 == 0).map(|spare| spare / 2);
        let fits = |pairs: &usize| {
            !(two_way && network.own == network.usable) || has_odd_parity(network, &task, solution) == (pairs % 2 == 1)
        };
        match pairs.filter(fits) {
            Some(pairs) => self.add_pairs(&task, pairs, network.usable),
            None => {
                self.cut = true;
                Ok(None)
            }
        }
    }

    fn add_pairs(&mut self, task: &Task<W>, pairs: usize, mut allowed: Set<W>) -> Found {
        let demand = self.examiner.demand(task, allowed)?;
        if demand.narrowest.is_some_and(Set::is_empty) {
            return Ok(None);
        }
        if demand.pairs > pairs {
            self.cut = true;
            return Ok(None);
        }
        let remedies = match demand.narrowest {
            Some(remedies) => remedies,
            None => match self.examiner.order(task)? {
                Finding::Order(order) => return Ok(Some(order)),
                Finding::Blocked { remedies, is_proved } => {
                    self.skipped |= !is_proved;
                    remedies & allowed
                }
            },
        };
        self.cut |= pairs == 0 && !remedies.is_empty();
        for button in remedies.members().filter(|_| pairs > 0) {
            match task.counts.with_two_more(button) {
                Some(counts) => {
                    if let Some(order) = self.add_pairs(&Task { counts, ..*task }, pairs - 1, allowed)? {
                        return Ok(Some(order));
                    }
                }
                None => self.skipped = true,
            }
            // Every solution with more of this button has now been tried.
            allowed -= Set::of(button);
        }
        Ok(None)
    }
}
