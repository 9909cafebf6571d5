//! A string of `Y` (on) and `N`; switch `i` flips the bulbs whose numbers are multiples of `i`. The
//! fewest presses that turn all off, which is always possible.

use crate::engine::algebra::Lists;
use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{self, Output};
use crate::judge::{Bounds, Grid, Spec, reason};
use crate::model::Rules;

pub(super) const SPEC: Spec = Spec {
    name: "boj-12927",
    sample: "YNYYNN\n",
    limits: Allowance::published(2, 512 * MB),
    bounds: Bounds::grid(1..=1, 1..=1000),
    input: Input::Boards(Layout {
        part: "bulbs",
        rules: |_, bulbs| {
            Rules::new().button_lists(Lists::from_iter((1..=bulbs).map(|switch| multiples(switch, bulbs))))
        },
        // A bulb is in the list of each of its divisors, of which there are under 20 on average.
        bytes_a_cell: 320,
        ..Layout::new(Heading::NoLength, "NY")
    }),
    output: Output::Each {
        answer: output::fewest,
        reason: |puzzle, _, solver| reason::presses_called(puzzle, solver, "plain", &reason::from_one),
    },
    aimed,
    typical: |random, bounds| vec![Grid::noise(bounds.typical_size(random), random)],
};

/// The bulbs, from 0, that a switch, from 1, flips.
fn multiples(switch: usize, bulbs: usize) -> impl Iterator<Item = u32> {
    (switch as u32 - 1..bulbs as u32).step_by(switch)
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (_, bulbs) = bounds.aimed_size(random, round);
    let percent = random.within(5..=95);
    let mut row = Grid::zeros((1, bulbs));
    for switch in 1..=bulbs {
        let is_pressed = match round % 7 {
            0 => false,
            1 => switch == 1,
            2 => switch == bulbs,
            3 => true,
            4 => 2 * switch > bulbs,
            _ => random.chance(percent),
        };
        if is_pressed {
            multiples(switch, bulbs).for_each(|bulb| row.cells[bulb as usize] ^= 1);
        }
    }
    vec![row]
}
