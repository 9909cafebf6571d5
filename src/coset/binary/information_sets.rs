//! Information sets: finds light words first, and proves a rising lower bound (Brouwer-Zimmermann).
//!
//! A word of the coset is fixed by its bits on an information set, that is, on the pivots of a
//! reduced basis. Once every word with at most `w` ones on a set has been tried, any word not yet
//! seen has more than `w` there. Disjoint sets add up. A set that had to borrow some pivots from
//! earlier ones counts that many fewer.
//!
//! Cost: `dimension choose w` passes over a word for each set. Tested against the Gray walk.

use super::Best;
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Claim, Stop};
use crate::coset::PARALLEL_FROM;
use crate::random::Random;
use crate::simd::vectorized;

/// Trying pairs costs no more than the elimination before it.
const FIRST_DEPTH: usize = 2;

struct Set {
    pivots: Vec<usize>,
    borrowed: usize,
    /// Every word with at most this many ones on the pivots has been tried.
    depth: usize,
}

pub(super) struct InformationSets {
    /// Reduced afresh for each set, since a copy for each would not fit.
    basis: BitMatrix,
    sets: Vec<Set>,
    /// The positions in no set, in random order: neighbours on a board would depend on each other.
    unused: Vec<u32>,
    /// Whether all words of the coset have weights of one parity.
    even: bool,
    credit: f64,
    _memory: Claim,
}

impl InformationSets {
    pub fn new(basis: &BitMatrix, budget: &Budget) -> Result<Self, Stop> {
        // The descent that runs beside this holds one more copy of the basis and of the positions.
        let _memory = budget.claim(2 * BitMatrix::bytes_for(basis.rows(), basis.columns()) + 24 * basis.columns())?;
        let mut unused: Vec<u32> = (0..basis.columns() as u32).collect();
        Random::new(0).shuffle(&mut unused);
        let even = (0..basis.rows()).all(|row| bits::weight(basis.row(row)).is_multiple_of(2));
        Ok(Self { basis: basis.clone(), sets: Vec::new(), unused, even, credit: 0.0, _memory })
    }

    pub fn lower_bound(&self, best: &Best) -> usize {
        if self.sets.iter().any(|set| set.depth >= self.basis.rows()) {
            return best.weight;
        }
        let unseen: usize = self.sets.iter().map(|set| (set.depth + 1).saturating_sub(set.borrowed)).sum();
        (unseen + usize::from(self.even && unseen % 2 != best.weight % 2)).min(best.weight)
    }

    pub fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.credit += effort;
        while self.lower_bound(best) < best.weight {
            // The set whose next depth is cheapest among those that raise the bound.
            let next_depth = |set: &Set| (set.depth + 1).max(set.borrowed);
            let cheapest = (0..self.sets.len()).min_by_key(|&index| next_depth(&self.sets[index]));
            let deepened = cheapest.filter(|_| self.unused.is_empty());
            let depth = deepened.map_or(FIRST_DEPTH, |index| next_depth(&self.sets[index]));
            let cost = self.cost(FIRST_DEPTH) + self.cost(depth);
            if cost > self.credit {
                break;
            }
            self.credit -= cost;
            match deepened {
                Some(index) => {
                    let pivots = self.basis.reduce(self.sets[index].pivots.iter().copied(), budget)?;
                    try_light_words(&self.basis, &pivots, depth, cost > PARALLEL_FROM, best, budget)?;
                    self.sets[index].depth = depth;
                }
                None => self.add_set(best, budget)?,
            }
        }
        Ok(())
    }

    fn add_set(&mut self, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let mut tried = 0;
        let fresh = self.unused.iter().rev().map(|&position| position as usize).inspect(|_| tried += 1);
        let pivots = self.basis.reduce(fresh.chain(0..self.basis.columns()), budget)?;
        let mut candidates = self.unused.split_off(self.unused.len() - tried);
        let mut sorted = pivots.clone();
        sorted.sort_unstable();
        candidates.retain(|&position| sorted.binary_search(&(position as usize)).is_err());
        let borrowed = pivots.len() - (tried - candidates.len());
        if borrowed == 0 {
            self.unused.extend(candidates);
        }
        try_light_words(&self.basis, &pivots, FIRST_DEPTH, false, best, budget)?;
        self.sets.push(Set { pivots, borrowed, depth: FIRST_DEPTH });
        Ok(())
    }

    fn cost(&self, depth: usize) -> f64 {
        try_cost(&self.basis, depth)
    }
}

/// Estimated nanoseconds for [`try_light_words`].
pub(super) fn try_cost(basis: &BitMatrix, depth: usize) -> f64 {
    let (mut choices, mut total) = (1.0, 1.0);
    for taken in 0..depth.min(basis.rows()) {
        choices *= (basis.rows() - taken) as f64 / (taken + 1) as f64;
        total += choices;
    }
    total * (2.5 + basis.columns() as f64 / 600.0)
}

/// Tries every word with at most `depth` ones on the pivots of a reduced basis.
pub(super) fn try_light_words(
    basis: &BitMatrix,
    pivots: &[usize],
    depth: usize,
    parallel: bool,
    best: &mut Best,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut origin = best.word.clone();
    for (row, _) in pivots.iter().enumerate().filter(|&(_, &pivot)| bits::get(&best.word, pivot)) {
        bits::xor(&mut origin, basis.row(row));
    }
    best.offer(Best::new(origin.clone()));
    let bar = best.weight;
    let job = |first: usize| vectorized!(try_from(basis, &origin, first, depth, bar, budget));
    let mut stopped = Ok(());
    for (found, result) in budget.map(0..basis.rows(), parallel, job) {
        found.into_iter().for_each(|found| best.offer(found));
        stopped = stopped.and(result);
    }
    stopped
}

/// The lightest word under `bar` among `origin` plus row `first` and up to `depth - 1` later rows.
#[inline(always)]
fn try_from(
    basis: &BitMatrix,
    origin: &[u64],
    first: usize,
    depth: usize,
    mut bar: usize,
    budget: &Budget,
) -> (Option<Best>, Result<(), Stop>) {
    let (mut word, mut taken, mut found) = (origin.to_vec(), Vec::new(), None);
    let (mut row, mut work) = (first, usize::MAX / 2);
    loop {
        if work > 1 << 18 {
            work = 0;
            if let Err(stop) = budget.check() {
                return (found, Err(stop));
            }
        }
        if row < basis.rows() {
            work += word.len() + 8;
            let weight = bits::distance(&word, basis.row(row));
            if weight < bar {
                let mut lighter = word.clone();
                bits::xor(&mut lighter, basis.row(row));
                (bar, found) = (weight, Some(Best { word: lighter, weight }));
            }
            if taken.len() + 1 < depth {
                bits::xor(&mut word, basis.row(row));
                taken.push(row);
            }
        } else if let Some(last) = taken.pop() {
            bits::xor(&mut word, basis.row(last));
            row = last;
        }
        if taken.is_empty() {
            return (found, Ok(()));
        }
        row += 1;
    }
}
