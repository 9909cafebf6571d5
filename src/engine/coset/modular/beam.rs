//! Good words for a coset too large to search whole, by a beam search. Proves nothing.
//!
//! The words are chosen pivot by pivot, in some order of the positions. Each pivot *settles* the positions
//! that no later generator changes. The beam keeps the words that are lightest on the settled positions,
//! and only one of those that agree on all the others. An order that follows the equations settles
//! positions early, so that a bad choice soon shows.
//!
//! Cost: what it is given. Tested by finding a word that was planted.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::ModularCode;
use super::listing::{Level, levels, reduction_cost};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use crate::engine::coset::place::Places;
use crate::engine::coset::sparse::Checks;
use crate::engine::coset::sweep::Sets;
use crate::engine::random::Random;
use crate::engine::simd::vectorized;

/// No more multiples of a generator are tried.
const MOST_MULTIPLES: u32 = 64;
/// The values that the words of one beam may have together.
const MOST_VALUES: usize = 1 << 22;

/// A beam is as wide as this share of all the effort so far allows.
const SHARE_A_BEAM: f64 = 0.15;
/// Every so many orders is a random one, for equations that have no shape to follow.
const RANDOM_EVERY: usize = 4;

/// A word of the beam before, and the multiple of the level's generator that is added to it.
type Choice = (u32, u8);

/// Offers the lightest word that a beam of this width finds, and returns the effort.
pub(in crate::engine::coset) fn search_beam(
    code: &ModularCode,
    order: &[u32],
    width: usize,
    best: &mut Best,
    budget: &Budget,
) -> Result<f64, Stop> {
    let length = code.places.len();
    let _levels_memory = code.claim_levels(budget)?;
    let _memory = budget.claim(width.saturating_mul(8 * (length + code.digits()) + 16 * MOST_MULTIPLES as usize))?;
    let _multiples_memory = budget.claim(length.saturating_mul(4 * MOST_MULTIPLES as usize + 64))?;
    let levels = levels(code, order, budget)?;
    let mut origin = best.word.clone();
    for Level { row, pivot, step, .. } in &levels {
        let times = code.places[*pivot].turn / step - origin[*pivot] / step;
        code.places.add_multiple(&mut origin, row, times);
    }
    // The positions that settle last come first, so that a word of the beam only ever loses its end.
    let settled_by: Vec<usize> =
        (0..length).map(|position| levels.iter().rposition(|level| level.row[position] != 0).unwrap_or(0)).collect();
    let mut positions: Vec<usize> = (0..length).collect();
    positions.sort_by_cached_key(|&position| levels.len() - settled_by[position]);
    let places = Places::new(positions.iter().map(|&position| code.places[position]).collect());

    let mut beam =
        Beam { length, words: positions.iter().map(|&position| origin[position]).collect(), weights: vec![0] };
    let mut trail = Vec::new();
    let mut effort = reduction_cost(code) + 3.0 * (length * levels.len()) as f64;
    for (index, level) in levels.iter().enumerate() {
        budget.check()?;
        let row: Vec<u32> = positions[..beam.length].iter().map(|&position| level.row[position]).collect();
        let mut multiples = vec![vec![0; beam.length]];
        for times in 1..(code.places[level.pivot].turn / level.step).min(MOST_MULTIPLES) as usize {
            multiples.push(multiples[times - 1].clone());
            places.add_word(&mut multiples[times], &row);
        }
        let unsettled = positions.partition_point(|&position| settled_by[position] > index);
        effort += (beam.weights.len() * multiples.len()) as f64 * (14.0 + 1.5 * (beam.length - unsettled) as f64);
        let candidates = beam.candidates(&multiples, unsettled, &places, best.weight);
        let choices;
        (beam, choices) = vectorized!(beam.next(candidates, &multiples, unsettled, &places, width, &mut effort));
        trail.push(choices);
    }
    if let Some(&weight) = beam.weights.first() {
        let mut member = 0;
        for (level, choices) in levels.iter().zip(&trail).rev() {
            let (parent, times) = choices[member];
            code.places.add_multiple(&mut origin, &level.row, times.into());
            member = parent as usize;
        }
        best.offer(weight, || origin);
    }
    Ok(effort)
}

