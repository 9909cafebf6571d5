//! Turns what the lattice knows of each goal into one proof, with small numbers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

use super::vector::{Vector, dot};
use crate::engine::budget::Stop;

/// Divisors of a modulus are tried up to here.
const MOST_TRIED: u32 = 1 << 16;

/// Weighted sums of the cells that no press changes. For each goal, one differs from the start's.
#[derive(Clone, Debug)]
pub(crate) struct Invariants {
    /// The sums are taken modulo this, or exactly if it is 0.
    pub modulus: u64,
    /// For each invariant, a weight for each cell. A free cell weighs 0.
    pub weights: Vec<Vec<i128>>,
}

/// An invariant with a modulus of its own. That is 0 for an exact one, since only 0 is a multiple of 0.
pub(super) struct Obstacle {
    weights: Vector,
    modulus: BigInt,
    /// How far the sum of each goal that it rules out is from the start's.
    differences: Vector,
}

impl Obstacle {
    pub fn new(weights: Vector, modulus: BigInt, gaps: &[BigInt]) -> Self {
        Self { differences: vec![dot(&weights, gaps)], weights, modulus }
    }

    pub fn separates(&self, gaps: &[BigInt]) -> bool {
        !dot(&self.weights, gaps).is_multiple_of(&self.modulus)
    }

    pub fn add_goal(&mut self, gaps: &[BigInt]) {
        self.differences.push(dot(&self.weights, gaps));
    }

    /// An invariant also holds modulo each divisor of its modulus, and an exact one modulo anything.
    fn least_modulus(&self) -> BigInt {
        let serves = |divisor: &BigInt| {
            self.modulus.is_multiple_of(divisor) && !self.differences.iter().any(|gap| gap.is_multiple_of(divisor))
        };
        (2..MOST_TRIED).map(BigInt::from).find(serves).unwrap_or_else(|| self.modulus.clone())
    }

    /// Weights of 64 bits keep the sums of a checker within 128.
    fn weights(&self) -> Option<Vec<i128>> {
        let weights = self.weights.iter().map(|weight| weight.to_i64().map(i128::from));
        self.modulus.is_zero().then(|| weights.collect())?
    }
}

/// Fails with [`Stop::Size`] if the modulus needs more than 63 bits.
pub(super) fn with_one_modulus(obstacles: &[Obstacle]) -> Result<Invariants, Stop> {
    if let Some(weights) = obstacles.iter().map(Obstacle::weights).collect() {
        return Ok(Invariants { modulus: 0, weights });
    }
    let moduli: Vector = obstacles.iter().map(Obstacle::least_modulus).collect();
    let common = moduli.iter().fold(BigInt::one(), |common, modulus| common.lcm(modulus));
    let modulus = common.to_i64().filter(|&modulus| modulus > 0).ok_or(Stop::Size)?.unsigned_abs();
    let scaled = |(obstacle, own): (&Obstacle, &BigInt)| {
        let weights = obstacle.weights.iter().map(|weight| weight.mod_floor(own) * (&common / own));
        weights.map(|weight| weight.to_i128().expect("it is below the modulus")).collect()
    };
    Ok(Invariants { modulus, weights: obstacles.iter().zip(&moduli).map(scaled).collect() })
}
