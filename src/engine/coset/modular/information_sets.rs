//! Information sets for more than two values: light words first, and a rising bound.
//!
//! Once all words that weigh at most `w` on the pivots of a basis are listed, any word not yet seen
//! weighs more there. Disjoint sets of pivots add up. The last set may have to borrow a few pivots
//! from the others; it tries every value there, and counts none of them.
//!
//! Cost: about `dimension choose w` passes over a word for each set. Tested against plain enumeration.

use std::sync::Arc;

use super::ModularCode;
use super::listing::{Level, Listing, levels, reduction_cost};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::{Growth, Method};
use crate::engine::random::Random;

/// A set is left out if its borrowed pivots multiply its work by more than this.
const MOST_BORROWED_WORDS: f64 = 64.0;

struct Set {
    /// Its own pivots, and then the borrowed ones.
    pivots: Vec<u32>,
    own: usize,
    /// Every word that weighs less than this on its own pivots has been tried.
    tried_below: usize,
    growth: Growth,
}

impl Set {
    fn levels(&self, code: &ModularCode, budget: &Budget) -> Result<Vec<Level>, Stop> {
        let mut levels = levels(code, &all_positions_from(&self.pivots, code), budget)?;
        levels[self.own..].iter_mut().for_each(|level| level.is_free = true);
        Ok(levels)
    }
}

/// These positions, and then the others.
fn all_positions_from(first: &[u32], code: &ModularCode) -> Vec<u32> {
    let mut is_first = vec![false; code.places.len()];
    first.iter().for_each(|&position| is_first[position as usize] = true);
    first.iter().copied().chain((0..is_first.len() as u32).filter(|&position| !is_first[position as usize])).collect()
}

/// The listing of one set's next weight.
struct Deepening {
    set: usize,
    listing: Listing,
    spent: f64,
}

pub(super) struct InformationSets {
    code: Arc<ModularCode>,
    sets: Vec<Set>,
    /// The positions in no set, in random order: neighbours on a board would depend on each other.
    unused: Vec<u32>,
    deepening: Option<Deepening>,
    credit: f64,
    memory: Option<Claim>,
}

impl InformationSets {
    pub fn new(code: &Arc<ModularCode>) -> Self {
        Self {
            code: Arc::clone(code),
            sets: Vec::new(),
            unused: Vec::new(),
            deepening: None,
            credit: 0.0,
            memory: None,
        }
    }

    fn lower_bound(&self) -> usize {
        self.sets.iter().map(|set| set.tried_below).sum()
    }

    /// Makes a set of unused positions, or ends the making of sets.
    fn add_set(&mut self, budget: &Budget) -> Result<(), Stop> {
        let code = &*self.code;
        if self.memory.is_none() {
            self.memory = Some(code.claim_levels(budget)?);
            self.unused = Random::new(0).permutation(code.places.len());
        }
        let levels = levels(code, &all_positions_from(&self.unused, code), budget)?;
        // Its own pivots come first, in the order of `unused`.
        let mut own = 0;
        self.unused.retain(|&position| {
            let is_pivot = levels.get(own).is_some_and(|level| level.pivot == position as usize);
            own += usize::from(is_pivot);
            !is_pivot
        });
        let values = |level: &Level| f64::from(code.places[level.pivot].turn / level.step);
        if levels[own..].iter().map(values).product::<f64>() <= MOST_BORROWED_WORDS {
            let pivots = levels.iter().map(|level| level.pivot as u32).collect();
            self.sets.push(Set { pivots, own, tried_below: 0, growth: Growth::default() });
        }
        if own < levels.len() {
            self.unused.clear();
        }
        Ok(())
    }

    fn start_deepening(&mut self, best: &Best, budget: &Budget) -> Result<(), Stop> {
        let next_cost = |set: &Set| if set.tried_below == 0 { 0.0 } else { set.growth.foresee(1) };
        let cheapest =
            self.sets.iter().enumerate().min_by(|left, right| next_cost(left.1).total_cmp(&next_cost(right.1)));
        let (index, set) = cheapest.expect("all positions make one set");
        let allowed = u32::try_from(set.tried_below).unwrap_or(u32::MAX);
        let listing = Listing::new(set.levels(&self.code, budget)?, &best.word, allowed);
        self.deepening = Some(Deepening { set: index, listing, spent: 0.0 });
        Ok(())
    }
}

impl Method for InformationSets {
    fn cost(&self, best: &Best) -> f64 {
        if self.sets.is_empty() {
            return f64::INFINITY;
        }
        let levels = best.weight.saturating_sub(self.lower_bound()).div_ceil(self.sets.len());
        self.sets.iter().map(|set| set.growth.foresee(levels) + levels as f64 * reduction_cost(&self.code)).sum()
    }

    fn share(&self, _: &Best) -> f64 {
        1.0
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let reduction = reduction_cost(&self.code);
        self.credit += effort;
        while !best.is_proved() && self.credit >= if self.deepening.is_some() { 1.0 } else { reduction } {
            let Some(deepening) = &mut self.deepening else {
                self.credit -= reduction;
                // Every set starts before another is made, so that the bound rises from the first.
                let all_started = self.sets.last().is_none_or(|set| set.tried_below > 0);
                if self.sets.is_empty() || (all_started && !self.unused.is_empty()) {
                    self.add_set(budget)?;
                } else {
                    self.start_deepening(best, budget)?;
                }
                continue;
            };
            let spent = deepening.listing.advance(&self.code, self.credit, best, budget)?;
            deepening.spent += spent;
            self.credit -= spent;
            if let Some(finished) = self.deepening.take_if(|deepening| deepening.listing.is_finished()) {
                self.sets[finished.set].tried_below += 1;
                self.sets[finished.set].growth.record(finished.spent);
                best.raise_bound(self.lower_bound());
            }
        }
        Ok(())
    }
}
