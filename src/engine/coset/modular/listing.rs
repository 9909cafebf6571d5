//! Lists the words that are light on one set of pivots.
//!
//! In Howell form the generators are triangular: each is the last that can change its pivot, and
//! changes it in steps of a divisor of the turn. So a word is chosen pivot by pivot.

use num_integer::Integer;

use super::ModularCode;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::{Cost, Place};
use crate::engine::simd::vectorized;

/// A generator that has `step` at its pivot and zero at all earlier pivots.
pub(super) struct Level {
    pub row: Vec<u32>,
    pub pivot: usize,
    pub step: u32,
    /// Whether its pivot counts for nothing, so that all its values are tried.
    pub is_free: bool,
}

/// Estimated nanoseconds for [`levels`].
pub(in crate::engine::coset) fn reduction_cost(code: &ModularCode) -> f64 {
    let length = code.places.len() as f64;
    let reduction = |rows: f64| rows * rows * (10.0 + length / 12.0) + rows * (200.0 + 2.0 * length) + 10.0 * length;
    code.parts.iter().map(|part| reduction(part.rows.len() as f64)).sum()
}

/// The levels whose pivots come as early as they can in an order of all positions.
pub(super) fn levels(code: &ModularCode, order: &[u32], budget: &Budget) -> Result<Vec<Level>, Stop> {
    let order = order.iter().map(|&position| position as usize);
    let mut row_at: Vec<Vec<u32>> = vec![Vec::new(); order.len()];
    for part in &code.parts {
        let mut part = part.clone();
        let pivots = part.reduce(order.clone(), budget)?;
        let reader = part.reader(code.places.iter().copied());
        for (row, pivot) in part.rows.iter().zip(pivots) {
            // The sum of rows of different primes generates each of them.
            row_at[pivot].resize(order.len(), 0);
            code.places.add_word(&mut row_at[pivot], &reader.values(0, row));
        }
    }
    let level = |pivot: usize| {
        let sum = &row_at[pivot];
        let turn = code.places[pivot].turn;
        let bezout = i64::from(*sum.get(pivot)?).extended_gcd(&turn.into());
        let step = bezout.gcd as u32;
        let mut row = vec![0; sum.len()];
        code.places.add_multiple(&mut row, sum, bezout.x.rem_euclid((turn / step).into()) as u32);
        Some(Level { row, pivot, step, is_free: false })
    };
    Ok(order.filter_map(level).collect())
}

/// A word whose pivots before `level` are chosen.
struct Partial {
    word: Vec<u32>,
    level: usize,
    /// The weight that the other pivots may have.
    allowed: u32,
    /// The highest value that was tried at this level's pivot.
    tried: u32,
}

pub(super) struct Listing {
    levels: Vec<Level>,
    stack: Vec<Partial>,
}

impl Listing {
    /// All the words of the coset of `origin` that weigh at most `allowed` on the pivots.
    pub fn new(levels: Vec<Level>, origin: &[u32], allowed: u32) -> Self {
        Self { levels, stack: vec![Partial { word: origin.to_vec(), level: 0, allowed, tried: 0 }] }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    /// Offers words until about `effort` is spent, and returns what was.
    pub fn advance(&mut self, code: &ModularCode, effort: f64, best: &mut Best, budget: &Budget) -> Result<f64, Stop> {
        let mut spent = 0.0;
        while spent < effort && !self.is_finished() {
            budget.check()?;
            spent += vectorized!(self.run(code, (effort - spent).min(1e5), best));
        }
        Ok(spent)
    }

    /// At each pivot, branches for the higher values, and then goes on with the least.
    #[inline(always)]
    fn run(&mut self, code: &ModularCode, effort: f64, best: &mut Best) -> f64 {
        let mut spent = 0.0;
        while let Some(partial) = self.stack.last_mut().filter(|_| spent < effort) {
            let Some(level) = self.levels.get(partial.level) else {
                best.offer(code.places.weight(&partial.word), || partial.word.clone());
                self.stack.pop();
                continue;
            };
            spent += 4.0;
            let place = code.places[level.pivot];
            if partial.word[level.pivot] >= level.step {
                let times = place.turn / level.step - partial.word[level.pivot] / level.step;
                code.places.add_multiple(&mut partial.word, &level.row, times);
                spent += code.places.step_cost();
            }
            let least = partial.word[level.pivot];
            let weight = |value: u32| if level.is_free { 0 } else { place.weight(value) };
            let allowed = if level.is_free { place.turn } else { partial.allowed };
            if let Some(value) = next_value(place, partial.tried.max(least), level.step, allowed) {
                partial.tried = value;
                let mut word = partial.word.clone();
                code.places.add_multiple(&mut word, &level.row, value / level.step);
                let raised =
                    Partial { word, level: partial.level + 1, allowed: partial.allowed - weight(value), tried: 0 };
                self.stack.push(raised);
                spent += 30.0 + 1.5 * code.places.step_cost();
            } else if let Some(allowed) = partial.allowed.checked_sub(weight(least)) {
                (partial.level, partial.allowed, partial.tried) = (partial.level + 1, allowed, 0);
            } else {
                self.stack.pop();
            }
        }
        spent
    }
}

/// The first value some steps above `after` that weighs at most `allowed`.
#[inline(always)]
fn next_value(place: Place, after: u32, step: u32, allowed: u32) -> Option<u32> {
    let mut value = after + step;
    if allowed > 0 && value < place.turn && place.weight(value) > allowed && place.cost == Cost::TwoWay {
        value += (place.turn - allowed - value).next_multiple_of(step);
    }
    (value < place.turn && place.weight(value) <= allowed).then_some(value)
}
