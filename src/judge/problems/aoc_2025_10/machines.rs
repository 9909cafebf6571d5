//! Reads lines such as `[#..#] (0,3) (1,2) {9,7,7,9}`. Spaces may stand between any two parts.

use crate::error::Error;
use crate::format::{Line, Reader, characters, quoted};
use crate::judge::read;
use crate::words::say;

const MOST_LIGHTS: usize = u64::BITS as usize;
const MOST_COUNTER: u64 = 10u64.pow(15);
/// In the puzzle that is built of a machine.
const BYTES_A_BUTTON: usize = 32 + 4 * MOST_LIGHTS;

pub(super) struct Machine {
    pub lights: usize,
    /// A bit for each light that must end on.
    pub picture: u64,
    /// For each, a bit for each light that it lists.
    pub buttons: Vec<u64>,
    /// The line may end before them, which is an error only in the second part.
    pub counters: Result<Vec<i64>, Error>,
}

impl Machine {
    /// The machine on the reader's line, if its puzzle would fit the memory limit.
    pub fn read(reader: &Reader) -> Result<Self, Error> {
        let mut cursor = Cursor { line: reader.scanner.line(), offset: 0 };
        let (lights, picture) = cursor.picture()?;
        let buttons = cursor.buttons(lights)?;
        let counters = if cursor.is_at_end() { Err(cursor.expected("counters")) } else { Ok(cursor.counters(lights)?) };
        if !cursor.is_at_end() {
            return Err(cursor.expected("end"));
        }
        read::fits(reader, buttons.len().saturating_mul(BYTES_A_BUTTON))?;
        Ok(Self { lights, picture, buttons, counters })
    }
}

struct Cursor<'a> {
    line: Line<'a>,
    offset: usize,
}

impl Cursor<'_> {
    /// The number of lights, and a bit for each that is on.
    fn picture(&mut self) -> Result<(usize, u64), Error> {
        self.expect(b'[', "machine")?;
        let (mut lights, mut picture) = (0, 0);
        while let Some(symbol) = self.take(|byte| matches!(byte, b'.' | b'#')) {
            if lights == MOST_LIGHTS {
                return Err(self.line.error(self.offset - 1, say!("input-machine-lights", most = MOST_LIGHTS)));
            }
            picture |= u64::from(symbol == b'#') << lights;
            lights += 1;
        }
        if lights == 0 {
            return Err(self.expected("symbol"));
        }
        self.expect(b']', "picture-end").map(|()| (lights, picture))
    }

    fn buttons(&mut self, lights: usize) -> Result<Vec<u64>, Error> {
        let mut buttons = Vec::new();
        while self.take(|byte| byte == b'(').is_some() {
            let mut button = 0;
            while button == 0 || !self.ends_list(b')', "button-end")? {
                let light = self.number(lights as u64 - 1, "light")?;
                if button >> light & 1 == 1 {
                    return Err(self.line.error(self.offset - 1, say!("input-machine-light-twice", light)));
                }
                button |= 1 << light;
            }
            buttons.push(button);
        }
        if buttons.is_empty() { Err(self.expected("button")) } else { Ok(buttons) }
    }

    fn counters(&mut self, lights: usize) -> Result<Vec<i64>, Error> {
        self.expect(b'{', "counters")?;
        let opening = self.offset - 1;
        let mut counters = Vec::new();
        while counters.is_empty() || !self.ends_list(b'}', "counters-end")? {
            counters.push(self.number(MOST_COUNTER, "counter")? as i64);
        }
        if counters.len() != lights {
            return Err(self.line.error(opening, say!("input-machine-counters", lights, counters = counters.len())));
        }
        Ok(counters)
    }

    /// 0 at the end.
    fn peek(&self) -> u8 {
        self.line.text.get(self.offset).copied().unwrap_or(0)
    }

    /// Skips what is space or invisible, of whatever kind.
    fn skip_space(&mut self) {
        if !self.peek().is_ascii_graphic() {
            let rest = &self.line.text[self.offset..];
            let visible = characters(rest).find(|&(_, character)| !matches!(character, ' ' | '\t'));
            self.offset += visible.map_or(rest.len(), |(offset, _)| offset);
        }
    }

    fn is_at_end(&mut self) -> bool {
        self.skip_space();
        self.offset == self.line.text.len()
    }

    /// Takes the next symbol if it is wanted.
    fn take(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.skip_space();
        let symbol = Some(self.peek()).filter(|&symbol| is_wanted(symbol))?;
        self.offset += 1;
        Some(symbol)
    }

    fn expect(&mut self, symbol: u8, wanted: &str) -> Result<(), Error> {
        self.take(|byte| byte == symbol).map(drop).ok_or_else(|| self.expected(wanted))
    }

    /// Takes a comma or the closing bracket, and says whether it was the bracket.
    fn ends_list(&mut self, bracket: u8, wanted: &str) -> Result<bool, Error> {
        let symbol = self.take(|byte| byte == b',' || byte == bracket).ok_or_else(|| self.expected(wanted))?;
        Ok(symbol == bracket)
    }

    fn number(&mut self, most: u64, wanted: &str) -> Result<u64, Error> {
        let first = self.take(|byte| byte.is_ascii_digit()).ok_or_else(|| self.expected(wanted))?;
        let start = self.offset - 1;
        let mut number = u64::from(first - b'0');
        while self.peek().is_ascii_digit() {
            number = (10 * number + u64::from(self.peek() - b'0')).min(MOST_COUNTER + 1);
            self.offset += 1;
        }
        if number > most {
            let found = quoted(&self.line.text[start..self.offset]);
            let message = say!("input-out-of-range", part = wanted, number = 0, least = 0, most, found);
            return Err(self.line.error(start, message));
        }
        Ok(number)
    }

    /// `wanted` is a case of the message `input-machine-part`.
    fn expected(&self, wanted: &str) -> Error {
        match &self.line.text[self.offset..] {
            [] => self.line.error(self.offset, say!("input-machine-ends", wanted)),
            rest => self.line.error(self.offset, say!("input-machine-expected", wanted, found = quoted(rest))),
        }
    }
}
