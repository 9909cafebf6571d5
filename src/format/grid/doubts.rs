//! What is legal grid text but may have been meant otherwise. The user gets a note on each kind.

use super::Alphabet;
use crate::format::{Line, Scanner};

#[derive(Default)]
pub(super) struct Doubts {
    pub double_spaced: bool,
    /// The first title that may be a row in the wrong symbols, with its line.
    row_like_title: Option<(usize, String)>,
    /// The edges of the rows suggest that blank cells were lost there.
    ragged_edges: bool,
    /// A line of dashes as long as a row parted two boards.
    row_like_dashes: bool,
}

impl Doubts {
    /// `width` is that of a board next to the title.
    pub fn see_title(&mut self, title: &Line, width: usize, alphabet: &Alphabet) {
        if self.row_like_title.is_none() && alphabet.resembles_row(title, width) {
            self.row_like_title = Some((title.number, title.to_text()));
        }
    }

    /// A title straight below a row, and as long, is in doubt whatever its characters.
    pub fn see_line_in_board(&mut self, title: &Line, width: usize, alphabet: &Alphabet) {
        let one_character_cells = alphabet.cells(title).map(|cell| cell.symbol().is_some());
        if self.row_like_title.is_none() && one_character_cells.eq(std::iter::repeat_n(true, width)) {
            self.row_like_title = Some((title.number, title.to_text()));
        }
    }

    pub fn see_dashes(&mut self, as_long_as_a_row: bool) {
        self.row_like_dashes |= as_long_as_a_row;
    }

    /// `indent` is that of the board's first row.
    #[inline]
    pub fn see_row(&mut self, row: &Line, indent: usize) {
        self.ragged_edges |= row.indentation().len() != indent || matches!(row.raw().last(), Some(b',' | b';' | b'\t'));
    }

    pub fn tell(&self, alphabet: &Alphabet, scanner: &mut Scanner) {
        if self.double_spaced {
            scanner
                .note("the blank lines between all rows were read as double spacing; to part one-row boards, use ---");
        }
        if let Some((number, title)) = &self.row_like_title {
            scanner.note(&format!("line {number}: `{title}` was read as a title, though it is as long as a row"));
        }
        if self.ragged_edges && alphabet.off_symbol().is_none() {
            scanner
                .note("blanks at the ends of rows were not read as cells; if they are off or empty, write 0 in them");
        }
        if self.row_like_dashes && alphabet.is_named() && alphabet.off_symbol().is_none() {
            scanner.note("lines of dashes were read as parting boards; if `-` is off, write `.` instead");
        }
        alphabet.note().iter().for_each(|note| scanner.note(note));
    }
}
