//! The progress bar of a long search, on a terminal only.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use flipwise::{Limits, Progress};

use crate::lock::lock;
use crate::status::StatusLine;

const BAR_WIDTH: usize = 20;

pub struct Watch {
    /// `None` off a terminal.
    state: Option<Arc<Mutex<State>>>,
}

struct State {
    started: Instant,
    limit: Option<Duration>,
    progress: Progress,
    sweep_started: Option<Instant>,
    bar: Option<StatusLine>,
}

impl Watch {
    /// Returns the limits with an observer added.
    pub fn new(limits: Limits, limit: Option<Duration>) -> (Self, Limits) {
        if !StatusLine::is_possible() {
            return (Self { state: None }, limits);
        }
        let state = Arc::new(Mutex::new(State {
            started: Instant::now(),
            limit,
            progress: Progress::default(),
            sweep_started: None,
            bar: None,
        }));
        let observed = Arc::clone(&state);
        (Self { state: Some(state) }, limits.on_progress(move |progress| update(&observed, progress)))
    }

    /// Runs one search, and leaves no trace of the bar.
    pub fn during<R>(&self, search: impl FnOnce() -> R) -> R {
        let Some(state) = &self.state else { return search() };
        lock(state).started = Instant::now();
        let result = search();
        // The line is erased by a thread that also takes the lock.
        let bar = lock(state).bar.take();
        drop(bar);
        result
    }
}

fn update(shared: &Arc<Mutex<State>>, progress: Progress) {
    let mut state = lock(shared);
    state.sweep_started = progress.sweep.map(|_| state.sweep_started.unwrap_or_else(Instant::now));
    state.progress = progress;
    if state.bar.is_none() {
        let shared = Arc::clone(shared);
        state.bar = Some(StatusLine::show(move || lock(&shared).line()));
    }
}

impl State {
    /// The search ends at the limit or with the sweep, whichever comes first.
    fn line(&self) -> String {
        let elapsed = self.started.elapsed().as_secs_f64();
        let to_limit = self.limit.map(|limit| (limit.as_secs_f64() - elapsed).max(0.0));
        let sweep = self.progress.sweep.zip(self.sweep_started).filter(|&(share, _)| share > 0.0);
        let to_proof = sweep.map(|(share, since)| since.elapsed().as_secs_f64() * (1.0 - share) / share);
        let time = |seconds: f64| humantime::format_duration(Duration::from_secs(seconds.ceil() as u64));
        let (left, words) = match (to_proof, to_limit) {
            (Some(proof), limit) if limit.is_none_or(|limit| proof < limit) => {
                (proof, format!("about {} left", time(proof)))
            }
            (_, Some(limit)) => (limit, format!("{} left", time(limit))),
            _ => (f64::INFINITY, format!("{} so far", time(elapsed))),
        };
        let filled = (BAR_WIDTH as f64 * elapsed / (elapsed + left)) as usize;
        let best = self.progress.best.map_or("no solution yet".into(), |best| format!("best {best}"));
        format!("[{:<BAR_WIDTH$}] at least {}, {best}, {words}", "=".repeat(filled), self.progress.lower_bound)
    }
}
