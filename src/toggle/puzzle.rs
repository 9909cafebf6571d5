//! A board together with rules that fit it.

use std::borrow::Cow;
use std::sync::Arc;

use super::rules::Reach;
use super::{Board, Goal, Pattern, PressRule, Rules, Target};
use crate::Error;
use crate::algebra::{Digits, Lists, modular};
use crate::error::counted;

/// A toggle puzzle: a press of a button adds 1, modulo the number of states, to each of its cells.
///
/// Build one from a [`Board`] and [`Rules`], or parse any of the text formats. It serialises to the
/// JSON that it parses from.
///
/// ```
/// use flipwise::{Board, Goal, PressRule, Puzzle, Rules};
///
/// let lights: Puzzle = "#O#\nOOO\n#O#".parse()?;
/// assert_eq!(lights.targets(0), Some(vec![0, 1, 3]));
///
/// let rules = Rules::new().buttons([vec![0, 1], vec![1]]).goal(Goal::on()).press(PressRule::Off);
/// let switches = Puzzle::new(Board::list([0, 1])?, &rules)?;
/// assert!(switches.check([0, 1]).is_ok() && switches.check([1, 0]).is_err());
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: Option<String>,
    start: Board,
    wiring: Wiring,
    states: u8,
    /// Never `StateOrRow`. A picture has the shape and the holes of the start.
    target: Target,
    press: PressRule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wiring {
    Pattern { pattern: Pattern, wrap: bool },
    Buttons(Arc<Lists>),
}

impl Puzzle {
    /// # Errors
    /// If the rules do not fit the board: a state that is too high, a button that lists no such
    /// cell, a goal of another size, and so on.
    pub fn new(start: Board, rules: &Rules) -> Result<Self, Error> {
        let (states, (rows, columns)) = (rules.checked_states()?, start.shape());
        super::check_size(rows, columns)?;
        if let Some((cell, state)) = start.first_too_high(states) {
            return Err(too_high(&format!("cell {}", start.label(cell)), state, states));
        }
        let wiring = fit_wiring(&start, rules).map_err(|error| error.about("buttons"))?;
        let target = fit_goal(&start, states, rules.goal.as_ref().map_or(&Target::State(0), |goal| &goal.0))
            .map_err(|error| error.about("goal"))?;
        let puzzle = Self { name: None, start, wiring, states, target, press: rules.press.unwrap_or_default() };
        puzzle.check_press_rule().map_err(|error| error.about("press"))?;
        Ok(puzzle)
    }

    fn check_press_rule(&self) -> Result<(), Error> {
        let (cells, buttons) = (self.start.cell_count(), self.button_count());
        match self.press {
            PressRule::Any => Ok(()),
            _ if self.states != 2 => Err(Error::new(format!("a press rule needs two states, not {}", self.states))),
            _ if buttons != cells => Err(Error::new(format!(
                "a press rule needs a button for each cell, but there are {} and {}",
                counted(cells, "cell"),
                counted(buttons, "button")
            ))),
            _ => Ok(()),
        }
    }

    /// Gives the puzzle a name.
    #[must_use]
    pub fn named(self, name: impl Into<Option<String>>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The name, as the user wrote it. See [`printable`](crate::printable) before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The cells before any press.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The number of states of a cell.
    pub fn states(&self) -> u8 {
        self.states
    }

    /// When a button works.
    pub fn press_rule(&self) -> PressRule {
        self.press
    }

    /// All the rules, each one set: for another board under the same rules.
    pub fn rules(&self) -> Rules {
        let rules = Rules::new().states(self.states).goal(Goal(self.target.clone())).press(self.press);
        match &self.wiring {
            Wiring::Pattern { pattern, wrap } => rules.pattern(pattern.clone()).wrap(*wrap),
            Wiring::Buttons(lists) => Rules { reach: Some(Reach::Buttons(Arc::clone(lists))), ..rules.wrap(false) },
        }
    }

    /// The number of buttons. Under a pattern there is one for each cell, holes included.
    pub fn button_count(&self) -> usize {
        match &self.wiring {
            Wiring::Pattern { .. } => self.start.cell_count(),
            Wiring::Buttons(lists) => lists.len(),
        }
    }

    /// Whether there is a button for each cell of a grid, so that presses can be drawn on it.
    pub fn has_grid_of_buttons(&self) -> bool {
        self.start.size().is_some() && self.button_count() == self.start.cell_count()
    }

    /// How people name a button, counting from 1: `row,column` on a grid of buttons, or its number.
    pub fn button_label(&self, button: usize) -> String {
        if self.has_grid_of_buttons() { self.start.label(button) } else { button.saturating_add(1).to_string() }
    }

    /// The cells that a button changes; `None` if there is no such button, or it is in a hole.
    pub fn targets(&self, button: usize) -> Option<Vec<usize>> {
        self.has_button(button)
            .then(|| self.target_cells(button, &mut Vec::new()).iter().map(|&cell| cell as usize).collect())
    }

    pub(crate) fn has_button(&self, button: usize) -> bool {
        let belongs_to_cell = self.press != PressRule::Any || matches!(self.wiring, Wiring::Pattern { .. });
        button < self.button_count() && !(belongs_to_cell && self.start.is_hole(button))
    }

    /// Like [`targets`](Self::targets) without allocating; empty for a button in a hole.
    pub(crate) fn target_cells<'a>(&'a self, button: usize, scratch: &'a mut Vec<u32>) -> &'a [u32] {
        match &self.wiring {
            _ if !self.has_button(button) => &[],
            Wiring::Buttons(lists) => lists.get(button),
            Wiring::Pattern { pattern, wrap } => {
                pattern.targets(&self.start, *wrap, button, scratch);
                scratch
            }
        }
    }

    /// No press adds more than this to the sum of the cells.
    pub(crate) fn widest_press(&self) -> usize {
        match &self.wiring {
            Wiring::Pattern { pattern, .. } => pattern.reach(self.start.shape()),
            Wiring::Buttons(lists) => lists.iter().map(<[u32]>::len).max().unwrap_or(0),
        }
    }

    pub(crate) fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    pub(crate) fn target(&self) -> &Target {
        &self.target
    }

    /// Two states and the plus pattern on a whole rectangle.
    pub(crate) fn is_plus_rectangle(&self) -> bool {
        self.states == 2
            && self.start.holes().is_none()
            && matches!(&self.wiring, Wiring::Pattern { pattern, wrap: false } if pattern.is_plus())
    }

    /// Each allowed goal is numbered by its state; a picture is number 0.
    pub(crate) fn goals(&self) -> std::ops::RangeInclusive<u8> {
        match self.target {
            Target::State(state) => state..=state,
            Target::Same => 0..=self.states - 1,
            _ => 0..=0,
        }
    }

    /// The state that a goal wants of a cell; 0 at a hole.
    pub(crate) fn goal_state(&self, goal: u8, cell: usize) -> u8 {
        match &self.target {
            Target::Picture(picture) => picture.states().get(cell),
            _ if self.start.is_hole(cell) => 0,
            _ => goal,
        }
    }

    /// What the presses must add to each cell to reach a goal.
    pub(crate) fn gap(&self, goal: u8) -> Cow<'_, Digits> {
        let start = self.start.states();
        match &self.target {
            Target::Picture(_) => {}
            _ if self.states == 2 && goal == 0 => return Cow::Borrowed(start),
            _ if self.states == 2 && self.start.holes().is_none() => {
                let mut inverse = start.clone();
                inverse.low_mut().invert();
                return Cow::Owned(inverse);
            }
            _ => {}
        }
        let gap = |(cell, state)| modular::subtract(self.goal_state(goal, cell), state, self.states);
        Cow::Owned(Digits::from_bytes(
            start.rows(),
            start.columns(),
            &start.iter().enumerate().map(gap).collect::<Vec<_>>(),
        ))
    }
}

