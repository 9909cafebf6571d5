//! Lights Out the way people solve it: chase the lights down, and correct the first row.
//!
//! Once the presses of a row are chosen, only the cell below can still put out a light of that row.
//! So the first row decides every other press, and what is left in the last row is linear in it.

use super::text::{Panel, Text, is_drawable, mark, pad_right, sentences, some_of};
use crate::engine::algebra::{BitMatrix, bits};
use crate::model::{GoalKind, Puzzle, Solution, chase};
use crate::solve::lower::gap;
use crate::words::say;

pub(super) fn applies_to(puzzle: &Puzzle) -> bool {
    puzzle.is_plain_plus() && puzzle.has_lights() && !puzzle.has_free_cells() && puzzle.start().shape().0 > 1
}

struct Chase {
    presses: usize,
    /// The lights of the last row at the end.
    left: Vec<u64>,
    /// Kept only for a board that can be drawn.
    pressed: Option<BitMatrix>,
}

impl Chase {
    fn new(lights: &BitMatrix, first_row: &[u64]) -> Self {
        let mut presses = 0;
        let mut pressed = is_drawable((lights.rows(), lights.columns())).then(|| BitMatrix::zeros(0, lights.columns()));
        let left = chase::chase_unlimited(lights, first_row, &mut |row| {
            presses += bits::weight(row);
            if let Some(pressed) = &mut pressed {
                pressed.push_row(row);
            }
        });
        Self { presses, left, pressed }
    }

    /// The number of lights left in the last row, and their columns.
    fn lights_left(&self) -> (usize, String) {
        (bits::weight(&self.left), some_of(bits::ones(&self.left), |column| (column + 1).to_string()))
    }

    fn draw(&self, text: &mut Text, lights: &BitMatrix, caption: String) {
        let Some(pressed) = &self.pressed else { return };
        let mut left = BitMatrix::zeros(lights.rows(), lights.columns());
        left.row_mut(lights.rows() - 1).copy_from_slice(&self.left);
        text.panels(vec![
            panel(say!("explain-caption-lights"), lights, "O"),
            panel(caption, pressed, "x"),
            panel(say!("explain-caption-left"), &left, "O"),
        ]);
    }
}

pub(super) fn to_solution(text: &mut Text, puzzle: &Puzzle, solution: &Solution) {
    let (goal, shape) = (goal_reached(puzzle, solution), puzzle.start().shape());
    let gap = gap(puzzle, goal);
    let first_row = bits::pack((0..shape.1).map(|column| solution.times_pressed(column) > 0));
    let plain = chase_from_nothing(text, puzzle, goal, gap.low());
    if bits::is_zero(&first_row) {
        return;
    }
    text.paragraph(say!("explain-first-row", dark = bits::is_zero(&plain.left)));
    first_row_effects(text, shape, &first_row);
    let chase = Chase::new(gap.low(), &first_row);
    let (first, cells) = (bits::weight(&first_row), some_of(bits::ones(&first_row), |cell| puzzle.button_label(cell)));
    let (lights, columns) = chase.lights_left();
    text.paragraph(say!("explain-start-over", first, cells, presses = chase.presses, lights, columns));
    chase.draw(text, gap.low(), say!("explain-caption-presses"));
}

pub(super) fn to_dead_end(text: &mut Text, puzzle: &Puzzle) {
    let goal = *puzzle.goals().start();
    chase_from_nothing(text, puzzle, goal, gap(puzzle, goal).low());
    text.paragraph(say!("explain-dead-end"));
}

fn chase_from_nothing(text: &mut Text, puzzle: &Puzzle, goal: u8, lights: &BitMatrix) -> Chase {
    if *puzzle.goal_kind() != GoalKind::All(0) {
        let aim = (*puzzle.goal_kind() == GoalKind::Same).then(|| say!("explain-aim", goal));
        text.paragraph(sentences([aim, Some(say!("explain-call-lights"))]));
    }
    let chase = Chase::new(lights, &vec![0; lights.stride()]);
    let (left, columns) = chase.lights_left();
    text.paragraph(say!("explain-chase", presses = chase.presses, lights = left, columns));
    chase.draw(text, lights, say!("explain-caption-chase"));
    chase
}

/// A sum of what each chosen press does to the last row of a dark board.
fn first_row_effects(text: &mut Text, (rows, columns): (usize, usize), first_row: &[u64]) {
    if !is_drawable((rows, columns)) {
        return;
    }
    let dark = BitMatrix::zeros(rows, columns);
    let line = |label: String, presses: &[u64]| {
        let left = Chase::new(&dark, presses).left;
        let symbols: Vec<_> = (0..columns).map(|cell| mark(bits::get(&left, cell), "O")).collect();
        pad_right(&label, 18) + &symbols.join(" ")
    };
    let alone = |column: usize| {
        let press = bits::pack((0..columns).map(|other| other == column));
        line(say!("explain-first-press-flips", column = column + 1), &press)
    };
    let total = (bits::weight(first_row) > 1).then(|| line(say!("explain-together"), first_row));
    text.figure(bits::ones(first_row).map(alone).chain(total));
}

/// Where either state will do, the corner tells which one the solution ends in.
fn goal_reached(puzzle: &Puzzle, solution: &Solution) -> u8 {
    if *puzzle.goal_kind() != GoalKind::Same {
        return *puzzle.goals().start();
    }
    let neighbours = puzzle.steps(0).unwrap_or_default();
    let flips: u64 = neighbours.into_iter().map(|(button, _)| solution.times_pressed(button)).sum();
    puzzle.start().states().get(0) ^ (flips % 2) as u8
}

fn panel(caption: String, cells: &BitMatrix, symbol: &str) -> Panel {
    let columns = cells.columns();
    Panel::new(caption, (cells.rows(), columns), &|cell| mark(cells.get(cell / columns, cell % columns), symbol))
}
