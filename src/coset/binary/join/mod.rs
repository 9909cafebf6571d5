//! The class join: the lightest word in about the square root of the time of a sweep.
//!
//! The positions are split in four classes. On a plus-pattern board, the signatures of the cells
//! with given parities of row and column span only about half of the dimensions, so each class's
//! score is a table of about `2^(d/2)` entries, and the entries of two classes nearly fix the choice.
//!
//! Sort a choice's class scores as `a >= b >= c >= e`. To beat `best` it needs `a + 3b > best`, and
//! so `b > (best - a) / 3`, and `a > best / 4`. Only the top of each table can therefore hold `a` or
//! `b`. We list those tops, try every pair that can win, and **check that each list reached down as
//! far as these inequalities ask**, rebuilding it if not. That check is the proof. It holds for any
//! split in four; only the speed depends on the ranks.
//!
//! Tested against the Gray walk, also with lists so short that they must be rebuilt.

mod class;
mod pairs;
mod span;

use super::Best;
use super::spectrum::{MAX_DIMENSION, Spectrum};
use crate::algebra::BitMatrix;
use crate::budget::{Budget, Claim, Stop};
use class::{Class, Top};
use pairs::Pairing;

/// Two classes that leave more bits of the choice open than this are no use.
const MOST_FREE_BITS: usize = 12;

pub(super) struct Join {
    classes: [Class; 4],
    pairings: Vec<Pairing>,
    dimension: usize,
    _memory: Claim,
}

impl Join {
    /// `None` if the classes do not have the structure that makes a join feasible.
    pub fn plan(basis: &BitMatrix, class_of: &[u8], budget: &Budget) -> Result<Option<Self>, Stop> {
        let (dimension, length) = (basis.rows(), basis.columns());
        let bytes = 64 * length;
        if dimension > 128 || length > i32::MAX as usize / 4 || bytes > budget.memory_left() / 2 {
            return Ok(None);
        }
        let _memory = budget.claim(bytes)?;
        let signatures = basis.transposed();
        let mut classes = Vec::new();
        for class in 0..4 {
            let positions = (0..length).filter(|&position| class_of[position] == class);
            match Class::new(positions, &signatures, MAX_DIMENSION, budget)? {
                Some(class) => classes.push(class),
                None => return Ok(None),
            }
        }
        let Ok(classes) = <[Class; 4]>::try_from(classes) else { unreachable!("four were pushed") };
        let ordered_pairs =
            (0..4).flat_map(|first| (0..4).filter(move |&second| second != first).map(move |second| (first, second)));
        let pairings: Vec<_> =
            ordered_pairs.map(|(first, second)| Pairing::new(&classes, first, second, dimension)).collect();
        let feasible = pairings.iter().all(|pairing| pairing.free_bits() <= MOST_FREE_BITS);
        Ok(feasible.then_some(Self { classes, pairings, dimension, _memory }))
    }

    /// Estimated nanoseconds on one core. Set by the `all-on` benchmark.
    pub fn cost(&self) -> f64 {
        let transforms: f64 = self.classes.iter().map(|class| Spectrum::cost(class.rank(), class.len())).sum();
        2e5 + transforms + (self.dimension as f64 / 2.0).exp2()
    }

    pub fn minimise(
        &self,
        basis: &BitMatrix,
        best: &mut Best,
        lower_bound: &mut usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (origin, length) = (best.word.clone(), basis.columns());
        let list = |class: usize, depth: class::Depth| {
            let progress = |share: f64| budget.report_sweep((class as f64 + share) / 5.0);
            Top::list(&self.classes[class], &origin, depth, progress, budget)
        };
        let mut tops =
            (0..4).map(|class| list(class, self.first_depth(class, budget))).collect::<Result<Vec<_>, _>>()?;
        let ceiling: i32 = tops.iter().map(Top::highest).sum();
        *lower_bound = (*lower_bound).max((length as i32 - ceiling) as usize / 2);

        // The few best entries give a good score, and so a small region for the full join.
        let mut join = pairs::Search { classes: &self.classes, basis, origin: &origin, best, budget };
        join.run(&self.pairings, &tops, Some(1 << (self.dimension / 8)))?;
        if self.dimension >= 48 {
            join.run(&self.pairings, &tops, Some(1 << (self.dimension / 6 + 1)))?;
        }
        join.run(&self.pairings, &tops, None)?;
        let mut rebuilt = false;
        for class in 0..4 {
            let score = join.best.score(length);
            let rival = (0..4).filter(|&other| other != class).map(|other| tops[other].highest()).max().unwrap_or(0);
            let needed = (score - rival).div_euclid(3).min(score.div_euclid(4)) + 1;
            if score < ceiling && !tops[class].reaches(needed) {
                tops[class] = list(class, class::Depth::DownTo(needed))?;
                rebuilt = true;
            }
        }
        // A higher score only raises what is needed, so once more is enough.
        if rebuilt { join.run(&self.pairings, &tops, None) } else { Ok(()) }
    }

    /// Deep enough for nearly every board, so that a second transform is rare.
    fn first_depth(&self, class: usize, budget: &Budget) -> class::Depth {
        #[cfg(test)]
        if super::tests::forced() == Some(super::Method::JoinWithShortLists) {
            return class::Depth::Entries(1);
        }
        let extra_bits = self.classes[class].rank() as f64 - self.dimension as f64 / 2.0;
        let wanted = (0.28 * self.dimension as f64 + 1.5 + extra_bits).exp2().max(16.0) as usize;
        class::Depth::Entries(wanted.min(budget.memory_left() / 1024).max(1))
    }
}
