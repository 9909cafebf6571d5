//! The exact search: over how often each button is pressed, not over states.
//!
//! A solution is a rule-free solution plus pairs of extra presses. For each length in turn, take each
//! rule-free solution that is short enough. While its presses cannot be ordered, something is in the
//! way, and one of that obstacle's remedies must get a pair: try each. A length is ruled out when all
//! branches fail, so the first order found is a shortest one.

use super::arrange::Arranger;
use super::network::{Network, RuleFree};
use super::obstacles::{Task, demand, has_odd_parity};
use super::set::{Counts, Set};
use super::{Button, Halt, Meter};
use crate::simd::vectorized;

/// One attempt to order a component may use this share of an instalment, so that a hard one does not
/// hide an easy one behind it.
const SHARE_FOR_ONE_ORDER: f64 = 1.0 / 16.0;

pub(super) enum Verdict {
    Found(Vec<Button>),
    /// No solution has this length, or less.
    TooShort,
    /// No solution has any length.
    Impossible,
    Undecided,
}

pub(super) struct Deepening<'a, 'b, const W: usize> {
    network: &'a Network<W>,
    arranger: &'a mut Arranger<W>,
    meter: &'a mut Meter<'b>,
    length: usize,
    one_order: f64,
    /// A branch was dropped only because it is too long.
    cut: bool,
    /// A branch was dropped without a proof.
    skipped: bool,
    scratch: Vec<(usize, Set<W>)>,
}

type Found = Result<Option<Vec<Button>>, Halt>;

impl<'a, 'b, const W: usize> Deepening<'a, 'b, W> {
    /// Needs every shorter length to be ruled out already. `hint` is a rule-free solution to try first.
    pub fn try_length(
        network: &'a Network<W>,
        rule_free: &RuleFree<W>,
        hint: Option<Set<W>>,
        length: usize,
        arranger: &'a mut Arranger<W>,
        meter: &'a mut Meter<'b>,
    ) -> Result<Verdict, Halt> {
        let one_order = meter.credit * SHARE_FOR_ONE_ORDER;
        let mut search = Self {
            network,
            arranger,
            meter,
            length,
            one_order,
            cut: false,
            skipped: false,
            scratch: Vec::new(),
        };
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
        self.meter.spend(8.0 * W as f64)?;
        if let Some(order) = self.try_solution(solution)? {
            return Ok(Some(order));
        }
        self.cut |= room == 0 && !quiet.is_empty();
        for (index, &pattern) in quiet.iter().enumerate().filter(|_| room > 0) {
            if let Some(order) =
                self.each_solution(solution ^ pattern, &quiet[index + 1..], room - 1)?
            {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    fn try_solution(&mut self, solution: Set<W>) -> Found {
        let network = self.network;
        let task =
            Task { counts: Counts::once(solution), first: network.start, last: network.last() };
        let two_way = network.one_way.is_empty();
        // With two-way wires, the parity of the whole tells that of the pairs on self-flipping buttons.
        if two_way && network.own.is_empty() && has_odd_parity(network, &task, solution) {
            return Ok(None);
        }
        let pairs = self
            .length
            .checked_sub(solution.len())
            .filter(|spare| spare % 2 == 0)
            .map(|spare| spare / 2);
        let fits = |pairs: &usize| {
            !(two_way && network.own == network.usable)
                || has_odd_parity(network, &task, solution) == (pairs % 2 == 1)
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
        self.meter.spend(12.0 * (W * (2 + task.counts.support().len())) as f64)?;
        let demand = vectorized!(demand(self.network, task, allowed, &mut self.scratch));
        if demand.narrowest.is_some_and(Set::is_empty) {
            return Ok(None);
        }
        if demand.pairs > pairs {
            self.cut = true;
            return Ok(None);
        }
        let remedies = match demand.narrowest {
            Some(remedies) => remedies,
            None => match self.arrange(task)? {
                Arranged::Order(order) => return Ok(Some(order)),
                Arranged::Blocked(group) => (self.network.flipping(group) | group) & allowed,
            },
        };
        self.cut |= pairs == 0 && !remedies.is_empty();
        for button in remedies.members().filter(|_| pairs > 0) {
            match task.counts.with_two_more(button) {
                Some(counts) => {
                    if let Some(order) =
                        self.add_pairs(&Task { counts, ..*task }, pairs - 1, allowed)?
                    {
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

    fn arrange(&mut self, task: &Task<W>) -> Result<Arranged<W>, Halt> {
        let mut components: Vec<_> = self.network.components(task.counts.support()).collect();
        components.sort_by_key(|component| component.len());
        let (mut whole, mut doubtful) = (Vec::new(), None);
        for component in components {
            match self.attempt(&task.within(component))? {
                Some(Some(order)) => whole.extend(order),
                Some(None) => return self.narrow(task, component).map(Arranged::Blocked),
                None => doubtful = Some(component),
            }
        }
        self.skipped |= doubtful.is_some();
        Ok(doubtful.map_or(Arranged::Order(whole), Arranged::Blocked))
    }

    /// Looks upstream in a group without an order for a smaller one, which has fewer remedies.
    fn narrow(&mut self, task: &Task<W>, mut group: Set<W>) -> Result<Set<W>, Halt> {
        if self.network.is_two_way(group) {
            return Ok(group);
        }
        let mut untried = group;
        while let Some(button) = untried.first() {
            let upstream = self.network.upstream(button, group);
            untried -= Set::of(button);
            match if upstream == group { None } else { self.attempt(&task.within(upstream))? } {
                Some(Some(_)) => untried -= upstream,
                Some(None) => (group, untried) = (upstream, untried & upstream),
                None => {}
            }
        }
        Ok(group)
    }

    /// `None` if the attempt used up its share.
    fn attempt(&mut self, task: &Task<W>) -> Result<Option<Option<Vec<Button>>>, Halt> {
        let held_back = (self.meter.credit - self.one_order).max(0.0);
        self.meter.credit -= held_back;
        let result = self.arranger.arrange(self.network, task, self.meter);
        self.meter.credit += held_back;
        match result {
            Err(Halt::Spent) if held_back > 0.0 => Ok(None),
            result => result.map(Some),
        }
    }
}

enum Arranged<const W: usize> {
    Order(Vec<Button>),
    /// These presses have no order, and no other press affects them.
    Blocked(Set<W>),
}
