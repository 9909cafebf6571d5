//! Good words for a coset too large to search whole. Proves nothing.
//!
//! Each step reduces the basis on positions in a random order, tries the words that are light on the
//! pivots, and then finds the best word within a subspace small enough to transform. On a grid one
//! class of positions comes first, so that the last basis words are zero on it: the subspace keeps
//! what that class has gained while it improves the other three.
//!
//! Cost: what it is given. Tested by finding a word that was planted.

use std::sync::Arc;

use super::BinaryCode;
use super::light_words::{offer_light_words, try_cost};
use super::spectrum::Spectrum;
use super::transform::Transform;
use crate::engine::algebra::BitMatrix;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use crate::engine::random::Random;

/// A subspace is as large as this share of all the effort so far allows.
const SHARE_A_STEP: f64 = 1.0 / 16.0;

pub(super) struct Descent {
    code: Arc<BinaryCode>,
    random: Random,
    given: f64,
    spent: f64,
    steps: usize,
}

impl Descent {
    pub fn new(code: &Arc<BinaryCode>) -> Self {
        Self { code: Arc::clone(code), random: Random::new(1), given: 0.0, spent: 0.0, steps: 0 }
    }

    fn step(&mut self, subspace: usize, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let length = self.code.length();
        let bytes = BitMatrix::bytes_for(self.code.dimension() + subspace, length);
        let memory = budget.claim(bytes.saturating_add(length.saturating_mul(12)))?;
        self.steps += 1;
        // Every fifth step holds no class.
        let is_held = |&position: &u32| self.code.class(position) == Some(self.steps % 5);
        let (held, others): (Vec<u32>, Vec<u32>) = self.random.permutation(length).into_iter().partition(is_held);
        let mut basis = self.code.basis.clone();
        let pivots = basis.reduce(held.iter().chain(&others).map(|&position| position as usize), budget)?;
        offer_light_words(&basis, &pivots, 2, &|_| true, best, budget)?;
        if subspace > 0 {
            let last_rows = basis.words()[(basis.rows() - subspace) * basis.stride()..].to_vec();
            let part =
                BinaryCode::new(BitMatrix::from_words(subspace, length, last_rows), &self.code.cells, None, memory);
            // The proof at the end of this transform holds for the subspace alone.
            let mut within = best.clone();
            let searched = Transform::new(&part).advance(f64::INFINITY, &mut within, budget);
            best.offer(within.weight, || within.word);
            searched?;
        }
        Ok(())
    }
}

impl Method for Descent {
    fn share(&self, _: &Best) -> f64 {
        1.0
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.given += effort;
        let length = self.code.length();
        let reduction_cost = 3.0 * try_cost(&self.code.basis, 2) + 10.0 * length as f64;
        // A word that is sparse in the main is found by luck with the pivots, not by wide subspaces.
        let is_sparse = best.weight < length / 4;
        let allowed = if is_sparse { reduction_cost } else { SHARE_A_STEP * self.given };
        let affordable = |&dimension: &usize| Spectrum::cost(dimension, length) <= allowed;
        let subspace = (1..=self.code.dimension()).take_while(affordable).count();
        let cost = reduction_cost + if subspace > 0 { Spectrum::cost(subspace, length) } else { 0.0 };
        while self.spent + cost <= self.given {
            self.spent += cost;
            self.step(subspace, best, budget)?;
        }
        Ok(())
    }
}
