//! Flip, from Simon Tatham's puzzle collection: game IDs (`WxH:MATRIX,GRID` in hexadecimal), links to
//! them, and save files. Flip's dark square is our "on".

mod save;

use super::{Line, Scanner};
use crate::engine::algebra::Lists;
use crate::error::Error;
use crate::model::{Board, Puzzle, Rules};
use crate::words::say;

/// A cell in a list that is growing, with room left for the line.
const BYTES_A_WIRE: usize = 16;

/// The width and the height, and the text that follows them.
fn parameters(text: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    }
    let (width, rest) = number(text)?;
    let (height, rest) = rest.strip_prefix('x').map_or(Some((width, rest)), number)?;
    Some(((width, height), rest.strip_prefix(['c', 'r']).unwrap_or(rest)))
}

/// A title such as `1: easy`, or a row with a typo, is no game ID.
pub(super) fn looks_like(text: &str) -> bool {
    let is_id = |(_, rest): (_, &str)| match rest.as_bytes() {
        [b':', _, ..] => rest[1..].bytes().take(8).all(|byte| byte.is_ascii_hexdigit() || byte == b','),
        [b'#', _, ..] => text[..text.len() - rest.len()].contains(char::is_alphabetic),
        _ => false,
    };
    text.starts_with(save::MARK) || parameters(text).is_some_and(is_id)
}

/// What follows the `#` of a link to the game in a browser, anywhere in the line: its ID or its seed.
pub(super) fn link(text: &str) -> Option<String> {
    let (_, rest) = text.split_once("flip.html#")?;
    let end = rest.find(|mark: char| !mark.is_ascii_alphanumeric() && !":,%#".contains(mark)).unwrap_or(rest.len());
    let target = rest[..end].trim_end_matches(',').to_ascii_lowercase();
    parameters(&target).map(|_| target.replace("%2c", ",").replace("%3a", ":").replace("%23", "#"))
}

/// The words round a link. Even a mistyped ID has its colon and its comma in one word.
fn is_other_text(text: &str) -> bool {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let is_like_id = |word: &str| word.contains("flip.html") || (word.contains(':') && word.contains(','));
    let is_sentence = text.contains(' ') && !text.starts_with(is_digit) && !text.starts_with(save::MARK);
    (is_sentence && !text.split(' ').any(is_like_id)) || !text.contains(is_digit)
}

fn shape_error(line: &Line, part: &str, message: String) -> Error {
    line.error_at(part, message).with_help(say!("flip-shape"))
}

/// `None` at the end of the input.
pub(super) fn read(scanner: &mut Scanner, rules: &Rules) -> Result<Option<Puzzle>, Error> {
    while scanner.advance()? {
        let (text, number) = (scanner.line().text(), scanner.line().number);
        let game = match link(text) {
            _ if is_other_text(text) => continue,
            _ if text.starts_with(save::MARK) => save::read(scanner)?,
            Some(raw) => read_id(&Line { number, raw }, scanner.memory)?,
            None => read_id(scanner.line(), scanner.memory)?,
        };
        return game.into_puzzle(rules).map(Some).map_err(|error| error.at(number, 1));
    }
    Ok(None)
}

fn read_id(line: &Line, memory: usize) -> Result<Game, Error> {
    let (size, rest) = parameters(line.text()).ok_or_else(|| shape_error(line, line.text(), say!("flip-not-an-id")))?;
    match rest.chars().next() {
        Some(':') => Game::read(line, &rest[1..], size, memory),
        Some('#') => Err(shape_error(line, rest, say!("flip-seed"))),
        _ => Err(shape_error(line, rest, say!("flip-no-colon"))),
    }
}

struct Game {
    width: usize,
    height: usize,
    buttons: Lists,
    lit: Vec<bool>,
}

impl Game {
    /// Reads `MATRIX,GRID`, which is a part of the line.
    fn read(line: &Line, text: &str, (width, height): (usize, usize), memory: usize) -> Result<Self, Error> {
        let cells = crate::model::check_size(height, width).map_err(|error| line.place(line.text(), error))?;
        let no_comma = || shape_error(line, &text[text.len()..], say!("flip-no-comma"));
        let (matrix, lit) = text.split_once(',').ok_or_else(no_comma)?;
        let matrix = hex_bits(line, matrix, cells.saturating_mul(cells), "matrix")?;
        let lit = hex_bits(line, lit, cells, "grid")?;
        if (0..cells * cells).filter(|&bit| matrix(bit)).count() > memory / BYTES_A_WIRE {
            return Err(line.over_memory_limit("wiring"));
        }
        let flipped =
            |button: usize| (0..cells).filter(move |cell| matrix(button * cells + cell)).map(|cell| cell as u32);
        Ok(Self { width, height, buttons: (0..cells).map(flipped).collect(), lit: (0..cells).map(lit).collect() })
    }

    /// `None` if the place is off the board.
    fn press(&mut self, row: usize, column: usize) -> Option<()> {
        let button = (row < self.height && column < self.width).then(|| row * self.width + column)?;
        self.buttons.get(button).iter().for_each(|&cell| self.lit[cell as usize] ^= true);
        Some(())
    }

    fn into_puzzle(self, rules: &Rules) -> Result<Puzzle, Error> {
        let start = Board::grid(self.height, self.width, self.lit.into_iter().map(u8::from))?;
        Puzzle::new(start, &rules.clone().or(&Rules::new().button_lists(self.buttons)))
    }
}

/// The bits of a run of hexadecimal digits, most significant first.
fn hex_bits(line: &Line, digits: &str, bits: usize, what: &str) -> Result<impl Fn(usize) -> bool + Copy, Error> {
    if let Some(stray) = digits.matches(|digit: char| !digit.is_ascii_hexdigit()).next() {
        return Err(shape_error(line, stray, say!("flip-not-hexadecimal")));
    }
    if digits.len() != bits.div_ceil(4) {
        let message = say!("flip-wrong-length", what, digits = digits.len(), needed = bits.div_ceil(4));
        return Err(shape_error(line, digits, message));
    }
    Ok(move |bit: usize| char::from(digits.as_bytes()[bit / 4]).to_digit(16).unwrap_or(0) >> (3 - bit % 4) & 1 == 1)
}
