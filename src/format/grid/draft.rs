//! The grid that is being read. Its first rows are held as text until they show its frame, and all others are
//! stored as they come.

use std::borrow::Cow;
use std::rc::Rc;

use super::cells::{Form, TextRow};
use super::doubts::Doubt;
use super::frame::{Frame, Is, Labels};
use super::title::Title;
use super::{Alphabet, Planes, Shape, honeycomb};
use crate::error::Error;
use crate::format::line::{Line, visible};
use crate::model::{Board, GoalKind, Rules, Stagger};
use crate::words::say;

/// Three rows show which of them has the wrong width.
const LEAST_ROWS_HELD: usize = 3;
/// So much of rows with separators is held, and the most while they may yet show an index or an empty field.
const TEXT_HELD: usize = 16 << 10;
const MOST_TEXT_HELD: usize = 1 << 20;
/// What a row that is held takes besides its text, and what a byte of its text can come to take.
const BYTES_A_ROW: usize = 256;
const BYTES_A_BYTE: usize = 64;
/// A plain row of this length is not held, since so wide a board is taken to have no labels.
const LONG_ROW_BYTES: usize = 1 << 12;

/// What the text does not say itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    pub memory: usize,
    /// The size of a grid that is in doubt and has no size line.
    pub size: Option<Shape>,
    pub is_hexagonal: bool,
    /// A board of only `#` is then in doubt: nobody asks to turn off what is off.
    pub goal_is_off: bool,
    /// Only the shape and the wiring will be used, so it does not matter what is lit.
    pub only_shape_counts: bool,
}

impl Context {
    pub fn under(self, rules: &Rules) -> Self {
        let goal = rules.goal.as_ref().zip(rules.vocabulary().ok()).and_then(|(goal, words)| goal.resolve(words).ok());
        let goal_is_off = goal.is_none_or(|(goal, _)| goal == GoalKind::All(0));
        Self { is_hexagonal: rules.is_hexagonal(), goal_is_off, ..self }
    }
}

#[derive(Default)]
pub(super) struct Draft {
    pub context: Context,
    pub memory_left: usize,
    /// 0 between grids.
    pub height: usize,
    /// Of its first row.
    pub line: usize,
    indent: usize,
    /// What its size line says.
    pub size: Option<Shape>,
    /// The lines of text above it. A header among them is taken when the frame is found.
    pub titles: Vec<Title>,
    pub doubt: Option<(Doubt, Rc<Line>)>,
    pub frame: Option<Frame>,
    pub stagger: Option<Stagger>,
    pub stored: Planes,
    held: Vec<TextRow>,
    held_bytes: usize,
    /// Empty fields may be off. Only the whole grid tells which of them are cells.
    has_blanks: bool,
    scratch: Planes,
    /// The width of the grid before, unless that had labels. The next of that width is taken to have none either.
    plain_width: Option<usize>,
    /// The first line of the first grid whose labels were left out.
    pub labelled_line: Option<usize>,
}

impl Draft {
    /// The grids may take half of the memory: the rest is for the text that is being read, and for the work on them.
    pub fn new(context: Context) -> Self {
        Self { context, memory_left: context.memory / 2, ..Self::default() }
    }

    /// The number of cells in a row, once one has shown it.
    pub fn width(&self, alphabet: &Alphabet) -> Option<usize> {
        let held = || self.held.iter().find(|row| !row.is_empty()).map(|row| row.width(alphabet));
        self.frame.map(|frame| frame.width).or_else(held)
    }

    /// Whether its next row will be needed as text, however plain it is.
    pub fn needs_text(&self) -> bool {
        !self.held.is_empty() || self.frame.is_some_and(|frame| !frame.is_flush())
    }

