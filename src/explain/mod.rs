//! Puzzles and their answers in plain words and in pictures.
//!
//! The texts are for people, and their wording may change. Blank lines part their blocks: a block
//! that is indented is a figure for a fixed-width font, and any other is a paragraph. They hold no
//! text of the user's. The pictures are SVG documents that refer to no other file.

mod chase;
mod invariant;
mod magnets;
mod presses;
mod proof;
mod quiet;
mod steps;
mod svg;
mod text;

pub use invariant::invariant_sentence;
pub use magnets::table_steps;
pub use steps::steps;
pub use svg::{svg, table_svg};
