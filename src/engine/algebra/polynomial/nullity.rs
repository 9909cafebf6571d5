//! The nullity of a plus-pattern rectangle or torus, with no board built.
//!
//! Let `y` add each bit of a line to its two neighbours. As a module over the polynomials in `y`, a
//! line with ends has the one invariant factor `f(n + 1)`, where `f(0) = 0`, `f(1) = 1` and
//! `f(k + 1) = y f(k) + f(k - 1)`. A ring has two: `y f(k)` twice if `n = 2k`, and `g` and `y g` with
//! `g = f(k) + f(k + 1)` if `n = 2k + 1`. A press is `y` along the rows, plus `y + 1` along the columns,
//! so the nullity is the sum of the degrees of `gcd(a(y), b(y + 1))` over a factor of each side.
//!
//! The long side's factors are needed only modulo the short side's, and `f(2k) = y f(k)²` and
//! `f(2k + 1) = f(k)² + f(k + 1)²` reach them by squaring.
//!
//! Cost: `short² / 64` word steps for each bit of the long side. Tested against elimination.

use super::{add_shifted, divide, extended_gcd, length};
use crate::engine::algebra::bits;
use crate::engine::budget::{Budget, Stop};

/// Trimmed: the last word is not zero.
type Polynomial = Vec<u64>;

/// A neighbour that a press reaches twice counts once, so a ring needs three cells to differ from a line.
const SHORTEST_RING: usize = 3;

pub(crate) fn plus_nullity(rows: usize, columns: usize, wrap: bool, budget: &Budget) -> Result<usize, Stop> {
    let short = rows.min(columns);
    let long = rows.max(columns);
    let _memory = budget.claim(short.saturating_mul(3))?;
    let mut nullity = 0;
    for factor in (Ring { modulus: None, budget }).invariant_factors(short, wrap)? {
        for other in (Ring { modulus: Some(&factor), budget }).invariant_factors(long, wrap)? {
            nullity += gcd_degree(factor.clone(), other, budget)?;
        }
    }
    Ok(nullity)
}

/// `f(index + 1)`. With a modulus it is taken at `y + 1`, and reduced.
pub(crate) fn fibonacci(index: usize, modulus: Option<&Polynomial>, budget: &Budget) -> Result<Polynomial, Stop> {
    let ring = Ring { modulus, budget };
    let [_, polynomial] = ring.fibonacci_pair(index)?;
    ring.reduced(polynomial)
}

/// The polynomials of the short side, in `y`, or those of the long side, in `y + 1` and modulo one of the short.
struct Ring<'a> {
    modulus: Option<&'a Polynomial>,
    budget: &'a Budget<'a>,
}

impl Ring<'_> {
    fn invariant_factors(&self, side: usize, wrap: bool) -> Result<Vec<Polynomial>, Stop> {
        if !wrap || side < SHORTEST_RING {
            let [_, factor] = self.fibonacci_pair(side)?;
            return Ok(vec![factor]);
        }
        let [half, next] = self.fibonacci_pair(side / 2)?;
        if side.is_multiple_of(2) {
            return Ok(vec![self.times_variable(&half); 2]);
        }
        let factor = sum(&half, &next);
        Ok(vec![self.times_variable(&factor), factor])
    }

    /// `f(index)` and `f(index + 1)`.
    fn fibonacci_pair(&self, index: usize) -> Result<[Polynomial; 2], Stop> {
        if index == 0 {
            return Ok([Vec::new(), vec![1]]);
        }
        let [half, next] = self.fibonacci_pair(index / 2)?;
        let half = self.reduced(square(&half))?;
        let next = self.reduced(square(&next))?;
        let middle = sum(&half, &next);
        Ok(if index.is_multiple_of(2) {
            [self.times_variable(&half), middle]
        } else {
            [middle, self.times_variable(&next)]
        })
    }

    fn times_variable(&self, polynomial: &Polynomial) -> Polynomial {
        let mut product = vec![0; polynomial.len() + 1];
        add_shifted(&mut product, polynomial, 1);
        if self.modulus.is_some() {
            bits::xor(&mut product, polynomial);
        }
        trimmed(product)
    }

    fn reduced(&self, mut polynomial: Polynomial) -> Result<Polynomial, Stop> {
        if let Some(modulus) = self.modulus {
            divide(&mut polynomial, modulus, self.budget)?;
        }
        Ok(trimmed(polynomial))
    }
}

fn trimmed(mut words: Vec<u64>) -> Polynomial {
    words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |top| top + 1));
    words
}

fn sum(left: &Polynomial, right: &Polynomial) -> Polynomial {
    let mut sum = left.clone();
    sum.resize(left.len().max(right.len()), 0);
    bits::xor(&mut sum, right);
    trimmed(sum)
}

/// Over GF(2), squaring doubles each exponent.
fn square(polynomial: &Polynomial) -> Polynomial {
    let mut square = vec![0; 2 * polynomial.len()];
    bits::ones(polynomial).for_each(|exponent| bits::flip(&mut square, 2 * exponent));
    trimmed(square)
}

fn gcd_degree(mut first: Polynomial, mut second: Polynomial, budget: &Budget) -> Result<usize, Stop> {
    budget.check()?;
    let words = first.len().max(second.len());
    first.resize(words, 0);
    second.resize(words, 0);
    Ok(length(&extended_gcd(first, second, budget)?.gcd, 64 * words) - 1)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::algebra::BitMatrix;
    use crate::engine::budget::unlimited;
    use crate::engine::simd::on_every_level;

    fn by_elimination(rows: usize, columns: usize, wrap: bool) -> usize {
        let beside = |index: usize, side: usize| {
            let before = index.checked_sub(1).or(wrap.then_some(side - 1));
            let after = if index + 1 < side { Some(index + 1) } else { wrap.then_some(0) };
            [before, Some(index), after].into_iter().flatten()
        };
        let cells = rows * columns;
        let mut matrix = BitMatrix::zeros(cells, cells);
        for cell in 0..cells {
            let (row, column) = (cell / columns, cell % columns);
            let down = beside(row, rows).map(|row| row * columns + column);
            let across = beside(column, columns).map(|column| row * columns + column);
            BTreeSet::from_iter(down.chain(across)).into_iter().for_each(|target| matrix.flip(cell, target));
        }
        cells - matrix.reduce(0..cells, &unlimited()).unwrap().len()
    }

    #[test]
    fn small_boards_and_word_edges_agree_with_elimination() {
        let small = (1..=17).flat_map(|rows| (1..=17).map(move |columns| (rows, columns)));
        let edges = [62, 63, 64, 65, 126, 127, 128, 129].into_iter().flat_map(|long| [(5, long), (long, 6)]);
        for (rows, columns) in small.chain(edges) {
            for wrap in [false, true] {
                let expected = by_elimination(rows, columns, wrap);
                on_every_level(|| {
                    assert_eq!(plus_nullity(rows, columns, wrap, &unlimited()), Ok(expected), "{rows}x{columns} {wrap}")
                });
            }
        }
    }
}
