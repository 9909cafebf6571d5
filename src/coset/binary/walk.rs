//! The Gray-code walk: visits every word, one XOR apart.
//!
//! Cost: `2^dimension` passes over a word and no set-up, which suits a small dimension. It is the
//! plainest method, and the others are tested against it.

use super::Best;
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Stop};
use crate::simd::vectorized;

/// Estimated nanoseconds.
pub(super) fn cost(dimension: usize, length: usize) -> f64 {
    if dimension > 62 { f64::INFINITY } else { (dimension as f64).exp2() * (4.0 + length as f64 / 400.0) }
}

pub(super) fn minimise(basis: &BitMatrix, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
    let mut word = best.word.clone();
    let steps_a_check = (1u64 << 18).div_ceil(word.len() as u64).next_power_of_two();
    vectorized!({
        for step in 1..1u64 << basis.rows() {
            bits::xor(&mut word, basis.row(step.trailing_zeros() as usize));
            let weight = bits::weight(&word);
            if weight < best.weight {
                best.word.copy_from_slice(&word);
                best.weight = weight;
            }
            if step & (steps_a_check - 1) == 0 {
                budget.check()?;
            }
        }
        Ok(())
    })
}
