//! JSON: one value, or one a line, in; puzzles out.

mod levels;
mod puzzle;
mod stream;
mod value;
mod write;

pub(super) use levels::boards_under;
pub(crate) use puzzle::{Numerals, Options, read_buttons, read_locked};
pub(super) use puzzle::{is_like_matrix, read_puzzle};
pub(super) use stream::Documents;
pub(super) use value::Value;
