//! Why the expected output is right, in a few lines whatever the size of the input.

use super::Grid;
use super::output::Lines;
use crate::explain;
use crate::model::{Proof, Puzzle};
use crate::solve::Solver;
use crate::words::say;

const MOST_LISTED: usize = 40;
/// More presses than this are easier to see on a picture of the board.
const MOST_LISTED_ON_A_BOARD: u64 = 6;
const LARGEST_SIDE_DRAWN: usize = 20;

/// The words of a program's output.
pub(super) type Printed<'a> = &'a [&'a str];

/// The first of the answers that the program did not print, and what it printed in its place.
pub(super) fn first_difference<'a>(answers: &[String], mut printed: Printed<'a>) -> Option<(usize, Printed<'a>)> {
    for (index, answer) in answers.iter().enumerate() {
        let words: Vec<&str> = answer.split_ascii_whitespace().collect();
        let (in_its_place, rest) = printed.split_at(words.len().min(printed.len()));
        if in_its_place != words {
            return Some((index, in_its_place));
        }
        printed = rest;
    }
    None
}

/// A shortest solution, or why there is none.
pub(super) fn presses(puzzle: &Puzzle, _: Printed, solver: &mut Solver) -> Lines {
    presses_called(puzzle, solver, "plain", &|button| puzzle.button_label(button))
}

/// Like [`presses`], for a problem with its own names for the buttons. `named` is a case of the
/// message `why-fewest`, which says what they mean.
pub(super) fn presses_called(
    puzzle: &Puzzle,
    solver: &mut Solver,
    named: &str,
    label: &dyn Fn(usize) -> String,
) -> Lines {
    let Some(solution) = solver.solve(puzzle).into_shortest()? else {
        return Ok(no_solution(puzzle, solver));
    };
    let presses = solution.len();
    let drawn_size = puzzle
        .start()
        .size()
        .filter(|&(rows, columns)| puzzle.has_grid_of_buttons() && rows > 1 && rows.max(columns) <= LARGEST_SIDE_DRAWN);
    Ok(match drawn_size {
        _ if solution.is_empty() => say!("why-solved"),
        Some((rows, columns)) if solution.len() > MOST_LISTED_ON_A_BOARD => {
            let picture =
                Grid::from_fn(rows, columns, |row, column| solution.times_pressed(row * columns + column) > 0);
            format!("{}\n{}", say!("why-fewest-drawn", presses), picture.text(".x", "").trim_end())
        }
        _ => {
            say!("why-fewest", named, presses, list = listed(&mut solution.buttons().map(|press| label(press.button))))
        }
    })
}

fn no_solution(puzzle: &Puzzle, solver: &mut Solver) -> String {
    let report = solver.solve(puzzle);
    let Some(Proof::Invariants(invariants)) = report.proof() else {
        return say!("why-no-order");
    };
    let mut text = say!("why-no-solution");
    for invariant in invariants {
        let label = |(cell, weight): (usize, i128)| match weight {
            1 => puzzle.start().label(cell),
            _ => format!("{}(x{weight})", puzzle.start().label(cell)),
        };
        let look = say!("why-look-at", list = listed(&mut invariant.terms().map(label)));
        text += &format!("\n{look}\n{}", explain::invariant_sentence(puzzle, invariant));
    }
    text
}

/// What comes of the press grid that ends the printed words.
pub(super) fn press_grid(puzzle: &Puzzle, printed: Printed, solver: &mut Solver) -> Lines {
    let cells = &printed[printed.len().saturating_sub(puzzle.button_count())..];
    let is_a_grid = cells.len() == puzzle.button_count() && cells.iter().all(|cell| ["0", "1"].contains(cell));
    let Some(fewest) = solver.solve(puzzle).into_shortest()?.filter(|_| is_a_grid) else {
        return presses(puzzle, printed, solver);
    };
    let pressed: Vec<usize> = (0..cells.len()).filter(|&button| cells[button] == "1").collect();
    Ok(match puzzle.check_moves(pressed.iter().map(|&button| (button, 1))) {
        Err(fault) => {
            let list = listed(&mut fault.cells().iter().map(|&cell| puzzle.start().label(cell)));
            say!("why-left-on", cells = fault.cells().len(), list)
        }
        Ok(()) if pressed.len() as u64 > fewest.len() => {
            say!("why-too-long", presses = pressed.len(), fewest = fewest.len())
        }
        Ok(()) if printed.len() > cells.len() => say!("why-heading"),
        Ok(()) => say!("why-not-least"),
    })
}

/// Says in the first line which of several boards, tables or machines a text is about. `message` has the words.
pub(super) fn about(text: &str, message: &str, number: usize) -> String {
    let (first_line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    say!(message, number, reason = first_line) + rest
}

/// A button by its number from 1, even if it belongs to a cell of a grid.
pub(super) fn from_one(button: usize) -> String {
    (button + 1).to_string()
}

/// The first few, with spaces between.
pub(crate) fn listed(labels: &mut dyn Iterator<Item = String>) -> String {
    let mut shown: Vec<String> = labels.take(MOST_LISTED).collect();
    if labels.next().is_some() {
        shown.push("...".into());
    }
    shown.join(" ")
}
