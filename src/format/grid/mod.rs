//! Grid text, for boards and for magnet tables.
//!
//! [`cells`] splits a line, [`alphabet`] says what the symbols mean, [`regular`] is the SIMD path for
//! plain rows, [`layout`] finds the boards in a file, and [`rows`] and [`board_rows`] store them.

mod alphabet;
mod board_rows;
mod cells;
mod doubts;
mod heading;
mod layout;
mod regular;
mod rows;
mod sheet;
mod symbol_list;

pub(crate) use alphabet::Alphabet;
pub(crate) use board_rows::BoardRows;
pub(super) use cells::is_separator;
pub(super) use layout::{Grid, read_grids};
pub(crate) use rows::{Row, Rows, TableRows};
