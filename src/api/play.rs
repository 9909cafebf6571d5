//! The requests `play` and `steps`, which are about a position: a puzzle after some moves.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Refusal, puzzle, reply, sizes};
use crate::model::{Ends, Puzzle};
use crate::verify::Play;
use crate::words::say;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a press is a button, or [button, times]")]
enum GivenMove {
    Once(usize),
    Times(usize, i64),
}

#[derive(Deserialize)]
pub struct Position {
    puzzle: Value,
    #[serde(default)]
    presses: Vec<GivenMove>,
}

/// What one more press has made of a position.
#[derive(Deserialize)]
pub struct After {
    cells: Vec<Option<i64>>,
}

impl Position {
    /// The puzzle that starts from here.
    pub fn reached(&self) -> Result<Puzzle, Refusal> {
        let start = puzzle::from_json(&self.puzzle)?;
        Ok(start.with_start(self.replay(&start)?.board())?)
    }

    fn replay<'a>(&self, start: &'a Puzzle) -> Result<Play<'a>, Refusal> {
        sizes::check_presses(self.presses.len())?;
        let mut play = start.play();
        for each in &self.presses {
            let (button, times) = match *each {
                GivenMove::Once(button) => (button, 1),
                GivenMove::Times(button, times) => (button, times),
            };
            play.make_move(button, times).map_err(Refusal::bad_input)?;
        }
        Ok(play)
    }
}

pub fn frame(position: &Position) -> Result<String, Refusal> {
    let puzzle = puzzle::from_json(&position.puzzle)?;
    let play = position.replay(&puzzle)?;
    let buttons = || 0..puzzle.button_count();
    let allowed = |times| Vec::from_iter(buttons().map(|button| play.may_move(button, times)));
    let cells = Vec::from_iter(play.board().values());
    let mut frame = json!({ "cells": cells, "allowed": allowed(1), "solved": play.is_solved() });
    if buttons().any(|button| puzzle.is_two_way(button)) {
        frame["allowed_backwards"] = json!(allowed(-1));
    }
    reply(&frame)
}

/// What a press added to each cell. A dial is taken to have gone the shorter way round.
pub fn steps(position: &Position, After { cells }: After) -> Result<String, Refusal> {
    let puzzle = puzzle::from_json(&position.puzzle)?;
    let before = position.replay(&puzzle)?.board();
    if cells.len() != before.cell_count() {
        return Err(Refusal::bad_input(say!("page-cells-for-each")));
    }
    let step = |(cell, after): (usize, Option<i64>)| {
        let change = before.value(cell).zip(after).map_or(0, |(before, after)| after.saturating_sub(before));
        let Some(states) = puzzle.states_of(cell).filter(|_| puzzle.ends() == Ends::Cycle).map(i64::from) else {
            return change;
        };
        let forwards = change.rem_euclid(states);
        if 2 * forwards > states { forwards - states } else { forwards }
    };
    reply(&json!({ "steps": Vec::from_iter(cells.into_iter().enumerate().map(step)) }))
}
