//! Reads lines such as `[#..#] (0,3) (1,2) {9,7,7,9}`. Spaces may stand between any two parts.

use crate::error::Error;
use crate::format::{Line, Reader, quoted};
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
        let mut cursor = Cursor { line: reader.scanner.line(), rest: reader.scanner.line().text() };
        let (lights, picture) = cursor.picture()?;
        let buttons = cursor.buttons(lights)?;
        let counters =
            if cursor.rest.is_empty() { Err(cursor.expected("counters")) } else { Ok(cursor.counters(lights)?) };
        if !cursor.rest.is_empty() {
            return Err(cursor.expected("end"));
        }
        read::fits(reader, buttons.len().saturating_mul(BYTES_A_BUTTON))?;
        Ok(Self { lights, picture, buttons, counters })
    }
}

struct Cursor<'a> {
    line: &'a Line,
    /// It begins with no space.
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// The number of lights, and a bit for each that is on.
    fn picture(&mut self) -> Result<(usize, u64), Error> {
        self.expect('[', "machine")?;
        let (mut lights, mut picture) = (0, 0);
        while let Some(symbol) = self.take(&['.', '#']) {
            if lights == MOST_LIGHTS {
                return Err(self.line.error_at(symbol, say!("input-machine-lights", most = MOST_LIGHTS)));
            }
            picture |= u64::from(symbol == "#") << lights;
            lights += 1;
        }
        if lights == 0 {
            return Err(self.expected("symbol"));
        }
        self.expect(']', "picture-end").map(|()| (lights, picture))
    }

    fn buttons(&mut self, lights: usize) -> Result<Vec<u64>, Error> {
        let mut buttons = Vec::new();
        while self.take(&['(']).is_some() {
            let mut button = 0;
            while button == 0 || !self.ends_list(')', "button-end")? {
                let place = self.rest;
                let light = self.number(lights as u64 - 1, "light")?;
                if button >> light & 1 == 1 {
                    return Err(self.line.error_at(place, say!("input-machine-light-twice", light)));
                }
                button |= 1 << light;
            }
            buttons.push(button);
        }
        if buttons.is_empty() { Err(self.expected("button")) } else { Ok(buttons) }
    }

    fn counters(&mut self, lights: usize) -> Result<Vec<i64>, Error> {
        let opening = self.rest;
        self.expect('{', "counters")?;
        let mut counters = Vec::new();
        while counters.is_empty() || !self.ends_list('}', "counters-end")? {
            counters.push(self.number(MOST_COUNTER, "counter")? as i64);
        }
        if counters.len() != lights {
            return Err(self.line.error_at(opening, say!("input-machine-counters", lights, counters = counters.len())));
        }
        Ok(counters)
    }

    fn take_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    /// Takes the next symbol if it is one of these, which are ASCII.
    fn take(&mut self, symbols: &[char]) -> Option<&'a str> {
        self.rest.starts_with(symbols).then(|| self.take_bytes(1))
    }

    fn expect(&mut self, symbol: char, wanted: &str) -> Result<(), Error> {
        self.take(&[symbol]).map(drop).ok_or_else(|| self.expected(wanted))
    }

    /// Takes a comma or the closing bracket, and says whether it was the bracket.
    fn ends_list(&mut self, bracket: char, wanted: &str) -> Result<bool, Error> {
        Ok(self.take(&[',', bracket]).ok_or_else(|| self.expected(wanted))? != ",")
    }

    fn number(&mut self, most: u64, wanted: &str) -> Result<u64, Error> {
        let digits = match self.rest.bytes().take_while(u8::is_ascii_digit).count() {
            0 => return Err(self.expected(wanted)),
            length => self.take_bytes(length),
        };
        digits.parse().ok().filter(|&number| number <= most).ok_or_else(|| {
            let message =
                say!("input-out-of-range", part = wanted, number = 0, least = 0, most, found = quoted(digits));
            self.line.error_at(digits, message)
        })
    }

    /// `wanted` is a case of the message `input-machine-part`.
    fn expected(&self, wanted: &str) -> Error {
        match self.rest {
            "" => self.line.error_at_end(say!("input-machine-ends", wanted)),
            rest => self.line.error_at(rest, say!("input-machine-expected", wanted, found = quoted(rest))),
        }
    }
}
