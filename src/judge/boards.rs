//! Lights Out boards: those that aim at common mistakes, and those that a judge would give.

use super::case::{Bounds, Grid, Stamp, aimed_number, typical_number};
use crate::engine::random::Random;

pub(super) const KINDS: usize = 12;
/// The kind that needs every button, where the size has no quiet pattern.
pub(super) const ALL_PRESSED: usize = 4;

/// The kinds of board take turns, the plainest first.
pub(super) fn board(random: &mut Random, round: usize, (rows, columns): (usize, usize), stamp: Stamp) -> Grid {
    let lit = |cell: &mut dyn FnMut(usize, usize) -> bool| Grid::from_fn(rows, columns, cell);
    let pressed = |press: &mut dyn FnMut(usize, usize) -> bool| lit(press).flipped(stamp);
    let anywhere = (random.below(rows), random.below(columns));
    let corner = (random.below(2) * (rows - 1), random.below(2) * (columns - 1));
    let percent = random.within(5..=95);
    match round % KINDS {
        0 => lit(&mut |_, _| false),
        1 => lit(&mut |_, _| true),
        2 => pressed(&mut |row, column| (row, column) == corner),
        // The last first row of a search, alone at first.
        3 => pressed(&mut |row, column| row == 0 || (round >= KINDS && (row, column) == anywhere)),
        ALL_PRESSED => pressed(&mut |_, _| true),
        // Often unsolvable, where any board is.
        5 => lit(&mut |row, column| (row, column) == anywhere),
        6 => lit(&mut |row, _| row == rows - 1 && random.chance(50)),
        7 => lit(&mut |_, _| random.chance(percent)),
        8 if random.chance(50) => pressed(&mut |row, _| row == corner.0),
        8 => pressed(&mut |_, column| column == corner.1),
        // The first first row of a search.
        9 => pressed(&mut |row, _| row > 0 && random.chance(50)),
        // Solvable, and with several solutions where the size has quiet patterns.
        10 => pressed(&mut |_, _| random.chance(percent)),
        _ => pressed(&mut |_, _| random.chance(50)),
    }
}

/// As many boards as an input may have, since several show state that is kept from one to the next.
pub(super) fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let stamp = bounds.stamp.expect("the grids are boards");
    let size = bounds.aimed_size(random, round);
    let first = if *bounds.grids.end() > 1 { round % KINDS } else { round };
    (0..aimed_number(random, round, &bounds.grids)).map(|index| board(random, first + 7 * index, size, stamp)).collect()
}

pub(super) fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let stamp = bounds.stamp.expect("the grids are boards");
    let size = bounds.typical_size(random);
    (0..typical_number(random, &bounds.grids)).map(|_| half_lit(random, size, stamp)).collect()
}

/// About half of the lights are on, and most such boards are made to be solvable.
pub(super) fn half_lit(random: &mut Random, size: (usize, usize), stamp: Stamp) -> Grid {
    let half = Grid::noise(size, random);
    if random.chance(25) { half } else { half.flipped(stamp) }
}
