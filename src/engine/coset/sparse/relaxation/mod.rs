//! Branch and bound on a linear relaxation, which lets a move be made a fraction of a time.
//!
//! With two values the relaxation starts with no rows, and gains the [`cuts`] that its solutions break.
//! With more, the equations are rows from the start, with their [`wraps`] as whole numbers to branch on.
//! The [`simplex`] method works in floating point, and only suggests prices and branches. A node ends
//! only if the [`program`] proves from those prices that it has no lighter word, or if it is one point.
//!
//! Cost: exponential in the gap that the relaxation leaves, which is small for a light word on sparse
//! equations and for a few large moduli. Tested against plain enumeration.

mod cuts;
mod program;
mod search;
mod simplex;
mod tree;
mod wraps;

use std::sync::Arc;

use super::Checks;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::{CLOSING_SHARE, HEAD_START, Method, POOR_SHARE};
use crate::engine::coset::modular::ModularCode;
pub(super) use program::MOST_ROWS;
use search::NodeSearch;

/// A bound that is this share of the best weight is likely to reach it soon.
const NEAR: f64 = 0.85;
/// Dials suit the relaxation if one has at least so many states, and there are at most so many of them.
const LARGE_MODULUS: u8 = 9;
const MOST_DIALS: usize = 32;
/// The effort of starting, which is paid beforehand.
const NANOSECONDS_AN_ENTRY: f64 = 40.0;

pub(super) struct Relaxation {
    checks: Arc<Checks>,
    /// The patterns, if there are more than two values.
    code: Option<Arc<ModularCode>>,
    /// Whether the puzzle has a few dials, one with many states. The bound is then low until late in the search, but no
    /// other method does better.
    suits_dials: bool,
    search: Option<NodeSearch>,
    /// Effort that was given and not yet spent, or, if negative, is owed.
    credit: f64,
}

impl Relaxation {
    pub fn new(checks: &Arc<Checks>, code: Option<&Arc<ModularCode>>) -> Self {
        let suits_dials =
            checks.moduli.len() <= MOST_DIALS && checks.moduli.iter().any(|&modulus| modulus >= LARGE_MODULUS);
        let first_rows = if code.is_some() { checks.moduli.len() as f64 } else { 0.0 };
        let start = NANOSECONDS_AN_ENTRY * checks.entries() as f64 + 4.0 * first_rows * first_rows;
        let credit = -start - if suits_dials { 0.0 } else { HEAD_START };
        Self { checks: Arc::clone(checks), code: code.cloned(), suits_dials, search: None, credit }
    }
}

impl Method for Relaxation {
    fn share(&self, best: &Best) -> f64 {
        match self.search.as_ref().map(NodeSearch::lower_bound) {
            _ if self.suits_dials => CLOSING_SHARE,
            // Only with cuts does a bound that is near tend to go on rising.
            Some(bound) if bound as f64 >= NEAR * best.weight as f64 => {
                if self.code.is_none() {
                    CLOSING_SHARE
                } else {
                    2.0
                }
            }
            Some(bound) if bound + 1 < best.lower_bound => 2.0 * POOR_SHARE,
            _ => 1.0,
        }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        self.credit += effort;
        while self.credit > 0.0 && !best.is_proved() {
            let search = match &mut self.search {
                Some(search) => search,
                none => none.insert(NodeSearch::new(&self.checks, self.code.clone(), best, budget)?),
            };
            self.credit -= search.step(&self.checks, best, budget)?;
            best.raise_bound(search.lower_bound());
        }
        Ok(())
    }
}
