//! swea-1220: count in one pass down each column.

mod mistakes;
mod steps;

use super::Course;
use crate::judge::Grid;

const MOST_CELLS: usize = 10 * 100 * 100;

pub(super) const COURSE: Course = Course {
    problem: "swea-1220",
    fits: |case| cells(case) <= MOST_CELLS,
    answer: |case| by_column(case, deadlocks),
    steps: steps::steps,
    most_work: MOST_CELLS as u64,
    mistakes: mistakes::ALL,
    sources: [
        include_str!("../../../../examples/practice/swea_1220.py"),
        include_str!("../../../../examples/practice/swea_1220.cpp"),
        include_str!("../../../../examples/practice/swea_1220.java"),
    ],
};

fn cells(case: &[Grid]) -> usize {
    case.iter().map(|table| table.cells.len()).sum()
}

/// Each from the top.
fn columns(table: &Grid) -> impl Iterator<Item = Vec<u8>> {
    (0..table.columns).map(|column| table.cells[column..].iter().step_by(table.columns).copied().collect())
}

fn deadlocks(column: &[u8]) -> usize {
    let mut is_waiting = false;
    let mut count = 0;
    for &cell in column.iter().filter(|&&cell| cell != 0) {
        count += usize::from(is_waiting && cell == 2);
        is_waiting = cell == 1;
    }
    count
}

fn by_table(case: &[Grid], count: &mut dyn FnMut(&Grid) -> usize) -> String {
    case.iter().zip(1..).map(|(table, number)| format!("#{number} {}\n", count(table))).collect()
}

fn by_column(case: &[Grid], count: fn(&[u8]) -> usize) -> String {
    by_table(case, &mut |table| columns(table).map(|column| count(&column)).sum())
}
