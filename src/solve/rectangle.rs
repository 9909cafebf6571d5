//! Plus-pattern rectangles with two states, in time linear in the board.
//!
//! Chasing the lights down from a first row `u` leaves `v + F(R)(P + 1) u` lit in the last row. Here
//! `v` is what an empty first row leaves, `P` adds each bit of a row to its two neighbours, and `F`
//! are the Fibonacci polynomials: `F(0) = 1`, `F(1) = y`, `F(k + 1) = y F(k) + F(k - 1)`.
//!
//! Unit row `j` is `F(j)(P)` of unit row 0, and `F(C)(P) = 0`. So rows are polynomials modulo `F(C)`,
//! with `P` as `y`, and clearing the last row is one division. The nullity is the degree of
//! `gcd(F(C), F(R)(y + 1))`.
//!
//! Cost: a few passes of `R C / 64` word steps. Tested against elimination on all shapes to 40x40.

use std::borrow::Cow;
use std::sync::Arc;

use crate::engine::algebra::polynomial::{self, Bezout};
use crate::engine::algebra::{BitMatrix, Digits, Moves, Solved, WideRow, bits};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::simd::vectorized;
use crate::model::chase::{Chased, chase};
use crate::verify::plus::replay_chase;

/// From here on, not storing a solution is worth a path of its own. Set by the `huge` benchmark.
const LARGE_CELLS: usize = 1 << 18;

const P: Moves = Moves { stay: false, up: true, down: true };
const TIMES_Y: Moves = Moves { stay: false, up: true, down: false };

pub(super) struct Rectangle {
    /// The board is turned, if need be, so that a row is one word or not much longer than a column.
    turned: bool,
    height: usize,
    width: usize,
    gcd: Vec<u64>,
    nullity: usize,
    /// The first row that leaves the gcd in the last.
    gcd_row: Vec<u64>,
    /// The first row of a quiet pattern. Applying `P` again and again gives a basis.
    quiet_row: Vec<u64>,
    /// When a row is one word: for each bit left lit, its share of the first row and of the remainder.
    by_bit: Vec<(u64, u64)>,
}

impl Rectangle {
    pub fn new(rows: usize, columns: usize, budget: &Budget) -> Result<Self, Stop> {
        let turned = columns > rows.saturating_mul(2).max(64);
        let (height, width) = if turned { (columns, rows) } else { (rows, columns) };
        let modulus = polynomial::fibonacci(width, None, budget)?;
        let mut element = polynomial::fibonacci(height, Some(&modulus), budget)?;
        element.resize(modulus.len(), 0);
        let Bezout { gcd, multiplier, annihilator } = polynomial::extended_gcd(modulus, element, budget)?;
        let nullity = polynomial::length(&gcd, width + 1) - 1;
        let gcd_row = apply(&multiplier, &[1], width, budget)?;
        let quiet_row = if nullity > 0 { apply(&annihilator, &[1], width, budget)? } else { Vec::new() };
        let mut rectangle = Self { turned, height, width, gcd, nullity, gcd_row, quiet_row, by_bit: Vec::new() };
        if width <= 64 {
            rectangle.by_bit = rectangle.divide_unit_rows();
        }
        Ok(rectangle)
    }

    /// What [`divide`](Self::divide) gives for each unit row of one word. Those are the `F(j)`, so the
    /// results follow their recurrence.
    fn divide_unit_rows(&self) -> Vec<(u64, u64)> {
        let times_y = |(first, remainder): (u64, u64)| {
            let spread = (first << 1 ^ first >> 1) & bits::last_word_mask(self.width);
            if self.nullity > 0 && remainder >> (self.nullity - 1) == 1 {
                (spread ^ self.gcd_row[0], remainder << 1 ^ self.gcd[0])
            } else {
                (spread, remainder << 1)
            }
        };
        let mut before = (0, 0);
        let mut current = if self.nullity == 0 { (self.gcd_row[0], 0) } else { (0, 1) };
        let next_share = |_| {
            let product = times_y(current);
            (before, current) = (current, (product.0 ^ before.0, product.1 ^ before.1));
            before
        };
        (0..self.width).map(next_share).collect()
    }

