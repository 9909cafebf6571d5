//! A failing input in a few lines.

use crate::error::counted;
use crate::judge::{Grid, Problem};

const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 100;

/// The input itself if it is short.
pub(super) fn brief(problem: Problem, case: &[Grid]) -> String {
    clipped(&if problem.has_tables() { magnets(case) } else { problem.write(case) })
}

/// A line for each column that has any.
fn magnets(tables: &[Grid]) -> String {
    let mut lines = String::new();
    for (table, number) in tables.iter().zip(1..) {
        for column in 0..table.columns {
            let magnets: Vec<String> = (0..table.rows)
                .filter(|&row| table.at(row, column) != 0)
                .map(|row| format!("{} in row {}", table.at(row, column), row + 1))
                .collect();
            if !magnets.is_empty() {
                lines += &format!("table {number}, column {}: {}\n", column + 1, magnets.join(", "));
            }
        }
    }
    let (count, side) = (counted(tables.len(), "table"), tables[0].rows);
    let except = if lines.is_empty() { "" } else { " except in" };
    format!("{count} of side {side}, all 0{except}\n{lines}")
}

/// Generated text is ASCII, so it can be cut anywhere.
fn clipped(text: &str) -> String {
    let clip = |line: &str| match line.len() {
        0..=MOST_COLUMNS => format!("{line}\n"),
        length => format!("{}... ({length} characters)\n", &line[..MOST_COLUMNS - 30]),
    };
    let mut lines = text.lines();
    let shown: String = lines.by_ref().take(MOST_LINES).map(clip).collect();
    match lines.count() {
        0 => shown,
        left => format!("{shown}... and {}\n", counted(left, "more line")),
    }
}
