//! A line at the bottom of the terminal while work goes on. Dropping it erases it, and off a terminal there is none.

use std::fmt::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use flipwise::{Locale, Progress, Solver, say};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::flags::LimitFlags;

const REDRAW_EVERY: Duration = Duration::from_millis(200);
const BAR_WIDTH: usize = 20;

pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(REDRAW_EVERY);
    }
    spinner
}

/// A solver whose long searches show their bounds and the time that is left.
pub struct WatchedSolver {
    solver: Solver,
    limit: Option<Duration>,
    /// `None` off a terminal.
    search: Option<Arc<Mutex<Search>>>,
}

struct Search {
    started: Instant,
    limit: Option<Duration>,
    progress: Progress,
    /// When the present sweep was first seen, and how far it had come then.
    sweep_seen: Option<(Instant, f64)>,
    bar: Option<ProgressBar>,
}

impl WatchedSolver {
    pub fn new(flags: &LimitFlags) -> Self {
        let (mut limits, limit) = (flags.limits(), flags.time_limit);
        let search = (!ProgressDrawTarget::stderr().is_hidden()).then(|| Arc::new(Mutex::new(Search::new(limit))));
        if let Some(search) = search.clone() {
            // Any thread of the search may be the one that starts the bar.
            let locale = Locale::current();
            limits = limits.on_progress(move |progress| Search::update(&search, progress, locale));
        }
        Self { solver: Solver::with_limits(limits), limit, search }
    }

    /// Runs one search, and leaves no trace of the bar.
    pub fn run<R>(&mut self, work: impl FnOnce(&mut Solver) -> R) -> R {
        let Some(search) = &self.search else { return work(&mut self.solver) };
        *search.lock().unwrap() = Search::new(self.limit);
        let result = work(&mut self.solver);
        // The bar takes the lock to draw itself, so it is dropped only once the lock is free.
        let _bar = search.lock().unwrap().bar.take();
        result
    }
}

impl Search {
    fn new(limit: Option<Duration>) -> Self {
        Self { started: Instant::now(), limit, progress: Progress::default(), sweep_seen: None, bar: None }
    }

    fn update(shared: &Arc<Mutex<Self>>, progress: Progress, locale: Locale) {
        let mut search = shared.lock().unwrap();
        let same_sweep = search.sweep_seen.filter(|_| progress.sweep >= search.progress.sweep);
        search.sweep_seen = progress.sweep.map(|share| same_sweep.unwrap_or_else(|| (Instant::now(), share)));
        search.progress = progress;
        if search.bar.is_none() && search.started.elapsed() >= REDRAW_EVERY {
            // The line is made as it is drawn, since the time runs on between two reports.
            let shared = Arc::clone(shared);
            let write_line = move |_: &ProgressState, out: &mut dyn Write| {
                let _ = out.write_str(&locale.scope(|| shared.lock().unwrap().line()));
            };
            let style = ProgressStyle::with_template("{line}").expect("a valid template").with_key("line", write_line);
            search.bar.insert(ProgressBar::new_spinner().with_style(style)).enable_steady_tick(REDRAW_EVERY);
        }
    }

    /// The search ends at the limit or with the sweep, whichever comes first. Also says so in words.
    fn seconds_left(&self, elapsed: f64) -> (f64, String) {
        let to_limit = self.limit.map(|limit| (limit.as_secs_f64() - elapsed).max(0.0));
        let sweep = self.progress.sweep.zip(self.sweep_seen).filter(|&(share, (_, first))| share > first);
        let to_proof =
            sweep.map(|(share, (since, first))| since.elapsed().as_secs_f64() * (1.0 - share) / (share - first));
        let time = |seconds: f64| humantime::format_duration(Duration::from_secs(seconds.ceil() as u64));
        match (to_proof, to_limit) {
            (Some(proof), limit) if limit.is_none_or(|limit| proof < limit) => {
                (proof, say!("cli-about-left", time = time(proof)))
            }
            (_, Some(limit)) => (limit, say!("cli-left", time = time(limit))),
            _ => (f64::INFINITY, say!("cli-so-far", time = time(elapsed))),
        }
    }

    fn line(&self) -> String {
        let (elapsed, bound) = (self.started.elapsed().as_secs_f64(), self.progress.lower_bound);
        let (left, time) = self.seconds_left(elapsed);
        let words = match self.progress.best {
            Some(best) => say!("cli-progress", bound, best, time),
            None => say!("cli-progress-unsolved", bound, time),
        };
        let done = "=".repeat((BAR_WIDTH as f64 * elapsed / (elapsed + left)) as usize);
        format!("[{done:BAR_WIDTH$}] {words}")
    }
}
