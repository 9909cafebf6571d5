//! A grid of buttons, with its presses or its proof.

use std::collections::BTreeMap;

use super::canvas::{Canvas, centre};
use super::{Marks, lamp};
use crate::toggle::Target;
use crate::{Board, Invariant, PressRule, Puzzle, Solution};

const MOST_PRESSES_LISTED: usize = 400;

pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, solution: Option<&Solution>, invariants: &[Invariant]) {
    let (start, states) = (puzzle.start(), puzzle.states());
    let starts = invariants.len().max(1);
    let mut captions = vec!["Start"; starts];
    let goal = match puzzle.target() {
        Target::Picture(picture) => Some(&**picture),
        _ => None,
    };
    captions.extend(goal.map(|_| "Goal"));
    canvas.grids(&captions, start.shape(), |canvas, index, corner| {
        let at = |cell: usize| centre(corner, cell / start.shape().1, cell % start.shape().1);
        let board: &Board = goal.filter(|_| index == starts).unwrap_or(start);
        for (cell, state) in board.cells().enumerate() {
            state.into_iter().for_each(|state| lamp::draw(canvas, at(cell), state, states));
        }
        // A picture is the only goal, so it has one invariant, which is shown on both boards.
        if let Some(invariant) = invariants.get(index.min(starts - 1)) {
            for (cell, weight) in invariant.cells() {
                Marks::Weights.draw_amount(canvas, at(cell), weight.into(), states);
            }
        }
        if let (0, Some(solution)) = (index, solution) {
            draw_presses(canvas, puzzle, solution, at);
        }
    });
    lamp::legend(canvas, states);
    if !invariants.is_empty() {
        Marks::proof_key(canvas, states);
    }
    if let Some(solution) = solution.filter(|solution| !solution.is_empty()) {
        describe_presses(canvas, puzzle, solution);
    }
    canvas.note(&goal_sentence(puzzle));
}

fn draw_presses(canvas: &mut Canvas, puzzle: &Puzzle, solution: &Solution, at: impl Fn(usize) -> (usize, usize)) {
    if puzzle.press_rule() == PressRule::Any {
        for button in 0..puzzle.button_count() {
            let times = solution.times_pressed(button);
            Marks::Presses.draw_amount(canvas, at(button), times, puzzle.states());
        }
        return;
    }
    let mut labels: BTreeMap<usize, String> = BTreeMap::new();
    for (button, step) in solution.buttons().zip(1usize..) {
        let label = labels.entry(button).and_modify(|label| {
            if !label.ends_with('+') {
                label.push('+');
            }
        });
        label.or_insert_with(|| step.to_string());
    }
    labels.iter().for_each(|(&button, label)| Marks::Presses.draw(canvas, at(button), label, 2));
}

fn describe_presses(canvas: &mut Canvas, puzzle: &Puzzle, solution: &Solution) {
    if puzzle.press_rule() == PressRule::Any {
        let meaning = if puzzle.states() == 2 { "press" } else { "press this many times" };
        return Marks::Presses.key(canvas, &format!("{meaning}, in any order"));
    }
    Marks::Presses.key(canvas, "press in this order; + means again later");
    let buttons = solution.buttons().take(MOST_PRESSES_LISTED);
    let labels: Vec<String> = buttons.map(|button| puzzle.button_label(button)).collect();
    let more = if solution.len() > labels.len() { " ..." } else { "" };
    canvas.note(&format!("Presses, as row,column: {}{more}", labels.join(" ")));
}

/// The goal unless it is drawn, and the press rule if there is one.
pub(super) fn goal_sentence(puzzle: &Puzzle) -> String {
    let goal = match puzzle.target() {
        Target::Same => "The goal is all cells in any one state.".into(),
        Target::State(0) => "The goal is all off.".into(),
        Target::State(_) if puzzle.states() == 2 => "The goal is all on.".into(),
        Target::State(state) => format!("The goal is all cells in state {state}."),
        _ => String::new(),
    };
    match puzzle.press_rule() {
        PressRule::Any => goal,
        rule => format!("{goal} A switch works only while it is {rule}."),
    }
}
