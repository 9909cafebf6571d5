//! Grids as programs write them: `board = [[1, 0], [0, 1]]`, `{{1,0},{0,1}};`, `[1 0; 0 1]` and the prints
//! of NumPy. The innermost brackets hold a row, or a whole grid whose rows are parted by lines or semicolons.

use std::rc::Rc;

use super::cells::{Cell, Form, TextRow};
use super::signs::{has_word, one_character};
use super::size_line::written;
use super::strip::{Piece, comment};
use super::{Alphabet, Shape};
use crate::error::Error;
use crate::format::{Line, quoted};
use crate::words::say;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const MAX_DEPTH: usize = 8;
/// No program wraps a row into lines this short, so they are the rows of a board.
pub(in crate::format) const WIDEST_BLOCK: usize = 16;
/// The memory that a byte of text can come to take, in cells and rows.
const BYTES_A_BYTE: usize = 256;

/// One that is open.
struct List {
    bracket: Cell,
    /// It follows a name, as in `np.array(`, and may be only a wrapper.
    is_call: bool,
    /// The number of pieces before it.
    start: usize,
}

#[derive(Default)]
pub(super) struct Literal {
    /// From the outermost. The literal has ended when there are none.
    open: Vec<List>,
    /// The cells of the row that has not ended.
    row: Vec<Cell>,
    /// How many lists are open round a cell. It is the same for all.
    depth_of_cells: Option<usize>,
    pieces: Vec<Piece>,
    /// The size that a declaration such as `int b[2][3]` gives it.
    declared: Option<Shape>,
    /// Nothing has come since the last opening bracket or comma.
    awaits_item: bool,
    /// How many items may be cells, and those that cannot.
    cells: usize,
    strays: Vec<Cell>,
    bytes_left: usize,
}

impl Literal {
    /// The literal that begins on this line, unless its brackets are those of a title, as in `[Easy]`.
    pub fn beginning(line: &Rc<Line>, above: &str, alphabet: &Alphabet, memory: usize) -> Result<Option<Self>, Error> {
        let Some(start) = first_bracket(line.text()) else { return Ok(None) };
        let (before, text) = line.text().split_at(start);
        let declared = declared_size(if start == 0 && above.ends_with('=') { above } else { before });
        let mut literal = Self { declared, bytes_left: memory / BYTES_A_BYTE, ..Self::default() };
        literal.make_room(line)?;
        let is_call = text.starts_with('(') && before.ends_with(char::is_alphanumeric);
        let taken = literal.take(line, text, is_call, alphabet);
        // Lists that each have a name, as `start` and `goal` may, are no rows of one board.
        let is_title =
            if literal.is_closed() && literal.pieces.len() == 1 && declared.is_none() && !text.contains(['"', '\'']) {
                start > 0 || taken.is_err() || literal.cells < 2
            } else {
                literal.strays.len() > literal.cells && literal.strays.iter().any(|stray| has_word(stray.text()))
            };
        if is_title { Ok(None) } else { literal.check_cells(alphabet).and(taken).map(|()| Some(literal)) }
    }

