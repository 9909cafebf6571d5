//! The lightest word of a coset: given one solution and the quiet patterns, the shortest solution.
//! Knows no puzzle.
//!
//! The problem is NP-hard, so the patterns are first split into [`Block`]s that share no position.
//! Each block is then searched on its own, by whichever method is estimated to be cheapest.

mod binary;
mod modular;
mod split;

use std::sync::Arc;

use crate::algebra::{Digits, bits};
use crate::budget::{Anytime, Budget, Stop};

#[cfg(test)]
pub(crate) use binary::{Method, with_method};
pub(crate) use split::split;

/// Quiet patterns that share no position with any others.
pub(crate) struct Block {
    /// Where each place of the block's words lies in a whole solution.
    positions: Vec<u32>,
    code: Code,
}

enum Code {
    Binary(Arc<binary::Code>),
    Modular(Arc<modular::Code>),
}

/// The search of one block.
pub(crate) trait Search: Anytime {
    /// The lightest word found, a value for each of the block's positions.
    fn word(&self) -> Vec<u8>;
}

impl Block {
    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// Starts a search from the part of `solution` that lies in this block.
    pub fn search(&self, solution: &Digits, budget: &Budget) -> Result<Box<dyn Search>, Stop> {
        let values = self.positions.iter().map(|&position| solution.get(position as usize));
        Ok(match &self.code {
            Code::Binary(code) => {
                Box::new(binary::BinarySearch::new(code, bits::pack(values.map(|value| value == 1)), budget)?)
            }
            Code::Modular(code) => Box::new(modular::ModularSearch::new(code, values.collect(), budget)?),
        })
    }
}

/// An exhaustive method runs once its cost is within this many instalments. The earlier instalments,
/// which go to bounds and good guesses, then add at most an eighth to its time.
const EXHAUSTIVE_INSTALMENTS: f64 = 16.0;

/// Estimated nanoseconds from which starting threads pays. Set by the `all-on` benchmark.
const PARALLEL_FROM: f64 = 1.5e6;
