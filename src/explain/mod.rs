//! Puzzles and their answers in plain words.

mod invariant;

pub use invariant::invariant_sentence;
