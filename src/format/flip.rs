//! Game IDs of Flip, from Simon Tatham's puzzle collection: `WxH:MATRIX,GRID` in hexadecimal.

use super::Line;
use super::line::parse_number;
use crate::algebra::Lists;
use crate::error::counted;
use crate::{Board, Error, Puzzle, Rules};

const SHAPE: &str = "a Flip game ID looks like 3x3:MATRIX,GRID; copy it from Game > Specific";

/// The width, the height, and the offset of what follows them.
fn parameters(text: &[u8]) -> Option<(usize, usize, usize)> {
    let number_at = |start: usize| {
        let length = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some((parse_number(&text[start..start + length])?, start + length))
    };
    let (width, end) = number_at(0)?;
    let (height, end) = if text.get(end) == Some(&b'x') { number_at(end + 1)? } else { (width, end) };
    Some((width, height, end + usize::from(matches!(text.get(end), Some(b'c' | b'r')))))
}

/// A title such as `1: easy`, or a row with a typo, is no game ID.
pub(super) fn looks_like(line: &Line) -> bool {
    parameters(line.text).is_some_and(|(_, _, end)| match &line.text[end..] {
        [b':', rest @ ..] => {
            !rest.is_empty() && rest.iter().take(8).all(|byte| byte.is_ascii_hexdigit() || *byte == b',')
        }
        [b'#', seed @ ..] => !seed.is_empty() && !line.text[..end].iter().all(u8::is_ascii_digit),
        _ => false,
    })
}

pub(super) fn read(line: &Line, rules: &Rules, memory: usize) -> Result<Puzzle, Error> {
    let (width, height, end) =
        parameters(line.text).ok_or_else(|| line.error(0, "this is not a Flip game ID").with_help(SHAPE))?;
    match line.text.get(end) {
        Some(b':') => {}
        Some(b'#') => {
            return Err(line.error(end, "this is a random seed, not a board").with_help(SHAPE));
        }
        _ => return Err(line.error(end, "a colon should follow the size").with_help(SHAPE)),
    }
    let cells = crate::toggle::check_size(height, width).map_err(|error| line.error(0, error.message()))?;
    let comma = memchr::memchr(b',', line.text)
        .ok_or_else(|| line.error(line.text.len(), "the comma before the grid is missing").with_help(SHAPE))?;
    let matrix = hex_bits(line, end + 1..comma, cells.saturating_mul(cells), "matrix")?;
    let lit = hex_bits(line, comma + 1..line.text.len(), cells, "grid")?;
    if (0..cells * cells).filter(|&bit| matrix(bit)).count() > memory / 8 {
        return Err(line.over_memory_limit("wiring"));
    }
    let flipped = |button: usize| (0..cells).filter(move |cell| matrix(button * cells + cell)).map(|cell| cell as u32);
    let own_rules = Rules::new().button_lists((0..cells).map(flipped).collect::<Lists>());
    Puzzle::new(Board::grid(height, width, (0..cells).map(|cell| u8::from(lit(cell))))?, &rules.clone().or(&own_rules))
        .map_err(|error| error.at(line.number, 1))
}

/// The bits of a run of hexadecimal digits, most significant first.
fn hex_bits<'a>(
    line: &Line<'a>,
    range: std::ops::Range<usize>,
    bits: usize,
    what: &str,
) -> Result<impl Fn(usize) -> bool + Copy + use<'a>, Error> {
    let digits = &line.text[range.clone()];
    if let Some(offset) = digits.iter().position(|digit| !digit.is_ascii_hexdigit()) {
        return Err(line
            .error(range.start + offset, format!("the {what} should be hexadecimal digits"))
            .with_help(SHAPE));
    }
    if digits.len() != bits.div_ceil(4) {
        let message =
            format!("the {what} has {}, but this size needs {}", counted(digits.len(), "digit"), bits.div_ceil(4));
        return Err(line.error(range.start, message).with_help(SHAPE));
    }
    Ok(move |bit: usize| char::from(digits[bit / 4]).to_digit(16).unwrap_or(0) >> (3 - bit % 4) & 1 == 1)
}
