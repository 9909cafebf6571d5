//! A magnet table, column by column.

use super::method;
use super::text::{Panel, Text, is_drawable, mark};
use crate::magnets::{Settled, Table};
use crate::words::say;

const MOST_COLUMNS_TOLD: usize = 26;
const COLUMNS_WHEN_ABRIDGED: usize = 5;
const MOST_DEADLOCKS_TOLD: usize = 4;
const MOST_TICKS_SHOWN: usize = 3;

/// Tells, column by column, which magnets fall and which jam. A large table is abridged.
///
/// ```
/// let text = flipwise::explain::table_steps(&"1 2\n0 0\n2 0".parse()?);
/// assert!(text.contains("the 2 in row 1 falls off the top"));
/// # Ok::<(), flipwise::Error>(())
/// ```
pub fn table_steps(table: &Table) -> String {
    let (mut text, settled, columns) = (Text::default(), table.settle(), table.size().1);
    text.paragraph(say!("explain-magnets"));
    if is_drawable(table.size()) {
        text.panels(frames(table, &settled));
    }
    let told = if columns <= MOST_COLUMNS_TOLD { columns } else { COLUMNS_WHEN_ABRIDGED };
    let (mut lines, mut deadlocks_told) = (Vec::new(), 0);
    for column in 0..told {
        let (deadlocks, events) = follow_column(table, column);
        deadlocks_told += deadlocks;
        lines.push(say!("explain-column", column = column + 1, deadlocks));
        lines.extend(events.into_iter().map(|event| format!("  {event}")));
    }
    if told < columns {
        let deadlocks = settled.deadlocks() - deadlocks_told;
        lines.push(say!("explain-columns", first = told + 1, last = columns, deadlocks));
    }
    text.figure(lines);
    text.paragraph(say!("explain-magnets-total", deadlocks = settled.deadlocks(), ticks = settled.ticks()));
    text.paragraph(method::of_table(table));
    text.finish()
}

fn frames(table: &Table, settled: &Settled) -> Vec<Panel> {
    let columns = table.size().1;
    let panel = |caption: String, table: &Table| {
        Panel::new(caption, table.size(), &|cell| {
            let magnet = table.get(cell / columns, cell % columns);
            mark(magnet > 0, &magnet.to_string())
        })
    };
    let mut panels = vec![panel(say!("move-start"), table)];
    for tick in (1..settled.ticks()).take(MOST_TICKS_SHOWN) {
        panels.push(panel(say!("explain-caption-tick", tick), &table.after(tick)));
    }
    panels.push(panel(say!("explain-caption-settled"), settled.table()));
    panels
}

/// The number of deadlocks in a column, and what happens there from top to bottom.
fn follow_column(table: &Table, column: usize) -> (usize, Vec<String>) {
    let cells: Vec<u8> = (0..table.size().0).map(|row| table.get(row, column)).collect();
    let alone = Table::new(cells.len(), 1, &cells).expect("a column of a table is a table");
    let (settled, places) = (alone.settle(), alone.deadlock_places());
    // Magnets never pass each other, so the groups take them in the order of their rows.
    let rows: Vec<usize> = (0..cells.len()).filter(|&row| cells[row] > 0).collect();
    let (north, mut jammed) = rows.split_at(settled.fallen_north());
    let south = &rows[rows.len() - settled.fallen_south()..];
    let mut events = Vec::from_iter(fall(2, north));
    for place in places.iter().take(MOST_DEADLOCKS_TOLD) {
        let (ones, rest) = jammed.split_at(place.ones.len());
        let (twos, rest) = rest.split_at(place.twos.len());
        jammed = rest;
        let (above, below) = (place.ones.end, place.ones.end + 1);
        events.push(say!("explain-jam", ones = group(1, ones), twos = group(2, twos), above, below));
    }
    if places.len() > MOST_DEADLOCKS_TOLD {
        events.push(say!("explain-more-deadlocks", more = places.len() - MOST_DEADLOCKS_TOLD));
    }
    events.extend(fall(1, south));
    (places.len(), events)
}

fn fall(magnet: u8, rows: &[usize]) -> Option<String> {
    Some(say!("explain-falls", magnet, count = rows.len(), first = rows.first()? + 1, last = rows.last()? + 1))
}

/// `rows` is not empty: a deadlock has magnets of both kinds.
fn group(magnet: u8, rows: &[usize]) -> String {
    say!("explain-group", magnet, count = rows.len(), first = rows[0] + 1, last = rows[rows.len() - 1] + 1)
}
