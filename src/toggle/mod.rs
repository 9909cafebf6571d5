//! Toggle puzzles: the model, replay, outcomes and the solvers.

mod analysis;
mod board;
#[cfg(test)]
pub(crate) mod oracle;
mod pattern;
mod plus;
mod preset;
mod puzzle;
mod replay;
mod report;
mod rules;
mod solve;

pub use analysis::Analysis;
pub use board::Board;
pub(crate) use board::{MAX_CELLS, check_size};
pub use pattern::Pattern;
pub(crate) use plus::chase_whole;
pub use preset::Preset;
pub use puzzle::Puzzle;
pub(crate) use puzzle::Wiring;
pub use replay::{Fault, Play};
pub use report::{Invariant, Proof, Report, Solution, Status};
pub(crate) use rules::Target;
pub use rules::{Goal, PressRule, Rules};
pub use solve::Solver;
