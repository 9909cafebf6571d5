//! One pass over the positions, for one value of the fixed digits.

use super::table::{Event, PathWeights, Scratch};
use super::trail::Trail;
use super::trellis::{Digit, Trellis};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::jobs::{Jobs, digits_of};
use crate::engine::coset::lane::{Lane, Width};
use crate::engine::simd::vectorized;

/// Entries passed between two looks at the clock.
const ENTRIES_A_CHECK: usize = 1 << 20;

impl Trellis {
    fn add_digits(&self, word: &mut [u32], digits: &[Digit], times: impl Iterator<Item = u32>) {
        for (digit, times) in digits.iter().zip(times).filter(|&(_, times)| times > 0) {
            for (position, &value) in (digit.start..).zip(&digit.values).filter(|&(_, &value)| value > 0) {
                let place = self.places[position];
                word[position] = place.add(word[position], place.multiply(value, times));
            }
        }
    }
}

struct Job<'a, L> {
    trellis: &'a Trellis,
    /// The word with all swept digits zero, in the order of the sweep.
    base: Vec<u32>,
    bar: usize,
    scratch: Scratch<L>,
    budget: &'a Budget<'a>,
}

impl<'a, L: Lane> Job<'a, L> {
    fn new(trellis: &'a Trellis, job: u64, origin: &[u32], bar: usize, budget: &'a Budget) -> Self {
        let mut base: Vec<u32> = trellis.order.iter().map(|&position| origin[position as usize]).collect();
        trellis.add_digits(&mut base, &trellis.fixed, digits_of(job, trellis.fixed.iter().map(|digit| digit.radix)));
        Self { trellis, base, bar, scratch: Scratch::default(), budget }
    }

    /// Goes on to the end, or until the log holds a segment. False once all entries have reached the bar.
    fn run(&mut self, table: &mut PathWeights<L>, mut log: Option<&mut Vec<Event<L>>>) -> Result<bool, Stop> {
        let mut unchecked = 0;
        let mut logged = 0.0;
        vectorized!({
            while table.passed < self.base.len() && logged <= self.trellis.load.segment {
                let events = log.as_ref().map_or(0, |log| log.len());
                let ended = table.pass(self.trellis, self.base[table.passed], &mut self.scratch, log.as_deref_mut());
                if ended && table.least() >= self.bar {
                    return Ok(false);
                }
                for event in log.iter().flat_map(|log| &log[events..]) {
                    if let Event::Ended { entries, .. } = event {
                        logged += entries.len() as f64;
                    }
                }
                unchecked += table.entries.len() + 1000;
                if unchecked > ENTRIES_A_CHECK {
                    unchecked = 0;
                    self.budget.check()?;
                }
            }
            Ok(table.least() < self.bar)
        })
    }

    fn least(mut self) -> Result<Option<usize>, Stop> {
        let mut table = PathWeights::new();
        Ok(self.run(&mut table, None)?.then(|| table.least()))
    }

    /// Keeps the table at the start of each segment, and recomputes the segments from last to first.
    fn offer_to(mut self, best: &mut Best) -> Result<(), Stop> {
        let mut table = PathWeights::new();
        let mut starts = Vec::new();
        let mut log = Vec::new();
        while table.passed < self.base.len() {
            starts.push(table.clone());
            log.clear();
            if !self.run(&mut table, Some(&mut log))? {
                return Ok(());
            }
            if self.trellis.fixed.is_empty() && starts.len() > 1 {
                self.budget.report_sweep(table.passed as f64 / self.base.len() as f64 / 2.0);
            }
        }
        let weight = table.least();
        let mut trail = Trail::new(self.trellis, best, self.budget)?;
        for mut start in starts.into_iter().rev() {
            if log.is_empty() {
                self.run(&mut start, Some(&mut log))?;
            }
            log.drain(..).rev().try_for_each(|event| trail.undo(&event, self.trellis, self.budget))?;
        }
        let (count, choices) = trail.finish();
        match &mut best.ties {
            Some(ties) => ties.add(count, choices.iter().map(|digits| self.word(digits))),
            None => best.offer(weight, || self.word(&choices[0])),
        }
        Ok(())
    }

    fn word(&self, digits: &[u8]) -> Vec<u32> {
        let mut swept = self.base.clone();
        self.trellis.add_digits(&mut swept, &self.trellis.swept, digits.iter().map(|&times| times.into()));
        let mut word = vec![0; swept.len()];
        self.trellis.order.iter().zip(swept).for_each(|(&position, value)| word[position as usize] = value);
        word
    }
}

impl Jobs for Trellis {
    fn len(&self) -> u64 {
        self.jobs() as u64
    }

    fn cost(&self, bar: usize) -> f64 {
        self.load.nanoseconds(Width::under(bar))
    }

    fn bytes(&self, bar: usize) -> usize {
        self.load.bytes(Width::under(bar))
    }

    fn run(&self, job: u64, origin: &[u32], best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let bar = best.bar();
        match Width::under(bar) {
            Width::Byte => Job::<u8>::new(self, job, origin, bar, budget).offer_to(best),
            Width::Short => Job::<u16>::new(self, job, origin, bar, budget).offer_to(best),
            Width::Long => Job::<u32>::new(self, job, origin, bar, budget).offer_to(best),
        }
    }

    fn least(&self, job: u64, origin: &[u32], best: &Best, budget: &Budget) -> Result<usize, Stop> {
        let bar = best.bar();
        let least = match Width::under(bar) {
            Width::Byte => Job::<u8>::new(self, job, origin, bar, budget).least(),
            Width::Short => Job::<u16>::new(self, job, origin, bar, budget).least(),
            Width::Long => Job::<u32>::new(self, job, origin, bar, budget).least(),
        };
        Ok(least?.unwrap_or(best.weight))
    }
}
