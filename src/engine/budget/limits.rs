//! What a caller may set and see of a search: its limits, cancelling, progress, and why it stopped.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub(crate) const DEFAULT_MEMORY: u64 = 4 << 30;

/// What a [`Solver`](crate::Solver) may spend on each puzzle.
///
/// The default is no time limit, 4 GiB and every core.
///
/// ```
/// use flipwise::{Cancel, Limits, Puzzle, Solver, Status, Stop};
///
/// let cancel = Cancel::new();
/// let mut solver = Solver::with_limits(Limits::new().cancel(cancel.clone()));
/// cancel.cancel(); // from any thread
/// let report = solver.solve(&"OO\nOO".parse::<Puzzle>()?);
/// assert_eq!((report.status(), report.stopped()), (Status::Unknown, Some(Stop::Cancelled)));
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone)]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: u64,
    pub(super) threads: usize,
    pub(super) cancel: Cancel,
    pub(super) observer: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Limits {
    /// The default limits.
    pub fn new() -> Self {
        Self { time: None, memory: DEFAULT_MEMORY, threads: 0, cancel: Cancel::new(), observer: None }
    }

    /// Stops after this long. Without a time limit the library never reads the clock.
    #[must_use]
    pub fn time(mut self, limit: impl Into<Option<Duration>>) -> Self {
        self.time = limit.into();
        self
    }

    /// Stops before the solver's tables outgrow this many bytes.
    #[must_use]
    pub fn memory(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// Uses at most this many threads; 0 means one a core. A finished search gives the same answer
    /// for any number.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Stops once this handle is cancelled.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Calls `observer` now and then during a search that is not over at once.
    #[must_use]
    pub fn on_progress(mut self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// A handle that stops a search from another thread. Its clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that was given this handle, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A handle over a flag that something else sets, such as a signal handler.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// Where a running search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer presses.
    pub lower_bound: u64,
    /// The presses of the best solution so far.
    pub best: Option<u64>,
    /// How far the current exhaustive sweep has come, from 0 to 1, while there is one.
    pub sweep: Option<f64>,
}

/// Why a search ended before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Stopped"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    Time,
    /// The next step would not fit in the memory limit.
    Memory,
    /// The search was cancelled.
    Cancelled,
    /// The puzzle is beyond what its method can hold: too many connected switches under a press rule,
    /// numbers that outgrow a report, or a count that would take days.
    Size,
}
