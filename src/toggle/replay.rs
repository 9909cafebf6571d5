//! Plays presses by the rules, and checks answers. No solver is involved.

use super::report::Presses;
use super::{Board, Invariant, Proof, Puzzle, Report, Solution, Target, plus};
use crate::algebra::{Digits, modular};
use crate::error::counted;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    message: String,
    press: Option<usize>,
    cells: Vec<usize>,
}

impl Fault {
    fn new(message: String) -> Self {
        Self { message, press: None, cells: Vec::new() }
    }

    /// The first press that breaks a rule, counted from 0.
    pub fn press(&self) -> Option<usize> {
        self.press
    }

    /// The cells left wrong, if every press was allowed.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

/// A puzzle being played, press by press.
///
/// ```
/// let puzzle: flipwise::Puzzle = "OO#".parse()?;
/// let mut play = puzzle.play();
/// play.press(0)?;
/// assert!(play.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<u8>,
    presses: usize,
    scratch: Vec<u32>,
}

impl Play<'_> {
    /// Whether the button exists and the press rule allows it now.
    pub fn may_press(&self, button: usize) -> bool {
        self.puzzle.has_button(button)
            && self.puzzle.press_rule().required_state().is_none_or(|state| self.cells[button] == state)
    }

    /// Presses a button.
    ///
    /// # Errors
    /// If it may not be pressed; nothing changes then.
    pub fn press(&mut self, button: usize) -> Result<(), Fault> {
        self.press_times(button, 1)
    }

    fn press_times(&mut self, button: usize, times: u8) -> Result<(), Fault> {
        if !self.may_press(button) {
            let why = if button == usize::MAX {
                "it is off the board".to_owned()
            } else if button >= self.puzzle.button_count() {
                format!("there is no button {} (index {button})", button + 1)
            } else if !self.puzzle.has_button(button) {
                format!("{} is a hole", self.puzzle.button_label(button))
            } else {
                let now = ["off", "on"][usize::from(self.cells[button])];
                format!(
                    "{} is {now}, and may be pressed only while {}",
                    self.puzzle.button_label(button),
                    self.puzzle.press_rule()
                )
            };
            return Err(Fault {
                press: Some(self.presses),
                ..Fault::new(format!("press {} is not allowed: {why}", self.presses + 1))
            });
        }
        let states = self.puzzle.states();
        for &cell in self.puzzle.target_cells(button, &mut self.scratch) {
            self.cells[cell as usize] = modular::add(self.cells[cell as usize], times, states);
        }
        self.presses += usize::from(times);
        Ok(())
    }

    /// The cells as they are now.
    pub fn board(&self) -> Board {
        self.puzzle.start().with_states(&self.cells)
    }

    /// Whether a goal is reached.
    pub fn is_solved(&self) -> bool {
        self.puzzle.goals().any(|goal| self.cells_off_goal(goal).next().is_none())
    }

    fn cells_off_goal(&self, goal: u8) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] != self.puzzle.goal_state(goal, cell))
    }

    fn finish(self) -> Result<(), Fault> {
        const NAMED: usize = 12;
        if self.is_solved() {
            return Ok(());
        }
        let nearest = self.puzzle.goals().min_by_key(|&goal| self.cells_off_goal(goal).count()).unwrap_or(0);
        let cells: Vec<usize> = self.cells_off_goal(nearest).collect();
        let labels: Vec<String> = cells.iter().take(NAMED).map(|&cell| self.puzzle.start().label(cell)).collect();
        let more = if cells.len() > NAMED { " ..." } else { "" };
        let (presses, wrong) = (counted(self.presses, "press"), counted(cells.len(), "cell"));
        Err(Fault { cells, ..Fault::new(format!("{wrong} left wrong after {presses}: {}{more}", labels.join(" "))) })
    }
}

