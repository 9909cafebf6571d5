//! A puzzle that lists its buttons: what each one changes, and the state after each press.

use std::f64::consts::TAU;

use super::canvas::{Canvas, MARGIN, RULER};
use super::placement::CELL;
use super::{Marks, board, lamp};
use crate::explain::moves::{frames, presses_after, shown_moves};
use crate::explain::text::width;
use crate::model::{Board, Invariant, Puzzle, Solution};
use crate::words::say;

/// Beyond these, arrows would be a tangle.
const MOST_SWITCHES_IN_RING: usize = 16;
const MOST_ARROWS: usize = 36;
const MOST_MOVES_DRAWN: usize = 64;
const LEAST_CAPTION_WIDTH: usize = 96;

/// What a button adds to each cell that it changes.
type Steps = Vec<(usize, i64)>;

pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, solution: Option<&Solution>, invariants: &[Invariant]) {
    let buttons: Vec<Steps> =
        (0..puzzle.button_count()).map(|button| puzzle.steps(button).unwrap_or_default()).collect();
    let moves: Vec<_> = solution.iter().flat_map(|each| shown_moves(puzzle, each)).take(MOST_MOVES_DRAWN).collect();
    let frames = frames(puzzle, &moves);
    let button_captions = (0..buttons.len()).map(|button| button_caption(puzzle, button));
    let longest =
        button_captions.chain(frames.iter().map(|(caption, _)| caption.clone())).map(|caption| width(&caption)).max();
    let table = CaptionedRows { puzzle, left: MARGIN + LEAST_CAPTION_WIDTH.max(7 * longest.unwrap_or(0) + 8) };

    if fits_a_ring(puzzle, &buttons) {
        ring(canvas, puzzle, &buttons);
    } else {
        table.matrix(canvas, &buttons);
    }
    table.heading(canvas, &say!("svg-states"));
    table.row(canvas, &say!("move-start"), puzzle.start());
    invariants.iter().for_each(|invariant| table.weights(canvas, invariant));
    frames.iter().skip(1).for_each(|(caption, board)| table.row(canvas, caption, board));
    if let Some(goal) = puzzle.goal_picture() {
        table.row(canvas, &say!("svg-row-goal"), goal);
    }
    canvas.top += 28;
    lamp::legend(canvas, puzzle);
    if !invariants.is_empty() {
        Marks::proof_key(canvas, puzzle);
    }
    if let Some(more @ 1..) = solution.map(|solution| presses_after(solution, &moves)) {
        canvas.note(&say!("svg-not-drawn", more));
    }
    canvas.note(&board::goal_sentence(puzzle));
}

fn button_caption(puzzle: &Puzzle, button: usize) -> String {
    let label = puzzle.button_label(button);
    let label = if puzzle.button_name(button).is_some() { label } else { say!("svg-button", button = label) };
    match (puzzle.is_locked(button), puzzle.is_two_way(button)) {
        (true, _) => say!("svg-button-locked", button = label),
        (_, true) => say!("svg-button-two-way", button = label),
        _ => label,
    }
}

/// Each switch adds 1 to itself and to its other cells, and has no name or second direction, so plain
/// arrows tell all.
fn fits_a_ring(puzzle: &Puzzle, buttons: &[Steps]) -> bool {
    let is_plain = |(switch, steps): (usize, &Steps)| {
        steps.contains(&(switch, 1)) && steps.iter().all(|&(_, step)| step == 1) && puzzle.button_name(switch).is_none()
    };
    buttons.len() == puzzle.start().cell_count()
        && (2..=MOST_SWITCHES_IN_RING).contains(&buttons.len())
        && buttons.iter().map(Vec::len).sum::<usize>() <= buttons.len() + MOST_ARROWS
        && buttons.iter().enumerate().all(is_plain)
        && !puzzle.has_two_way()
}

