//! One class of positions, and the top of its table of scores.

use super::super::spectrum::{Sink, Spectrum};
use super::span::{self, Span};
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Claim, Stop};

/// A choice, seen from one class, is its *key*: its product with each of the class's own basis
/// signatures. The class's score depends on the key alone.
pub(super) struct Class {
    pub signatures: Vec<u128>,
    /// Each position, with its signature in the class's own basis.
    members: Vec<(usize, u64)>,
}

impl Class {
    /// `None` if the rank is above `most_rank`.
    pub fn new(
        positions: impl Iterator<Item = usize>,
        signatures: &BitMatrix,
        most_rank: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let (mut span, mut members) = (Span::default(), Vec::new());
        for position in positions {
            budget.check_at(members.len())?;
            let signature = signatures.row(position).iter().rev().fold(0, |wide, &word| wide << 64 | u128::from(word));
            members.push((position, span.express(signature) as u64));
            if span.members.len() > most_rank {
                return Ok(None);
            }
        }
        Ok(Some(Self { signatures: span.members, members }))
    }

    pub fn rank(&self) -> usize {
        self.signatures.len()
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn key(&self, choice: u128) -> u64 {
        self.signatures.iter().rev().fold(0, |key, &signature| key << 1 | u64::from(span::dot(signature, choice)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
}

pub(super) enum Depth {
    /// About this many entries: all that tie with the last one are kept.
    Entries(usize),
    /// Every entry with at least this score.
    DownTo(i32),
}

/// Every key that scores at least `floor`, highest first.
pub(super) struct Top {
    pub entries: Vec<Entry>,
    floor: i32,
    /// No score is lower, and all have the same parity.
    least_possible: i32,
    memory: Claim,
}

/// The list itself, its growth, and the tables that a pairing derives from it.
const BYTES_AN_ENTRY: usize = 96;

impl Top {
    pub fn list(
        class: &Class,
        word: &[u64],
        depth: Depth,
        progress: impl Fn(f64),
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let terms: Vec<_> =
            class.members.iter().map(|&(position, signature)| (signature, bits::get(word, position))).collect();
        let spectrum = Spectrum::new(class.rank(), &terms, budget)?;
        let least_possible = -(class.len() as i32);
        let (mut floor, wanted) = match depth {
            Depth::DownTo(floor) => (floor, usize::MAX / 4),
            Depth::Entries(wanted) => (guess_floor(class, wanted), wanted),
        };
        loop {
            let mut top = Self { entries: Vec::new(), floor, least_possible, memory: budget.claim(0)? };
            let room = budget.memory_left() / BYTES_AN_ENTRY / 16;
            let start =
                |top: &Self| Collector { entries: Vec::new(), floor: top.floor, wanted, trim_at: 2 * wanted, room };
            let finish = |top: &mut Self, collectors: Vec<Collector>, share| {
                progress(share);
                // What has been seen so far tells where the floor will end up, which saves collecting below it.
                top.absorb(collectors, (wanted as f64 * (1.5 * share).clamp(0.05, 1.0)).ceil() as usize, budget)
            };
            spectrum.sweep(&mut top, start, finish, budget)?;
            // An empty list does not tell the highest score, which the proof needs.
            if !top.entries.is_empty() {
                top.entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
                return Ok(top);
            }
            floor -= 1 + (class.len() as f64).sqrt() as i32;
        }
    }

    fn absorb(&mut self, collectors: Vec<Collector>, wanted: usize, budget: &Budget) -> Result<(), Stop> {
        for collector in collectors {
            if collector.entries.len() > collector.room {
                return Err(Stop::Memory);
            }
            if collector.floor > self.floor {
                self.floor = collector.floor;
                self.entries.retain(|entry| entry.score >= collector.floor);
            }
            budget.resize(&mut self.memory, BYTES_AN_ENTRY * (self.entries.len() + collector.entries.len()))?;
            self.entries.extend(collector.entries.into_iter().filter(|entry| entry.score >= self.floor));
        }
        if self.entries.len() > wanted + wanted / 2 {
            self.floor = trim(&mut self.entries, wanted);
        }
        Ok(())
    }

    pub fn highest(&self) -> i32 {
        self.entries[0].score
    }

    /// Whether every key with at least this score is listed.
    pub fn reaches(&self, score: i32) -> bool {
        let score = score.max(self.least_possible);
        score + (score - self.least_possible) % 2 >= self.floor
    }

    pub fn at_least(&self, score: i32) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.score >= score)]
    }
}

/// The score that about `wanted` keys reach if scores are normally distributed.
fn guess_floor(class: &Class, wanted: usize) -> i32 {
    let rarity = class.rank() as f64 * std::f64::consts::LN_2 - (wanted as f64).ln();
    if rarity < 2.0 {
        return -(class.len() as i32);
    }
    let deviations = (2.0 * rarity - (4.0 * std::f64::consts::PI * rarity).ln()).sqrt();
    (deviations * (class.len() as f64).sqrt()) as i32
}

/// Keeps the best `wanted` entries and their ties, and returns the least score kept.
fn trim(entries: &mut Vec<Entry>, wanted: usize) -> i32 {
    let mut scores: Vec<i32> = entries.iter().map(|entry| entry.score).collect();
    let floor = *scores.select_nth_unstable(entries.len() - wanted).1;
    entries.retain(|entry| entry.score >= floor);
    floor
}

/// The entries of one job.
struct Collector {
    entries: Vec<Entry>,
    floor: i32,
    wanted: usize,
    trim_at: usize,
    /// Holding more than this means that the list is out of memory.
    room: usize,
}

impl Sink for Collector {
    fn floor(&self) -> i32 {
        self.floor
    }

    fn take(&mut self, key: u64, score: i32) {
        self.entries.push(Entry { key, score });
        if self.entries.len() > self.trim_at {
            self.floor = trim(&mut self.entries, self.wanted);
            self.trim_at = 2 * self.entries.len();
        }
        if self.entries.len() > self.room {
            self.floor = i32::MAX;
        }
    }
}
