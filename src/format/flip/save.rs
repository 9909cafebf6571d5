//! Flip's save files: records `KEY:LENGTH:VALUE`, which hold the game and the moves that were made.

use std::num::NonZeroUsize;

use super::{Game, parameters};
use crate::error::Error;
use crate::format::{Line, Scanner, quoted};
use crate::words::say;

/// How the first line begins.
pub(super) const MARK: &str = "SAVEFILE:41:";

/// The game at its present position, which leaves out moves that were undone. The scanner is on the first line.
pub(super) fn read(scanner: &mut Scanner) -> Result<Game, Error> {
    let mut save = Save::default();
    while scanner.advance_to_text()? {
        if scanner.line().text().starts_with(MARK) {
            scanner.unread();
            break;
        }
        save.take(scanner.line(), scanner.memory)?;
    }
    match (save.game, save.moves_left) {
        (Some(game), Some(0)) => Ok(game),
        _ => Err(scanner.error_at_end(say!("flip-save-cut-short"))),
    }
}

#[derive(Default)]
struct Save {
    /// The width and the height.
    size: Option<(usize, usize)>,
    game: Option<Game>,
    /// The cells before the first move.
    start: Vec<bool>,
    /// The moves between here and the present position.
    moves_left: Option<usize>,
}

impl Save {
    fn take(&mut self, line: &Line, memory: usize) -> Result<(), Error> {
        let (key, value) = record(line.text()).ok_or_else(|| line.error(say!("flip-bad-record")))?;
        let bad_value = || line.error_at(value, say!("flip-bad-value", value = quoted(value), key = quoted(key)));
        match key {
            "GAME" if value != "Flip" => {
                return Err(line.error_at(value, say!("flip-other-game", game = quoted(value))));
            }
            // The second is the size of this game, and overrides that of the next new one.
            "PARAMS" | "CPARAMS" => self.size = Some(parameters(value).ok_or_else(bad_value)?.0),
            "DESC" => {
                let game = Game::read(line, value, self.size.ok_or_else(bad_value)?, memory)?;
                self.start.clone_from(&game.lit);
                self.game = Some(game);
            }
            "STATEPOS" => self.moves_left = Some(value.parse::<NonZeroUsize>().map_err(|_| bad_value())?.get() - 1),
            "MOVE" | "SOLVE" | "RESTART" => self.play(key, value).ok_or_else(bad_value)?,
            _ => {}
        }
        Ok(())
    }

    /// Asking for the solution counts as a move, but only marks cells.
    fn play(&mut self, key: &str, value: &str) -> Option<()> {
        let game = self.game.as_mut()?;
        let Some(left) = self.moves_left?.checked_sub(1) else { return Some(()) };
        self.moves_left = Some(left);
        if key == "RESTART" {
            game.lit.clone_from(&self.start);
        } else if !value.starts_with('S') {
            let (column, row) = value.strip_prefix('M')?.split_once(',')?;
            game.press(row.parse().ok()?, column.parse().ok()?)?;
        }
        Some(())
    }
}

fn record(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    (length.parse() == Ok(value.len())).then_some((key.trim(), value))
}
