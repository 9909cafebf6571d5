//! Random boards, made by taking presses back from the goal so that each has a solution.
//!
//! Every draw from [`Random`] here is part of what a seed promises. Change none of them.

use super::symmetry::Mapping;
use crate::engine::budget::{Budget, Stop};
use crate::engine::random::Random;
use crate::model::{Ends, PressRule, Puzzle};
use crate::study::has_cosets;
use crate::study::rewind::{Cells, Rewind, directions, free_cells};

/// Counters never come full circle, so a scramble gives each of their buttons fewer presses than this.
const COUNTER_TURN: u32 = 10;
/// A counter that is drawn at random is below this.
const COUNTER_STATES: usize = 30;

pub(super) struct Scrambler<'a> {
    template: &'a Puzzle,
    budget: &'a Budget<'a>,
    pub rewind: Rewind<'a>,
    pub random: Random,
    /// Each board is symmetric by one of these, if there are any.
    pub mirrors: &'a [Mapping],
    /// That of the latest board.
    mirror: Option<&'a Mapping>,
    /// Those that can be pressed. Under a mirror, one of two twins stands for both.
    pub buttons: Vec<u32>,
}

impl<'a> Scrambler<'a> {
    pub fn new(template: &'a Puzzle, mirrors: &'a [Mapping], random: Random, budget: &'a Budget<'a>) -> Self {
        let buttons = buttons_under(template, None);
        Self { template, budget, rewind: Rewind::new(template), random, mirrors, mirror: None, buttons }
    }

    /// Goes back to how it was when it was made with this randomness.
    pub fn forget_draws(&mut self, random: Random) {
        *self = Self::new(self.template, self.mirrors, random, self.budget);
    }

    pub fn is_symmetric_enough(&self, cells: &[i64]) -> bool {
        self.mirrors.is_empty() || self.mirrors.iter().any(|mirror| mirror.keeps(cells))
    }

    /// Begins a board: picks its mirror, and makes the cells fit that.
    fn mirrored(&mut self, mut cells: Cells) -> Cells {
        if !self.mirrors.is_empty() {
            let mirror = &self.mirrors[self.random.below(self.mirrors.len())];
            self.mirror = Some(mirror);
            self.buttons = buttons_under(self.template, self.mirror);
            for cell in 0..cells.len() {
                cells[cell] = cells[cell.min(mirror.image(cell))];
            }
        }
        cells
    }

    /// Like [`Rewind::take_back`], for a button and its twin under the mirror. The rules must allow both.
    pub fn take_back(&mut self, cells: &mut Cells, button: usize, times: i64) -> bool {
        let Some((twin, direction)) = self.twin(button) else { return self.rewind.take_back(cells, button, times) };
        // Only dials in any order never refuse a press, and so need no copy.
        let before = (!has_cosets(self.template)).then(|| cells.clone());
        let is_allowed =
            self.rewind.take_back(cells, button, times) && self.rewind.take_back(cells, twin, times * direction);
        if let Some(before) = before.filter(|_| !is_allowed) {
            *cells = before;
        }
        is_allowed
    }

    fn twin(&self, button: usize) -> Option<(usize, i64)> {
        self.mirror?.twin(button)
    }

    /// The presses that one [`take_back`](Self::take_back) undoes.
    fn presses_of(&self, button: usize) -> usize {
        1 + usize::from(self.twin(button).is_some())
    }

    pub fn any_goal(&mut self) -> Cells {
        let (first, last) = self.template.goals().into_inner();
        let mut cells = self.rewind.goal(self.random.within(first.into()..=last.into()) as u8);
        for cell in free_cells(self.template) {
            cells[cell] = self.any_state(cell);
        }
        self.mirrored(cells)
    }

    fn any_state(&mut self, cell: usize) -> i64 {
        self.random.below(self.template.states_of(cell).map_or(COUNTER_STATES, usize::from)) as i64
    }

    fn any_direction(&mut self, button: usize) -> i64 {
        if self.template.is_two_way(button) && self.random.chance(50) { -1 } else { 1 }
    }

    /// A number of presses that brings any button full circle.
    fn turn(&self) -> u32 {
        self.template.cell_states().map_or(COUNTER_TURN, |states| states.common_multiple())
    }

