//! What a file's symbols mean. A file uses one set, which is learned as its rows are read.

use std::rc::Rc;

use super::Planes;
use super::cells::{Cell, Form, TextRow};
use super::plain::{self, Lines};
use super::signs::{self, BLANK, Brightness, HOLE, Meaning, one_character};
use crate::error::Error;
use crate::format::line::{Line, visible};
use crate::model::Board;
use crate::words::say;

/// So many cells tell a row from a title.
pub(super) const TELLING_CELLS: usize = 256;

#[derive(Clone, Default)]
pub(crate) struct Alphabet {
    pub(super) kind: Kind,
    /// The symbols that are read as 0, 1 and 2, once they are known.
    pub(super) symbols: [Option<char>; 3],
    /// A cell may be several characters, so cells need separators.
    pub(super) has_long_cells: bool,
    pub(super) has_digits: bool,
    pub(super) has_words: bool,
    /// `#` was read as off until a `.` showed that it is on, so 0 and 1 have changed places.
    inverted: bool,
    /// The start of the file has no symbol that is surely off, so empty fields may be.
    pub(super) lacks_off: bool,
    /// A `?` is read as a hole, for the free cells of a goal.
    pub(in crate::format) has_free_cells: bool,
    /// The first `_`, or else the first row of dashes, in a file that lacks a symbol for off.
    pub(super) maybe_off: Option<(char, Error)>,
}

#[derive(Clone, Default)]
pub(super) enum Kind {
    /// Any of the [`signs`], with this many states.
    Standard(u8),
    Magnets,
    /// The user has named the lit symbol. One other is off.
    Named(char),
    /// The user has named every state.
    Listed(Rc<[String]>),
    /// A judge's symbols.
    #[default]
    Fixed,
}

/// Why some text is not a cell. Words cost time, so they are chosen only if it comes to an error.
pub(in crate::format) enum Fault {
    Unknown,
    NotOneCell,
    TooHigh(usize),
    /// It does not go with this earlier symbol.
    Clash(char),
}

impl Alphabet {
    fn new(kind: Kind, symbols: [Option<char>; 3]) -> Self {
        let has_long_cells = match &kind {
            Kind::Listed(names) => names.iter().any(|name| one_character(name).is_none()),
            kind => matches!(kind, Kind::Standard(11..)),
        };
        Self { kind, symbols, has_long_cells, ..Self::default() }
    }

    pub fn for_boards(states: u8, on: Option<char>) -> Result<Self, Error> {
        match on {
            Some(on) if on.is_whitespace() || ",;".contains(on) => Err(Error::new(say!("grid-bad-lit-symbol"))),
            Some(on) => Ok(Self::new(Kind::Named(on), [None, Some(on), None])),
            None => Ok(Self::new(Kind::Standard(states), [None; 3])),
        }
    }

    /// Two or three symbols, for the states from 0 up.
    pub fn fixed(symbols: &str) -> Self {
        let mut symbols = symbols.chars();
        Self::new(Kind::Fixed, [(); 3].map(|()| symbols.next()))
    }

    /// The user's names for the states from 0 up, which the rules have checked.
    pub fn for_symbols(symbols: &[String]) -> Self {
        let names: Rc<[String]> = symbols.iter().map(|symbol| visible(symbol)).collect();
        Self::new(Kind::Listed(Rc::clone(&names)), [0, 1, 2].map(|state| one_character(names.get(state)?)))
    }

    pub fn for_magnets() -> Self {
        Self::new(Kind::Magnets, [None; 3])
    }

    /// What a board means, now that all the text has been read.
    pub(in crate::format) fn in_hindsight(&self, board: Board) -> Board {
        if self.inverted { board.inverted() } else { board }
    }

    /// Whether the user has said what the symbols are.
    pub(in crate::format) fn is_chosen(&self) -> bool {
        !matches!(self.kind, Kind::Standard(_) | Kind::Magnets)
    }

    pub(super) fn named_lit_symbol(&self) -> Option<char> {
        if let Kind::Named(on) = self.kind { Some(on) } else { None }
    }

    /// Whether a chosen symbol has one of these characters.
    pub(in crate::format) fn names(&self, characters: &str) -> bool {
        match &self.kind {
            Kind::Listed(names) => names.iter().any(|symbol| symbol.contains(|c| characters.contains(c))),
            _ => self.is_chosen() && self.symbols.iter().flatten().any(|&symbol| characters.contains(symbol)),
        }
    }

