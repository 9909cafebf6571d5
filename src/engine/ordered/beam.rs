//! Beam search over states: finds a sequence early, and shorter ones as the beam widens.
//!
//! It is breadth-first search that keeps only the most promising states of each depth. No solution is
//! shorter than the least bound of a state that was dropped, so a beam that drops none is a proof.

use rustc_hash::FxHashSet;

use super::meter::{Halt, Meter};
use super::network::Network;
use super::obstacles::{Task, demand};
use super::rule_free::{RuleFree, lightened};
use super::set::{Counts, Set};
use super::{Button, ENDLESS};
use crate::engine::budget::Stop;

/// Up to this nullity the bound is the least over all rule-free solutions.
const EXACT_NULLITY: usize = 6;

pub(super) struct BeamResult {
    pub order: Option<Vec<Button>>,
    /// No solution is shorter than both this and the length that was to be beaten.
    pub lower_bound: usize,
    pub states: usize,
}

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    state: Set<W>,
    /// A rule-free solution from this state.
    solution: Set<W>,
    /// Where in the trail its parent is.
    parent: u32,
    button: Button,
    /// On the presses left.
    lower_bound: u16,
    rank: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// On the presses left.
    pub lower_bound: usize,
    /// Ranks states: the less, the more promising.
    pub guess: usize,
}

pub(super) struct Estimator<'a, const W: usize> {
    network: &'a Network<W>,
    quiet: &'a [Set<W>],
    scratch: Vec<(usize, Set<W>)>,
}

impl<'a, const W: usize> Estimator<'a, W> {
    pub fn new(network: &'a Network<W>, quiet: &'a [Set<W>]) -> Self {
        Self { network, quiet, scratch: Vec::new() }
    }

    /// Estimated nanoseconds for one state.
    fn cost(&self) -> f64 {
        let solutions = if self.quiet.len() > EXACT_NULLITY {
            1.0 + self.quiet.len() as f64 / 32.0
        } else {
            1.0 + self.quiet.len() as f64
        };
        40.0 + ((3 + W / 2) * self.network.size()) as f64 * solutions
    }

    /// `None` at a dead end. May replace `solution`, a rule-free one from this state, by a more promising one.
    pub fn estimate(&mut self, state: Set<W>, solution: &mut Set<W>) -> Option<Estimate> {
        if self.quiet.len() > EXACT_NULLITY {
            *solution = lightened(*solution, self.quiet);
            let lower_bound = self.network.fewest_possible(state);
            let guess = self.estimate_for(state, *solution).map_or(8 * self.network.size(), |estimate| estimate.guess);
            return Some(Estimate { lower_bound, guess: guess + lower_bound });
        }
        let mut least = Estimate { lower_bound: ENDLESS, guess: ENDLESS };
        let mut other = *solution;
        // A Gray code visits every rule-free solution.
        for step in 0..1usize << self.quiet.len() {
            if step > 0 {
                other ^= self.quiet[step.trailing_zeros() as usize];
            }
            if other.len() < least.lower_bound
                && let Some(estimate) = self.estimate_for(state, other)
            {
                least.lower_bound = least.lower_bound.min(estimate.lower_bound);
                if estimate.guess < least.guess {
                    least.guess = estimate.guess;
                    *solution = other;
                }
            }
        }
        (least.lower_bound != ENDLESS).then_some(least)
    }

    /// For the sequences that press just these buttons an odd number of times.
    fn estimate_for(&mut self, state: Set<W>, solution: Set<W>) -> Option<Estimate> {
        let task = Task::new(self.network, state, Counts::once(solution));
        let demand = demand(self.network, &task, self.network.usable, &mut self.scratch);
        let lower_bound = solution.len() + 2 * demand.pairs;
        (!demand.is_hopeless()).then_some(Estimate { lower_bound, guess: 2 * lower_bound + demand.obstacles })
    }
}

/// Looks for a solution shorter than `to_beat`, with as wide a beam as the credit allows. The start
/// must not be a goal.
pub(super) fn search<const W: usize>(
    network: &Network<W>,
    rule_free: &RuleFree<W>,
    to_beat: usize,
    meter: &mut Meter,
) -> Result<BeamResult, Halt> {
    let mut estimator = Estimator::new(network, &rule_free.quiet);
    let cost = estimator.cost();
    let depth_expected = to_beat.min(network.size()) as f64;
    let width = (meter.credit / (cost * depth_expected * network.size() as f64 / 2.0)).max(1.0) as usize;
    let mut memory = meter.budget.claim(0)?;
    let mut seen = FxHashSet::from_iter([network.start]);
    // For each state kept: its parent here, and the press that led to it.
    let mut trail: Vec<(u32, Button)> = vec![(0, 0)];
    let mut layer = vec![Node {
        state: network.start,
        solution: rule_free.solution,
        parent: 0,
        button: 0,
        lower_bound: 0,
        rank: 0,
    }];
    let mut lower_bound = ENDLESS;
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        let mut next = Vec::new();
        let mut in_next = FxHashSet::default();
        for (node, parent) in layer.iter().zip((trail.len() - layer.len()) as u32..) {
            let buttons = node.state & network.usable;
            meter.spend(cost * buttons.len() as f64)?;
            let in_tables = seen.len() + next.len() + in_next.len();
            meter.budget.resize(&mut memory, bytes_for::<W>(in_tables, layer.capacity() + 2 * next.len()))?;
            for button in buttons.members() {
                let state = node.state ^ network.flips[button];
                let mut solution = node.solution ^ Set::of(button);
                let button = button as Button;
                if network.wrong(state).is_empty() {
                    let order = Some(retrace(&trail, parent, button));
                    return Ok(BeamResult { order, lower_bound: lower_bound.min(depth), states: seen.len() });
                }
                if !seen.contains(&state)
                    && in_next.insert(state)
                    && let Some(estimate) = estimator.estimate(state, &mut solution)
                    && depth + estimate.lower_bound < to_beat
                {
                    let rank = rank(state, estimate.guess);
                    next.push(Node { state, solution, parent, button, lower_bound: estimate.lower_bound as u16, rank });
                }
            }
        }
        if next.len() > width {
            next.select_nth_unstable_by_key(width, |node| node.rank);
            for dropped in next.drain(width..) {
                lower_bound = lower_bound.min(depth + usize::from(dropped.lower_bound));
            }
        }
        if u32::try_from(trail.len() + next.len()).is_err() {
            return Err(Stop::Memory.into());
        }
        seen.extend(next.iter().map(|node| node.state));
        trail.extend(next.iter().map(|node| (node.parent, node.button)));
        layer = next;
    }
    Ok(BeamResult { order: None, lower_bound, states: seen.len() })
}

/// A table that has just doubled is under half full, the old one still lives, and the allocator keeps
/// some of those before it. Set by the `memory-limit` benchmark.
fn bytes_for<const W: usize>(in_tables: usize, nodes: usize) -> usize {
    in_tables.saturating_mul(40 * W + 24).saturating_add(nodes.saturating_mul(size_of::<Node<W>>()))
}

/// Ties are broken by a hash, so that the beam does not crowd into one corner.
fn rank<const W: usize>(state: Set<W>, guess: usize) -> u32 {
    let hash = state.0.iter().fold(0, |hash: u64, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    (guess.min(0xffff) as u32) << 16 | (hash >> 48) as u32
}

fn retrace(trail: &[(u32, Button)], mut index: u32, last: Button) -> Vec<Button> {
    let mut order = vec![last];
    while index > 0 {
        let (parent, button) = trail[index as usize];
        order.push(button);
        index = parent;
    }
    order.reverse();
    order
}
