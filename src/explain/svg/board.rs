//! A grid of buttons, with its presses or its proof.

use super::canvas::Canvas;
use super::placement::Placement;
use super::{Marks, lamp};
use crate::explain::moves::shown_moves;
use crate::explain::text::sentences;
use crate::model::{Board, Ends, GoalKind, Invariant, PressRule, Puzzle, Solution};
use crate::words::say;

const MOST_MOVES_LISTED: usize = 400;

pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, solution: Option<&Solution>, invariants: &[Invariant]) {
    let starts = invariants.len().max(1);
    let mut captions = vec![say!("svg-start"); starts];
    captions.extend(puzzle.goal_picture().map(|_| say!("svg-goal")));
    for (index, grid) in canvas.grids(&captions, Placement::of(puzzle)).into_iter().enumerate() {
        match puzzle.goal_picture().filter(|_| index == starts) {
            Some(goal) => draw_cells(canvas, grid, puzzle, goal),
            None => draw_start(canvas, grid, puzzle, solution),
        }
        // A picture is the only goal, so it has one invariant, which is shown on both boards.
        for (cell, weight) in invariants.get(index.min(starts - 1)).into_iter().flat_map(Invariant::terms) {
            Marks::Weights.draw_amount(canvas, grid.centre(cell), weight, puzzle);
        }
    }
    legend(canvas, puzzle);
    if !invariants.is_empty() {
        Marks::proof_key(canvas, puzzle);
    }
    if let Some(solution) = solution.filter(|solution| !solution.is_empty()) {
        Marks::press_key(canvas, puzzle, solution.moves().any(|(_, times)| times < 0));
        if puzzle.order_matters() {
            list_moves(canvas, puzzle, solution);
        }
    }
    canvas.note(&goal_sentence(puzzle));
}

pub(super) fn draw_cells(canvas: &mut Canvas, grid: Placement, puzzle: &Puzzle, board: &Board) {
    for cell in 0..board.cell_count() {
        lamp::draw_cell(canvas, grid.centre(cell), puzzle, board, cell);
    }
}

/// With its locks, and the presses of a solution.
pub(super) fn draw_start(canvas: &mut Canvas, grid: Placement, puzzle: &Puzzle, solution: Option<&Solution>) {
    draw_cells(canvas, grid, puzzle, puzzle.start());
    for cell in locked_cells(puzzle) {
        lamp::draw_lock(canvas, grid.centre(cell));
    }
    let Some(solution) = solution else { return };
    if !puzzle.order_matters() {
        for (button, times) in solution.moves() {
            Marks::Presses.draw_amount(canvas, grid.centre(button), times.into(), puzzle);
        }
        return;
    }
    // A button shows the step at which it is first pressed, and a plus if it is pressed again.
    let mut labels = vec![String::new(); puzzle.button_count()];
    for ((button, _), step) in shown_moves(puzzle, solution).zip(1usize..) {
        match labels.get_mut(button) {
            Some(label) if label.is_empty() => *label = step.to_string(),
            Some(label) if !label.ends_with('+') => label.push('+'),
            _ => {}
        }
    }
    for (button, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
        Marks::Presses.draw(canvas, grid.centre(button), label, !puzzle.has_lights());
    }
}

fn locked_cells(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    let locked = puzzle.locked_buttons().iter().map(|&button| button as usize);
    locked.filter(|&cell| puzzle.has_grid_of_buttons() && !puzzle.start().is_hole(cell))
}

pub(super) fn legend(canvas: &mut Canvas, puzzle: &Puzzle) {
    lamp::legend(canvas, puzzle);
    if locked_cells(puzzle).next().is_some() {
        canvas.key(&say!("svg-locked"), &|canvas, (x, y)| lamp::draw_lock(canvas, (x + 10, y - 10)));
    }
}

fn list_moves(canvas: &mut Canvas, puzzle: &Puzzle, solution: &Solution) {
    let mut moves = shown_moves(puzzle, solution).map(|(button, times)| puzzle.move_text(button, times));
    let listed: Vec<String> = moves.by_ref().take(MOST_MOVES_LISTED).collect();
    let more = if moves.next().is_some() { " ..." } else { "" };
    canvas.note(&say!("svg-presses", moves = puzzle.is_told_in_moves(), list = listed.join(" ") + more));
}

/// The goal unless it is drawn, and what limits a press.
pub(super) fn goal_sentence(puzzle: &Puzzle) -> String {
    let goal = match *puzzle.goal_kind() {
        GoalKind::Same => Some(say!("svg-goal-same")),
        GoalKind::All(0) if puzzle.ends() == Ends::Cycle && puzzle.symbols().is_none() => Some(say!("svg-goal-off")),
        GoalKind::All(_) if puzzle.has_lights() => Some(say!("svg-goal-on")),
        GoalKind::All(value) => Some(say!("svg-goal-state", state = puzzle.state_label(value))),
        GoalKind::Picture(_) => None,
    };
    let limit = match (puzzle.press_rule(), puzzle.ends()) {
        (PressRule::Any, Ends::Stop) => Some(say!("svg-stops")),
        (PressRule::Any, _) => None,
        (rule, _) => Some(say!("reason-press-rule", rule)),
    };
    sentences([goal, limit])
}
