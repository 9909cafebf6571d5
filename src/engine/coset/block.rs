//! All that the searches of one block share: its patterns, and what the caller knows about them.

use std::sync::Arc;

use super::binary::{self, BinaryCode};
use super::method::{NamedMethod, Role};
use super::modular::{self, ModularCode};
use super::sparse::{self, Checks};
use super::sweep::Sweep;
use super::{Layout, Place, Step};
use crate::engine::algebra::bits;
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;

/// A block with fewer words than this is walked before its equations could help.
const EQUATIONS_FROM: f64 = 2e3;

pub(super) enum Patterns {
    Binary(Arc<BinaryCode>),
    Modular(Arc<ModularCode>),
    /// Two values at each position. Only the equations are known.
    Unlisted,
}

/// Quiet patterns that share no position with any others.
pub(crate) struct Block {
    /// Where each place of the block's words lies in a whole solution.
    pub positions: Arc<[u32]>,
    pub(super) grid: Option<(usize, usize)>,
    pub(super) patterns: Patterns,
    pub(super) checks: Option<Arc<Checks>>,
    /// The weights of two words of a coset differ by a multiple of this, which is 1 or 2.
    pub(super) weight_step: usize,
}

impl Block {
    /// `columns` are the block's columns in the caller's quiet patterns, and `positions` their positions.
    pub(super) fn new(
        patterns: Patterns,
        columns: &[u32],
        positions: Arc<[u32]>,
        layout: &Layout,
        budget: &Budget,
    ) -> Result<Arc<Self>, Stop> {
        let (words, keeps_parity) = match &patterns {
            Patterns::Binary(code) => {
                let is_even = |row| vectorized!(bits::weight(code.basis.row(row))).is_multiple_of(2);
                ((code.basis.rows() as f64).exp2(), (0..code.basis.rows()).all(is_even))
            }
            Patterns::Modular(code) => (code.size(), false),
            // If each position is in an odd number of equations, the sum of them all tells the parity of the weight.
            Patterns::Unlisted => {
                let mut by_column = layout.equations.iter().flat_map(|equations| equations.by_column.iter());
                (f64::INFINITY, by_column.all(|column| column.len() % 2 == 1))
            }
        };
        let weight_step = if keeps_parity { 2 } else { 1 };
        let mut block = Self { positions, grid: layout.grid, patterns, checks: None, weight_step };
        if let Some(equations) = layout.equations.filter(|_| words >= EQUATIONS_FROM) {
            block.checks = Checks::new(equations, columns, &|index| block.place(index), budget)?;
        }
        Ok(Arc::new(block))
    }

    /// Whether it has its patterns, and not only their equations.
    pub fn is_listed(&self) -> bool {
        !matches!(self.patterns, Patterns::Unlisted)
    }

    /// The number of its [`steps`](Self::steps), or a bound on that if they are not listed.
    pub fn digits(&self) -> usize {
        match &self.patterns {
            Patterns::Binary(code) => code.basis.rows(),
            Patterns::Modular(code) => code.digits(),
            Patterns::Unlisted => self.positions.len(),
        }
    }

    /// The values and cost of the block's position with this index.
    pub fn place(&self, index: usize) -> Place {
        match &self.patterns {
            Patterns::Binary(_) | Patterns::Unlisted => Place::BIT,
            Patterns::Modular(code) => code.places[index],
        }
    }

    /// The block's patterns. Each word is a sum of their multiples in just one way.
    pub fn steps(&self) -> Vec<Step> {
        match &self.patterns {
            Patterns::Binary(code) => {
                (0..self.digits()).map(|row| Step { values: code.unpacked(code.basis.row(row)), order: 2 }).collect()
            }
            Patterns::Modular(code) => code.steps(),
            Patterns::Unlisted => unreachable!("only a search for the lightest word leaves its patterns unlisted"),
        }
    }

    pub(super) fn methods(self: &Arc<Self>) -> Vec<NamedMethod> {
        let (mut methods, modular_code) = match &self.patterns {
            Patterns::Binary(code) => (binary::methods(code), None),
            Patterns::Modular(code) => (modular::methods(code, self.checks.as_ref()), Some(code)),
            Patterns::Unlisted => (Vec::new(), None),
        };
        if self.is_listed() {
            methods.push(("sweep", Role::Counts, Box::new(Sweep::new(self))));
        }
        methods.extend(self.checks.iter().flat_map(|checks| sparse::methods(checks, modular_code)));
        methods
    }
}
