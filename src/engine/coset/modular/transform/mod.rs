//! The weight of every word, by a fast transform in whole numbers.
//!
//! Some steps are *inner*: their digits are fixed one at a time, depth first. With `r` digits open,
//! the positions fall into at most about `p^(r - 1)` classes by how they depend on those digits, and
//! the weights of a class are added up once for all the words below. So each level costs about `p`
//! additions a word, and only `log n` levels cost that much. It is the Fourier transform with shifts
//! of a table in place of roots of unity, and so has no rounding. See [`program`].
//!
//! Each lane of a vector starts from its own combination of the *outer* steps.
//!
//! Cost: about 20 additions of a lane for each word. Tested against plain enumeration.

mod program;

use std::sync::Arc;

use super::{ModularCode, size_of_steps};
use crate::engine::algebra::modular;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::jobs::{Jobs, MOST_JOBS, Runner};
use crate::engine::coset::lane::{Lane, Width, least, update};
use crate::engine::coset::method::Method;
use crate::engine::coset::place::Places;
use crate::engine::coset::{Place, Step, made_once};
use crate::engine::simd::vectorized;
use program::{Level, Program};

const ROW_BYTES: usize = 128;
/// The most words of one lane in a job.
const MOST_INNER_WORDS: f64 = 4e4;
/// Enough to fill the lanes of a few jobs.
const LEAST_OUTER_WORDS: f64 = 240.0;
/// A term has a row for each value.
const LARGEST_TURN: u32 = 255;

pub(super) struct Transform {
    code: Arc<ModularCode>,
    runner: Runner,
}

impl Transform {
    pub fn new(code: &Arc<ModularCode>) -> Self {
        Self { code: Arc::clone(code), runner: Runner::default() }
    }
}

impl Method for Transform {
    fn cost(&self, best: &Best) -> f64 {
        let code = &*self.code;
        if let Some(plan) = code.transform.get().filter(|_| self.runner.has_started()) {
            return self.runner.cost_left(plan, best);
        }
        let has_large_turn = code.places.iter().any(|place| place.turn > LARGEST_TURN);
        if code.size() > MOST_JOBS || has_large_turn || !Width::holds(best.weight) {
            return f64::INFINITY;
        }
        let planning = 1500.0 * code.places.len() as f64 + 150.0 * all_values(code) as f64;
        planning + code.size() * 0.2 * Width::under(best.bar()).bytes() as f64
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let plan = made_once(&self.code.transform, || TransformPlan::new(&self.code, budget))?;
        self.runner.advance(plan, effort, best, budget)
    }
}

fn all_values(code: &ModularCode) -> usize {
    code.places.iter().map(|place| place.turn as usize).sum()
}

/// A job has as many outer words as there are bytes in a row, and takes them in one or more runs.
pub(super) struct TransformPlan {
    places: Arc<Places>,
    inner: Vec<Step>,
    outer: Vec<Step>,
    program: Program,
    _memory: Claim,
}

/// The lanes of a vector. Aligned, so that no load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<L, const LANES: usize>([L; LANES]);

impl<L: Lane, const LANES: usize> Row<L, LANES> {
    #[inline(always)]
    fn sum(rows: &[Self], indices: &[u32]) -> Self {
        let mut sum = [L::default(); LANES];
        for &index in indices {
            update(&mut sum, &rows[index as usize].0, L::plus);
        }
        Self(sum)
    }
}

impl TransformPlan {
    fn new(code: &ModularCode, budget: &Budget) -> Result<Self, Stop> {
        let _steps_memory = code.claim_steps(budget)?;
        let mut outer = code.steps();
        // The deepest levels run most often, so they get the steps whose terms have the fewest rows.
        let rows = |step: &Step| {
            let order = |(value, place): (&u32, &Place)| place.turn / num_integer::gcd(*value, place.turn);
            step.values.iter().zip(code.places.iter()).map(order).fold(0, u32::max) as usize
        };
        outer.sort_by_cached_key(rows);
        let fits = |&count: &usize| {
            size_of_steps(&outer[..count]) <= MOST_INNER_WORDS && size_of_steps(&outer[count..]) >= LEAST_OUTER_WORDS
        };
        let inner_count = (1..outer.len()).rfind(fits).unwrap_or(1);
        let inner: Vec<Step> = outer.drain(..inner_count).collect();
        let digit_values: usize = inner.iter().map(|step| usize::from(step.order)).sum();
        let program_bytes = all_values(code).saturating_mul(12 * digit_values + 32);
        let _memory = budget.claim(program_bytes.saturating_add(code.places.len() * (12 * code.digits() + 200)))?;
        let program = Program::new(&code.places, &inner);
        Ok(Self { places: Arc::clone(&code.places), inner, outer, program, _memory })
    }

    fn outer_words(&self) -> u64 {
        size_of_steps(&self.outer) as u64
    }

    fn run_in<L: Lane, const LANES: usize>(&self, job: u64, origin: &[u32], best: &mut Best) {
        let first = job * ROW_BYTES as u64;
        for first in (first..self.outer_words().min(first + ROW_BYTES as u64)).step_by(LANES) {
            vectorized!({
                let rows = self.first_rows::<L, LANES>(first, origin);
                self.descend(rows, first, origin, best);
            });
        }
    }

