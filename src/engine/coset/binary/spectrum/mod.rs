//! The score of every choice, by a blocked Walsh-Hadamard transform.
//!
//! `score(z)` is the sum over positions of `(-1)^(bit + signature · z)`: the transform of a table
//! with one entry a position. The low bits of `z` are transformed in a block that fits the cache. The
//! high bits only flip the signs of the entries, so each of their values is one more block.
//!
//! Cost: about a tenth of a nanosecond a choice. Tested against the Gray walk.

mod narrow;
mod wide;

use std::ops::Range;

use crate::engine::algebra::bits;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::PARALLEL_FROM;
use crate::engine::simd::vectorized;
use narrow::Narrow;
use wide::Wide;

/// Estimated nanoseconds.
const JOB_EFFORT: f64 = 1e6;
pub(super) const JOBS_A_ROUND: usize = 64;
const MAX_DIMENSION: usize = 60;

/// A position, as the transform sees it.
#[derive(Clone, Copy, Default)]
struct Term {
    signature: u64,
    /// Its bit in the origin.
    bit: bool,
}

/// Receives the choices that reach its least score.
pub(super) trait Sink: Send + Sync {
    fn least_score(&self) -> i32;
    fn take(&mut self, choice: u64, score: i32);
}

/// The choices to score: those whose highest `bits` bits have one of these values.
pub(super) struct Slices {
    pub bits: usize,
    pub values: Vec<u32>,
}

impl Slices {
    pub fn whole() -> Self {
        Self { bits: 0, values: vec![0] }
    }
}

pub(super) struct Spectrum {
    kernel: Kernel,
    slices: Slices,
    /// The bits of a choice between those of the block and those of the slice.
    middle_bits: usize,
    block_cost: f64,
    /// These counts pass 32 bits.
    blocks: u64,
    next_block: u64,
    _memory: Claim,
}

enum Kernel {
    Narrow(Narrow),
    Wide(Wide),
}

pub(super) struct Round<S> {
    /// One for each job, in an order that does not depend on the number of threads.
    pub sinks: Vec<S>,
    pub effort: f64,
}

impl Spectrum {
    /// Estimated nanoseconds on one core. Set by the `unstructured` benchmark.
    pub fn cost(dimension: usize, length: usize) -> f64 {
        if dimension > MAX_DIMENSION || length > i32::MAX as usize / 2 {
            return f64::INFINITY;
        }
        let blocks = (Self::bits_above_block(dimension, length) as f64).exp2();
        5000.0 + 15.0 * length as f64 + blocks * block_cost(dimension, length)
    }

    /// The most bits that [`Slices`] can have.
    pub fn bits_above_block(dimension: usize, length: usize) -> usize {
        dimension.saturating_sub(if length <= narrow::MAX_LENGTH { narrow::BLOCK_BITS } else { wide::BLOCK_BITS })
    }

    /// Takes the signature of each position, and its bit in the origin.
    pub fn new(
        dimension: usize,
        signatures: &[u64],
        origin: &[u64],
        slices: Slices,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let length = signatures.len();
        let _scratch = budget.claim(length.saturating_mul(size_of::<Term>()))?;
        let term = |(position, &signature)| Term { signature, bit: bits::get(origin, position) };
        let terms: Vec<Term> = signatures.iter().enumerate().map(term).collect();
        let (_memory, kernel) = if length <= narrow::MAX_LENGTH {
            (budget.claim(length * (24 + 2 * dimension))?, Kernel::Narrow(Narrow::new(dimension, &terms)))
        } else {
            let bytes = length.saturating_mul(16).saturating_add(32 << dimension.min(wide::BLOCK_BITS));
            (budget.claim(bytes)?, Kernel::Wide(Wide::new(dimension, terms)))
        };
        let middle_bits = Self::bits_above_block(dimension, length) - slices.bits;
        let blocks = (slices.values.len() as u64) << middle_bits;
        let block_cost = block_cost(dimension, length);
        Ok(Self { kernel, slices, middle_bits, block_cost, blocks, next_block: 0, _memory })
    }

    pub fn is_done(&self) -> bool {
        self.next_block == self.blocks
    }

    pub fn share_done(&self) -> f64 {
        self.next_block as f64 / self.blocks as f64
    }

    /// Scores the next few dozen milliseconds' worth of choices, each job into a copy of an empty sink.
    pub fn next_round<S: Sink + Clone>(&mut self, empty: &S, budget: &Budget) -> Result<Round<S>, Stop> {
        let parallel = self.blocks as f64 * self.block_cost > PARALLEL_FROM;
        let fewest_jobs = if parallel { 8 } else { 1 };
        let blocks_a_job = ((JOB_EFFORT / self.block_cost) as u64).min(self.blocks / fewest_jobs).max(1);
        let start = self.next_block;
        let end = self.blocks.min(start + JOBS_A_ROUND as u64 * blocks_a_job);
        let run = |job: usize| {
            budget.check()?;
            let first = start + job as u64 * blocks_a_job;
            let mut sink = empty.clone();
            self.score_blocks(first..end.min(first + blocks_a_job), &mut sink);
            Ok(sink)
        };
        let jobs = (end - start).div_ceil(blocks_a_job) as usize;
        let sinks = budget.map(jobs, parallel, run).into_iter().collect::<Result<_, Stop>>()?;
        self.next_block = end;
        Ok(Round { sinks, effort: (end - start) as f64 * self.block_cost })
    }

    fn score_blocks(&self, blocks: Range<u64>, sink: &mut dyn Sink) {
        let highs = blocks.map(|block| self.high_bits(block));
        match &self.kernel {
            Kernel::Narrow(narrow) => vectorized!(simd => narrow.run(simd, highs, sink)),
            Kernel::Wide(wide) => highs.for_each(|high| vectorized!(wide.run(high, sink))),
        }
    }

    /// The bits above the block. The middle ones run in Gray order, so that few signs change at a time.
    fn high_bits(&self, block: u64) -> u64 {
        let slice = self.slices.values[(block >> self.middle_bits) as usize];
        let middle = block & ((1 << self.middle_bits) - 1);
        u64::from(slice) << self.middle_bits | (middle ^ middle >> 1)
    }
}

fn block_cost(dimension: usize, length: usize) -> f64 {
    if length <= narrow::MAX_LENGTH {
        1000.0 + 0.4 * length as f64
    } else {
        4.0 * (dimension.min(wide::BLOCK_BITS) as f64).exp2() + 2.0 * length as f64
    }
}
