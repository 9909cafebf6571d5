//! A failing input in a few lines.

use crate::judge::{Grid, Problem};
use crate::words::say;

const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 100;
const START_SHOWN: usize = 70;

/// The input itself if it is short.
pub(super) fn brief(problem: Problem, input: &str) -> String {
    let has_long_tables = problem.has_tables() && input.lines().count() > MOST_LINES;
    let tables = has_long_tables.then(|| problem.case_of(input)).flatten();
    tables.map_or_else(|| clipped(input), |tables| clipped(&magnets(&tables)))
}

/// A line for each column that has any.
fn magnets(tables: &[Grid]) -> String {
    let mut lines = String::new();
    for (table, number) in tables.iter().zip(1..) {
        for column in 0..table.columns {
            let magnets: Vec<String> = (0..table.rows)
                .filter(|&row| table.at(row, column) != 0)
                .map(|row| say!("why-brief-magnet", magnet = table.at(row, column), row = row + 1))
                .collect();
            if !magnets.is_empty() {
                lines += &say!("why-brief-column", table = number, column = column + 1, list = magnets.join(", "));
                lines.push('\n');
            }
        }
    }
    let mut sides: Vec<String> = tables.iter().map(|table| table.rows.to_string()).collect();
    sides.dedup();
    let side = sides.join(", ");
    format!("{}\n{lines}", say!("why-brief-tables", tables = tables.len(), side, empty = lines.is_empty()))
}

fn clipped(text: &str) -> String {
    let clip = |line: &str| match line.chars().count() {
        0..=MOST_COLUMNS => format!("{line}\n"),
        length => say!("why-brief-line", start = format!("{line:.START_SHOWN$}"), length) + "\n",
    };
    let mut lines = text.lines();
    let shown: String = lines.by_ref().take(MOST_LINES).map(clip).collect();
    match lines.count() {
        0 => shown,
        left => format!("{shown}{}\n", say!("why-brief-lines", lines = left)),
    }
}
