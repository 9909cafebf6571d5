//! A linear program in whole numbers, and the bound that any prices of its rows prove.
//!
//! Take each row's price times its left side off the cost, and add as much times its right side. That
//! changes the cost of no solution for the worse, if no inequality has a negative price. What is left
//! has no rows, so its least cost has each variable at one of its bounds. This holds for any prices, so
//! they may be rounded guesses, and only this file's arithmetic has to be exact.

/// Prices are rounded to this many parts of 1.
const PARTS: i64 = 1 << 28;
/// Prices are cut to this. With coefficients below 2^8 and at most [`MOST_ROWS`], sums fit in 63 bits.
const HIGHEST_PRICE: f64 = 4096.0;
pub(crate) const MOST_ROWS: usize = 1 << 12;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Row {
    /// Variables, each with its coefficient.
    pub terms: Vec<(u32, i32)>,
    pub right: i32,
    /// Otherwise the left side is at least the right.
    pub is_equation: bool,
}

#[derive(Default)]
pub(super) struct Program {
    pub costs: Vec<i32>,
    /// The least and the greatest value of each variable.
    pub bounds: Vec<(i32, i32)>,
    pub rows: Vec<Row>,
}

/// What some prices prove, in [`PARTS`].
pub(super) struct Certificate {
    least_cost: i128,
    reduced_costs: Vec<i64>,
}

impl Program {
    pub fn entries(&self) -> usize {
        self.rows.iter().map(|row| row.terms.len()).sum()
    }

    pub fn certify(&self, prices: &[f64]) -> Certificate {
        assert!(self.rows.len() <= MOST_ROWS, "the sums could overflow");
        let mut reduced_costs: Vec<i64> = self.costs.iter().map(|&cost| i64::from(cost) * PARTS).collect();
        let mut least_cost = 0;
        for (row, &price) in self.rows.iter().zip(prices).filter(|&(_, &price)| price != 0.0) {
            let lowest = if row.is_equation { -HIGHEST_PRICE } else { 0.0 };
            let price = (price.clamp(lowest, HIGHEST_PRICE) * PARTS as f64) as i64;
            least_cost += i128::from(price) * i128::from(row.right);
            for &(variable, coefficient) in &row.terms {
                reduced_costs[variable as usize] -= price * i64::from(coefficient);
            }
        }
        for (&reduced_cost, &(lower, upper)) in reduced_costs.iter().zip(&self.bounds) {
            least_cost += i128::from(reduced_cost) * i128::from(if reduced_cost < 0 { upper } else { lower });
        }
        Certificate { least_cost, reduced_costs }
    }
}

impl Certificate {
    /// No solution in whole numbers within the bounds costs less.
    pub fn lower_bound(&self) -> usize {
        usize::try_from((self.least_cost.max(0) as u128).div_ceil(PARTS as u128)).unwrap_or(usize::MAX)
    }

    /// The values that a variable with these bounds can have in a solution that costs at most `most`, which
    /// must not be below the [`lower_bound`](Self::lower_bound).
    pub fn narrowed(&self, variable: usize, (lower, upper): (i32, i32), most: usize) -> (i32, i32) {
        let room = i64::try_from(most as i128 * i128::from(PARTS) - self.least_cost).unwrap_or(i64::MAX);
        let reduced_cost = self.reduced_costs[variable];
        if reduced_cost.abs().saturating_mul(i64::from(upper) - i64::from(lower)) <= room {
            return (lower, upper);
        }
        let steps = (room / reduced_cost.abs()) as i32;
        if reduced_cost > 0 { (lower, lower + steps) } else { (upper - steps, upper) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;

    #[test]
    fn any_prices_prove_only_what_is_true() {
        let mut random = Random::new(1);
        let (mut positive, mut narrowed) = (0, 0);
        for _ in 0..3000 {
            let mut small = |least: i32| least + random.below(5) as i32;
            let mut row =
                |is_equation| Row { terms: (0..3).map(|at| (at, small(-1))).collect(), right: small(0), is_equation };
            let program = Program {
                costs: vec![1, 1, 0],
                bounds: vec![(0, 3), (0, 3), (-1, 2)],
                rows: vec![row(true), row(false)],
            };
            let wild = [f64::NAN, f64::INFINITY, -1e300];
            let prices =
                [(); 2].map(|()| wild.get(random.below(60)).copied().unwrap_or(random.below(200) as f64 / 99.0 - 0.7));
            let certificate = program.certify(&prices);
            for point in (0..64).map(|index| [index % 4, index / 4 % 4, index / 16 - 1]) {
                let holds = |row: &Row| {
                    let left: i32 = row.terms.iter().map(|&(at, coefficient)| coefficient * point[at as usize]).sum();
                    left == row.right || (left > row.right && !row.is_equation)
                };
                if program.rows.iter().all(holds) {
                    let cost = (point[0] + point[1]) as usize;
                    assert!(certificate.lower_bound() <= cost);
                    positive += usize::from(certificate.lower_bound() > 0);
                    for (variable, &bounds) in program.bounds.iter().enumerate() {
                        let (lower, upper) = certificate.narrowed(variable, bounds, cost);
                        assert!((lower..=upper).contains(&point[variable]));
                        narrowed += usize::from((lower, upper) != bounds);
                    }
                }
            }
        }
        assert!(positive > 100 && narrowed > 100, "{positive} {narrowed}");
    }
}
