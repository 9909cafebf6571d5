//! One cell of a toggle puzzle. On is light and off is dark, so that they differ in grey too.

use super::canvas::Canvas;
use super::placement::CELL;
use crate::model::{Board, Puzzle, Stagger, States};
use crate::words::say;

/// The characters that fit a cell in small type.
const MOST_CHARACTERS: usize = 5;

/// A cell of the start, of the goal, or of a board in between.
pub(super) fn draw_cell(canvas: &mut Canvas, at: (usize, usize), puzzle: &Puzzle, board: &Board, cell: usize) {
    match board.value(cell) {
        Some(value) => draw(canvas, at, puzzle, value),
        None if !puzzle.start().is_hole(cell) => draw_free(canvas, at, puzzle),
        None => {}
    }
}

fn draw(canvas: &mut Canvas, at: (usize, usize), puzzle: &Puzzle, value: i64) {
    tile(canvas, at, puzzle, if value == 0 { "off" } else { "on" });
    if !puzzle.has_lights() {
        let label = fitted(puzzle.state_label(value));
        let size = if label.chars().count() > 3 { " small" } else { "" };
        canvas.label(&format!("number{}{size}", if value == 0 { " light" } else { "" }), at, &label);
    }
}

fn draw_free(canvas: &mut Canvas, at: (usize, usize), puzzle: &Puzzle) {
    tile(canvas, at, puzzle, "free");
    canvas.label("number muted", at, "?");
}

/// A padlock in the lower left corner.
pub(super) fn draw_lock(canvas: &mut Canvas, (x, y): (usize, usize)) {
    canvas.add(format!(r#"<path class="lock" d="M{} {}h11v8h-11zm2 0v-2a3.5 3.5 0 0 1 7 0v2"/>"#, x - 16, y + 8));
}

fn tile(canvas: &mut Canvas, (x, y): (usize, usize), puzzle: &Puzzle, class: &str) {
    let corners = match puzzle.stagger() {
        Some(Stagger::Rows) => "0,-21 18,-11 18,11 0,21 -18,11 -18,-11",
        Some(Stagger::Columns) => "-21,0 -11,18 11,18 21,0 11,-18 -11,-18",
        None => return canvas.rectangle(class, (x + 2 - CELL / 2, y + 2 - CELL / 2), (CELL - 4, CELL - 4)),
    };
    canvas.add(format!(r#"<polygon class="{class}" transform="translate({x} {y})" points="{corners}"/>"#));
}

/// A long number is rounded, and a long symbol is cut.
pub(super) fn fitted(label: String) -> String {
    match label.parse::<f64>() {
        _ if label.chars().count() <= MOST_CHARACTERS => label,
        Ok(number) if number.is_finite() => format!("~{number:.0e}"),
        _ => label.chars().take(MOST_CHARACTERS - 1).chain(['…']).collect(),
    }
}

pub(super) fn legend(canvas: &mut Canvas, puzzle: &Puzzle) {
    if puzzle.has_lights() {
        canvas.key(&say!("svg-on"), &|canvas, at| draw(canvas, at, puzzle, 1));
        canvas.key(&say!("svg-off"), &|canvas, at| draw(canvas, at, puzzle, 0));
    } else {
        let meaning = match puzzle.cell_states() {
            Some(&States::All(states)) => {
                let [first, last] = [0, states - 1].map(|state| puzzle.state_label(state.into()));
                say!("svg-dial", first, last)
            }
            Some(States::Each(_)) => say!("svg-mixed-dial"),
            None => say!("svg-counter"),
        };
        canvas.key(&meaning, &|canvas, at| draw(canvas, at, puzzle, 1));
    }
    if puzzle.has_free_cells() {
        canvas.key(&say!("svg-free"), &|canvas, at| draw_free(canvas, at, puzzle));
    }
}
