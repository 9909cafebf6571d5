//! Sliders: the shortest sequence of presses that never runs a cell into a stop.
//!
//! The net presses of any sequence solve the problem without stops. That gives the invariants, and a
//! bound for A* that is exact but for detours. So most locks take a few hundred positions. Where the
//! detours are long, or there is no way, a table of all positions is cheaper than more A*, and then
//! serves as its exact estimate. Where that table is too large, a greedy search looks for a solution
//! while A* raises the bound. The worst case is linear in the positions. The oracle is breadth-first
//! search.

mod best_first;
mod distances;
mod estimate;
mod space;

use std::rc::Rc;

use super::counters::LatticeSearch;
use super::lattice::{Lattice, Reachable};
use super::relaxation::Relaxation;
use super::{Findings, Refutation, presses};
use crate::engine::budget::{Budget, Stop};
use crate::engine::race::Anytime;
use best_first::{BestFirst, PLAIN_WEIGHT, Priority, Step};
use distances::Distances;
use estimate::{Estimate, StopFree};
pub(crate) use space::Space;

/// An expansion costs about as much as this many positions of the table.
const POSITIONS_AN_EXPANSION: usize = 16;
const FIRST_WEIGHT: u32 = 4 * PLAIN_WEIGHT;

/// Each instalment, whatever its size, is one turn of each search.
pub(crate) struct Sliders<'a> {
    space: &'a Space<'a>,
    /// Up to this many positions a table may be built, and the moves are the fewest too.
    pub(super) most_in_table: usize,
    /// The expansions of a turn. Tests set this and the above to reach every method on small problems.
    pub(super) turn: usize,
    /// The turns until the table is due; `None` before the first.
    turns_left: Option<usize>,
    /// Each search is dropped when it has outgrown the memory.
    exact: Option<BestFirst<'a, StopFree<'a>>>,
    greedy: Option<BestFirst<'a, StopFree<'a>>>,
    greedy_weight: u32,
    is_proved: bool,
    findings: Findings,
}

impl<'a> Sliders<'a> {
    pub fn new(space: &'a Space<'a>) -> Self {
        Self {
            space,
            most_in_table: 1 << 26,
            turn: 1 << 13,
            turns_left: None,
            exact: None,
            greedy: None,
            greedy_weight: FIRST_WEIGHT,
            is_proved: false,
            findings: Findings::default(),
        }
    }

    fn table_size(&self) -> Option<usize> {
        self.space.size_up_to(self.most_in_table)
    }

    fn first_turn(&mut self, budget: &Budget) -> Result<(), Stop> {
        let problem = self.space.problem;
        let lattice = Rc::new(Lattice::new(problem, budget)?);
        let goals = match lattice.reachable(problem, budget)? {
            Ok(goals) => goals,
            Err(invariants) => {
                self.findings.refutation = Some(Refutation::Invariants(invariants));
                return Ok(());
            }
        };
        let bound = Rc::new(StopFree::new(problem, &lattice, &goals, budget)?);
        let order = if self.table_size().is_some() { Priority::PressesThenMoves } else { Priority::Presses };
        let exact = BestFirst::new(self.space, Rc::clone(&bound), order, budget)?;
        self.exact = self.exact_turn(exact, budget)?;
        if !self.is_finished() {
            let guide = self.solve_without_stops(&lattice, &goals, budget)?.map_or(bound, Rc::new);
            self.greedy = Some(BestFirst::new(self.space, guide, Priority::Greedy(FIRST_WEIGHT), budget)?);
            let table_size = self.table_size().filter(|&size| Distances::bytes(size) <= budget.memory_left());
            let turns = table_size.map_or(usize::MAX, |size| size / POSITIONS_AN_EXPANSION / (2 * self.turn));
            self.turns_left = Some(turns);
        }
        Ok(())
    }

