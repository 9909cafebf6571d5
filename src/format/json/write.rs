//! The JSON of puzzles and results. `docs/schema` describes it. Long lists are streamed.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::format::write::row_texts;
use crate::toggle::{Target, Wiring};
use crate::{Analysis, Board, Invariant, PressRule, Proof, Puzzle, Report, Settled, Stop};

/// A list that is made as it is written.
struct Each<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Rules that have their default value are left out.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let board = |map: &mut S::SerializeMap, keys: [&str; 2], board: &Board| match board.size() {
            Some(_) => map.serialize_entry(keys[0], &Each(|| row_texts(board, self.states()))),
            None => map.serialize_entry(keys[1], &Each(|| board.cells())),
        };
        self.name().iter().try_for_each(|name| map.serialize_entry("name", name))?;
        board(&mut map, ["grid", "cells"], self.start())?;
        match self.wiring() {
            Wiring::Buttons(lists) => map.serialize_entry("buttons", &Each(|| lists.iter()))?,
            Wiring::Pattern { pattern, wrap } => {
                if !pattern.is_plus() {
                    map.serialize_entry("pattern", &pattern.to_string())?;
                }
                if *wrap {
                    map.serialize_entry("wrap", wrap)?;
                }
            }
        }
        if self.states() != 2 {
            map.serialize_entry("states", &self.states())?;
        }
        match self.target() {
            Target::State(0) => {}
            Target::State(1) => map.serialize_entry("goal", "on")?,
            Target::State(state) | Target::StateOrRow(state, _) => map.serialize_entry("goal", state)?,
            Target::Same => map.serialize_entry("goal", "same")?,
            Target::Picture(picture) => board(&mut map, ["goal"; 2], picture)?,
        }
        if self.press_rule() != PressRule::Any {
            map.serialize_entry("press", &self.press_rule().to_string())?;
        }
        map.end()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &self.name())?;
        map.serialize_entry("status", &format_args!("{}", self.status()))?;
        map.serialize_entry("presses", &self.presses())?;
        map.serialize_entry("lower_bound", &self.lower_bound())?;
        map.serialize_entry("solution", &self.solution().map(|solution| Each(|| solution.buttons())))?;
        map.serialize_entry("proof", &self.proof())?;
        if let Some(stop) = self.stopped() {
            let reason = match stop {
                Stop::Time => "time",
                Stop::Memory => "memory",
                Stop::Cancelled => "cancelled",
                Stop::Size => "size",
            };
            map.serialize_entry("stopped", reason)?;
        }
        map.end()
    }
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Invariants(invariants) => serializer.collect_map([("invariants", invariants)]),
            Self::StatesSearched(states) => serializer.collect_map([("states_searched", states)]),
        }
    }
}

impl Serialize for Invariant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.weights())
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let presses = |pattern: &Board| pattern.cells().map(|times| times.unwrap_or(0)).collect::<Vec<_>>();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("cells", &self.cells())?;
        map.serialize_entry("buttons", &self.buttons())?;
        map.serialize_entry("states", &self.states())?;
        map.serialize_entry("nullity", &self.nullity())?;
        map.serialize_entry("quiet_pattern_count", &self.quiet_pattern_count())?;
        map.serialize_entry("solvable_one_in", &self.solvable_one_in())?;
        let listed = self.quiet_pattern_count().is_empty() || !self.quiet_patterns().is_empty();
        map.serialize_entry("quiet_patterns", &listed.then_some(Each(|| self.quiet_patterns().iter().map(presses))))?;
        map.end()
    }
}

impl Serialize for Settled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (table, (rows, columns)) = (self.table(), self.table().size());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &table.name())?;
        map.serialize_entry("rows", &rows)?;
        map.serialize_entry("columns", &columns)?;
        map.serialize_entry("deadlocks", &self.deadlocks())?;
        map.serialize_entry("fallen_north", &self.fallen_north())?;
        map.serialize_entry("fallen_south", &self.fallen_south())?;
        map.serialize_entry("settled", &Each(|| (0..rows).map(|row| table.row_text(row, None))))?;
        map.end()
    }
}
