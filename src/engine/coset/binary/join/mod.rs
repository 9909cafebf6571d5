//! The class join: the lightest word in about the square root of the time of a transform.
//!
//! The positions are split in four classes. On a plus-pattern board, the signatures of the cells
//! with given parities of row and column span only about half of the dimensions, so each class's
//! score is a table of about `2^(d/2)` entries, and the entries of two classes nearly fix the choice.
//!
//! The two highest class scores of a light word are near the top of their tables. So a transform
//! [lists](listing) those tops, and the [`search`] tries the [`pairs`] from them that can win. That is
//! exact for any split in four; only the speed depends on the ranks. On a symmetric coset, most keys
//! are images of others, and need neither transform nor pairing ([`orbits`]).
//!
//! Cost: four transforms of `2^(d/2)`, and fewer pairs than that. Tested against the Gray walk and the
//! transform, with and without symmetry, also with lists so short that they must be made again.

mod band;
mod class;
mod estimate;
mod filter;
mod linear;
mod listing;
mod orbits;
mod pairing;
mod pairs;
mod plan;
mod search;
mod span;
mod tops;

use std::sync::Arc;

use super::finds::Finds;
use super::spectrum::Spectrum;
use super::symmetry::Group;
use super::{BinaryCode, packed};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::made_once;
use crate::engine::coset::method::Method;
use estimate::LIST_COST;
pub(super) use plan::JoinPlan;
use search::PairSearch;

/// Thresholds that change the speed and never the answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The most keys that the first list of a class may have.
    pub most_first_keys: usize,
    /// Symmetry is looked for if the transforms cost this many times as much as that.
    pub symmetry_from: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { most_first_keys: usize::MAX, symmetry_from: 4.0 }
    }
}

pub(super) struct Join {
    code: Arc<BinaryCode>,
    tuning: Tuning,
    /// The effort that a plan still waits for; `None` once there is one, or if there can be none.
    planning: Option<f64>,
    search: Option<(PairSearch, Claim)>,
    origin: Vec<u64>,
    spent: f64,
}

impl Join {
    pub fn new(code: &Arc<BinaryCode>, tuning: Tuning) -> Self {
        // No proof is likely to be quicker than planning, so that need not be paid in full.
        let planning = JoinPlan::is_possible(code).then(|| JoinPlan::cost(code) / 16.0);
        Self { code: Arc::clone(code), tuning, planning, search: None, origin: Vec::new(), spent: 0.0 }
    }

    fn plan(&mut self, best: &Best, budget: &Budget) -> Result<(), Stop> {
        let code = &*self.code;
        let plan = made_once(&code.join_plan, || Ok(JoinPlan::new(code, budget)?.map(Arc::new)))?;
        let Some(plan) = plan else { return Ok(()) };
        let memory = budget.claim(code.length() * 16)?;
        self.origin = packed(&best.word);
        let transforms: f64 = (0..4).map(|class| listing_cost(plan, class)).sum();
        let search = if Group::is_worth_finding(code) && transforms >= self.tuning.symmetry_from * Group::cost(code) {
            PairSearch::new(plan, &self.origin, &Group::of(code, &self.origin, budget)?.elements, self.tuning)
        } else {
            PairSearch::new(plan, &self.origin, &[(0..code.length() as u32).collect()], self.tuning)
        };
        self.search = Some((search, memory));
        Ok(())
    }
}

fn listing_cost(plan: &JoinPlan, class: usize) -> f64 {
    Spectrum::cost(plan.classes[class].rank(), plan.classes[class].len()) + LIST_COST * plan.model.first_keys(class)
}

impl Method for Join {
    fn cost(&self, best: &Best) -> f64 {
        let Some((search, _)) = &self.search else { return f64::INFINITY };
        let mut listings = 0.0;
        let mut share_of_partners = 0.0;
        for class in 0..4 {
            if let Some(saving) = search.saving(class) {
                listings += listing_cost(&search.plan, class) / saving as f64;
                share_of_partners += 0.25 / saving as f64;
            }
        }
        let pairs = search.plan.model.pairs_cost(&search.plan.pairings, self.code.score(best.weight));
        // A count makes two passes, and takes every partner.
        let whole = 1e5 + listings + pairs * if best.is_counting() { 2.0 } else { share_of_partners };
        // An estimate that is used up was too low, and some work is still left.
        (whole - self.spent).max(self.spent / 16.0)
    }

    fn share(&self, _: &Best) -> f64 {
        if self.planning.is_some() { 1.0 } else { 0.0 }
    }

    fn explore(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.planning = self.planning.map(|left| left - effort).filter(|&left| left > 0.0);
        if self.planning.is_none() { self.plan(best, budget) } else { Ok(()) }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let (until, whole) = (self.spent + effort, self.spent + self.cost(best));
        let (search, _) = self.search.as_mut().expect("the cost is finite");
        while !best.is_proved() && self.spent < until {
            let round = search.step(&Finds::new(best), budget)?;
            round.sinks.into_iter().for_each(|finds| finds.offer_to(best, &self.code, &self.origin));
            self.spent += round.effort;
            best.raise_bound((self.code.length() as i32 - search.highest_unseen() + 1) as usize / 2);
        }
        if !best.is_proved() {
            budget.report_sweep((self.spent / whole).min(1.0));
        }
        Ok(())
    }
}
