//! Which fields of a grid's lines are its cells: not a header, an index or an empty margin.

use std::collections::HashSet;
use std::iter::zip;

use super::cells::{Cell, Form, TextRow, segments};
use super::doubts::{offer_size, parts_squares};
use super::signs::is_look_alike;
use super::{Alphabet, Planes, Shape};
use crate::error::Error;
use crate::words::say;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// The empty fields before each row.
    margin: usize,
    has_index: bool,
    pub width: usize,
    blanks_are_off: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Is {
    #[default]
    No,
    /// It counts, as in `0,1,2`, but can be cells too.
    Maybe,
    Yes,
}

impl Is {
    /// A doubt becomes a yes if the size line leaves room for it. Says whether it is a yes.
    fn settle(&mut self, has_room: bool) -> bool {
        *self = if *self == Self::Maybe && has_room { Self::Yes } else { *self };
        *self == Self::Yes
    }
}

/// Whether the first row is a header, and the first column an index.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Labels {
    pub header: Is,
    pub index: Is,
}

impl Frame {
    pub fn plain(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    /// Whether each row's first field is a cell.
    pub fn is_flush(&self) -> bool {
        self.margin == 0 && !self.has_index
    }

    /// Finds the frame of these rows, and removes those that lie outside it. A size settles what is in doubt.
    pub fn find(rows: &mut Vec<TextRow>, size: Option<Shape>, alphabet: &Alphabet) -> Result<(Self, Labels), Error> {
        let (margin, mut labels) = (margin(rows, alphabet), Labels::of(rows, alphabet));
        if labels.header.settle(size.is_some_and(|size| size.0 + 1 == rows.len())) {
            rows.remove(0);
        }
        let fields = usual_width(rows, alphabet).saturating_sub(margin);
        let has_index = labels.index.settle(size.is_some_and(|size| size.1 + 1 == fields));
        let mut frame = Self { margin, has_index, ..Self::plain(fields.saturating_sub(has_index.into())) };
        if alphabet.lacks_off && rows.iter().any(|row| row.texts().any(str::is_empty)) {
            frame.take_blanks(rows, size)?;
        }
        if size.is_none() && rows.iter().take(2).all(|row| frame.has_mixed_separators(row)) {
            let error = rows[0].error(say!("grid-mixed-separators")).with_help(say!("grid-mixed-separators-help"));
            frame.read(&rows[0], &mut alphabet.clone(), &mut Planes::default())?;
            return Err(error);
        }
        Ok((frame, labels))
    }

    fn cells<'a>(&self, row: &'a TextRow) -> &'a [Cell] {
        row.cells.get(self.margin + usize::from(self.has_index)..).unwrap_or_default()
    }

    /// Empty fields are off if some lie inside the board. A whole edge of them may be no part of it.
    fn take_blanks(&mut self, rows: &mut Vec<TextRow>, size: Option<Shape>) -> Result<(), Error> {
        self.blanks_are_off = true;
        let filled =
            |row| self.cells(row).iter().zip(0..).filter_map(|(cell, column)| cell.is_filled().then_some(column));
        let left = rows.iter().filter_map(|row| filled(row).next()).min().unwrap_or(0);
        let right = rows.iter().filter_map(|row| filled(row).last()).max().map_or(0, |last| last + 1);
        let has_blank_inside = rows.iter().any(|row| (1..right - left).contains(&filled(row).count()));
        let top = rows.iter().take_while(|row| row.is_empty()).count();
        let bottom = rows.iter().rposition(|row| !row.is_empty()).map_or(top, |last| last + 1);
        let (whole, trimmed) = ((rows.len(), self.width), (bottom - top, right - left));
        if let Some((height, width)) =
            size.filter(|size| [whole.0, trimmed.0].contains(&size.0) && [whole.1, trimmed.1].contains(&size.1))
        {
            if height != whole.0 {
                *rows = rows.drain(top..bottom).collect();
            }
            if width != whole.1 && !self.has_index {
                (self.margin, self.width) = (left, width);
            }
            return Ok(());
        }

        let is_doubtful = |&(index, row): &(usize, &TextRow)| {
            let is_edge = !(top..bottom).contains(&index);
            row.is_empty() && (!has_blank_inside || parts_squares(index, whole) || (is_edge && whole.0 != whole.1))
        };
        let error = match rows.iter().enumerate().find(is_doubtful) {
            _ if matches!(rows[0].form, Form::Boxed | Form::Listed) => return Ok(()),
            Some((_, row)) => row.error(say!("grid-empty-row")),
            None if trimmed.1 >= whole.1 => return Ok(()),
            // A board that is square without its empty column may have a separator at the end of each row.
            None if has_blank_inside && (whole.0 == whole.1 || trimmed.0 != trimmed.1) => return Ok(()),
            None if left > 0 => rows[0].error(say!("grid-empty-column")),
            None => rows[0].error_at_end(say!("grid-empty-column")),
        };
        let error = offer_size(error, say!("grid-choose-blanks-off"), whole);
        Err(match trimmed == whole {
            true => error.with_more_help(say!("grid-part-with-dashes")),
            false => offer_size(error, say!("grid-choose-blanks-outside"), trimmed),
        })
    }

    /// As when two boards stand side by side.
    fn has_mixed_separators(&self, row: &TextRow) -> bool {
        let kind = |pair: &[Cell]| {
            let gap = &pair[0].line.raw[pair[0].range.end..pair[1].range.start];
            let mark = [',', ';', '|', '\t', '\u{b}', '\u{c}', '\u{2028}'].into_iter().find(|&mark| gap.contains(mark));
            (mark, mark.is_none() && gap.contains("  "))
        };
        // Longer cells are padded to line up.
        let is_padded = self.cells(row).iter().any(|cell| cell.text().chars().nth(1).is_some());
        let mut kinds = self.cells(row).windows(2).take(self.width.saturating_sub(1)).map(kind);
        row.is_separated()
            && kinds.next().is_some_and(|first| kinds.any(|kind| kind.0 != first.0 || (kind != first && !is_padded)))
    }

    pub fn read(&self, text: &TextRow, alphabet: &mut Alphabet, row: &mut Planes) -> Result<(), Error> {
        if let Some(cell) = text.cells.iter().take(self.margin).find(|cell| cell.is_filled()) {
            return Err(cell.error_of_blanks(say!("grid-in-margin")));
        }
        row.reset();
        let (inside, outside) = self.cells(text).split_at(self.width.min(self.cells(text).len()));
        let extras = || outside.iter().filter(|cell| cell.is_filled());
        for cell in inside.iter().chain(extras()) {
            row.push_cell(alphabet.read_cell(if self.blanks_are_off { cell } else { cell.if_filled()? })?);
        }
        if row.width == self.width {
            return Ok(());
        }
        let message = say!("grid-ragged", cells = row.width, width = self.width);
        let error = if let Some(extra) = extras().next() { extra.error(message) } else { text.error_at_end(message) };
        Err(error.with_help(say!("grid-ragged-help", holes = alphabet.accepts(["_"]))))
    }
}

