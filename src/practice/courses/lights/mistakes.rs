//! The usual mistakes in chasing lights.

use super::{FIRST_ROWS, Lights, SIDE, fewest, ones, solutions};
use crate::judge::{Grid, Stamp};
use crate::practice::courses::{Mistake, or_minus_one};

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        id: "first-row-not-counted",
        programs: &[|case| {
            or_minus_one(solutions(Lights::of(case), 0..FIRST_ROWS).map(|end| ones(&end.pressed[1..])).min())
        }],
        example: || solved_by([(0, 4)]),
    },
    Mistake {
        id: "one-first-row",
        programs: &[
            |case| or_minus_one(fewest(Lights::of(case), 0..1)),
            |case| or_minus_one(Some(Lights::of(case).chased(0).presses())),
        ],
        example: || solved_by([(0, 0)]),
    },
    Mistake {
        id: "last-row-not-checked",
        programs: &[|case| {
            let board = Lights::of(case);
            or_minus_one((0..FIRST_ROWS).map(|first_row| board.chased(first_row).presses()).min())
        }],
        example: || Grid::from_fn(SIDE, SIDE, |row, column| (row, column) == (SIDE - 1, 0)).text("#O", ""),
    },
    Mistake {
        id: "last-first-row-skipped",
        programs: &[|case| or_minus_one(fewest(Lights::of(case), 0..FIRST_ROWS - 1))],
        example: || solved_by((0..SIDE).map(|column| (0, column))),
    },
    Mistake {
        id: "board-not-restored",
        programs: &[
            |case| on_one_board(case, |first_row| first_row),
            |case| on_one_board(case, |first_row| first_row.reverse_bits() >> (u16::BITS as usize - SIDE)),
        ],
        example: || solved_by([(0, 1)]),
    },
    Mistake {
        id: "symbols-swapped",
        programs: &[|case| {
            let mut board = Lights::of(case);
            board.lit = board.lit.map(|row| row ^ (FIRST_ROWS - 1));
            or_minus_one(fewest(board, 0..FIRST_ROWS))
        }],
        example: || solved_by([]),
    },
];

/// Each chase starts where the one before ended. `columns` says which bit stands for which column.
fn on_one_board(case: &[Grid], columns: fn(u16) -> u16) -> String {
    let mut board = Lights::of(case);
    let presses = (0..FIRST_ROWS).filter_map(|first_row| {
        board = board.chased(columns(first_row));
        board.is_dark().then(|| board.presses())
    });
    or_minus_one(presses.min())
}

/// The input that presses at these rows and columns turn off.
fn solved_by(presses: impl IntoIterator<Item = (usize, usize)>) -> String {
    let mut board = Grid::zeros((SIDE, SIDE));
    for (row, column) in presses {
        board.press(row * SIDE + column, Stamp::Plus);
    }
    board.text("#O", "")
}
