//! Tries the pairs of entries that could hold the two highest class scores of a better word.

use super::super::Best;
use super::class::{Class, Entry, Top};
use super::span::{self, Span};
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Budget, Stop};
use crate::simd::vectorized;

/// A job is about a third of a millisecond. The best score is shared between rounds of jobs, so the
/// number of threads changes nothing.
const PAIRS_A_JOB: usize = 1 << 19;
const JOBS_A_ROUND: usize = 32;

/// What a key, or a sum of keys, means for the whole choice. All of it is linear in the key.
#[derive(Clone, Copy, Default)]
struct Lift {
    choice: u128,
    /// Two keys belong to one choice only if these are equal.
    check: u64,
    /// The choice's keys in the two other classes.
    others: [u64; 2],
}

impl std::ops::BitXor for Lift {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        let others = [self.others[0] ^ other.others[0], self.others[1] ^ other.others[1]];
        Self { choice: self.choice ^ other.choice, check: self.check ^ other.check, others }
    }
}

fn lift(by_bit: &[Lift], key: u64) -> Lift {
    bits::word_ones(key).fold(Lift::default(), |sum, bit| sum ^ by_bit[bit])
}

/// How the keys of two classes give back the choice.
pub(super) struct Pairing {
    first: usize,
    second: usize,
    others: [usize; 2],
    first_bits: Vec<Lift>,
    second_bits: Vec<Lift>,
    /// The directions that neither class sees.
    free: Vec<Lift>,
}

impl Pairing {
    pub fn new(classes: &[Class; 4], first: usize, second: usize, dimension: usize) -> Self {
        let mut rest = (0..4).filter(|&class| class != first && class != second);
        let others = [(); 2].map(|()| rest.next().expect("two classes are left"));
        // Each member of the span is a product with the choice that some bit of a key tells.
        let (mut span, mut told_by) = (Span::default(), Vec::new());
        let mut lifts = vec![Lift::default(); classes[first].rank() + classes[second].rank()];
        let mut checks = 0;
        for (bit, &signature) in classes[first].signatures.iter().chain(&classes[second].signatures).enumerate() {
            let members = span.express(signature);
            if span.members.len() > told_by.len() {
                told_by.push(bit);
            } else {
                span::ones(members)
                    .map(|member| told_by[member])
                    .chain([bit])
                    .for_each(|bit| lifts[bit].check |= 1 << checks);
                checks += 1;
            }
        }
        // Bit `i` of the choice is its product with unit vector `i`: a sum of the members' products.
        let mut choices = vec![0; dimension];
        for bit in 0..dimension {
            span::ones(span.express(1 << bit)).for_each(|member| choices[member] |= 1 << bit);
        }
        let complete =
            |choice: u128, check| Lift { choice, check, others: others.map(|class| classes[class].key(choice)) };
        for (&bit, &choice) in told_by.iter().zip(&choices) {
            lifts[bit] = complete(choice, lifts[bit].check);
        }
        let free = choices[told_by.len()..].iter().map(|&choice| complete(choice, 0)).collect();
        let second_bits = lifts.split_off(classes[first].rank());
        Self { first, second, others, first_bits: lifts, second_bits, free }
    }

    pub fn free_bits(&self) -> usize {
        self.free.len()
    }
}

/// Answers "might this key have that score?" for one class, with no false noes.
struct Filter<'a> {
    top: &'a Top,
    /// The least score that was entered.
    floor: i32,
    /// By the low bits of the key: the highest score, in steps above the floor, from 1.
    levels: Vec<u8>,
    /// The same by a hash of the key, and larger. It is asked second, to spare most full scorings.
    hashed: Vec<u8>,
}

impl<'a> Filter<'a> {
    fn new(top: &'a Top, rank: usize, floor: i32) -> Self {
        let entries = top.at_least(floor);
        // Large enough to be mostly empty, and then no larger than the second-level cache.
        let size = (64 * entries.len()).min(1 << 19).max(4 * entries.len()).next_power_of_two();
        let hashed = vec![0; (16 * entries.len()).next_power_of_two()];
        let mut filter = Self { top, floor, hashed, levels: vec![0; 1 << rank.min(size.ilog2() as usize)] };
        for entry in entries.iter().rev() {
            let slot = entry.key as usize & (filter.levels.len() - 1);
            let (hashed_slot, level) = (filter.hashed_slot(entry.key), filter.level(entry.score));
            (filter.levels[slot], filter.hashed[hashed_slot]) = (level, level);
        }
        filter
    }

    fn level(&self, score: i32) -> u8 {
        ((score - self.floor) / 2 + 1).min(255) as u8
    }

