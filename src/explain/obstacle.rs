//! Why a press rule is in the way, in words that a player can check on the board.
//!
//! The solver has proved that there is no solution. This looks for the simplest cause that it can name.

use super::text::sentences;
use crate::model::Puzzle;
use crate::words::say;

const MOST_NAMED: usize = 8;

/// `None` without a press rule.
pub(super) fn describe(puzzle: &Puzzle) -> Option<String> {
    let required = puzzle.press_rule().required_state()?;
    let play = puzzle.play();
    let allowed: Vec<usize> = (0..puzzle.button_count()).filter(|&button| play.may_move(button, 1)).collect();
    let cause = if allowed.is_empty() {
        say!("reason-no-first-press")
    } else if has_no_last_press(puzzle, required) {
        say!("reason-no-last-press")
    } else if let Some(cell) = stuck_cell(puzzle, &allowed) {
        say!("reason-stuck-cell", cell = puzzle.start().label(cell))
    } else {
        let named = allowed.iter().take(MOST_NAMED).map(|&button| puzzle.button_label(button));
        let more = (allowed.len() > MOST_NAMED).then(|| say!("reason-another"));
        let first = named.chain(more).reduce(|others, last| say!("reason-either", others, last));
        say!("reason-every-way", first = first.unwrap_or_default())
    };
    Some(sentences([Some(say!("reason-press-rule", rule = puzzle.press_rule())), Some(cause)]))
}

fn flipped_by(puzzle: &Puzzle, button: usize) -> impl Iterator<Item = usize> + use<> {
    puzzle.steps(button).into_iter().flatten().filter(|(_, step)| step % 2 != 0).map(|(cell, _)| cell)
}

/// Whether every press leaves its own cell in a state that no goal allows.
fn has_no_last_press(puzzle: &Puzzle, required: u8) -> bool {
    puzzle.usable_buttons().all(|button| {
        let left = required ^ u8::from(flipped_by(puzzle, button).any(|cell| cell == button));
        puzzle.goals().all(|goal| puzzle.wanted(goal, button).is_some_and(|wanted| wanted != i64::from(left)))
    })
}

/// A cell that no goal allows as it is, and that no press which could ever be allowed changes.
fn stuck_cell(puzzle: &Puzzle, allowed: &[usize]) -> Option<usize> {
    let start = puzzle.start();
    let mut may_change = vec![false; start.cell_count()];
    let mut pressable = allowed.to_vec();
    while let Some(button) = pressable.pop() {
        for cell in flipped_by(puzzle, button) {
            if !std::mem::replace(&mut may_change[cell], true) {
                pressable.push(cell);
            }
        }
    }
    let is_wrong = |cell, goal| puzzle.wanted(goal, cell).is_some_and(|wanted| Some(wanted) != start.value(cell));
    (0..start.cell_count()).find(|&cell| !may_change[cell] && puzzle.goals().all(|goal| is_wrong(cell, goal)))
}
