//! Finds the grids in a file: which lines are sizes, and what blank lines mean.
//!
//! The first gap between two rows sets the *spacing*. A wider gap parts grids, and a narrower one is an error.

use std::ops::Range;
use std::rc::Rc;

use super::cells::TextRow;
use super::doubts::{Doubt, Doubts, Ended};
use super::draft::{Draft, too_large};
use super::plain::{self, Lines};
use super::size_line::written;
use super::strip::{Piece, Strip, dashes};
use super::title::{Suspicion, Title, no_rows_below};
use super::{Alphabet, Context, Planes, Shape, SizeLine, Stored, survey};
use crate::error::Error;
use crate::format::{Line, Scanner};
use crate::model::Stagger;
use crate::words::say;

/// So many lines of text in a row are surely no title and header.
const MOST_TITLES: usize = 64;
const MOST_PLAIN_ROWS_AT_ONCE: usize = 32;
/// What a finished puzzle takes besides its cells, in a list that is growing.
const BYTES_A_GRID: usize = 512;

/// All but its cells.
pub(in crate::format) struct Grid {
    pub name: Option<String>,
    /// The line of its first row.
    pub line: usize,
    /// How it was drawn, if it is a honeycomb.
    pub stagger: Option<Stagger>,
}

/// Is shown the rows of a grid as they come, and whether they are all. It must take them then, and may do so sooner.
type Keep<'a> = &'a mut dyn FnMut(&mut Planes, bool);

struct Layout<'a> {
    alphabet: &'a mut Alphabet,
    keep: Keep<'a>,
    strip: Strip,
    draft: Draft,
    doubts: Doubts,
    finished: Vec<Grid>,
    plain_rows: Planes,
    sizes: Sizes,
    gaps: Gaps,
    /// The dashes above the draft, and whether a grid of one row is above them.
    dashes: Option<(Line, bool)>,
}

#[derive(Default)]
struct Sizes {
    /// A line that may be a size or a first row, with the blank lines above it. The next line tells which.
    undecided: Option<(SizeLine, usize)>,
    of_draft: Option<SizeLine>,
    /// The line that counts the grids, and the shape of the first grid, for the error if it does not.
    count: Option<SizeLine>,
    first_shape: Option<Shape>,
}

/// Numbers of blank lines.
#[derive(Default)]
struct Gaps {
    since_last_line: usize,
    above_draft: usize,
    spacing: Option<usize>,
    /// The shape of the grid before, if only blank lines part it from the draft.
    sibling: Option<Shape>,
}

impl Gaps {
    /// Whether so many may stand between two rows of the draft. With one row, any number may.
    fn is_spacing(&self, gap: usize) -> bool {
        self.spacing.is_none_or(|spacing| gap <= spacing)
    }
}

/// There is at least one.
pub(in crate::format) fn read_boards(
    scanner: &mut Scanner,
    alphabet: &mut Alphabet,
    context: Context,
) -> Result<(Vec<Grid>, Vec<Stored>), Error> {
    let mut boards = Vec::new();
    let mut keep = |rows: &mut Planes, is_whole: bool| boards.extend(is_whole.then(|| rows.take_stored()));
    Ok((read_grids(scanner, alphabet, context, &mut keep)?, boards))
}

pub(in crate::format) fn read_grids(
    scanner: &mut Scanner,
    alphabet: &mut Alphabet,
    context: Context,
    keep: Keep,
) -> Result<Vec<Grid>, Error> {
    scanner.look_ahead(|scanner| survey::survey(scanner, alphabet))?;
    let draft = Draft::new(context);
    let (strip, doubts, finished, plain_rows, sizes, gaps, dashes) = Default::default();
    let mut layout = Layout { alphabet, keep, strip, draft, doubts, finished, plain_rows, sizes, gaps, dashes };
    while scanner.advance()? {
        if !(layout.strip.is_idle() && layout.take_undecorated(scanner)?) {
            let pieces = layout.strip.take(&scanner.line().shared(context.memory)?, layout.alphabet, context.memory)?;
            pieces.into_iter().try_for_each(|piece| layout.take(piece))?;
        }
        (layout.keep)(&mut layout.draft.stored, false);
    }
    layout.finish(scanner)
}

