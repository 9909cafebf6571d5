//! A table from which a game can work out a shortest solution of any position, with no solver.

use serde::Serialize;

use super::equations::steps;
use super::need_any_order;
use crate::engine::algebra::{Digits, Solved, modular};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::error::Error;
use crate::model::{Puzzle, States};
use crate::solve::Solver;
use crate::solve::factored::Factored;
use crate::words::say;

/// The hint table of a wiring. It serialises to the JSON of `flipwise export --to hints`.
///
/// What a cell *lacks* is its goal minus its state. All sums are modulo `states`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hints {
    /// The number of states of every cell, which is prime.
    pub states: u8,
    /// For each cell, how often to press each button. The sum of these rows, each times what its cell lacks, solves
    /// any solvable board.
    pub solve: Vec<Vec<u8>>,
    /// A basis of the presses that change nothing. Adding their multiples to one solution gives all the others.
    pub quiet: Vec<Vec<u8>>,
    /// Lists with a weight for each cell. A goal can be reached if every weighted sum of what the cells lack is 0.
    pub invariants: Vec<Vec<u8>>,
    /// The boards that win. A hole or a free cell is null, and lacks nothing.
    pub goals: Vec<Vec<Option<i64>>>,
    /// The buttons that may also be pressed backwards.
    pub two_way: Vec<usize>,
}

/// The hint table for the shape and the rules of a puzzle. Its states play no part.
///
/// It has a number for each pair of a cell and a button, and costs one solution for each cell.
///
/// # Errors
/// The outer error says that order matters, or that the cells do not share a prime number of states. The inner one
/// is the limit that stopped the work.
pub fn hints(puzzle: &Puzzle, solver: &mut Solver) -> Result<Result<Hints, Stop>, Error> {
    need_any_order(puzzle)?;
    match puzzle.cell_states() {
        Some(&States::All(states)) if modular::factors(states) == [(states, 1)] => Ok(table(puzzle, states, solver)),
        _ => Err(Error::new(say!("export-prime-states"))),
    }
}

fn table(puzzle: &Puzzle, states: u8, solver: &mut Solver) -> Result<Hints, Stop> {
    let (cells, buttons) = (puzzle.start().cell_count(), puzzle.button_count());
    let (cache, budget) = solver.cache_and_budget();
    let goal_bytes = puzzle.goals().len() * size_of::<Option<i64>>();
    let _memory = budget.claim(cells.saturating_mul(buttons + goal_bytes + size_of::<Vec<u8>>()))?;
    let factored = cache.factor(puzzle.into(), &budget)?;
    let mut rows = SolveRows::new(puzzle, states, factored, &budget)?;
    let solve = (0..cells).map(|cell| rows.of_cell(cell)).collect::<Result<_, _>>()?;
    let _quiet_memory = budget.claim(factored.kernel_orders().len().saturating_mul(buttons))?;
    Ok(Hints {
        states,
        solve,
        quiet: factored.quiet_patterns(&budget)?,
        invariants: rows.invariants.into_iter().map(|(_, weights)| weights).collect(),
        goals: puzzle.goals().map(|goal| (0..cells).map(|cell| puzzle.wanted(goal, cell)).collect()).collect(),
        two_way: (0..buttons).filter(|&button| puzzle.has_button(button) && puzzle.is_two_way(button)).collect(),
    })
}

/// Works out the rows of `solve`, and finds the invariants on the way.
///
/// Presses often cannot change one cell alone. So each invariant has a *pivot*: a cell where its weight is 1 and that
/// of every other invariant is 0. A cell's row adds 1 to that cell, and to the pivots whatever the invariants then
/// demand. On a solvable board the pivots come right by themselves, so their own rows are empty.
struct SolveRows<'a> {
    puzzle: &'a Puzzle,
    states: u8,
    factored: &'a Factored,
    budget: &'a Budget<'a>,
    steps_by_button: Vec<Vec<(usize, i64)>>,
    /// Each pivot, with the weights.
    invariants: Vec<(usize, Vec<u8>)>,
    memory: Claim,
}

impl<'a> SolveRows<'a> {
    fn new(puzzle: &'a Puzzle, states: u8, factored: &'a Factored, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let steps_by_button = (0..puzzle.button_count()).map(|button| steps(puzzle, button)).collect();
        Ok(Self { puzzle, states, factored, budget, steps_by_button, invariants: Vec::new(), memory: budget.claim(0)? })
    }

    fn of_cell(&mut self, cell: usize) -> Result<Vec<u8>, Stop> {
        self.budget.check()?;
        let (rows, columns) = self.puzzle.start().shape();
        if self.puzzle.wanted(0, cell).is_some() {
            let mut change = vec![0; rows * columns];
            change[cell] = 1;
            for (pivot, weights) in &self.invariants {
                change[*pivot] = modular::negate(weights[cell], self.states);
            }
            match self.factored.solve(&Digits::from_bytes(rows, columns, &change), self.budget)? {
                Solved::Solution(counts) => {
                    let counts = counts.to_bytes();
                    assert_eq!(self.replay(&counts), change, "a bug in flipwise: a hint does not replay");
                    return Ok(counts);
                }
                Solved::Contradiction(weights) => self.add_invariant(cell, weights.to_bytes())?,
            }
        }
        Ok(vec![0; self.puzzle.button_count()])
    }

    /// The new invariant ends up with no weight on any earlier cell, so the rows so far stay right.
    fn add_invariant(&mut self, pivot: usize, mut weights: Vec<u8>) -> Result<(), Stop> {
        let states = self.states;
        self.budget.resize(&mut self.memory, (self.invariants.len() + 1).saturating_mul(weights.len()))?;
        let cancel = |row: &mut [u8], cell: usize, by: &[u8]| {
            if row[cell] != 0 {
                modular::add_multiple(row, by, modular::negate(row[cell], states), states);
            }
        };
        for (earlier_pivot, earlier) in &self.invariants {
            cancel(&mut weights, *earlier_pivot, earlier);
        }
        let inverse = modular::inverse(weights[pivot], states).expect("the change breaks this invariant");
        let weights = modular::scaled(&weights, inverse, states);
        for (_, earlier) in &mut self.invariants {
            cancel(earlier, pivot, &weights);
        }
        self.invariants.push((pivot, weights));
        Ok(())
    }

    /// What these presses add to each cell.
    fn replay(&self, counts: &[u8]) -> Vec<u8> {
        let mut sums = vec![0; self.puzzle.start().cell_count()];
        for (steps, &count) in self.steps_by_button.iter().zip(counts) {
            for &(cell, step) in steps {
                sums[cell] += step * i64::from(count);
            }
        }
        sums.into_iter().map(|sum| (sum % i64::from(self.states)) as u8).collect()
    }
}