    /// A brief search with the sliders as counters. It raises the bound, and its solutions make a guide.
    fn solve_without_stops(
        &mut self,
        lattice: &Rc<Lattice>,
        goals: &[Reachable],
        budget: &Budget,
    ) -> Result<Option<StopFree<'a>>, Stop> {
        let problem = self.space.problem;
        let mut bounds = Vec::new();
        let mut solutions = Vec::new();
        for goal in goals {
            let Some(root) = Relaxation::new(problem, lattice, goal.goal, budget)? else { continue };
            let mut search = LatticeSearch::new(problem, Rc::clone(lattice), goal, root);
            search.try_briefly(budget)?;
            bounds.extend(search.fewest_possible());
            solutions.extend(search.best);
        }
        self.findings.raise_bound(bounds.into_iter().min(), 1);
        Ok((!solutions.is_empty()).then(|| StopFree::towards(&solutions)))
    }

    /// Gives the search back if it can go on.
    fn exact_turn<E: Estimate>(
        &mut self,
        mut search: BestFirst<'a, E>,
        budget: &Budget,
    ) -> Result<Option<BestFirst<'a, E>>, Stop> {
        let step = search.advance(self.turn, budget);
        self.findings.lower_bound = self.findings.lower_bound.max(search.lower_bound.into());
        match step {
            Ok(Step::Unfinished) => return Ok(Some(search)),
            Ok(Step::Found(moves)) => (self.findings.moves, self.is_proved) = (Some(moves), true),
            Ok(Step::Exhausted) => {
                self.findings.refutation = Some(Refutation::Exhausted(search.positions_seen().max(1) as u64));
            }
            Err(Stop::Memory) => {}
            Err(stop) => return Err(stop),
        }
        Ok(None)
    }

    /// After each solution the search starts again, less greedy.
    fn greedy_turn(&mut self, budget: &Budget) -> Result<(), Stop> {
        let Some(mut search) = self.greedy.take() else { return Ok(()) };
        match search.advance(self.turn, budget) {
            Ok(Step::Unfinished) => self.greedy = Some(search),
            Ok(Step::Found(moves)) => {
                if self.best().is_none_or(|best| presses(&moves) < best) {
                    self.findings.moves = Some(moves);
                }
                self.greedy_weight = (self.greedy_weight + PLAIN_WEIGHT) / 2;
                if self.greedy_weight > PLAIN_WEIGHT {
                    let order = Priority::Greedy(self.greedy_weight);
                    self.greedy = Some(BestFirst::new(self.space, search.estimate, order, budget)?);
                }
            }
            Ok(Step::Exhausted) | Err(Stop::Memory) => {}
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    fn finish_by_table(&mut self, budget: &Budget) -> Result<(), Stop> {
        (self.exact, self.greedy) = (None, None);
        let distances = Distances::new(self.space, self.table_size().ok_or(Stop::Memory)?, budget)?;
        if distances.left(&self.space.start, &[]).is_none() {
            self.findings.refutation = Some(Refutation::Exhausted(distances.positions_seen as u64));
            return Ok(());
        }
        let mut exact = Some(BestFirst::new(self.space, Rc::new(distances), Priority::PressesThenMoves, budget)?);
        while let Some(search) = exact {
            exact = self.exact_turn(search, budget)?;
        }
        if self.is_finished() { Ok(()) } else { Err(Stop::Memory) }
    }
}

impl Anytime for Sliders<'_> {
    fn lower_bound(&self) -> u64 {
        self.findings.bound()
    }

    fn best(&self) -> Option<u64> {
        self.findings.moves.as_deref().map(presses)
    }

    /// Where a table would fit, the moves must be proved the fewest too.
    fn is_finished(&self) -> bool {
        let has_fewest_presses = self.best() == Some(self.lower_bound());
        self.is_proved || self.findings.refutation.is_some() || (has_fewest_presses && self.table_size().is_none())
    }

    fn advance(&mut self, _: f64, budget: &Budget) -> Result<(), Stop> {
        match self.turns_left {
            None => self.first_turn(budget),
            Some(turns) if turns == 0 || (self.exact.is_none() && self.greedy.is_none()) => {
                self.finish_by_table(budget)
            }
            Some(turns) => {
                self.turns_left = Some(turns - 1);
                self.greedy_turn(budget)?;
                if let Some(exact) = self.exact.take().filter(|_| !self.is_finished()) {
                    self.exact = self.exact_turn(exact, budget)?;
                }
                Ok(())
            }
        }
    }
}

impl AsRef<Findings> for Sliders<'_> {
    fn as_ref(&self) -> &Findings {
        &self.findings
    }
}