fn ring(canvas: &mut Canvas, puzzle: &Puzzle, targets: &[Steps]) {
    canvas.text("caption", (MARGIN, canvas.top + 16), &say!("svg-wiring"));
    let radius = (13 * targets.len()).max(90);
    let (x, y) = (MARGIN + (radius + 56).max(176), canvas.top + radius + 72);
    let place = |switch: usize, radius: usize| {
        let (sine, cosine) = (TAU * switch as f64 / targets.len() as f64).sin_cos();
        (x as f64 + radius as f64 * sine, y as f64 - radius as f64 * cosine)
    };
    let whole = |(x, y): (f64, f64)| (x.round() as usize, y.round() as usize);
    for (switch, cells) in targets.iter().enumerate() {
        for &(cell, _) in cells.iter().filter(|&&(cell, _)| cell != switch) {
            arrow(canvas, place(switch, radius), place(cell, radius));
        }
    }
    for switch in 0..targets.len() {
        lamp::draw_cell(canvas, whole(place(switch, radius)), puzzle, puzzle.start(), switch);
        canvas.label("number", whole(place(switch, radius + 36)), &(switch + 1).to_string());
    }
    canvas.reach(x + radius + 56);
    canvas.top = y + radius + 48;
    canvas.note(&say!("svg-ring"));
}

/// Set a little to one side, so that the arrow back does not cover it.
fn arrow(canvas: &mut Canvas, from: (f64, f64), to: (f64, f64)) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let point = |along: f64, aside: f64| {
        format!("{:.1} {:.1}", from.0 + dx * along - dy * aside, from.1 + dy * along + dx * aside)
    };
    let (tip, base) = (length - 26.0, length - 35.0);
    canvas.add(format!(r#"<path class="wire" d="M{}L{}"/>"#, point(24.0, 4.0), point(base, 4.0)));
    let corners = [point(tip, 4.0), point(base, 0.0), point(base, 8.0)].join("L");
    canvas.add(format!(r#"<path class="tip" d="M{corners}z"/>"#));
}

/// Rows with a caption at the left, and a column for each cell.
struct CaptionedRows<'a> {
    puzzle: &'a Puzzle,
    /// Where the first column begins.
    left: usize,
}

impl CaptionedRows<'_> {
    fn matrix(&self, canvas: &mut Canvas, buttons: &[Steps]) {
        const PITCH: usize = 24;
        self.heading(canvas, &say!("svg-wiring"));
        for (button, steps) in buttons.iter().enumerate() {
            let y = canvas.top + PITCH / 2;
            canvas.label("end", (self.left - 8, y), &button_caption(self.puzzle, button));
            let length = self.puzzle.start().cell_count() * CELL;
            canvas.add(format!(r#"<path class="rule" d="M{} {y}h{length}"/>"#, self.left));
            for &(cell, step) in steps {
                let x = self.centre(canvas, cell).0;
                if step == 1 {
                    canvas.add(format!(r#"<circle class="tip" cx="{x}" cy="{y}" r="6"/>"#));
                } else {
                    let label = lamp::fitted(step.to_string());
                    let length = (6 * label.len() + 6).max(18);
                    canvas.rectangle("tip", (x - length / 2, y - 9), (length, 18));
                    canvas.label("number light small", (x, y), &label);
                }
            }
            canvas.top += PITCH;
        }
        canvas.top += 8;
        let has_numbers = buttons.iter().flatten().any(|&(_, step)| step != 1);
        canvas.note(&say!("svg-dots", numbers = has_numbers));
    }

    fn centre(&self, canvas: &Canvas, cell: usize) -> (usize, usize) {
        (self.left + cell * CELL + CELL / 2, canvas.top + CELL / 2)
    }

    /// A caption, and the names of the cells.
    fn heading(&self, canvas: &mut Canvas, caption: &str) {
        let start = self.puzzle.start();
        let y = canvas.top + 8 + RULER / 2;
        canvas.label("caption", (MARGIN, y), caption);
        for cell in 0..start.cell_count() {
            canvas.label("ruler", (self.centre(canvas, cell).0, y), &start.label(cell));
        }
        canvas.reach(self.left + start.cell_count() * CELL);
        canvas.top += 8 + RULER;
    }

    fn row(&self, canvas: &mut Canvas, caption: &str, board: &Board) {
        for cell in 0..board.cell_count() {
            lamp::draw_cell(canvas, self.centre(canvas, cell), self.puzzle, board, cell);
        }
        self.end_row(canvas, caption);
    }

    fn weights(&self, canvas: &mut Canvas, invariant: &Invariant) {
        for (cell, weight) in invariant.terms() {
            let label = if self.puzzle.has_lights() { String::new() } else { lamp::fitted(weight.to_string()) };
            Marks::Weights.draw(canvas, self.centre(canvas, cell), &label, false);
        }
        self.end_row(canvas, &say!("svg-row-proof"));
    }

    fn end_row(&self, canvas: &mut Canvas, caption: &str) {
        canvas.label("end", (self.left - 8, canvas.top + CELL / 2), caption);
        canvas.top += CELL;
    }
}
