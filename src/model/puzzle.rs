//! A board together with rules that fit it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::rules::StatedWiring;
use super::{Board, Ends, GoalKind, Meta, Pattern, PressRule, Rules, Stagger, States, Wiring};
use crate::error::Error;
use crate::words::{printable, say};

/// A toggle puzzle: cells with a state each, and buttons that add to them.
///
/// Build one from a [`Board`] and [`Rules`], or parse any of the text formats. It serialises to the
/// JSON that it parses from.
///
/// ```
/// use flipwise::{Board, Goal, PressRule, Puzzle, Rules};
///
/// let lights: Puzzle = "#O#\nOOO\n#O#".parse()?;
/// assert_eq!(lights.steps(0), Some(vec![(0, 1), (1, 1), (3, 1)]));
///
/// let rules = Rules::new().buttons([vec![0, 1], vec![1]]).goal(Goal::on()).press(PressRule::Off);
/// let switches = Puzzle::new(Board::list([0, 1])?, &rules)?;
/// assert!(switches.check_moves([(0, 1), (1, 1)]).is_ok() && switches.check_moves([(1, 1), (0, 1)]).is_err());
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) name: Option<String>,
    pub(crate) meta: Option<Meta>,
    pub(crate) start: Board,
    pub(crate) wiring: Wiring,
    /// `None` for counters.
    pub(crate) states: Option<States>,
    pub(crate) symbols: Option<Arc<[String]>>,
    pub(crate) ends: Ends,
    pub(crate) goal: GoalKind,
    pub(crate) press: PressRule,
    /// For the buttons that do not say.
    pub(crate) two_way: bool,
    /// Rising, and not empty.
    pub(crate) locked: Option<Arc<[u32]>>,
}

/// The puzzle as a whole.
impl Puzzle {
    /// Gives the puzzle a name.
    #[must_use]
    pub fn named(self, name: impl Into<Option<String>>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(crate) fn set_name(&mut self, name: Option<String>) {
        self.name = name;
    }

    /// The name, as the user wrote it. See [`printable`] before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Attaches any data. It is not read, and comes back in the JSON of the puzzle and of its report.
    ///
    /// # Errors
    /// If it cannot be written as JSON.
    pub fn with_meta(self, meta: impl Serialize) -> Result<Self, Error> {
        let meta = serde_json::to_string(&meta).map_err(|error| Error::new(say!("model-meta", error)))?;
        Ok(Self { meta: (meta != "null").then(|| Meta::from_json(&meta)), ..self })
    }

    /// The attached data.
    pub fn meta(&self) -> Option<&(impl Serialize + use<>)> {
        self.meta.as_ref()
    }

    /// The cells before any press.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// This puzzle from another start, with the same name and data.
    ///
    /// # Errors
    /// If the rules do not fit that board.
    pub fn with_start(&self, start: Board) -> Result<Self, Error> {
        Ok(Self { name: self.name.clone(), meta: self.meta.clone(), ..Self::new(start, &self.rules())? })
    }

    /// All the rules: for another board under the same rules.
    pub fn rules(&self) -> Rules {
        let (wiring, wrap) = match &self.wiring {
            Wiring::Pattern { pattern, wrap } => (StatedWiring::Pattern(pattern.clone()), *wrap),
            Wiring::Listed(buttons) => (StatedWiring::Listed(Arc::clone(buttons)), false),
        };
        Rules {
            wiring: Some(wiring),
            wrap: Some(wrap),
            states: self.states.clone(),
            symbols: self.symbols.clone(),
            ends: Some(self.ends).filter(|&ends| ends != Ends::Cycle),
            goal: Some(self.goal.clone().into()),
            press: Some(self.press),
            two_way: self.two_way.then_some(true),
            locked: self.locked.clone(),
        }
    }

    /// Whether presses must be made in the order given: under a press rule, or with end stops.
    pub fn order_matters(&self) -> bool {
        self.press != PressRule::Any || self.ends == Ends::Stop
    }

    /// Whether a solution is told as [moves](super::Solution::moves), since a list of buttons would
    /// not do: a button is two-way, or the states do not go round.
    pub fn is_told_in_moves(&self) -> bool {
        self.ends != Ends::Cycle || self.has_two_way()
    }

    /// About the memory that the whole puzzle takes.
    pub(crate) fn bytes(&self) -> usize {
        let meta = self.meta.as_ref().map_or(0, |meta| meta.json().len());
        let states = if matches!(self.states, Some(States::Each(_))) { self.start.cell_count() } else { 0 };
        let name = self.name.as_ref().map_or(0, String::len);
        let parts = [
            size_of::<Self>(),
            self.board_bytes(),
            self.wiring.bytes(),
            size_of_val(self.locked_buttons()),
            states,
            name,
            meta,
        ];
        parts.into_iter().fold(0, usize::saturating_add)
    }

    /// The memory that the start and the goal take.
    pub(crate) fn board_bytes(&self) -> usize {
        self.start.bytes() + self.goal_picture().map_or(0, Board::bytes)
    }
}

/// The cells and the goal.
impl Puzzle {
    /// The number of states of a cell: the most if they differ, and `None` for counters.
    pub fn states(&self) -> Option<u8> {
        self.states.as_ref().map(States::most)
    }