    pub fn nullity(&self) -> usize {
        self.nullity
    }

    /// The first row that clears `left`, and a remainder that is zero if it really does.
    fn divide(&self, left: &[u64], budget: &Budget) -> Result<(Vec<u64>, Vec<u64>), Stop> {
        let mut remainder = to_polynomial(left, self.width, budget)?;
        let quotient = polynomial::divide(&mut remainder, &self.gcd, budget)?;
        Ok((apply(&quotient, &self.gcd_row, self.width, budget)?, remainder))
    }

    /// The presses that flip exactly the cells of `change`, or a quiet pattern that meets it oddly.
    pub fn solve(&self, change: &BitMatrix, budget: &Budget) -> Result<Solved<BitMatrix>, Stop> {
        if let Some(presses) = self.solve_narrow(change) {
            return Ok(Solved::Solution(presses));
        }
        let copies = if self.turned { 3 } else { 1 };
        let _memory = budget.claim(BitMatrix::bytes_for(self.height, self.width).saturating_mul(copies))?;
        let change = if self.turned { Cow::Owned(change.transposed()) } else { Cow::Borrowed(change) };
        let left = self.left_by_chase(&change, budget)?;
        let (first, remainder) = self.divide(&left, budget)?;
        let mut rows = Vec::with_capacity(change.words().len());
        let solved = if bits::is_zero(&remainder) {
            self.chase(&first, Some(&change), &mut rows, budget)?;
            Solved::Solution(rows)
        } else {
            // A quiet pattern meets the board as its last row meets what the chase left. Upside down
            // it is still quiet, so any first row of one is also a last row.
            let last =
                self.quiet_rows().find(|row| bits::dot(row, &left)).expect("an unsolvable board has an invariant");
            self.chase(&last, None, &mut rows, budget)?;
            rows.reverse();
            rows.chunks_exact_mut(change.stride()).for_each(<[u64]>::reverse);
            Solved::Contradiction(rows)
        };
        let upright = |matrix: BitMatrix| if self.turned { matrix.transposed() } else { matrix };
        Ok(solved.map(|rows| upright(BitMatrix::from_words(self.height, self.width, rows))))
    }

    /// The same steps on single words, for packs. `None` if the board is wide, very tall or unsolvable.
    #[inline]
    pub fn solve_narrow(&self, change: &BitMatrix) -> Option<BitMatrix> {
        if self.turned || self.width > 64 || self.height > 1 << 12 {
            return None;
        }
        let change = change.words();
        let mask = bits::last_word_mask(self.width);
        let step =
            |(above, here): (u64, u64), change: &u64| (here, (here << 1 ^ here ^ here >> 1) & mask ^ above ^ change);
        let (_, left) = change.iter().fold((0, 0), step);
        let (first, remainder) = self.by_bit.iter().enumerate().fold((0, 0), |sum, (bit, share)| {
            let all_if_lit = (left >> bit & 1).wrapping_neg();
            (sum.0 ^ share.0 & all_if_lit, sum.1 ^ share.1 & all_if_lit)
        });
        let mut rows = (0, first);
        let next_row = |change| {
            rows = step(rows, change);
            rows.0
        };
        (remainder == 0).then(|| BitMatrix::from_words(self.height, self.width, change.iter().map(next_row).collect()))
    }

    fn chase(
        &self,
        first: &[u64],
        lit: Option<&BitMatrix>,
        record: &mut Vec<u64>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        chase((self.height, self.width), first, lit, &mut |row| record.extend_from_slice(row), budget).map(drop)
    }

    /// What stays lit in the last row if nothing in the first is pressed.
    fn left_by_chase(&self, lit: &BitMatrix, budget: &Budget) -> Result<Vec<u64>, Stop> {
        chase((self.height, self.width), &[], Some(lit), &mut |_| (), budget)
    }