    pub fn take_line(&mut self, line: &Rc<Line>, alphabet: &Alphabet) -> Result<(), Error> {
        self.make_room(line)?;
        let taken = self.take(line, &line.raw, false, alphabet);
        self.check_cells(alphabet).and(taken)
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Its grids, or the error that it is not closed.
    pub fn into_pieces(mut self) -> Result<Vec<Piece>, Error> {
        if let Some(list) = self.open.last() {
            return Err(list.bracket.error(say!("grid-never-closed")));
        } else if let [Piece::Row(row)] = &mut self.pieces[..] {
            row.form = Form::LoneList;
        }
        Ok(self.pieces)
    }

    fn make_room(&mut self, line: &Line) -> Result<(), Error> {
        let left = self.bytes_left.checked_sub(line.raw.len() + 1);
        left.map(|left| self.bytes_left = left).ok_or_else(|| line.over_memory_limit("input"))
    }

    /// A mistyped bracket shows as a strange cell, long before the brackets fail to match.
    fn check_cells(&mut self, alphabet: &Alphabet) -> Result<(), Error> {
        let mut cells = self.strays.drain(..).flat_map(|stray| TextRow::new(&stray.line, stray.text(), alphabet).cells);
        cells.try_for_each(|cell| alphabet.clone().read_cell(&cell).map(drop))
    }

    fn take(&mut self, line: &Rc<Line>, text: &str, mut is_call: bool, alphabet: &Alphabet) -> Result<(), Error> {
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next().filter(|_| !self.is_comment(rest)) {
            let (mut token, after) = rest.split_at(word_length(rest).max(first.len_utf8()));
            let unexpected = || line.error_at(token, say!("grid-unexpected", text = quoted(token)));
            let has_ended = self.is_closed() && !self.pieces.is_empty();
            match first {
                '/' if rest.starts_with("/*") => token = &rest[..rest.find("*/").ok_or_else(unexpected)? + 2],
                _ if token.starts_with("dtype=") => {}
                ',' | ';' | ']' | '}' | ')' if has_ended => {}
                '[' | '{' | '(' if !has_ended && self.open.len() < MAX_DEPTH => {
                    self.end_row();
                    self.open.push(List { bracket: Cell::new(line, token), is_call, start: self.pieces.len() });
                    (self.awaits_item, is_call) = (true, false);
                }
                _ if has_ended || OPENING.contains(&first) => return Err(unexpected()),
                ']' | '}' | ')' => self.close(unexpected)?,
                ',' if self.awaits_item => return Err(unexpected()),
                ',' => self.awaits_item = true,
                ';' => self.end_row(),
                '"' | '\'' => {
                    let (inside, _) = rest[1..].split_once(first).ok_or_else(unexpected)?;
                    token = &rest[..inside.len() + 2];
                    self.add(Cell::new(line, inside), true, alphabet)?;
                }
                // The names of types and functions, as in `new int[] {`, `vec![` and `np.int64(1)`.
                _ if token == "new" || (["vec!", "&"].contains(&token) && after.starts_with('[')) => {}
                _ if first.is_alphabetic() && after.starts_with("[]") => token = &rest[..token.len() + 2],
                _ if first.is_alphabetic() && after.starts_with('{') => {}
                _ if first.is_alphabetic() && after.starts_with('(') => {
                    let (cell, end) = after[1..].split_at(word_length(&after[1..]));
                    is_call = cell.is_empty() || !end.starts_with(')');
                    if !is_call {
                        self.add(Cell::new(line, cell.trim_matches(['"', '\''])), false, alphabet)?;
                        token = &rest[..token.len() + cell.len() + 2];
                    }
                }
                _ => self.add(Cell::new(line, token), false, alphabet)?,
            }
            rest = rest[token.len()..].trim_start();
        }
        Ok(())
    }

    /// A `#` may be a cell too, but not between the lists of the rows.
    fn is_comment(&self, text: &str) -> bool {
        let is_between_rows = self.depth_of_cells.is_some_and(|depth| self.open.len() < depth);
        let has_mark = text.starts_with(['#', '%']);
        let is_remark = || {
            (text.starts_with("# ") || !text.contains(CLOSING)) && comment(text.get(..200).unwrap_or(text)).is_some()
        };
        text.starts_with("//") || (has_mark && (is_between_rows || is_remark()))
    }

    /// A cell, or in quotes perhaps a whole row.
    fn add(&mut self, item: Cell, is_quoted: bool, alphabet: &Alphabet) -> Result<(), Error> {
        let text = item.text();
        let may_be_off = alphabet.named_lit_symbol().is_some() && one_character(text).is_some();
        if may_be_off || alphabet.resembles_cell(text) {
            self.cells += 1
        } else {
            self.strays.push(item.clone())
        }
        self.awaits_item = false;
        if *self.depth_of_cells.get_or_insert(self.open.len()) != self.open.len() {
            return Err(item.error(say!("grid-mixed-list")));
        } else if !is_quoted || text.trim().is_empty() || alphabet.is_one_cell(text) {
            self.row.push(Cell::new(&item.line, text.trim()));
        } else if text.trim() == text {
            self.end_row();
            self.pieces.push(Piece::Row(TextRow::listed(TextRow::new(&item.line, text, alphabet).cells)));
        } else {
            return Err(item.error_of_blanks(say!("grid-blank-edges")));
        }
        Ok(())
    }

    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.row);
        let is_on_one_line = |left: &Cell, right: &Cell| left.line.number == right.line.number;
        let is_outermost = matches!(&self.open[..], [_] | [List { is_call: true, .. }, List { is_call: false, .. }]);
        let lengths: Vec<usize> = cells.chunk_by(is_on_one_line).map(<[Cell]>::len).collect();
        let is_block = lengths.iter().all(|&length| length == lengths[0] && length <= WIDEST_BLOCK);
        // A list with one cell on each line says nothing of its rows.
        let lines_part = (is_outermost || is_block) && lengths.len() < cells.len();
        let rows = cells.chunk_by(|left, right| !lines_part || is_on_one_line(left, right));
        self.pieces.extend(rows.map(|row| Piece::Row(TextRow::listed(row.to_vec()))));
    }

    fn close(&mut self, empty_list: impl FnOnce() -> Error) -> Result<(), Error> {
        self.end_row();
        let holds_lists = Some(self.open.len()) < self.depth_of_cells;
        let list = self.open.pop_if(|list| list.start < self.pieces.len()).ok_or_else(empty_list)?;
        self.awaits_item = false;
        let rows = &self.pieces[list.start..];
        // C++ puts two pairs of braces round a row.
        let is_wrapper = list.is_call || (list.bracket.text() != "[" && !self.open.is_empty());
        if let (Piece::Row(first), true) = (&rows[0], rows.len() > 1 || (holds_lists && !is_wrapper)) {
            // C fills what is left of an array with zeros, which may or may not be cells. A string ends at one.
            let found = (rows.len(), first.cells.len());
            let differs =
                |said: &Shape| said.0 != found.0 || (said.1 != found.1 && !first.whole.line.raw.contains('"'));
            if let Some(said) = self.declared.filter(differs).map(written) {
                let error = list.bracket.error(say!("grid-declared-size", said, found = written(found)));
                return Err(error.with_help(say!("grid-declared-size-help")));
            }
            self.pieces.insert(list.start, Piece::Opens);
            self.pieces.push(Piece::Closes);
        }
        Ok(())
    }
}

