//! The least weight so far, for each value of the open digits.
//!
//! The digit that ends last is the lowest in an index, so the one that ends next is the highest, and
//! ending it takes the least of a few long slices.

use super::trellis::{Digit, Trellis};
use crate::engine::coset::Place;
use crate::engine::coset::lane::{Lane, least, update};

/// Weights are added in whole groups of this many entries, the last group padded with zeros.
const GROUP: usize = 32;

/// What happened to the table, as the way back needs it.
pub(super) enum Event<L> {
    Started {
        stride: usize,
        radix: usize,
    },
    /// With the entries just before.
    Ended {
        digit: usize,
        entries: Vec<L>,
    },
}

#[derive(Clone)]
pub(super) struct PathWeights<L> {
    /// How many positions are in the weights.
    pub passed: usize,
    pub entries: Vec<L>,
    /// Indices into the trellis's swept digits, lowest first.
    open: Vec<usize>,
    started: usize,
}

#[derive(Default)]
pub(super) struct Scratch<L> {
    entries: Vec<L>,
    low_values: Vec<u32>,
    high_values: Vec<u32>,
    weights: Vec<L>,
}

impl<L: Lane> PathWeights<L> {
    pub fn new() -> Self {
        Self { passed: 0, entries: vec![L::default()], open: Vec::new(), started: 0 }
    }

    /// Takes in the next position, whose value is `base` with all swept digits zero. Tells whether a digit ended.
    #[inline(always)]
    pub fn pass(
        &mut self,
        trellis: &Trellis,
        base: u32,
        scratch: &mut Scratch<L>,
        mut log: Option<&mut Vec<Event<L>>>,
    ) -> bool {
        let digits = &trellis.swept;
        while let Some(digit) = digits.get(self.started).filter(|digit| digit.start == self.passed) {
            let below = self.open.partition_point(|&other| digits[other].end() >= digit.end());
            let stride = self.open[..below].iter().map(|&other| usize::from(digits[other].radix)).product();
            self.repeat(stride, digit.radix.into(), &mut scratch.entries);
            self.open.insert(below, self.started);
            self.started += 1;
            if let Some(log) = &mut log {
                log.push(Event::Started { stride, radix: digit.radix.into() });
            }
        }
        self.add_weights(digits, trellis.places[self.passed], base, scratch);
        self.passed += 1;
        let open_before = self.open.len();
        while let Some(digit) = self.open.pop_if(|digit| digits[*digit].end() == self.passed) {
            if let Some(log) = &mut log {
                log.push(Event::Ended { digit, entries: self.entries.clone() });
            }
            self.keep_least(digits[digit].radix.into());
        }
        self.open.len() < open_before
    }

    #[inline(always)]
    pub fn least(&self) -> usize {
        least(&self.entries)
    }

    /// Makes room for a digit: repeats each run of `stride` entries.
    #[inline(always)]
    fn repeat(&mut self, stride: usize, radix: usize, spare: &mut Vec<L>) {
        let size = self.entries.len();
        if stride == size {
            self.entries.reserve_exact(size * (radix - 1) + GROUP);
            (1..radix).for_each(|_| self.entries.extend_from_within(..size));
            return;
        }
        std::mem::swap(&mut self.entries, spare);
        spare.resize(size + GROUP, L::default());
        self.entries.reserve_exact((size * radix + GROUP).saturating_sub(self.entries.len()));
        self.entries.resize(size * radix + GROUP, L::default());
        let (source, target) = (&spare[..size], &mut self.entries[..]);
        // Short runs are common, and a copy is quick only if its length is a constant.
        match (stride, radix) {
            (1, 2) => repeat_runs(source, target, 1, 2),
            (2, 2) => repeat_runs(source, target, 2, 2),
            (4, 2) => repeat_runs(source, target, 4, 2),
            (8, 2) => repeat_runs(source, target, 8, 2),
            (1, 3) => repeat_runs(source, target, 1, 3),
            (3, 3) => repeat_runs(source, target, 3, 3),
            (1, ..=8) => (0..size).for_each(|run| target[run * radix..][..8].copy_from_slice(&[source[run]; 8])),
            (..=8, _) => repeat_padded_runs::<L, 8>(spare, target, stride, radix),
            (..=GROUP, _) => repeat_padded_runs::<L, GROUP>(spare, target, stride, radix),
            _ => repeat_runs(source, target, stride, radix),
        }
        self.entries.truncate(size * radix);
    }

