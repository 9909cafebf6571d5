//! Grid text, for boards, magnet tables and press grids. After a [`survey`] of its start, it is read in steps:
//!
//! 1. [`strip`] takes the decoration off a line, with [`literal`] for brackets. What is left are [`cells`],
//!    which keep their places.
//! 2. [`layout`] finds where each grid begins and ends, by blank lines, a [`title`] or a [`size_line`].
//! 3. [`draft`] holds a grid's first rows until its [`frame`] is known, or the [`honeycomb`] that they draw.
//! 4. [`alphabet`] turns cells into states, by the [`signs`], and [`planes`] stores them.
//! 5. [`doubts`] refuses what still has two meanings, and [`advice`] says what to do about a symbol.
//!
//! Plain rows skip the first and the third step: [`plain`] reads them with SIMD.

mod advice;
mod alphabet;
mod cells;
mod doubts;
mod draft;
mod frame;
mod honeycomb;
mod layout;
mod literal;
mod plain;
mod planes;
mod signs;
mod size_line;
mod strip;
mod survey;
mod title;

pub(crate) use alphabet::Alphabet;
pub(super) use doubts::offer_size;
pub(crate) use draft::Context;
pub(super) use draft::read_strings;
pub(super) use layout::{Grid, read_boards, read_grids};
pub(super) use literal::WIDEST_BLOCK;
pub(crate) use planes::Planes;
pub(super) use planes::Stored;
pub(crate) use size_line::SizeLine;
pub(super) use strip::is_fence;
pub(super) use survey::is_row;

/// Rows and columns.
pub(crate) type Shape = (usize, usize);
