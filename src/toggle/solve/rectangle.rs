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

use crate::algebra::polynomial::{self, Bezout};
use crate::algebra::{BitMatrix, Solved, bits};
use crate::budget::{Budget, Claim, Stop};
use crate::simd::vectorized;

pub(super) struct Rectangle {
    /// The board is turned, if need be, so that a row is one word or its shorter side.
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
        let turned = columns > rows.max(64);
        let (height, width) = if turned { (columns, rows) } else { (rows, columns) };
        let Bezout { gcd, multiplier, annihilator } = vectorized!({
            let modulus = fibonacci(width);
            let element = shifted_fibonacci(height, &modulus, width, budget)?;
            polynomial::extended_gcd(modulus, element, budget)
        })?;
        let nullity = polynomial::length(&gcd, width + 1) - 1;
        let mut unit = vec![0; bits::words_for(width)];
        unit[0] = 1;
        let gcd_row = vectorized!(apply(&multiplier, &unit, width, budget))?;
        let quiet_row = if nullity > 0 { vectorized!(apply(&annihilator, &unit, width, budget))? } else { Vec::new() };
        let mut rectangle = Self { turned, height, width, gcd, nullity, gcd_row, quiet_row, by_bit: Vec::new() };
        if width <= 64 {
            let share =
                |bit: usize| rectangle.divide(&[1 << bit], budget).map(|(first, remainder)| (first[0], remainder[0]));
            rectangle.by_bit = (0..width).map(share).collect::<Result<_, _>>()?;
        }
        Ok(rectangle)
    }

    pub fn nullity(&self) -> usize {
        self.nullity
    }

    /// The first row that clears `left`, and a remainder that is zero if it really does.
    fn divide(&self, left: &[u64], budget: &Budget) -> Result<(Vec<u64>, Vec<u64>), Stop> {
        vectorized!({
            let mut remainder = to_polynomial(left, self.width, budget)?;
            let quotient = polynomial::divide(&mut remainder, &self.gcd);
            Ok((apply(&quotient, &self.gcd_row, self.width, budget)?, remainder))
        })
    }

    /// The presses that flip exactly the cells of `change`, or a quiet pattern that meets it oddly.
    pub fn solve(&self, change: &BitMatrix, budget: &Budget) -> Result<Solved<BitMatrix>, Stop> {
        let small = !self.turned && self.width <= 64 && self.height <= 1 << 12;
        if small && let Some(presses) = self.solve_narrow(change.words()) {
            return Ok(Solved::Solution(BitMatrix::from_words(self.height, self.width, presses)));
        }
        let _memory = budget.claim(BitMatrix::bytes_for(self.height, self.width) * if self.turned { 3 } else { 1 })?;
        let change = if self.turned { Cow::Owned(change.transposed()) } else { Cow::Borrowed(change) };
        let left = self.chase(vec![0; change.stride()], Some(&change), None, budget)?;
        let (first, remainder) = self.divide(&left, budget)?;
        let mut rows = Vec::with_capacity(change.words().len());
        let solved = if bits::is_zero(&remainder) {
            self.chase(first, Some(&change), Some(&mut rows), budget)?;
            Solved::Solution(rows)
        } else {
            // A quiet pattern meets the board as its last row meets what the chase left. Upside down
            // it is still quiet, so any first row of one is also a last row.
            let last =
                self.quiet_rows().find(|row| bits::dot(row, &left)).expect("an unsolvable board has an invariant");
            self.chase(last, None, Some(&mut rows), budget)?;
            rows.reverse();
            rows.chunks_exact_mut(change.stride()).for_each(<[u64]>::reverse);
            Solved::Contradiction(rows)
        };
        let upright = |matrix: BitMatrix| if self.turned { matrix.transposed() } else { matrix };
        Ok(solved.map(|rows| upright(BitMatrix::from_words(self.height, self.width, rows))))
    }

    /// The same steps on single words, for packs of small boards.
    fn solve_narrow(&self, change: &[u64]) -> Option<Vec<u64>> {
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
        (remainder == 0).then(|| change.iter().map(next_row).collect())
    }

    /// Presses `first`, then under each light that is left. Returns what stays lit in the last row.
    fn chase(
        &self,
        first: Vec<u64>,
        lit: Option<&BitMatrix>,
        mut record: Option<&mut Vec<u64>>,
        budget: &Budget,
    ) -> Result<Vec<u64>, Stop> {
        let (mut above, mut here) = (vec![0; first.len()], first);
        vectorized!({
            for row in 0..self.height {
                budget.check_at(row)?;
                if let Some(record) = &mut record {
                    record.extend_from_slice(&here);
                }
                if let Some(lit) = lit {
                    bits::xor(&mut above, lit.row(row));
                }
                bits::xor(&mut above, &here);
                bits::xor_neighbours(&mut above, &here, self.width);
                std::mem::swap(&mut above, &mut here);
            }
            Ok(here)
        })
    }

    fn quiet_rows(&self) -> impl Iterator<Item = Vec<u64>> {
        let spread = |row: &Vec<u64>| {
            let mut next = vec![0; row.len()];
            bits::xor_neighbours(&mut next, row, self.width);
            Some(next)
        };
        std::iter::successors((self.nullity > 0).then(|| self.quiet_row.clone()), spread).take(self.nullity)
    }

    /// A basis, each pattern as one long row with its padding; see [`cell_of`](Self::cell_of).
    pub fn quiet_patterns(&self, budget: &Budget) -> Result<(BitMatrix, Claim), Stop> {
        let words = self.height * bits::words_for(self.width);
        let memory = budget.claim(BitMatrix::bytes_for(self.nullity, 64 * words))?;
        let mut patterns = Vec::with_capacity(self.nullity * words);
        for first in self.quiet_rows() {
            budget.check()?;
            self.chase(first, None, Some(&mut patterns), budget)?;
        }
        Ok((BitMatrix::from_words(self.nullity, 64 * words, patterns), memory))
    }

    /// The cell that a column of [`quiet_patterns`](Self::quiet_patterns) stands for.
    pub fn cell_of(&self, column: usize) -> usize {
        let padded = 64 * bits::words_for(self.width);
        let (row, column) = (column / padded, column % padded);
        if self.turned { column * self.height + row } else { row * self.width + column }
    }
}