    /// Takes rows that have been read already, from this line on. Says whether it could do without their text.
    pub fn push_plain(&mut self, line: &Line, rows: &Planes, alphabet: &Alphabet) -> Result<bool, Error> {
        let (text, is_hexagonal) = (line.text(), self.context.is_hexagonal);
        let (indent, blanks_count) = (line.offset_of(text), alphabet.lacks_off || is_hexagonal);
        // Labels count to 2 at least, and a plain row counts no further.
        let may_have_frame = blanks_count || (alphabet.symbols[2].is_some() && rows.height.min(rows.width) <= 3);
        let is_as_before = self.plain_width == Some(rows.width) && !(may_have_frame && text.len() > rows.width);
        if self.height == 0 && (is_as_before || (text.len() > LONG_ROW_BYTES && !is_hexagonal)) {
            (self.line, self.indent, self.frame) = (line.number, indent, Some(Frame::plain(rows.width)));
        }
        let fits = |frame: Frame| frame.is_flush() && frame.width == rows.width;
        if !self.frame.is_some_and(fits) || (blanks_count && indent != self.indent) {
            return Ok(false);
        }
        self.height += rows.height;
        if self.stored.append(rows, self.memory_left) { Ok(true) } else { Err(too_large(line.number)) }
    }

    pub fn push(&mut self, row: TextRow, alphabet: &mut Alphabet) -> Result<(), Error> {
        if self.height == 0 {
            self.line = row.whole.line.number;
            self.doubt = (row.form == Form::LoneList).then(|| (Doubt::FlatList, Rc::clone(&row.whole.line)));
        }
        self.height += 1;
        if let Some(frame) = self.frame {
            return self.store(frame, &row, alphabet);
        }
        self.held_bytes += BYTES_A_ROW + BYTES_A_BYTE * row.whole.text().len().max(row.cells.len());
        let may_have_blanks = alphabet.lacks_off && row.form == Form::Sheet;
        self.has_blanks = (self.has_blanks && self.height > 1) || (may_have_blanks && row.texts().any(str::is_empty));
        let may_count = row.filled().next().and_then(|first| first.parse().ok()) >= Some(self.height.max(2) - 2);
        let text_wanted = if may_have_blanks || may_count { MOST_TEXT_HELD } else { TEXT_HELD };
        let is_full = self.held_bytes > self.context.memory / 4;
        self.held.push(row);
        if self.is_honeycomb() || self.has_blanks {
            return if is_full { Err(too_large(self.line)) } else { Ok(()) };
        }
        let is_enough = !self.held[0].is_separated() || self.held_bytes > BYTES_A_BYTE * text_wanted;
        if is_full || (is_enough && self.height >= LEAST_ROWS_HELD) { self.settle(alphabet) } else { Ok(()) }
    }

    /// Before a size line. A line such as `Box` is mostly symbols, but it is a title after all.
    pub fn take_back_as_title(&mut self, alphabet: &Alphabet) -> Result<(), Error> {
        let may_be_title = self.height == 1 && self.size.is_none();
        if let Some(row) = self.held.pop_if(|row| may_be_title && !alphabet.accepts(row.texts())) {
            self.titles.push(Title::new(row, false, false)?);
            (self.height, self.held_bytes) = (0, 0);
        }
        Ok(())
    }

    fn is_honeycomb(&self) -> bool {
        self.context.is_hexagonal && honeycomb::is_staggered(&self.held[..self.held.len().min(LEAST_ROWS_HELD)])
    }

