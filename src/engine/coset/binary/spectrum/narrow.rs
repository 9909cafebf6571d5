//! The transform in 16-bit lanes.
//!
//! The lowest five bits of a choice lie in 32 lanes, filled from a table of sign patterns. The next
//! nine are the rows of a block that fits the first-level cache, transformed in three passes. The rest
//! are walked in Gray order.

use fearless_simd::{i16x32, prelude::*};

use super::{Sink, Term};
use crate::engine::algebra::{Lists, bits};

pub(super) const MAX_LENGTH: usize = i16::MAX as usize;
pub(super) const BLOCK_BITS: usize = 14;
const LANE_BITS: usize = 5;
const ROWS: usize = 1 << (BLOCK_BITS - LANE_BITS);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<const N: usize = 32>([i16; N]);

/// The 32 lanes from `32 s` are `(-1)^(s · lane)`, and from [`NEGATIVE`] on their negatives.
static PATTERNS: Lanes<2048> = {
    let mut table = [0; 2048];
    let mut index: usize = 0;
    while index < table.len() {
        table[index] = 1 - 2 * (((index / 32) & ((index % 32) | 32)).count_ones() % 2) as i16;
        index += 1;
    }
    Lanes(table)
};
const NEGATIVE: u16 = 1024;

pub(super) struct Narrow {
    dimension: usize,
    /// The rows of the block by how many terms they sum, so that filling it has no surprising branch.
    groups: Vec<(usize, Vec<u16>)>,
    /// Where each term begins in [`PATTERNS`], in the order of the groups.
    patterns: Vec<u16>,
    /// For each bit above the block, [`NEGATIVE`] at the terms whose signature has it.
    flips: Vec<Vec<u16>>,
}

impl Narrow {
    pub fn new(dimension: usize, terms: &[Term]) -> Self {
        let by_row =
            Lists::grouped(ROWS, terms.iter().map(|&term| ((term.signature >> LANE_BITS) as usize % ROWS, term)));
        let count = |row: &u16| by_row.get(usize::from(*row)).len();
        let mut rows: Vec<u16> = (0..ROWS as u16).collect();
        rows.sort_by_cached_key(count);
        let terms: Vec<Term> = rows.iter().flat_map(|&row| by_row.get(row.into())).copied().collect();
        let flips = |bit: usize| terms.iter().map(|term| (term.signature >> bit & 1) as u16 * NEGATIVE).collect();
        Self {
            dimension,
            groups: rows.chunk_by(|a, b| count(a) == count(b)).map(|rows| (count(&rows[0]), rows.to_vec())).collect(),
            patterns: terms
                .iter()
                .map(|&Term { signature, bit }| (signature % 32) as u16 * 32 + u16::from(bit) * NEGATIVE)
                .collect(),
            flips: (BLOCK_BITS..dimension).map(flips).collect(),
        }
    }

    /// Scores a block of choices for each value of the bits above it.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, highs: impl Iterator<Item = u64>, sink: &mut dyn Sink) {
        let mut patterns = self.patterns.clone();
        let mut previous = 0;
        let mut block = vec![Lanes([0; 32]); ROWS];
        let block: &mut [Lanes; ROWS] = block.as_mut_slice().try_into().expect("made with that length");
        for high in highs {
            for bit in bits::word_ones(high ^ previous) {
                flip_signs(&mut patterns, &self.flips[bit]);
            }
            previous = high;
            let mut rest = &patterns[..];
            for (count, rows) in &self.groups {
                let group;
                (group, rest) = rest.split_at(count * rows.len());
                // A constant count unrolls the sum.
                match *count {
                    0 => rows.iter().for_each(|&row| block[usize::from(row) % ROWS] = Lanes([0; 32])),
                    1 => fill(simd, block, rows, group, 1),
                    2 => fill(simd, block, rows, group, 2),
                    3 => fill(simd, block, rows, group, 3),
                    4 => fill(simd, block, rows, group, 4),
                    5 => fill(simd, block, rows, group, 5),
                    count => fill(simd, block, rows, group, count),
                }
            }
            transform_pass::<S, 1>(simd, block);
            transform_pass::<S, 8>(simd, block);
            self.last_pass(simd, block, high << BLOCK_BITS, sink);
        }
    }

    /// Needs only the maximum of the last three levels, unless that reaches the least score.
    #[inline(always)]
    fn last_pass<S: Simd>(&self, simd: S, block: &mut [Lanes; ROWS], base: u64, sink: &mut dyn Sink) {
        const GAP: usize = ROWS / 8;
        let mut least_score = sink.least_score();
        let least_scores = S::i16s::splat(simd, least_score.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        for lane in (0..32).step_by(S::i16s::LEN) {
            let mut promising = 0;
            for first in 0..GAP {
                let rows = two_levels::<S>(load_eight::<S, GAP>(simd, block, first, lane));
                // The larger of a + b and a - b is a + |b|.
                let low = (rows[0] + rows[4].abs()).max(rows[1] + rows[5].abs());
                let high = (rows[2] + rows[6].abs()).max(rows[3] + rows[7].abs());
                promising |= u64::from(low.max(high).simd_ge(least_scores).any_true()) << first;
            }
            for first in bits::word_ones(promising) {
                let scores = third_level::<S>(two_levels::<S>(load_eight::<S, GAP>(simd, block, first, lane)));
                store_eight::<S, GAP>(scores, block, first, lane);
                let mut hits = [0; 4];
                for index in 0..8 {
                    hits[index / 2] |= scores[index].simd_ge(least_scores).to_bitmask() << (index % 2 * 32 + lane);
                }
                for hit in bits::ones(&hits) {
                    let (row, lane) = (first + hit / 32 * GAP, hit % 32);
                    let (choice, score) = (base | (row << LANE_BITS | lane) as u64, i32::from(block[row].0[lane]));
                    // A block that is larger than the whole space repeats it.
                    if score >= least_score && choice >> self.dimension == 0 {
                        sink.take(choice, score);
                        least_score = sink.least_score();
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn flip_signs(patterns: &mut [u16], flips: &[u16]) {
    for (pattern, flip) in patterns.iter_mut().zip(flips) {
        *pattern ^= flip;
    }
}

/// Sets each of these rows to the sum of its `count` patterns.
#[inline(always)]
fn fill<S: Simd>(simd: S, block: &mut [Lanes; ROWS], rows: &[u16], patterns: &[u16], count: usize) {
    for (&row, patterns) in rows.iter().zip(patterns.chunks_exact(count)) {
        let mut sum = i16x32::splat(simd, 0);
        for &start in patterns {
            // The mask changes nothing, but spares the bounds check.
            sum += i16x32::from_slice(simd, &PATTERNS.0[usize::from(start & 0x7e0)..][..32]);
        }
        sum.store_array(&mut block[usize::from(row) % ROWS].0);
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
