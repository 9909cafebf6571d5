//! Inequalities that every binary word of the coset meets, and that a fractional solution breaks.
//!
//! An equation forbids each set of its positions that has the wrong parity: a word must differ from that
//! set in at least one of the equation's positions (Feldman's inequalities). A sum of equations is an
//! equation too. Eliminating the positions that are nearest one half gives sums that have few fractional
//! positions, and those are likely to be broken (Zhang and Siegel's redundant parity checks).

use super::program::Row;
use super::simplex::{NEARLY_WHOLE, Simplex};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::sparse::{Checks, by_rising};
use crate::engine::simd::vectorized;

/// An inequality that is broken by less is not worth a row.
const LEAST_VIOLATION: f64 = 0.02;
/// A position whose reduced cost is below this could change almost for free.
const NEXT_TO_NOTHING: f64 = 0.01;

/// Finds cuts for one fractional solution.
pub(super) struct Separator<'a> {
    pub checks: &'a Checks,
    /// What the coset adds to each equation.
    pub sums: &'a [u8],
    pub simplex: &'a Simplex,
    /// A position whose upper bound is 0 here is in no word that matters, and is left out of the cuts.
    pub root_bounds: &'a [(i32, i32)],
}

impl Separator<'_> {
    fn positions(&self, equation: usize) -> impl Iterator<Item = usize> + Clone {
        let all = self.checks.causes.get(equation).iter().map(|&(position, _)| position as usize);
        all.filter(|&position| self.root_bounds[position].1 > 0)
    }

    /// How far a position is from being whole.
    fn doubt(&self, position: usize) -> f64 {
        self.simplex.value(position).min(1.0 - self.simplex.value(position))
    }

    pub fn cuts_of_equations(&self) -> Vec<Row> {
        (0..self.sums.len())
            .filter_map(|equation| self.cut(self.positions(equation), self.sums[equation] != 0))
            .collect()
    }

    /// Returns the effort too.
    pub fn cuts_of_sums(&self, budget: &Budget) -> Result<(Vec<Row>, f64), Stop> {
        let length = self.checks.length;
        // A whole position that could change for next to nothing would undo a cut, so those come after the doubtful.
        let rank = |position: usize| {
            let (lower, upper) = self.simplex.program().bounds[position];
            let loose = Some(self.simplex.reduced_cost(position).abs()).filter(|&cost| cost < NEXT_TO_NOTHING);
            if self.doubt(position) > NEARLY_WHOLE {
                Some(-self.doubt(position))
            } else {
                loose.filter(|_| lower < upper)
            }
        };
        let (ranked, ranks): (Vec<usize>, Vec<f64>) =
            (0..length).filter_map(|position| Some((position, rank(position)?))).unzip();
        let doubtful: Vec<usize> = by_rising(&ranks).into_iter().map(|index| ranked[index as usize]).collect();

        let equations_of =
            |&position: &usize| self.checks.effects.get(position).iter().map(|&(equation, _)| equation as usize);
        let mut equations: Vec<usize> = doubtful.iter().flat_map(equations_of).collect();
        equations.sort_unstable();
        equations.dedup();
        let _memory = budget.claim(BitMatrix::bytes_for(equations.len(), length + 1))?;
        // The last column is the right side.
        let mut sums = BitMatrix::zeros(equations.len(), length + 1);
        for (row, &equation) in equations.iter().enumerate() {
            let right = (self.sums[equation] != 0).then_some(length);
            self.positions(equation).chain(right).for_each(|column| sums.flip(row, column));
        }
        let mut effort = 10.0 * length as f64 + 4.0 * sums.words().len() as f64;
        let mut is_pivot = vec![false; sums.rows()];
        let mut holding = Vec::new();
        for (step, &position) in doubtful.iter().enumerate() {
            if step % 64 == 63 {
                budget.check()?;
            }
            holding.clear();
            holding.extend((0..sums.rows()).filter(|&row| sums.get(row, position)));
            effort += 1.5 * sums.rows() as f64 + holding.len() as f64 * (10.0 + 0.5 * sums.stride() as f64);
            vectorized!(eliminate(&mut sums, &holding, &mut is_pivot));
        }
        let cut = |row| {
            let positions: Vec<usize> = bits::ones(sums.row(row)).filter(|&column| column < length).collect();
            effort += 8.0 * positions.len() as f64;
            self.cut(positions.into_iter(), sums.get(row, length))
        };
        Ok(((0..sums.rows()).filter_map(cut).collect(), effort))
    }

    /// The one inequality of an equation that may be broken, if it is: that of the nearest set of the wrong parity.
    fn cut(&self, positions: impl Iterator<Item = usize> + Clone, is_odd: bool) -> Option<Row> {
        let rounds_up = |position: usize| self.simplex.value(position) > 0.5;
        let mut distance = 0.0;
        let mut has_right_parity = !is_odd;
        let mut most_doubtful = (f64::NEG_INFINITY, 0);
        for position in positions.clone() {
            distance += self.doubt(position);
            has_right_parity ^= rounds_up(position);
            if self.doubt(position) > most_doubtful.0 {
                most_doubtful = (self.doubt(position), position);
            }
        }
        if has_right_parity {
            distance += 1.0 - 2.0 * most_doubtful.0;
        }
        (distance < 1.0 - LEAST_VIOLATION).then(|| {
            let is_in_set = |position| rounds_up(position) != (has_right_parity && position == most_doubtful.1);
            let terms: Vec<_> =
                positions.map(|position| (position as u32, if is_in_set(position) { -1 } else { 1 })).collect();
            let in_set = terms.iter().filter(|&&(_, coefficient)| coefficient < 0).count();
            Row { terms, right: 1 - in_set as i32, is_equation: false }
        })
    }
}

/// Adds the shortest of these rows that is no pivot yet to the others.
#[inline(always)]
fn eliminate(sums: &mut BitMatrix, holding: &[usize], is_pivot: &mut [bool]) {
    let mut shortest = (usize::MAX, None);
    for &row in holding {
        if !is_pivot[row] {
            shortest = shortest.min((bits::weight(sums.row(row)), Some(row)));
        }
    }
    let Some(pivot) = shortest.1 else { return };
    is_pivot[pivot] = true;
    for &row in holding {
        if row != pivot {
            let [target, source] = sums.two_rows(row, pivot);
            bits::xor(target, source);
        }
    }
}