    /// The level that stands for `score`, if the list is deep enough to know.
    fn demand(&self, score: i32) -> Option<u8> {
        (score >= self.floor && self.top.reaches(score)).then(|| self.level(score))
    }

    #[inline(always)]
    fn passes(&self, key: u64, level: u8) -> bool {
        self.levels[key as usize & (self.levels.len() - 1)] >= level && self.hashed[self.hashed_slot(key)] >= level
    }

    /// Uses only the low half of the key, which is all that a probe has.
    #[inline(always)]
    fn hashed_slot(&self, key: u64) -> usize {
        (u64::from(key as u32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & (self.hashed.len() - 1)
    }
}

/// Entries of the second class with one check and one score.
struct Run {
    check: u64,
    score: i32,
    range: std::ops::Range<usize>,
}

/// The second class's entries, lifted, by check and then by falling score.
struct Partners {
    runs: Vec<Run>,
    lifts: Vec<Lift>,
    /// The low bits of each lift's `others[0]`, packed for the innermost loop.
    probes: Vec<u32>,
}

impl Partners {
    fn new(entries: &[Entry], by_bit: &[Lift]) -> Self {
        let mut lifted: Vec<_> = entries.iter().map(|entry| (lift(by_bit, entry.key), entry.score)).collect();
        lifted.sort_by_key(|(lift, _)| lift.check);
        let mut runs: Vec<Run> = Vec::new();
        for run in lifted.chunk_by(|a, b| (a.0.check, a.1) == (b.0.check, b.1)) {
            let start = runs.last().map_or(0, |run| run.range.end);
            runs.push(Run { check: run[0].0.check, score: run[0].1, range: start..start + run.len() });
        }
        let probes = lifted.iter().map(|(lift, _)| lift.others[0] as u32).collect();
        Self { runs, probes, lifts: lifted.into_iter().map(|(lift, _)| lift).collect() }
    }

    /// The runs that fit `check` and have a score in `least..=most`.
    fn matching(&self, check: u64, least: i32, most: i32) -> &[Run] {
        let runs = &self.runs[self.runs.partition_point(|run| (run.check, -run.score) < (check, -most))..];
        &runs[..runs.partition_point(|run| run.check == check && run.score >= least)]
    }
}

pub(super) struct Search<'a> {
    pub classes: &'a [Class; 4],
    pub basis: &'a BitMatrix,
    pub origin: &'a [u64],
    pub best: &'a mut Best,
    pub budget: &'a Budget<'a>,
}

impl Search<'_> {
    /// Tries every listed pair that could win, or only those among the first `sample` entries.
    pub fn run(&mut self, pairings: &[Pairing], tops: &[Top], sample: Option<usize>) -> Result<(), Stop> {
        let length = self.basis.columns();
        let _memory = self.budget.claim(BitMatrix::bytes_for(256 * self.basis.rows().div_ceil(8), length))?;
        let scorer = Scorer::new(self.basis, self.origin);
        for (index, pairing) in pairings.iter().enumerate() {
            let score = self.best.score(length);
            if score >= tops.iter().map(Top::highest).sum() {
                break;
            }
            let [leaders, partners] = [
                tops[pairing.first].at_least(score.div_euclid(4) + 1),
                tops[pairing.second].at_least((score - tops[pairing.first].highest()).div_euclid(3) + 1),
            ]
            .map(|entries| &entries[..entries.len().min(sample.unwrap_or(usize::MAX))]);
            let (Some(leader), Some(partner)) = (leaders.first(), partners.first()) else {
                continue;
            };
            let filter = |class: usize| {
                let floor = (score - leader.score - partner.score)
                    .div_euclid(2)
                    .max(tops[class].entries.last().map_or(0, |last| last.score));
                Filter::new(&tops[class], self.classes[class].rank(), floor)
            };
            let job = Job {
                pairing,
                partners: Partners::new(partners, &pairing.second_bits),
                filters: pairing.others.map(filter),
                scorer: &scorer,
            };
            self.run_pairing(&job, leaders)?;
            if sample.is_none() {
                self.budget.report_sweep((4.0 + (index + 1) as f64 / pairings.len() as f64) / 5.0);
            }
        }
        Ok(())
    }

