//! Why counters cannot reach their goal: a sum that no press lowers, and that would have to fall.

use super::proof;
use super::text::{Text, some_of};
use crate::model::{Invariant, Puzzle};
use crate::words::say;

/// The weights may be those of another puzzle.
fn sum_on(puzzle: &Puzzle, weights: &[i128]) -> Invariant {
    let mut weights = weights.to_vec();
    weights.resize(puzzle.start().cell_count(), 0);
    Invariant::new(weights, 0)
}

pub(super) fn sentence(puzzle: &Puzzle, weights: &[i128]) -> String {
    let start = puzzle.start();
    let sum = sum_on(puzzle, weights);
    if let [(cell, weight)] = sum.terms().take(2).collect::<Vec<_>>()[..]
        && let (Some(now), Some(wanted)) = (start.value(cell), puzzle.wanted(0, cell))
    {
        return say!("monovariant-one-cell", over = weight > 0, cell = start.label(cell), now, wanted);
    }
    let named =
        some_of(sum.terms(), |(cell, weight)| say!("explain-cell-with-weight", cell = start.label(cell), weight));
    say!("monovariant-sum", named, now = sum.sum_of(start), wanted = puzzle.goal_sums(&sum)(0))
}

pub(super) fn count_out(text: &mut Text, puzzle: &Puzzle, weights: &[i128]) {
    text.paragraph(sentence(puzzle, weights));
    // A counter that would have to rise is shown as it is, and not with its sign turned.
    let is_one_cell = weights.iter().filter(|&&weight| weight != 0).count() == 1;
    let shown: Vec<i128> =
        weights.iter().map(|&weight| if is_one_cell { (weight != 0).into() } else { weight }).collect();
    proof::list_presses(text, puzzle, &sum_on(puzzle, &shown), false);
    text.paragraph(say!("explain-gap"));
}
