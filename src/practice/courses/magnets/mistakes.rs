//! The usual mistakes in counting deadlocks.

use super::{by_column, by_table, columns, deadlocks};
use crate::practice::courses::Mistake;

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        id: "touching-merged",
        // Simulations differ in who moves first, and so in where two magnets meet.
        programs: &[
            |case| by_column(case, |column| heaps(column, |one, two| (one + two) / 2 + 1)),
            |case| by_column(case, |column| heaps(column, |one, two| (one + two).div_ceil(2))),
            |case| by_column(case, |column| heaps(column, |_, two| two)),
            |case| by_column(case, |column| heaps(column, |one, _| one + 1)),
        ],
        example: || "4\n1 0 0 0\n2 0 0 0\n1 0 0 0\n2 0 0 0\n".into(),
    },
    Mistake {
        id: "rows-for-columns",
        programs: &[|case| by_table(case, &mut |table| table.cells.chunks(table.columns).map(deadlocks).sum())],
        example: || "2\n1 0\n2 0\n".into(),
    },
    Mistake {
        id: "poles-swapped",
        programs: &[|case| by_column(case, |column| deadlocks(&column.iter().rev().copied().collect::<Vec<_>>()))],
        example: || "2\n2 0\n1 0\n".into(),
    },
    Mistake {
        id: "flag-kept-between-columns",
        programs: &[|case| by_table(case, &mut |table| deadlocks(&columns(table).flatten().collect::<Vec<_>>()))],
        example: || "2\n0 2\n1 0\n".into(),
    },
    Mistake {
        id: "flag-not-cleared",
        programs: &[|case| {
            by_column(case, |column| column.iter().skip_while(|&&cell| cell != 1).filter(|&&cell| cell == 2).count())
        }],
        example: || "3\n1 0 0\n2 0 0\n2 0 0\n".into(),
    },
    Mistake {
        id: "gaps-not-skipped",
        programs: &[|case| by_column(case, |column| column.windows(2).filter(|pair| pair == &[1, 2]).count())],
        example: || "3\n1 0 0\n0 0 0\n2 0 0\n".into(),
    },
    Mistake {
        id: "one-a-column",
        programs: &[|case| by_column(case, |column| deadlocks(column).min(1))],
        example: || "5\n1 0 0 0 0\n2 0 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n2 0 0 0 0\n".into(),
    },
    Mistake {
        id: "count-not-reset",
        programs: &[|case| {
            let mut total = 0;
            by_table(case, &mut |table| {
                total += columns(table).map(|column| deadlocks(&column)).sum::<usize>();
                total
            })
        }],
        example: || "2\n1 0\n2 0\n2\n0 0\n0 0\n".into(),
    },
];

/// The groups of touching magnets once all have come to rest. `meet` is given the rows of a 1 and of the 2
/// that comes towards it, and says in which row that 2 stops.
fn heaps(column: &[u8], meet: fn(usize, usize) -> usize) -> usize {
    let magnets = (0..column.len()).filter(|&row| column[row] != 0);
    let magnets: Vec<usize> = magnets.skip_while(|&row| column[row] == 2).collect();
    let runs: Vec<&[usize]> = magnets.chunk_by(|&upper, &lower| column[upper] == column[lower]).collect();
    let mut count = 0;
    let mut end_of_last = None;
    for [ones, twos] in runs.as_chunks().0 {
        let first_two = meet(ones[ones.len() - 1], twos[0]);
        count += usize::from(end_of_last != Some(first_two - ones.len()));
        end_of_last = Some(first_two + twos.len());
    }
    count
}
