//! Breadth-first search over the sums of the equations, from zero and from the goal, until they meet.
//!
//! It suits a few equations with many moves, whatever the turns of the positions.
//!
//! Cost: the moves of every state within half the weight of either end, at a hash look-up each.
//! Tested against plain enumeration.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Checks;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;

const NANOSECONDS_A_MOVE: f64 = 50.0;
/// In a table that has just grown, and in the queue.
const BYTES_A_STATE: usize = 150;
/// More than this many states are slow to reach, and take the memory of better methods.
const MOST_STATES: usize = 1 << 22;

/// The sums of all equations in one number, each in a field with a spare top bit.
#[derive(Clone, Copy)]
struct Packing {
    width: u32,
    moduli: u128,
    top_bits: u128,
}

impl Packing {
    fn new(moduli: &[u8]) -> Option<Self> {
        let width = u32::from(moduli.iter().copied().fold(2, u8::max)).next_power_of_two().ilog2() + 1;
        let empty = Self { width, moduli: 0, top_bits: 0 };
        (moduli.len() <= (u128::BITS / width) as usize).then(|| Self {
            width,
            moduli: empty.pack(moduli.iter().copied().enumerate()),
            top_bits: empty.pack((0..moduli.len()).map(|equation| (equation, 1))) << (width - 1),
        })
    }

    fn pack(self, sums: impl Iterator<Item = (usize, u8)>) -> u128 {
        sums.map(|(equation, sum)| u128::from(sum) << (equation as u32 * self.width)).sum()
    }

    /// Each field of `right` may be as large as its modulus.
    fn add(self, left: u128, right: u128) -> u128 {
        let sum = left + right;
        let too_large = (sum + (self.top_bits - self.moduli)) & self.top_bits;
        let fields = too_large | (too_large - (too_large >> (self.width - 1)));
        sum - (self.moduli & fields)
    }

    fn subtract(self, left: u128, right: u128) -> u128 {
        self.add(left, self.moduli - right)
    }
}

/// The search from one end.
struct Side {
    /// What each move adds on the way out from this end.
    steps: Vec<u128>,
    /// The move that first reached each state.
    reached_by: FxHashMap<u128, Option<u32>>,
    /// The states at `depth` whose moves have not been tried.
    front: Vec<u128>,
    next_front: Vec<u128>,
    /// All states this near have been reached.
    depth: usize,
}

impl Side {
    fn new(end: u128, steps: Vec<u128>) -> Self {
        let reached_by = [(end, None)].into_iter().collect();
        Self { steps, reached_by, front: vec![end], next_front: Vec::new(), depth: 0 }
    }

    /// Tries the moves of one state of the front, and returns a state that the other side has too.
    fn expand(&mut self, other: &Self, packing: Packing) -> Option<u128> {
        let state = self.front.pop().expect("the two ends are connected");
        for (&step, index) in self.steps.iter().zip(0..) {
            let next = packing.add(state, step);
            if let Entry::Vacant(entry) = self.reached_by.entry(next) {
                entry.insert(Some(index));
                self.next_front.push(next);
                if other.reached_by.contains_key(&next) {
                    return Some(next);
                }
            }
        }
        None
    }

    fn moves_to(&self, mut state: u128, packing: Packing) -> Vec<usize> {
        let mut moves = Vec::new();
        while let Some(index) = self.reached_by[&state] {
            moves.push(index as usize);
            state = packing.subtract(state, self.steps[index as usize]);
        }
        moves
    }
}

struct Sides {
    /// The first is the one that is being deepened.
    sides: [Side; 2],
    memory: Claim,
}

pub(super) struct Meeting {
    checks: Arc<Checks>,
    /// `None` if the sums do not fit in one number, or once there are too many states.
    packing: Option<Packing>,
    sides: Option<Sides>,
}

impl Meeting {
    pub fn new(checks: &Arc<Checks>) -> Self {
        Self { checks: Arc::clone(checks), packing: Packing::new(&checks.moduli), sides: None }
    }

    fn start(&self, packing: Packing, word: &[u32], budget: &Budget) -> Result<Sides, Stop> {
        let step = |effect: &[(u32, u8)]| packing.pack(effect.iter().map(|&(index, amount)| (index as usize, amount)));
        let forwards: Vec<u128> = self.checks.effects.iter().map(step).collect();
        let backwards = forwards.iter().map(|&step| packing.subtract(0, step)).collect();
        let goal = packing.pack(self.checks.sums(word).into_iter().enumerate());
        Ok(Sides { sides: [Side::new(0, forwards), Side::new(goal, backwards)], memory: budget.claim(0)? })
    }
}

impl Method for Meeting {
    fn cost(&self, _: &Best) -> f64 {
        let states: f64 = self.checks.moduli.iter().map(|&modulus| f64::from(modulus)).product();
        let will_fit = self.packing.is_some() && states <= MOST_STATES as f64;
        if will_fit { states * self.checks.moves.len() as f64 * NANOSECONDS_A_MOVE } else { f64::INFINITY }
    }

    fn share(&self, _: &Best) -> f64 {
        if self.packing.is_some() { 1.0 } else { 0.0 }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let Some(packing) = self.packing else { return Ok(()) };
        if self.sides.is_none() {
            self.sides = Some(self.start(packing, &best.word, budget)?);
        }
        let Sides { sides: [near, far], memory } = self.sides.as_mut().expect("just made");
        if near.reached_by.len() == 1 && near.front == far.front {
            best.offer(0, || vec![0; self.checks.length]);
        }
        let moves = self.checks.moves.len();
        for expanded in 0..(effort / (moves as f64 * NANOSECONDS_A_MOVE)).ceil() as usize {
            best.raise_bound(near.depth + far.depth + 1);
            if best.is_proved() {
                break;
            }
            if expanded % 64 == 0 {
                budget.check()?;
            }
            let states = near.reached_by.len() + far.reached_by.len() + moves;
            // It gives way before it is in the way: other methods need memory too.
            if states > MOST_STATES || states * BYTES_A_STATE > budget.memory_left() / 2 {
                (self.packing, self.sides) = (None, None);
                break;
            }
            budget.resize(memory, states * BYTES_A_STATE)?;
            if let Some(middle) = near.expand(far, packing) {
                let moves = [near.moves_to(middle, packing), far.moves_to(middle, packing)].concat();
                best.offer(moves.len(), || self.checks.word(moves.into_iter()));
            } else if near.front.is_empty() {
                near.front = std::mem::take(&mut near.next_front);
                near.depth += 1;
                if near.front.len() > far.front.len() {
                    std::mem::swap(near, far);
                }
            }
        }
        Ok(())
    }
}
