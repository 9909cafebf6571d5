//! Equations with moduli, factored once for all the boards that share them.

use std::sync::Arc;

use super::general::General;
pub(crate) use super::general::Needs;
use super::lower::{Linear, gap};
use super::rectangle::Rectangle;
use crate::engine::algebra::{Digits, Kernel, Solved};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::{self, Block, Cost, Layout, Place, QuietPatterns};
use crate::model::{GoalKind, Invariant, Puzzle, Solution, States};

pub(crate) struct Factored {
    linear: Linear,
    method: Method,
    longest_stride: u64,
    /// The quiet patterns, split for the minimum search on first use.
    blocks: Option<Arc<[Arc<Block>]>>,
}

enum Method {
    Rectangle(Rectangle),
    General(General),
}

/// The goals that the wiring allows, and invariants that rule out the others.
#[derive(Default)]
pub(crate) struct Goals {
    pub reachable: Vec<Reachable>,
    pub invariants: Vec<Invariant>,
    pub memory: Vec<Claim>,
}

pub(crate) struct Reachable {
    pub goal: u8,
    /// How often to press each button forwards, if order did not matter. Read it by [`Digits::number`].
    pub counts: Digits,
    /// No solution for this goal is shorter.
    pub lower_bound: u64,
}

impl Goals {
    /// No solution for any reachable goal is shorter.
    pub fn lower_bound(&self) -> u64 {
        self.reachable.iter().map(|goal| goal.lower_bound).min().unwrap_or(0)
    }

    /// Solving has booked room for one result; with `same` there may be 254 more.
    fn book(&mut self, bytes: usize, budget: &Budget) -> Result<(), Stop> {
        if !self.reachable.is_empty() || !self.invariants.is_empty() {
            self.memory.push(budget.claim(bytes)?);
        }
        Ok(())
    }
}

impl Factored {
    pub fn new(linear: Linear, budget: &Budget) -> Result<Self, Stop> {
        let method = match linear.plus_rectangle() {
            Some((rows, columns)) => Method::Rectangle(Rectangle::new(rows, columns, budget)?),
            None => Method::General(General::new(&linear, budget)?),
        };
        Ok(Self { longest_stride: linear.longest_stride().max(1) as u64, linear, method, blocks: None })
    }

    pub fn linear(&self) -> &Linear {
        &self.linear
    }

