//! Good words for a coset too large to sweep. Proves nothing.
//!
//! Each step reduces the basis on positions in a random order, tries the words that are light on the
//! pivots, and then finds the best word within a subspace small enough to transform. On a grid one
//! class of positions comes first, so that the last basis words are zero on it: the subspace keeps
//! what that class has gained while it improves the other three.

use super::information_sets::{try_cost, try_light_words};
use super::spectrum::{self, Spectrum};
use super::{Best, Code};
use crate::algebra::BitMatrix;
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// An instalment is spent on about this many subspaces, as large as it allows.
const STEPS_AN_INSTALMENT: f64 = 8.0;

pub(super) struct Descent {
    random: Random,
    credit: f64,
    steps: usize,
}

impl Descent {
    pub fn new() -> Self {
        Self { random: Random::new(1), credit: 0.0, steps: 0 }
    }

    pub fn advance(&mut self, code: &Code, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let (dimension, length) = (code.basis.rows(), code.basis.columns());
        let reduction_cost = 3.0 * try_cost(&code.basis, 2) + 10.0 * length as f64;
        // A word that is sparse in the main is found by luck with the pivots, not by wide sweeps.
        let sparse = 4 * best.weight < length;
        let sweep_effort = if sparse { reduction_cost } else { effort / STEPS_AN_INSTALMENT };
        let swept = (1..=dimension).take_while(|&bits| Spectrum::cost(bits, length) <= sweep_effort).last();
        let cost = reduction_cost + swept.map_or(0.0, |bits| Spectrum::cost(bits, length));
        self.credit += effort;
        while self.credit >= cost {
            self.credit -= cost;
            let mut basis = code.basis.clone();
            let pivots = basis.reduce(self.next_order(code), budget)?;
            try_light_words(&basis, &pivots, 2, false, best, budget)?;
            if let Some(swept) = swept {
                let last_rows = basis.words()[(dimension - swept) * basis.stride()..].to_vec();
                spectrum::minimise(&BitMatrix::from_words(swept, length, last_rows), best, |_| (), budget)?;
            }
        }
        Ok(())
    }

    fn next_order(&mut self, code: &Code) -> impl Iterator<Item = usize> + use<> {
        let mut order: Vec<u32> = (0..code.basis.columns() as u32).collect();
        self.random.shuffle(&mut order);
        self.steps += 1;
        // Every fifth step holds no class.
        if let Some(classes) = &code.classes {
            order.sort_by_key(|&position| usize::from(classes[position as usize]) != self.steps % 5);
        }
        order.into_iter().map(|position| position as usize)
    }
}
