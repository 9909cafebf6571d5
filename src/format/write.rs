//! Puzzles as text that reads back the same.

use std::fmt;
use std::sync::LazyLock;

use crate::model::{Board, Preset, Puzzle, Rules};

/// The rows of a puzzle's start or goal: its symbols, or else `O` and `#` for two states, digits up to
/// ten, and numbers with spaces above that.
pub(super) fn row_texts<'a>(puzzle: &'a Puzzle, board: &'a Board) -> impl Iterator<Item = String> + 'a {
    let (rows, columns) = board.shape();
    let (symbols, states) = (puzzle.symbols(), puzzle.most_states());
    let is_spaced = symbols.map_or(states > 10, |symbols| symbols.iter().any(|symbol| symbol.chars().count() > 1));
    let mut cells = board.cells().enumerate();
    (0..rows).map(move |_| {
        let mut text = String::with_capacity(columns);
        for (cell, state) in cells.by_ref().take(columns) {
            if is_spaced && !text.is_empty() {
                text.push(' ');
            }
            match (state.map(usize::from), symbols) {
                (None, _) => text.push(if puzzle.start().is_hole(cell) { '_' } else { super::goal::FREE }),
                (Some(state), Some(symbols)) => text.push_str(&symbols[state]),
                (Some(state), None) if states == 2 => text.push(['#', 'O'][state]),
                (Some(state), None) => text.push_str(&state.to_string()),
            }
        }
        text
    })
}

impl Puzzle {
    /// Whether this is a grid under the default [`Rules`], such as the plus pattern, two
    /// states and all off as the goal: all that grid text can say by itself.
    pub fn has_default_rules(&self) -> bool {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Preset::Classic.rules());
        self.rules() == *CLASSIC
    }
}

/// Grid text for a puzzle with the default rules and no name or data, and a line of JSON for any other.
/// Either ends with a newline, and parses back to the same puzzle.
///
/// Grid text is in `O` and `#`, or in digits where one of those alone would be in doubt. `{:#}` never uses digits,
/// so that different boards of one shape make a pack.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_default_rules() && self.name().is_none() && self.meta().is_none() {
            let start = self.start();
            let lacks = |state| !start.cells().any(|cell| cell == Some(state));
            let in_digits = !f.alternate() && (lacks(1) || (start.holes().is_some() && lacks(0)));
            let spelled = |row: String| if in_digits { row.replace('#', "0").replace('O', "1") } else { row };
            // Alone, a first row such as `1` could be a size line.
            if in_digits && start.cells().next() == Some(Some(1)) {
                writeln!(f, "{}x{}", start.shape().0, start.shape().1)?;
            }
            row_texts(self, start).try_for_each(|row| writeln!(f, "{}", spelled(row)))
        } else {
            writeln!(f, "{}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
        }
    }
}
