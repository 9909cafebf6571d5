//! The score of every choice, by a blocked Walsh-Hadamard transform.
//!
//! `score(z)` is the sum over positions of `(-1)^(bit + signature · z)`: the transform of a table
//! with one entry a position. The lowest five bits of `z` lie in 32 lanes, filled from a table of
//! sign patterns. The next nine are transformed in a block that fits the first-level cache. The rest
//! are walked in Gray order, which only flips signs.
//!
//! Cost: about a tenth of a nanosecond a choice, whatever the length. Tested against the Gray walk.

use fearless_simd::{Level, dispatch, i16x32, prelude::*};

use super::Best;
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Claim, Stop};
use crate::coset::PARALLEL_FROM;

const LANE_BITS: usize = 5;
const BLOCK_BITS: usize = 14;
const ROWS: usize = 1 << (BLOCK_BITS - LANE_BITS);
/// Scores of longer words overflow 16 bits, and take the plain 32-bit transform.
const NARROW_LENGTH: usize = i16::MAX as usize;
const WIDE_BLOCK_BITS: usize = 20;
/// A job is about a millisecond, and a round of jobs a few dozen.
const JOB_BITS: usize = 24;
const JOBS_A_ROUND: usize = 64;
pub(super) const MAX_DIMENSION: usize = 60;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([i16; 32]);

/// Entry `s` has `(-1)^(s · lane)` in each lane; entry `32 + s` is its negative.
static SIGNS: [Lanes; 64] = {
    let mut table = [Lanes([0; 32]); 64];
    let mut index = 0;
    while index < 64 * 32 {
        let (entry, lane): (usize, usize) = (index / 32, index % 32);
        table[entry].0[lane] = 1 - 2 * ((entry & (lane | 32)).count_ones() % 2) as i16;
        index += 1;
    }
    table
};
const NEGATIVE: u8 = 32;

/// Receives the choices that score at least its floor.
pub(super) trait Sink: Send {
    fn floor(&self) -> i32;
    fn take(&mut self, choice: u64, score: i32);
}

pub(super) struct Spectrum {
    dimension: usize,
    block_bits: usize,
    /// Each position's signature within a block: without the lane bits, if scores are narrow.
    slots: Vec<u32>,
    /// Each position's entry in [`SIGNS`].
    signs: Vec<u8>,
    /// For each bit above the block, [`NEGATIVE`] at the positions whose signature has it.
    flips: Vec<Vec<u8>>,
    level: Level,
    _memory: Claim,
}

impl Spectrum {
    /// Estimated nanoseconds on one core. Set by the `unstructured` benchmark.
    pub fn cost(dimension: usize, length: usize) -> f64 {
        if dimension > MAX_DIMENSION || length > i32::MAX as usize {
            return f64::INFINITY;
        }
        let blocks = |block_bits: usize| (dimension.saturating_sub(block_bits) as f64).exp2();
        let sweep = if length <= NARROW_LENGTH {
            blocks(BLOCK_BITS) * (700.0 + 0.5 * length as f64)
        } else {
            blocks(WIDE_BLOCK_BITS) * (4.0 * (dimension.min(WIDE_BLOCK_BITS) as f64).exp2() + 2.0 * length as f64)
        };
        2000.0 + 8.0 * length as f64 + sweep
    }

