//! Values as the command line writes them.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use super::Pair;
use crate::error::Error;
use crate::judge::Problem;
use crate::model::Preset;
use crate::words::say;

/// The command parses the name itself, since the language of the error is not known while clap runs.
pub fn problem_name() -> impl TypedValueParser<Value = String> {
    OneOf { all: Problem::all().collect(), name: Problem::name, description: Problem::description, is_checked: false }
}

pub(super) fn preset_name() -> impl TypedValueParser<Value = String> {
    OneOf { all: Preset::all().collect(), name: Preset::name, description: Preset::description, is_checked: true }
}

/// Looks up the descriptions only for the help, since reading their message file would slow every start.
#[derive(Clone)]
struct OneOf<T> {
    all: Vec<T>,
    name: fn(T) -> &'static str,
    description: fn(T) -> String,
    /// Whether clap refuses any other name.
    is_checked: bool,
}

impl<T: FromStr<Err = Error> + Copy + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = String;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, text: &OsStr) -> Result<String, clap::Error> {
        let name = text.to_string_lossy();
        if !self.is_checked || name.parse::<T>().is_ok() {
            return Ok(name.into_owned());
        }
        // For clap's error, which suggests a name.
        PossibleValuesParser::new(self.all.iter().copied().map(self.name)).parse_ref(command, argument, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let described = |&each: &T| PossibleValue::new((self.name)(each)).help((self.description)(each));
        Some(Box::new(self.all.iter().map(described)))
    }
}

/// `5x6` is five rows and six columns; `5` is a square.
pub(super) fn size(text: &str) -> Result<Pair, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0).ok_or("write rows and columns, such as 5x6");
    Ok(Pair::Each(side(rows)?, side(columns)?))
}

/// `3..12` has both its ends, and `3` is `3..3`.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    Some(low.parse().ok()?..=high.parse().ok()?).filter(|range| !range.is_empty())
}

pub(super) fn presses(text: &str) -> Result<Pair, &'static str> {
    let presses = range(text).ok_or("write a number, or a rising range such as 3..12")?;
    Ok(Pair::Each(*presses.start(), *presses.end()))
}

pub(super) fn corners(text: &str) -> Result<[[f64; 2]; 4], String> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let numbers: [f64; 8] = numbers.and_then(|all| all.try_into().ok()).ok_or_else(|| say!("scan-write-corners"))?;
    Ok([0, 2, 4, 6].map(|index| [numbers[index], numbers[index + 1]]))
}
