//! N, then a string of N `R`, `G` or `B`; a move advances three bulbs in a row, from R to G to B to R.
//! The fewest moves that leave one colour, or -1.

use crate::engine::algebra::Lists;
use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout, Target};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{self, Output};
use crate::judge::{Bounds, Grid, Spec, reason};
use crate::model::Rules;

pub(super) const SPEC: Spec = Spec {
    name: "boj-30023",
    sample: "5\nBGGBR\n",
    limits: Allowance::published(1, 1024 * MB),
    bounds: Bounds::grid(1..=1, 3..=100_000),
    input: Input::Boards(Layout {
        part: "bulbs",
        target: Target::Same,
        rules,
        bytes_a_cell: 64,
        ..Layout::new(Heading::Length, "RGB")
    }),
    output: Output::Each {
        answer: output::fewest,
        reason: |puzzle, _, solver| reason::presses_called(puzzle, solver, "bulb", &reason::from_one),
    },
    aimed,
    typical,
};

fn rules(_: usize, bulbs: usize) -> Rules {
    let moves: Lists = (0..bulbs.saturating_sub(2) as u32).map(|first| first..first + 3).collect();
    Rules::new().states(3).button_lists(moves)
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (_, mut bulbs) = bounds.aimed_size(random, round);
    // Only a row of 3k bulbs that can reach one colour can reach all three.
    if round % 7 > 3 {
        bulbs -= bulbs % 3;
    }
    let mut row = match round % 6 {
        0 => undone(random, bulbs, &|_, _| 0),
        1 => undone(random, bulbs, &|_, first| u8::from(first + 3 == bulbs)),
        // The longest answer.
        2 => undone(random, bulbs, &|_, _| 2),
        3 => Grid::from_fn(1, bulbs, |_, _| random.below(3) as u8),
        _ => undone(random, bulbs, &|random, _| random.below(3) as u8),
    };
    // No move starts at the last two bulbs, so a program must compare them at the end.
    if round % 6 == 5 {
        let bulb = bulbs - random.within(1..=2);
        row.cells[bulb] = (row.cells[bulb] + 1) % 3;
    }
    vec![row]
}

/// A row that comes to one colour if the move at each first bulb is made so many times.
fn undone(random: &mut Random, bulbs: usize, times: &dyn Fn(&mut Random, usize) -> u8) -> Grid {
    let colour = random.below(3) as u8;
    let mut row = Grid::from_fn(1, bulbs, |_, _| colour);
    for first in 0..bulbs - 2 {
        let back = 3 - times(random, first);
        row.cells[first..first + 3].iter_mut().for_each(|cell| *cell = (*cell + back) % 3);
    }
    row
}

fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let (_, bulbs) = bounds.typical_size(random);
    vec![if random.chance(25) {
        Grid::from_fn(1, bulbs, |_, _| random.below(3) as u8)
    } else {
        undone(random, bulbs, &|random, _| random.below(3) as u8)
    }]
}
