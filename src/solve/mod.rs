//! The solver: keeps factored wirings, and sends each puzzle to the method that fits.

mod analyze;
pub(crate) mod cache;
pub(crate) mod factored;
mod general;
mod job;
pub(crate) mod lower;
mod ordered;
mod rectangle;
#[cfg(test)]
mod tests;
pub(crate) mod unordered;
mod whole;

use std::fmt;

use crate::engine::budget::{Budget, Limits, Resources, Stop};
use crate::engine::race::Aim;
use crate::error::Error;
use crate::model::{Analysis, Puzzle, Report, Rules};
use cache::Cache;
use job::Job;
use lower::{Order, lower};

/// Up to this many cells and buttons, reading the clock and booking the board can be a good part of
/// solving a puzzle.
const TINY: usize = 256;

/// Solves toggle puzzles.
///
/// A solver remembers the wirings that it has factored, so use one for all the boards of a pack. It
/// chooses its methods itself. Finding *a* solution takes polynomial time, and linear time on a
/// plus-pattern rectangle; finding the fewest presses is NP-hard, so give it [`Limits`].
///
/// ```
/// use flipwise::{Puzzle, Solver, Status};
///
/// let puzzle: Puzzle = "OOO\nOOO\nOOO".parse()?;
/// let report = Solver::new().solve(&puzzle);
/// assert_eq!(report.status(), Status::Optimal);
/// assert_eq!(report.solution().unwrap().buttons().map(|press| press.button).collect::<Vec<_>>(), [0, 2, 4, 6, 8]);
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    resources: Resources,
    cache: Cache,
}

impl Solver {
    /// A solver with the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver with these limits for each puzzle.
    pub fn with_limits(limits: Limits) -> Self {
        Self { resources: Resources::new(limits), cache: Cache::default() }
    }

    /// Finds the fewest presses, or proves that there is no solution. If a limit stops the search,
    /// the report has the best solution so far and a true lower bound.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Report {
        self.run(puzzle, Aim::Fewest, None)
    }

    /// Like [`solve`](Self::solve), and hands `watch` a report of each better solution or bound that a
    /// long search finds on its way.
    pub fn solve_watched(&mut self, puzzle: &Puzzle, mut watch: impl FnMut(&Report)) -> Report {
        self.run(puzzle, Aim::Fewest, Some(&mut watch))
    }

    /// Finds some solution without minimising, or proves that there is none.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Report {
        self.run(puzzle, Aim::Any, None)
    }

    /// Does `work` under other limits, and keeps the factored wirings. So a [`Cancel`](crate::Cancel)
    /// can stop one call without stopping the later ones.
    ///
    /// ```
    /// use flipwise::{Cancel, Limits, Solver, Status};
    ///
    /// let (puzzle, mut solver, cancel) = ("OO\nOO".parse()?, Solver::new(), Cancel::new());
    /// cancel.cancel();
    /// let stopped = solver.within(Limits::new().cancel(cancel), |solver| solver.solve(&puzzle));
    /// assert_eq!((stopped.status(), solver.solve(&puzzle).status()), (Status::Unknown, Status::Optimal));
    /// # Ok::<(), flipwise::Error>(())
    /// ```
    pub fn within<R>(&mut self, limits: Limits, work: impl FnOnce(&mut Self) -> R) -> R {
        let own = self.resources.replace_limits(limits);
        let result = work(self);
        self.resources.replace_limits(own);
        result
    }

    /// Makes all the searches of `work` share one time limit.
    pub(crate) fn within_one_limit<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let deadline = self.resources.deadline();
        let outer = std::mem::replace(&mut self.resources.shared_deadline, deadline);
        let result = work(self);
        self.resources.shared_deadline = outer;
        result
    }

    /// Does a short piece of `work` even if the time is up or the search was cancelled.
    pub(crate) fn unhurried<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.within(self.resources.unhurried_limits(), work)
    }

    /// The factored wirings, and the limits for a call that starts now.
    pub(crate) fn cache_and_budget(&mut self) -> (&mut Cache, Budget<'_>) {
        (&mut self.cache, self.resources.budget())
    }

    fn run(&mut self, puzzle: &Puzzle, aim: Aim, watch: Option<&mut dyn FnMut(&Report)>) -> Report {
        let report = self.dispatch(&mut Job { puzzle, aim, watch });
        report.unwrap_or_else(|stop| Report::bounded(None, 0, Some(stop))).checked(puzzle)
    }

    fn dispatch(&mut self, job: &mut Job) -> Result<Report, Stop> {
        let puzzle = job.puzzle;
        let is_tiny = puzzle.start().cell_count().max(puzzle.button_count()) <= TINY;
        let budget = if is_tiny { self.resources.budget_from_first_check() } else { self.resources.budget() };
        let cache = &mut self.cache;
        let _board = if is_tiny { None } else { Some(budget.claim(puzzle.board_bytes())?) };
        let (linear, order) = lower(puzzle);
        match (order, linear.moduli()) {
            (Order::Any, Some(_)) => unordered::solve(job, cache.factor(linear, &budget)?, &budget),
            (Order::Guarded, _) => ordered::solve(job, linear, cache, &budget),
            (Order::Any, None) => whole::solve_counters(job, &linear, &budget),
            (Order::WithinStops, _) => whole::solve_sliders(job, &linear, &budget),
        }
    }

    /// Counts the quiet patterns and the solvable boards of a puzzle's wiring.
    ///
    /// # Errors
    /// The limit that stopped it.
    pub fn analyze(&mut self, puzzle: &Puzzle) -> Result<Analysis, Stop> {
        analyze::puzzle(puzzle, &mut self.cache, &self.resources.budget())
    }

    /// Like [`analyze`](Self::analyze) for a full grid. With two states and the plus pattern no board
    /// is built: the shorter side may be up to a million, and the longer one any length.
    ///
    /// # Errors
    /// The outer error says that the size or the rules are not valid; the inner one is the limit that
    /// stopped the analysis.
    pub fn analyze_size(
        &mut self,
        rows: usize,
        columns: usize,
        rules: &Rules,
    ) -> Result<Result<Analysis, Stop>, Error> {
        analyze::size(rows, columns, rules, &mut self.cache, &self.resources.budget())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("resources", &self.resources).finish_non_exhaustive()
    }
}