impl Puzzle {
    /// Starts playing.
    pub fn play(&self) -> Play<'_> {
        Play { puzzle: self, cells: self.start().states().to_bytes(), presses: 0, scratch: Vec::new() }
    }

    /// Replays presses from the start.
    ///
    /// # Errors
    /// The first press that breaks a rule, or else the cells left wrong.
    pub fn check(&self, buttons: impl IntoIterator<Item = usize>) -> Result<(), Fault> {
        let mut play = self.play();
        buttons.into_iter().try_for_each(|button| play.press(button))?;
        play.finish()
    }

    /// Verifies that invariants prove the puzzle unsolvable.
    ///
    /// # Errors
    /// A press that changes one of them, or a goal that none of them rules out.
    pub fn check_invariants(&self, invariants: &[Invariant]) -> Result<(), Fault> {
        for (invariant, number) in invariants.iter().zip(1..) {
            let (weights, cells) = (invariant.0.len(), self.start().cell_count());
            if weights != cells {
                let (weights, cells) = (counted(weights, "weight"), counted(cells, "cell"));
                return Err(Fault::new(format!("invariant {number} has {weights} for {cells}")));
            }
            if let Some(button) = self.button_that_changes(invariant) {
                return Err(Fault::new(format!(
                    "pressing {} changes the sum of invariant {number}",
                    self.button_label(button)
                )));
            }
        }
        let excluded: Vec<u8> = invariants.iter().flat_map(|invariant| self.goals_excluded_by(invariant)).collect();
        for goal in self.goals() {
            if !excluded.contains(&goal) {
                let which =
                    if self.goals().len() > 1 { format!(" of all cells in state {goal}") } else { String::new() };
                return Err(Fault::new(format!("no invariant differs between the start and the goal{which}")));
            }
        }
        Ok(())
    }

    /// The goals whose weighted sum is not that of the start.
    pub(super) fn goals_excluded_by(&self, invariant: &Invariant) -> impl Iterator<Item = u8> + use<> {
        let (start, states) = (self.start(), self.states());
        let now = invariant.weigh(start.states(), states);
        // A goal of one state weighs that many times the weights of all cells.
        let (picture, all_cells) = match self.target() {
            Target::Picture(picture) => (invariant.weigh(picture.states(), states), 0),
            _ if start.holes().is_none() => (0, invariant.0.sum()),
            _ => (
                0,
                invariant
                    .cells()
                    .filter(|&(cell, _)| !start.is_hole(cell))
                    .map(|(_, weight)| usize::from(weight))
                    .sum(),
            ),
        };
        let wanted = move |goal: u8| (usize::from(picture) + usize::from(goal) * all_cells) % usize::from(states);
        self.goals().filter(move |&goal| wanted(goal) != usize::from(now))
    }

    fn button_that_changes(&self, invariant: &Invariant) -> Option<usize> {
        // The plus pattern is symmetric, so its invariants are its quiet patterns.
        let on_board = invariant.0.columns() == self.start().shape().1;
        if self.is_plus_rectangle() && on_board && plus::presses_make(invariant.0.low(), None) {
            return None;
        }
        let (weights, mut scratch) = (invariant.0.to_bytes(), Vec::new());
        (0..self.button_count()).find(|&button| {
            let change: usize =
                self.target_cells(button, &mut scratch).iter().map(|&cell| usize::from(weights[cell as usize])).sum();
            !change.is_multiple_of(self.states().into())
        })
    }

    fn check_solution(&self, solution: &Solution) -> Result<(), Fault> {
        let makes = |counts: &Digits, goal| plus::presses_make(counts.low(), Some(self.gap(goal).low()));
        match &solution.presses {
            // It cannot be made without being replayed.
            Presses::Chased(_) => return Ok(()),
            Presses::Counts(counts) if self.is_plus_rectangle() && self.goals().any(|goal| makes(counts, goal)) => {
                return Ok(());
            }
            _ => {}
        }
        let mut play = self.play();
        solution.runs().try_for_each(|(button, times)| play.press_times(button, times))?;
        play.finish()
    }

    /// The last line of defence before a report leaves the library.
    pub(super) fn check_report(&self, report: &Report) -> Result<(), Fault> {
        match (report.solution(), report.proof()) {
            (Some(solution), _) => self.check_solution(solution),
            (_, Some(Proof::Invariants(invariants))) => self.check_invariants(invariants),
            _ => Ok(()),
        }
    }
}