    /// Whether some press that is allowed may lead to a goal from another board.
    pub fn may_have_last_press(&mut self) -> Result<bool, Stop> {
        // What the rules allow then depends on the states that the free cells end in.
        if self.template.order_matters() && self.template.has_free_cells() {
            return Ok(!self.buttons.is_empty());
        }
        for goal in self.template.goals() {
            let goal = self.rewind.goal(goal);
            let mut cells = goal.clone();
            for button in self.buttons.iter().map(|&button| button as usize) {
                self.budget.check()?;
                for &direction in directions(self.template, button) {
                    if self.rewind.take_back(&mut cells, button, direction) && !self.rewind.is_goal(&cells) {
                        return Ok(true);
                    }
                    cells.copy_from_slice(&goal);
                }
            }
        }
        Ok(false)
    }

    /// Any board at all, each as likely as another.
    pub fn noise(&mut self) -> Cells {
        let board = self.template.start();
        let cells = (0..board.cell_count()).map(|cell| if board.is_hole(cell) { 0 } else { self.any_state(cell) });
        let cells = cells.collect();
        self.mirrored(cells)
    }

    /// A solvable board. If the states go round and order does not matter, each is as likely as another.
    pub fn solvable(&mut self) -> Result<Cells, Stop> {
        if self.template.order_matters() {
            let presses = self.random.within(1..=usize::from(self.template.most_states()) * self.buttons.len());
            return self.within(presses);
        }
        let mut cells = self.any_goal();
        let turn = self.turn() as usize;
        for index in 0..self.buttons.len() {
            self.budget.check_at(index)?;
            let button = self.buttons[index] as usize;
            let times = self.random.below(turn) as i64 * self.any_direction(button);
            self.take_back(&mut cells, button, times);
        }
        Ok(cells)
    }

    /// A board that needs at most this many presses, and often that many.
    pub fn within(&mut self, presses: usize) -> Result<Cells, Stop> {
        let mut cells = self.any_goal();
        if self.buttons.is_empty() {
            return Ok(cells);
        }
        if self.template.order_matters() {
            self.take_back_in_order(&mut cells, presses)?;
        } else {
            self.take_back_unordered(&mut cells, presses)?;
        }
        Ok(cells)
    }

    /// Each button keeps one direction, and none is used so often that the other way round is shorter.
    fn take_back_unordered(&mut self, cells: &mut Cells, mut presses: usize) -> Result<(), Stop> {
        let turn = self.turn() as i32;
        // The sign of a button's uses is its direction.
        let mut pool: Vec<(u32, i32)> = Vec::with_capacity(self.buttons.len());
        for index in 0..self.buttons.len() {
            let button = self.buttons[index];
            let uses = match self.template.ends() {
                Ends::None => i32::MAX,
                _ if self.template.is_two_way(button as usize) => turn / 2,
                _ => turn - 1,
            };
            pool.push((button, uses * self.any_direction(button as usize) as i32));
        }
        for step in 0.. {
            self.budget.check_at(step)?;
            if presses == 0 || pool.is_empty() {
                break;
            }
            let index = self.random.below(pool.len());
            let (button, uses) = &mut pool[index];
            if let Some(left) = presses.checked_sub(self.presses_of(*button as usize)) {
                self.take_back(cells, *button as usize, uses.signum().into());
                *uses -= uses.signum();
                presses = left;
            } else {
                *uses = 0;
            }
            if *uses == 0 {
                pool.swap_remove(index);
            }
        }
        Ok(())
    }

    /// The rules may leave no press to take back, so the tries are counted.
    fn take_back_in_order(&mut self, cells: &mut Cells, mut presses: usize) -> Result<(), Stop> {
        let is_guarded = self.template.press_rule() != PressRule::Any;
        let tries_a_button = if is_guarded { 8 } else { 4 * usize::from(self.template.most_states()) };
        for step in 0..self.buttons.len().saturating_mul(tries_a_button) {
            self.budget.check_at(step)?;
            if presses == 0 {
                break;
            }
            let button = self.buttons[self.random.below(self.buttons.len())] as usize;
            let direction = self.any_direction(button);
            if self.presses_of(button) <= presses && self.take_back(cells, button, direction) {
                presses -= self.presses_of(button);
            }
        }
        Ok(())
    }
}

fn buttons_under(template: &Puzzle, mirror: Option<&Mapping>) -> Vec<u32> {
    let is_first_twin = |button| mirror.and_then(|mirror| mirror.twin(button)).is_none_or(|(twin, _)| button <= twin);
    template.usable_buttons().filter(|&button| is_first_twin(button)).map(|button| button as u32).collect()
}