    pub(super) fn names_decoration(&self) -> bool {
        self.names("[](){}|│┃║&\\$\"'")
    }

    /// Whether there is a symbol that can only be off.
    pub(in crate::format) fn has_off(&self) -> bool {
        self.symbols[0].is_some_and(|off| self.is_chosen() || self.lone_sign() != Some(off))
            || matches!(self.kind, Kind::Listed(_))
    }

    /// The only symbol so far, if it is a letter or a sign that can be lit.
    pub(super) fn lone_sign(&self) -> Option<char> {
        match (&self.kind, self.symbols) {
            (Kind::Standard(_), [Some(sign), None, _]) if signs::may_be_on_or_off(sign) => Some(sign),
            (Kind::Standard(_) | Kind::Named(_), [None, Some(sign), _]) if !sign.is_ascii_digit() => Some(sign),
            _ => None,
        }
    }

    /// Whether a field that stands alone is one cell, and not a packed row.
    pub(super) fn is_one_cell(&self, field: &str) -> bool {
        let is_word =
            || (field.contains(".0") || field.contains(char::is_alphabetic)) && signs::meaning(field).is_some();
        self.has_long_cells || one_character(field).is_some() || (!self.is_chosen() && is_word())
    }

    /// Whether the text was likely meant as a cell, or as several that lack their separators.
    pub(super) fn resembles_cell(&self, text: &str) -> bool {
        let is_sign = |text: &str| signs::meaning(text).is_some() || text.chars().all(signs::is_foreign_look_alike);
        let is_symbol = |text: &str| match &self.kind {
            Kind::Standard(_) => is_sign(text),
            _ if text == "_" => true,
            Kind::Named(_) => self.symbols.contains(&one_character(text).or(Some(BLANK))),
            Kind::Listed(names) => {
                text.parse::<u64>().is_ok() || names.iter().any(|name| name.eq_ignore_ascii_case(text))
            }
            Kind::Magnets | Kind::Fixed => matches!(signs::meaning(text), Some(Meaning::Number(_))),
        };
        let is_size = text.contains('x') && text.contains(|digit: char| digit.is_ascii_digit());
        is_symbol(text)
            || text.parse::<i64>().is_ok() && self.named_lit_symbol().is_none()
            || !is_size && text.matches(|character: char| !" ,".contains(character)).take(TELLING_CELLS).all(is_symbol)
    }

    /// A line is a row when over half of its cells are symbols, so a typo makes no title of it.
    pub(super) fn is_row(&self, row: &TextRow) -> bool {
        let (mut filled, mut symbols) = (0, 0);
        for cell in row.filled().take(TELLING_CELLS) {
            let is_symbol = self.resembles_cell(cell);
            if filled == 0 && !is_symbol && row.form != Form::Packed && signs::has_word(cell) {
                return false;
            }
            (filled, symbols) = (filled + 1, symbols + usize::from(is_symbol));
        }
        filled == 0 || 2 * symbols > filled
    }