    fn run_pairing(&mut self, job: &Job, mut leaders: &[Entry]) -> Result<(), Stop> {
        while !leaders.is_empty() {
            let score = self.best.score(self.basis.columns());
            let mut batches = Vec::new();
            while batches.len() < JOBS_A_ROUND && !leaders.is_empty() {
                let mut pairs = 0;
                let fits = |leader: &&Entry| {
                    let room = pairs < PAIRS_A_JOB;
                    pairs += 100
                        + (job.runs(leader, score).1.iter().map(|run| run.range.len()).sum::<usize>()
                            << job.pairing.free.len());
                    room
                };
                let batch;
                (batch, leaders) = leaders.split_at(leaders.iter().take_while(fits).count());
                batches.push(batch);
            }
            let run = |index: usize| vectorized!(job.run(batches[index], score, self.budget));
            for found in self.budget.map(0..batches.len(), batches.len() > 3, run) {
                found?.into_iter().for_each(|choice| self.best.offer_choice(self.origin, self.basis, choice));
            }
        }
        Ok(())
    }
}

struct Job<'a> {
    pairing: &'a Pairing,
    partners: Partners,
    filters: [Filter<'a>; 2],
    scorer: &'a Scorer<'a>,
}

impl Job<'_> {
    /// With `a` for the leader, a partner `b` needs `a >= b` and `a + 3b > score`.
    fn runs(&self, leader: &Entry, score: i32) -> (Lift, &[Run]) {
        let lifted = lift(&self.pairing.first_bits, leader.key);
        (lifted, self.partners.matching(lifted.check, (score - leader.score).div_euclid(3) + 1, leader.score))
    }

    /// The best choice that beats `score` with one of these leaders.
    #[inline(always)]
    fn run(&self, leaders: &[Entry], mut score: i32, budget: &Budget) -> Result<Option<u128>, Stop> {
        let (mut found, mut word) = (None, self.scorer.origin.to_vec());
        let [third, fourth] = &self.filters;
        for leader in leaders {
            let (mut base, runs) = self.runs(leader, score);
            for step in 0..1usize << self.pairing.free.len() {
                if step > 0 {
                    base = base ^ self.pairing.free[step.trailing_zeros() as usize];
                }
                for run in runs {
                    if run.range.len() > 1000 {
                        budget.check()?;
                    }
                    // The two other classes must make up the rest, and neither is above the partner.
                    let rest = score - leader.score - run.score;
                    let (each, larger) = (rest - run.score + 1, rest.div_euclid(2) + 1);
                    let (lifts, probes) =
                        (&self.partners.lifts[run.range.clone()], &self.partners.probes[run.range.clone()]);
                    macro_rules! consider {
                        ($lifted:expr) => {{
                            let total = self.scorer.score($lifted.choice, &mut word);
                            if total > score {
                                (score, found) = (total, Some($lifted.choice));
                            }
                        }};
                    }
                    if let Some(level) = third.demand(each) {
                        let fourth_level = fourth.demand(each).unwrap_or(0);
                        for (&probe, &partner) in probes.iter().zip(lifts) {
                            if third.passes(u64::from(probe) ^ base.others[0], level)
                                && fourth.passes(partner.others[1] ^ base.others[1], fourth_level)
                            {
                                consider!(base ^ partner);
                            }
                        }
                    } else {
                        let levels = [third.demand(larger).unwrap_or(0), fourth.demand(larger).unwrap_or(0)];
                        for &partner in lifts {
                            let lifted = base ^ partner;
                            if third.passes(lifted.others[0], levels[0]) || fourth.passes(lifted.others[1], levels[1]) {
                                consider!(lifted);
                            }
                        }
                    }
                }
            }
        }
        budget.check()?;
        Ok(found)
    }
}

/// Scores a whole choice with one table look-up for each of its bytes.
struct Scorer<'a> {
    origin: &'a [u64],
    sums: BitMatrix,
}

impl<'a> Scorer<'a> {
    fn new(basis: &BitMatrix, origin: &'a [u64]) -> Self {
        let mut sums = BitMatrix::zeros(256 * basis.rows().div_ceil(8), basis.columns());
        for row in 0..basis.rows() {
            let (table, bit) = (row / 8 * 256, 1 << (row % 8));
            for known in table..table + bit {
                let [new, known] = sums.two_rows(known + bit, known);
                new.copy_from_slice(known);
                bits::xor(new, basis.row(row));
            }
        }
        Self { origin, sums }
    }

    #[inline(always)]
    fn score(&self, choice: u128, word: &mut [u64]) -> i32 {
        word.copy_from_slice(self.origin);
        for (table, byte) in choice.to_le_bytes().into_iter().enumerate().take(self.sums.rows() / 256) {
            bits::xor(word, self.sums.row(256 * table + usize::from(byte)));
        }
        self.sums.columns() as i32 - 2 * bits::weight(word) as i32
    }
}