/// The empty fields that all rows begin with, unless they may be cells.
fn margin(rows: &[TextRow], alphabet: &Alphabet) -> usize {
    let empty_fields = |row: &TextRow| row.texts().take_while(|text| text.is_empty()).count();
    rows.iter().map(empty_fields).min().filter(|_| !alphabet.lacks_off).unwrap_or(0)
}

/// The width of the first row, unless the next two agree on another.
fn usual_width(rows: &[TextRow], alphabet: &Alphabet) -> usize {
    let widths: Vec<usize> = rows.iter().take(3).map(|row| row.width(alphabet)).collect();
    if widths.len() == 3 && widths[1] == widths[2] { widths[1] } else { widths[0] }
}

/// How many of the texts are not what they would be if they counted from 0, 1, A or a.
fn miscounts(texts: &[&str]) -> usize {
    let numbers =
        [0, 1].map(|first| zip(texts, first..).filter(|&(text, n)| text.parse() == Ok::<usize, _>(n)).count());
    let letters = ['A'..='Z', 'a'..='z'].map(|all| zip(texts, all).filter(|&(text, c)| text.parse() == Ok(c)).count());
    texts.len() - numbers.into_iter().chain(letters).max().unwrap_or(0)
}

impl Labels {
    pub fn of(rows: &[TextRow], alphabet: &Alphabet) -> Self {
        let [first, body @ ..] = rows else { return Self::default() };
        if !first.is_separated() || !body.first().is_some_and(TextRow::is_separated) {
            return Self::default();
        }
        let margin = margin(rows, alphabet);
        let width = usual_width(body, alphabet).saturating_sub(margin);
        // Fewer cells count too often by chance. Outside a spreadsheet, labels are less likely.
        let least = if first.form == Form::Spaced { 4 } else { 3 };
        let top: Vec<&str> = first.texts().take(first.width(alphabet)).skip(margin).take(width + 1).collect();
        let side: Vec<&str> = rows.iter().map(|row| row.texts().nth(margin).unwrap_or("")).collect();
        // A title such as `Tom & Jerry` is no header of rows that have no bars.
        let names = if first.form == Form::Boxed && body[0].form != Form::Boxed { 0 } else { names(first, alphabet) };
        let verdict = |texts: &[&str]| match texts.len() >= least && miscounts(texts) == 0 {
            true if !alphabet.accepts(texts.iter().copied()) => Is::Yes,
            true if texts[0].parse::<u8>().is_ok() => Is::Maybe,
            _ => Is::No,
        };
        // A data frame has both, with nothing or a name in the corner.
        let is_corner = |text: &str| text.is_empty() || (width > 3 && !alphabet.accepts([text]));
        let over_cells = match top.split_first() {
            Some((corner, rest)) if top.len() == width && is_corner(corner) => rest,
            _ if top.len() + 1 == width && width > 3 => &top,
            _ => &[],
        };
        let has_header = (over_cells.len() > 1 && miscounts(over_cells) == 0) || (names > 1 && names + 1 == width);
        let are_names = side[1..].iter().all(|text| !text.is_empty() && !alphabet.accepts([*text]));
        if has_header && (3 * miscounts(&side[1..]) <= body.len() || are_names) {
            let both =
                if top.len() == width && alphabet.accepts(top.into_iter().chain(side)) { Is::Maybe } else { Is::Yes };
            return Self { header: both, index: both };
        }
        let counting_header = if top.len() == width { verdict(&top) } else { Is::No };
        let header = if names > 1 && names == width { Is::Yes } else { counting_header };
        let index = if width < 2 { Is::No } else { verdict(&side[usize::from(header != Is::No)..]) };
        Self { header, index }
    }
}

/// How many names a header such as `left,right` has. It is 0 if one of them may be a cell.
fn names(row: &TextRow, alphabet: &Alphabet) -> usize {
    const MOST_NAMES: usize = 1 << 12;
    let names = segments(row.whole.text(), true).map(|name| name.trim().trim_matches('"'));
    let names: Vec<&str> = names.filter(|name| !name.is_empty()).take(MOST_NAMES).collect();
    let is_name = |name: &&str| {
        name.contains(char::is_alphabetic) && !alphabet.resembles_cell(name) && !name.chars().all(is_look_alike)
    };
    let are_names = names.iter().all(is_name) && names.iter().collect::<HashSet<_>>().len() == names.len();
    if are_names { names.len() } else { 0 }
}
