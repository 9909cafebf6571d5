//! A puzzle from JSON.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::document::Document;
use super::text_rows;
use crate::algebra::Lists;
use crate::error::counted;
use crate::format::Scanner;
use crate::{Board, Error, Goal, Puzzle, Rules};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle: an object with \"grid\" or \"cells\"")]
struct Fields {
    name: Option<String>,
    grid: Option<Cells>,
    cells: Option<Cells>,
    buttons: Option<Buttons>,
    pattern: Option<String>,
    wrap: Option<bool>,
    states: Option<u64>,
    goal: Option<Cells>,
    press: Option<String>,
}

/// The forms that a board or a goal can take. `null` is a hole.
enum Cells {
    Hole,
    State(u8),
    Text(String),
    States(Vec<Option<u8>>),
    TextRows(Vec<String>),
    StateRows(Vec<Vec<Option<u8>>>),
}

struct Buttons(Lists);

/// `rules` override those of the file.
pub(in crate::format) fn read_puzzle(
    document: &Document,
    rules: &Rules,
    on: Option<char>,
    scanner: &mut Scanner,
) -> Result<Puzzle, Error> {
    let fields = if document.is_object() {
        document.parse()?
    } else {
        Fields { grid: Some(document.parse()?), ..Fields::default() }
    };
    let at = |key: &'static str| move |error: Error| document.at_key(key, error);
    let mut own = Rules::new();
    own.wrap = fields.wrap;
    if let Some(states) = fields.states {
        let valid = u8::try_from(states).ok().filter(|&states| states >= 2);
        own.states = Some(
            valid.ok_or_else(|| at("states")(Error::new(format!("\"states\" must be from 2 to 255, not {states}"))))?,
        );
    }
    own.press = fields.press.map(|press| press.parse()).transpose().map_err(at("press"))?;
    own = match (fields.pattern, fields.buttons) {
        (Some(_), Some(_)) => {
            return Err(at("buttons")(Error::new("give \"pattern\" or \"buttons\", not both")));
        }
        (Some(pattern), None) => own.pattern(pattern.parse().map_err(at("pattern"))?),
        (None, Some(Buttons(lists))) => own.button_lists(lists),
        (None, None) => own,
    };
    let states = rules.states.or(own.states).unwrap_or(2);
    let rows = [&fields.grid, &fields.goal].map(|cells| match cells {
        Some(Cells::TextRows(rows)) => Some(rows.as_slice()),
        _ => None,
    });
    let [grid_text, goal_text] = text_rows::read(rows, states, on, document, scanner)?;
    own.goal =
        goal_text.map(|board| Ok(Goal::picture(board))).or(fields.goal.map(goal)).transpose().map_err(at("goal"))?;
    let start = match (grid_text, fields.grid, fields.cells) {
        (_, Some(_), Some(_)) => Err(at("cells")(Error::new("give \"grid\" or \"cells\", not both"))),
        (Some(board), ..) => Ok(board),
        (_, Some(Cells::StateRows(rows)), _) => grid(rows).map_err(at("grid")),
        (_, Some(_), _) => Err(at("grid")(
            Error::new("a grid is a list of rows, each a string or a list of states")
                .with_help("write [[0, 1], [1, 0]], or grid text without brackets"),
        )),
        (_, _, Some(Cells::States(states))) => Board::list(states).map_err(at("cells")),
        (_, _, Some(_)) => {
            Err(at("cells")(Error::new("\"cells\" is a flat list of states").with_help("for rows, use \"grid\"")))
        }
        (_, None, None) => Err(at("")(Error::new("a puzzle needs \"grid\" or \"cells\""))),
    }?;
    Ok(Puzzle::new(start, &rules.clone().or(&own)).map_err(|error| at(error.rule())(error))?.named(fields.name))
}

fn grid(rows: Vec<Vec<Option<u8>>>) -> Result<Board, Error> {
    let width = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(Error::new(format!(
            "row {} has {}, but the first row has {width}",
            index + 1,
            counted(rows[index].len(), "cell")
        )));
    }
    Board::grid(rows.len(), width, rows.into_iter().flatten())
}

fn goal(cells: Cells) -> Result<Goal, Error> {
    match cells {
        Cells::State(state) => Ok(Goal::state(state)),
        Cells::Text(text) => text.parse(),
        Cells::States(states) => Board::list(states).map(Goal::picture),
        Cells::StateRows(rows) => grid(rows).map(Goal::picture),
        Cells::Hole | Cells::TextRows(_) => {
            Err(Error::new("a goal is off, on, same, a state, or a list of states or of rows"))
        }
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellsVisitor)
    }
}

struct CellsVisitor;

impl<'de> Visitor<'de> for CellsVisitor {
    type Value = Cells;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a state from 0 to 254, a string, or a list of states or rows")
    }

    fn visit_unit<E>(self) -> Result<Cells, E> {
        Ok(Cells::Hole)
    }

    fn visit_u64<E: de::Error>(self, state: u64) -> Result<Cells, E> {
        u8::try_from(state).map(Cells::State).map_err(|_| E::custom(format!("{state} is too high for a state")))
    }

    fn visit_str<E>(self, text: &str) -> Result<Cells, E> {
        Ok(Cells::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Cells, A::Error> {
        let mut list = None;
        while let Some(item) = items.next_element()? {
            let empty = || match item {
                Cells::Text(_) => Cells::TextRows(Vec::new()),
                Cells::States(_) => Cells::StateRows(Vec::new()),
                _ => Cells::States(Vec::new()),
            };
            match (list.get_or_insert_with(empty), item) {
                (Cells::States(states), Cells::State(state)) => states.push(Some(state)),
                (Cells::States(states), Cells::Hole) => states.push(None),
                (Cells::TextRows(rows), Cells::Text(row)) => rows.push(row),
                (Cells::StateRows(rows), Cells::States(row)) => rows.push(row),
                (_, Cells::TextRows(_)) => {
                    return Err(de::Error::custom("a row is one string, or a list of states without quotes"));
                }
                _ => {
                    return Err(de::Error::custom(
                        "a list should hold only states, only row strings, or only lists of states",
                    ));
                }
            }
        }
        Ok(list.unwrap_or(Cells::States(Vec::new())))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, _: A) -> Result<Cells, A::Error> {
        Err(de::Error::custom(
            "an object does not belong here; write several puzzles one a line, without brackets or commas",
        ))
    }
}

impl<'de> Deserialize<'de> for Buttons {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Buttons(Lists::new()))
    }
}

/// Fills the flat lists directly: a vector for each button would take several times the memory.
impl<'de> Visitor<'de> for Buttons {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of buttons, each a list of cells counted from 0")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut buttons: A) -> Result<Self, A::Error> {
        while let Some(cells) = buttons.next_element::<Vec<u32>>()? {
            self.0.push(cells);
        }
        Ok(self)
    }
}
