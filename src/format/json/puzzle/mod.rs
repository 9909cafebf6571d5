//! A puzzle from JSON.

mod boards;
mod buttons;

pub(crate) use self::boards::Numerals;
use self::boards::{Script, Written};
pub(in crate::format) use self::buttons::is_like_matrix;
pub(crate) use self::buttons::{read_buttons, read_locked};
use super::{Value, levels};
use crate::error::Error;
use crate::format::grid::Context;
use crate::model::{Goal, Meta, Puzzle, Rules};
use crate::words::say;

const KEYS: [&str; 14] = [
    "name", "grid", "cells", "buttons", "pattern", "wrap", "states", "goal", "press", "two_way", "locked", "ends",
    "symbols", "meta",
];

/// What the user has said besides the file.
#[derive(Default)]
pub(crate) struct Options {
    /// They override those of the file.
    pub rules: Rules,
    pub on: Option<char>,
    pub ignored_keys: Vec<String>,
    /// The key under which the boards stand.
    pub key: Option<String>,
    pub context: Context,
}

/// The members of an object, each with its name, its key and its value.
struct Keys<'a> {
    known: Vec<(&'static str, Value<'a>, Value<'a>)>,
    unknown: Vec<Value<'a>>,
}

impl<'a> Keys<'a> {
    fn of(object: Value<'a>, names: &[&'static str], ignored: &[String]) -> Result<Self, Error> {
        let mut keys = Self { known: Vec::new(), unknown: Vec::new() };
        for (key, value) in object.members()? {
            let name = key.string()?;
            match names.iter().find(|known| **known == name) {
                _ if ignored.iter().any(|ignored| *ignored == name) => {}
                Some(name) if keys.key(name).is_some() => return Err(key.error(say!("json-key-twice", key = name))),
                Some(name) => keys.known.push((name, key, value)),
                None => keys.unknown.push(key),
            }
        }
        Ok(keys)
    }

    fn key(&self, name: &str) -> Option<Value<'a>> {
        self.known.iter().find(|(known, ..)| *known == name).map(|&(_, key, _)| key)
    }

    /// A key that is null counts as left out.
    fn get(&self, name: &str) -> Option<Value<'a>> {
        self.known.iter().find(|(known, _, value)| *known == name && !value.is_null()).map(|&(.., value)| value)
    }
}

pub(in crate::format) fn read_puzzle(object: Value, options: &Options) -> Result<Puzzle, Error> {
    if !object.is_object() {
        return read_grid(object, options);
    }
    let keys = Keys::of(object, &KEYS, &options.ignored_keys)?;
    // An error in a value names its key, which the excerpt of a long line may not show.
    from_keys(object, &keys, options).map_err(|error| {
        let start = |key: Value| key.error(String::new()).position();
        let keys = keys.known.iter().map(|&(_, key, _)| key).chain(keys.unknown.iter().copied().take(1));
        match keys.filter(|&key| start(key) <= error.position()).max_by_key(|&key| start(key)) {
            Some(key) if start(key) < error.position() && !error.message().contains(key.text) => error.within(key.text),
            _ => error,
        }
    })
}

/// A grid with no rules of its own is a puzzle with that one key.
pub(super) fn read_grid(grid: Value, options: &Options) -> Result<Puzzle, Error> {
    from_keys(grid, &Keys { known: vec![("grid", grid, grid)], unknown: Vec::new() }, options)
}

