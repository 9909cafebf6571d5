//! All the pairs whose partners have one score, cut into jobs.
//!
//! A choice with class scores `a ≥ b ≥ c ≥ e` is wanted if they add up to `least`. That gives the three
//! conditions by which pairs are left out:
//!
//! - `a ≥ least - 3b`, since neither `c` nor `e` is above `b`;
//! - `2c ≥ least - a - b`, but either of the two other classes may be the one that scores `c`;
//! - `e ≥ least - a - 2b`, and so both of them score that much.

use std::ops::Range;
use std::sync::Arc;

use super::super::finds::Finds;
use super::super::spectrum::{Round, Sink};
use super::estimate::{LIFT_COST, PROBE_COST};
use super::pairing::Pairing;
use super::pairs::{Entry, Pairs, Pass, Side};
use super::plan::JoinPlan;
use super::tops::{Keys, Tops};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::PARALLEL_FROM;

/// A job tries about the square of this many pairs.
const JOB_SIDE: usize = 1 << 12;
const LONGEST_JOB_SIDE: usize = 1 << 18;
/// Estimated nanoseconds. Jobs learn of a better word between rounds, so threads change nothing.
const ROUND_EFFORT: f64 = 1e8;
/// A larger filter is hardly faster than none, as it no longer fits in a cache.
const LARGEST_FILTER: usize = 1 << 23;
/// Up to this capacity, one pass with a filter beats two passes with smaller ones.
const LARGEST_FOR_ONE_PASS: usize = 1 << 20;

pub(super) struct Band {
    partner_score: i32,
    /// The last is the next to be tried.
    cells: Vec<Cell>,
    _memory: Claim,
}

/// The pairs of one pairing whose leaders have one score.
struct Cell {
    pairing: usize,
    leader_score: i32,
    leaders: Keys,
    partners: Keys,
    /// The first leader and the first partner of the next job.
    next_leader: usize,
    next_partner: usize,
}

struct Job {
    cell: usize,
    leaders: Range<usize>,
    partners: Range<usize>,
    pass: Pass,
}

impl Band {
    /// Every list must reach `partner_score`.
    pub fn new(
        partner_score: i32,
        plan: &JoinPlan,
        tops: &mut Tops,
        finds: &Finds,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let listed: usize = (0..4).map(|class| tops.representatives(class, partner_score).len()).sum();
        let _memory = budget.claim(listed.saturating_mul(size_of::<u64>()))?;
        let mut cells = Vec::new();
        for class in 0..4 {
            // To find the best score, it is enough to see one image of each choice.
            let partners = if finds.best.is_counting() {
                tops.all(class, partner_score, budget)?
            } else {
                tops.representatives(class, partner_score).into()
            };
            if partners.is_empty() {
                continue;
            }
            for (index, pairing) in plan.pairings.iter().enumerate().filter(|(_, pairing)| pairing.partner == class) {
                let least = least_leader(partner_score, pairing, tops, finds);
                for leader_score in tops.scores_from(pairing.leader, least) {
                    let leaders = tops.all(pairing.leader, leader_score, budget)?;
                    let partners = Arc::clone(&partners);
                    cells.push(Cell {
                        pairing: index,
                        leader_score,
                        leaders,
                        partners,
                        next_leader: 0,
                        next_partner: 0,
                    });
                }
            }
        }
        cells.sort_by_cached_key(|cell| cell.leader_score.abs_diff(partner_score) as usize);
        Ok(Self { partner_score, cells, _memory })
    }

