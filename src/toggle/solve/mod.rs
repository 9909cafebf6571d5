//! The solver: keeps factored wirings, and sends each puzzle to the method that fits.

mod analyze;
mod factored;
mod general;
mod ordered;
mod race;
mod rectangle;
#[cfg(test)]
mod tests;
mod unordered;

use std::fmt;

use super::{Analysis, PressRule, Puzzle, Report, Rules};
use crate::budget::Resources;
use crate::{Error, Limits, Stop};
use factored::Cache;
use race::Aim;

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
/// assert_eq!(report.solution().unwrap().buttons().collect::<Vec<_>>(), [0, 2, 4, 6, 8]);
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
        self.run(puzzle, Aim::Fewest)
    }

    /// Finds some solution without minimising, or proves that there is none.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Report {
        self.run(puzzle, Aim::Any)
    }

    /// Makes all the searches of `work` share one time limit.
    pub(crate) fn within_one_limit<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.resources.shared_deadline = self.resources.deadline();
        let result = work(self);
        self.resources.shared_deadline = None;
        result
    }

    fn run(&mut self, puzzle: &Puzzle, aim: Aim) -> Report {
        let budget = self.resources.budget();
        let solved = self.cache.factor(puzzle, &budget).and_then(|factored| match puzzle.press_rule() {
            PressRule::Any => unordered::solve(puzzle, factored, aim, &budget),
            _ => ordered::solve(puzzle, factored, aim, &budget),
        });
        let mut report = solved.unwrap_or_else(|stop| Report::bounded(None, 0, Some(stop)));
        if let Err(fault) = puzzle.check_report(&report) {
            panic!("a bug in flipwise: its own answer failed the replay ({fault})");
        }
        report.name = puzzle.name().map(str::to_owned);
        report
    }

    /// Counts the quiet patterns and the solvable boards of a puzzle's wiring.
    ///
    /// # Errors
    /// The limit that stopped it.
    pub fn analyze(&mut self, puzzle: &Puzzle) -> Result<Analysis, Stop> {
        analyze::puzzle(puzzle, &mut self.cache, &self.resources.budget())
    }

    /// Like [`analyze`](Self::analyze) for a full grid. With two states and the plus pattern no board
    /// is built, and each side may be up to a million.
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
