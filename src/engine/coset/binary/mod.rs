//! The methods for the lightest word of a coset over GF(2).
//!
//! A position's *signature* is its bit in each basis word. A *choice* says which basis words to add to
//! the *origin*, the word that a method started from. Its *score* is the number of zeros less the
//! number of ones in the result, so the lightest word has the highest score.

mod descent;
mod finds;
mod information_sets;
mod join;
mod light_words;
mod spectrum;
mod symmetric;
mod symmetry;
#[cfg(test)]
mod tests;
mod transform;
mod walk;

use std::sync::{Arc, OnceLock};

use super::best::Best;
use super::method::{NamedMethod, Role};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::Claim;
use crate::engine::simd::vectorized;

pub(super) struct BinaryCode {
    pub basis: BitMatrix,
    /// The cell of each position in the `grid`, if there is one.
    cells: Arc<[u32]>,
    grid: Option<(usize, usize)>,
    /// Made by the first search that wants it. `None` inside if the classes are of no use.
    join_plan: OnceLock<Option<Arc<join::JoinPlan>>>,
    _memory: Claim,
}

impl BinaryCode {
    pub fn new(basis: BitMatrix, cells: &Arc<[u32]>, grid: Option<(usize, usize)>, memory: Claim) -> Arc<Self> {
        Arc::new(Self { basis, cells: Arc::clone(cells), grid, join_plan: OnceLock::new(), _memory: memory })
    }

    fn dimension(&self) -> usize {
        self.basis.rows()
    }

    fn length(&self) -> usize {
        self.basis.columns()
    }

    /// On a grid, the positions fall into four classes by the parity of their row and column.
    fn class(&self, position: u32) -> Option<usize> {
        let ((_, columns), cell) = (self.grid?, self.cells[position as usize] as usize);
        Some(cell / columns % 2 * 2 + cell % columns % 2)
    }

    fn score(&self, weight: usize) -> i32 {
        (self.length() as i64 - 2 * weight as i64) as i32
    }

    /// The word that a choice makes of the origin.
    fn word(&self, origin: &[u64], choice: u128) -> Vec<u32> {
        let mut word = origin.to_vec();
        for row in bits::ones(&[choice as u64, (choice >> 64) as u64]) {
            bits::xor(&mut word, self.basis.row(row));
        }
        self.unpacked(&word)
    }

    pub fn unpacked(&self, word: &[u64]) -> Vec<u32> {
        unpacked(word, self.length())
    }
}

pub(super) fn methods(code: &Arc<BinaryCode>) -> Vec<NamedMethod> {
    vec![
        ("walk", Role::Counts, Box::new(walk::Walk::new(code))),
        ("transform", Role::Counts, Box::new(transform::Transform::new(code))),
        ("information sets", Role::Counts, Box::new(information_sets::InformationSets::new(code))),
        ("descent", Role::Guesses, Box::new(descent::Descent::new(code))),
        ("symmetric words", Role::Guesses, Box::new(symmetric::SymmetricWords::new(code))),
        ("join", Role::Counts, Box::new(join::Join::new(code, join::Tuning::default()))),
    ]
}

fn packed(word: &[u32]) -> Vec<u64> {
    bits::pack(word.iter().map(|&value| value == 1))
}

fn unpacked(word: &[u64], length: usize) -> Vec<u32> {
    (0..length).map(|position| bits::get(word, position).into()).collect()
}

fn offer(best: &mut Best, word: &[u64]) {
    let length = best.word.len();
    best.offer(vectorized!(bits::weight(word)), || unpacked(word, length));
}