    /// [`states`](Self::states), where counters have 255, which is as far as a row of text goes.
    pub(crate) fn most_states(&self) -> u8 {
        self.states().unwrap_or(u8::MAX)
    }

    /// The number of states of one cell; `None` for a counter, or past the end.
    pub fn states_of(&self, cell: usize) -> Option<u8> {
        self.states.as_ref().filter(|_| cell < self.start.cell_count()).map(|states| states.of(cell))
    }

    /// `None` for counters.
    pub(crate) fn cell_states(&self) -> Option<&States> {
        self.states.as_ref()
    }

    /// The names of the states, if they have any. See [`printable`] before showing them.
    pub fn symbols(&self) -> Option<&[String]> {
        self.symbols.as_deref()
    }

    /// How people write a state or a counter's value: its symbol, made safe to print, or its number.
    pub fn state_label(&self, value: i64) -> String {
        let symbol = self.symbols().and_then(|symbols| symbols.get(usize::try_from(value).ok()?));
        symbol.map_or_else(|| value.to_string(), |symbol| printable(symbol))
    }

    /// Whether the cells are dials, sliders or counters.
    pub fn ends(&self) -> Ends {
        self.ends
    }

    /// Whether the cells are plain lights: on or off, flipped by a press, and with no symbols.
    pub fn has_lights(&self) -> bool {
        self.states == Some(States::All(2)) && self.ends == Ends::Cycle && self.symbols.is_none()
    }

    /// The goal, if it has a state for each cell. Free cells are holes in it.
    pub fn goal_picture(&self) -> Option<&Board> {
        match &self.goal {
            GoalKind::Picture(picture) => Some(picture),
            _ => None,
        }
    }

    /// Whether the goal lets some cell end in any state.
    pub(crate) fn has_free_cells(&self) -> bool {
        self.goal_picture().is_some_and(|goal| goal.holes() != self.start.holes())
    }

    pub(crate) fn goal_kind(&self) -> &GoalKind {
        &self.goal
    }

    /// Each allowed goal is numbered by its state. A picture is number 0, and so is any goal for counters.
    pub(crate) fn goals(&self) -> RangeInclusive<u8> {
        match (&self.goal, &self.states) {
            (&GoalKind::All(state), Some(_)) => state as u8..=state as u8,
            (GoalKind::Same, Some(states)) => 0..=states.fewest() - 1,
            _ => 0..=0,
        }
    }

    /// Whether the cells are counters that must all be equal. That is endlessly many goals, so
    /// [`goals`](Self::goals) and [`wanted`](Self::wanted) have only the one at zero.
    pub(crate) fn wants_equal_counters(&self) -> bool {
        self.states.is_none() && self.goal == GoalKind::Same
    }

    /// What a goal wants of a cell; `None` for a hole or a free cell.
    pub(crate) fn wanted(&self, goal: u8, cell: usize) -> Option<i64> {
        match &self.goal {
            GoalKind::Picture(picture) => picture.value(cell),
            _ if self.start.is_hole(cell) => None,
            GoalKind::All(value) => Some(*value),
            GoalKind::Same => Some(goal.into()),
        }
    }

