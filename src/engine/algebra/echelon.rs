//! Dense elimination over GF(2) by the Method of Four Russians.
//!
//! Columns are taken a word at a time. The word's pivot rows are reduced among themselves, so the
//! bits that a later row has in the pivot columns say which of them to add. Eight tables of all 256
//! sums then clear the whole word with eight look-ups. That word of the row would now be zero, so it
//! keeps those bits instead: a record from which any right-hand side can be solved later.
//!
//! Cost: about `n³ / 1536` word steps, in vectors of eight. Tested through [`super::System`].

use super::{BitMatrix, Solved, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;

/// Words updated in one pass. Set by the `dense` benchmark.
const STRIP: usize = 8;
/// With fewer rows left than this, the tables cost more than they save.
const FEW_ROWS: usize = 96;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Strip([u64; STRIP]);

/// The pivots found in one word of columns.
struct Panel {
    first_row: usize,
    /// For each pivot row: its column in the word, and which of the panel's rows were summed to it.
    pivots: Vec<(usize, u64)>,
    mask: u64,
}

pub(crate) struct Echelon {
    matrix: BitMatrix,
    /// The equation that each row began as.
    origins: Vec<usize>,
    panels: Vec<Panel>,
    rank: usize,
}

impl Echelon {
    pub fn new(matrix: BitMatrix, budget: &Budget) -> Result<Self, Stop> {
        let origins = (0..matrix.rows()).collect();
        let mut echelon = Self { matrix, origins, panels: Vec::new(), rank: 0 };
        let mut tables = Vec::new();
        for word in 0..echelon.matrix.stride() {
            let panel = echelon.find_pivots(word);
            vectorized!(echelon.reduce_panel(word, &panel));
            echelon.rank += panel.pivots.len();
            vectorized!(echelon.clear_below(word, &panel, &mut tables, budget))?;
            echelon.panels.push(panel);
        }
        Ok(echelon)
    }

    /// Moves up rows that span this word of all remaining rows.
    fn find_pivots(&mut self, word: usize) -> Panel {
        let mut panel = Panel { first_row: self.rank, pivots: Vec::new(), mask: 0 };
        let (mut reduced, mut sums) = ([0u64; 64], [0u64; 64]);
        for row in self.rank..self.matrix.rows() {
            if panel.mask == u64::MAX {
                break;
            }
            let found = panel.pivots.len();
            let (mut value, mut sum) = (self.matrix.row(row)[word], 1 << found);
            for column in bits::word_ones(value & panel.mask) {
                value ^= reduced[column];
                sum ^= sums[column];
            }
            if value == 0 {
                continue;
            }
            let pivot = value.trailing_zeros() as usize;
            for column in bits::word_ones(panel.mask) {
                let all_if_set = (reduced[column] >> pivot & 1).wrapping_neg();
                reduced[column] ^= value & all_if_set;
                sums[column] ^= sum & all_if_set;
            }
            (reduced[pivot], sums[pivot]) = (value, sum);
            panel.mask |= 1 << pivot;
            panel.pivots.push((pivot, 0));
            self.matrix.swap_rows(self.rank + found, row);
            self.origins.swap(self.rank + found, row);
        }
        panel.pivots.iter_mut().for_each(|(column, sum)| *sum = sums[*column]);
        panel
    }

    #[inline(always)]
    fn reduce_panel(&mut self, word: usize, panel: &Panel) {
        let width = self.matrix.stride() - word;
        let mut reduced = vec![0; panel.pivots.len() * width];
        for (target, &(_, sum)) in reduced.chunks_exact_mut(width).zip(&panel.pivots) {
            for offset in bits::word_ones(sum) {
                bits::xor(target, &self.matrix.row(panel.first_row + offset)[word..]);
            }
        }
        for (offset, source) in reduced.chunks_exact(width).enumerate() {
            self.matrix.row_mut(panel.first_row + offset)[word..].copy_from_slice(source);
        }
    }

    #[inline(always)]
    fn clear_below(
        &mut self,
        word: usize,
        panel: &Panel,
        tables: &mut Vec<Strip>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (stride, below) = (self.matrix.stride(), self.rank..self.matrix.rows());
        let mut choices = Vec::with_capacity(below.len());
        for row in below.clone() {
            let record = &mut self.matrix.row_mut(row)[word];
            *record &= panel.mask;
            choices.push(*record);
        }
        if below.len() < FEW_ROWS || stride < STRIP {
            for (row, choice) in below.zip(choices) {
                for (offset, &(column, _)) in panel.pivots.iter().enumerate() {
                    if choice >> column & 1 == 1 {
                        let [target, source] = self.matrix.two_rows(row, panel.first_row + offset);
                        bits::xor(&mut target[word + 1..], &source[word + 1..]);
                    }
                }
            }
            return budget.check();
        }
        tables.resize(8 * 256, Strip([0; STRIP]));
        let tables: &mut [Strip; 8 * 256] = tables.as_mut_slice().try_into().expect("just resized");
        let mut end = stride;
        while end > word + 1 {
            budget.check()?;
            let start = end.saturating_sub(STRIP);
            self.fill_tables(tables, panel, start, start.max(word + 1)..end);
            let rows = self.matrix.words_mut()[below.start * stride..].chunks_exact_mut(stride);
            for (row, choice) in rows.zip(&choices) {
                let target: &mut [u64; STRIP] = row[start..].first_chunk_mut().expect("a strip fits in a row");
                let mut sum = *target;
                for (table, byte) in choice.to_le_bytes().into_iter().enumerate() {
                    bits::xor(&mut sum, &tables[256 * table + usize::from(byte)].0);
                }
                *target = sum;
            }
            end = start;
        }
        Ok(())
    }

    /// Tabulates the strip that begins at word `start`, as zero outside the `live` words.
    #[inline(always)]
    fn fill_tables(&self, tables: &mut [Strip; 8 * 256], panel: &Panel, start: usize, live: std::ops::Range<usize>) {
        let mut sources = [Strip([0; STRIP]); 64];
        for (offset, &(column, _)) in panel.pivots.iter().enumerate() {
            let row = self.matrix.row(panel.first_row + offset);
            sources[column].0[live.start - start..live.end - start].copy_from_slice(&row[live.clone()]);
        }
        for (table, sources) in tables.chunks_exact_mut(256).zip(sources.chunks_exact(8)) {
            for (bit, source) in sources.iter().enumerate() {
                let (known, new) = table.split_at_mut(1 << bit);
                for (new, known) in new.iter_mut().zip(known) {
                    let mut sum = known.0;
                    bits::xor(&mut sum, &source.0);
                    new.0 = sum;
                }
            }
        }
    }

    pub fn nullity(&self) -> usize {
        self.matrix.columns() - self.rank
    }

    pub fn solve(&self, right: &[u8]) -> Solved<Vec<u8>> {
        // The right side of each reduced pivot row, kept at its pivot's column.
        let mut reduced = vec![0; self.matrix.stride()];
        let remaining =
            |row: usize, known: &[u64]| (right[self.origins[row]] == 1) ^ bits::dot(self.matrix.row(row), known);
        for (word, panel) in self.panels.iter().enumerate() {
            let sides = (0..panel.pivots.len()).fold(0, |sides, offset| {
                sides | u64::from(remaining(panel.first_row + offset, &reduced[..word])) << offset
            });
            for &(column, sum) in &panel.pivots {
                reduced[word] |= u64::from(bits::dot(&[sum], &[sides])) << column;
            }
        }
        if let Some(row) = (self.rank..self.matrix.rows()).find(|&row| remaining(row, &reduced)) {
            return Solved::Contradiction(self.equations_behind(row));
        }
        let mut unknowns = vec![0; reduced.len()];
        self.substitute_back(&reduced, &mut unknowns);
        Solved::Solution(bits::unpack(&unknowns, self.matrix.columns()))
    }

    /// Fills in the pivot unknowns, given the free ones.
    fn substitute_back(&self, reduced: &[u64], unknowns: &mut [u64]) {
        vectorized!(for (word, panel) in self.panels.iter().enumerate().rev() {
            let mut found = reduced[word];
            for (offset, &(column, _)) in panel.pivots.iter().enumerate() {
                let row = self.matrix.row(panel.first_row + offset);
                found ^= u64::from(bits::dot(&row[word..], &unknowns[word..])) << column;
            }
            unknowns[word] |= found;
        });
    }

    /// The equations whose sum became this zero row.
    fn equations_behind(&self, zero_row: usize) -> Vec<u8> {
        let mut weights = vec![0; self.matrix.rows()];
        weights[self.origins[zero_row]] = 1;
        let mut added = self.matrix.row(zero_row).to_vec();
        for (word, panel) in self.panels.iter().enumerate().rev() {
            let used = panel.pivots.iter().filter(|(column, _)| added[word] >> column & 1 == 1);
            for offset in bits::word_ones(used.fold(0, |rows, (_, sum)| rows ^ sum)) {
                let row = panel.first_row + offset;
                weights[self.origins[row]] = 1;
                bits::xor(&mut added[..word], self.matrix.row(row));
            }
        }
        weights
    }

    /// A basis of the solutions for a zero right side, one a row.
    pub fn kernel(&self, budget: &Budget) -> Result<BitMatrix, Stop> {
        let mut basis = BitMatrix::zeros(self.nullity(), self.matrix.columns());
        let zero = vec![0; self.matrix.stride()];
        let free = (0..self.matrix.columns()).filter(|column| self.panels[column / 64].mask >> (column % 64) & 1 == 0);
        for (row, column) in free.enumerate() {
            budget.check()?;
            basis.flip(row, column);
            self.substitute_back(&zero, basis.row_mut(row));
        }
        Ok(basis)
    }
}
