//! Tries each of some leaders with each of some partners.
//!
//! A pair fixes a choice, and so its keys in the two other classes. Most pairs end at the first of
//! those, the *third* class, whose score is too low. The few that pass are scored in full.

use std::cmp::Reverse;
use std::sync::Arc;

use super::super::finds::Finds;
use super::super::spectrum::Sink;
use super::class::Class;
use super::filter::Filter;
use super::pairing::{Lift, Pairing};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;

/// Pairs are tried in squares of this side, whose entries and filter words stay in the cache.
const TILE: usize = 256;

/// The keys of one class that share a score.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub keys: &'a [u64],
    pub score: i32,
}

/// Finds every wanted choice that has one of these leaders, one of these partners, and the score
/// that the pass asks for.
pub(super) struct Pairs<'a> {
    pub classes: &'a [Class; 4],
    /// Each class's part of the origin.
    pub origins: &'a [Vec<u64>; 4],
    pub pairing: &'a Pairing,
    pub leaders: Side<'a>,
    pub partners: Side<'a>,
    pub pass: &'a Pass,
}

/// One pass over some pairs, which keeps those that reach a score in one of the other classes.
pub(super) struct Pass {
    pub third: usize,
    pub fourth: usize,
    pub least_third: i32,
    /// Holds every key of the third class that scores `least_third` or more.
    pub filter: Option<Arc<Filter>>,
}

/// A leader or a partner, with as much of its lift as every pair needs.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: u64,
    check: u64,
    /// Those of a leader and a partner add up to the pair's key in the third class.
    third_key: u64,
}

impl Pairs<'_> {
    pub fn search(&self, finds: &mut Finds, budget: &Budget) -> Result<(), Stop> {
        let mut leaders = self.leader_entries();
        let mut partners = self.partner_entries();
        // The order brings equal checks together, and makes each tile read a small part of the filter.
        if self.pairing.check_bits > 0 || (self.pass.filter.is_some() && leaders.len().min(partners.len()) > TILE) {
            for entries in [&mut leaders, &mut partners] {
                entries.sort_unstable_by_key(|entry| (entry.check, entry.third_key));
            }
        }
        let mut scratch = Scratch::default();
        for leaders in leaders.chunk_by(|a, b| a.check == b.check) {
            let partners = with_check(&partners, leaders[0].check);
            for leaders in leaders.chunks(TILE) {
                if partners.len() >= TILE {
                    budget.check()?;
                }
                for partners in partners.chunks(TILE) {
                    self.search_tile(leaders, partners, finds, &mut scratch);
                }
            }
        }
        Ok(())
    }

    /// Each leader comes once for every value of the free bits.
    fn leader_entries(&self) -> Vec<Entry> {
        let rank = self.classes[self.pairing.leader].rank();
        let mut entries = Vec::with_capacity(self.leaders.keys.len() << self.pairing.free_bits);
        for free in 0..1u64 << self.pairing.free_bits {
            let keys = self.leaders.keys.iter().map(|key| key | free << rank);
            entries.extend(keys.map(|key| self.entry(key, self.pairing.lift_leader.apply(key))));
        }
        entries
    }

    fn partner_entries(&self) -> Vec<Entry> {
        self.partners.keys.iter().map(|&key| self.entry(key, self.pairing.lift_partner.apply(key))).collect()
    }

    fn entry(&self, key: u64, lift: Lift) -> Entry {
        Entry { key, check: lift.check, third_key: lift.keys[self.pass.third] }
    }

    fn search_tile(&self, leaders: &[Entry], partners: &[Entry], finds: &mut Finds, scratch: &mut Scratch) {
        scratch.passed.clear();
        match &self.pass.filter {
            Some(filter) => vectorized!(sift_by_filter(filter, leaders, partners, &mut scratch.passed)),
            None => vectorized!(self.sift_by_score(leaders, partners, &mut scratch.passed)),
        }
        vectorized!(for &(leader, partner) in &scratch.passed {
            self.score_in_full(leader, partner, finds, &mut scratch.part);
        });
    }

    /// Without a filter, the third class's part of a pair's word is the sum of two that are made once.
    #[inline(always)]
    fn sift_by_score(&self, leaders: &[Entry], partners: &[Entry], passed: &mut Vec<(Entry, Entry)>) {
        let class = &self.classes[self.pass.third];
        let mut leader_parts = BitMatrix::zeros(leaders.len(), class.len());
        for (row, leader) in leaders.iter().enumerate() {
            class.add_key(leader_parts.row_mut(row), leader.third_key);
        }
        let mut partner_part = self.origins[self.pass.third].clone();
        for &partner in partners {
            partner_part.copy_from_slice(&self.origins[self.pass.third]);
            class.add_key(&mut partner_part, partner.third_key);
            for (row, &leader) in leaders.iter().enumerate() {
                if class.score(bits::distance(leader_parts.row(row), &partner_part)) >= self.pass.least_third {
                    passed.push((leader, partner));
                }
            }
        }
    }

    #[inline(always)]
    fn score_in_full(&self, leader: Entry, partner: Entry, finds: &mut Finds, part: &mut Vec<u64>) {
        let third_score = self.score(self.pass.third, leader.third_key ^ partner.third_key, part);
        if third_score < self.pass.least_third {
            return;
        }
        let lift = self.pairing.lift_leader.apply(leader.key) ^ self.pairing.lift_partner.apply(partner.key);
        let fourth_score = self.score(self.pass.fourth, lift.keys[self.pass.fourth], part);
        let total = self.leaders.score + self.partners.score + third_score + fourth_score;
        if total >= finds.least_score() && (!finds.best.is_counting() || self.is_in_order(third_score, fourth_score)) {
            finds.add(lift.choice, total);
        }
    }

    #[inline(always)]
    fn score(&self, class: usize, key: u64, part: &mut Vec<u64>) -> i32 {
        part.clone_from(&self.origins[class]);
        self.classes[class].add_key(part, key);
        self.classes[class].score(bits::weight(part))
    }

    /// Whether the scores fall from leader to fourth, with ties in the order of the classes. A choice
    /// has its classes in just one such order, so it is counted once.
    fn is_in_order(&self, third_score: i32, fourth_score: i32) -> bool {
        [
            (Reverse(self.leaders.score), self.pairing.leader),
            (Reverse(self.partners.score), self.pairing.partner),
            (Reverse(third_score), self.pass.third),
            (Reverse(fourth_score), self.pass.fourth),
        ]
        .is_sorted()
    }
}

#[derive(Default)]
struct Scratch {
    /// The leader and partner of each pair of a tile that may reach `least_third`.
    passed: Vec<(Entry, Entry)>,
    part: Vec<u64>,
}

/// `entries` are sorted by their checks.
fn with_check(entries: &[Entry], check: u64) -> &[Entry] {
    let start = entries.partition_point(|entry| entry.check < check);
    let end = entries.partition_point(|entry| entry.check <= check);
    &entries[start..end]
}

/// Nearly all of a large join's pairs end in this loop.
#[inline(always)]
fn sift_by_filter(filter: &Filter, leaders: &[Entry], partners: &[Entry], passed: &mut Vec<(Entry, Entry)>) {
    for leader in leaders {
        for partner in partners {
            if filter.may_hold(leader.third_key ^ partner.third_key) {
                passed.push((*leader, *partner));
            }
        }
    }
}