    /// Whether these could all be read, next.
    pub(super) fn accepts<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        let mut taught = self.clone();
        texts.into_iter().all(|text| (self.lacks_off || !text.is_empty()) && taught.state_of(text).is_ok())
    }

    /// Reads a line that can only be a row.
    pub fn read(&mut self, line: &Line, row: &mut Planes, memory: usize) -> Result<(), Error> {
        if plain::read(&Lines::one(line.text()), self, row) {
            return Ok(());
        }
        let text = TextRow::of_line(&line.shared(memory)?, self);
        let is_margin = |cell: &&Cell| !cell.is_filled() && !line.text().starts_with(',');
        row.reset();
        for cell in text.cells[..text.width(self)].iter().skip_while(is_margin) {
            row.push_cell(self.read_cell(cell.if_filled()?)?);
        }
        if row.width == 0 { Err(line.error(say!("grid-no-cells"))) } else { Ok(()) }
    }

    /// `None` is a hole.
    pub(super) fn read_cell(&mut self, cell: &Cell) -> Result<Option<u8>, Error> {
        if self.lacks_off && cell.text() == "_" && !matches!(self.maybe_off, Some((HOLE, _))) {
            self.maybe_off = Some((HOLE, cell.error(say!("grid-hole-or-off"))));
        }
        self.state_of(cell.text()).map_err(|fault| self.refusal(&fault, cell))
    }

    /// Notes dashes that are no row, but stand where one could.
    pub(super) fn see_dashes(&mut self, line: &Line) {
        if self.lacks_off {
            self.maybe_off.get_or_insert_with(|| ('-', line.error(say!("grid-dashes-or-row"))));
        }
    }

    pub(in crate::format) fn state_of(&mut self, text: &str) -> Result<Option<u8>, Fault> {
        let symbol = if text.is_empty() { Some(BLANK) } else { one_character(text) };
        let known = match &self.kind {
            Kind::Listed(names) => names.iter().position(|name| name == text),
            _ => self.symbols.iter().position(|&known| known.is_some() && known == symbol),
        };
        if let Some(state) = known {
            return Ok(Some(state as u8));
        }
        let (states, meaning) = match (&self.kind, symbol) {
            (_, Some('?')) if self.has_free_cells => return Ok(None),
            (Kind::Named(_) | Kind::Listed(_), Some(HOLE)) => return Ok(None),
            (Kind::Named(_), Some(off)) => {
                let known = *self.symbols[0].get_or_insert(off);
                return if known == off { Ok(Some(0)) } else { Err(Fault::Clash(known)) };
            }
            (Kind::Named(_), None) => return Err(Fault::NotOneCell),
            (Kind::Listed(_) | Kind::Fixed, _) => return Err(Fault::Unknown),
            (&Kind::Standard(states), _) => (states, signs::meaning(text)),
            (Kind::Magnets, _) => {
                let is_cell = |meaning: &Meaning| matches!(meaning, Meaning::Number(..3) | Meaning::Sign(BLANK));
                (3, Some(signs::meaning(text).filter(is_cell).ok_or(Fault::Unknown)?))
            }
        };
        let is_several_digits = symbol.is_none() && text.bytes().all(|byte| byte.is_ascii_digit());
        match meaning {
            Some(Meaning::Hole) => Ok(None),
            Some(Meaning::Sign(sign)) => self.learn(sign).map(Some),
            Some(Meaning::Word(is_on)) => {
                self.has_words = true;
                self.number(is_on.into()).map(Some)
            }
            _ if is_several_digits && (states <= 10 || text.starts_with('0')) => Err(Fault::NotOneCell),
            Some(Meaning::Number(number)) if number >= states.into() => Err(Fault::TooHigh(number)),
            Some(Meaning::Number(number)) => self.number(number as u8).map(Some),
            None => Err(if symbol.is_some() { Fault::Unknown } else { Fault::NotOneCell }),
        }
    }

    fn number(&mut self, number: u8) -> Result<u8, Fault> {
        // 1 also goes with `.`, and every number but 0 goes with empty fields.
        let clashes = |known: &char| !known.is_ascii_digit() && (number == 0 || *known != BLANK);
        match self.symbols.into_iter().flatten().find(clashes) {
            Some(_) if number == 1 => return self.learn('1'),
            Some(known) => return Err(Fault::Clash(known)),
            None => self.has_digits |= number != 1,
        }
        if let Some(symbol) = self.symbols.get_mut(usize::from(number)) {
            *symbol = Some(char::from(b'0' + number));
        }
        Ok(number)
    }

    fn learn(&mut self, sign: char) -> Result<u8, Fault> {
        let state = match self.symbols {
            [Some(known), ..] if known == sign => 0,
            [_, Some(known), _] if known == sign => 1,
            [None, ..] if self.has_digits && sign == BLANK => 0,
            _ if self.has_digits => return Err(Fault::Clash(self.symbols.into_iter().flatten().next().unwrap_or('9'))),
            [None, None, _] => u8::from(signs::brightness(sign) == Some(Brightness::Bright)),
            [None, Some(on), _] if signs::go_together(sign, on) => 0,
            [Some(off), None, _] if signs::go_together(off, sign) => 1,
            [Some(middle), None, _] if signs::go_together(sign, middle) => {
                self.inverted = true;
                1
            }
            [Some(off), Some(on), _] => return Err(Fault::Clash(if signs::go_together(off, sign) { on } else { off })),
            [Some(known), None, _] | [None, Some(known), _] => return Err(Fault::Clash(known)),
        };
        self.symbols[usize::from(state)] = Some(sign);
        Ok(state)
    }
}
