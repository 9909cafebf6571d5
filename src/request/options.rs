//! The options that the jobs share, as plain data. A field's name is its JSON key and its keyword in Python, and
//! its comment is the help of its flag.

use std::num::NonZeroUsize;
use std::time::Duration;

#[cfg(feature = "cli")]
use clap::builder::{StringValueParser, TypedValueParser};
use serde::Deserialize;

use crate::engine::budget::Limits;
use crate::error::Error;
use crate::format::{Numerals, read_buttons, read_locked};
use crate::model::{Board, Buttons, Goal, Preset, Rules, States};
use crate::words::say;

const LEAST_MEMORY: u64 = 1 << 20;

// An option overrides the preset, and both override the input.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Rules (a flag overrides the file)"))]
pub struct RuleOptions {
    /// The cells that a press changes: plus (default), neighbors, diagonal, block, hex, knight,
    /// row-column, or a mask such as 110/011/000.
    #[cfg_attr(feature = "cli", arg(long))]
    pattern: Option<String>,
    /// For each button the cells that it changes, as in a JSON puzzle.
    #[cfg_attr(test, schemars(with = "Option<Vec<serde_json::Value>>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    buttons: Option<ButtonList>,
    /// Join the edges of the grid.
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOOL", require_equals = true))]
    #[cfg_attr(feature = "cli", arg(num_args = 0..=1, default_missing_value = "true"))]
    wrap: Option<bool>,
    /// The number of states of a cell, from 2 (default) to 255.
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    #[cfg_attr(feature = "cli", arg(value_parser = clap::value_parser!(u8).range(2..).map(StatesOption::All)))]
    states: Option<StatesOption>,
    /// The names of the states in order, such as N,E,S,W or 1,2,3; they set the number of states.
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true))]
    symbols: Option<Vec<String>>,
    /// Past its last state a cell goes round (cycle, the default) or cannot go (stop); a counter has
    /// no last state (none).
    #[cfg_attr(test, schemars(extend("enum" = ["cycle", "stop", "none", null])))]
    #[cfg_attr(feature = "cli", arg(long, value_parser = ["cycle", "stop", "none"]))]
    ends: Option<String>,
    /// Let buttons also be pressed backwards.
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOOL", require_equals = true))]
    #[cfg_attr(feature = "cli", arg(num_args = 0..=1, default_missing_value = "true"))]
    two_way: Option<bool>,
    /// off (default), on, same, a state, or rows such as 111/101/111, with ? for any state.
    #[cfg_attr(feature = "cli", arg(long, allow_negative_numbers = true))]
    #[cfg_attr(feature = "cli", arg(value_parser = StringValueParser::new().map(GoalOption::Text)))]
    goal: Option<GoalOption>,
    /// Let a button work only while its own cell is in this state; the default is any.
    #[cfg_attr(test, schemars(extend("enum" = ["any", "off", "on", null])))]
    #[cfg_attr(feature = "cli", arg(long, value_parser = ["any", "off", "on"]))]
    press: Option<String>,
    /// The buttons that cannot be pressed.
    #[cfg_attr(test, schemars(with = "Option<Vec<usize>>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    locked: Option<LockedList>,
    /// The rules of a well-known game, where no other option gives them.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", value_parser = super::flags::preset_name()))]
    preset: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Input"))]
pub struct ReadingOptions {
    /// auto (default), grid, json, flip, graph6, sparse6, digraph6, dimacs, pace, or a problem from
    /// `flipwise judge --list`.
    #[cfg_attr(feature = "cli", arg(long = "from"))]
    pub format: Option<String>,
    /// The lit symbol of a grid that uses its own pair of symbols.
    #[cfg_attr(feature = "cli", arg(long, value_name = "SYMBOL", allow_hyphen_values = true))]
    pub on: Option<String>,
    /// Keys of JSON puzzles to skip, such as id,tier.
    #[cfg_attr(feature = "cli", arg(long, value_name = "KEYS", value_delimiter = ','))]
    pub ignore_keys: Option<Vec<String>>,
    /// Read each value under this key of a game's own JSON as a board.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", conflicts_with = "ignore_keys"))]
    pub key: Option<String>,
    /// Settle what is in doubt in a grid as this size line above it would, such as 5x6.
    #[cfg_attr(feature = "cli", arg(long, value_name = "RxC"))]
    pub size_line: Option<String>,
    /// The encoding of a file that is not UTF-8. Its flag is apart, since commands that read no puzzle have it too.
    #[cfg_attr(test, schemars(skip))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub encoding: Option<String>,
}

/// What a job may spend on each puzzle.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LimitOptions {
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In bytes, for reading and for the search.
    pub memory_limit: Option<u64>,
    /// The most threads for one search.
    #[cfg_attr(test, schemars(skip))]
    pub threads: Option<NonZeroUsize>,
}

