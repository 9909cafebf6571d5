//! Counts deadlocks a row at a time, in memory for one row.
//!
//! A deadlock is a 2 whose nearest magnet above is a 1. So one bit a column, "the last magnet was a
//! 1", is all that the rows above leave behind.

use crate::engine::simd::vectorized;

#[derive(Default)]
pub(crate) struct DeadlockCounter {
    sliding_down: Vec<u64>,
    count: usize,
}

impl DeadlockCounter {
    pub fn push_row(&mut self, ones: &[u64], twos: &[u64]) {
        self.sliding_down.resize(ones.len(), 0);
        self.count += vectorized!({
            let mut met = 0;
            for ((sliding, one), two) in self.sliding_down.iter_mut().zip(ones).zip(twos) {
                met += (*sliding & two).count_ones() as usize;
                *sliding = *sliding & !two | one;
            }
            met
        });
    }

    pub fn count(&self) -> usize {
        self.count
    }
}
