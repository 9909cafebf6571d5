//! Magnet tables until the end of the input, each after its side. For each, `#k` and its deadlocks.

use crate::engine::random::Random;
use crate::error::Error;
use crate::format::{Planes, Reader};
use crate::judge::input::Input;
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{Lines, Output};
use crate::judge::read::{self, Numbers, Part};
use crate::judge::reason::{self, Printed};
use crate::judge::{Bounds, Grid, Spec};
use crate::magnets::{DeadlockCounter, Table};
use crate::solve::Solver;
use crate::words::say;

const TABLES: usize = 10;
const SIDE: usize = 100;
const KINDS: usize = 10;
const MOST_JAMS_TOLD: usize = 4;

pub(super) const SPEC: Spec = Spec {
    name: "swea-1220",
    sample: "6\n2 0 1 0 0 1\n0 1 2 0 1 0\n1 0 0 2 0 0\n0 1 1 0 0 1\n2 2 0 1 0 0\n1 0 2 0 0 0\n",
    limits: Allowance::published(10, 256 * MB),
    bounds: Bounds { grids: TABLES..=TABLES, asks_for_presses: false, ..Bounds::grid(SIDE..=SIDE, SIDE..=SIDE) },
    input: Input::Tables { read, write },
    output: Output::Streamed { answer, reason },
    aimed,
    typical: |random, _| (0..TABLES).map(|_| typical_table(random)).collect(),
};

/// `read_table` reads the table that has this side and number, and returns the bytes that it holds so far.
fn read_each(
    reader: &mut Reader,
    mut read_table: impl FnMut(&mut Reader, usize, usize) -> Result<usize, Error>,
) -> Result<(), Error> {
    read::line(reader, Part("table-side", 1))?;
    for number in 1.. {
        let mut words = Numbers::of(reader.scanner.line());
        let side = words.take(Part("table-side", number), read::SIZES)?;
        words.end(Part("table-side", number))?;
        let bytes = read_table(reader, side, number)?;
        read::fits(reader, bytes)?;
        if !reader.scanner.advance_to_text()? {
            break;
        }
    }
    Ok(())
}

fn read(reader: &mut Reader) -> Result<Vec<Table>, Error> {
    let mut tables = Vec::new();
    let mut bytes = 0;
    read_each(reader, |reader, side, number| {
        let mut rows = read::rows(reader, (side, side), "012", Part("table", number), |_| ())?;
        bytes += 2 * rows.bytes() + 2 * size_of::<Table>();
        tables.push(rows.take_table());
        Ok(bytes)
    })?;
    Ok(tables)
}

fn answer(reader: &mut Reader, _: &mut Solver) -> Result<Lines, Error> {
    let mut output = String::new();
    read_each(reader, |reader, side, number| {
        let mut counter = DeadlockCounter::default();
        let count = |rows: &mut Planes| rows.drain_into(&mut counter);
        read::rows(reader, (side, side), "012", Part("table", number), count)?;
        output += &format!("#{number} {}\n", counter.count());
        // The text may double before it is looked at again.
        Ok(3 * output.capacity())
    })?;
    Ok(Ok(output))
}

fn reason(reader: &mut Reader, printed: Printed, _: &mut Solver) -> Option<String> {
    let tables = read(reader).ok()?;
    let answer = |(table, number): (&Table, usize)| format!("#{number} {}", table.deadlocks());
    let answers: Vec<String> = tables.iter().zip(1..).map(answer).collect();
    Some(match reason::first_difference(&answers, printed) {
        Some((index, _)) => reason::about(&jams(&tables[index]), "why-of-table", index + 1),
        None => say!("why-printed-more"),
    })
}

/// Which magnets jam.
fn jams(table: &Table) -> String {
    let (rows, columns) = table.size();
    let mut jams = Vec::new();
    for column in 0..columns {
        let magnets: Vec<usize> = (0..rows).filter(|&row| table.get(row, column) != 0).collect();
        let meeting = magnets.windows(2).filter(|pair| table.get(pair[0], column) < table.get(pair[1], column));
        jams.extend(meeting.map(|pair| (column + 1, pair[0] + 1, pair[1] + 1)));
    }
    if jams.is_empty() {
        return say!("why-no-jam");
    }
    let mut lines = vec![say!("count-deadlocks", deadlocks = jams.len())];
    lines.extend(jams.iter().take(MOST_JAMS_TOLD).map(|(column, upper, lower)| say!("why-jam", column, upper, lower)));
    if jams.len() > MOST_JAMS_TOLD {
        lines.push(say!("why-more", more = jams.len() - MOST_JAMS_TOLD));
    }
    lines.join("\n")
}

/// Each kind of table first has a whole input to itself.
fn aimed(random: &mut Random, _: &Bounds, round: usize) -> Vec<Grid> {
    let one = |_| {
        let kind = if round < KINDS { round } else { random.below(KINDS) };
        table(random, kind)
    };
    (0..TABLES).map(one).collect()
}

fn table(random: &mut Random, kind: usize) -> Grid {
    let filled =
        |cell: &mut dyn FnMut(usize, usize) -> usize| Grid::from_fn(SIDE, SIDE, |row, column| cell(row, column) as u8);
    let percent = random.within(1..=100);
    let pole = random.within(1..=2);
    let run = random.within(2..=9);
    let top = [0, random.below(SIDE - 4), SIDE - 4][random.below(3)];
    let is_edge = |place| place == 0 || place == SIDE - 1;
    let mut magnet = |percent| if random.chance(percent) { random.within(1..=2) } else { 0 };
    match kind {
        0 => filled(&mut |_, _| 0),
        // Every column of four cells.
        1 => filled(&mut |row, column| match row.checked_sub(top) {
            Some(depth @ 0..4) => column / 3usize.pow(depth as u32) % 3,
            _ => 0,
        }),
        2 => filled(&mut |_, _| magnet(percent).min(1) * pole),
        3 => filled(&mut |row, column| if is_edge(row) || is_edge(column) { magnet(70) } else { 0 }),
        // Deadlocks that touch, and as many as there can be.
        4 => filled(&mut |row, _| 1 + row % 2),
        // All fall off.
        5 => filled(&mut |row, _| magnet(percent).min(1) * if row < SIDE / 2 { 2 } else { 1 }),
        6 => filled(&mut |row, column| magnet(80).min(1) * (1 + (row + column) / run % 2)),
        7 => filled(&mut |_, _| magnet(2)),
        8 => typical_table(random),
        _ => filled(&mut |_, _| magnet(percent)),
    }
}

/// In the judge's tables a fifth of the cells are magnets, and every column has a deadlock.
fn typical_table(random: &mut Random) -> Grid {
    let mut columns = Vec::new();
    while columns.len() < SIDE {
        let column: Vec<u8> =
            (0..SIDE).map(|_| if random.chance(20) { random.within(1..=2) as u8 } else { 0 }).collect();
        if column.iter().skip_while(|&&cell| cell != 1).any(|&cell| cell == 2) {
            columns.push(column);
        }
    }
    Grid::from_fn(SIDE, SIDE, |row, column| columns[column][row])
}

fn write(case: &[Grid]) -> String {
    case.iter().map(|table| format!("{}\n{}", table.rows, table.text("012", " "))).collect()
}
