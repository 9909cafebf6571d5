//! A wiring, factored once for all the boards that share it.

use super::general::General;
use super::rectangle::Rectangle;
use crate::algebra::{BitMatrix, Digits, Kernel, Solved};
use crate::budget::{Budget, Claim, Stop};
use crate::coset::{self, Block};
use crate::toggle::{Invariant, PressRule, Puzzle, Solution, Target, Wiring};

const CACHED_WIRINGS: usize = 32;

/// Everything that a factoring depends on.
struct Key {
    wiring: Wiring,
    states: u8,
    ordered: bool,
    size: Option<(usize, usize)>,
    cells: usize,
    holes: Option<BitMatrix>,
}

impl Key {
    fn of(puzzle: &Puzzle) -> Self {
        let (start, ordered) = (puzzle.start(), puzzle.press_rule() != PressRule::Any);
        let (size, cells, holes) = (start.size(), start.cell_count(), start.holes().cloned());
        Self { wiring: puzzle.wiring().clone(), states: puzzle.states(), ordered, size, cells, holes }
    }

    fn fits(&self, puzzle: &Puzzle) -> bool {
        let (start, ordered) = (puzzle.start(), puzzle.press_rule() != PressRule::Any);
        (self.size, self.cells, self.states, self.ordered)
            == (start.size(), start.cell_count(), puzzle.states(), ordered)
            && self.holes.as_ref() == start.holes()
            && &self.wiring == puzzle.wiring()
    }
}

/// The latest wirings, newest last.
#[derive(Default)]
pub(super) struct Cache(Vec<(Key, Factored)>);

impl Cache {
    pub fn factor(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<&mut Factored, Stop> {
        let found = self.0.iter().rposition(|(key, _)| key.fits(puzzle));
        // Other puzzles' wirings must not use up this one's memory.
        let crowded = budget.memory_used() > budget.memory_left() / 64;
        let index = match found {
            Some(index) if crowded => {
                self.0.swap(0, index);
                self.0.truncate(1);
                0
            }
            Some(index) => index,
            None => {
                self.0.drain(..if crowded { self.0.len() } else { (self.0.len() + 1).saturating_sub(CACHED_WIRINGS) });
                budget.check()?;
                self.0.push((Key::of(puzzle), Factored::new(puzzle, budget)?));
                self.0.len() - 1
            }
        };
        Ok(&mut self.0[index].1)
    }
}

pub(super) struct Factored {
    method: Method,
    blocks: Option<Vec<Block>>,
}

enum Method {
    Rectangle(Rectangle),
    General(General),
}

/// The goals that the wiring allows, and invariants that rule out the others.
#[derive(Default)]
pub(super) struct Goals {
    pub reachable: Vec<Reachable>,
    pub invariants: Vec<Invariant>,
    pub memory: Vec<Claim>,
}

impl Goals {
    /// No solution for any reachable goal is shorter.
    pub fn floor(&self) -> usize {
        self.reachable.iter().map(|goal| goal.floor).min().unwrap_or(0)
    }

    /// Solving has booked room for one result; with `same` there may be 254 more.
    fn book(&mut self, result: &Digits, budget: &Budget) -> Result<(), Stop> {
        if !self.reachable.is_empty() || !self.invariants.is_empty() {
            self.memory.push(budget.claim(result.bytes())?);
        }
        Ok(())
    }
}

pub(super) struct Reachable {
    pub goal: u8,
    /// How often to press each button, if order did not matter.
    pub counts: Digits,
    /// No solution for this goal is shorter.
    pub floor: usize,
}

impl Factored {
    fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let (rows, columns) = puzzle.start().shape();
        let method = if puzzle.is_plus_rectangle() {
            Method::Rectangle(Rectangle::new(rows, columns, budget)?)
        } else {
            Method::General(General::new(puzzle, budget)?)
        };
        Ok(Self { method, blocks: None })
    }

    /// Some solution of a large plus rectangle whose goal is all off, if this is one and has any.
    pub fn clear_large(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Solution>, Stop> {
        match (&self.method, puzzle.target()) {
            (Method::Rectangle(rectangle), Target::State(0)) => {
                Ok(rectangle.clear_large(puzzle.start().shared_states(), budget)?.map(Solution::from_chase))
            }
            _ => Ok(None),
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
            let gap = puzzle.gap(goal);
            let solved = match &self.method {
                Method::Rectangle(rectangle) => rectangle.solve(gap.low(), budget)?.map(Digits::from),
                Method::General(general) => general.solve(&gap, budget)?,
            };
            match solved {
                Solved::Solution(counts) => {
                    let floor = self.floor(puzzle, &gap, || counts.sum());
                    goals.book(&counts, budget)?;
                    goals.reachable.push(Reachable { goal, counts, floor });
                }
                Solved::Contradiction(weights) => {
                    goals.book(&weights, budget)?;
                    let invariant = Invariant(weights);
                    puzzle.goals_excluded_by(&invariant).for_each(|goal| excluded[usize::from(goal)] = true);
                    goals.invariants.push(invariant);
                }
            }
        }
        Ok(())
    }

    /// A lower bound that needs no search: the presses must add at least the gap to every cell, and
    /// each adds only so much. `presses` gives the length of some solution.
    pub fn floor(&self, puzzle: &Puzzle, gap: &Digits, presses: impl FnOnce() -> usize) -> usize {
        if self.is_unique() { presses() } else { gap.sum().div_ceil(puzzle.widest_press().max(1)) }
    }

    /// Whether each solvable board has one solution, but for buttons that change nothing.
    pub fn is_unique(&self) -> bool {
        match &self.method {
            Method::Rectangle(rectangle) => rectangle.nullity() == 0,
            Method::General(general) => general.is_unique(),
        }
    }

    /// The order of each generator of the quiet patterns.
    pub fn kernel_orders(&self) -> Vec<u8> {
        match &self.method {
            Method::Rectangle(rectangle) => vec![2; rectangle.nullity()],
            Method::General(general) => general.kernel_orders(),
        }
    }

    /// Gives the quiet patterns of each part of the wiring, and the button for each of their columns.
    pub fn for_each_kernel(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Kernel, &dyn Fn(usize) -> usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        match &self.method {
            Method::Rectangle(rectangle) => {
                let (basis, _memory) = rectangle.quiet_patterns(budget)?;
                visit(Kernel::Binary(basis), &|column| rectangle.cell_of(column))
            }
            Method::General(general) => general.for_each_kernel(budget, visit),
        }
    }

    /// The quiet patterns, split for the minimum search. Built on first use.
    pub fn blocks(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<&[Block], Stop> {
        if self.blocks.is_none() {
            let width = puzzle.has_grid_of_buttons().then(|| puzzle.start().shape().1);
            let mut blocks = Vec::new();
            self.for_each_kernel(budget, |kernel, button_of| {
                blocks.extend(coset::split(kernel, puzzle.states(), button_of, width, budget)?);
                Ok(())
            })?;
            self.blocks = Some(blocks);
        }
        Ok(self.blocks.as_deref().unwrap_or_default())
    }
}
