//! A tabu search for deep words of any code, which learns from the exact search.
//!
//! It keeps a *pool* of the code's words that have made the word in hand lighter, and changes one
//! position at a time so as to make the lightest of those sums heavier. When none of them shows that
//! the word is no record, the exact search either confirms the record or adds one more to the pool.
//!
//! It starts with random words of doubling length, so that it has a record even where the exact search
//! can prove only short solutions.

use super::{Code, Deepest};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::random::Random;

const MOST_WORDS: usize = 512;
const MOST_VALUES: usize = 1 << 23;
/// How much less a sum counts for each press that it is heavier than the lightest.
const RATIO: f32 = 0.5;
const HORIZON: usize = 12;
const LONGEST_TABU: usize = 6;

/// Gives the lightest word of a word's coset, and the estimated nanoseconds that it took.
pub(crate) type Lightest<'a> = &'a dyn Fn(&[u32]) -> Result<(Vec<u32>, f64), Stop>;

pub(super) struct Pool {
    word: Vec<u32>,
    /// Words of its coset, each with its weight. They move along with it.
    rivals: Vec<(Vec<u32>, usize)>,
    room: usize,
    /// How many positions the next random word sets; `None` once one has set them all.
    opening: Option<usize>,
    tabu_until: Vec<u64>,
    step: u64,
    _memory: Claim,
}

impl Pool {
    pub fn new(code: &Code, budget: &Budget) -> Result<Self, Stop> {
        let length = code.places.len();
        let room = (MOST_VALUES / length).clamp(2, MOST_WORDS);
        let _memory = budget.claim(length.saturating_mul(4 * room + 32))?;
        let word = vec![0; length];
        Ok(Self { word, rivals: Vec::new(), room, opening: Some(1), tabu_until: vec![0; length], step: 0, _memory })
    }

    /// Returns the estimated nanoseconds.
    pub fn step(
        &mut self,
        code: &Code,
        deepest: &mut Deepest,
        lightest: Lightest,
        random: &mut Random,
    ) -> Result<f64, Stop> {
        if let Some(count) = self.opening {
            self.open(code, count, random);
        }
        let known = self.rivals.iter().map(|&(_, weight)| weight).min();
        if let Some(known) = known.filter(|&known| known <= deepest.depth) {
            return Ok(self.shift(code, known, random));
        }
        let (rival, effort) = lightest(&self.word)?;
        let depth = code.weight(&rival);
        if depth > deepest.depth {
            *deepest = Deepest { depth, word: rival.clone() };
        }
        if self.rivals.len() == self.room {
            let heaviest = (0..self.room).max_by_key(|&index| self.rivals[index].1);
            self.rivals.swap_remove(heaviest.expect("there is room for some"));
        }
        self.rivals.push((rival, depth));
        Ok(effort)
    }

    fn open(&mut self, code: &Code, count: usize, random: &mut Random) {
        let positions = random.permutation(code.places.len());
        self.word.fill(0);
        for position in positions.iter().take(count).map(|&position| position as usize) {
            self.word[position] = random.below(code.places[position].turn as usize) as u32;
        }
        self.rivals.clear();
        self.opening = (count < positions.len()).then(|| count.saturating_mul(2));
    }

    /// Moves one position up or down by one, whichever adds most to the light rivals.
    fn shift(&mut self, code: &Code, least_weight: usize, random: &mut Random) -> f64 {
        self.step += 1;
        let mut gains = vec![[0.0f32; 2]; code.places.len()];
        let mut effort = 100.0 + 10.0 * self.rivals.len() as f64;
        for (rival, weight) in self.rivals.iter().filter(|&&(_, weight)| weight < least_weight + HORIZON) {
            let share = RATIO.powi((weight - least_weight) as i32);
            for ((gains, &value), place) in gains.iter_mut().zip(rival).zip(&code.places) {
                let gain = |moved: u32| share * (place.weight(moved) as f32 - place.weight(value) as f32);
                gains[0] += gain(place.add(value, 1));
                gains[1] += gain(place.add(value, place.turn - 1));
            }
            effort += 5.0 * gains.len() as f64;
        }
        // A random start breaks the ties, of which a young pool has many.
        let first = random.below(gains.len());
        let free = (first..gains.len()).chain(0..first).filter(|&position| self.tabu_until[position] < self.step);
        let moves = free.flat_map(|position| [(position, 0), (position, 1)]);
        let best = moves.max_by(|&(a, way_a), &(b, way_b)| gains[a][way_a].total_cmp(&gains[b][way_b]));
        if let Some((position, way)) = best {
            let place = &code.places[position];
            let change = [1, place.turn - 1][way];
            self.word[position] = place.add(self.word[position], change);
            for (rival, weight) in &mut self.rivals {
                *weight -= place.weight(rival[position]) as usize;
                rival[position] = place.add(rival[position], change);
                *weight += place.weight(rival[position]) as usize;
            }
            self.tabu_until[position] = self.step + random.below(LONGEST_TABU.min(gains.len())) as u64;
        }
        effort
    }
}
