//! The buttons of a JSON puzzle, each a list of cells or an object, and those that are locked.

use serde::Deserializer;

use super::{Keys, Value};
use crate::engine::algebra::Lists;
use crate::error::Error;
use crate::format::json::value::read_option;
use crate::model::{Button, Buttons};
use crate::words::say;

/// The option `buttons`. It is not known yet how many cells there are.
pub(crate) fn read_buttons<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Buttons, D::Error> {
    read_option(deserializer, |value| buttons(value, None))
}

/// The option `locked`.
pub(crate) fn read_locked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<usize>, D::Error> {
    read_option(deserializer, locked)
}

/// Whether lists of cells may be a matrix: they are of one length, which fits a matrix, and one repeats a cell.
pub(in crate::format) fn is_like_matrix(lists: &Lists, cells: Option<usize>) -> bool {
    let Some(length) = lists.iter().next().map(<[u32]>::len) else { return false };
    let repeats = |list: &[u32]| {
        let mut sorted = list.to_vec();
        sorted.sort_unstable();
        sorted.windows(2).any(|pair| pair[0] == pair[1])
    };
    let has_row_for_each_button =
        cells.map_or_else(|| lists.iter().flatten().all(|&cell| (cell as usize) < length), |cells| cells == length);
    let has_row_for_each_cell =
        || cells == Some(lists.len()) && lists.len() > 2 && lists.iter().flatten().all(|&cell| cell <= 1);
    lists.iter().all(|list| list.len() == length)
        && (has_row_for_each_button || has_row_for_each_cell())
        && lists.iter().any(repeats)
}

pub(super) fn buttons(value: Value, cells: Option<usize>) -> Result<Buttons, Error> {
    let items = value.items()?;
    // Flat lists are filled as they come: a vector for each button would take several times the memory.
    let mut buttons = Buttons::from(Lists::new());
    for &item in &items {
        let cells = || item.list_of(Value::index).map_err(|error| error.with_help(say!("json-button-forms")));
        buttons.push(if item.is_object() { button(item)? } else { Button::cells(cells()?) });
    }
    if items.iter().all(|item| item.is_list()) && is_like_matrix(buttons.cells(), cells) {
        return Err(value.error(say!("json-matrix-as-buttons")).with_help(say!("json-button-forms")));
    }
    Ok(buttons)
}

fn button(object: Value) -> Result<Button, Error> {
    const KEYS: [&str; 4] = ["name", "cells", "steps", "two_way"];
    let keys = Keys::of(object, &KEYS, &[])?;
    if let Some(key) = keys.unknown.first() {
        return Err(key.is_none_of(&KEYS));
    }
    let mut button = match (keys.get("cells"), keys.get("steps")) {
        (Some(cells), None) => Button::cells(cells.list_of(Value::index)?),
        (None, Some(steps)) => Button::steps(steps.list_of(Value::whole)?),
        _ => return Err(object.error(say!("json-cells-or-steps"))),
    };
    if let Some(name) = keys.get("name") {
        button = button.named(name.string()?);
    }
    if let Some(two_way) = keys.get("two_way") {
        button = button.two_way(two_way.flag()?);
    }
    Ok(button)
}

/// A list that repeats a button is likely a mask.
pub(super) fn locked(value: Value) -> Result<Vec<usize>, Error> {
    let help = |error: Error| error.with_help(say!("json-locked-form"));
    let mut locked = value.list_of(Value::index).map_err(help)?;
    locked.sort_unstable();
    match locked.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(help(value.error(say!("json-locked-twice", button = pair[0])))),
        None => Ok(locked),
    }
}
