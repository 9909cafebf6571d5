//! All that a join can know of a code before it sees a coset.

use super::super::BinaryCode;
use super::class::Class;
use super::estimate::Model;
use super::pairing::Pairing;
use crate::engine::budget::{Budget, Claim, Stop};

/// A choice fits in a `u128`.
const MOST_DIMENSION: usize = 128;
/// Listing a class of this rank takes days. With its free bits, a key must fit in a `u64`.
const MOST_RANK: usize = 52;
/// Sums of several scores fit in an `i32`.
const MOST_LENGTH: usize = 1 << 26;

pub(in super::super) struct JoinPlan {
    pub(super) classes: [Class; 4],
    /// One for each ordered pair of classes.
    pub(super) pairings: Vec<Pairing>,
    pub(super) model: Model,
    _memory: Claim,
}

impl JoinPlan {
    pub(super) fn is_possible(code: &BinaryCode) -> bool {
        code.grid.is_some() && code.dimension() <= MOST_DIMENSION && code.length() <= MOST_LENGTH
    }

    /// Estimated nanoseconds for [`new`](Self::new), which reads every signature a few times.
    pub(super) fn cost(code: &BinaryCode) -> f64 {
        3e4 + 2.0 * code.dimension() as f64 * code.length() as f64
    }

    /// `None` if the classes do not have the structure that makes a join feasible.
    pub(super) fn new(code: &BinaryCode, budget: &Budget) -> Result<Option<Self>, Stop> {
        let dimension = code.dimension();
        let _memory = budget.claim(code.length().saturating_mul(80).saturating_add(dimension << 12))?;
        let signatures = code.basis.transposed();
        let mut classes = Vec::new();
        for class in 0..4 {
            let positions = (0..code.length() as u32).filter(|&position| code.class(position) == Some(class));
            match Class::new(positions.collect(), &signatures, MOST_RANK, budget)? {
                Some(class) => classes.push(class),
                None => return Ok(None),
            }
        }
        let Ok(classes) = <[Class; 4]>::try_from(classes) else { unreachable!("four were pushed") };
        let mut pairings = Vec::new();
        for leader in 0..4 {
            for partner in (0..4).filter(|&partner| partner != leader) {
                match Pairing::new(&classes, leader, partner, dimension) {
                    Some(pairing) => pairings.push(pairing),
                    None => return Ok(None),
                }
            }
        }
        let model = Model::new(&classes, dimension);
        Ok(Some(Self { classes, pairings, model, _memory }))
    }
}
