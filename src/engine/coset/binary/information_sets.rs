//! Information sets: finds light words first, and proves a rising lower bound (Brouwer-Zimmermann).
//!
//! A word of the coset is fixed by its bits on an information set, that is, on the pivots of a
//! reduced basis. Once every word with at most `w` ones on a set has been tried, any word not yet
//! seen has more than `w` there. Disjoint sets add up. A set that had to borrow some pivots from
//! earlier ones counts that many fewer.
//!
//! Cost: `dimension choose w` passes over a word for each set. Tested against the Gray walk.

use std::sync::Arc;

use super::BinaryCode;
use super::light_words::{offer_light_words, try_cost};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use crate::engine::random::Random;

/// Trying pairs costs no more than the elimination before it.
const FIRST_DEPTH: usize = 2;
/// An estimate of more nanoseconds than this is not worked out further.
const HOPELESS: f64 = 1e18;

pub(super) struct InformationSets {
    code: Arc<BinaryCode>,
    sets: Vec<Set>,
    /// Reduced afresh for each set, since a copy for each would not fit.
    basis: BitMatrix,
    /// The positions in no set, in random order: neighbours on a board would depend on each other.
    unused: Vec<u32>,
    credit: f64,
    /// `None` until the first instalment.
    memory: Option<Claim>,
}

struct Set {
    pivots: Vec<usize>,
    borrowed: usize,
    /// Every word with fewer ones than this on the pivots has been tried.
    tried_below: usize,
}

impl Set {
    /// The next depth that raises the bound.
    fn next_depth(&self) -> usize {
        self.tried_below.max(self.borrowed).max(FIRST_DEPTH)
    }

    fn has_tried(&self, word: &[u64]) -> bool {
        self.pivots.iter().filter(|&&pivot| bits::get(word, pivot)).count() < self.tried_below
    }
}

impl InformationSets {
    pub fn new(code: &Arc<BinaryCode>) -> Self {
        let code = Arc::clone(code);
        Self { code, sets: Vec::new(), basis: BitMatrix::default(), unused: Vec::new(), credit: 0.0, memory: None }
    }

    /// No word that has not been tried is lighter.
    fn least_unseen(&self) -> usize {
        if self.sets.iter().any(|set| set.tried_below > self.code.dimension()) {
            return usize::MAX;
        }
        self.sets.iter().map(|set| set.tried_below.saturating_sub(set.borrowed)).sum()
    }

    /// Reducing the basis costs about as much as trying the pairs.
    fn set_cost(&self, depth: usize) -> f64 {
        try_cost(&self.code.basis, FIRST_DEPTH) + try_cost(&self.code.basis, depth)
    }

    /// Reduces the basis on unused positions, as far as they go.
    fn add_set(&mut self, budget: &Budget) -> Result<(), Stop> {
        if self.memory.is_none() {
            let length = self.code.length();
            let bytes = BitMatrix::bytes_for(self.code.dimension(), length).saturating_add(length.saturating_mul(16));
            self.memory = Some(budget.claim(bytes)?);
            self.basis = self.code.basis.clone();
            self.unused = Random::new(0).permutation(length);
        }
        let fresh = self.unused.iter().rev().map(|&position| position as usize);
        let pivots = self.basis.reduce(fresh.chain(0..self.code.length()), budget)?;
        // The pivots come in the order in which they were tried, so one pass takes them out.
        let mut passed_over = Vec::new();
        let mut own = 0;
        while own < pivots.len()
            && let Some(position) = self.unused.pop()
        {
            if position as usize == pivots[own] { own += 1 } else { passed_over.push(position) }
        }
        let borrowed = pivots.len() - own;
        if borrowed == 0 {
            self.unused.extend(passed_over.into_iter().rev());
        }
        self.sets.push(Set { pivots, borrowed, tried_below: 0 });
        Ok(())
    }

    /// Needs the basis to be reduced on this set.
    fn deepen(&mut self, index: usize, depth: usize, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let is_counting = best.is_counting();
        let is_new = |word: &[u64]| !is_counting || !self.sets.iter().any(|set| set.has_tried(word));
        offer_light_words(&self.basis, &self.sets[index].pivots, depth, &is_new, best, budget)?;
        self.sets[index].tried_below = depth + 1;
        best.raise_bound(self.least_unseen());
        Ok(())
    }
}

impl Method for InformationSets {
    /// That of deepening the sets so far, until they have seen every wanted word.
    fn cost(&self, best: &Best) -> f64 {
        let mut missing = best.bar().saturating_sub(self.least_unseen());
        let mut cost = 0.0;
        for depth in 0..=self.code.dimension() {
            if self.sets.is_empty() || cost > HOPELESS {
                return f64::INFINITY;
            }
            let gaining = self.sets.iter().filter(|set| set.tried_below.max(set.borrowed) <= depth).count();
            cost += gaining.min(missing) as f64 * self.set_cost(depth);
            missing = missing.saturating_sub(gaining);
            if missing == 0 {
                break;
            }
        }
        (cost - self.credit).max(0.0)
    }

    fn share(&self, _: &Best) -> f64 {
        1.0
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.credit += effort;
        // Before a count it only makes the sets, which tell the cost.
        let is_planning = best.is_proved();
        while best.is_proved() == is_planning {
            let has_all_sets = self.memory.is_some() && self.unused.is_empty();
            let shallowest = (0..self.sets.len()).min_by_key(|&index| self.sets[index].next_depth());
            let deepened =
                shallowest.filter(|&index| has_all_sets || (best.is_counting() && self.sets[index].tried_below == 0));
            let depth = deepened.map_or(FIRST_DEPTH, |index| self.sets[index].next_depth());
            let has_enough_sets = has_all_sets || self.sets.len() * (FIRST_DEPTH + 1) > best.weight;
            if self.set_cost(depth) > self.credit || (is_planning && has_enough_sets) {
                break;
            }
            self.credit -= self.set_cost(depth);
            if let Some(index) = deepened {
                self.basis.reduce(self.sets[index].pivots.iter().copied(), budget)?;
            } else {
                self.add_set(budget)?;
            }
            if !is_planning {
                self.deepen(deepened.unwrap_or(self.sets.len() - 1), depth, best, budget)?;
            }
        }
        Ok(())
    }
}
