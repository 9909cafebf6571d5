//! The lightest word of a coset: given one solution and the quiet patterns, the shortest solution.
//! Knows no puzzle.
//!
//! The problem is NP-hard, so the patterns are first split into [`Block`]s that share no position.
//! Each block is then searched on its own, by whichever [`method`] the [`planner`] finds cheapest.

mod best;
mod binary;
mod block;
mod jobs;
mod lane;
mod method;
mod modular;
mod place;
mod planner;
mod prime_part;
mod search;
mod sparse;
mod split;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use crate::engine::algebra::{BitMatrix, Lists};
use crate::engine::budget::Stop;
pub(crate) use best::Ties;
pub(crate) use block::Block;
pub(crate) use place::{Cost, Place};
pub(crate) use planner::BlockSearch;
pub(crate) use search::Search;
pub(crate) use split::blocks;

/// Estimated nanoseconds from which starting threads pays. Set by the `all-on` benchmark.
const PARALLEL_FROM: f64 = 1.5e6;

/// The words that may be added to a solution. They have a column for each position.
pub(crate) enum QuietPatterns {
    /// A basis. Every column that is not all zero has a turn of 2.
    Binary(BitMatrix),
    /// Any set that generates them.
    Modular(Vec<Generator>),
    /// The solutions modulo 2 of the layout's equations, which it must have. They make one block, which can
    /// be searched but not counted.
    Unlisted,
}

/// A quiet pattern whose order is a power of one prime.
///
/// It adds to position `i` the number that is `values[i]` modulo that prime's power in the position's
/// turn, and zero modulo the rest of the turn.
#[derive(Clone, Debug)]
pub(crate) struct Generator {
    /// A power of the prime, and no lower than its power in the turn of any position.
    pub modulus: u8,
    pub values: Vec<u8>,
}

/// What the caller knows about the columns of its quiet patterns.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    /// Where a column lies in a whole solution. Asked only of columns that some pattern changes.
    pub position: &'a dyn Fn(usize) -> usize,
    /// The values and their cost, by position.
    pub place: &'a dyn Fn(usize) -> Place,
    /// The rows and columns, if the positions are the cells of a grid. Only the speed depends on it.
    pub grid: Option<(usize, usize)>,
    pub equations: Option<Equations<'a>>,
}

/// Each column is the position of its number, and has two values.
impl Default for Layout<'_> {
    fn default() -> Self {
        Self { position: &|column| column, place: &|_| Place::BIT, grid: None, equations: None }
    }
}

/// Sparse equations whose solutions for a zero right side are exactly the quiet patterns.
#[derive(Clone, Copy)]
pub(crate) struct Equations<'a> {
    /// The equations of each column, each as often as its coefficient says.
    pub by_column: &'a Lists,
    /// The modulus of each equation.
    pub modulus: &'a dyn Fn(usize) -> u8,
}

/// A quiet pattern, with a value for each position of its block.
pub(crate) struct Step {
    pub values: Vec<u32>,
    /// It is taken fewer times than this. That many times it is a sum of later steps, not always zero.
    pub order: u8,
}

/// A plan that the searches of a block share. The first to need it makes it.
fn made_once<T>(slot: &OnceLock<T>, make: impl FnOnce() -> Result<T, Stop>) -> Result<&T, Stop> {
    slot.get().map_or_else(|| make().map(|made| slot.get_or_init(|| made)), Ok)
}