/// The buttons of a puzzle, in any of the forms that a JSON puzzle may give them.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
struct ButtonList(#[serde(deserialize_with = "read_buttons")] Buttons);

/// Buttons by their numbers, each once.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
struct LockedList(#[serde(deserialize_with = "read_locked")] Vec<usize>);

/// One number for all cells, or a list with each cell's own.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "expected a whole number up to 255, or a list with one for each cell")]
enum StatesOption {
    All(u8),
    Each(Vec<u8>),
}

/// Two numbers, such as rows and columns, where one stands for both.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "expected a whole number from 0, or a pair of them")]
pub enum Pair {
    Same(usize),
    Each(usize, usize),
}

/// Text, a state, or a list of states or of rows of them, where null is a cell that may end in any state.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "expected text such as \"on\" or \"111/1?1\", a state, or a list of states or of rows")]
enum GoalOption {
    Text(String),
    State(i64),
    List(Vec<Option<i64>>),
    Rows(Vec<Vec<Option<i64>>>),
}

impl Pair {
    pub fn both(self) -> (usize, usize) {
        match self {
            Self::Same(number) => (number, number),
            Self::Each(first, second) => (first, second),
        }
    }
}

impl GoalOption {
    fn into_goal(self, symbols: Option<&[String]>) -> Result<Goal, Error> {
        let picture = match self {
            Self::Text(text) => return Ok(Goal::written(&text)),
            Self::State(state) => return Ok(Goal::written(&state.to_string())),
            Self::List(cells) => Board::counters(cells),
            Self::Rows(rows) if rows.iter().any(|row| row.len() != rows[0].len()) => {
                Err(Error::new(say!("request-ragged-rows")))
            }
            Self::Rows(rows) => Board::counter_grid(rows.len(), rows.first().map_or(0, Vec::len), rows.concat()),
        };
        picture
            .and_then(|numbers| board_of_numbers(symbols, numbers))
            .map(Goal::partial)
            .map_err(|error| error.within("goal"))
    }
}

impl RuleOptions {
    /// The rules, and the preset that fills in those that are not given.
    pub(super) fn resolve(self) -> Result<(Rules, Option<Preset>), Error> {
        // No `..`: a new option does not compile until it is thought of here.
        let Self { preset, pattern, buttons, wrap, states, symbols, ends, goal, press, two_way, locked } = self;
        let mut rules = match (pattern, buttons) {
            (Some(_), Some(_)) => return Err(Error::new(say!("request-pattern-and-buttons"))),
            (Some(pattern), None) => Rules::new().pattern(pattern.parse()?),
            (None, Some(ButtonList(buttons))) => Rules::new().button_lists(buttons),
            (None, None) => Rules::new(),
        };
        if let Some(LockedList(locked)) = locked {
            rules = rules.locked(locked);
        }
        rules.symbols = symbols.map(|symbols| symbols.iter().map(|symbol| symbol.trim().to_owned()).collect());
        let rules = Rules {
            wrap,
            two_way,
            states: states.map(|states| match states {
                StatesOption::All(states) => States::All(states),
                StatesOption::Each(states) => States::Each(states.into()),
            }),
            ends: ends.as_deref().map(str::parse).transpose()?,
            goal: goal.map(|goal| goal.into_goal(rules.symbol_list())).transpose()?,
            press: press.as_deref().map(str::parse).transpose()?,
            ..rules
        };
        let preset: Option<Preset> = preset.as_deref().map(str::parse).transpose()?;
        Ok((rules.or(&preset.map(Preset::rules).unwrap_or_default()), preset))
    }
}

impl LimitOptions {
    /// `defaults`, but for the limits that are given.
    pub fn over(self, defaults: Limits) -> Result<Limits, Error> {
        let mut limits = defaults;
        match self.time_limit {
            Some(seconds @ 0.0..) => limits = limits.time(Duration::try_from_secs_f64(seconds).ok()),
            Some(_) => return Err(Error::new(say!("request-negative-time"))),
            None => {}
        }
        match self.memory_limit {
            Some(bytes @ LEAST_MEMORY..) => limits = limits.memory(bytes),
            Some(_) => return Err(Error::new(say!("request-little-memory", least = LEAST_MEMORY))),
            None => {}
        }
        if let Some(threads) = self.threads {
            limits = limits.threads(threads.get());
        }
        Ok(limits)
    }

    /// Like [`over`](Self::over), where the time and the memory cannot be raised, nor the threads chosen.
    pub(crate) fn below(self, ceilings: Limits) -> Result<Limits, Error> {
        let most_seconds = ceilings.time.map_or(f64::INFINITY, |time| time.as_secs_f64());
        let lowered = Self {
            time_limit: self.time_limit.filter(|&seconds| seconds < most_seconds),
            memory_limit: self.memory_limit.filter(|&bytes| bytes < ceilings.memory),
            threads: None,
        };
        lowered.over(ceilings)
    }
}

/// The board that an array of numbers stands for, under symbols that the user has given.
pub(super) fn board_of_numbers(symbols: Option<&[String]>, numbers: Board) -> Result<Board, Error> {
    let Some(numerals) = Numerals::of(symbols) else { return Ok(numbers) };
    let states = numbers.values().map(|number| number.map(|number| numerals.state(number)).transpose());
    Board::from_values(numbers.size(), &states.collect::<Result<Vec<_>, _>>()?)
}
