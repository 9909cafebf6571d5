//! A puzzle that lists its buttons: what each one changes, and the state after each press.

use std::f64::consts::TAU;

use super::canvas::{CELL, Canvas, MARGIN, RULER, centre};
use super::{Marks, board, lamp};
use crate::error::counted;
use crate::explain::presses::play;
use crate::toggle::Target;
use crate::{Board, Invariant, Puzzle, Solution};

/// Beyond these, arrows would be a tangle.
const MOST_SWITCHES_IN_RING: usize = 16;
const MOST_ARROWS: usize = 36;
const MOST_PRESSES_DRAWN: usize = 64;
/// The room for the caption of a row.
const LEFT: usize = MARGIN + 96;

pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, solution: Option<&Solution>, invariants: &[Invariant]) {
    let targets: Vec<Vec<usize>> =
        (0..puzzle.button_count()).map(|button| puzzle.targets(button).unwrap_or_default()).collect();
    if fits_a_ring(puzzle, &targets) {
        ring(canvas, puzzle, &targets);
    } else {
        matrix(canvas, puzzle, &targets);
    }
    heading(canvas, puzzle, "States");
    row(canvas, puzzle, "start", puzzle.start());
    for invariant in invariants {
        for (cell, weight) in invariant.cells() {
            let at = centre((LEFT, canvas.top), 0, cell);
            let label = if puzzle.states() == 2 { String::new() } else { weight.to_string() };
            Marks::Weights.draw(canvas, at, &label, 2);
        }
        end_row(canvas, "proof");
    }
    let buttons: Vec<usize> = solution.iter().flat_map(|each| each.buttons()).take(MOST_PRESSES_DRAWN).collect();
    for (step, board) in play(puzzle, &buttons).iter().enumerate().skip(1) {
        let caption = format!("{step}. press {}", puzzle.button_label(buttons[step - 1]));
        row(canvas, puzzle, &caption, board);
    }
    if let Target::Picture(goal) = puzzle.target() {
        row(canvas, puzzle, "goal", goal);
    }
    canvas.top += 28;
    lamp::legend(canvas, puzzle.states());
    if !invariants.is_empty() {
        Marks::proof_key(canvas, puzzle.states());
    }
    if let Some(more @ 1..) = solution.map(|solution| solution.len() - buttons.len()) {
        canvas.note(&format!("Not drawn: {}.", counted(more, "more press")));
    }
    canvas.note(&board::goal_sentence(puzzle));
}

/// Each switch changes itself, and no cell twice, so plain arrows tell the rest.
fn fits_a_ring(puzzle: &Puzzle, targets: &[Vec<usize>]) -> bool {
    let is_plain = |(switch, cells): (usize, &Vec<usize>)| {
        cells.contains(&switch) && (1..cells.len()).all(|end| !cells[..end].contains(&cells[end]))
    };
    targets.len() == puzzle.start().cell_count()
        && (2..=MOST_SWITCHES_IN_RING).contains(&targets.len())
        && targets.iter().map(Vec::len).sum::<usize>() <= targets.len() + MOST_ARROWS
        && targets.iter().enumerate().all(is_plain)
}

fn ring(canvas: &mut Canvas, puzzle: &Puzzle, targets: &[Vec<usize>]) {
    canvas.text("caption", (MARGIN, canvas.top + 16), "Wiring");
    let radius = (13 * targets.len()).max(90);
    let (x, y) = (MARGIN + (radius + 56).max(176), canvas.top + radius + 72);
    let place = |switch: usize, radius: usize| {
        let (sine, cosine) = (TAU * switch as f64 / targets.len() as f64).sin_cos();
        (x as f64 + radius as f64 * sine, y as f64 - radius as f64 * cosine)
    };
    let whole = |(x, y): (f64, f64)| (x.round() as usize, y.round() as usize);
    for (switch, cells) in targets.iter().enumerate() {
        for &cell in cells.iter().filter(|&&cell| cell != switch) {
            arrow(canvas, place(switch, radius), place(cell, radius));
        }
    }
    for (switch, state) in puzzle.start().cells().enumerate() {
        lamp::draw(canvas, whole(place(switch, radius)), state.unwrap_or(0), puzzle.states());
        canvas.label("number", whole(place(switch, radius + 36)), &(switch + 1).to_string());
    }
    canvas.reach(x + radius + 56);
    canvas.top = y + radius + 48;
    canvas.note("A switch changes itself and where it points.");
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

fn matrix(canvas: &mut Canvas, puzzle: &Puzzle, targets: &[Vec<usize>]) {
    const PITCH: usize = 24;
    heading(canvas, puzzle, "Wiring");
    let cells = puzzle.start().cell_count();
    for (button, list) in targets.iter().enumerate() {
        let y = canvas.top + PITCH / 2;
        canvas.label("end", (LEFT - 8, y), &format!("button {}", button + 1));
        canvas.add(format!(r#"<path class="rule" d="M{LEFT} {y}h{}"/>"#, cells * CELL));
        let mut times = vec![0usize; cells];
        list.iter().for_each(|&cell| times[cell] += 1);
        for (cell, &times) in times.iter().enumerate().filter(|&(_, &times)| times > 0) {
            let (x, radius) = (centre((LEFT, 0), 0, cell).0, if times > 1 { 9 } else { 6 });
            canvas.add(format!(r#"<circle class="tip" cx="{x}" cy="{y}" r="{radius}"/>"#));
            if times > 1 {
                canvas.label("number light small", (x, y), &times.to_string());
            }
        }
        canvas.top += PITCH;
    }
    canvas.top += 8;
    canvas.note("A button changes the cells under its dots.");
}

/// A caption, and the names of the cells.
fn heading(canvas: &mut Canvas, puzzle: &Puzzle, caption: &str) {
    let (cells, y) = (puzzle.start().cell_count(), canvas.top + 8 + RULER / 2);
    canvas.label("caption", (MARGIN, y), caption);
    for cell in 0..cells {
        canvas.label("ruler", (centre((LEFT, 0), 0, cell).0, y), &puzzle.start().label(cell));
    }
    canvas.reach(LEFT + cells * CELL);
    canvas.top += 8 + RULER;
}

fn row(canvas: &mut Canvas, puzzle: &Puzzle, caption: &str, board: &Board) {
    for (cell, state) in board.cells().enumerate() {
        let at = centre((LEFT, canvas.top), 0, cell);
        state.into_iter().for_each(|state| lamp::draw(canvas, at, state, puzzle.states()));
    }
    end_row(canvas, caption);
}

fn end_row(canvas: &mut Canvas, caption: &str) {
    canvas.label("end", (LEFT - 8, canvas.top + CELL / 2), caption);
    canvas.top += CELL;
}
