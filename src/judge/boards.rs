//! Lights Out boards that aim at common mistakes.

use super::Grid;
use super::case::size_for;
use crate::random::Random;

const KINDS: usize = 12;

/// The kinds of board take turns, the plainest first.
pub(super) fn board(random: &mut Random, round: usize, rows: usize, columns: usize) -> Grid {
    let lit = |cell: &mut dyn FnMut(usize, usize) -> bool| Grid::from_fn(rows, columns, cell);
    let pressed = |press: &mut dyn FnMut(usize, usize) -> bool| lit(&mut |_, _| false).pressed(&lit(press));
    let anywhere = (random.below(rows), random.below(columns));
    let corner = (random.below(2) * (rows - 1), random.below(2) * (columns - 1));
    let percent = random.within(5..=95);
    match round % KINDS {
        0 => lit(&mut |_, _| false),
        1 => lit(&mut |_, _| true),
        2 => pressed(&mut |row, column| (row, column) == corner),
        // The last first row of a search, and the longest answer.
        3 => pressed(&mut |row, _| row == 0),
        4 => pressed(&mut |_, _| true),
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

/// Up to `most` boards for one input, which shows state that is kept from one board to the next.
pub(super) fn several(random: &mut Random, round: usize, most: usize, (rows, columns): (usize, usize)) -> Vec<Grid> {
    let count = size_for(random, round, 1..=most);
    (0..count).map(|index| board(random, round + 7 * index, rows, columns)).collect()
}
