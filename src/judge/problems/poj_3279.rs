//! `M N`, then M rows of N zeros and ones. Of the shortest solutions, the press grid that is least as
//! a string, or `IMPOSSIBLE`.
//!
//! The first row of a quiet pattern is `p(T)e`, where `T` adds each cell's neighbours in the row, `e`
//! is the last cell alone, and `p` is a multiple, of degree below N, of one polynomial of degree
//! `N - nullity`. As `T^k e` reaches exactly `k` cells to the left, a quiet pattern that is not empty
//! presses one of the first `nullity` buttons. So those buttons settle the order of the solutions,
//! and each in turn is left out if a solution as short can do without it.

use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{self, Lines, Output};
use crate::judge::{Bounds, Grid, Spec, Stamp, boards, reason};
use crate::model::{Puzzle, Rules};
use crate::solve::Solver;

pub(super) const SPEC: Spec = Spec {
    name: "poj-3279",
    sample: "2 3\n1 1 0\n1 0 0\n",
    limits: Allowance::published(2, 64 * MB),
    bounds: Bounds::board(1..=15, 1..=15, Stamp::Plus),
    input: Input::Boards(Layout::digits(Heading::RowsAndColumns)),
    output: Output::Each { answer, reason: reason::press_grid },
    aimed,
    typical: boards::typical,
};

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Lines {
    let Some(mut best) = output::shortest_buttons(puzzle, solver)? else { return Ok("IMPOSSIBLE\n".into()) };
    for button in 0..solver.analyze(puzzle)?.nullity().expect("2 is prime") {
        let Some(place) = best.iter().position(|&pressed| pressed == button) else { continue };
        if let Some(rest) = output::shortest_buttons(&beyond(puzzle, &best[..place], button), solver)?
            && place + rest.len() == best.len()
        {
            best.splice(place.., rest.into_iter().map(|later| button + 1 + later));
        }
    }
    Ok(output::press_grid(puzzle, &best))
}

/// What is left after the `settled` presses, with only the buttons after `last`.
fn beyond(puzzle: &Puzzle, settled: &[usize], last: usize) -> Puzzle {
    let mut play = puzzle.play();
    settled.iter().for_each(|&button| play.make_move(button, 1).expect("there is no press rule"));
    let buttons = (last + 1..puzzle.button_count()).filter_map(|button| puzzle.steps(button));
    let buttons = buttons.map(|steps| steps.into_iter().map(|(cell, _)| cell));
    Puzzle::new(play.board(), &Rules::new().buttons(buttons)).expect("the board's own buttons")
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    // Ties need quiet patterns, which most sizes lack.
    const WITH_QUIET_PATTERNS: [(usize, usize); 12] =
        [(1, 2), (2, 1), (2, 3), (3, 2), (3, 5), (4, 4), (5, 5), (9, 9), (11, 11), (14, 14), (2, 15), (15, 2)];
    let size = match round {
        20.. if round % 7 == 3 => [(1, 15), (15, 1)][round % 2],
        7.. if round % 7 > 4 => WITH_QUIET_PATTERNS[random.below(WITH_QUIET_PATTERNS.len())],
        _ => bounds.aimed_size(random, round),
    };
    vec![boards::board(random, round, size, Stamp::Plus)]
}
