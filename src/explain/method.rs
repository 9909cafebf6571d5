//! The textbook method for a puzzle, and what it costs: how a reader would write the program.

use super::chase;
use super::text::sentences;
use crate::magnets::Table;
use crate::model::{GoalKind, PressRule, Puzzle};
use crate::words::say;

/// Beyond about a million cases, trying them all no longer fits a judge's time limit.
const MOST_BITS_TRIED: usize = 20;

pub(super) fn of_puzzle(puzzle: &Puzzle) -> Option<String> {
    if chase::applies_to(puzzle) {
        let both_goals = (*puzzle.goal_kind() == GoalKind::Same).then(|| say!("explain-method-both-goals"));
        Some(sentences([Some(first_rows(puzzle.start().shape())), both_goals]))
    } else {
        (puzzle.press_rule() != PressRule::Any).then(|| breadth_first(puzzle.start().cell_count()))
    }
}

pub(super) fn of_table(table: &Table) -> String {
    let (rows, columns) = table.size();
    say!("explain-method-one-pass", steps = with_commas(rows as u64 * columns as u64))
}

fn first_rows((rows, columns): (usize, usize)) -> String {
    let is_turned = columns > MOST_BITS_TRIED;
    let side = if is_turned { rows } else { columns };
    if side > MOST_BITS_TRIED {
        return say!("explain-method-equations", columns);
    }
    let cells = rows as u64 * columns as u64;
    let (choices, steps) = (with_commas(1 << side), with_commas(cells << side));
    let turn = is_turned.then(|| say!("explain-method-turn", rows));
    sentences([Some(say!("explain-method-first-rows", choices, steps, cells)), turn])
}

fn breadth_first(switches: usize) -> String {
    let cost = if switches <= MOST_BITS_TRIED {
        let (states, steps) = (with_commas(1 << switches), with_commas((switches as u64) << switches));
        say!("explain-method-states", states, steps)
    } else {
        say!("explain-method-many-states", switches)
    };
    sentences([Some(say!("explain-method-breadth-first")), Some(cost)])
}

/// `1,024`.
pub(crate) fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
