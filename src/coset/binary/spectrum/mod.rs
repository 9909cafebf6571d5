//! The score of every choice, by a blocked Walsh-Hadamard transform.
//!
//! `score(z)` is the sum over positions of `(-1)^(bit + signature · z)`: the transform of a table
//! with one entry a position. The low bits of `z` are transformed in a block that fits the cache. The
//! high bits only flip the signs of the entries, so each of their values is one more block.
//!
//! Cost: about a tenth of a nanosecond a choice. Tested against the Gray walk.

mod narrow;
mod wide;

use fearless_simd::{Level, dispatch};

use super::Best;
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Claim, Stop};
use crate::coset::PARALLEL_FROM;
use narrow::Narrow;
use wide::Wide;

/// A job is about a millisecond, and a round of jobs a few dozen.
const BLOCK_BITS_A_JOB: usize = 10;
const JOBS_A_ROUND: usize = 64;
pub(super) const MAX_DIMENSION: usize = 60;

/// A position's signature, and its bit in the word.
pub(super) type Term = (u64, bool);

/// Receives the choices that score at least its floor.
pub(super) trait Sink: Send {
    fn floor(&self) -> i32;
    fn take(&mut self, choice: u64, score: i32);
}

pub(super) struct Spectrum {
    kernel: Kernel,
    /// The bits of a choice above the block.
    high_bits: usize,
    parallel: bool,
    level: Level,
    _memory: Claim,
}

enum Kernel {
    Narrow(Narrow),
    Wide(Wide),
}

impl Spectrum {
    /// Estimated nanoseconds on one core. Set by the `unstructured` benchmark.
    pub fn cost(dimension: usize, length: usize) -> f64 {
        if dimension > MAX_DIMENSION || length > i32::MAX as usize {
            return f64::INFINITY;
        }
        let blocks = |block_bits: usize| (dimension.saturating_sub(block_bits) as f64).exp2();
        let sweep = if length <= narrow::MAX_LENGTH {
            blocks(narrow::BLOCK_BITS) * (1000.0 + 0.4 * length as f64)
        } else {
            blocks(wide::BLOCK_BITS) * (4.0 * (dimension.min(wide::BLOCK_BITS) as f64).exp2() + 2.0 * length as f64)
        };
        5000.0 + 15.0 * length as f64 + sweep
    }

    pub fn new(dimension: usize, terms: &[Term], budget: &Budget) -> Result<Self, Stop> {
        let is_narrow = terms.len() <= narrow::MAX_LENGTH;
        let bytes = if is_narrow {
            terms.len() * (24 + 2 * dimension)
        } else {
            16 * terms.len() + (32 << dimension.min(wide::BLOCK_BITS))
        };
        let _memory = budget.claim(bytes)?;
        let (kernel, block_bits) = if is_narrow {
            (Kernel::Narrow(Narrow::new(dimension, terms)), narrow::BLOCK_BITS)
        } else {
            (Kernel::Wide(Wide::new(dimension, terms)), wide::BLOCK_BITS)
        };
        let parallel = Self::cost(dimension, terms.len()) > PARALLEL_FROM;
        Ok(Self {
            kernel,
            high_bits: dimension.saturating_sub(block_bits),
            parallel,
            level: crate::simd::level(),
            _memory,
        })
    }

    /// Scores every choice. Jobs run in rounds: `start` makes a sink for each job, and `finish` gets
    /// the round's sinks in order, with the share done. So the number of threads changes nothing.
    pub fn sweep<State: Sync, S: Sink>(
        &self,
        state: &mut State,
        start: impl Fn(&State) -> S + Sync,
        mut finish: impl FnMut(&mut State, Vec<S>, f64) -> Result<(), Stop>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let most = if matches!(self.kernel, Kernel::Narrow(_)) { BLOCK_BITS_A_JOB } else { 0 };
        let walked_bits = self.high_bits.saturating_sub(if self.parallel { 3 } else { 0 }).min(most);
        let jobs = 1usize << (self.high_bits - walked_bits);
        for first in (0..jobs).step_by(JOBS_A_ROUND) {
            let round = first..jobs.min(first + JOBS_A_ROUND);
            let run = |job: usize| {
                budget.check()?;
                let mut sink = start(state);
                self.run_job((job as u64) << walked_bits, walked_bits, &mut sink);
                Ok(sink)
            };
            let sinks = budget.map(round.clone(), self.parallel, run).into_iter().collect::<Result<_, Stop>>()?;
            finish(state, sinks, round.end as f64 / jobs as f64)?;
        }
        Ok(())
    }

    fn run_job(&self, high: u64, walked_bits: usize, sink: &mut dyn Sink) {
        match &self.kernel {
            Kernel::Narrow(narrow) => dispatch!(self.level, simd => narrow.run(simd, high, walked_bits, sink)),
            Kernel::Wide(wide) => dispatch!(self.level, _ => wide.run(high, sink)),
        }
    }
}

/// Keeps the first choice with the highest score.
struct Highest {
    floor: i32,
    choice: Option<u64>,
}

impl Sink for Highest {
    fn floor(&self) -> i32 {
        self.floor
    }

    fn take(&mut self, choice: u64, score: i32) {
        *self = Self { floor: score + 1, choice: Some(choice) };
    }
}

/// Finds the lightest word in `best + span(basis)`, and tells `progress` the share done.
pub(super) fn minimise(
    basis: &BitMatrix,
    best: &mut Best,
    progress: impl Fn(f64),
    budget: &Budget,
) -> Result<(), Stop> {
    let (origin, length) = (best.word.clone(), basis.columns());
    let _memory = budget.claim(24 * length)?;
    let signatures = basis.transposed();
    let term = |(position, &signature): (usize, &u64)| (signature, bits::get(&origin, position));
    let terms: Vec<_> = signatures.words().iter().enumerate().map(term).collect();
    let finish = |best: &mut Best, sinks: Vec<Highest>, share| {
        sinks.iter().filter_map(|sink| sink.choice).for_each(|choice| best.offer_choice(&origin, basis, choice.into()));
        progress(share);
        Ok(())
    };
    let start = |best: &Best| Highest { floor: best.score(length) + 1, choice: None };
    Spectrum::new(basis.rows(), &terms, budget)?.sweep(best, start, finish, budget)
}
