//! Visits every word of a coset modulo k, adding one generator at each step.
//!
//! An odometer says which: the generator of the first digit that does not roll over. The digits
//! that do roll over are simply left where they are, since each is a cycle.

use super::{Best, Code};
use crate::algebra::modular;
use crate::budget::{Budget, Stop};
use crate::coset::PARALLEL_FROM;
use crate::simd::vectorized;

const NANOSECONDS_A_JOB: f64 = 2e5;
const JOBS_A_ROUND: usize = 64;

fn size(generators: &[(Vec<u8>, u8)]) -> f64 {
    generators.iter().map(|(_, order)| f64::from(*order)).product()
}

/// Estimated nanoseconds on one core.
pub(super) fn cost(code: &Code) -> f64 {
    let words = size(&code.generators);
    if words > 1e18 { f64::INFINITY } else { words * code.step_cost() }
}

pub(super) fn minimise(code: &Code, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
    let fits = |&count: &usize| size(&code.generators[..count]) * code.step_cost() <= NANOSECONDS_A_JOB;
    let (walked, fixed) = code.generators.split_at((1..=code.generators.len()).take_while(fits).last().unwrap_or(1));
    let jobs: usize = fixed.iter().map(|(_, order)| usize::from(*order)).product();
    let _memory = budget.claim(JOBS_A_ROUND.min(jobs) * code.length())?;
    let origin = best.word.clone();
    for first in (0..jobs).step_by(JOBS_A_ROUND) {
        let run = |mut job: usize| {
            budget.check()?;
            let (mut word, mut found) = (origin.clone(), best.clone());
            for (generator, order) in fixed {
                modular::add_multiple(&mut word, generator, (job % usize::from(*order)) as u8, code.modulus);
                job /= usize::from(*order);
            }
            vectorized!(walk(walked, code.modulus, &mut word, &mut found));
            Ok(found)
        };
        for found in budget.map(first..jobs.min(first + JOBS_A_ROUND), cost(code) > PARALLEL_FROM, run) {
            best.offer(&found?.word);
        }
        if jobs > JOBS_A_ROUND {
            budget.report_sweep(first as f64 / jobs as f64);
        }
    }
    Ok(())
}

#[inline(always)]
fn walk(generators: &[(Vec<u8>, u8)], modulus: u8, word: &mut [u8], best: &mut Best) {
    let mut odometer = vec![0; generators.len()];
    loop {
        best.offer(word);
        let mut digit = 0;
        while digit < generators.len() && odometer[digit] + 1 == generators[digit].1 {
            odometer[digit] = 0;
            digit += 1;
        }
        let Some((generator, _)) = generators.get(digit) else { return };
        odometer[digit] += 1;
        modular::add_row(word, generator, modulus);
    }
}
