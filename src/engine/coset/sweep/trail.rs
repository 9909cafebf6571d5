//! The way back through a sweep: from its least weight to the words that have it.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::table::Event;
use super::trellis::Trellis;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::{Best, Ties};
use crate::engine::coset::lane::Lane;

/// The end of a lightest word. Each can be completed, so no more are kept than are to be listed.
#[derive(Clone)]
struct Path {
    entry: usize,
    digits: Vec<u8>,
}

pub(super) struct Trail {
    /// The entries that lightest words pass, each with its number of ways to the end.
    ways: FxHashMap<usize, BigUint>,
    paths: Vec<Path>,
    listed: usize,
    memory: Claim,
}

impl Trail {
    pub fn new(trellis: &Trellis, best: &Best, budget: &Budget) -> Result<Self, Stop> {
        let listed = best.ties.as_ref().map_or(1, Ties::room);
        Ok(Self {
            ways: best.is_counting().then(|| (0, 1u8.into())).into_iter().collect(),
            paths: vec![Path { entry: 0, digits: vec![0; trellis.swept.len()] }; listed.min(1)],
            listed,
            memory: budget.claim(0)?,
        })
    }

    pub fn undo<L: Lane>(&mut self, event: &Event<L>, trellis: &Trellis, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        match *event {
            Event::Started { stride, radix } => {
                let without_digit = |entry: usize| entry / (stride * radix) * stride + entry % stride;
                self.paths.iter_mut().for_each(|path| path.entry = without_digit(path.entry));
                for (entry, ways) in std::mem::take(&mut self.ways) {
                    *self.ways.entry(without_digit(entry)).or_default() += ways;
                }
            }
            Event::Ended { digit, ref entries } => {
                let radix = usize::from(trellis.swept[digit].radix);
                let paths = self.paths.len().saturating_mul(radix).min(self.listed);
                let path_bytes = paths.saturating_mul(2 * trellis.swept.len() + 4 * trellis.order.len());
                let ways_bytes = (self.ways.len() * radix).saturating_mul(128 + trellis.swept.len());
                budget.resize(&mut self.memory, path_bytes.saturating_add(ways_bytes))?;
                self.reopen(digit, entries, entries.len() / radix);
            }
        }
        Ok(())
    }

    /// Goes back to each value of the digit that gave the least weight.
    fn reopen<L: Lane>(&mut self, digit: usize, entries: &[L], stride: usize) {
        let lightest = |entry: usize| {
            let sources = (entry..entries.len()).step_by(stride);
            let least = sources.clone().map(|source| entries[source]).min();
            sources.filter(move |&source| Some(entries[source]) == least)
        };
        let earlier_ways = |(&entry, ways): (&usize, &BigUint)| {
            lightest(entry).map(|source| (source, ways.clone())).collect::<Vec<_>>()
        };
        self.ways = self.ways.iter().flat_map(earlier_ways).collect();
        let earlier_path = |path: &Path, source: usize| {
            let mut digits = path.digits.clone();
            digits[digit] = (source / stride) as u8;
            Path { entry: source, digits }
        };
        let paths = self.paths.iter().flat_map(|path| lightest(path.entry).map(move |source| (path, source)));
        self.paths = paths.take(self.listed).map(|(path, source)| earlier_path(path, source)).collect();
    }

    /// The number of lightest words, and the swept digits of those to list.
    pub fn finish(mut self) -> (BigUint, Vec<Vec<u8>>) {
        (self.ways.remove(&0).unwrap_or_default(), self.paths.into_iter().map(|path| path.digits).collect())
    }
}
