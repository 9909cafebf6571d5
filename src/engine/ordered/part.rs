//! The search of one connected part: shares each instalment among the methods.

use rustc_hash::FxHashSet;

use super::arrange::Arranger;
use super::deepening::{Deepening, Verdict};
use super::examine::Examiner;
use super::exhaustive::Extent;
use super::meter::{Meter, unless_spent};
use super::network::Network;
use super::rule_free::RuleFree;
use super::set::Set;
use super::{Button, ENDLESS, Sequencer, beam, exhaustive, repair};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::Search;
use crate::engine::race::{Anytime, IMPOSSIBLE};
use crate::engine::random::Random;

/// Breadth-first search runs once its cost is within this many instalments, so that the other
/// methods add only a fraction to the worst case. Set by the `worst-20` benchmark.
const EXHAUSTIVE_INSTALMENTS: f64 = 32.0;
/// Above this nullity the rule-free minimum is found by the coset search rather than by listing.
pub(super) const LISTED_NULLITY: usize = 10;

pub(crate) struct Part<const W: usize> {
    /// The caller's number for each switch.
    names: Vec<u32>,
    network: Network<W>,
    rule_free: RuleFree<W>,
    /// Only where the rule-free solutions are too many to list.
    lightest: Option<Search>,
    arranger: Arranger<W>,
    /// The closed sets that are still to be searched, largest first.
    closed_sets: Option<Vec<Set<W>>>,
    lower_bound: usize,
    best: Option<Vec<Button>>,
    states_searched: usize,
    beams: usize,
    random: Random,
    _memory: Claim,
}

impl<const W: usize> Part<W> {
    pub fn new(names: Vec<u32>, network: Network<W>, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(size_of::<Self>() + 8 * names.len() * size_of::<Set<W>>())?;
        let (rule_free, lower_bound) = match RuleFree::new(&network) {
            Some(rule_free) => (rule_free, network.fewest_possible(network.start)),
            None => (RuleFree { solution: Set::EMPTY, quiet: Vec::new() }, ENDLESS),
        };
        let lightest =
            (rule_free.quiet.len() > LISTED_NULLITY).then(|| rule_free.search(names.len(), budget)).transpose()?;
        let arranger = Arranger::new(budget)?;
        let is_solved = network.wrong(network.start).is_empty();
        Ok(Self {
            names,
            network,
            rule_free,
            lightest,
            arranger,
            closed_sets: None,
            lower_bound,
            best: is_solved.then(Vec::new),
            states_searched: 1,
            beams: 0,
            random: Random::new(0),
            _memory,
        })
    }

    fn offer(&mut self, order: Vec<Button>) {
        if self.best.as_ref().is_none_or(|best| order.len() < best.len()) {
            self.best = Some(order);
        }
    }

    pub(super) fn deepen(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        if let Some(lightest) = &mut self.lightest {
            lightest.advance(effort, budget)?;
            self.lower_bound = self.lower_bound.max(lightest.lower_bound() as usize);
        } else if self.rule_free.quiet.is_empty() {
            self.lower_bound = self.lower_bound.max(self.rule_free.solution.len());
        }
        let hint = self.lightest.as_ref().map(|search| self.rule_free.shortest(search));
        let mut meter = Meter::new(effort, budget);
        while !self.is_finished() {
            let examiner = Examiner::new(&self.network, &mut self.arranger, &mut meter);
            match unless_spent(Deepening::try_length(examiner, &self.rule_free, hint, self.lower_bound))? {
                Some(Verdict::Found(order)) => self.offer(order),
                Some(Verdict::TooShort) => self.lower_bound += 1,
                Some(Verdict::Impossible) => self.lower_bound = ENDLESS,
                Some(Verdict::Undecided) | None => break,
            }
        }
        Ok(())
    }

    pub(super) fn repair(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let hint = self.lightest.as_ref().map(|search| self.rule_free.shortest(search));
        let mut meter = Meter::new(effort, budget);
        while !self.is_finished() {
            let examiner = Examiner::new(&self.network, &mut self.arranger, &mut meter);
            let attempt = repair::attempt(examiner, &self.rule_free, hint, self.best.as_deref(), &mut self.random);
            let Some(found) = unless_spent(attempt)? else { break };
            // One that is only as short still moves the search on.
            self.best = found.or(self.best.take());
        }
        Ok(())
    }

