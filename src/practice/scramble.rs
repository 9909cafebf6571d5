//! Boards made by taking presses back from the goal, so that each has a solution.
//!
//! Every draw from [`Random`] here is part of what a seed promises. Change none of them.

use crate::algebra::modular;
use crate::budget::Budget;
use crate::random::Random;
use crate::{PressRule, Puzzle, Stop};

/// The states of a board's cells, 0 at a hole.
pub(super) type Cells = Vec<u8>;

pub(super) struct Scrambler<'a> {
    template: &'a Puzzle,
    budget: &'a Budget<'a>,
    pub random: Random,
    /// Those that are not in a hole.
    pub buttons: Vec<usize>,
    scratch: Vec<u32>,
}

impl<'a> Scrambler<'a> {
    pub fn new(template: &'a Puzzle, random: Random, budget: &'a Budget<'a>) -> Self {
        let buttons = (0..template.button_count()).filter(|&button| template.has_button(button));
        Self { template, budget, random, buttons: buttons.collect(), scratch: Vec::new() }
    }

    fn goal(&self, goal: u8) -> Cells {
        let cells = 0..self.template.start().cell_count();
        cells.map(|cell| self.template.goal_state(goal, cell)).collect()
    }

    fn any_goal(&mut self) -> Cells {
        let (first, last) = self.template.goals().into_inner();
        let goal = self.random.within(first.into()..=last.into());
        self.goal(goal as u8)
    }

    pub fn is_goal(&self, cells: &Cells) -> bool {
        self.template
            .goals()
            .any(|goal| (0..cells.len()).all(|cell| cells[cell] == self.template.goal_state(goal, cell)))
    }

    /// Whether some press that is allowed leads to a goal from another board.
    pub fn has_last_press(&mut self) -> Result<bool, Stop> {
        for goal in self.template.goals() {
            let goal = self.goal(goal);
            let mut cells = goal.clone();
            for index in 0..self.buttons.len() {
                self.budget.check()?;
                if self.take_back(&mut cells, self.buttons[index], 1) {
                    if !self.is_goal(&cells) {
                        return Ok(true);
                    }
                    cells.copy_from_slice(&goal);
                }
            }
        }
        Ok(false)
    }

    /// Undoes presses of a button, and says whether the press rule would have allowed them.
    pub fn take_back(&mut self, cells: &mut Cells, button: usize, times: u8) -> bool {
        let targets = self.template.target_cells(button, &mut self.scratch);
        if let Some(required) = self.template.press_rule().required_state() {
            let own_flips = targets.iter().filter(|&&cell| cell as usize == button).count();
            if cells[button] ^ (own_flips % 2) as u8 != required {
                return false;
            }
        }
        for &cell in targets {
            let state = &mut cells[cell as usize];
            *state = modular::subtract(*state, times, self.template.states());
        }
        true
    }

    /// Any board at all, each as likely as another.
    pub fn noise(&mut self) -> Cells {
        let states = self.template.states().into();
        let state = |cell: Option<u8>| cell.map_or(0, |_| self.random.below(states) as u8);
        self.template.start().cells().map(state).collect()
    }

    /// A solvable board. Without a press rule, each is as likely as another.
    pub fn solvable(&mut self) -> Result<Cells, Stop> {
        if self.template.press_rule() != PressRule::Any {
            let presses = self.random.within(1..=2 * self.buttons.len());
            return self.within(presses);
        }
        let mut cells = self.any_goal();
        for index in 0..self.buttons.len() {
            self.budget.check_at(index)?;
            let times = self.random.below(self.template.states().into());
            self.take_back(&mut cells, self.buttons[index], times as u8);
        }
        Ok(cells)
    }

    /// A board that needs at most this many presses, and often that many.
    pub fn within(&mut self, presses: usize) -> Result<Cells, Stop> {
        let mut cells = self.any_goal();
        if self.template.press_rule() == PressRule::Any {
            self.take_back_unordered(&mut cells, presses)?;
        } else {
            self.take_back_in_order(&mut cells, presses)?;
        }
        Ok(cells)
    }

    /// No button is used so often that it comes full circle.
    fn take_back_unordered(&mut self, cells: &mut Cells, presses: usize) -> Result<(), Stop> {
        let uses = self.template.states() - 1;
        let mut pool: Vec<(usize, u8)> = self.buttons.iter().map(|&button| (button, uses)).collect();
        for step in 0..presses.min(pool.len().saturating_mul(uses.into())) {
            self.budget.check_at(step)?;
            let index = self.random.below(pool.len());
            self.take_back(cells, pool[index].0, 1);
            pool[index].1 -= 1;
            if pool[index].1 == 0 {
                pool.swap_remove(index);
            }
        }
        Ok(())
    }

    /// The rule may leave no press to take back, so the tries are counted.
    fn take_back_in_order(&mut self, cells: &mut Cells, mut presses: usize) -> Result<(), Stop> {
        for step in 0..8 * self.buttons.len() {
            self.budget.check_at(step)?;
            if presses == 0 {
                break;
            }
            let button = self.buttons[self.random.below(self.buttons.len())];
            presses -= usize::from(self.take_back(cells, button, 1));
        }
        Ok(())
    }
}
