//! The rules of a toggle puzzle, apart from its board.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Board, Pattern};
use crate::Error;
use crate::algebra::Lists;

/// A set of rules. What is not set has its default: the `plus` pattern without wrap, two states,
/// all off as the goal, and any press allowed.
///
/// ```
/// use flipwise::{Goal, Preset, Rules};
///
/// let torus = Rules::new().pattern("hex".parse()?).wrap(true).states(6).goal(Goal::same());
/// let merlin_in_the_dark = Rules::new().goal(Goal::off()).or(&Preset::Merlin.rules());
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(crate) reach: Option<Reach>,
    pub(crate) wrap: Option<bool>,
    pub(crate) states: Option<u8>,
    pub(crate) goal: Option<Goal>,
    pub(crate) press: Option<PressRule>,
    /// The one size of grid that a preset's buttons are made for.
    pub(crate) only_size: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Pattern(Pattern),
    Buttons(Arc<Lists>),
}

impl Rules {
    /// No rule set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every cell of a grid a button with this pattern. Replaces [`buttons`](Self::buttons).
    #[must_use]
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { reach: Some(Reach::Pattern(pattern)), only_size: None, ..self }
    }

    /// Lists, for each button, all the cells that it changes; a cell listed twice gets 2. Replaces
    /// [`pattern`](Self::pattern).
    #[must_use]
    pub fn buttons(self, buttons: impl IntoIterator<Item = impl IntoIterator<Item = usize>>) -> Self {
        // No board has this many cells, so a number that is cut down is still refused.
        let narrow = |cell: usize| u32::try_from(cell).unwrap_or(u32::MAX);
        self.button_lists(buttons.into_iter().map(|cells| cells.into_iter().map(narrow)).collect())
    }

    pub(crate) fn button_lists(self, buttons: Lists) -> Self {
        Self { reach: Some(Reach::Buttons(Arc::new(buttons))), only_size: None, ..self }
    }

    /// Joins the edges of the grid. A cell that a pattern reaches twice counts once.
    #[must_use]
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap: Some(wrap), ..self }
    }

    /// The number of states, from 2 to 255. A press adds 1 modulo this.
    #[must_use]
    pub fn states(self, states: u8) -> Self {
        Self { states: Some(states), ..self }
    }

    /// What to reach.
    #[must_use]
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// When a button works. Anything but `Any` needs two states and a button for each cell.
    #[must_use]
    pub fn press(self, press: PressRule) -> Self {
        Self { press: Some(press), ..self }
    }

    /// Takes from `fallback` whatever is not set here.
    #[must_use]
    pub fn or(self, fallback: &Self) -> Self {
        let own_buttons = matches!(self.reach, Some(Reach::Buttons(_)));
        Self {
            only_size: if self.reach.is_some() { self.only_size } else { fallback.only_size },
            reach: self.reach.or_else(|| fallback.reach.clone()),
            // The fallback's wrap belongs to the pattern that these buttons replace.
            wrap: self.wrap.or(fallback.wrap.filter(|_| !own_buttons)),
            states: self.states.or(fallback.states),
            goal: self.goal.or_else(|| fallback.goal.clone()),
            press: self.press.or(fallback.press),
        }
    }

    /// Whether the rules can fit one grid and not another.
    pub(crate) fn depend_on_the_board(&self) -> bool {
        matches!(self.reach, Some(Reach::Buttons(_)))
            || matches!(self.goal, Some(Goal(Target::Picture(_) | Target::StateOrRow(..))))
    }

    pub(crate) fn checked_states(&self) -> Result<u8, Error> {
        match self.states.unwrap_or(2) {
            states @ 2.. => Ok(states),
            states => Err(Error::new(format!("the number of states must be from 2 to 255, not {states}"))),
        }
    }
}

/// What a puzzle is to be turned into.
///
/// Parses from `off`, `on`, `same`, a state, or rows such as `111/101/111`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal(pub(crate) Target);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    State(u8),
    Same,
    Picture(Arc<Board>),
    /// Text such as `101`: a state if the puzzle has that many, and otherwise a row.
    StateOrRow(u8, Arc<Board>),
}

impl Goal {
    /// Every cell in state 0. The default.
    pub fn off() -> Self {
        Self::state(0)
    }

    /// Every cell in state 1.
    pub fn on() -> Self {
        Self::state(1)
    }

    /// Every cell in the given state.
    pub fn state(state: u8) -> Self {
        Self(Target::State(state))
    }

    /// Every cell in one state, whichever is nearest.
    pub fn same() -> Self {
        Self(Target::Same)
    }

    /// A state for each cell. What it has at the puzzle's holes does not matter.
    pub fn picture(board: Board) -> Self {
        Self(Target::Picture(Arc::new(board)))
    }
}

/// When a button works. Button `i` belongs to cell `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PressRule {
    /// Always, so the order of presses does not matter.
    #[default]
    Any,
    /// Only while its own cell is off.
    Off,
    /// Only while its own cell is on.
    On,
}

impl PressRule {
    /// The state that a button's own cell must be in.
    pub(crate) fn required_state(self) -> Option<u8> {
        match self {
            Self::Any => None,
            Self::Off => Some(0),
            Self::On => Some(1),
        }
    }
}

impl FromStr for PressRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rule = [Self::Any, Self::Off, Self::On].into_iter().find(|rule| rule.to_string() == text);
        rule.ok_or_else(|| Error::new(format!("there is no press rule `{text:.40}`")).with_help("use any, off or on"))
    }
}

impl fmt::Display for PressRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "any",
            Self::Off => "off",
            Self::On => "on",
        })
    }
}
