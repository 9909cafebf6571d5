//! The start and the goal of a JSON puzzle. They are read together, since what `#` or a number means in one
//! may depend on the other.

use std::borrow::Cow;

use super::Value;
use crate::error::{Advice, Error, Setting, high_state_help};
use crate::format::goal::{FREE, has_only_numbers, picture_goal};
use crate::format::grid::{Context, Shape, read_strings};
use crate::format::{Alphabet, quoted};
use crate::model::{Board, Goal, Stagger, Vocabulary};
use crate::words::say;

pub(super) enum Written<'a> {
    /// Rows of grid text.
    Strings(Vec<Value<'a>>, Vec<Cow<'a, str>>),
    /// The cells one by one, and the shape unless they are a flat list.
    Cells(Vec<Value<'a>>, Option<Shape>),
}

impl<'a> Written<'a> {
    pub fn of(list: Value<'a>, strings_are_rows: bool) -> Result<Self, Error> {
        let items = list.items()?;
        let Some(first) = items.first() else { return Err(list.error(say!("json-no-cells"))) };
        if strings_are_rows && items.iter().all(|item| item.is_string()) {
            let texts = items.iter().map(|item| item.string()).collect::<Result<_, _>>()?;
            return Ok(Self::Strings(items, texts));
        } else if !first.is_list() {
            return Ok(Self::Cells(items, None));
        }
        let width = first.items()?.len();
        let mut cells = Vec::new();
        for row in &items {
            let mut row_cells = row.items()?;
            if row_cells.len() != width {
                return Err(row.error(say!("grid-ragged", cells = row_cells.len(), width)));
            }
            cells.append(&mut row_cells);
        }
        Ok(Self::Cells(cells, Some((items.len(), width))))
    }

    /// The cells that are written as numbers.
    pub fn numbers(&self) -> impl Iterator<Item = (Value<'a>, i64)> + Clone {
        let cells = if let Self::Cells(cells, _) = self { &cells[..] } else { &[] };
        let is_number = |cell: &&Value| cell.text.starts_with(|first: char| first == '-' || first.is_ascii_digit());
        cells.iter().filter(is_number).filter_map(|&cell| Some((cell, cell.whole().ok()?)))
    }
}

/// The symbols of a puzzle, where some of them are numerals, so that a number may be meant as one.
#[derive(Clone, Copy)]
pub(crate) struct Numerals<'a>(&'a [String]);

impl<'a> Numerals<'a> {
    pub fn of(symbols: Option<&'a [String]>) -> Option<Self> {
        symbols.filter(|symbols| symbols.iter().any(|symbol| symbol.parse::<i64>().is_ok())).map(Self)
    }

    pub fn state(self, number: i64) -> Result<i64, Error> {
        let state = self.0.iter().position(|symbol| symbol.parse() == Ok(number)).map(|state| state as i64);
        state.ok_or_else(|| Error::new(say!("json-not-a-symbol", text = number)))
    }

    /// For symbols that are written as strings: whether these numbers can only be symbols, and not states from 0.
    pub(super) fn are_meant<'b>(self, numbers: impl Iterator<Item = (Value<'b>, i64)> + Clone) -> Result<bool, Error> {
        let fit_symbols = numbers.clone().all(|(_, number)| self.state(number).is_ok());
        let fit_states = numbers.clone().all(|(_, number)| (0..self.0.len() as i64).contains(&number));
        match numbers.into_iter().find(|&(_, number)| self.state(number) != Ok(number)) {
            Some((cell, number)) if fit_symbols && fit_states => {
                Err(cell.error(say!("json-symbol-or-state", number)).with_help(say!("json-symbol-or-state-help")))
            }
            _ => Ok(!fit_states),
        }
    }
}

/// What the cells are written in.
#[derive(Clone, Copy)]
pub(super) struct Script<'a> {
    pub vocabulary: Vocabulary<'a>,
    /// Set if a number is a symbol.
    pub numerals: Option<Numerals<'a>>,
    pub on: Option<char>,
    pub context: Context,
}

