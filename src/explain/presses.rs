//! A solution played move by move.

use super::moves::{frames, move_words, presses_after, shown_moves};
use super::text::{Panel, Text, is_drawable, pad_left, pad_right, sentences, some_of, state_symbol, width};
use crate::model::{Board, Ends, PressRule, Puzzle, Solution, States};
use crate::words::say;

const MOST_MOVES_SHOWN: usize = 40;
const MOVES_WHEN_ABRIDGED: usize = 12;
const MOST_CELLS_SHOWN: usize = 4000;
const LEAST_CAPTION_WIDTH: usize = 15;

pub(super) fn one_by_one(text: &mut Text, puzzle: &Puzzle, solution: &Solution) {
    let start = puzzle.start();
    text.paragraph(introduction(puzzle));
    let mut moves: Vec<_> = shown_moves(puzzle, solution).take(MOST_MOVES_SHOWN + 1).collect();
    if moves.len() > MOST_MOVES_SHOWN || moves.len().saturating_mul(start.cell_count()) > MOST_CELLS_SHOWN {
        moves.truncate(MOVES_WHEN_ABRIDGED);
    }
    if !is_drawable(start.shape()) {
        text.figure(moves.iter().zip(1..).map(|(&(button, times), number)| {
            let steps = puzzle.steps(button).unwrap_or_default();
            let changed = some_of(steps.into_iter().map(|(cell, _)| cell), |cell| start.label(cell));
            say!("explain-move-changes", number, words = move_words(puzzle, button, times), changed)
        }));
    } else if start.shape().0 == 1 {
        text.figure(timeline(puzzle, &frames(puzzle, &moves)));
    } else {
        let panel = |(caption, board)| Panel::of_board(caption, &board, puzzle);
        text.panels(frames(puzzle, &moves).into_iter().map(panel).collect());
    }
    if let more @ 1.. = presses_after(solution, &moves) {
        text.paragraph(say!("explain-more-presses", more));
    }
}

fn introduction(puzzle: &Puzzle) -> String {
    if puzzle.press_rule() != PressRule::Any {
        return say!("explain-ordered", rule = puzzle.press_rule());
    }
    if puzzle.has_lights() {
        return say!("explain-toggles");
    }
    let steps = puzzle.wiring().details().iter().any(|detail| detail.steps.is_some());
    let press = match (puzzle.ends(), puzzle.cell_states()) {
        (Ends::Cycle, Some(&States::All(states))) => {
            let [first, last] = [0, states - 1].map(|state| puzzle.state_label(state.into()));
            say!("explain-adds-and-wraps", steps, first, last)
        }
        (Ends::Cycle, _) => say!("explain-adds-and-each-wraps", steps),
        (Ends::Stop, _) => say!("explain-adds-until-stop", steps),
        (Ends::None, _) => say!("explain-adds-for-ever", steps),
    };
    let backwards = puzzle.has_two_way().then(|| say!("explain-backwards"));
    sentences([Some(press), backwards, Some(say!("explain-order", matters = puzzle.order_matters()))])
}

/// A line for each move, under the numbers of the cells.
fn timeline(puzzle: &Puzzle, frames: &[(String, Board)]) -> Vec<String> {
    let numbers = (1..=puzzle.start().cell_count()).map(|number| number.to_string()).collect();
    let heading = say!("explain-caption-cell");
    let mut lines: Vec<(&str, Vec<String>)> = vec![(&heading, numbers)];
    for (caption, board) in frames {
        lines.push((caption, board.values().map(|value| state_symbol(value, puzzle)).collect()));
    }
    let caption_width = lines.iter().map(|(caption, _)| width(caption) + 1).fold(LEAST_CAPTION_WIDTH, usize::max);
    let cell_width = lines.iter().flat_map(|(_, symbols)| symbols).map(|symbol| width(symbol) + 1).max().unwrap_or(0);
    let line = |(caption, symbols): &(&str, Vec<String>)| {
        pad_right(caption, caption_width)
            + &symbols.iter().map(|symbol| pad_left(symbol, cell_width)).collect::<String>()
    };
    lines.iter().map(line).collect()
}
