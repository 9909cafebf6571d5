//! Where the magnets end up, without playing the ticks.
//!
//! A column is some 2s that fall north, then runs of 1s each followed by a run of 2s, then some 1s
//! that fall south. The facing pair of a deadlock, in rows `p < q`, stops in rows `(p + q) / 2` and
//! the next, and the rest pack behind them. Tested against moving every magnet tick by tick.

use std::ops::Range;

use super::Table;
use crate::algebra::{BitMatrix, bits};

/// A table after all movement has ended. It serialises to the JSON of `flipwise magnets --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settled {
    table: Table,
    deadlocks: usize,
    fallen_north: usize,
    fallen_south: usize,
    ticks: usize,
}

impl Settled {
    /// The magnets that are left.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The number of deadlocks.
    pub fn deadlocks(&self) -> usize {
        self.deadlocks
    }

    /// How many 2s fell off the top.
    pub fn fallen_north(&self) -> usize {
        self.fallen_north
    }

    /// How many 1s fell off the bottom.
    pub fn fallen_south(&self) -> usize {
        self.fallen_south
    }

    /// How many ticks it takes until nothing moves.
    pub fn ticks(&self) -> usize {
        self.ticks
    }
}

/// A run of 1s that has come to rest against a run of 2s.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deadlock {
    /// Its column.
    pub column: usize,
    /// The rows where its 1s end up.
    pub ones: Range<usize>,
    /// The rows where its 2s end up, just below.
    pub twos: Range<usize>,
}

/// Rows just off either end count too, so that a fall is a move like any other.
struct Move {
    from: isize,
    to: isize,
    is_one: bool,
}

/// The planes of a table, a column to a row.
struct Columns {
    ones: BitMatrix,
    twos: BitMatrix,
}

impl Columns {
    fn of(table: &Table) -> Self {
        Self { ones: table.ones.transposed(), twos: table.twos.transposed() }
    }

    fn trace(&self, column: usize, mut moved: impl FnMut(Move), mut jammed: impl FnMut(Deadlock)) {
        let (ones, rows) = (self.ones.row(column), self.ones.columns());
        let mut occupied = ones.to_vec();
        bits::xor(&mut occupied, self.twos.row(column));
        let magnets: Vec<usize> = bits::ones(&occupied).collect();
        let mut runs = magnets.chunk_by(|&a, &b| bits::get(ones, a) == bits::get(ones, b)).peekable();
        let mut send = |run: &[usize], is_one, target: &dyn Fn(usize) -> isize| {
            run.iter()
                .enumerate()
                .for_each(|(index, &from)| moved(Move { from: from as isize, to: target(index), is_one }));
        };
        send(runs.next_if(|run| !bits::get(ones, run[0])).unwrap_or_default(), false, &|_| -1);
        while let Some(down) = runs.next() {
            let Some(up) = runs.next() else { return send(down, true, &|_| rows as isize) };
            let first_two = (down[down.len() - 1] + up[0]) / 2 + 1;
            let first_one = first_two - down.len();
            send(down, true, &|index| (first_one + index) as isize);
            send(up, false, &|index| (first_two + index) as isize);
            jammed(Deadlock { column, ones: first_one..first_two, twos: first_two..first_two + up.len() });
        }
    }
}

impl Table {
    /// Lets every magnet slide until it jams or falls. Takes time linear in the table.
    pub fn settle(&self) -> Settled {
        self.slide(usize::MAX)
    }

    /// The table after some ticks. All magnets move a cell a tick, and a 1 wins a cell that both want.
    #[must_use]
    pub fn after(&self, ticks: usize) -> Self {
        self.slide(ticks).table
    }

    /// Where each deadlock ends up, column by column from the top.
    pub fn deadlock_places(&self) -> Vec<Deadlock> {
        let (columns, mut places) = (Columns::of(self), Vec::new());
        (0..self.size().1).for_each(|column| columns.trace(column, |_| (), |deadlock| places.push(deadlock)));
        places
    }

    fn slide(&self, most_ticks: usize) -> Settled {
        let ((rows, width), columns) = (self.size(), Columns::of(self));
        let reach = most_ticks.min(rows) as isize;
        let mut planes = [(); 2].map(|()| BitMatrix::zeros(width, rows));
        let (mut fallen, mut deadlocks, mut ticks) = ([0; 2], 0, 0);
        for column in 0..width {
            let place = |Move { from, to, is_one }| {
                let at = to.clamp(from - reach, from + reach);
                ticks = ticks.max(at.abs_diff(from));
                match usize::try_from(at) {
                    Ok(row) if row < rows => planes[usize::from(is_one)].flip(column, row),
                    _ => fallen[usize::from(is_one)] += 1,
                }
            };
            columns.trace(column, place, |_| deadlocks += 1);
        }
        let table =
            Self::from_planes(planes[1].transposed(), planes[0].transposed()).named(self.name().map(str::to_owned));
        Settled { table, deadlocks, fallen_north: fallen[0], fallen_south: fallen[1], ticks }
    }
}