    pub fn is_done(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn next_round(
        &mut self,
        plan: &JoinPlan,
        origins: &[Vec<u64>; 4],
        tops: &mut Tops,
        finds: &Finds,
        budget: &Budget,
    ) -> Result<Round<Finds>, Stop> {
        let mut jobs = Vec::new();
        let mut effort = 0.0;
        let mut most_entries = 0;
        let mut cells_left = self.cells.len();
        while cells_left > 0 && effort < ROUND_EFFORT {
            let cell = &mut self.cells[cells_left - 1];
            let pairing = &plan.pairings[cell.pairing];
            // A better word may have been found since the cell was made.
            let can_win = cell.leader_score >= least_leader(self.partner_score, pairing, tops, finds);
            if !can_win || cell.next_leader == cell.leaders.len() {
                cells_left -= 1;
                continue;
            }
            let (leaders, partners) = cell.take_job(pairing);
            let entries = (leaders.len() << pairing.free_bits) + partners.len();
            most_entries = most_entries.max(entries);
            for pass in passes(cell, self.partner_score, plan, tops, finds, budget)? {
                effort += LIFT_COST * entries as f64 + PROBE_COST * pair_count(pairing, leaders.len(), partners.len());
                jobs.push(Job { cell: cells_left - 1, leaders: leaders.clone(), partners: partners.clone(), pass });
            }
        }
        let _memory = budget.claim(most_entries * size_of::<Entry>() * jobs.len().min(16))?;
        let run = |index: usize| {
            budget.check()?;
            let Job { cell, leaders, partners, pass } = &jobs[index];
            let cell = &self.cells[*cell];
            let pairs = Pairs {
                classes: &plan.classes,
                origins,
                pairing: &plan.pairings[cell.pairing],
                leaders: Side { keys: &cell.leaders[leaders.clone()], score: cell.leader_score },
                partners: Side { keys: &cell.partners[partners.clone()], score: self.partner_score },
                pass,
            };
            let mut finds = finds.clone();
            pairs.search(&mut finds, budget).map(|()| finds)
        };
        let sinks = budget.map(jobs.len(), effort > PARALLEL_FROM, run).into_iter().collect::<Result<_, _>>()?;
        self.cells.truncate(cells_left);
        Ok(Round { sinks, effort })
    }
}

impl Cell {
    /// The leaders and the partners of the next job.
    fn take_job(&mut self, pairing: &Pairing) -> (Range<usize>, Range<usize>) {
        // Each bit of the check halves the pairs.
        let side = (JOB_SIDE as u64) << (pairing.check_bits / 2);
        let side = side.min(LONGEST_JOB_SIDE as u64) as usize;
        let leaders = self.next_leader..self.leaders.len().min(self.next_leader + (side >> pairing.free_bits));
        let partners = self.next_partner..self.partners.len().min(self.next_partner + side);
        self.next_partner = partners.end;
        if self.next_partner == self.partners.len() {
            self.next_partner = 0;
            self.next_leader = leaders.end;
        }
        (leaders, partners)
    }
}

fn pair_count(pairing: &Pairing, leaders: usize, partners: usize) -> f64 {
    leaders as f64 * partners as f64 * (pairing.free_bits as f64 - pairing.check_bits as f64).exp2()
}

/// The first condition, with each of the other classes also held to its own highest score.
fn least_leader(partner_score: i32, pairing: &Pairing, tops: &Tops, finds: &Finds) -> i32 {
    let most_of_others: i32 = pairing.others.iter().map(|&class| tops.highest(class).min(partner_score)).sum();
    (finds.least_score() - partner_score - most_of_others).max(partner_score)
}

/// One pass by the third condition, or two by the second. Either way they keep every wanted choice.
fn passes(
    cell: &Cell,
    partner_score: i32,
    plan: &JoinPlan,
    tops: &mut Tops,
    finds: &Finds,
    budget: &Budget,
) -> Result<Vec<Pass>, Stop> {
    let pairing = &plan.pairings[cell.pairing];
    let [one, other] = pairing.others;
    let missing = finds.least_score() - cell.leader_score - partner_score;
    let least_of_both = missing - partner_score;
    let least_of_higher = (missing + 1).div_euclid(2);

    // Many cells share a filter, so it may hold more keys than this one has pairs.
    let worth_making = (16.0 * pair_count(pairing, cell.leaders.len(), cell.partners.len())) as usize;
    let largest = worth_making.min(LARGEST_FILTER).min(budget.memory_left() / 64);
    let fits =
        |tops: &Tops, class, least, largest| tops.filter_capacity(class, least).is_some_and(|keys| keys <= largest);
    let is_one_pass_quick = fits(tops, one, least_of_both, largest.min(LARGEST_FOR_ONE_PASS));
    let are_two_quick = || pairing.others.iter().all(|&class| fits(tops, class, least_of_higher, largest));
    // A count needs to know which of the two classes is the higher.
    let roles = if finds.best.is_counting() || (!is_one_pass_quick && are_two_quick()) {
        vec![(one, other, least_of_higher), (other, one, least_of_higher)]
    } else {
        vec![(one, other, least_of_both)]
    };

    let mut passes = Vec::new();
    for (third, fourth, least_third) in roles {
        let rank = plan.classes[third].rank();
        let filter = fits(tops, third, least_third, largest).then(|| tops.filter(third, least_third, rank, budget));
        passes.push(Pass { third, fourth, least_third, filter: filter.transpose()? });
    }
    Ok(passes)
}
