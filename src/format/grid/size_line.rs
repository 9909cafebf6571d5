//! A line such as `10`, `5 6`, `5x6` or `5 × 6`.

use std::rc::Rc;

use super::{Alphabet, Planes, Shape};
use crate::error::Error;
use crate::format::Line;
use crate::words::say;

const MAX_BYTES: usize = 200;
/// A longer number is a row of digits.
const MAX_SIDE_DIGITS: usize = 12;

pub(crate) struct SizeLine {
    pub shape: Shape,
    pub line: Rc<Line>,
    /// It has a times sign. Any other may be a row too.
    pub is_explicit: bool,
    /// One number on the first line may count the grids instead, as in a judge's input.
    pub may_count: bool,
}

impl SizeLine {
    pub fn of(line: &Line) -> Option<Self> {
        // A spreadsheet pads the line to the width of the board.
        let text = Some(line.text()).filter(|text| text.len() <= MAX_BYTES)?.trim_end_matches([',', ';', ' ']);
        let side = |text: &str| {
            let digits = text.trim().trim_matches('"');
            let side: u64 = digits.parse().ok()?;
            let is_plain = !digits.starts_with(['0', '+']) && digits.len() <= MAX_SIDE_DIGITS;
            is_plain.then(|| usize::try_from(side).unwrap_or(usize::MAX))
        };
        let by_times = text.split_once(['x', '×']);
        let sides = by_times.or(text.split_once([',', ';', '\t'])).or(text.split_once(char::is_whitespace));
        let (rows, columns) = sides.unwrap_or((text, text));
        let shape = (side(rows)?, side(columns)?);
        Some(Self { shape, line: Rc::new(line.clone()), is_explicit: by_times.is_some(), may_count: sides.is_none() })
    }

    /// With nothing below it, it may have been meant as a row.
    pub fn without_rows(&self, alphabet: &Alphabet) -> Error {
        let as_row =
            alphabet.clone().read(&self.line, &mut Planes::default(), usize::MAX).err().filter(|_| !self.is_explicit);
        as_row.unwrap_or_else(|| self.line.error(say!("grid-size-without-rows")))
    }

    pub fn disagrees(&self, found: Shape) -> Error {
        let [said, found] = [self.shape, found].map(written);
        self.line.error(say!("grid-wrong-size", said, found)).with_help(say!("grid-size-help"))
    }
}

pub(in crate::format) fn written((rows, columns): Shape) -> String {
    format!("{rows}x{columns}")
}
