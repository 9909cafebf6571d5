//! The lightest word of a coset over GF(2), and the choice among the methods.
//!
//! A position's *signature* is its bit in each basis word. A *choice* `z` says which basis words to
//! add. Its *score* is the number of zeros less the number of ones in the result, so the lightest
//! word has the highest score.

mod descent;
mod information_sets;
mod join;
mod spectrum;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::{Arc, OnceLock};

use super::{EXHAUSTIVE_INSTALMENTS, Search};
use crate::algebra::{BitMatrix, bits};
use crate::budget::{Anytime, Budget, Claim, Stop};
use crate::simd::vectorized;
use descent::Descent;
use information_sets::InformationSets;
use join::Join;
use spectrum::Spectrum;
#[cfg(test)]
pub(crate) use tests::{Method, with_method};

pub(super) struct Code {
    basis: BitMatrix,
    /// Four classes of positions that the class join may use.
    classes: Option<Vec<u8>>,
    plan: OnceLock<Plan>,
    _memory: Claim,
}

/// The cheapest method that tries every word, or rules it out.
struct Plan {
    method: Exhaustive,
    nanoseconds: f64,
}

enum Exhaustive {
    Walk,
    Walsh,
    Join(Box<Join>),
}

impl Code {
    pub fn new(basis: BitMatrix, classes: Option<Vec<u8>>, memory: Claim) -> Self {
        Self { basis, classes, plan: OnceLock::new(), _memory: memory }
    }

    fn plan(&self, budget: &Budget) -> Result<&Plan, Stop> {
        if let Some(plan) = self.plan.get() {
            return Ok(plan);
        }
        let (dimension, length) = (self.basis.rows(), self.basis.columns());
        let mut plans = vec![
            Plan { method: Exhaustive::Walk, nanoseconds: walk::cost(dimension, length) },
            Plan { method: Exhaustive::Walsh, nanoseconds: Spectrum::cost(dimension, length) },
        ];
        #[cfg(test)]
        tests::keep_forced(&mut plans);
        // Planning a join reads every signature a few times.
        if plans.iter().all(|plan| plan.nanoseconds > 1e5 + 200.0 * length as f64)
            && let Some(classes) = &self.classes
            && let Some(join) = Join::plan(&self.basis, classes, budget)?
        {
            plans.push(Plan { nanoseconds: join.cost(), method: Exhaustive::Join(Box::new(join)) });
        }
        #[cfg(test)]
        tests::keep_forced(&mut plans);
        let cheapest = plans.into_iter().min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds));
        Ok(self.plan.get_or_init(|| cheapest.expect("there is always a plan")))
    }
}

/// The lightest word so far.
#[derive(Clone)]
struct Best {
    word: Vec<u64>,
    weight: usize,
}

impl Best {
    fn new(word: Vec<u64>) -> Self {
        Self { weight: vectorized!(bits::weight(&word)), word }
    }

    fn offer(&mut self, other: Self) {
        if other.weight < self.weight {
            *self = other;
        }
    }

    /// Offers `origin` plus the basis words that `choice` names.
    fn offer_choice(&mut self, origin: &[u64], basis: &BitMatrix, choice: u128) {
        let mut word = origin.to_vec();
        bits::ones(&[choice as u64, (choice >> 64) as u64]).for_each(|row| bits::xor(&mut word, basis.row(row)));
        self.offer(Self::new(word));
    }

    fn score(&self, length: usize) -> i32 {
        (length as i64 - 2 * self.weight as i64) as i32
    }
}

pub(super) struct BinarySearch {
    code: Arc<Code>,
    best: Best,
    lower_bound: usize,
    /// Made only if the exhaustive method cannot run at once.
    guesses: Option<Box<(InformationSets, Descent)>>,
    _memory: Claim,
}

impl BinarySearch {
    pub fn new(code: &Arc<Code>, word: Vec<u64>, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(32 * word.len() + size_of::<Self>())?;
        Ok(Self { code: Arc::clone(code), best: Best::new(word), lower_bound: 0, guesses: None, _memory })
    }

    fn run_exhaustive(&mut self, method: &Exhaustive, budget: &Budget) -> Result<(), Stop> {
        let basis = &self.code.basis;
        match method {
            Exhaustive::Walk => walk::minimise(basis, &mut self.best, budget)?,
            Exhaustive::Walsh => spectrum::minimise(basis, &mut self.best, |share| budget.report_sweep(share), budget)?,
            Exhaustive::Join(join) => join.minimise(basis, &mut self.best, &mut self.lower_bound, budget)?,
        }
        self.lower_bound = self.best.weight;
        Ok(())
    }

    fn bound_and_guess(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let code = &*self.code;
        let (sets, descent) = &mut **match &mut self.guesses {
            Some(guesses) => guesses,
            none => none.insert(Box::new((InformationSets::new(&code.basis, budget)?, Descent::new()))),
        };
        let advanced = sets.advance(effort / 2.0, &mut self.best, budget);
        self.lower_bound = self.lower_bound.max(sets.lower_bound(&self.best));
        advanced?;
        if self.lower_bound < self.best.weight {
            descent.advance(code, effort / 2.0, &mut self.best, budget)?;
        }
        Ok(())
    }
}

impl Anytime for BinarySearch {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn best(&self) -> Option<usize> {
        Some(self.best.weight)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let code = Arc::clone(&self.code);
        let plan = code.plan(budget)?;
        if plan.nanoseconds > EXHAUSTIVE_INSTALMENTS * effort {
            return self.bound_and_guess(effort, budget);
        }
        match self.run_exhaustive(&plan.method, budget) {
            // One more long instalment gives the cheaper methods their chance before giving up.
            Err(Stop::Memory) => {
                self.bound_and_guess(EXHAUSTIVE_INSTALMENTS * effort, budget)?;
                if self.is_finished() { Ok(()) } else { Err(Stop::Memory) }
            }
            result => result,
        }
    }
}

impl Search for BinarySearch {
    fn word(&self) -> Vec<u8> {
        bits::unpack(&self.best.word, self.code.basis.columns())
    }
}
