//! The sweep over a short-span basis: dynamic programming along the minimal trellis of the code.
//!
//! The positions are put in an order, and the patterns are made as short as that order allows. A
//! table holds the least weight so far for each choice of the patterns that have started and not
//! ended. It is repeated when one starts, takes each position's weight, and keeps the least over a
//! pattern when that ends. So the number of patterns does not matter, only how many overlap.
//!
//! Cost: the sum of the table's sizes, at about 30 entries a nanosecond. It is known before the sweep
//! and depends on the order, so exploring means trying orders. Tested against plain enumeration.

mod job;
mod order;
mod spans;
mod table;
mod trail;
mod trellis;

use std::sync::Arc;

use super::best::Best;
use super::block::{Block, Patterns};
use super::jobs::Runner;
use super::lane::Width;
use super::method::Method;
use super::prime_part::PrimePart;
use crate::engine::budget::{Budget, Claim, Stop};
pub(super) use order::Sets;
use trellis::Trellis;

/// The search for an order ends after this many greedy ones of each kind.
const GREEDY_ORDERS: usize = 48;
/// A basis with more entries than this is not even reduced.
const LARGEST_BASIS: f64 = 5e8;

/// Where an order comes from.
#[derive(Clone, Copy)]
enum Source {
    ByRows,
    ByColumns,
    Equations { variant: usize },
    SparseBasis { variant: usize },
}

/// What the search for an order works on.
struct Material {
    parts: Vec<PrimePart>,
    equations: Option<Sets>,
    /// Made for the first order that needs it.
    sparse_basis: Option<Sets>,
    _memory: Claim,
}

pub(super) struct Sweep {
    block: Arc<Block>,
    material: Option<Material>,
    orders_tried: usize,
    credit: f64,
    trellis: Option<Trellis>,
    runner: Runner,
}

impl Sweep {
    pub fn new(block: &Arc<Block>) -> Self {
        let block = Arc::clone(block);
        Self { block, material: None, orders_tried: 0, credit: 0.0, trellis: None, runner: Runner::default() }
    }

    /// The size of the basis.
    fn entries(&self) -> f64 {
        self.block.digits() as f64 * self.block.positions.len() as f64
    }

    /// The likeliest first.
    fn next_source(&self) -> Option<Source> {
        let plain = [Source::ByRows].into_iter().chain(self.block.grid.map(|_| Source::ByColumns));
        let greedy = |variant| [Source::Equations { variant }, Source::SparseBasis { variant }];
        let ([first, first_sparse], [second, second_sparse]) = (greedy(0), greedy(1));
        let rest = (2..GREEDY_ORDERS).flat_map(greedy);
        plain.chain([first, second, first_sparse, second_sparse]).chain(rest).nth(self.orders_tried)
    }

    /// The credit that an order must wait for. What it takes beyond that is owed afterwards.
    fn least_effort(&self, source: Source) -> f64 {
        let entries = self.entries();
        match source {
            Source::SparseBasis { variant: 0 } => entries * (1.0 + self.block.digits() as f64 / 8.0),
            _ => entries,
        }
    }

    fn try_order(&mut self, source: Source, width: Width, budget: &Budget) -> Result<f64, Stop> {
        let (block, basis_bytes) = (&*self.block, self.entries() as usize);
        let length = block.positions.len();
        if self.material.is_none() {
            let entries = block.checks.as_ref().map_or(0, |checks| checks.entries());
            let _memory = budget.claim(basis_bytes.saturating_add(16 * entries + 128 * length))?;
            let equations = block.checks.as_ref().and_then(|checks| Sets::new(checks.supports(), length));
            let parts = match &block.patterns {
                Patterns::Binary(code) => vec![PrimePart::from_bits(&code.basis)],
                Patterns::Modular(code) => code.parts.clone(),
                Patterns::Unlisted => unreachable!("the sweep needs listed patterns"),
            };
            self.material = Some(Material { parts, equations, sparse_basis: None, _memory });
        }
        let material = self.material.as_mut().expect("just made");
        let mut effort = 0.0;
        if let Source::SparseBasis { variant: 0 } = source {
            let _memory = budget.claim(basis_bytes.saturating_mul(9))?;
            let supports = order::sparse_supports(&material.parts, &mut effort, budget)?;
            material.sparse_basis = Sets::new(supports, length);
        }
        let mut greedy = |sets: &Option<Sets>, variant| match sets {
            Some(sets) => sets.order(variant, &mut effort, budget),
            None => Ok(None),
        };
        let sorted_by = |key: &dyn Fn(usize) -> usize| {
            let mut order: Vec<u32> = (0..length as u32).collect();
            order.sort_by_cached_key(|&index| key(block.positions[index as usize] as usize));
            order
        };
        let order = match source {
            Source::ByRows => Some(sorted_by(&|cell| cell)),
            Source::ByColumns => {
                block.grid.map(|(rows, columns)| sorted_by(&|cell| cell % columns * rows + cell / columns))
            }
            Source::Equations { variant } => greedy(&material.equations, variant)?,
            Source::SparseBasis { variant } => greedy(&material.sparse_basis, variant)?,
        };
        if let Some(order) = order
            && let Some(trellis) =
                Trellis::new(&material.parts, &|index| block.place(index), order, width, &mut effort, budget)?
            && self.trellis.as_ref().is_none_or(|old| trellis.cost(width) < old.cost(width))
        {
            self.trellis = Some(trellis);
        }
        Ok(effort)
    }
}

impl Method for Sweep {
    fn cost(&self, best: &Best) -> f64 {
        let Some(trellis) = self.trellis.as_ref().filter(|_| Width::holds(best.weight)) else { return f64::INFINITY };
        // The way back copies tables. A count takes it in every job, and a search in the one with the lightest word.
        let way_back = 3.0 * trellis.load.nanoseconds(Width::under(best.bar()));
        if best.is_counting() { trellis.jobs() * way_back } else { self.runner.cost_left(trellis, best) + way_back }
    }

    /// A better order shortens the whole sweep, and none is tried once that has begun.
    fn share(&self, _: &Best) -> f64 {
        let has_orders_left = self.entries() <= LARGEST_BASIS && self.next_source().is_some();
        if has_orders_left && !self.runner.has_started() { 1.5 } else { 0.0 }
    }

    fn explore(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.credit += effort;
        while let Some(source) = self.next_source().filter(|&source| self.credit >= self.least_effort(source)) {
            self.orders_tried += 1;
            match self.try_order(source, Width::under(best.weight + 1), budget) {
                Ok(effort) => self.credit -= effort,
                // An order that cannot even be tried leaves the others, and the other methods, as they were.
                Err(Stop::Memory) => {}
                Err(stop) => return Err(stop),
            }
            // What is left of a long instalment is better spent on a short sweep than on shortening it.
            if self.cost(best) < self.credit {
                break;
            }
        }
        Ok(())
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.material = None;
        self.runner.advance(self.trellis.as_ref().expect("only a trellis has a cost"), effort, best, budget)
    }
}