    /// Ends the highest digit.
    #[inline(always)]
    fn keep_least(&mut self, radix: usize) {
        let size = self.entries.len() / radix;
        let (kept, others) = self.entries.split_at_mut(size);
        for other in others.chunks_exact(size) {
            update(kept, other, L::min);
        }
        self.entries.truncate(size);
    }

    /// The position's value is a part from the low digits plus a part from the high ones. So there are
    /// only `turn` different rows of weights to add to the runs of entries that share their high digits.
    #[inline(always)]
    fn add_weights(&mut self, digits: &[Digit], place: Place, base: u32, scratch: &mut Scratch<L>) {
        let Scratch { low_values, high_values, weights, .. } = scratch;
        let (size, turn) = (self.entries.len(), place.turn as usize);
        let shortest_run = (size / turn * 4).isqrt().max(2 * GROUP);
        low_values.clear();
        low_values.push(0);
        high_values.clear();
        high_values.push(base);
        for digit in self.open.iter().map(|&digit| &digits[digit]) {
            let values = if low_values.len() < shortest_run { &mut *low_values } else { &mut *high_values };
            extend_by_digit(values, digit.radix.into(), digit.values[self.passed - digit.start], place);
        }
        let run = low_values.len();
        let padded = run.next_multiple_of(GROUP);
        let shares_rows = turn <= high_values.len();
        weights.clear();
        weights.resize(padded * if shares_rows { turn } else { 1 }, L::default());
        if shares_rows {
            for (row, high) in weights.chunks_exact_mut(padded).zip(0..) {
                fill_weights(row, low_values, high, place);
            }
        }
        self.entries.resize(size + GROUP, L::default());
        for (index, &high) in high_values.iter().enumerate() {
            if !shares_rows {
                fill_weights(weights, low_values, high, place);
            }
            let row = &weights[if shares_rows { high as usize * padded } else { 0 }..][..padded];
            let entries = self.entries[index * run..][..padded].as_chunks_mut::<GROUP>().0;
            let row = row.as_chunks::<GROUP>().0;
            for group in 0..entries.len() {
                let mut sums = entries[group];
                update(&mut sums, &row[group], L::plus);
                entries[group] = sums;
            }
        }
        self.entries.truncate(size);
    }
}

#[inline(always)]
fn repeat_runs<L: Lane>(source: &[L], target: &mut [L], stride: usize, radix: usize) {
    let runs = source.len() / stride;
    let target = &mut target[..runs * stride * radix];
    for run in 0..runs {
        for copy in 0..radix {
            target[(run * radix + copy) * stride..][..stride].copy_from_slice(&source[run * stride..][..stride]);
        }
    }
}

/// Copies `WIDTH` entries for a shorter run, and the next copy overwrites the excess. Both tables end in a spare group.
#[inline(always)]
fn repeat_padded_runs<L: Lane, const WIDTH: usize>(source: &[L], target: &mut [L], stride: usize, radix: usize) {
    let mut filled = 0;
    for run in 0..(source.len() - GROUP) / stride {
        let entries = *source[run * stride..].first_chunk::<WIDTH>().expect("there is a spare group");
        for _ in 0..radix {
            target[filled..filled + WIDTH].copy_from_slice(&entries);
            filled += stride;
        }
    }
}

/// From the values for some digits to those for one more, which is the highest and adds `step`.
#[inline(always)]
fn extend_by_digit(values: &mut Vec<u32>, radix: usize, step: u32, place: Place) {
    let size = values.len();
    values.resize(size * radix, 0);
    let (first, others) = values.split_at_mut(size);
    let mut shift = 0;
    for other in others.chunks_exact_mut(size) {
        shift = place.add(shift, step);
        update(other, first, |_, value| place.add(value, shift));
    }
}

#[inline(always)]
fn fill_weights<L: Lane>(row: &mut [L], low_values: &[u32], high: u32, place: Place) {
    update(&mut row[..low_values.len()], low_values, |_, low| L::clamped(place.weight(place.add(low, high))));
}
