//! A game's own file of levels, where the boards stand under a key of its choice.

use std::borrow::Cow;

use super::Value;
use super::puzzle::{Options, read_grid};
use crate::error::{Advice, Error, Setting};
use crate::format::grid::{Shape, offer_size};
use crate::model::Puzzle;
use crate::words::say;

const MOST_KEYS_NAMED: usize = 30;

type Found<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

/// A puzzle for each board under this key, at any depth.
pub(in crate::format) fn boards_under(key: &str, value: Value, options: &Options) -> Result<Vec<Puzzle>, Error> {
    let mut found = Vec::new();
    find(value, &|name, value| name == key && !value.is_null(), &mut found)?;
    let boards = found.into_iter().map(|(_, value)| boards_in(value, options.context.size));
    boards.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().map(|board| read_grid(board, options)).collect()
}

/// The value itself, or its items if it is a pack. Lists of nine cells may be rows, or flat boards of three by three.
fn boards_in(value: Value, size: Option<Shape>) -> Result<Vec<Value>, Error> {
    let items = value.items().unwrap_or_default();
    let (rows, columns) = (items.len(), items.first().and_then(|row| row.items().ok()).map_or(0, |cells| cells.len()));
    let side = columns.isqrt();
    if items.iter().any(|board| board.is_nested()) || (side * side == columns && size == Some((side, side))) {
        return Ok(items);
    } else if side < 3 || side * side != columns || rows == columns || size == Some((rows, columns)) {
        return Ok(vec![value]);
    }
    let error = offer_size(value.error(say!("json-rows-or-boards")), say!("json-choose-rows"), (rows, columns));
    Err(offer_size(error, say!("json-choose-boards"), (side, side)))
}

/// Adds each member that is wanted, at any depth.
fn find<'a>(value: Value<'a>, is_wanted: &dyn Fn(&str, Value) -> bool, found: &mut Found<'a>) -> Result<(), Error> {
    if value.is_object() {
        for (key, value) in value.members()? {
            let key = key.string()?;
            if is_wanted(&key, value) { found.push((key, value)) } else { find(value, is_wanted, found)? }
        }
    } else if value.is_list() && value.text.contains('{') {
        value.items()?.into_iter().try_for_each(|item| find(item, is_wanted, found))?;
    }
    Ok(())
}

/// For an object with keys that a puzzle does not have. If it has no board, one of them may hold it.
pub(super) fn unknown_keys(object: Value, unknown: &[Value], has_board: bool, known: &[&str]) -> Result<Error, Error> {
    let error = unknown[0].is_none_of(known);
    let is_board = |_: &str, value: Value| {
        let items =
            if value.is_list() && !value.text.contains('{') { value.items().unwrap_or_default() } else { vec![] };
        let is_square = items.len() >= 4 && items.len().isqrt().pow(2) == items.len();
        value.is_nested() && !items.is_empty()
            || is_square
            || items.len() > 1 && items.iter().all(|row| row.is_string() && row.text.len() == items[0].text.len())
    };
    if !has_board {
        let mut boards = Vec::new();
        find(object, &is_board, &mut boards)?;
        let help = Advice::from(say!("json-name-board-key"));
        let Some((key, _)) = boards.first().filter(|(key, _)| key.len() < 100) else {
            return Ok(error.with_more_help(help.with(Setting::Key)));
        };
        let error = error.with_more_help(help.with_value(Setting::Key, key));
        return Ok(error.with_choice(say!("json-choose-key", key), Setting::Key, &**key));
    }
    let keys: Vec<String> = unknown.iter().take(MOST_KEYS_NAMED).flat_map(|key| key.string()).map(Into::into).collect();
    let help =
        Advice::from(say!("json-skip-keys")).with_value(Setting::IgnoredKeys, format!("{:.300}", keys.join(",")));
    Ok(error.with_more_help(help).with_choice(say!("json-choose-skip"), Setting::IgnoredKeys, keys))
}