    /// Some solution of a plus rectangle whose goal is all off, if it is narrow or very large and has
    /// any. Those have paths of their own.
    #[inline]
    pub fn clear(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Solution>, Stop> {
        let (Method::Rectangle(rectangle), GoalKind::All(0)) = (&self.method, puzzle.goal_kind()) else {
            return Ok(None);
        };
        let lit = puzzle.start().shared_states();
        Ok(match rectangle.solve_narrow(lit.low()) {
            Some(presses) => Some(Solution::from_counts(presses.into())),
            None => rectangle.clear_large(lit, budget)?.map(Solution::from_chase),
        })
    }

    /// Presses that close a gap, or the weights of an invariant that it breaks.
    pub fn solve(&self, gap: &Digits, budget: &Budget) -> Result<Solved<Digits>, Stop> {
        match &self.method {
            Method::Rectangle(rectangle) => Ok(rectangle.solve(gap.low(), budget)?.map(Digits::from)),
            Method::General(general) => general.solve(gap, budget),
        }
    }

    /// Solves for each goal in turn, adding to `goals` as it goes.
    pub fn solve_goals(&self, puzzle: &Puzzle, goals: &mut Goals, budget: &Budget) -> Result<(), Stop> {
        let mut excluded = [false; 256];
        for goal in puzzle.goals() {
            if excluded[usize::from(goal)] {
                continue;
            }
            if goal > *puzzle.goals().start() {
                budget.check()?;
            }
            let gap = gap(puzzle, goal);
            match self.solve(&gap, budget)? {
                Solved::Solution(counts) => {
                    let lower_bound = self.lower_bound(&gap, || self.presses(&counts));
                    goals.book(counts.bytes(), budget)?;
                    goals.reachable.push(Reachable { goal, counts, lower_bound });
                }
                Solved::Contradiction(weights) => {
                    let invariant = self.invariant(weights);
                    goals.book(invariant.bytes(), budget)?;
                    if goal < *puzzle.goals().end() {
                        puzzle.goals_excluded_by(&invariant).for_each(|goal| excluded[usize::from(goal)] = true);
                    }
                    goals.invariants.push(invariant);
                }
            }
        }
        Ok(())
    }

    fn invariant(&self, weights: Digits) -> Invariant {
        match self.linear.moduli() {
            Some(states @ States::Each(_)) => {
                let weights = (0..weights.len()).map(|cell| weights.number(cell).into()).collect();
                Invariant::new(weights, u128::from(states.common_multiple()))
            }
            _ => weights.into(),
        }
    }

    /// A lower bound that needs no search: the presses must cover the gap, and each covers only so much.
    /// `presses` gives the length of some solution.
    pub fn lower_bound(&self, gap: &Digits, presses: impl FnOnce() -> u64) -> u64 {
        if self.is_unique() { presses() } else { self.linear.distance(gap).div_ceil(self.longest_stride) }
    }

    /// How many presses bring a button full circle, and what each number short of that costs.
    pub fn place(&self, button: usize) -> Place {
        let turn = match &self.method {
            Method::Rectangle(_) => 2,
            Method::General(general) => general.turn(button),
        };
        Place { turn, cost: if turn > 2 && self.linear.is_two_way(button) { Cost::TwoWay } else { Cost::Forward } }
    }

    /// Whether a number of forward presses may be better made backwards, or not fit a byte.
    fn needs_moves(&self) -> bool {
        match self.linear.moduli() {
            Some(States::All(2)) => false,
            Some(States::All(_)) => self.linear.has_two_way(),
            _ => true,
        }
    }

    /// Each pressed button with the shorter way to make its count.
    fn moves(&self, counts: &Digits) -> impl Iterator<Item = (usize, i64)> {
        counts.nonzero_numbers().map(|(button, count)| {
            let place = self.place(button);
            let presses = i64::from(place.weight(count));
            (button, if presses < count.into() { -presses } else { presses })
        })
    }

    /// The length of the [`solution`](Self::solution) with these counts.
    pub fn presses(&self, counts: &Digits) -> u64 {
        if self.needs_moves() { self.moves(counts).map(|(_, times)| times.unsigned_abs()).sum() } else { counts.sum() }
    }

    /// The solution that turns each button this far, backwards where that is allowed and shorter.
    pub fn solution(&self, counts: Digits) -> Solution {
        if self.needs_moves() { Solution::from_moves(self.moves(&counts)) } else { Solution::from_counts(counts) }
    }

    /// Whether each solvable board has one solution, but for buttons that change nothing.
    pub fn is_unique(&self) -> bool {
        match &self.method {
            Method::Rectangle(rectangle) => rectangle.nullity() == 0,
            Method::General(general) => general.is_unique,
        }
    }

    /// The order of each generator of the quiet patterns. Needs one number of states for all cells.
    pub fn kernel_orders(&self) -> Vec<u8> {
        match &self.method {
            Method::Rectangle(rectangle) => vec![2; rectangle.nullity()],
            Method::General(general) => general.systems().flat_map(|(system, _)| system.kernel_orders()).collect(),
        }
    }

    /// Generators of the quiet patterns, each with a count for each button. Needs one number of states for all cells.
    pub fn quiet_patterns(&self, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
        let mut patterns = Vec::new();
        let mut add = |kernel: Kernel, button_of: &dyn Fn(usize) -> usize| {
            for values in kernel.into_rows() {
                let mut counts = vec![0; self.linear.button_count()];
                let pressed = values.into_iter().enumerate().filter(|&(_, count)| count > 0);
                pressed.for_each(|(column, count)| counts[button_of(column)] = count);
                patterns.push(counts);
            }
        };
        match &self.method {
            Method::Rectangle(rectangle) => {
                add(Kernel::Binary(rectangle.quiet_patterns(budget)?.0), &|column| rectangle.cell_of(column));
            }
            Method::General(general) => {
                for (system, buttons) in general.systems() {
                    add(system.kernel(budget)?.0, &|column| buttons[column] as usize);
                }
            }
        }
        Ok(patterns)
    }

    /// The quiet patterns, split for the minimum search.
    pub fn blocks(&mut self, needs: Needs, budget: &Budget) -> Result<Arc<[Arc<Block>]>, Stop> {
        self.blocks.take_if(|blocks| needs == Needs::Patterns && !blocks.iter().all(|block| block.is_listed()));
        if let Some(blocks) = &self.blocks {
            return Ok(Arc::clone(blocks));
        }
        let place = |button| self.place(button);
        let layout = Layout { place: &place, grid: self.linear.grid_of_buttons(), ..Layout::default() };
        let blocks = match &self.method {
            Method::Rectangle(rectangle) => {
                let (basis, _memory) = rectangle.quiet_patterns(budget)?;
                let position = |column| rectangle.cell_of(column);
                coset::blocks(QuietPatterns::Binary(basis), &Layout { position: &position, ..layout }, budget)?
            }
            Method::General(general) => general.blocks(&self.linear, needs, &layout, budget)?,
        };
        Ok(Arc::clone(self.blocks.insert(blocks.into())))
    }
}