    /// Runs from each end in turn, if there is just one goal: either may be the one with few choices.
    pub(super) fn widen_beam(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        self.beams += 1;
        let reversed = if self.beams.is_multiple_of(2) { self.network.reversed() } else { None };
        let network = reversed.as_ref().unwrap_or(&self.network);
        let to_beat = self.best.as_ref().map_or(ENDLESS, Vec::len);
        let searched = beam::search(network, &self.rule_free, to_beat, &mut Meter::new(effort, budget));
        let Some(outcome) = unless_spent(searched)? else { return Ok(()) };
        self.lower_bound = self.lower_bound.max(outcome.lower_bound.min(to_beat));
        self.states_searched = outcome.states;
        if let Some(mut order) = outcome.order {
            if reversed.is_some() {
                order.reverse();
            }
            self.offer(order);
        }
        Ok(())
    }

    pub(super) fn search_all_states(&mut self, budget: &Budget) -> Result<(), Stop> {
        let outcome = exhaustive::search(&self.network, self.all_switches(), budget)?;
        self.states_searched = outcome.states;
        self.lower_bound = outcome.order.as_ref().map_or(ENDLESS, Vec::len);
        if let Some(order) = outcome.order {
            self.offer(order);
        }
        Ok(())
    }

    fn all_switches(&self) -> Set<W> {
        (0..self.network.size()).collect()
    }

    fn can_search_all_states(&self, effort: f64, budget: &Budget) -> bool {
        let mut extent = Extent::of(&self.network, self.all_switches());
        // At least this many quiet patterns leave the free cells alone too, and so lead to no new state.
        extent.reachable -= self.rule_free.quiet.len().saturating_sub(self.network.free.len());
        extent.cost() <= EXHAUSTIVE_INSTALMENTS * effort && extent.starting_bytes() <= budget.memory_left() / 2
    }

    /// Proves a large part unsolvable when a small closed set of its switches is.
    ///
    /// A set is *closed* if no button outside it flips a switch in it. The presses of a solution that
    /// fall in such a set are legal without the others, and bring the set to its goal. So if the set
    /// alone has no solution, the part has none. The sets tried are each switch with all that is
    /// upstream of it, smallest first, as far as the effort goes.
    pub(super) fn search_closed_sets(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let network = &self.network;
        let sets = self.closed_sets.get_or_insert_with(|| {
            let mut sets: Vec<_> = (0..network.size()).map(|switch| network.upstream(switch, network.usable)).collect();
            let mut seen = FxHashSet::default();
            sets.retain(|&set| seen.insert(set));
            sets.sort_by_cached_key(|set| network.size() - set.len());
            sets
        });
        let fits = |extent: Extent| extent.cost() <= effort && extent.starting_bytes() <= budget.memory_left() / 32;
        while let Some(set) = sets.pop_if(|set| fits(Extent::of(network, *set))) {
            let outcome = exhaustive::search(network, set, budget)?;
            if outcome.order.is_none() {
                self.lower_bound = ENDLESS;
                self.states_searched = outcome.states;
                break;
            }
        }
        Ok(())
    }
}

impl<const W: usize> Anytime for Part<W> {
    fn lower_bound(&self) -> u64 {
        if self.lower_bound == ENDLESS { IMPOSSIBLE } else { self.lower_bound as u64 }
    }

    fn best(&self) -> Option<u64> {
        self.best.as_ref().map(|best| best.len() as u64)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        let sweep_fits = self.can_search_all_states(effort, budget);
        // A quick try comes first even so: it settles most puzzles sooner than any sweep.
        self.deepen(if sweep_fits { effort / 8.0 } else { effort / 2.0 }, budget)?;
        if sweep_fits && !self.is_finished() {
            self.arranger.forget(budget);
            return self.search_all_states(budget);
        }
        if !self.is_finished() {
            self.repair(effort / 4.0, budget)?;
        }
        if !self.is_finished() {
            self.widen_beam(effort / 4.0, budget)?;
        }
        if !self.is_finished() && self.best.is_none() {
            self.search_closed_sets(effort / 16.0, budget)?;
        }
        if self.is_finished() {
            self.arranger.forget(budget);
        }
        Ok(())
    }
}

impl<const W: usize> Sequencer for Part<W> {
    fn sequence(&self) -> Vec<u32> {
        self.best.iter().flatten().map(|&button| self.names[usize::from(button)]).collect()
    }

    fn states_searched(&self) -> usize {
        self.states_searched
    }
}
