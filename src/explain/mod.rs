//! Puzzles and their answers in plain words and in pictures.
//!
//! The texts are for people, and their wording may change. Blank lines part their blocks: a block
//! that is indented is a figure for a fixed-width font, and any other is a paragraph. The user's
//! names and symbols in them are [`printable`](crate::printable). The pictures are SVG documents that refer to no other file.

mod chase;
mod honeycomb;
mod magnets;
mod method;
mod monovariant;
mod moves;
mod obstacle;
mod presses;
mod proof;
mod quiet;
mod reason;
mod steps;
pub(crate) mod svg;
mod text;
mod verdict;

pub use honeycomb::honeycomb_lines;
pub use magnets::table_steps;
pub(crate) use method::with_commas;
pub use moves::move_words;
pub use quiet::product_text;
pub use reason::{invariant_sentence, reason};
pub use steps::steps;
pub use svg::{check_sheet, sheet, svg, table_svg};
pub use verdict::{Verdict, verdict};
