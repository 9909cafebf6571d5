//! The exact search: over how often each button is pressed, not over states.
//!
//! A solution is a rule-free solution plus pairs of extra presses. For each length in turn, take each
//! rule-free solution that is short enough. While its presses cannot be ordered, something is in the
//! way, and one of that obstacle's remedies must get a pair: try each. A length is ruled out when all
//! branches fail, so the first order found is a shortest one.
//!
//! The cost is exponential in the nullity and in the number of pairs, not in the number of switches.

use super::Button;
use super::examine::{Examiner, Finding};
use super::meter::Halt;
use super::obstacles::{Task, has_odd_parity};
use super::rule_free::RuleFree;
use super::set::{Counts, Set};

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
        if let Some(hint) = hint
            && let Some(order) = search.try_solution(hint)?
        {
            return Ok(Verdict::Found(order));
        }
        let found = search.each_solution(rule_free.solution, &rule_free.quiet, length)?;
        Ok(match found {
            Some(order) => Verdict::Found(order),
            None if search.skipped => Verdict::Undecided,
            None if search.cut => Verdict::TooShort,
            None => Verdict::Impossible,
        })
    }

    /// Each quiet pattern added brings in its private button, so no more than `room` of them fit.
    fn each_solution(&mut self, solution: Set<W>, quiet: &[Set<W>], room: usize) -> Found {
        self.examiner.meter.spend(8.0 * W as f64)?;
        if let Some(order) = self.try_solution(solution)? {
            return Ok(Some(order));
        }
        if room == 0 {
            self.cut |= !quiet.is_empty();
            return Ok(None);
        }
        for (index, &pattern) in quiet.iter().enumerate() {
            if let Some(order) = self.each_solution(solution ^ pattern, &quiet[index + 1..], room - 1)? {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    fn try_solution(&mut self, solution: Set<W>) -> Found {
        let network = self.examiner.network;
        let counts = Counts::once(solution);
        let is_mutual = network.one_sided.is_empty();
        // With mutual wires, the parity of the whole tells that of the pairs on self-flipping buttons.
        let needs_odd_pairs = || has_odd_parity(network, network.start, &counts, solution);
        if is_mutual && network.own.is_empty() && needs_odd_pairs() {
            return Ok(None);
        }
        if let Some(spare) = self.length.checked_sub(solution.len())
            && spare.is_multiple_of(2)
        {
            let pairs = spare / 2;
            let parity_is_known = is_mutual && network.own == network.usable;
            if !parity_is_known || needs_odd_pairs() == (pairs % 2 == 1) {
                return self.add_pairs(&Task::new(network, network.start, counts), pairs, network.usable);
            }
        }
        self.cut = true;
        Ok(None)
    }

    fn add_pairs(&mut self, task: &Task<W>, pairs: usize, mut allowed: Set<W>) -> Found {
        let demand = self.examiner.demand(task, allowed)?;
        if demand.is_hopeless() {
            return Ok(None);
        }
        if demand.pairs > pairs {
            self.cut = true;
            return Ok(None);
        }
        let remedies = match self.examiner.order(task, &demand)? {
            Finding::Order(order) => return Ok(Some(order)),
            Finding::Blocked { remedies, is_proved } => {
                self.skipped |= !is_proved;
                remedies & allowed
            }
        };
        if pairs == 0 {
            self.cut |= !remedies.is_empty();
            return Ok(None);
        }
        for button in remedies.members() {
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
