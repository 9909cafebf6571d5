//! A solution played press by press.

use super::text::{Panel, Text, is_drawable, some_of, state_symbol};
use crate::error::counted;
use crate::{Board, PressRule, Puzzle, Solution};

const MOST_PRESSES_SHOWN: usize = 40;
const PRESSES_WHEN_ABRIDGED: usize = 12;
const MOST_CELLS_SHOWN: usize = 4000;

pub(super) fn one_by_one(text: &mut Text, puzzle: &Puzzle, solution: &Solution) {
    let start = puzzle.start();
    text.paragraph(introduction(puzzle));
    let is_whole = solution.len() <= MOST_PRESSES_SHOWN && solution.len() * start.cell_count() <= MOST_CELLS_SHOWN;
    let shown = if is_whole { solution.len() } else { solution.len().min(PRESSES_WHEN_ABRIDGED) };
    let buttons: Vec<usize> = solution.buttons().take(shown).collect();
    let captions = buttons.iter().zip(1..);
    let captions = captions.map(|(&button, step)| format!("{step}. press {}", puzzle.button_label(button)));
    if is_drawable(start.shape()) {
        let frames = std::iter::once("start".to_owned()).chain(captions).zip(play(puzzle, &buttons));
        if start.shape().0 == 1 {
            text.figure(timeline(puzzle, frames));
        } else {
            text.panels(frames.map(|(caption, board)| Panel::of_board(caption, &board, puzzle.states())));
        }
    } else {
        text.figure(captions.zip(&buttons).map(|(caption, &button)| {
            let targets = puzzle.targets(button).unwrap_or_default();
            format!("{caption} changes {}", some_of(targets.into_iter(), |cell| start.label(cell)))
        }));
    }
    if shown < solution.len() {
        let more = counted(solution.len() - shown, "more press");
        text.paragraph(format!("The goal is reached after {more}, not shown here."));
    }
}

/// The start, and the board after each press.
pub(super) fn play(puzzle: &Puzzle, buttons: &[usize]) -> Vec<Board> {
    let mut play = puzzle.play();
    let after = buttons.iter().map_while(|&button| play.press(button).ok().map(|()| play.board()));
    std::iter::once(puzzle.start().clone()).chain(after).collect()
}

fn introduction(puzzle: &Puzzle) -> String {
    match (puzzle.press_rule(), puzzle.states()) {
        (PressRule::Any, 2) => {
            "The order of the presses does not matter, and two presses of a button undo each other.".into()
        }
        (PressRule::Any, states) => format!(
            "A press adds 1 to each of its cells, and {} wraps round to 0. The order of the presses does not matter.",
            states - 1
        ),
        (rule, _) => format!(
            "A switch works only while it is {rule}, so the order matters, and a switch may be needed more than once."
        ),
    }
}

/// A line for each press, under the numbers of the cells.
fn timeline(puzzle: &Puzzle, frames: impl Iterator<Item = (String, Board)>) -> Vec<String> {
    let cells = puzzle.start().cell_count();
    let width = cells.max(usize::from(puzzle.states() - 1)).to_string().len() + 1;
    let line = |caption: &str, symbol: &dyn Fn(usize) -> String| {
        (0..cells).fold(format!("{caption:<15}"), |line, cell| line + &format!("{:>width$}", symbol(cell)))
    };
    let states = frames.map(|(caption, board)| line(&caption, &|cell| state_symbol(board.get(cell), puzzle.states())));
    std::iter::once(line("cell", &|cell| (cell + 1).to_string())).chain(states).collect()
}
