//! `N M`, then two matrices of N strings of zeros and ones; a move flips a 3x3 that lies wholly inside.
//! The fewest moves from the first to the second, or -1.

use crate::engine::algebra::Lists;
use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout, Target};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{self, Lines, Output};
use crate::judge::reason::{self, Printed};
use crate::judge::{Bounds, Grid, Spec, Stamp, boards};
use crate::model::{Puzzle, Rules};
use crate::solve::Solver;

pub(super) const SPEC: Spec = Spec {
    name: "boj-1080",
    sample: "3 4\n0110\n0110\n0000\n1111\n1111\n1001\n",
    limits: Allowance::published(2, 128 * MB),
    bounds: Bounds::board(1..=50, 1..=50, Stamp::Block),
    input: Input::Boards(Layout {
        part: "first-matrix",
        target: Target::Given("second-matrix"),
        rules,
        bytes_a_cell: 160,
        ..Layout::new(Heading::RowsAndColumns, "01")
    }),
    output: Output::Each { answer: output::fewest, reason },
    aimed,
    typical,
};

fn rules(rows: usize, columns: usize) -> Rules {
    let mut buttons = Lists::new();
    for top in 0..rows.saturating_sub(2) {
        for left in 0..columns.saturating_sub(2) {
            buttons.push((0..9).map(|place| ((top + place / 3) * columns + left + place % 3) as u32));
        }
    }
    Rules::new().button_lists(buttons)
}

fn reason(puzzle: &Puzzle, _: Printed, solver: &mut Solver) -> Lines {
    let top_left = |button| puzzle.start().label(puzzle.steps(button).expect("there are no holes")[0].0);
    reason::presses_called(puzzle, solver, "corner", &top_left)
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (mut rows, mut columns) = bounds.aimed_size(random, round);
    // No move fits in a thin matrix, which is solved only if it is so already.
    match round % 13 {
        7 => rows = random.within(1..=2),
        8 => columns = random.within(1..=2),
        _ => {}
    }
    let centres = match round % 6 {
        0 => Grid::zeros((rows, columns)),
        1 => Grid::from_fn(rows, columns, |_, _| true),
        2 => Grid::from_fn(rows, columns, |row, column| (row + 2, column + 2) == (rows, columns)),
        3 => boards::board(random, round / 6, (rows, columns), Stamp::Block),
        _ => Grid::noise((rows, columns), random),
    };
    let mut difference = moved(&centres);
    // No move starts in the last two rows or columns, so a program must compare them at the end.
    if round % 6 == 5 {
        let last =
            if random.chance(50) { (rows - 1, random.below(columns)) } else { (random.below(rows), columns - 1) };
        difference.cells[last.0 * columns + last.1] ^= 1;
    }
    vec![difference.change(random)]
}

fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let half = Grid::noise(bounds.typical_size(random), random);
    let difference = if random.chance(25) { half } else { moved(&half) };
    vec![difference.change(random)]
}

/// What the moves with these centres flip. A centre on the edge is no move.
fn moved(centres: &Grid) -> Grid {
    let Grid { rows, columns, .. } = *centres;
    let is_inside = |row, column| (1..rows - 1).contains(&row) && (1..columns - 1).contains(&column);
    Grid::from_fn(rows, columns, |row, column| is_inside(row, column) && centres.at(row, column) == 1)
        .flipped(Stamp::Block)
}
