//! Good words from fresh information sets. Proves nothing.
//!
//! On a wiring with no shape for a [beam](super::beam) to follow, this finds the lightest word several times sooner.

use std::sync::Arc;

use super::ModularCode;
use super::listing::{Listing, levels, reduction_cost};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::{Method, POOR_SHARE};
use crate::engine::random::Random;

/// A set is listed for so many times the effort of making it.
const LISTING_EFFORT: f64 = 4.0;
/// After this much effort, a lighter word is more likely to come from a wide beam.
const PATIENCE: f64 = 1e7;

pub(super) struct Guesses {
    code: Arc<ModularCode>,
    random: Random,
    given: f64,
    spent: f64,
}

impl Guesses {
    pub fn new(code: &Arc<ModularCode>) -> Self {
        Self { code: Arc::clone(code), random: Random::new(1), given: 0.0, spent: 0.0 }
    }
}

impl Method for Guesses {
    fn share(&self, _: &Best) -> f64 {
        if self.spent < PATIENCE { 1.0 } else { POOR_SHARE }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let (code, reduction) = (&*self.code, reduction_cost(&self.code));
        self.given += effort;
        while !best.is_proved() && self.given - self.spent >= reduction {
            let _memory = code.claim_levels(budget)?;
            let levels = levels(code, &self.random.permutation(code.places.len()), budget)?;
            // A pivot that moves in long steps cannot come down to zero.
            let forced = levels.iter().fold(0u32, |sum, level| sum.saturating_add(level.step - 1));
            let mut listing = Listing::new(levels, &best.word, 2 + forced / 2);
            self.spent += reduction + listing.advance(code, LISTING_EFFORT * reduction, best, budget)?;
        }
        Ok(())
    }
}