struct Beam {
    /// The positions that are not settled.
    length: usize,
    /// One after another.
    words: Vec<u32>,
    /// On the settled positions. Rising.
    weights: Vec<usize>,
}

impl Beam {
    /// Each choice that stays under `to_beat`, with its weight, lightest first.
    fn candidates(
        &self,
        multiples: &[Vec<u32>],
        unsettled: usize,
        places: &Places,
        to_beat: usize,
    ) -> Vec<(usize, Choice)> {
        let mut candidates = Vec::new();
        for (parent, &before) in self.weights.iter().enumerate() {
            let word = &self.words[parent * self.length..][..self.length];
            for (times, multiple) in multiples.iter().enumerate() {
                let mut weight = before;
                for position in unsettled..self.length {
                    let place = places[position];
                    weight =
                        weight.saturating_add(place.weight(place.add(word[position], multiple[position])) as usize);
                }
                if weight < to_beat {
                    candidates.push((weight, (parent as u32, times as u8)));
                }
            }
        }
        candidates.sort_by_key(|&(weight, _)| weight);
        candidates
    }

    #[inline(always)]
    fn next(
        &self,
        candidates: Vec<(usize, Choice)>,
        multiples: &[Vec<u32>],
        length: usize,
        places: &Places,
        width: usize,
        effort: &mut f64,
    ) -> (Self, Vec<Choice>) {
        let mut next =
            Self { length, words: Vec::with_capacity(length * width.min(candidates.len())), weights: Vec::new() };
        let mut choices = Vec::new();
        let mut seen = FxHashSet::default();
        let mut random = Random::new(0);
        let mixers: Vec<u32> = (0..length).map(|_| random.word() as u32).collect();
        for (weight, (parent, times)) in candidates {
            if choices.len() == width {
                break;
            }
            *effort += 30.0 + 0.5 * length as f64;
            let start = next.words.len();
            next.words.extend_from_slice(&self.words[parent as usize * self.length..][..length]);
            places.add_word(&mut next.words[start..], &multiples[usize::from(times)]);
            let mut hash = 0u32;
            for (value, mixer) in next.words[start..].iter().zip(&mixers) {
                hash = hash.wrapping_add(value.wrapping_mul(*mixer));
            }
            // Two words that only share their hash cost the beam one candidate, and nothing more.
            if seen.insert(hash) {
                next.weights.push(weight);
                choices.push((parent, times));
            } else {
                next.words.truncate(start);
            }
        }
        (next, choices)
    }
}

/// Beams in ever new orders, which widen as the effort grows.
pub(super) struct Beams {
    code: Arc<ModularCode>,
    checks: Option<Arc<Checks>>,
    random: Random,
    given: f64,
    spent: f64,
    tried: usize,
}

impl Beams {
    pub fn new(code: &Arc<ModularCode>, checks: Option<&Arc<Checks>>) -> Self {
        Self {
            code: Arc::clone(code),
            checks: checks.cloned(),
            random: Random::new(1),
            given: 0.0,
            spent: 0.0,
            tried: 0,
        }
    }

    fn next_order(&mut self, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let length = self.code.places.len();
        self.tried += 1;
        let equations = self.checks.as_ref().and_then(|checks| Sets::new(checks.supports(), length));
        if let Some(equations) = equations.filter(|_| !self.tried.is_multiple_of(RANDOM_EVERY))
            && let Some(order) = equations.order(self.tried, &mut self.spent, budget)?
        {
            return Ok(order);
        }
        Ok(self.random.permutation(length))
    }
}

impl Method for Beams {
    fn share(&self, _: &Best) -> f64 {
        1.0
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.given += effort;
        let length = self.code.places.len();
        let a_word = self.code.digits() as f64 * (120.0 + 0.4 * length as f64);
        while !best.is_proved() && self.given - self.spent >= reduction_cost(&self.code) {
            let allowed = (self.spent * SHARE_A_BEAM).max(reduction_cost(&self.code));
            let most = (MOST_VALUES.min(budget.memory_left() / 256) / length).max(1);
            let width = ((allowed / a_word) as usize).clamp(1, most);
            let order = self.next_order(budget)?;
            self.spent += search_beam(&self.code, &order, width, best, budget)?;
        }
        Ok(())
    }
}
