//! A matrix of small numbers, stored as planes of bits, so that two-state boards take a bit a cell.

use super::{BitMatrix, bits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Digits {
    low: BitMatrix,
    /// The higher bits, up to the highest one that is set anywhere.
    high: Vec<BitMatrix>,
}

impl Digits {
    pub fn from_planes(low: BitMatrix, high: Vec<BitMatrix>) -> Self {
        let mut digits = Self { low, high };
        digits.drop_empty_planes();
        digits
    }

    pub fn from_bytes(rows: usize, columns: usize, values: &[u8]) -> Self {
        Self::from_numbers(rows, columns, values)
    }

    pub fn from_numbers(rows: usize, columns: usize, values: &[impl Copy + Into<u32>]) -> Self {
        debug_assert_eq!(values.len(), rows * columns);
        let plane = |bit: u32| {
            let mut words = Vec::with_capacity(rows * bits::words_for(columns));
            for cells in values.chunks(columns.max(1)).flat_map(|row| row.chunks(64)) {
                words.push(cells.iter().rfold(0, |word, &value| word << 1 | u64::from(value.into() >> bit & 1)));
            }
            BitMatrix::from_words(rows, columns, words)
        };
        let used_bits = u32::BITS - values.iter().fold(0, |any, &value| any | value.into()).leading_zeros();
        Self { low: plane(0), high: (1..used_bits).map(plane).collect() }
    }

    /// Takes no memory beyond the result.
    pub fn from_fn(rows: usize, columns: usize, number: impl Fn(usize, usize) -> u32) -> Self {
        let mut digits = Self::from(BitMatrix::zeros(rows, columns));
        for row in 0..rows {
            (0..columns).for_each(|column| digits.flip_bits(row, column, number(row, column)));
        }
        digits
    }

    /// A copy with other numbers at some indices.
    pub fn with_numbers(&self, changes: impl Iterator<Item = (usize, u32)>) -> Self {
        let mut digits = self.clone();
        for (index, number) in changes {
            let (row, column) = (index / self.columns(), index % self.columns());
            digits.flip_bits(row, column, digits.number_at(row, column) ^ number);
        }
        digits.drop_empty_planes();
        digits
    }

    #[inline]
    fn flip_bits(&mut self, row: usize, column: usize, flipped: u32) {
        bits::flip_if(self.low.row_mut(row), column, flipped & 1 == 1);
        for plane in bits::word_ones((flipped >> 1).into()) {
            while self.high.len() <= plane {
                self.high.push(BitMatrix::zeros(self.rows(), self.columns()));
            }
            self.high[plane].flip(row, column);
        }
    }

    fn drop_empty_planes(&mut self) {
        while self.high.last().is_some_and(|plane| bits::is_zero(plane.words())) {
            self.high.pop();
        }
    }

    pub fn rows(&self) -> usize {
        self.low.rows()
    }

    pub fn columns(&self) -> usize {
        self.low.columns()
    }

    pub fn len(&self) -> usize {
        self.rows() * self.columns()
    }

    /// The lowest bit of each number: all of it, when there are two states.
    pub fn low(&self) -> &BitMatrix {
        &self.low
    }

    pub fn low_mut(&mut self) -> &mut BitMatrix {
        &mut self.low
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.low.words()) * (1 + self.high.len())
    }

    pub fn is_binary(&self) -> bool {
        self.high.is_empty()
    }

    #[inline]
    fn number_at(&self, row: usize, column: usize) -> u32 {
        let high = self.high.iter().rev().fold(0, |value, plane| 2 * value + u32::from(plane.get(row, column)));
        2 * high + u32::from(self.low.get(row, column))
    }

    /// The number at an index counted row by row.
    #[inline]
    pub fn number(&self, index: usize) -> u32 {
        self.number_at(index / self.columns(), index % self.columns())
    }

    /// This and the other readers of bytes are for matrices whose numbers all fit one, as states do.
    #[inline]
    pub fn at(&self, row: usize, column: usize) -> u8 {
        debug_assert!(self.high.len() < 8);
        self.number_at(row, column) as u8
    }

    #[inline]
    pub fn get(&self, index: usize) -> u8 {
        self.at(index / self.columns(), index % self.columns())
    }

    pub fn iter(&self) -> impl Iterator<Item = u8> {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |column| self.at(row, column)))
    }

    /// The indices and values of the numbers that are not zero, in order.
    pub fn nonzero_numbers(&self) -> impl Iterator<Item = (usize, u32)> {
        let stride = self.low.stride();
        self.low.words().iter().enumerate().flat_map(move |(index, &low)| {
            let any = self.high.iter().fold(low, |any, plane| any | plane.words()[index]);
            let (row, first) = (index / stride, index % stride * 64);
            bits::word_ones(any).map(move |bit| (row * self.columns() + first + bit, self.number_at(row, first + bit)))
        })
    }

    pub fn nonzero(&self) -> impl Iterator<Item = (usize, u8)> {
        debug_assert!(self.high.len() < 8);
        self.nonzero_numbers().map(|(index, number)| (index, number as u8))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.len()];
        self.nonzero().for_each(|(index, value)| bytes[index] = value);
        bytes
    }

    pub fn sum(&self) -> u64 {
        let high = self.high.iter().rev().fold(0, |sum, plane| 2 * sum + plane.weight() as u64);
        2 * high + self.low.weight() as u64
    }
}

impl From<BitMatrix> for Digits {
    fn from(low: BitMatrix) -> Self {
        Self { low, high: Vec::new() }
    }
}
