//! The plain transform in 32 bits, for words whose scores overflow 16.

use super::{Sink, Term};
use crate::engine::algebra::hadamard;

pub(super) const BLOCK_BITS: usize = 20;

pub(super) struct Wide {
    block_bits: usize,
    terms: Vec<Term>,
}

impl Wide {
    pub fn new(dimension: usize, terms: Vec<Term>) -> Self {
        Self { block_bits: dimension.min(BLOCK_BITS), terms }
    }

    /// Scores the choices whose bits above the block are `high`.
    #[inline(always)]
    pub fn run(&self, high: u64, sink: &mut dyn Sink) {
        let mut scores = vec![0i32; 1 << self.block_bits];
        let base = high << self.block_bits;
        for &Term { signature, bit } in &self.terms {
            let negative = ((signature & base).count_ones() + u32::from(bit)) % 2;
            scores[signature as usize % (1 << self.block_bits)] += 1 - 2 * negative as i32;
        }
        hadamard::transform(&mut scores, &mut vec![0; 1 << self.block_bits]);
        let mut least_score = sink.least_score();
        for (choice, score) in (base..).zip(scores) {
            if score >= least_score {
                sink.take(choice, score);
                least_score = sink.least_score();
            }
        }
    }
}