fn too_high(what: &str, state: u8, states: u8) -> Error {
    Error::new(format!("{what} has state {state}, but with {states} states the highest is {}", states - 1))
        .with_help("set the number of states with --states, or with \"states\" in JSON")
}

fn fit_wiring(start: &Board, rules: &Rules) -> Result<Wiring, Error> {
    if let Some((rows, columns)) = rules.only_size.filter(|&size| start.size() != Some(size)) {
        return Err(Error::new(format!("this preset's buttons are made for a {rows}x{columns} grid")));
    }
    let wrap = rules.wrap.unwrap_or(false);
    match rules.reach.clone().unwrap_or(Reach::Pattern(Pattern::default())) {
        Reach::Pattern(_) if start.size().is_none() => {
            Err(Error::new("a pattern needs a grid, and this puzzle is a list of cells")
                .with_help("give it \"buttons\" and no pattern"))
        }
        Reach::Pattern(pattern) => Ok(Wiring::Pattern { pattern, wrap }),
        Reach::Buttons(_) if wrap => Err(Error::new("wrap needs a pattern, and this puzzle lists its buttons")),
        Reach::Buttons(lists) => {
            let cells = start.cell_count();
            for (button, list) in lists.iter().enumerate() {
                if let Some(&cell) = list.iter().find(|&&cell| cell as usize >= cells || start.is_hole(cell as usize)) {
                    let why = if (cell as usize) < cells {
                        "it is a hole".to_owned()
                    } else {
                        format!("the last cell is {}", cells - 1)
                    };
                    return Err(Error::new(format!("buttons[{button}] lists cell {cell}, but {why}"))
                        .with_help("cells are counted from 0, row by row, holes included"));
                }
            }
            Ok(Wiring::Buttons(lists))
        }
    }
}

fn fit_goal(start: &Board, states: u8, target: &Target) -> Result<Target, Error> {
    let picture = match target {
        Target::Same => return Ok(Target::Same),
        &Target::State(state) | &Target::StateOrRow(state, _) if state < states => {
            return Ok(Target::State(state));
        }
        Target::StateOrRow(_, row) if row.first_too_high(states).is_none() => row,
        &Target::State(state) | &Target::StateOrRow(state, _) => {
            return Err(too_high("the goal", state, states));
        }
        Target::Picture(picture) => picture,
    };
    if picture.cell_count() != start.cell_count() || picture.size().zip(start.size()).is_some_and(|(a, b)| a != b) {
        let size = |board: &Board| {
            board.size().map_or(counted(board.cell_count(), "cell"), |(rows, columns)| format!("{rows}x{columns}"))
        };
        return Err(Error::new(format!("the goal is {}, but the board is {}", size(picture), size(start))));
    }
    let wanted = |(cell, state): (usize, Option<u8>)| match state {
        _ if start.is_hole(cell) => Ok(0),
        Some(state) if state < states => Ok(state),
        Some(state) => Err(too_high(&format!("cell {} of the goal", start.label(cell)), state, states)),
        None => {
            Err(Error::new(format!("the goal has a hole at {}, but the board has a cell there", start.label(cell))))
        }
    };
    let wanted = picture.cells().enumerate().map(wanted).collect::<Result<Vec<_>, _>>()?;
    Ok(Target::Picture(Arc::new(start.with_states(&wanted))))
}