impl Layout<'_> {
    /// Takes a line that has no decoration, and says whether it was one. A plain row takes those like it along.
    fn take_undecorated(&mut self, scanner: &mut Scanner) -> Result<bool, Error> {
        let (line, text) = (scanner.line(), scanner.line().text());
        let (indent, lacks_off) = (line.offset_of(text), self.alphabet.lacks_off);
        let has_outer_tab = line.raw[..indent].contains('\t') || (lacks_off && line.raw.ends_with('\t'));
        // `sep=;` tells Excel the separator.
        let names_separator = line.number == 1 && text.len() <= 7 && text.trim_matches('"').starts_with("sep=");
        if (text.is_empty() && !(lacks_off && line.raw.contains('\t'))) || names_separator {
            self.gaps.since_last_line += 1;
            return Ok(true);
        } else if dashes(text).map_or(Ok(false), |dashes| self.take_dashes(line, dashes))? {
            return Ok(true);
        }
        let is_plain = !has_outer_tab && self.read_plain(scanner, indent..indent + text.len());
        let (height, width) = (self.plain_rows.height, self.plain_rows.width);
        // A size line cannot be a row of over two cells above another such row.
        if !(is_plain && height > 1 && width > 2) && self.take_size(line)? {
            return Ok(true);
        } else if !is_plain {
            return Ok(false);
        }
        self.settle_undecided(Some((width, indent)), None)?;
        self.begin_row()?;
        if !self.draft.push_plain(line, &self.plain_rows, self.alphabet)? {
            self.draft.push(TextRow::of_line(&line.shared(scanner.memory)?, self.alphabet), self.alphabet)?;
        } else if height > 1 {
            self.begin_row()?;
            scanner.skip_alike(height - 1);
        }
        Ok(true)
    }

    /// Reads the scanner's line if it is plain, and those below it that can only be further rows.
    fn read_plain(&mut self, scanner: &Scanner, cells: Range<usize>) -> bool {
        let (line, (text, stride)) = (scanner.line(), scanner.ahead());
        // A line that has lost invisible marks is no longer the one in the scanner's buffer.
        if stride > line.raw.len() + 2 || (stride == line.raw.len() + 2 && text[stride - 2] != b'\r') {
            return plain::read(&Lines::one(line.text()), self.alphabet, &mut self.plain_rows);
        }
        let most = match self.draft.size {
            _ if self.sizes.undecided.is_some() || self.draft.needs_text() || self.alphabet.names("-=") => 1,
            Some((rows, _)) => rows.saturating_sub(self.draft.height).clamp(1, MOST_PLAIN_ROWS_AT_ONCE),
            None => MOST_PLAIN_ROWS_AT_ONCE,
        };
        plain::read(&Lines { text, stride, cells, most }, self.alphabet, &mut self.plain_rows)
    }

    fn take(&mut self, piece: Piece) -> Result<(), Error> {
        match piece {
            Piece::Row(row) if row.is_empty() && !self.may_be_off(&row) => self.gaps.since_last_line += 1,
            Piece::Row(row) => self.take_row(row)?,
            Piece::Text(row) => self.take_text(row, false)?,
            Piece::Comment(row) => self.take_text(row, true)?,
            // A size line above a bracket stays.
            Piece::Opens if self.sizes.undecided.is_some() || self.draft.height == 0 => self.gaps.since_last_line += 1,
            Piece::Opens | Piece::Closes => self.end_section().map(|()| self.gaps.since_last_line += 1)?,
        }
        Ok(())
    }

    /// Whether a row of empty fields may be cells, and not a blank line.
    fn may_be_off(&self, row: &TextRow) -> bool {
        let fits = self.draft.width(self.alphabet).is_none_or(|width| width == row.width(self.alphabet));
        self.alphabet.lacks_off && fits && !self.is_complete()
    }

    /// Says whether they were taken, as they are unless they are a row.
    fn take_dashes(&mut self, line: &Line, dashes: &str) -> Result<bool, Error> {
        let (count, width) = (dashes.len(), self.draft.width(self.alphabet));
        let are_cells = self.alphabet.names("-=") && self.alphabet.accepts(dashes.matches(|_| true));
        if are_cells && width.is_none_or(|width| width == count) {
            if (count, self.draft.height) == (3, 3) {
                self.draft.doubt.get_or_insert((Doubt::Dashes, Rc::new(line.clone())));
            }
            return Ok(false);
        }
        if !self.strip.is_underlined(line.number, count) {
            if width == Some(count) {
                self.alphabet.see_dashes(line);
            }
            let rows_above = self.draft.height + usize::from(self.sizes.undecided.is_some());
            let is_below_one_row = rows_above == 1 && self.draft.size.is_none();
            self.end_section()?;
            self.no_title_waiting()?;
            self.gaps.since_last_line = 0;
            // Just `---` can be nothing but a divider, unless it may be a row of cells that are off.
            self.dashes = (count > 3 || self.alphabet.lacks_off).then(|| (line.clone(), count > 3 && is_below_one_row));
        }
        Ok(true)
    }

    /// Says whether the line was taken as a possible size line.
    fn take_size(&mut self, line: &Line) -> Result<bool, Error> {
        let may_be_size = self.sizes.undecided.is_some() || self.draft.height == 1 || self.is_between_grids();
        let Some(mut size) = may_be_size.then(|| SizeLine::of(line)).flatten() else { return Ok(false) };
        if size.is_explicit {
            self.settle_undecided(None, None)?;
            self.draft.take_back_as_title(self.alphabet)?;
        } else if let Some((first, _)) = &self.sizes.undecided {
            // Only a count can stand above a size line.
            let [above, row] = [first, &size].map(|size| TextRow::of_line(&size.line, self.alphabet));
            let width = row.width(self.alphabet);
            let is_first_row = first.shape.1 == width && self.alphabet.accepts(row.texts());
            if !first.may_count || is_first_row || above.width(self.alphabet) == width {
                return Ok(false);
            }
            self.sizes.count = self.sizes.undecided.take().map(|(count, _)| count);
        }
        if !self.is_between_grids() || (self.draft.size.is_some() && self.draft.height == 0) {
            return Ok(false);
        }
        let is_first = self.finished.is_empty() && self.draft.height == 0 && self.draft.titles.is_empty();
        // The top of a honeycomb may be a single cell.
        size.may_count &= is_first && self.sizes.count.is_none() && !self.draft.context.is_hexagonal;
        self.sizes.undecided = Some((size, std::mem::take(&mut self.gaps.since_last_line)));
        Ok(true)
    }

    fn take_text(&mut self, row: TextRow, is_comment: bool) -> Result<(), Error> {
        if let Some((count, _)) = self.sizes.undecided.take_if(|(first, _)| first.may_count) {
            self.sizes.count = Some(count);
        }
        self.settle_undecided(None, None)?;
        let follows_row = self.draft.height > 0 && self.gaps.is_spacing(self.gaps.since_last_line);
        // Under a size line, all text is a row or a header until the grid is complete.
        if self.sizes.of_draft.as_ref().is_some_and(|size| !size.may_count || follows_row) && !self.is_complete() {
            return if is_comment { Ok(()) } else { self.take_row(row) };
        }
        let title = Title::new(row, is_comment, follows_row)?;
        let width = self.draft.width(self.alphabet).filter(|_| follows_row);
        self.end_section().map_err(|error| title.blame(error, width, self.alphabet))?;
        self.gaps.since_last_line = 0;
        // Of several comments the last is the name, and any other text comes before a comment.
        let titles = &mut self.draft.titles;
        titles.pop_if(|last| last.is_comment && is_comment);
        if !is_comment || titles.is_empty() {
            titles.push(title);
        }
        if titles.len() > MOST_TITLES { self.no_title_waiting() } else { Ok(()) }
    }

    fn is_complete(&self) -> bool {
        self.draft.size.is_some_and(|(rows, _)| self.draft.height >= rows)
    }

    fn is_between_grids(&self) -> bool {
        self.draft.height == 0 || self.is_complete() || !self.gaps.is_spacing(self.gaps.since_last_line)
    }

    /// Settles whether the undecided line is a size line or a row, by the width and the indent of the row below it,
    /// if there is one. `text` is that row, unless it is plain.
    fn settle_undecided(&mut self, below: Option<(usize, usize)>, text: Option<&TextRow>) -> Result<(), Error> {
        let Some((first, gap_above)) = self.sizes.undecided.take() else { return Ok(()) };
        let row = TextRow::of_line(&first.line, self.alphabet);
        let cells = [&row].into_iter().chain(text).flat_map(TextRow::filled);
        let (is_valid, own_width) = (self.alphabet.accepts(cells), row.width(self.alphabet));
        let is_row = match below {
            _ if first.is_explicit => false,
            None => is_valid,
            Some((_, indent)) if self.draft.context.is_hexagonal && indent != row.indent() && is_valid => true,
            Some((width, _)) => own_width == width && (first.shape.1 != width || (is_valid && !self.is_complete())),
        };
        if is_row {
            let gap_below = std::mem::replace(&mut self.gaps.since_last_line, gap_above);
            self.take_row(row)?;
            self.gaps.since_last_line = gap_below;
            if self.draft.height == 1 {
                self.draft.doubt = Some((Doubt::SizeLine(first.shape), first.line));
            }
        } else if first.may_count && below.is_none() {
            self.sizes.count = Some(first);
        } else {
            self.end_section()?;
            (self.draft.size, self.sizes.of_draft) = (Some(first.shape), Some(first));
        }
        Ok(())
    }

    fn take_row(&mut self, row: TextRow) -> Result<(), Error> {
        if self.sizes.undecided.is_some() {
            self.settle_undecided(Some((row.width(self.alphabet), row.indent())), Some(&row))?;
        }
        self.begin_row()?;
        self.draft.push(row, self.alphabet)
    }

    /// Looks at the blank lines above a row, which may end the draft.
    fn begin_row(&mut self) -> Result<(), Error> {
        let gap = std::mem::take(&mut self.gaps.since_last_line);
        if self.draft.height > 0 {
            let first_spacing = if self.is_complete() { 0 } else { gap };
            let spacing = *self.gaps.spacing.get_or_insert(first_spacing);
            if gap < spacing {
                let error = Error::new(say!("grid-blank-line-inside")).at(self.draft.line + 1, 1);
                return Err(error.with_help(say!("grid-blank-line-help")));
            } else if gap > spacing {
                self.gaps.sibling = self.close()?;
            }
        }
        if self.draft.height == 0 {
            self.gaps.above_draft = gap;
        }
        Ok(())
    }

    /// Ends the draft, and returns its shape.
    fn close(&mut self) -> Result<Option<Shape>, Error> {
        let width = self.draft.width(self.alphabet);
        self.draft.settle(self.alphabet).map_err(|error| match self.draft.titles.last() {
            Some(title) if title.follows_row => title.blame(error, width, self.alphabet),
            _ => error,
        })?;
        let height = std::mem::take(&mut self.draft.height);
        let Some(frame) = self.draft.frame.take() else { return Ok(None) };
        let (shape, line) = ((height, frame.width), self.draft.line);
        let is_sized = self.check_size(shape)? || self.draft.context.size == Some(shape);
        let title = Title::take_one(&mut self.draft.titles, frame.width, self.alphabet)?;
        let doubt = self.draft.doubt.take().filter(|_| !is_sized);
        let refusal = doubt.and_then(|(doubt, line)| Some((Suspicion::Strong, doubt.refusal(&line, shape)?)));
        let ended = Ended { shape, is_sized, title_kind: title.as_ref().map(|title| title.is_comment), refusal };
        let precedes_row = self.gaps.is_spacing(self.gaps.above_draft);
        self.doubts.see(ended, title.as_ref().map(|title| (title, precedes_row)), self.alphabet);
        // A row that was taken for a title is the likelier cause.
        self.check_neighbours(shape, is_sized).or_else(|error| self.doubts.check().and(Err(error)))?;
        let name = title.map(|title| title.name());
        let bytes = self.draft.stored.bytes() + name.as_ref().map_or(0, String::len) + BYTES_A_GRID;
        self.draft.memory_left = self.draft.memory_left.checked_sub(bytes).ok_or_else(|| too_large(line))?;
        (self.keep)(&mut self.draft.stored, true);
        self.draft.stored.reset();
        self.finished.push(Grid { name, line, stagger: self.draft.stagger.take() });
        Ok(Some(shape))
    }

    /// Whether a size line stands above the grid, which must then agree with it.
    fn check_size(&mut self, shape: Shape) -> Result<bool, Error> {
        self.sizes.first_shape.get_or_insert(shape);
        match self.sizes.of_draft.take() {
            Some(size) if size.shape != shape && size.may_count => self.sizes.count = Some(size),
            Some(size) if size.shape != shape => return Err(size.disagrees(shape)),
            _ => {}
        }
        Ok(self.draft.size.take() == Some(shape))
    }

    /// Fails if a grid of this shape does not go with the dashes or the grid above it.
    fn check_neighbours(&mut self, shape: Shape, is_sized: bool) -> Result<(), Error> {
        if let Some((line, is_long_and_below_one_row)) = self.dashes.take() {
            if dashes(line.text()).map(str::len) == Some(shape.1) {
                self.alphabet.see_dashes(&line);
            }
            if is_long_and_below_one_row && shape.0 == 1 && !is_sized {
                return Err(line.error(say!("grid-ruled-rows")).with_help(say!("grid-ruled-rows-help")));
            }
        }
        let Some(sibling) = self.gaps.sibling.filter(|&sibling| sibling != shape) else { return Ok(()) };
        let message = say!("grid-unequal-siblings", above = written(sibling), below = written(shape));
        Err(Error::new(message).at(self.draft.line - 1, 1).with_help(say!("grid-blank-line-help")))
    }

    /// At a title, at `---`, at a bracket and at the end.
    fn end_section(&mut self) -> Result<(), Error> {
        self.settle_undecided(None, None)?;
        if let (Some(size), 0) = (&self.sizes.of_draft, self.draft.height) {
            return Err(size.without_rows(self.alphabet));
        }
        self.close()?;
        (self.gaps.spacing, self.gaps.sibling) = (None, None);
        Ok(())
    }

    fn no_title_waiting(&mut self) -> Result<(), Error> {
        self.draft.titles.retain(|title| !title.is_comment);
        if self.draft.titles.is_empty() { Ok(()) } else { Err(no_rows_below(&self.draft.titles, self.alphabet)) }
    }

    fn finish(mut self, scanner: &mut Scanner) -> Result<Vec<Grid>, Error> {
        self.strip.finish()?;
        self.end_section()?;
        self.no_title_waiting()?;
        self.doubts.check()?;
        match (&self.sizes.count, self.sizes.first_shape) {
            (None, None) => return Err(Error::new(say!("grid-no-rows")).at(1, 1)),
            (Some(count), None) => return Err(count.without_rows(self.alphabet)),
            (Some(count), Some(shape)) if count.shape.0 != self.finished.len() => return Err(count.disagrees(shape)),
            (Some(count), _) => scanner.note(say!("grid-note-count", line = count.line.number)),
            (None, _) => {}
        }
        self.alphabet.check_lone_sign(self.finished[0].line, &self.draft.context)?;
        if let Some(line) = self.draft.labelled_line {
            scanner.note(say!("grid-note-labels", line));
        }
        Ok(self.finished)
    }
}