    /// Finds the frame of the rows that are held, and stores them.
    pub fn settle(&mut self, alphabet: &mut Alphabet) -> Result<(), Error> {
        let (width, is_honeycomb) = (self.width(alphabet), self.is_honeycomb());
        let mut rows = std::mem::take(&mut self.held);
        self.held_bytes = 0;
        let Some(width) = width.filter(|_| self.frame.is_none()) else { return Ok(()) };
        if is_honeycomb {
            let (stored, stagger) = honeycomb::read(&rows, alphabet, self.memory_left)?;
            (self.frame, self.height) = (Some(Frame::plain(stored.width)), stored.height);
            (self.stored, self.stagger, self.doubt) = (stored, Some(stagger), None);
            return Ok(());
        }
        // A line of stray tabs above the grid is no row of it.
        rows.retain(|row| !row.is_empty() || row.width(alphabet) == width);
        if let Some(title) = self.titles.last().filter(|title| !title.is_comment) {
            rows.insert(0, title.row.clone());
            match Labels::of(&rows, alphabet).header {
                Is::Yes => drop(self.titles.pop()),
                _ => drop(rows.remove(0)),
            }
        }
        // Among hexagons, an empty field may be the gap between two.
        let mut trial = alphabet.clone();
        trial.lacks_off &= !self.context.is_hexagonal;
        let first_line = Rc::clone(&rows[0].whole.line);
        let (frame, labels) = Frame::find(&mut rows, self.size.or(self.context.size), &trial)?;
        if [labels.header, labels.index].contains(&Is::Yes) {
            self.labelled_line.get_or_insert(first_line.number);
        }
        let (header, index) = (labels.header == Is::Maybe, labels.index == Is::Maybe);
        if header || index {
            self.doubt = Some((Doubt::Labels { header, index }, first_line));
        }
        self.plain_width = (labels == Labels::default() && frame.is_flush()).then_some(frame.width);
        (self.height, self.indent, self.frame) = (rows.len(), rows[0].indent(), Some(frame));
        rows.iter().try_for_each(|row| self.store(frame, row, alphabet))
    }

    fn store(&mut self, frame: Frame, row: &TextRow, alphabet: &mut Alphabet) -> Result<(), Error> {
        frame.read(row, alphabet, &mut self.scratch)?;
        let is_shifted = matches!(row.form, Form::Packed | Form::Spaced) && row.indent() != self.indent;
        if is_shifted && frame.is_flush() && !alphabet.has_long_cells && !alphabet.has_words {
            if self.context.is_hexagonal {
                return Err(honeycomb::out_of_place(&row.whole));
            } else if alphabet.lacks_off {
                return Err(row.whole.error_of_blanks(say!("grid-blank-edges")));
            }
        }
        if self.stored.append(&self.scratch, self.memory_left) { Ok(()) } else { Err(too_large(row.whole.line.number)) }
    }
}

pub(super) fn too_large(line: usize) -> Error {
    Error::over_memory_limit("input").at(line, 1).with_more_help(say!("grid-split-file"))
}

/// A grid whose rows are given one by one, in JSON or as a goal. The line of an error is the number of its row.
pub(in crate::format) fn read_strings(
    texts: &[Cow<str>],
    alphabet: &mut Alphabet,
    context: Context,
) -> Result<(Board, Option<Stagger>), Error> {
    let lines = || texts.iter().zip(1..).map(|(text, number)| Line { number, raw: visible(text) });
    if context.is_hexagonal && texts.iter().any(|text| text.starts_with(char::is_whitespace)) {
        let row = |line: Line| Ok(TextRow::of_line(&line.shared(context.memory / 8 / texts.len())?, alphabet));
        let rows = lines().map(row).collect::<Result<Vec<_>, Error>>()?;
        if honeycomb::is_staggered(&rows) && !rows.iter().any(TextRow::is_empty) {
            let (mut stored, stagger) = honeycomb::read(&rows, alphabet, context.memory)?;
            return Ok((stored.take_board(), Some(stagger)));
        }
    }
    let (mut stored, mut row) = (Planes::default(), Planes::default());
    for line in lines() {
        alphabet.read(&line, &mut row, context.memory)?;
        if line.number > 1 && row.width != stored.width {
            return Err(line.error_at_end(say!("grid-ragged", cells = row.width, width = stored.width)));
        } else if !stored.append(&row, context.memory) {
            return Err(too_large(line.number));
        }
    }
    match lines().find(|line| !alphabet.has_off() && !alphabet.has_long_cells && line.text() != line.raw) {
        Some(line) => Err(line.error_at(&line.raw, say!("grid-blank-edges")).with_help(say!("grid-fill-cells"))),
        None => Ok((stored.take_board(), None)),
    }
}
