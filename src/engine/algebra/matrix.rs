//! A dense matrix of bits.

use super::bits;
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;

/// Rows lie one after another, each padded with zeros to whole words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitMatrix {
    rows: usize,
    columns: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::from_words(rows, columns, vec![0; rows * bits::words_for(columns)])
    }

    pub fn from_words(rows: usize, columns: usize, words: Vec<u64>) -> Self {
        debug_assert_eq!(words.len(), rows * bits::words_for(columns));
        Self { rows, columns, words }
    }

    pub fn from_fn(rows: usize, columns: usize, mut bit: impl FnMut(usize, usize) -> bool) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        for row in 0..rows {
            let words = matrix.row_mut(row);
            (0..columns).for_each(|column| bits::flip_if(words, column, bit(row, column)));
        }
        matrix
    }

    /// The memory that a matrix of this shape takes.
    pub fn bytes_for(rows: usize, columns: usize) -> usize {
        rows.saturating_mul(8 * bits::words_for(columns))
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Words a row.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.columns.div_ceil(64)
    }

    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> bool {
        bits::get(self.row(row), column)
    }

    /// The bit at an index counted row by row.
    #[inline]
    pub fn get_flat(&self, index: usize) -> bool {
        self.get(index / self.columns, index % self.columns)
    }

    pub fn flip(&mut self, row: usize, column: usize) {
        bits::flip(self.row_mut(row), column);
    }

    pub fn push_row(&mut self, row: &[u64]) {
        debug_assert_eq!(row.len(), self.stride());
        self.words.extend_from_slice(row);
        self.rows += 1;
    }

    #[inline(always)]
    pub fn two_rows(&mut self, first: usize, second: usize) -> [&mut [u64]; 2] {
        let stride = self.stride();
        let ranges = [first, second].map(|row| row * stride..(row + 1) * stride);
        self.words.get_disjoint_mut(ranges).expect("two different rows")
    }

    pub fn swap_rows(&mut self, first: usize, second: usize) {
        if first != second {
            let [first, second] = self.two_rows(first, second);
            first.swap_with_slice(second);
        }
    }

    pub fn weight(&self) -> usize {
        vectorized!(bits::weight(&self.words))
    }

    /// Flips every bit.
    pub fn invert(&mut self) {
        let (stride, mask) = (self.stride(), bits::last_word_mask(self.columns));
        for row in self.words.chunks_exact_mut(stride.max(1)) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[stride - 1] &= mask;
        }
    }

    pub fn transposed(&self) -> Self {
        let mut result = Self::zeros(self.columns, self.rows);
        vectorized!(self.transpose_into(&mut result));
        result
    }

    #[inline(always)]
    fn transpose_into(&self, result: &mut Self) {
        for band in 0..result.stride() {
            for word in 0..self.stride() {
                let mut tile = [0; 64];
                for (slot, row) in tile.iter_mut().zip(64 * band..self.rows) {
                    *slot = self.row(row)[word];
                }
                transpose_tile(&mut tile);
                for (&slot, row) in tile.iter().zip(64 * word..self.columns) {
                    result.row_mut(row)[band] = slot;
                }
            }
        }
    }

    /// Gauss-Jordan elimination that tries columns in the given order. Returns the pivot column of
    /// each leading row; that column is then zero in every other row.
    pub fn reduce(&mut self, order: impl Iterator<Item = usize>, budget: &Budget) -> Result<Vec<usize>, Stop> {
        let mut pivots = Vec::new();
        for (step, column) in order.enumerate() {
            let rank = pivots.len();
            if rank == self.rows {
                break;
            }
            budget.check_at(step)?;
            let Some(found) = (rank..self.rows).find(|&row| self.get(row, column)) else {
                continue;
            };
            if self.words.len() > 4096 {
                budget.check()?;
            }
            self.swap_rows(rank, found);
            self.clear_column(rank, column);
            pivots.push(column);
        }
        Ok(pivots)
    }

    fn clear_column(&mut self, pivot_row: usize, column: usize) {
        vectorized!(for row in 0..self.rows {
            if row != pivot_row && self.get(row, column) {
                let [target, source] = self.two_rows(row, pivot_row);
                bits::xor(target, source);
            }
        });
    }
}

/// Swaps the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose_tile(tile: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for square in tile.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & mask;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;
    use crate::engine::simd::on_every_level;

    #[test]
    fn transposing_swaps_the_indices_at_word_edges() {
        let mut random = Random::new(1);
        on_every_level(|| {
            for rows in [0, 1, 63, 64, 65, 130] {
                for columns in [0, 1, 63, 64, 65, 200] {
                    let matrix = BitMatrix::from_fn(rows, columns, |_, _| random.below(2) == 1);
                    let expected = BitMatrix::from_fn(columns, rows, |row, column| matrix.get(column, row));
                    assert_eq!(matrix.transposed(), expected);
                }
            }
        });
    }
}
