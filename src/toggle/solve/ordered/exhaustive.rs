//! Breadth-first search from both ends, with a bit for each state.
//!
//! This caps the time on a few switches whatever their wiring: it never visits more states than plain
//! breadth-first search could.

use super::Button;
use super::network::Network;
use super::set::Set;
use crate::algebra::bits;
use crate::budget::{Budget, Stop};

const MOST_SWITCHES: usize = 31;

/// Estimated nanoseconds, if a share of `2^-nullity` of the states can be reached.
pub(super) fn cost(switches: usize, nullity: usize) -> f64 {
    let (all, reachable) = ((switches as f64).exp2(), (switches.saturating_sub(nullity) as f64).exp2());
    if switches > MOST_SWITCHES { f64::INFINITY } else { all / 64.0 + reachable * switches as f64 }
}

/// The memory that a search needs before it starts. Its lists may grow to 32 times that.
pub(super) fn bitmap_bytes(switches: usize) -> usize {
    2 * (1usize << switches).div_ceil(8)
}

struct Side {
    seen: Vec<u64>,
    /// States in the order found, and where each depth begins.
    states: Vec<u32>,
    depths: Vec<usize>,
    /// Turns a state into the buttons that this side may press.
    ready: u32,
}

impl Side {
    fn new(switches: usize, state: u32, ready: u32) -> Self {
        let mut seen = vec![0; bits::words_for(1 << switches)];
        bits::flip(&mut seen, state as usize);
        Self { seen, states: vec![state], depths: vec![0], ready }
    }

    fn frontier(&self) -> std::ops::Range<usize> {
        self.depths[self.depths.len() - 1]..self.states.len()
    }

    /// The presses that lead from a state that was found back to this side's end.
    fn way_back(&self, mut state: u32, flips: &[u32]) -> Vec<Button> {
        let index = self.states.iter().rposition(|&found| found == state).expect("the state was found");
        let mut way = Vec::new();
        for depth in (1..self.depths.partition_point(|&start| start <= index)).rev() {
            let pressable = |button: &usize| (state ^ flips[*button] ^ self.ready) >> button & 1 == 1;
            let mut parents: Vec<(u32, usize)> =
                (0..flips.len()).filter(pressable).map(|button| (state ^ flips[button], button)).collect();
            parents.retain(|&(parent, _)| bits::get(&self.seen, parent as usize));
            // A few bits of each parent reject nearly all other states of the layer at once.
            let sieve = parents.iter().fold(0u64, |sieve, (parent, _)| sieve | 1 << (parent % 61));
            let layer = self.states[self.depths[depth - 1]..self.depths[depth]]
                .iter()
                .filter(|&found| sieve >> (found % 61) & 1 == 1);
            let mut known = layer.filter_map(|found| parents.iter().find(|(parent, _)| parent == found));
            let button;
            (state, button) = *known.next().expect("every state but the first has a parent");
            way.push(button as Button);
        }
        way
    }
}

/// Searches the given switches, which no other button may flip. Returns a shortest sequence for them,
/// if there is one, and the number of states visited.
pub(super) fn search<const W: usize>(
    network: &Network<W>,
    switches: Set<W>,
    budget: &Budget,
) -> Result<(Option<Vec<Button>>, usize), Stop> {
    let names: Vec<usize> = switches.members().collect();
    let narrow = |set: Set<W>| names.iter().rev().fold(0, |bits, &switch| bits << 1 | u32::from(set.has(switch)));
    let flips: Vec<u32> = names.iter().map(|&button| narrow(network.flips[button])).collect();
    let (start, goal, usable) = (narrow(network.start), narrow(network.goal), narrow(network.usable));
    if start == goal {
        return Ok((Some(Vec::new()), 1));
    }
    let bitmap_bytes = bitmap_bytes(names.len());
    let mut memory = budget.claim(bitmap_bytes)?;
    let mut sides = [Side::new(names.len(), start, 0), Side::new(names.len(), goal, narrow(network.own))];
    loop {
        let [forward, backward] = &mut sides;
        let (side, other) = if forward.frontier().len() <= backward.frontier().len() {
            (forward, &*backward)
        } else {
            (backward, &*forward)
        };
        let frontier = side.frontier();
        if frontier.is_empty() {
            return Ok((None, side.states.len() + other.states.len()));
        }
        side.depths.push(side.states.len());
        for index in frontier {
            if index % 4096 == 4095 {
                budget.check()?;
                let stored = side.states.len() + side.depths.len() + other.states.len() + other.depths.len();
                budget.resize(&mut memory, bitmap_bytes + 8 * stored)?;
            }
            let (state, mut fresh, mut count) = (side.states[index], [0; 32], 0);
            // No branch depends on whether a state is new, which no processor could predict.
            for button in bits::word_ones(u64::from((state ^ side.ready) & usable)) {
                let next = state ^ flips[button];
                let (word, bit) = (&mut side.seen[next as usize / 64], 1 << (next % 64));
                fresh[count % 32] = next;
                count += usize::from(*word & bit == 0);
                *word |= bit;
            }
            side.states.extend_from_slice(&fresh[..count]);
            if let Some(&meeting) = fresh[..count].iter().find(|&&next| bits::get(&other.seen, next as usize)) {
                let [forward, backward] = &sides;
                let order =
                    forward.way_back(meeting, &flips).into_iter().rev().chain(backward.way_back(meeting, &flips));
                let order = order.map(|button| names[usize::from(button)] as Button).collect();
                return Ok((Some(order), forward.states.len() + backward.states.len()));
            }
        }
    }
}
