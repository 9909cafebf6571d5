//! Text to puzzles and back. Every format is read through the one [`Scanner`].

mod answer;
mod detect;
mod encoding;
mod flip;
mod goal;
mod graph;
mod grid;
mod json;
mod line;
mod reader;
mod scanner;
mod write;

pub use answer::{Answer, TableAnswer};
pub use encoding::Encoding;
pub(crate) use graph::closed_neighbourhoods;
pub(crate) use grid::{Alphabet, Planes, SizeLine};
pub(crate) use json::{Numerals, read_buttons, read_locked};
pub(crate) use line::{Line, quoted};
pub use reader::{Format, Reader};
pub(crate) use scanner::Scanner;