    /// `terms` has each position's signature and its bit in the word.
    pub fn new(dimension: usize, terms: &[(u64, bool)], budget: &Budget) -> Result<Self, Stop> {
        let narrow = terms.len() <= NARROW_LENGTH;
        let (block_bits, lane_bits) =
            if narrow { (BLOCK_BITS, LANE_BITS) } else { (dimension.min(WIDE_BLOCK_BITS), 0) };
        let scratch = if narrow { 0 } else { 32 << block_bits };
        let _memory = budget.claim(terms.len() * (8 + dimension.saturating_sub(block_bits)) + scratch)?;
        let slot = |signature: u64| (signature % (1 << block_bits)) as u32 >> lane_bits;
        let sign = |signature: u64, bit: bool| (signature % (1 << lane_bits)) as u8 | (u8::from(bit) * NEGATIVE);
        let flips = |bit: usize| terms.iter().map(|(signature, _)| (signature >> bit & 1) as u8 * NEGATIVE).collect();
        Ok(Self {
            dimension,
            block_bits,
            slots: terms.iter().map(|&(signature, _)| slot(signature)).collect(),
            signs: terms.iter().map(|&(signature, bit)| sign(signature, bit)).collect(),
            flips: (block_bits..dimension).map(flips).collect(),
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
        let parallel = Self::cost(self.dimension, self.signs.len()) > PARALLEL_FROM;
        let most = if self.signs.len() <= NARROW_LENGTH { JOB_BITS - BLOCK_BITS } else { 0 };
        let walked_bits = self.flips.len().saturating_sub(if parallel { 3 } else { 0 }).min(most);
        let jobs = 1usize << (self.flips.len() - walked_bits);
        for first in (0..jobs).step_by(JOBS_A_ROUND) {
            let round = first..jobs.min(first + JOBS_A_ROUND);
            let run = |job: usize| {
                budget.check()?;
                let mut sink = start(state);
                dispatch!(self.level, simd => self.run_job(simd, (job as u64) << walked_bits, walked_bits, &mut sink));
                Ok(sink)
            };
            let sinks = budget.map(round.clone(), parallel, run).into_iter().collect::<Result<_, Stop>>()?;
            finish(state, sinks, round.end as f64 / jobs as f64)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run_job<S: Simd>(&self, simd: S, mut high: u64, walked_bits: usize, sink: &mut impl Sink) {
        let mut signs = self.signs.clone();
        for bit in bits::word_ones(high) {
            flip_signs(&mut signs, &self.flips[bit]);
        }
        if signs.len() > NARROW_LENGTH {
            return self.wide_block(&signs, high << self.block_bits, sink);
        }
        let mut block = vec![Lanes([0; 32]); ROWS];
        let block: &mut [Lanes; ROWS] = block.as_mut_slice().try_into().expect("made with that length");
        for step in 0..1u64 << walked_bits {
            if step > 0 {
                high ^= 1 << step.trailing_zeros();
                flip_signs(&mut signs, &self.flips[step.trailing_zeros() as usize]);
            }
            for (&slot, &sign) in self.slots.iter().zip(&signs) {
                let row = &mut block[slot as usize % ROWS].0;
                let pattern = i16x32::load_array_ref(simd, &SIGNS[usize::from(sign) % 64].0);
                (i16x32::load_array_ref(simd, row) + pattern).store_array(row);
            }
            transform_pass::<S, 1>(simd, block);
            transform_pass::<S, 8>(simd, block);
            self.last_pass(simd, block, high << BLOCK_BITS, sink);
        }
    }

    /// Looks only at the maximum of the last three levels, and clears the block for the next round.
    #[inline(always)]
    fn last_pass<S: Simd>(&self, simd: S, block: &mut [Lanes; ROWS], base: u64, sink: &mut impl Sink) {
        const GAP: usize = ROWS / 8;
        let narrow_floor = |floor: i32| S::i16s::splat(simd, floor.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        let mut floor = narrow_floor(sink.floor());
        for first in 0..GAP {
            for lane in (0..32).step_by(S::i16s::LEN) {
                let rows = two_levels::<S>(load_eight::<S, GAP>(simd, block, first, lane));
                store_eight::<S, GAP>([S::i16s::splat(simd, 0); 8], block, first, lane);
                // The larger of a + b and a - b is a + |b|.
                let low = (rows[0] + rows[4].abs()).max(rows[1] + rows[5].abs());
                let high = (rows[2] + rows[6].abs()).max(rows[3] + rows[7].abs());
                if low.max(high).simd_ge(floor).any_true() {
                    for (index, scores) in third_level::<S>(rows).into_iter().enumerate() {
                        for hit in bits::word_ones(scores.simd_ge(floor).to_bitmask()) {
                            let choice = base | (((first + index * GAP) << LANE_BITS) + lane + hit) as u64;
                            self.deliver(choice, scores[hit].into(), sink);
                        }
                    }
                    floor = narrow_floor(sink.floor());
                }
            }
        }
    }

    #[inline(always)]
    fn wide_block(&self, signs: &[u8], base: u64, sink: &mut impl Sink) {
        let mut scores = vec![0i32; 1 << self.block_bits];
        for (&slot, &sign) in self.slots.iter().zip(signs) {
            scores[slot as usize] += if sign == NEGATIVE { -1 } else { 1 };
        }
        for level in 0..self.block_bits {
            for pair in scores.chunks_exact_mut(2 << level) {
                let (low, high) = pair.split_at_mut(1 << level);
                for (low, high) in low.iter_mut().zip(high) {
                    (*low, *high) = (*low + *high, *low - *high);
                }
            }
        }
        for (choice, score) in (base..).zip(scores) {
            self.deliver(choice, score, sink);
        }
    }

    /// A block may be larger than the whole space, and then repeats it.
    #[inline(always)]
    fn deliver(&self, choice: u64, score: i32, sink: &mut impl Sink) {
        if score >= sink.floor() && choice >> self.dimension == 0 {
            sink.take(choice, score);
        }
    }
}

#[inline(always)]
fn flip_signs(signs: &mut [u8], flips: &[u8]) {
    for (sign, flip) in signs.iter_mut().zip(flips) {
        *sign ^= flip;
    }
}

/// Three levels of the transform, among rows `GAP` apart.
#[inline(always)]
fn transform_pass<S: Simd, const GAP: usize>(simd: S, block: &mut [Lanes; ROWS]) {
    for group in 0..ROWS / 8 {
        let first = group / GAP * 8 * GAP + group % GAP;
        for lane in (0..32).step_by(S::i16s::LEN) {
            let rows = load_eight::<S, GAP>(simd, block, first, lane);
            store_eight::<S, GAP>(third_level::<S>(two_levels::<S>(rows)), block, first, lane);
        }
    }
}

#[inline(always)]
fn load_eight<S: Simd, const GAP: usize>(simd: S, block: &[Lanes; ROWS], first: usize, lane: usize) -> [S::i16s; 8] {
    let mut rows = [S::i16s::splat(simd, 0); 8];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = S::i16s::from_slice(simd, &block[first + index * GAP].0[lane..lane + S::i16s::LEN]);
    }
    rows
}

#[inline(always)]
fn store_eight<S: Simd, const GAP: usize>(rows: [S::i16s; 8], block: &mut [Lanes; ROWS], first: usize, lane: usize) {
    for (index, row) in rows.iter().enumerate() {
        row.store_slice(&mut block[first + index * GAP].0[lane..lane + S::i16s::LEN]);
    }
}

#[inline(always)]
fn two_levels<S: Simd>([a, b, c, d, e, f, g, h]: [S::i16s; 8]) -> [S::i16s; 8] {
    let [a, b, c, d, e, f, g, h] = [a + b, a - b, c + d, c - d, e + f, e - f, g + h, g - h];
    [a + c, b + d, a - c, b - d, e + g, f + h, e - g, f - h]
}

#[inline(always)]
fn third_level<S: Simd>([a, b, c, d, e, f, g, h]: [S::i16s; 8]) -> [S::i16s; 8] {
    [a + e, b + f, c + g, d + h, a - e, b - f, c - g, d - h]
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
