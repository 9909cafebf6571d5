//! The search of a whole coset, which is the sum of the searches of its blocks.

use std::sync::Arc;

use super::{Block, BlockSearch};
use crate::engine::budget::{Budget, Stop};
use crate::engine::race::Sum;

pub(crate) type Search = Sum<BlockSearch>;

impl Search {
    /// Starts from a whole solution of this weight. No solution is lighter than `known_bound`.
    pub fn start(
        blocks: &[Arc<Block>],
        solution: &dyn Fn(usize) -> u32,
        weight: u64,
        known_bound: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.check()?;
        let word = |block: &Block| block.positions.iter().map(|&position| solution(position as usize)).collect();
        let parts = blocks.iter().map(|block| BlockSearch::new(block, word(block), budget).map(Box::new));
        Ok(Self::improving(weight, parts.collect::<Result<_, _>>()?, known_bound))
    }

    /// Each position of the blocks, with its value in the lightest word so far.
    pub fn values(&self) -> impl Iterator<Item = (usize, u32)> {
        let values = self.parts.iter().flat_map(|part| part.block.positions.iter().zip(part.word()));
        values.map(|(&position, &value)| (position as usize, value))
    }
}