    /// Presses that clear a large board, without storing them. `None` if the board is small, turned or
    /// unsolvable, which is for [`solve`](Self::solve).
    pub fn clear_large(&self, lit: &Arc<Digits>, budget: &Budget) -> Result<Option<Chased>, Stop> {
        if self.turned || self.width <= 64 || lit.len() < LARGE_CELLS {
            return Ok(None);
        }
        let (first, remainder) = self.divide(&self.left_by_chase(lit.low(), budget)?, budget)?;
        if !bits::is_zero(&remainder) {
            return Ok(None);
        }
        Ok(Some(replay_chase(lit, first, budget)?.expect("a bug in flipwise: its own answer failed the replay")))
    }

    fn quiet_rows(&self) -> impl Iterator<Item = Vec<u64>> {
        let spread = |row: &Vec<u64>| {
            let (row, mut next) = (WideRow::new(self.width, row), WideRow::new(self.width, &[]));
            vectorized!(simd => next.add_moved(simd, &row, P));
            Some(next.words().to_vec())
        };
        std::iter::successors((self.nullity > 0).then(|| self.quiet_row.clone()), spread).take(self.nullity)
    }

    /// A basis, each pattern as one long row with its padding; see [`cell_of`](Self::cell_of).
    pub fn quiet_patterns(&self, budget: &Budget) -> Result<(BitMatrix, Claim), Stop> {
        let words = self.height * bits::words_for(self.width);
        let columns = words.checked_mul(64).ok_or(Stop::Size)?;
        let memory = budget.claim(BitMatrix::bytes_for(self.nullity, columns))?;
        let mut patterns = Vec::with_capacity(self.nullity * words);
        for first in self.quiet_rows() {
            budget.check()?;
            self.chase(&first, None, &mut patterns, budget)?;
        }
        Ok((BitMatrix::from_words(self.nullity, columns, patterns), memory))
    }

    /// The cell that a column of [`quiet_patterns`](Self::quiet_patterns) stands for.
    pub fn cell_of(&self, column: usize) -> usize {
        let padded = 64 * bits::words_for(self.width);
        let (row, column) = (column / padded, column % padded);
        if self.turned { column * self.height + row } else { row * self.width + column }
    }
}

/// The sum of `F(j)` over the lit places `j` of a row, by Clenshaw's recurrence.
fn to_polynomial(row: &[u64], width: usize, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let (mut sum, mut before) = (WideRow::new(width, &[]), WideRow::new(width, &[]));
    vectorized!(simd => {
        for place in (0..width).rev() {
            budget.check_at(place)?;
            before.add_words(simd, &[bits::get(row, place).into()]);
            before.add_moved(simd, &sum, TIMES_Y);
            std::mem::swap(&mut sum, &mut before);
        }
        Ok(sum.words().to_vec())
    })
}

/// A polynomial in `P`, applied to a row by Horner's rule.
fn apply(terms: &[u64], row: &[u64], width: usize, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let (mut sum, mut next) = (WideRow::new(width, &[]), WideRow::new(width, &[]));
    vectorized!(simd => {
        for power in (0..polynomial::length(terms, 64 * terms.len())).rev() {
            budget.check_at(power)?;
            next.clear();
            if bits::get(terms, power) {
                next.add_words(simd, row);
            }
            next.add_moved(simd, &sum, P);
            std::mem::swap(&mut sum, &mut next);
        }
        Ok(sum.words().to_vec())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::budget::unlimited;

    #[test]
    fn unit_rows_divide_alike_by_their_recurrence() {
        let budget = unlimited();
        // With 4,094 rows, a width of 64 has a remainder that fills its word.
        for (rows, columns) in (1..=65).chain([4094]).flat_map(|rows| (1..=64).map(move |columns| (rows, columns))) {
            let rectangle = Rectangle::new(rows, columns, &budget).unwrap();
            for (bit, &share) in rectangle.by_bit.iter().enumerate() {
                let (first, remainder) = rectangle.divide(&[1 << bit], &budget).unwrap();
                assert_eq!(share, (first[0], remainder[0]), "{rows}x{columns}");
            }
        }
        assert_eq!(Rectangle::new(4094, 64, &budget).unwrap().nullity, 64);
    }
}