impl Script<'_> {
    pub fn read(
        self,
        start: &Written,
        goal: Option<&Written>,
    ) -> Result<(Board, Option<Goal>, Option<Stagger>), Error> {
        let states = self.vocabulary.states.unwrap_or(u8::MAX);
        let mut signs = match self.vocabulary.symbols {
            Some(symbols) => Alphabet::for_symbols(symbols),
            None => Alphabet::for_boards(states, self.on)?,
        };
        let has_mark = |written: &Written| matches!(written, Written::Strings(_, rows) if rows.concat().contains(FREE));
        // Beside a named lit symbol, the mark of a free cell may be one of the board's own pair.
        let has_free_cells = goal.is_some_and(has_mark) && !has_mark(start) && self.on != Some(FREE);
        let mut stagger = None;
        let mut read = |written: &Written, has_free_cells: bool, is_goal: bool| {
            let (rows, texts) = match written {
                Written::Strings(rows, texts) => (rows, texts),
                Written::Cells(cells, shape) => {
                    let values = cells.iter().map(|&cell| self.value(cell, &mut signs));
                    return Ok((Board::from_values(*shape, &values.collect::<Result<Vec<_>, _>>()?)?, false));
                }
            };
            // Numbers always mean those states, and go with any signs.
            let may_be_apart =
                self.on.is_none_or(|on| is_goal && !on.is_ascii_digit()) && self.vocabulary.symbols.is_none();
            let is_apart = may_be_apart && texts.iter().all(|row| has_only_numbers(row));
            let mut numbers = Alphabet::for_boards(states, None)?;
            let alphabet = if is_apart { &mut numbers } else { &mut signs };
            alphabet.has_free_cells = has_free_cells;
            let (board, drawn) = read_strings(texts, alphabet, self.context).map_err(|error| {
                let (row, column) = error.position().unwrap_or((1, 1));
                rows[row - 1].place_within(column, error)
            })?;
            if is_goal && drawn.is_some() && drawn != stagger {
                return Err(rows[0].error(say!("json-goal-drawn-otherwise")));
            }
            stagger = stagger.or(drawn);
            Ok((board, !is_apart))
        };
        let (start_read, goal_read) =
            (read(start, false, false)?, goal.map(|goal| read(goal, has_free_cells, true)).transpose()?);
        let finish = |(board, is_in_signs)| if is_in_signs { signs.in_hindsight(board) } else { board };
        let is_partial = has_free_cells || matches!(goal, Some(Written::Cells(..)));
        let goal = goal_read.map(|goal| picture_goal(finish(goal), is_partial));
        Ok((finish(start_read), goal, stagger))
    }

    fn value(self, cell: Value, signs: &mut Alphabet) -> Result<Option<i64>, Error> {
        if cell.is_string() {
            return self.symbol(cell);
        } else if cell.is_null() || cell.text.parse::<bool>().is_ok() {
            return Ok(cell.text.parse::<bool>().ok().map(i64::from));
        }
        let (number, text) = (cell.whole()?, || quoted(cell.text));
        let (message, help) = match (self.numerals, self.vocabulary.states) {
            (Some(numerals), _) => return numerals.state(number).map(Some).map_err(|error| cell.place(error)),
            _ if self.on.is_some_and(|on| on.is_ascii_digit()) => {
                let not_a_symbol = |_| cell.error(say!("json-not-a-symbol", text = number));
                return Ok(signs.state_of(&number.to_string()).map_err(not_a_symbol)?.map(i64::from));
            }
            (_, Some(_)) if number < 0 => (say!("grid-negative", text = text()), say!("json-negative-help").into()),
            (_, Some(states)) if number >= states.into() => {
                let help = high_state_help(usize::try_from(number).unwrap_or(usize::MAX), states);
                (say!("grid-too-high", text = text(), states, highest = states - 1), help)
            }
            _ => return Ok(Some(number)),
        };
        Err(cell.error(message).with_help(help))
    }

    fn symbol(self, cell: Value) -> Result<Option<i64>, Error> {
        let text = cell.string()?;
        let Some(symbols) = self.vocabulary.symbols else {
            let help = Advice::from(say!("grid-name-states")).with(Setting::Symbols);
            return Err(cell.error(say!("json-quoted-cell")).with_help(help));
        };
        match symbols.iter().position(|symbol| *symbol == text) {
            Some(state) => Ok(Some(state as i64)),
            None if text == "?" || text == "_" => Ok(None),
            None => Err(cell.error(say!("json-not-a-symbol", text = format!("{text:.40}")))),
        }
    }
}