/// `F(degree)`. By Lucas's theorem it has `y^(degree - 2i)` when `degree - i` has every bit of `i`.
fn fibonacci(degree: usize) -> Vec<u64> {
    let mut terms = vec![0; bits::words_for(degree + 1)];
    (0..=degree / 2).for_each(|i| bits::flip_if(&mut terms, degree - 2 * i, (degree - i) & i == i));
    terms
}

/// `F(index)(y + 1)` modulo a polynomial of the given degree.
#[inline(always)]
fn shifted_fibonacci(index: usize, modulus: &[u64], degree: usize, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let (mut before, mut current) = (vec![0; modulus.len()], vec![0; modulus.len()]);
    current[0] = 1;
    for step in 0..index {
        budget.check_at(step)?;
        let used = &current[..bits::words_for(step + 1).min(modulus.len())];
        bits::xor(&mut before, used);
        polynomial::add_shifted(&mut before, used, 1);
        if bits::get(&before, degree) {
            bits::xor(&mut before, modulus);
        }
        std::mem::swap(&mut before, &mut current);
    }
    Ok(current)
}

/// The sum of `F(j)` over the lit places `j` of a row, by Clenshaw's recurrence.
#[inline(always)]
fn to_polynomial(row: &[u64], width: usize, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let (mut sum, mut before) = (vec![0; row.len()], vec![0; row.len()]);
    for step in 0..width {
        budget.check_at(step)?;
        polynomial::add_shifted(&mut before, &sum[..bits::words_for(step)], 1);
        before[0] ^= u64::from(bits::get(row, width - 1 - step));
        std::mem::swap(&mut sum, &mut before);
    }
    Ok(sum)
}

/// A polynomial in `P`, applied to a row by Horner's rule.
#[inline(always)]
fn apply(terms: &[u64], row: &[u64], width: usize, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let (mut sum, mut next) = (vec![0; row.len()], vec![0; row.len()]);
    for power in (0..polynomial::length(terms, 64 * terms.len())).rev() {
        budget.check_at(power)?;
        let all_if_present = u64::from(bits::get(terms, power)).wrapping_neg();
        for (next, word) in next.iter_mut().zip(row) {
            *next = word & all_if_present;
        }
        bits::xor_neighbours(&mut next, &sum, width);
        std::mem::swap(&mut sum, &mut next);
    }
    Ok(sum)
}
