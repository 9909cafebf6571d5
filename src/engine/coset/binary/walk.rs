//! The Gray-code walk: visits every word, one XOR apart.
//!
//! Cost: `2^dimension` passes over a word and no set-up, which suits a small dimension. It is the
//! plainest method. Tested against adding up each choice bit by bit.

use std::sync::Arc;

use super::{BinaryCode, offer, packed};
use crate::engine::algebra::bits;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use crate::engine::simd::vectorized;

const MAX_DIMENSION: usize = 62;

pub(super) struct Walk {
    code: Arc<BinaryCode>,
    /// The word that was visited last; empty before the first step.
    word: Vec<u64>,
    visited: u64,
}

impl Walk {
    pub fn new(code: &Arc<BinaryCode>) -> Self {
        Self { code: Arc::clone(code), word: Vec::new(), visited: 1 }
    }

    fn step_cost(&self) -> f64 {
        4.0 + self.code.length() as f64 / 400.0
    }

    fn all_words(&self) -> u64 {
        1 << self.code.dimension()
    }
}

impl Method for Walk {
    fn cost(&self, _: &Best) -> f64 {
        if self.code.dimension() > MAX_DIMENSION {
            return f64::INFINITY;
        }
        (self.all_words() - self.visited) as f64 * self.step_cost()
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        if self.word.is_empty() {
            self.word = packed(&best.word);
            offer(best, &self.word);
        }
        let end = self.visited.saturating_add(1 + (effort / self.step_cost()) as u64).min(self.all_words());
        let steps_a_check = (1u64 << 18).div_ceil(self.word.len() as u64).next_power_of_two();
        let mut found = best.for_job();
        let walked = vectorized!({
            for step in self.visited..end {
                bits::xor(&mut self.word, self.code.basis.row(step.trailing_zeros() as usize));
                found.offer(bits::weight(&self.word), || self.word.clone());
                self.visited = step + 1;
                if step & (steps_a_check - 1) == 0 {
                    budget.check()?;
                }
            }
            Ok(())
        });
        best.merge(found, |word| self.code.unpacked(&word));
        if self.visited == self.all_words() {
            best.prove();
        }
        walked
    }
}
