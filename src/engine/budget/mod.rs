//! Holds a search to its limits: the clock, the memory ledger and the threads.

mod limits;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use rayon::prelude::*;
use web_time::Instant;

pub(crate) use limits::DEFAULT_MEMORY;
pub use limits::{Cancel, Limits, Progress, Stop};

/// What outlives one puzzle: the limits, the threads, and the count of bytes in use.
#[derive(Debug, Default)]
pub(crate) struct Resources {
    limits: Limits,
    pool: OnceLock<Option<rayon::ThreadPool>>,
    bytes_used: Arc<AtomicUsize>,
    /// Set while several searches share one time limit.
    pub shared_deadline: Option<Instant>,
}

impl Resources {
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// Returns the limits that held so far. What is booked stays booked.
    pub fn replace_limits(&mut self, limits: Limits) -> Limits {
        if limits.threads != self.limits.threads {
            self.pool.take();
        }
        std::mem::replace(&mut self.limits, limits)
    }

    /// The limits, but for the time and the cancel handle.
    pub fn unhurried_limits(&self) -> Limits {
        self.limits.clone().time(None).cancel(Cancel::new())
    }

    /// Starts the clock for one puzzle.
    pub fn budget(&self) -> Budget<'_> {
        Budget { deadline: self.deadline().into(), ..self.budget_from_first_check() }
    }

    /// Starts the clock at the first check, for work that may be over before it needs one.
    pub fn budget_from_first_check(&self) -> Budget<'_> {
        Budget { resources: self, deadline: OnceLock::new(), progress: Mutex::default() }
    }

    /// When a search that starts now must end.
    pub fn deadline(&self) -> Option<Instant> {
        self.shared_deadline.or_else(|| self.limits.time.and_then(|limit| Instant::now().checked_add(limit)))
    }

    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let threads =
                if self.limits.threads == 0 { cores } else { self.limits.threads.min(cores.saturating_mul(4)) };
            // A machine that refuses threads can still do the work on this one.
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
        };
        self.pool.get_or_init(start).as_ref()
    }
}

/// The limits of one puzzle, as its solvers see them.
pub(crate) struct Budget<'a> {
    resources: &'a Resources,
    deadline: OnceLock<Option<Instant>>,
    progress: Mutex<Progress>,
}

impl Budget<'_> {
    /// Costs one reading of the clock, so call it every few microseconds of work at most.
    pub fn check(&self) -> Result<(), Stop> {
        if self.resources.limits.cancel.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self.deadline().is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    pub fn has_deadline(&self) -> bool {
        self.deadline().is_some()
    }

    fn deadline(&self) -> Option<Instant> {
        *self.deadline.get_or_init(|| self.resources.deadline())
    }

    /// [`check`](Self::check) for the counter of a loop with cheap steps.
    #[inline]
    pub fn check_at(&self, step: usize) -> Result<(), Stop> {
        if step % 1024 == 1023 { self.check() } else { Ok(()) }
    }

    /// The bytes not yet claimed. An eighth of the limit is left for what no one counts.
    pub fn memory_left(&self) -> usize {
        let limit = usize::try_from(self.resources.limits.memory).unwrap_or(usize::MAX);
        (limit - limit / 8).saturating_sub(self.memory_used())
    }

    pub fn memory_used(&self) -> usize {
        self.resources.bytes_used.load(Relaxed)
    }

    /// Books memory before it is allocated, until the claim is dropped.
    pub fn claim(&self, bytes: usize) -> Result<Claim, Stop> {
        let mut claim = Claim { bytes: 0, bytes_used: Arc::clone(&self.resources.bytes_used) };
        self.resize(&mut claim, bytes)?;
        Ok(claim)
    }

    pub fn resize(&self, claim: &mut Claim, bytes: usize) -> Result<(), Stop> {
        if bytes.saturating_sub(claim.bytes) > self.memory_left() {
            return Err(Stop::Memory);
        }
        claim.bytes_used.fetch_add(bytes.wrapping_sub(claim.bytes), Relaxed);
        claim.bytes = bytes;
        Ok(())
    }

    /// Runs jobs, on all cores if `parallel`, and returns their results in order.
    pub fn map<R: Send + Sync>(&self, jobs: usize, parallel: bool, job: impl Fn(usize) -> R + Sync) -> Vec<R> {
        let results: Vec<OnceLock<R>> = (0..jobs).map(|_| OnceLock::new()).collect();
        self.for_each(jobs, parallel, &|index| _ = results[index].set(job(index)));
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    /// Not generic, so that rayon's machinery is compiled once.
    fn for_each(&self, jobs: usize, parallel: bool, job: &(dyn Fn(usize) + Sync)) {
        match (parallel && jobs > 1).then(|| self.resources.pool()).flatten() {
            Some(pool) => pool.install(|| (0..jobs).into_par_iter().with_max_len(1).for_each(job)),
            None => (0..jobs).for_each(job),
        }
    }

    pub fn report_bounds(&self, lower_bound: u64, best: Option<u64>) {
        self.report(|progress| *progress = Progress { lower_bound, best, sweep: None });
    }

    pub fn report_sweep(&self, share: f64) {
        self.report(|progress| progress.sweep = Some(share));
    }

    fn report(&self, update: impl FnOnce(&mut Progress)) {
        if let Some(observer) = &self.resources.limits.observer
            && let Ok(mut progress) = self.progress.lock()
        {
            update(&mut progress);
            observer(*progress);
        }
    }
}

/// Memory booked against the limit.
#[derive(Debug)]
pub(crate) struct Claim {
    bytes: usize,
    bytes_used: Arc<AtomicUsize>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.bytes_used.fetch_sub(self.bytes, Relaxed);
    }
}

/// A budget with the default limits.
#[cfg(test)]
pub(crate) fn unlimited() -> Budget<'static> {
    Box::leak(Box::<Resources>::default()).budget()
}
