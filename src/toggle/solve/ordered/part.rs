//! The search of one connected part: shares each instalment among the methods.

use super::arrange::Arranger;
use super::deepening::{Deepening, Verdict};
use super::examine::Examiner;
use super::network::{Network, RuleFree};
use super::set::Set;
use super::{Button, Halt, Meter, Sequencer, beam, exhaustive, repair};
use crate::algebra::{BitMatrix, Digits, Kernel};
use crate::budget::{Anytime, Budget, Claim, IMPOSSIBLE, Stop};
use crate::coset::{self, Block, Search};
use crate::random::Random;
use crate::toggle::solve::race::Sum;
use crate::toggle::solve::unordered::{best_counts, start_search};

/// Breadth-first search runs once its cost is within this many instalments, so that the other
/// methods add only a fraction to the worst case. Set by the `worst-20` benchmark.
const EXHAUSTIVE_INSTALMENTS: f64 = 32.0;
/// Above this nullity the rule-free minimum is found by the coset search rather than by listing.
const LISTED_NULLITY: usize = 10;

pub(super) struct Part<const W: usize> {
    /// The puzzle's number for each switch.
    names: Vec<u32>,
    pub(super) network: Network<W>,
    rule_free: RuleFree<W>,
    lightest: Option<Lightest>,
    arranger: Arranger<W>,
    /// Sets of switches that no other button flips, largest first. Each must be solvable alone.
    closed_sets: Option<Vec<Set<W>>>,
    lower_bound: usize,
    best: Option<Vec<Button>>,
    states_searched: usize,
    beams: usize,
    random: Random,
    _memory: Claim,
}

/// The search for the rule-free minimum.
struct Lightest {
    blocks: Vec<Block>,
    search: Sum<dyn Search>,
    start: Digits,
}

impl<const W: usize> Part<W> {
    pub fn new(names: Vec<u32>, network: Network<W>, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(size_of::<Self>() + 8 * names.len() * size_of::<Set<W>>())?;
        let (rule_free, lower_bound) = match RuleFree::new(&network) {
            Some(rule_free) => (rule_free, 1),
            None => (RuleFree { solution: Set::EMPTY, quiet: Vec::new() }, IMPOSSIBLE),
        };
        let lightest = (rule_free.quiet.len() > LISTED_NULLITY)
            .then(|| Lightest::new(&rule_free, names.len(), budget))
            .transpose()?;
        let arranger = Arranger::new(budget)?;
        Ok(Self {
            names,
            network,
            rule_free,
            lightest,
            arranger,
            closed_sets: None,
            lower_bound,
            best: None,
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
        let mut hint = None;
        if let Some(Lightest { blocks, search, start }) = &mut self.lightest {
            search.advance(effort, budget)?;
            self.lower_bound = self.lower_bound.max(search.lower_bound());
            hint = Some(best_counts(blocks, search, start).nonzero().map(|(button, _)| button).collect());
        } else if self.rule_free.quiet.is_empty() {
            self.lower_bound = self.lower_bound.max(self.rule_free.solution.len());
        }
        let mut meter = Meter::new(effort, budget);
        while !self.is_finished() {
            let examiner = Examiner::new(&self.network, &mut self.arranger, &mut meter);
            match Deepening::try_length(examiner, &self.rule_free, hint, self.lower_bound) {
                Ok(Verdict::Found(order)) => self.offer(order),
                Ok(Verdict::TooShort) => self.lower_bound += 1,
                Ok(Verdict::Impossible) => self.lower_bound = IMPOSSIBLE,
                Ok(Verdict::Undecided) | Err(Halt::Spent) => break,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
        }
        Ok(())
    }

    pub(super) fn repair(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let mut meter = Meter::new(effort, budget);
        while !self.is_finished() {
            let examiner = Examiner::new(&self.network, &mut self.arranger, &mut meter);
            match repair::attempt(examiner, &self.rule_free, self.best.as_deref(), &mut self.random) {
                // One that is only as short still moves the search on.
                Ok(order) => self.best = order.or(self.best.take()),
                Err(Halt::Spent) => break,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
        }
        Ok(())
    }

    /// Runs from each end in turn: either may be the one with few choices.
    pub(super) fn widen_beam(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        self.beams += 1;
        let reversed = self.beams.is_multiple_of(2).then(|| self.network.reversed());
        let (network, to_beat) = (reversed.as_ref().unwrap_or(&self.network), self.best().unwrap_or(IMPOSSIBLE));
        match beam::search(network, &self.rule_free, to_beat, &mut Meter::new(effort, budget)) {
            Ok(outcome) => {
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
            Err(Halt::Spent) => Ok(()),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }

    pub(super) fn search_all_states(&mut self, budget: &Budget) -> Result<(), Stop> {
        let order;
        (order, self.states_searched) = exhaustive::search(&self.network, (0..self.network.size()).collect(), budget)?;
        self.lower_bound = order.as_ref().map_or(IMPOSSIBLE, Vec::len);
        order.into_iter().for_each(|order| self.offer(order));
        Ok(())
    }

    /// Proves a large part unsolvable when a small closed set of its switches is.
    fn search_closed_sets(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let network = &self.network;
        let sets = self.closed_sets.get_or_insert_with(|| {
            let mut sets: Vec<_> = (0..network.size()).map(|switch| network.upstream(switch, network.usable)).collect();
            sets.sort_unstable_by_key(|&set| (std::cmp::Reverse(set.len()), set));
            sets.dedup();
            sets
        });
        while let Some(set) = sets.pop_if(|set| {
            exhaustive::cost(set.len(), 0) <= effort && 32 * exhaustive::bitmap_bytes(set.len()) <= budget.memory_left()
        }) {
            if let (None, states) = exhaustive::search(network, set, budget)? {
                (self.lower_bound, self.states_searched) = (IMPOSSIBLE, states);
                break;
            }
        }
        Ok(())
    }
}

impl Lightest {
    fn new<const W: usize>(rule_free: &RuleFree<W>, size: usize, budget: &Budget) -> Result<Self, Stop> {
        let basis = BitMatrix::from_fn(rule_free.quiet.len(), size, |row, button| rule_free.quiet[row].has(button));
        let blocks = coset::split(Kernel::Binary(basis), 2, |button| button, None, budget)?;
        let start = BitMatrix::from_fn(1, size, |_, button| rule_free.solution.has(button)).into();
        Ok(Self { search: start_search(&blocks, &start, 0, budget)?, blocks, start })
    }
}

impl<const W: usize> Anytime for Part<W> {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn best(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let size = self.network.size();
        let unreachable_bits = size - self.network.usable.len() + self.rule_free.quiet.len();
        let sweep_fits = exhaustive::cost(size, unreachable_bits) <= EXHAUSTIVE_INSTALMENTS * effort
            && exhaustive::bitmap_bytes(size) <= budget.memory_left() / 2;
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
