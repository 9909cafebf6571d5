//! The presses that solve the grids of a case, so that a failing case can be shrunk by its answer.

use std::cell::RefCell;
use std::ops::Range;

use crate::judge::{Grid, Problem};
use crate::model::{Puzzle, Solution};
use crate::solve::Solver;

pub(super) struct Presses {
    problem: Problem,
    solver: RefCell<Solver>,
}

impl Presses {
    pub fn new(problem: Problem, solver: Solver) -> Self {
        Self { problem, solver: RefCell::new(solver) }
    }

    /// The fewest, or `None` if the grid has no solution or the problem does not ask for one.
    pub fn count(&self, grid: &Grid) -> Option<u64> {
        self.solve(grid).map(|(_, solution)| solution.len())
    }

    /// The grid once these presses of its shortest solution are made, so that only the others are left to make.
    /// `None` if a press rule does not let them come first.
    pub fn after(&self, grid: &Grid, made: Range<usize>) -> Option<Grid> {
        let (puzzle, solution) = self.solve(grid)?;
        let mut play = puzzle.play();
        for press in solution.buttons().take(made.end).skip(made.start) {
            play.make_move(press.button, 1).ok()?;
        }
        let rest = Puzzle::new(play.board(), &puzzle.rules()).ok()?;
        Some(Grid { name: grid.name.clone(), ..self.problem.grid_of(&rest)? })
    }

    fn solve(&self, grid: &Grid) -> Option<(Puzzle, Solution)> {
        if !self.problem.bounds().asks_for_presses {
            return None;
        }
        let puzzle = self.problem.puzzle_of(grid)?;
        let solution = self.solver.borrow_mut().solve(&puzzle).into_shortest().ok()??;
        Some((puzzle, solution))
    }
}
