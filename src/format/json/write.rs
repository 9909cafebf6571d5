//! The JSON of a puzzle. `docs/schema` describes it.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::format::json::is_like_matrix;
use crate::format::line::is_invisible;
use crate::format::write::row_texts;
use crate::model::{Board, Buttons, Ends, GoalKind, PressRule, Puzzle, States, Wiring};

/// Rules that have their default value are left out.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let Some(name) = self.name() {
            map.serialize_entry("name", name)?;
        }
        let key = if self.start().size().is_some() { "grid" } else { "cells" };
        map.serialize_entry(key, &Cells { puzzle: self, board: self.start() })?;
        write_wiring(self, &mut map)?;
        write_states(self, &mut map)?;
        match self.goal_kind() {
            GoalKind::All(0) => {}
            GoalKind::All(1) if self.symbols().is_none() => map.serialize_entry("goal", "on")?,
            GoalKind::All(value) => match self.symbols() {
                Some(symbols) => map.serialize_entry("goal", &symbols[*value as usize])?,
                None => map.serialize_entry("goal", value)?,
            },
            GoalKind::Same => map.serialize_entry("goal", "same")?,
            GoalKind::Picture(board) => map.serialize_entry("goal", &Cells { puzzle: self, board })?,
        }
        if self.press_rule() != PressRule::Any {
            map.serialize_entry("press", &self.press_rule().to_string())?;
        }
        if let Some(meta) = self.meta() {
            map.serialize_entry("meta", meta)?;
        }
        map.end()
    }
}

fn write_wiring<M: SerializeMap>(puzzle: &Puzzle, map: &mut M) -> Result<(), M::Error> {
    match puzzle.wiring() {
        Wiring::Listed(buttons) => {
            let may_be_bare = !is_like_matrix(buttons.cells(), Some(puzzle.start().cell_count()));
            let listed = (0..buttons.cells().len()).map(|index| Listed { buttons, index, may_be_bare });
            map.serialize_entry("buttons", &Vec::from_iter(listed))?;
        }
        Wiring::Pattern { pattern, wrap } => {
            if !pattern.is_plus() {
                map.serialize_entry("pattern", &pattern.to_string())?;
            }
            if *wrap {
                map.serialize_entry("wrap", wrap)?;
            }
        }
    }
    if puzzle.is_two_way_by_default() {
        map.serialize_entry("two_way", &true)?;
    }
    if !puzzle.locked_buttons().is_empty() {
        map.serialize_entry("locked", puzzle.locked_buttons())?;
    }
    Ok(())
}

fn write_states<M: SerializeMap>(puzzle: &Puzzle, map: &mut M) -> Result<(), M::Error> {
    match puzzle.cell_states() {
        Some(States::Each(states)) => map.serialize_entry("states", &states[..])?,
        Some(States::All(states @ 3..)) if puzzle.symbols().is_none() => map.serialize_entry("states", states)?,
        _ => {}
    }
    if let Some(symbols) = puzzle.symbols() {
        map.serialize_entry("symbols", symbols)?;
    }
    if puzzle.ends() != Ends::Cycle {
        map.serialize_entry("ends", &puzzle.ends().to_string())?;
    }
    Ok(())
}

/// The start or the goal of a puzzle.
struct Cells<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
}

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { puzzle, board } = *self;
        let is_unfit_for_text =
            |symbol: &String| symbol.contains(is_invisible) || (symbol == "_" && board.holes().is_some());
        let symbols = puzzle.symbols().unwrap_or_default();
        let value =
            |cell| board.value(cell).map(|value| symbols.get(value as usize).map_or(json!(value), |name| json!(name)));
        match board.size() {
            Some((rows, columns)) if puzzle.ends() == Ends::None || symbols.iter().any(is_unfit_for_text) => {
                let row = |row: usize| Vec::from_iter((row * columns..(row + 1) * columns).map(value));
                serializer.collect_seq((0..rows).map(row))
            }
            Some(_) => serializer.collect_seq(row_texts(puzzle, board)),
            None => serializer.collect_seq((0..board.cell_count()).map(value)),
        }
    }
}

/// A button, in the form in which it was given.
struct Listed<'a> {
    buttons: &'a Buttons,
    index: usize,
    /// Whether a plain list of cells is safe from being read as a row of a matrix.
    may_be_bare: bool,
}

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.buttons.cells().get(self.index);
        let plain = Default::default();
        let detail = self.buttons.details().get(self.index).unwrap_or(&plain);
        if self.may_be_bare && *detail == plain {
            return cells.serialize(serializer);
        }
        let mut map = serializer.serialize_map(None)?;
        if let Some(name) = &detail.name {
            map.serialize_entry("name", name)?;
        }
        match &detail.steps {
            Some(steps) => {
                let step = |cell: usize| cells.binary_search(&(cell as u32)).map_or(0, |index| steps.nonzero[index]);
                map.serialize_entry("steps", &Vec::from_iter((0..steps.given).map(step)))?;
            }
            None => map.serialize_entry("cells", cells)?,
        }
        if let Some(two_way) = &detail.two_way {
            map.serialize_entry("two_way", two_way)?;
        }
        map.end()
    }
}
