//! A matrix of small numbers, stored as planes of bits, so that two-state boards take a bit a cell.

use super::{BitMatrix, bits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Digits {
    low: BitMatrix,
    /// The higher bits, up to the highest one that is set anywhere.
    high: Vec<BitMatrix>,
}

impl Digits {
    pub fn from_planes(low: BitMatrix, mut high: Vec<BitMatrix>) -> Self {
        while high.last().is_some_and(|plane| bits::is_zero(plane.words())) {
            high.pop();
        }
        Self { low, high }
    }

    pub fn from_bytes(rows: usize, columns: usize, values: &[u8]) -> Self {
        debug_assert_eq!(values.len(), rows * columns);
        let plane =
            |bit: u32| BitMatrix::from_fn(rows, columns, |row, column| values[row * columns + column] >> bit & 1 == 1);
        let used_bits = u8::BITS - values.iter().fold(0, |any, value| any | value).leading_zeros();
        Self { low: plane(0), high: (1..used_bits).map(plane).collect() }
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
    pub fn at(&self, row: usize, column: usize) -> u8 {
        let high = self.high.iter().rev().fold(0, |value, plane| 2 * value + u8::from(plane.get(row, column)));
        2 * high + u8::from(self.low.get(row, column))
    }

    /// The number at an index counted row by row.
    #[inline]
    pub fn get(&self, index: usize) -> u8 {
        self.at(index / self.columns(), index % self.columns())
    }

    pub fn iter(&self) -> impl Iterator<Item = u8> {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |column| self.at(row, column)))
    }

    /// The indices and values of the numbers that are not zero, in order.
    pub fn nonzero(&self) -> impl Iterator<Item = (usize, u8)> {
        let stride = self.low.stride();
        self.low.words().iter().enumerate().flat_map(move |(index, &low)| {
            let any = self.high.iter().fold(low, |any, plane| any | plane.words()[index]);
            let (row, first) = (index / stride, index % stride * 64);
            bits::word_ones(any).map(move |bit| (row * self.columns() + first + bit, self.at(row, first + bit)))
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.len()];
        self.nonzero().for_each(|(index, value)| bytes[index] = value);
        bytes
    }

    pub fn sum(&self) -> usize {
        let high = self.high.iter().rev().fold(0, |sum, plane| 2 * sum + plane.weight());
        2 * high + self.low.weight()
    }
}

impl From<BitMatrix> for Digits {
    fn from(low: BitMatrix) -> Self {
        Self { low, high: Vec::new() }
    }
}
