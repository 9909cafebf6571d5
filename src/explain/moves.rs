//! Moves in words.

use crate::model::{Board, Ends, Puzzle, Solution, States};
use crate::words::say;

/// One of a solution's [moves](Solution::moves) in words, such as `press 2,3`, `press red backwards 4
/// times` or `slider 3 up 5`.
pub fn move_words(puzzle: &Puzzle, button: usize, times: i64) -> String {
    let (label, presses) = (puzzle.button_label(button), times.unsigned_abs());
    match own_slider_step(puzzle, button) {
        Some(own_step) => {
            let slider = if puzzle.button_name(button).is_some() { label } else { say!("move-slider", button = label) };
            say!("move-slide", slider, up = (own_step > 0) == (times > 0), times = presses)
        }
        None if times < 0 => say!("move-press-backwards", button = label, times = presses),
        None => say!("move-press", button = label, times = presses),
    }
}

/// In a lock, each button is a slider that moves one place a press and drags others along.
fn own_slider_step(puzzle: &Puzzle, button: usize) -> Option<i64> {
    let is_lock = puzzle.ends() == Ends::Stop && puzzle.button_count() == puzzle.start().cell_count();
    let steps = is_lock.then(|| puzzle.steps(button))??;
    steps.into_iter().find(|&(cell, step)| cell == button && step.abs() == 1).map(|(_, step)| step)
}

/// The steps in which to show a solution: press by press, unless a button may take very many.
pub(super) fn shown_moves<'a>(puzzle: &Puzzle, solution: &'a Solution) -> impl Iterator<Item = (usize, i64)> + use<'a> {
    let stay_whole = puzzle.is_told_in_moves() || matches!(puzzle.cell_states(), Some(States::Each(_)));
    solution.moves().flat_map(move |(button, times)| {
        let (each, moves) = if stay_whole { (times, 1) } else { (1, times as usize) };
        std::iter::repeat_n((button, each), moves)
    })
}

/// The start, and the board after each move, each with a caption.
pub(super) fn frames(puzzle: &Puzzle, moves: &[(usize, i64)]) -> Vec<(String, Board)> {
    let mut play = puzzle.play();
    let mut frames = vec![(say!("move-start"), puzzle.start().clone())];
    for (&(button, times), number) in moves.iter().zip(1..) {
        // The report may be that of another puzzle.
        if play.make_move(button, times).is_err() {
            break;
        }
        frames.push((format!("{number}. {}", move_words(puzzle, button, times)), play.board()));
    }
    frames
}

/// The presses of a solution that come after these first moves.
pub(super) fn presses_after(solution: &Solution, moves: &[(usize, i64)]) -> u64 {
    solution.len() - moves.iter().map(|(_, times)| times.unsigned_abs()).sum::<u64>()
}
