//! The Gray walk: visits every word of a coset, adding one step each time.
//!
//! An odometer says which: the step of the first digit that does not roll over. The digits that do
//! roll over stay where they are, since their steps generate a group.
//!
//! Cost: a pass over a word for each word and no set-up, which suits a small coset. Tested against plain enumeration.

use std::sync::Arc;

use super::{ModularCode, size_of_steps};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::jobs::{Jobs, MOST_JOBS, Runner};
use crate::engine::coset::method::Method;
use crate::engine::coset::place::Places;
use crate::engine::coset::{Step, made_once};
use crate::engine::simd::vectorized;

const NANOSECONDS_A_JOB: f64 = 2e5;

pub(super) struct Walk {
    code: Arc<ModularCode>,
    runner: Runner,
}

impl Walk {
    pub fn new(code: &Arc<ModularCode>) -> Self {
        Self { code: Arc::clone(code), runner: Runner::default() }
    }
}

impl Method for Walk {
    fn cost(&self, best: &Best) -> f64 {
        match self.code.walk.get() {
            Some(plan) => self.runner.cost_left(plan, best),
            None if self.code.size() > MOST_JOBS => f64::INFINITY,
            None => self.code.size() * self.code.places.step_cost(),
        }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let plan = made_once(&self.code.walk, || WalkPlan::new(&self.code, budget))?;
        self.runner.advance(plan, effort, best, budget)
    }
}

pub(super) struct WalkPlan {
    places: Arc<Places>,
    /// These name the job.
    fixed: Vec<Step>,
    /// Fastest first.
    walked: Vec<Step>,
    _memory: Claim,
}

impl WalkPlan {
    fn new(code: &ModularCode, budget: &Budget) -> Result<Self, Stop> {
        let _memory = code.claim_steps(budget)?;
        let mut fixed = code.steps();
        let mut walked = Vec::new();
        while size_of_steps(&walked) * code.places.step_cost() < NANOSECONDS_A_JOB && !fixed.is_empty() {
            walked.extend(fixed.pop());
        }
        Ok(Self { places: Arc::clone(&code.places), fixed, walked, _memory })
    }
}

impl Jobs for WalkPlan {
    fn len(&self) -> u64 {
        size_of_steps(&self.fixed) as u64
    }

    fn cost(&self, _: usize) -> f64 {
        size_of_steps(&self.walked) * self.places.step_cost()
    }

    fn bytes(&self, _: usize) -> usize {
        12 * self.places.len()
    }

    fn run(&self, job: u64, origin: &[u32], best: &mut Best, _: &Budget) -> Result<(), Stop> {
        let (places, walked) = (&*self.places, &self.walked);
        let mut word = origin.to_vec();
        places.add_steps(&mut word, &self.fixed, job);
        let mut odometer = vec![0; walked.len()];
        vectorized!(loop {
            best.offer(places.weight(&word), || word.clone());
            let mut digit = 0;
            while digit < walked.len() && odometer[digit] + 1 == walked[digit].order {
                odometer[digit] = 0;
                digit += 1;
            }
            let Some(step) = walked.get(digit) else { return Ok(()) };
            odometer[digit] += 1;
            places.add_word(&mut word, &step.values);
        })
    }
}