    /// The terms with all inner digits open. Lane `i` starts from outer word `first + i`.
    #[inline(always)]
    fn first_rows<L: Lane, const LANES: usize>(&self, first: u64, origin: &[u32]) -> Vec<Row<L, LANES>> {
        let places = &self.places;
        let used = (self.outer_words() - first).min(LANES as u64) as usize;
        let mut starts = vec![[0u8; LANES]; places.len()];
        let mut word = origin.to_vec();
        for lane in 0..used {
            word.copy_from_slice(origin);
            self.places.add_steps(&mut word, &self.outer, first + lane as u64);
            starts.iter_mut().zip(&word).for_each(|(start, &value)| start[lane] = value as u8);
        }
        let mut rows = vec![Row([L::default(); LANES]); self.program.first_rows];
        // A lane without a word is too heavy for any bar.
        rows.iter_mut().for_each(|row| row.0[used..].fill(L::MAX));
        for ((&place, start), share) in places.iter().zip(&starts).zip(&self.program.entries) {
            let mut values = *start;
            for row in &mut rows[share.first_row as usize..][..share.rows as usize] {
                update(&mut row.0, &place.byte_weights(values), |sum, weight| sum.plus(L::clamped(weight.into())));
                for value in &mut values {
                    *value = modular::add(*value, share.factor as u8, place.turn as u8);
                }
            }
        }
        rows
    }

    #[inline(always)]
    fn descend<L: Lane, const LANES: usize>(
        &self,
        first_rows: Vec<Row<L, LANES>>,
        first: u64,
        origin: &[u32],
        best: &mut Best,
    ) {
        let levels = &self.program.levels;
        // The terms at `open` have that many digits open.
        let mut terms: Vec<_> = levels.iter().map(|level| vec![Row([L::default(); LANES]); level.rows]).collect();
        terms.push(first_rows);
        let mut digits = vec![0; levels.len()];
        let mut changed = levels.len() - 1;
        for last_level_run in 0.. {
            for open in (1..=changed).rev() {
                let (after, before) = terms.split_at_mut(open + 1);
                let before = &before[0][..];
                let sources = &levels[open].sources[digits[open]];
                for (index, row) in after[open].iter_mut().enumerate() {
                    *row = Row::sum(before, sources.get(index));
                }
            }
            if lightest_of_last_level(&levels[0], &terms[1]) < best.bar() {
                self.take_words(&terms[1], last_level_run, first, origin, best);
            }
            changed = 1;
            while changed < levels.len() && digits[changed] + 1 == levels[changed].sources.len() {
                digits[changed] = 0;
                changed += 1;
            }
            let Some(digit) = digits.get_mut(changed) else { return };
            *digit += 1;
        }
    }

    #[inline(never)]
    fn take_words<L: Lane, const LANES: usize>(
        &self,
        terms: &[Row<L, LANES>],
        last_level_run: u64,
        first: u64,
        origin: &[u32],
        best: &mut Best,
    ) {
        let last = &self.program.levels[0].sources;
        for (sources, inner) in last.iter().zip(last_level_run * last.len() as u64..) {
            for (weight, outer) in Row::sum(terms, sources.get(0)).0.into_iter().zip(first..) {
                best.offer(weight.weight(), || {
                    let mut word = origin.to_vec();
                    self.places.add_steps(&mut word, &self.outer, outer);
                    self.places.add_steps(&mut word, &self.inner, inner);
                    word
                });
            }
        }
    }
}

#[inline(always)]
fn lightest_of_last_level<L: Lane, const LANES: usize>(level: &Level, terms: &[Row<L, LANES>]) -> usize {
    let mut lightest = [L::MAX; LANES];
    for sources in &level.sources {
        update(&mut lightest, &Row::sum(terms, sources.get(0)).0, L::min);
    }
    least(&lightest)
}

impl Jobs for TransformPlan {
    fn len(&self) -> u64 {
        self.outer_words().div_ceil(ROW_BYTES as u64)
    }

    fn cost(&self, bar: usize) -> f64 {
        let starting = (ROW_BYTES * self.places.len()) as f64 * (1.0 + 0.1 * self.outer.len() as f64);
        starting + 1.2 * self.program.operations() * Width::under(bar).bytes() as f64
    }

    fn bytes(&self, _: usize) -> usize {
        (self.program.rows() + self.places.len()).saturating_mul(ROW_BYTES + 8)
    }

    fn run(&self, job: u64, origin: &[u32], best: &mut Best, _: &Budget) -> Result<(), Stop> {
        match Width::under(best.bar()) {
            Width::Byte => self.run_in::<u8, ROW_BYTES>(job, origin, best),
            Width::Short => self.run_in::<u16, { ROW_BYTES / 2 }>(job, origin, best),
            Width::Long => self.run_in::<u32, { ROW_BYTES / 4 }>(job, origin, best),
        }
        Ok(())
    }
}
