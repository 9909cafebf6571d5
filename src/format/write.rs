//! Puzzles as text that reads back the same.

use std::fmt;

use crate::toggle::Target;
use crate::{Board, PressRule, Puzzle};

/// `O` and `#` for two states, digits up to ten, and numbers with spaces above that.
pub(super) fn row_texts(board: &Board, states: u8) -> impl Iterator<Item = String> {
    let ((rows, columns), mut cells) = (board.shape(), board.cells());
    (0..rows).map(move |_| {
        let mut text = String::with_capacity(columns);
        for cell in cells.by_ref().take(columns) {
            if states > 10 && !text.is_empty() {
                text.push(' ');
            }
            match cell {
                None => text.push('_'),
                Some(state) if states == 2 => text.push(['#', 'O'][usize::from(state)]),
                Some(state) => text.push_str(&state.to_string()),
            }
        }
        text
    })
}

impl Puzzle {
    /// Whether this is a grid with the plus pattern, two states, no wrap, all off as the goal and no
    /// press rule: all that grid text can say without flags.
    pub fn has_default_rules(&self) -> bool {
        let is_plus =
            matches!(self.wiring(), crate::toggle::Wiring::Pattern { pattern, wrap: false } if pattern.is_plus());
        is_plus && self.states() == 2 && *self.target() == Target::State(0) && self.press_rule() == PressRule::Any
    }
}

/// Grid text for a puzzle with the default rules and no name, and a line of JSON for any other.
/// Either ends with a newline, and parses back to the same puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_default_rules() && self.name().is_none() {
            row_texts(self.start(), 2).try_for_each(|row| writeln!(f, "{row}"))
        } else {
            writeln!(f, "{}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
        }
    }
}