    /// [`wanted`](Self::wanted) as a state, with 0 for a hole or a free cell.
    pub(crate) fn goal_state(&self, goal: u8, cell: usize) -> u8 {
        self.wanted(goal, cell).unwrap_or(0) as u8
    }
}

/// The buttons.
impl Puzzle {
    /// When a button works.
    pub fn press_rule(&self) -> PressRule {
        self.press
    }

    /// The pattern of a grid and whether its edges join, unless the buttons are listed.
    pub fn pattern(&self) -> Option<(&Pattern, bool)> {
        match &self.wiring {
            Wiring::Pattern { pattern, wrap } => Some((pattern, *wrap)),
            Wiring::Listed(_) => None,
        }
    }

    /// How to draw the grid as a honeycomb, if its pattern is one of hexagons.
    pub fn stagger(&self) -> Option<Stagger> {
        self.pattern()?.0.stagger()
    }

    pub(crate) fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The number of buttons. Under a pattern there is one for each cell, holes included.
    pub fn button_count(&self) -> usize {
        self.wiring.button_count(self.start.shape())
    }

    /// Whether there is a button for each cell of a grid, so that presses can be drawn on it.
    pub fn has_grid_of_buttons(&self) -> bool {
        self.start.size().is_some() && self.button_count() == self.start.cell_count()
    }

    /// A button's name, as the user wrote it.
    pub fn button_name(&self, button: usize) -> Option<&str> {
        self.wiring.details().get(button)?.name.as_deref()
    }

    /// How people name a button: its name, made safe to print, or else, counting from 1, `row,column`
    /// on a grid of buttons, or its number.
    pub fn button_label(&self, button: usize) -> String {
        match self.button_name(button) {
            Some(name) => printable(name),
            None if self.has_grid_of_buttons() => self.start.label(button),
            None => button.saturating_add(1).to_string(),
        }
    }

    /// Whether a button may also be pressed backwards.
    pub fn is_two_way(&self, button: usize) -> bool {
        self.wiring.is_two_way(button, self.two_way)
    }

    pub(crate) fn has_two_way(&self) -> bool {
        self.wiring.has_two_way(self.start.shape(), self.two_way)
    }

    /// What the rules say of the buttons that have no direction of their own.
    pub(crate) fn is_two_way_by_default(&self) -> bool {
        self.two_way
    }

    /// Whether a button is among those that cannot be pressed.
    pub fn is_locked(&self, button: usize) -> bool {
        u32::try_from(button).is_ok_and(|button| self.locked_buttons().binary_search(&button).is_ok())
    }

    pub(crate) fn locked_buttons(&self) -> &[u32] {
        self.locked.as_deref().unwrap_or_default()
    }

    /// Whether there is such a button, and it is neither locked nor in a hole.
    pub(crate) fn has_button(&self, button: usize) -> bool {
        let belongs_to_cell = self.press != PressRule::Any || self.pattern().is_some();
        button < self.button_count() && !(belongs_to_cell && self.start.is_hole(button)) && !self.is_locked(button)
    }

    /// The buttons that it [has](Self::has_button), rising.
    pub(crate) fn usable_buttons(&self) -> impl Iterator<Item = usize> {
        (0..self.button_count()).filter(|&button| self.has_button(button))
    }

    /// The cells that a button changes, rising, each with what a press adds to it. `None` if there is no
    /// such button, or it is locked or in a hole.
    pub fn steps(&self, button: usize) -> Option<Vec<(usize, i64)>> {
        let mut steps: Vec<_> = self.has_button(button).then(|| self.each_step(button, &mut Vec::new()).collect())?;
        steps.sort_unstable();
        let total = |same_cell: &[(usize, i64)]| (same_cell[0].0, same_cell.iter().map(|(_, step)| step).sum());
        Some(steps.chunk_by(|a, b| a.0 == b.0).map(total).collect())
    }

    /// Like [`steps`](Self::steps) without allocating, for a button that exists. A cell may come more
    /// than once, each time with a step of 1.
    pub(crate) fn each_step<'a>(
        &'a self,
        button: usize,
        scratch: &'a mut Vec<u32>,
    ) -> impl Iterator<Item = (usize, i64)> + Clone + 'a {
        let holes = self.start.holes();
        let is_cell = move |cell: usize| holes.is_none_or(|holes| !holes.get_flat(cell));
        self.wiring.steps(self.start.shape(), button, scratch).filter(move |&(cell, _)| is_cell(cell))
    }
}
