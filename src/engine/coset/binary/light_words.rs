//! Tries the words that have few ones on the pivots of a reduced basis.

use super::{offer, packed, unpacked};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::PARALLEL_FROM;
use crate::engine::coset::best::Best;
use crate::engine::simd::vectorized;

/// Tells a word that has not been offered before.
type IsNew<'a> = &'a (dyn Fn(&[u64]) -> bool + Sync);

/// Estimated nanoseconds to try every word with at most `depth` ones on the pivots.
pub(super) fn try_cost(basis: &BitMatrix, depth: usize) -> f64 {
    let mut choices = 1.0;
    let mut total = 1.0;
    for taken in 0..depth.min(basis.rows()) {
        choices *= (basis.rows() - taken) as f64 / (taken + 1) as f64;
        total += choices;
    }
    total * (2.5 + basis.columns() as f64 / 600.0)
}

/// The word of the coset that is zero on the pivots.
pub(super) fn zero_on_pivots(basis: &BitMatrix, pivots: &[usize], mut word: Vec<u64>) -> Vec<u64> {
    for (row, &pivot) in pivots.iter().enumerate() {
        if bits::get(&word, pivot) {
            bits::xor(&mut word, basis.row(row));
        }
    }
    word
}

/// Offers the new words that have at most `depth` ones on the pivots.
pub(super) fn offer_light_words(
    basis: &BitMatrix,
    pivots: &[usize],
    depth: usize,
    is_new: IsNew,
    best: &mut Best,
    budget: &Budget,
) -> Result<(), Stop> {
    let origin = zero_on_pivots(basis, pivots, packed(&best.word));
    if is_new(&origin) {
        offer(best, &origin);
    }
    let jobs = (basis.rows(), try_cost(basis, depth) > PARALLEL_FROM);
    let job = |first, found: &mut _| try_from(basis, &origin, first, depth, is_new, found, budget);
    best.run_jobs(jobs, job, |word: Vec<u64>| unpacked(&word, basis.columns()), budget)
}

/// Tries `origin` plus row `first` and up to `depth - 1` later rows.
fn try_from(
    basis: &BitMatrix,
    origin: &[u64],
    first: usize,
    depth: usize,
    is_new: IsNew,
    found: &mut Best<Vec<u64>>,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut word = origin.to_vec();
    let mut taken = Vec::new();
    let mut row = first;
    let mut work = 0;
    let mut bar = found.bar();
    vectorized!(loop {
        if row < basis.rows() {
            let weight = bits::distance(&word, basis.row(row));
            if weight < bar {
                let mut light = word.clone();
                bits::xor(&mut light, basis.row(row));
                if is_new(&light) {
                    found.offer(weight, || light);
                    bar = found.bar();
                }
            }
            if taken.len() + 1 < depth {
                bits::xor(&mut word, basis.row(row));
                taken.push(row);
            }
        } else if let Some(last) = taken.pop() {
            bits::xor(&mut word, basis.row(last));
            row = last;
        }
        if taken.is_empty() {
            return Ok(());
        }
        row += 1;
        work += word.len() + 8;
        if work > 1 << 18 {
            work = 0;
            budget.check()?;
        }
    })
}