fn word_length(text: &str) -> usize {
    text.find(|mark: char| mark.is_whitespace() || ",;[]{}()".contains(mark)).unwrap_or(text.len())
}

/// Where the literal begins, after `board =`, `int b[2][2] =`, `new int[][]` or `np.array`.
fn first_bracket(text: &str) -> Option<usize> {
    text.find(OPENING)?;
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains("([");
    let value = text.split_once('=').filter(|(name, value)| is_name(name) && value.contains(OPENING));
    let value = value.map_or(text, |(_, value)| value.trim_start());
    let is_type = |before: &str| before.contains(char::is_alphabetic) && !before.contains(['(', '\'', '"']);
    let brace = value.find('{').filter(|&brace| is_type(&value[..brace]));
    let start = brace.or(value.find(OPENING))?;
    let is_part_of_name =
        |mark: char| mark.is_alphanumeric() || "_.!<>:& []".contains(mark) || (brace.is_some() && mark == ',');
    let before = &value[..start];
    let is_plain = before.chars().all(is_part_of_name) && !before.split(' ').any(|word| word.parse::<u64>().is_ok());
    is_plain.then_some(text.len() - value.len() + start)
}

/// The last two numbers of `int b[2][3] =`.
fn declared_size(text: &str) -> Option<Shape> {
    let mut sides = text.split('=').next()?.rsplit('[').map(|side| side.split_once(']')?.0.trim().parse().ok());
    sides.next()?.zip(sides.next()?).map(|(columns, rows)| (rows, columns))
}
