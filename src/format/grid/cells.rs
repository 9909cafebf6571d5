//! A row as text, and its cells, each with its place in the input.

use std::ops::Range;
use std::rc::Rc;

use super::Alphabet;
use crate::error::Error;
use crate::format::Line;
use crate::words::say;

/// What people draw between the cells of a table.
pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '&'];

/// A part of a line. It is empty for an empty field.
#[derive(Clone)]
pub(super) struct Cell {
    pub line: Rc<Line>,
    pub range: Range<usize>,
}

impl Cell {
    /// `part` is a slice of the line.
    pub fn new(line: &Rc<Line>, part: &str) -> Self {
        let start = line.offset_of(part);
        Self { line: Rc::clone(line), range: start..start + part.len() }
    }

    pub fn text(&self) -> &str {
        &self.line.raw[self.range.clone()]
    }

    pub fn is_filled(&self) -> bool {
        !self.range.is_empty()
    }

    pub fn error(&self, message: String) -> Error {
        self.line.error_at(self.text(), message)
    }

    pub fn if_filled(&self) -> Result<&Self, Error> {
        if self.is_filled() { Ok(self) } else { Err(self.error_of_blanks(say!("grid-empty-cell"))) }
    }

    /// For blanks where a symbol must be.
    pub fn error_of_blanks(&self, message: String) -> Error {
        self.error(message).with_help(say!("grid-fill-cells"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Each character is a cell.
    Packed,
    Spaced,
    /// With commas, semicolons or tabs, so a field can be empty.
    Sheet,
    /// With bars.
    Boxed,
    /// A row of a literal or a formula, which has no header or index.
    Listed,
    /// A list that stands by itself. Unless others follow, it may be a whole board of unknown shape.
    LoneList,
}

#[derive(Clone)]
pub(super) struct TextRow {
    /// All of its text, or in a literal its first cell.
    pub whole: Cell,
    pub cells: Vec<Cell>,
    pub form: Form,
}

impl TextRow {
    pub fn listed(cells: Vec<Cell>) -> Self {
        Self { whole: cells[0].clone(), cells, form: Form::Listed }
    }

    /// The row that is `part` of a line, with whatever separators it has.
    pub fn new(line: &Rc<Line>, part: &str, alphabet: &Alphabet) -> Self {
        // Bars and quotes are decoration, unless the user has made them symbols.
        let (text, is_decorated) = (part.trim(), !alphabet.names_decoration());
        let mut filled = fields(text, is_decorated).filter(|field| !field.is_empty());
        let (form, text) = match filled.next().filter(|_| filled.next().is_none()) {
            Some(lone_field) if !alphabet.is_one_cell(lone_field) => (Form::Packed, lone_field),
            _ if is_decorated && text.contains(BARS) => (Form::Boxed, text),
            _ if text.contains([',', ';']) => (Form::Sheet, text),
            // Tabs at the ends are empty fields, unless spaces part the cells.
            _ if text.contains('\t') || (part.contains('\t') && !text.contains(char::is_whitespace)) => {
                (Form::Sheet, part)
            }
            _ => (Form::Spaced, text),
        };
        let cell = |part| Cell::new(line, part);
        let cells = match form {
            Form::Packed => text.matches(|_| true).map(cell).collect(),
            _ => fields(text, is_decorated).map(cell).collect(),
        };
        Self { whole: cell(text), cells, form }
    }

    pub fn of_line(line: &Rc<Line>, alphabet: &Alphabet) -> Self {
        Self::new(line, &line.raw, alphabet)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(Cell::text)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !text.is_empty())
    }

    /// Whether it is a line with separators, as a row with labels is.
    pub fn is_separated(&self) -> bool {
        matches!(self.form, Form::Spaced | Form::Sheet | Form::Boxed)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The number of cells. Empty fields at the end count only if they may be off.
    pub fn width(&self, alphabet: &Alphabet) -> usize {
        self.cells.iter().rposition(|cell| cell.is_filled() || alphabet.lacks_off).map_or(0, |last| last + 1)
    }

    /// The bytes before it on its line.
    pub fn indent(&self) -> usize {
        self.whole.range.start
    }

    pub fn error(&self, message: String) -> Error {
        self.whole.error(message)
    }

    pub fn error_at_end(&self, message: String) -> Error {
        let last = self.cells.last().unwrap_or(&self.whole);
        last.line.error_at(&last.line.raw[last.range.end..], message)
    }
}

/// The text between commas, semicolons, bars or tabs.
pub(super) fn segments(text: &str, is_decorated: bool) -> impl Iterator<Item = &str> {
    let is_mark = move |mark: char| matches!(mark, ',' | ';') || (is_decorated && BARS.contains(&mark));
    // Beside other separators, a tab is only padding.
    let tabs_part = text.contains('\t') && !text.contains(is_mark);
    text.split(move |mark| is_mark(mark) || (tabs_part && mark == '\t'))
}

/// The words of each segment. One that has none is an empty field.
fn fields(text: &str, is_decorated: bool) -> impl Iterator<Item = &str> {
    let words = segments(text, is_decorated)
        .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then(|| &part[part.len()..])));
    words.map(move |word| {
        word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).filter(|_| is_decorated).unwrap_or(word)
    })
}
