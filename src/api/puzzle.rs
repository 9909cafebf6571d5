//! The request `puzzle`, which reads one and spells out its rules, and the reading that others share.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Refusal, reply, sizes};
use crate::error::Error;
use crate::format::Format;
use crate::model::{GoalKind, PressRule, Puzzle, Rules};
use crate::request::{ReadingOptions, Setup};
use crate::words::say;

#[derive(Deserialize)]
pub struct Request {
    text: String,
    from: Option<String>,
    /// A puzzle whose rules override those of the text.
    rules_of: Option<Value>,
    /// A press rule to add, if the puzzle can have one.
    press: Option<String>,
}

#[derive(Serialize)]
struct Description<'a> {
    puzzle: &'a Puzzle,
    size: Option<(usize, usize)>,
    cells: Vec<Option<i64>>,
    states: Option<Vec<u8>>,
    symbols: Option<&'a [String]>,
    ends: String,
    goal: Value,
    goal_cells: Option<Vec<Option<i64>>>,
    pattern: Option<String>,
    wrap: bool,
    listed: Option<Vec<Value>>,
    targets: Vec<Option<Vec<usize>>>,
    two_way: Vec<usize>,
    locked: Vec<usize>,
    press: String,
    ordered: bool,
    notes: Vec<String>,
}

pub fn describe(request: Request) -> Result<String, Refusal> {
    let rules = request.rules_of.as_ref().map(from_json).transpose()?.map_or_else(Rules::new, |other| other.rules());
    let reading = ReadingOptions { format: request.from, ..ReadingOptions::default() };
    let mut notes = Vec::new();
    let first_two = read(&request.text, reading, rules, 2, &mut notes)?;
    let mut puzzle = first_of(first_two, "puzzle", &mut notes)?;
    if let Some(press) = &request.press
        && let Ok(guarded) = under(&puzzle, Rules::new().press(press.parse()?))
    {
        puzzle = guarded;
    }
    sizes::check_puzzle(&puzzle)?;
    let start = puzzle.start();
    let buttons = || 0..puzzle.button_count();
    let targets = |button| puzzle.each_step(button, &mut Vec::new()).map(|(cell, _)| cell).collect();
    reply(&Description {
        puzzle: &puzzle,
        size: start.size(),
        cells: start.values().collect(),
        states: (0..start.cell_count()).map(|cell| puzzle.states_of(cell)).collect(),
        symbols: puzzle.symbols(),
        ends: puzzle.ends().to_string(),
        goal: match puzzle.goal_kind() {
            GoalKind::All(value) => json!(value),
            GoalKind::Same => json!("same"),
            GoalKind::Picture(_) => json!("picture"),
        },
        goal_cells: puzzle.goal_picture().map(|picture| picture.values().collect()),
        pattern: puzzle.pattern().map(|(pattern, _)| pattern.to_string()),
        wrap: puzzle.pattern().is_some_and(|(_, wrap)| wrap),
        listed: puzzle.pattern().is_none().then(|| listed_buttons(&puzzle)).transpose()?,
        targets: buttons().map(|button| puzzle.has_button(button).then(|| targets(button))).collect(),
        two_way: buttons().filter(|&button| puzzle.is_two_way(button)).collect(),
        locked: buttons().filter(|&button| puzzle.is_locked(button)).collect(),
        press: puzzle.press_rule().to_string(),
        ordered: puzzle.order_matters(),
        notes,
    })
}

/// A locked button has its steps too, for when it is unlocked.
fn listed_buttons(puzzle: &Puzzle) -> Result<Vec<Value>, Refusal> {
    let open = under(puzzle, Rules::new().locked([]).press(PressRule::Any))?;
    let describe =
        |button| json!({ "name": open.button_name(button), "steps": open.steps(button).unwrap_or_default() });
    Ok((0..open.button_count()).map(describe).collect())
}

/// The same puzzle, but for the rules that are set in `rules`.
fn under(puzzle: &Puzzle, rules: Rules) -> Result<Puzzle, Error> {
    let changed = Puzzle::new(puzzle.start().clone(), &rules.or(&puzzle.rules()))?;
    changed.named(puzzle.name().map(str::to_owned)).with_meta(puzzle.meta())
}

/// Up to so many puzzles of a text, under rules that override its own.
pub fn read(
    text: &str,
    reading: ReadingOptions,
    rules: Rules,
    most: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Puzzle>, Error> {
    let mut setup = Setup::for_reading(reading)?;
    setup.rules = rules;
    setup.puzzles(sizes::reader(text, notes))?.take(most).collect()
}

/// `kind` is `puzzle` or `table`.
pub fn first_of<T>(all: Vec<T>, kind: &str, notes: &mut Vec<String>) -> Result<T, Refusal> {
    if all.len() > 1 {
        notes.push(say!("page-several", kind));
    }
    all.into_iter().next().ok_or_else(|| Refusal::bad_input(say!("page-none", kind)))
}

/// The puzzle that a request holds.
pub fn from_json(json: &Value) -> Result<Puzzle, Refusal> {
    let puzzle = sizes::reader(&json.to_string(), &mut Vec::new()).format(Format::Json).puzzles().next().transpose()?;
    let puzzle = puzzle.ok_or_else(|| Refusal::bad_input(say!("page-no-puzzle")))?;
    sizes::check_puzzle(&puzzle)?;
    Ok(puzzle)
}
