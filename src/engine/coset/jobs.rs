//! Runs an exhaustive method that comes in equal jobs: in instalments, and on all cores.

use super::PARALLEL_FROM;
use super::best::Best;
use crate::engine::budget::{Budget, Stop};

const JOBS_A_ROUND: u64 = 32;
/// A method with more jobs than this would take years.
pub(super) const MOST_JOBS: f64 = 1e15;

/// A coset, cut into parts of equal cost. `origin` is any word of it, the same for all jobs.
pub(super) trait Jobs: Sync {
    fn len(&self) -> u64;

    /// The estimated nanoseconds of one job.
    fn cost(&self, bar: usize) -> f64;

    /// The most memory that one job takes.
    fn bytes(&self, bar: usize) -> usize;

    /// Offers the wanted words of one job.
    fn run(&self, job: u64, origin: &[u32], best: &mut Best, budget: &Budget) -> Result<(), Stop>;

    /// The least weight of a job and the best word together. Some methods find that much sooner than a word.
    fn least(&self, job: u64, origin: &[u32], best: &Best, budget: &Budget) -> Result<usize, Stop> {
        let mut found = best.for_job();
        self.run(job, origin, &mut found, budget).map(|()| found.weight)
    }
}

/// How far the jobs of one search have come.
#[derive(Default)]
pub(super) struct Runner {
    origin: Vec<u32>,
    done: u64,
    credit: f64,
}

impl Runner {
    pub fn has_started(&self) -> bool {
        self.done > 0
    }

    pub fn cost_left(&self, jobs: &dyn Jobs, best: &Best) -> f64 {
        (jobs.len() - self.done) as f64 * jobs.cost(best.bar())
    }

    pub fn advance(&mut self, jobs: &dyn Jobs, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        if self.done == 0 {
            self.origin.clone_from(&best.word);
        }
        self.credit += effort;
        while self.credit > 0.0 && self.done < jobs.len() && !best.is_proved() {
            let round = (jobs.len() - self.done).min(JOBS_A_ROUND);
            self.credit -= round as f64 * jobs.cost(best.bar());
            self.run_round(jobs, round as usize, best, budget)?;
            self.done += round;
        }
        if self.done == jobs.len() {
            best.prove();
        } else {
            budget.report_sweep(self.done as f64 / jobs.len() as f64);
        }
        Ok(())
    }

    fn run_round(&self, jobs: &dyn Jobs, round: usize, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        let bytes = jobs.bytes(best.bar());
        let all_fit = bytes.saturating_mul(round) <= budget.memory_left();
        let parallel = all_fit && jobs.len() as f64 * jobs.cost(best.bar()) > PARALLEL_FROM;
        let run = |offset: usize, best: &mut Best| {
            let _memory = budget.claim(bytes)?;
            jobs.run(self.done + offset as u64, &self.origin, best, budget)
        };
        if best.is_counting() || round == 1 {
            return best.run_jobs((round, parallel), run, |word| word, budget);
        }
        let least = |offset: usize| {
            budget.check()?;
            let _memory = budget.claim(bytes)?;
            jobs.least(self.done + offset as u64, &self.origin, best, budget)
        };
        let weights: Vec<usize> = budget.map(round, parallel, least).into_iter().collect::<Result<_, _>>()?;
        let winner = (0..round).filter(|&offset| weights[offset] < best.weight).min_by_key(|&offset| weights[offset]);
        winner.map_or(Ok(()), |offset| run(offset, best))
    }
}

/// The digits of a number, lowest first.
pub(super) fn digits_of(mut number: u64, radices: impl Iterator<Item = u8>) -> impl Iterator<Item = u32> {
    radices.map(move |radix| {
        let digit = number % u64::from(radix);
        number /= u64::from(radix);
        digit as u32
    })
}
