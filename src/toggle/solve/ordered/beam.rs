//! Beam search over states: finds a sequence early, and shorter ones as the beam widens.
//!
//! It is breadth-first search that keeps only the most promising states of each depth. No solution is
//! shorter than the least bound of a state that was dropped, so a beam that drops none is a proof.

use rustc_hash::FxHashSet;

use super::network::{Network, RuleFree};
use super::obstacles::{Task, demand};
use super::set::{Counts, Set};
use super::{Button, Halt, Meter};
use crate::budget::IMPOSSIBLE;

/// Up to this nullity the bound is the least over all rule-free solutions.
const EXACT_NULLITY: usize = 6;

pub(super) struct Outcome {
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
    bound: u16,
    promise: u32,
}

pub(super) struct Estimator<'a, const W: usize> {
    network: &'a Network<W>,
    quiet: &'a [Set<W>],
    widest: usize,
    scratch: Vec<(usize, Set<W>)>,
}

impl<'a, const W: usize> Estimator<'a, W> {
    pub fn new(network: &'a Network<W>, quiet: &'a [Set<W>]) -> Self {
        let widest = network.flips.iter().map(|flips| flips.len()).max().unwrap_or(0).max(1);
        Self { network, quiet, widest, scratch: Vec::new() }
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

    /// A lower bound on the presses left and a guess that ranks states, or `None` at a dead end.
    /// May replace `solution` by a more promising one.
    pub fn estimate(&mut self, state: Set<W>, solution: &mut Set<W>) -> Option<(usize, usize)> {
        if self.quiet.len() > EXACT_NULLITY {
            for &pattern in self.quiet {
                if (*solution ^ pattern).len() < solution.len() {
                    *solution ^= pattern;
                }
            }
            let bound = (state ^ self.network.goal).len().div_ceil(self.widest);
            return Some((
                bound,
                self.estimate_for(state, *solution).map_or(8 * self.network.size(), |(_, guess)| guess) + bound,
            ));
        }
        let (mut other, mut bound, mut guess) = (*solution, IMPOSSIBLE, IMPOSSIBLE);
        for step in 0..1usize << self.quiet.len() {
            if step > 0 {
                other ^= self.quiet[step.trailing_zeros() as usize];
            }
            if other.len() < bound
                && let Some(estimate) = self.estimate_for(state, other)
            {
                bound = bound.min(estimate.0);
                if estimate.1 < guess {
                    (guess, *solution) = (estimate.1, other);
                }
            }
        }
        (bound != IMPOSSIBLE).then_some((bound, guess))
    }

    fn estimate_for(&mut self, state: Set<W>, solution: Set<W>) -> Option<(usize, usize)> {
        let task = Task { counts: Counts::once(solution), first: state, last: self.network.last() };
        let demand = demand(self.network, &task, self.network.usable, &mut self.scratch);
        let bound = solution.len() + 2 * demand.pairs;
        (!demand.narrowest.is_some_and(Set::is_empty)).then_some((bound, 2 * bound + demand.obstacles))
    }
}

/// Looks for a solution shorter than `to_beat`, with as wide a beam as the credit allows.
pub(super) fn search<const W: usize>(
    network: &Network<W>,
    rule_free: &RuleFree<W>,
    to_beat: usize,
    meter: &mut Meter,
) -> Result<Outcome, Halt> {
    let mut estimator = Estimator::new(network, &rule_free.quiet);
    let cost = estimator.cost();
    let depth_expected = to_beat.min(network.size()) as f64;
    let width = (meter.credit / (cost * depth_expected * network.size() as f64 / 2.0)).max(1.0) as usize;
    let mut memory = meter.budget.claim(0)?;
    let mut seen = FxHashSet::from_iter([network.start]);
    // For each state kept: its parent here, and the press that led to it.
    let mut trail: Vec<(u32, Button)> = vec![(0, 0)];
    let mut layer =
        vec![Node { state: network.start, solution: rule_free.solution, parent: 0, button: 0, bound: 0, promise: 0 }];
    let mut lower_bound = IMPOSSIBLE;
    for depth in 1.. {
        let (mut next, mut in_next) = (Vec::new(), FxHashSet::<Set<W>>::default());
        for (node, parent) in layer.iter().zip((trail.len() - layer.len()) as u32..) {
            let buttons = node.state & network.usable;
            meter.spend(cost * buttons.len() as f64)?;
            // A table that has just doubled is under half full, the old one still lives, and the
            // allocator keeps some of those before it. Set by the `memory-limit` benchmark.
            let in_tables = seen.len() + next.len() + in_next.len();
            let bytes = in_tables * (40 * W + 24) + (layer.capacity() + 2 * next.len()) * size_of::<Node<W>>();
            meter.budget.resize(&mut memory, bytes)?;
            for button in buttons.members() {
                let (state, mut solution) = (node.state ^ network.flips[button], node.solution ^ Set::of(button));
                if state == network.goal {
                    let order = Some(retrace(&trail, parent, button as Button));
                    return Ok(Outcome { order, lower_bound: lower_bound.min(depth), states: seen.len() });
                }
                if !seen.contains(&state)
                    && in_next.insert(state)
                    && let Some((bound, guess)) = estimator.estimate(state, &mut solution)
                    && depth + bound < to_beat
                {
                    // Ties are broken by a hash, so that the beam does not crowd into one corner.
                    let noise =
                        state.0.iter().fold(0, |hash: u64, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
                            >> 48;
                    let promise = (guess.min(0xffff) as u32) << 16 | noise as u32;
                    next.push(Node { state, solution, parent, button: button as Button, bound: bound as u16, promise });
                }
            }
        }
        if next.len() > width {
            next.select_nth_unstable_by_key(width, |node| node.promise);
            lower_bound = next.drain(width..).map(|node| depth + usize::from(node.bound)).fold(lower_bound, usize::min);
        }
        if next.is_empty() {
            break;
        }
        if trail.len() + next.len() > u32::MAX as usize {
            return Err(crate::Stop::Memory.into());
        }
        seen.extend(next.iter().map(|node| node.state));
        trail.extend(next.iter().map(|node| (node.parent, node.button)));
        layer = next;
    }
    Ok(Outcome { order: None, lower_bound, states: seen.len() })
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
