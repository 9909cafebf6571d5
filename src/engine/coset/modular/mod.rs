//! Cosets whose positions have more than two values.
//!
//! The quiet patterns split by prime, but the weight does not, so all primes are searched at once.

mod beam;
mod guesses;
mod information_sets;
mod listing;
mod transform;
mod walk;

use std::sync::{Arc, OnceLock};

use super::Step;
use super::method::{NamedMethod, Role};
use super::place::Places;
use super::prime_part::PrimePart;
use super::sparse::Checks;
use crate::engine::budget::{Budget, Claim, Stop};
pub(super) use beam::search_beam;
pub(super) use listing::reduction_cost;

pub(super) struct ModularCode {
    pub places: Arc<Places>,
    /// By rising prime.
    pub parts: Vec<PrimePart>,
    /// The order of each of the [`steps`](Self::steps).
    radices: Vec<u8>,
    walk: OnceLock<walk::WalkPlan>,
    transform: OnceLock<transform::TransformPlan>,
    _memory: Claim,
}

impl ModularCode {
    pub fn new(places: Places, parts: Vec<PrimePart>, memory: Claim) -> Arc<Self> {
        let radices = parts.iter().flat_map(|part| vec![part.prime; part.digits()]).collect();
        let places = Arc::new(places);
        Arc::new(Self { places, parts, radices, walk: OnceLock::new(), transform: OnceLock::new(), _memory: memory })
    }

    pub fn digits(&self) -> usize {
        self.radices.len()
    }

    /// The number of words.
    pub fn size(&self) -> f64 {
        self.radices.iter().copied().map(f64::from).product()
    }

    /// Each has a prime order. The steps from any one on generate a group.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for part in &self.parts {
            let reader = part.reader(self.places.iter().copied());
            for row in &part.rows {
                let values = reader.values(0, row);
                for digit in 0..part.digits_in(row) {
                    let mut multiple = vec![0; values.len()];
                    self.places.add_multiple(&mut multiple, &values, u32::from(part.prime).pow(digit));
                    steps.push(Step { values: multiple, order: part.prime });
                }
            }
        }
        steps
    }

    /// Books the memory of a word for each step, and of a few more.
    fn claim_steps(&self, budget: &Budget) -> Result<Claim, Stop> {
        budget.claim((self.radices.len() + 8).saturating_mul(4 * self.places.len()))
    }

    /// Books the levels of one order, their making, and a listing's stack.
    fn claim_levels(&self, budget: &Budget) -> Result<Claim, Stop> {
        budget.claim((self.radices.len() + 8).saturating_mul(13 * self.places.len()))
    }
}

fn size_of_steps(steps: &[Step]) -> f64 {
    steps.iter().map(|step| f64::from(step.order)).product()
}

pub(super) fn methods(code: &Arc<ModularCode>, checks: Option<&Arc<Checks>>) -> Vec<NamedMethod> {
    vec![
        ("walk", Role::Counts, Box::new(walk::Walk::new(code))),
        ("transform", Role::Counts, Box::new(transform::Transform::new(code))),
        ("information sets", Role::Proves, Box::new(information_sets::InformationSets::new(code))),
        ("guesses", Role::Guesses, Box::new(guesses::Guesses::new(code))),
        ("beam", Role::Guesses, Box::new(beam::Beams::new(code, checks))),
    ]
}
