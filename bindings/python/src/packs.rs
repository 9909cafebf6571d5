//! Solves a pack on the caller's thread for as long as its puzzles are easy, and the rest on a thread of its own.

use std::time::{Duration, Instant};

use flipwise::request::jobs::SolveOptions;
use flipwise::{Limits, Puzzle, Report, Solver, Stop};

/// A thread takes longer to start than most puzzles take to solve, so the caller's own tries for this long.
const FIRST_TRY: Duration = Duration::from_millis(5);
/// The longest that such tries in a row may keep Python from seeing Ctrl-C.
const LONGEST_WITHOUT_SIGNALS: Duration = Duration::from_millis(50);
/// Reading the clock is a good part of a small board's time, so it is read once for this many.
const TRIES_BETWEEN_CLOCK_READS: usize = 8;

/// `limits`, with no more time than a first try may take.
pub fn first_try_limits(limits: &Limits, time_limit: Option<f64>) -> Limits {
    let shorter = time_limit.filter(|&seconds| seconds < FIRST_TRY.as_secs_f64());
    limits.clone().time(shorter.map_or(FIRST_TRY, Duration::from_secs_f64))
}

/// The reports of the first puzzles, up to one that is not over at once.
pub fn solve_easy(solver: &mut Solver, puzzles: &[Puzzle], options: SolveOptions) -> Vec<Report> {
    let started = Instant::now();
    let mut reports = Vec::with_capacity(puzzles.len());
    for puzzle in puzzles {
        let report = options.run(solver, puzzle);
        if report.stopped().is_some() {
            break;
        }
        reports.push(report);
        if reports.len() % TRIES_BETWEEN_CLOCK_READS == 0 && started.elapsed() > LONGEST_WITHOUT_SIGNALS {
            break;
        }
    }
    reports
}

pub fn solve_rest(solver: &mut Solver, puzzles: &[Puzzle], options: SolveOptions) -> Vec<Report> {
    let reports = puzzles.iter().map(|puzzle| options.run(solver, puzzle));
    reports.take_while(|report| report.stopped() != Some(Stop::Cancelled)).collect()
}
