//! What has two meanings. It is refused at the end of the file, unless other grids of its shape have settled it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::size_line::written;
use super::title::{Suspicion, Title};
use super::{Alphabet, Shape};
use crate::error::{Error, Setting};
use crate::format::Line;
use crate::words::say;

/// Why a line of a grid may be something else.
pub(super) enum Doubt {
    /// The first row may be a header, or its first cell the start of an index.
    Labels { header: bool, index: bool },
    /// A row of three dashes may part two boards.
    Dashes,
    /// One list may be a whole board.
    FlatList,
    /// The first row may be a size line, which says this.
    SizeLine(Shape),
}

impl Doubt {
    /// `None` if the shape of the whole grid has shown that the line is a row.
    pub fn refusal(&self, line: &Line, shape: Shape) -> Option<Error> {
        let (rows, columns) = shape;
        let as_cells = |error: Error| offer_size(error, say!("grid-choose-cells"), shape);
        match *self {
            Self::Labels { header, index } => {
                let message = if header { say!("grid-header-or-row") } else { say!("grid-index-or-column") };
                let inside = (rows - usize::from(header), columns - usize::from(index));
                Some(offer_size(as_cells(line.error(message)), say!("grid-choose-labels"), inside))
            }
            Self::Dashes => parts_squares(3, shape).then(|| {
                as_cells(line.error(say!("grid-dashes-or-row"))).with_more_help(say!("grid-part-with-titles"))
            }),
            Self::FlatList => (rows == 1).then(|| {
                let error = line.error(say!("grid-flat-list")).with_help(say!("grid-flat-list-help"));
                offer_size(error, say!("grid-choose-one-row"), shape)
            }),
            Self::SizeLine(said) => (said == (rows - 1, columns))
                .then(|| as_cells(line.error(say!("grid-size-or-row")).with_help(say!("grid-remove-size-line")))),
        }
    }
}

/// A grid that has ended. The title below it may still put it in doubt.
pub(super) struct Ended {
    pub shape: Shape,
    pub is_sized: bool,
    /// Whether its title is a comment, if it has one.
    pub title_kind: Option<bool>,
    pub refusal: Option<(Suspicion, Error)>,
}

impl Ended {
    /// The size line of `shape` below the title would settle it.
    fn suspect(&mut self, suspicion: Suspicion, title: &Rc<Line>, shape: Shape) {
        let known = self.refusal.as_ref().map_or(Suspicion::None, |known| known.0);
        // A grid of one row may be in doubt only because the title has cut it short.
        if suspicion > known || (suspicion == Suspicion::Strong && self.shape.0 == 1) {
            let error = offer_size(title.error(say!("grid-title-or-row")), say!("grid-choose-title"), shape);
            let help = say!("grid-title-or-row-help", rows = shape.0, columns = shape.1);
            self.refusal = Some((suspicion, error.with_help(help)));
        }
    }
}

#[derive(Default)]
pub(super) struct Doubts {
    /// For each shape, the first refusal that still stands, if any does.
    shapes: FxHashMap<Shape, Option<(Suspicion, Error)>>,
    last: Option<Ended>,
}

impl Doubts {
    fn is_settled(&self, grid: &Ended) -> bool {
        grid.is_sized || matches!(self.shapes.get(&grid.shape), Some(None))
    }

    /// Takes a grid that has ended, with its title and whether that stands where a first row would.
    pub fn see(&mut self, mut grid: Ended, title: Option<(&Title, bool)>, alphabet: &Alphabet) {
        let mut above = self.last.take();
        if let Some((title, precedes_row)) = title.filter(|_| !grid.is_sized) {
            let (line, shape) = (&title.row.whole.line, grid.shape);
            if precedes_row && !self.is_settled(&grid) {
                grid.suspect(title.suspicion(shape.1, alphabet), line, shape);
            }
            match above.as_mut().filter(|upper| title.follows_row && !self.is_settled(upper)) {
                Some(upper) if precedes_row && upper.shape.1 == shape.1 => {
                    let is_first_title = upper.title_kind != Some(title.is_comment);
                    let suspicion = title.suspicion_amid_rows(shape, is_first_title, alphabet);
                    [upper, &mut grid].into_iter().for_each(|half| half.suspect(suspicion, line, shape));
                }
                Some(upper) => upper.suspect(title.suspicion(upper.shape.1, alphabet), line, shape),
                None => {}
            }
        }
        self.last = Some(grid);
        self.tally(above);
    }

    fn tally(&mut self, grid: Option<Ended>) {
        let Some(Ended { shape, refusal, .. }) = grid else { return };
        let Some(known) = self.shapes.get_mut(&shape) else { return drop(self.shapes.insert(shape, refusal)) };
        let both = known.take().zip(refusal).map(<[_; 2]>::from);
        *known = both.and_then(|both| both.into_iter().find(|(suspicion, _)| *suspicion == Suspicion::Strong));
    }

    /// Fails with the first doubt that nothing has settled.
    pub fn check(&mut self) -> Result<(), Error> {
        let last = self.last.take();
        self.tally(last);
        let refusals = self.shapes.drain().filter_map(|(shape, refusal)| Some((refusal?.1, shape)));
        refusals.min_by_key(|(error, shape)| (error.position(), *shape)).map_or(Ok(()), |(error, _)| Err(error))
    }
}

/// Adds a way out: the size line that says `meaning`.
pub(in crate::format) fn offer_size(error: Error, meaning: String, shape: Shape) -> Error {
    let size = written(shape);
    error.with_more_help(say!("grid-put-size-line", meaning, size)).with_choice(meaning, Setting::SizeLine, size)
}

/// Whether this row of a grid would part it into square boards, if it were none.
pub(super) fn parts_squares(row: usize, (height, width): Shape) -> bool {
    row == width && height > width && (height + 1).is_multiple_of(width + 1)
}