fn from_keys(object: Value, keys: &Keys, options: &Options) -> Result<Puzzle, Error> {
    let (grid, cells) = (keys.get("grid"), keys.get("cells"));
    if !keys.unknown.is_empty() {
        return Err(levels::unknown_keys(object, &keys.unknown, grid.or(cells).is_some(), &KEYS)?);
    }
    let at_its_key = |error: Error| keys.key(error.rule()).unwrap_or(object).place(error);
    let start = match (grid, cells) {
        (Some(grid), None) => written_grid(grid, options.key.is_some())?,
        (None, Some(cells)) if !cells.is_nested() => Written::of(cells, false)?,
        (None, Some(cells)) => return Err(cells.error(say!("json-cells-form"))),
        _ => return Err(cells.unwrap_or(object).error(say!("json-grid-or-cells"))),
    };
    let mut own = own_rules(keys)?;
    let rules = options.rules.clone().or(&own);
    let vocabulary = rules.vocabulary().map_err(at_its_key)?;
    // In a list of cells with symbols, a string of the goal is one cell and not a row.
    let goal_has_rows = vocabulary.symbols.is_none() || grid.is_some();
    let picture =
        keys.get("goal").filter(|goal| goal.is_list()).map(|goal| Written::of(goal, goal_has_rows)).transpose()?;

    let numbers = || start.numbers().chain(picture.iter().flat_map(Written::numbers));
    let has_quoted_symbols = keys.get("symbols").is_some_and(|symbols| symbols.text.contains('"'));
    let all_numerals = Numerals::of(vocabulary.symbols);
    let numerals = match all_numerals {
        Some(numerals) if has_quoted_symbols && options.rules.symbol_list().is_none() => {
            numerals.are_meant(numbers())?.then_some(numerals)
        }
        numerals => numerals,
    };
    let context = Context { is_hexagonal: rules.is_hexagonal(), ..options.context };
    let script = Script { vocabulary, numerals, on: options.on, context };
    let (board, goal, stagger) = script.read(&start, picture.as_ref()).map_err(at_its_key)?;
    let goal = match (goal, keys.get("goal")) {
        (Some(picture), _) => Some(picture),
        (None, Some(goal)) if goal.is_string() => Some(Goal::written(&goal.string()?)),
        (None, Some(goal)) => {
            let number = goal.text.parse::<bool>().map_or_else(|_| goal.whole(), |is_on| Ok(is_on.into()))?;
            // Beside symbols in quotes, release 0.2 wrote the goal as a state from 0, and never a cell as a number.
            let is_state = has_quoted_symbols && (0..vocabulary.states.map_or(0, i64::from)).contains(&number);
            Some(Goal::value(match all_numerals {
                Some(all) if is_state && numerals.is_some() && numbers().next().is_some() => {
                    all.are_meant([(goal, number)].into_iter()).map(|_| number)?
                }
                Some(all) if !is_state => all.state(number).map_err(|error| goal.place(error))?,
                _ => number,
            }))
        }
        (None, None) => None,
    };
    if let Some(goal) = goal {
        own = own.goal(goal);
    }
    if let Some(buttons) = keys.get("buttons") {
        own = own.button_lists(buttons::buttons(buttons, Some(board.cell_count()))?);
    }
    let mut puzzle = Puzzle::drawn(board, stagger, &options.rules.clone().or(&own)).map_err(at_its_key)?;
    puzzle.set_name(keys.get("name").map(|name| name.string().map(Into::into)).transpose()?);
    puzzle.meta = keys.get("meta").map(|meta| Meta::from_json(meta.text));
    Ok(puzzle)
}

fn written_grid(grid: Value, may_be_flat: bool) -> Result<Written, Error> {
    let wrong_form = || grid.error(say!("json-grid-form", flat = may_be_flat));
    match grid.is_list().then(|| Written::of(grid, true)).ok_or_else(wrong_form)?? {
        Written::Cells(cells, None) => match cells.len().isqrt() {
            side if may_be_flat && side * side == cells.len() => Ok(Written::Cells(cells, Some((side, side)))),
            _ => Err(wrong_form()),
        },
        rows => Ok(rows),
    }
}

/// All but the goal and the buttons, which are read with the cells.
fn own_rules(keys: &Keys) -> Result<Rules, Error> {
    fn parsed<T: std::str::FromStr<Err = Error>>(value: Value) -> Result<T, Error> {
        value.string()?.parse().map_err(|error| value.place(error))
    }
    let states = |value: Value| match value.whole()? {
        states @ 2..=255 => Ok(states as u8),
        _ => Err(value.is_not("states")),
    };
    let symbol = |value: Value| {
        if value.is_string() { value.string().map(Into::into) } else { value.whole().map(|number| number.to_string()) }
    };
    let mut rules = Rules::new();
    for &(name, _, value) in keys.known.iter().filter(|(.., value)| !value.is_null()) {
        rules = match name {
            "pattern" if keys.get("buttons").is_some() => return Err(value.error(say!("json-pattern-and-buttons"))),
            "pattern" => rules.pattern(parsed(value)?),
            "press" => rules.press(parsed(value)?),
            "ends" => rules.ends(parsed(value)?),
            "wrap" => rules.wrap(value.flag()?),
            "two_way" => rules.two_way(value.flag()?),
            "locked" => rules.locked(buttons::locked(value)?),
            "symbols" => rules.symbols(value.list_of::<String>(symbol)?),
            "states" if value.is_list() => rules.states_of_cells(value.list_of(states)?),
            "states" => rules.states(states(value)?),
            _ => rules,
        };
    }
    Ok(rules)
}
