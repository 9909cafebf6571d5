//! Light binary words by belief propagation, in time and memory that are linear in the equations' entries.
//! Proves nothing.
//!
//! A position's *belief* is how much dearer a 1 seems there than a 0. Each equation in turn tells each of
//! its positions which value the others leave for it, as surely as the least sure of them (min-sum). The
//! beliefs then give the order for [`ordered_statistics`]. No one setting suits every wiring, so each round
//! starts afresh with other ones.
//!
//! Cost: what it is given. Tested by finding a word that was planted.

use std::sync::Arc;

use super::{Checks, ordered_statistics};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::{HEAD_START, Method, POOR_SHARE};
use crate::engine::random::Random;

const NANOSECONDS_AN_ENTRY: f64 = 12.0;
/// No message is surer than this, not even that of an equation with one position.
const SUREST: f32 = 100.0;
/// After so many rounds without a lighter word, it takes less of the effort.
const PATIENCE: usize = 3;

pub(super) struct Beliefs {
    checks: Arc<Checks>,
    random: Random,
    credit: f64,
    rounds: usize,
    idle_rounds: usize,
}

impl Beliefs {
    pub fn new(checks: &Arc<Checks>) -> Self {
        Self {
            checks: Arc::clone(checks),
            random: Random::new(2),
            credit: -HEAD_START / 2.0,
            rounds: 0,
            idle_rounds: 0,
        }
    }

    fn passes(&self) -> usize {
        10 << (self.rounds % 3)
    }

    fn round_cost(&self) -> f64 {
        (self.passes() * self.checks.entries()) as f64 * NANOSECONDS_AN_ENTRY
    }

    /// Each position's beliefs, summed over the passes, which evens out those that swing.
    fn propagate(&mut self, word: &[u32], budget: &Budget) -> Result<Vec<f64>, Stop> {
        let passes = self.passes();
        let checks = &*self.checks;
        let _memory = budget.claim(4 * checks.entries() + 12 * checks.length)?;
        let mut fraction = || self.random.below(1000) as f32 / 1000.0;
        // Min-sum overrates its messages, so they are scaled down.
        let (scale, noise) = if self.rounds == 0 { (0.75, 0.1) } else { (0.55 + 0.4 * fraction(), 0.8 * fraction()) };
        let mut beliefs: Vec<f32> = (0..checks.length).map(|_| 1.0 + noise * (fraction() - 0.5)).collect();
        let mut totals = vec![0.0; checks.length];
        let mut all_messages = vec![0.0; checks.entries()];
        let sums = checks.sums(word);
        for _ in 0..passes {
            budget.check()?;
            let mut later_messages = &mut all_messages[..];
            for (positions, &sum) in checks.causes.iter().zip(&sums) {
                let messages;
                (messages, later_messages) = later_messages.split_at_mut(positions.len());
                hear_equation(positions, sum != 0, scale, messages, &mut beliefs);
            }
            totals.iter_mut().zip(&beliefs).for_each(|(total, &belief)| *total += f64::from(belief));
        }
        Ok(totals)
    }
}

/// Replaces an equation's messages, and their part in the beliefs.
fn hear_equation(positions: &[(u32, u8)], is_odd: bool, scale: f32, messages: &mut [f32], beliefs: &mut [f32]) {
    let mut is_broken = is_odd;
    let (mut least, mut next_least) = (SUREST, SUREST);
    for index in 0..positions.len() {
        let belief = &mut beliefs[positions[index].0 as usize];
        *belief -= messages[index];
        is_broken ^= *belief < 0.0;
        next_least = next_least.min(least.max(belief.abs()));
        least = least.min(belief.abs());
    }
    for index in 0..positions.len() {
        let belief = &mut beliefs[positions[index].0 as usize];
        let sureness = scale * if belief.abs() == least { next_least } else { least };
        messages[index] = if is_broken != (*belief < 0.0) { -sureness } else { sureness };
        *belief += messages[index];
    }
}

impl Method for Beliefs {
    fn share(&self, _: &Best) -> f64 {
        if self.idle_rounds < PATIENCE { 1.0 } else { POOR_SHARE }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.credit += effort;
        // A light word helps every other method, so a round need not be paid in full beforehand.
        while !best.is_proved() && 2.0 * self.credit >= self.round_cost() {
            let weight_before = best.weight;
            let beliefs = self.propagate(&best.word, budget)?;
            self.credit -= self.round_cost() + ordered_statistics::decode(&self.checks, &beliefs, best, budget)?;
            self.rounds += 1;
            self.idle_rounds = if best.weight < weight_before { 0 } else { self.idle_rounds + 1 };
        }
        Ok(())
    }
}
