//! boj-14939: try every first row, and chase the lights down.

mod mistakes;
mod steps;

use super::{Course, or_minus_one};
use crate::judge::Grid;

const SIDE: usize = 10;
const FIRST_ROWS: u16 = 1 << SIDE;
/// Each first row has every cell looked at once.
const WORK: u64 = FIRST_ROWS as u64 * (SIDE * SIDE) as u64;

pub(super) const COURSE: Course = Course {
    problem: "boj-14939",
    fits: |_| true,
    answer: |case| or_minus_one(fewest(Lights::of(case), 0..FIRST_ROWS)),
    steps: steps::steps,
    most_work: WORK,
    mistakes: mistakes::ALL,
    sources: [
        include_str!("../../../../examples/practice/boj_14939.py"),
        include_str!("../../../../examples/practice/boj_14939.cpp"),
        include_str!("../../../../examples/practice/boj_14939.java"),
    ],
};

/// Each row is a bitmask, in which bit 0 is the first column.
#[derive(Clone, Copy, Default)]
struct Lights {
    lit: [u16; SIDE],
    pressed: [u16; SIDE],
}

impl Lights {
    fn of(case: &[Grid]) -> Self {
        let row = |row| (0..SIDE).map(|column| u16::from(case[0].at(row, column)) << column).sum();
        Self { lit: std::array::from_fn(row), ..Self::default() }
    }

    fn press(&mut self, row: usize, columns: u16) {
        self.pressed[row] = columns;
        self.lit[row] ^= (columns ^ (columns << 1) ^ (columns >> 1)) % FIRST_ROWS;
        for near in [row.wrapping_sub(1), row + 1].into_iter().filter(|&near| near < SIDE) {
            self.lit[near] ^= columns;
        }
    }

    /// After these presses in the first row, and in each later row a press under every light above it.
    fn chased(mut self, first_row: u16) -> Self {
        self.press(0, first_row);
        for row in 1..SIDE {
            self.press(row, self.lit[row - 1]);
        }
        self
    }

    fn is_dark(&self) -> bool {
        self.lit == [0; SIDE]
    }

    fn presses(&self) -> u32 {
        ones(&self.pressed)
    }
}

fn ones(rows: &[u16]) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

/// The chases from these first rows that end in the dark.
fn solutions(board: Lights, first_rows: impl Iterator<Item = u16>) -> impl Iterator<Item = Lights> {
    first_rows.map(move |first_row| board.chased(first_row)).filter(Lights::is_dark)
}

fn fewest(board: Lights, first_rows: impl Iterator<Item = u16>) -> Option<u32> {
    solutions(board, first_rows).map(|end| end.presses()).min()
}
