//! The turns and mirrors of a grid that keep its holes and its rules.

use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::symmetry::Symmetry;
use crate::model::{Board, Ends, PressRule, Puzzle};

/// What a button does: its steps by cell, and whether it also goes backwards.
type Effect = (Vec<(usize, i64)>, bool);

const BYTES_A_STEP: usize = 48;

/// Where one symmetry takes the cells and the buttons.
#[derive(Debug)]
pub(super) struct Mapping {
    /// A hole stays where it is.
    cells: Vec<u32>,
    /// With -1 where the image of a press is a backward one.
    buttons: Vec<(u32, i8)>,
}

impl Mapping {
    pub fn image(&self, cell: usize) -> usize {
        self.cells[cell] as usize
    }

    pub fn keeps(&self, board: &[i64]) -> bool {
        (0..board.len()).all(|cell| board[cell] == board[self.image(cell)])
    }

    /// The button and the direction that mirror a press, unless it is its own image.
    pub fn twin(&self, button: usize) -> Option<(usize, i64)> {
        let (twin, direction) = self.buttons[button];
        Some((twin as usize, direction.into())).filter(|&image| image != (button, 1))
    }

    /// Whether a button's image is another button.
    pub fn moves(&self, button: usize) -> bool {
        self.buttons[button].0 as usize != button
    }

    /// Whether it swaps left and right, or top and bottom, or both.
    fn is_mirror_or_half_turn(&self, board: &Board) -> bool {
        let columns = board.shape().1;
        let pairs =
            || (0..board.cell_count()).filter(|&cell| !board.is_hole(cell)).map(|cell| (cell, self.image(cell)));
        let sum = pairs().next().map(|(cell, image)| cell + image);
        pairs().any(|(cell, image)| cell != image)
            && (pairs().all(|(cell, image)| cell / columns == image / columns)
                || pairs().all(|(cell, image)| cell % columns == image % columns)
                || pairs().all(|(cell, image)| Some(cell + image) == sum))
    }
}

#[derive(Debug)]
pub(super) struct Symmetries {
    mappings: Vec<Mapping>,
    /// So many of the first are [mirrors](Self::mirrors).
    mirrors: usize,
    _memory: Claim,
}

impl Symmetries {
    /// A list of cells has none.
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let board = puzzle.start();
        let bytes_each = board.cell_count().saturating_mul(4).saturating_add(puzzle.button_count().saturating_mul(8));
        let mut memory = budget.claim(bytes_each)?;
        let mut mappings: Vec<Mapping> = Vec::new();
        let cells = (0..board.cell_count()).filter(|&cell| !board.is_hole(cell));
        for symmetry in board.size().into_iter().flat_map(|size| Symmetry::all(size, cells.clone())) {
            budget.check()?;
            if let Some(cells) = permutation(puzzle, symmetry)
                && mappings.iter().all(|mapping| mapping.cells != cells)
                && let Some(buttons) = button_images(puzzle, &cells, budget)?
            {
                mappings.push(Mapping { cells, buttons });
                budget.resize(&mut memory, bytes_each.saturating_mul(mappings.len() + 1))?;
            }
        }
        // Seeds rely on the order of the mirrors.
        mappings.sort_unstable_by(|first, second| first.cells.cmp(&second.cells));
        let (mut mappings, others): (Vec<_>, Vec<_>) =
            mappings.into_iter().partition(|mapping| mapping.is_mirror_or_half_turn(board));
        let mirrors = mappings.len();
        mappings.extend(others);
        Ok(Self { mappings, mirrors, _memory: memory })
    }

    /// Only the two upright mirrors and the half turn.
    pub fn mirrors(&self) -> &[Mapping] {
        &self.mappings[..self.mirrors]
    }

    pub fn all(&self) -> &[Mapping] {
        &self.mappings
    }
}

/// The permutation of the cells, if it keeps the shape and each cell's states and goal.
fn permutation(puzzle: &Puzzle, symmetry: Symmetry) -> Option<Vec<u32>> {
    let board = puzzle.start();
    let nature = |cell: usize| (board.is_hole(cell), puzzle.states_of(cell), puzzle.wanted(0, cell));
    let image = |cell: usize| match board.is_hole(cell) {
        true => Some(cell),
        false => symmetry.image(cell).filter(|&image| nature(image) == nature(cell)),
    };
    (0..board.cell_count()).map(|cell| Some(image(cell)? as u32)).collect()
}

/// The image of each button and its direction, if every button has one.
fn button_images(puzzle: &Puzzle, permutation: &[u32], budget: &Budget) -> Result<Option<Vec<(u32, i8)>>, Stop> {
    let image = |cell: usize| permutation[cell] as usize;
    let mut memory = budget.claim(0)?;
    let mut bytes: usize = 0;
    let mut effects = Vec::new();
    let mut moved_effects = Vec::new();
    for button in 0..puzzle.button_count() {
        budget.check_at(button)?;
        let Some(steps) = puzzle.steps(button) else { continue };
        bytes = bytes.saturating_add(BYTES_A_STEP * (steps.len() + 4));
        budget.resize(&mut memory, bytes)?;
        // Under a press rule a button belongs to its cell, and must move with it.
        let own_cell = (puzzle.press_rule() != PressRule::Any).then_some(button);
        let moved_steps = steps.iter().map(|&(cell, step)| (image(cell), step)).collect();
        let (moved_effect, moved_direction) = effect(puzzle, button, moved_steps);
        moved_effects.push(((own_cell.map(image), moved_effect), button, moved_direction));
        let (effect, direction) = effect(puzzle, button, steps);
        effects.push(((own_cell, effect), button, direction));
    }
    effects.sort_unstable();
    moved_effects.sort_unstable();
    let mut images: Vec<_> = (0..puzzle.button_count() as u32).map(|button| (button, 1)).collect();
    for ((moved_effect, button, moved_direction), (effect, twin, direction)) in moved_effects.into_iter().zip(effects) {
        if moved_effect != effect {
            return Ok(None);
        }
        images[button] = (twin as u32, moved_direction * direction);
    }
    Ok(Some(images))
}

/// Equal for buttons that do the same. It comes with the direction in which this button has that effect.
fn effect(puzzle: &Puzzle, button: usize, mut steps: Vec<(usize, i64)>) -> (Effect, i8) {
    steps.sort_unstable();
    let pressed = |direction: i64| {
        let change = |&(cell, step): &(usize, i64)| match puzzle.states_of(cell) {
            Some(states) if puzzle.ends() == Ends::Cycle => (cell, (direction * step).rem_euclid(states.into())),
            _ => (cell, direction * step),
        };
        steps.iter().map(change).filter(|&(_, change)| change != 0).collect::<Vec<_>>()
    };
    let forwards = pressed(1);
    let backwards = pressed(-1);
    let is_two_way = puzzle.is_two_way(button) || forwards == backwards;
    if is_two_way && backwards < forwards { ((backwards, true), -1) } else { ((forwards, is_two_way), 1) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::budget::unlimited;

    #[test]
    fn only_what_keeps_the_shape_and_the_rules_is_a_symmetry() {
        for (text, with_the_identity) in [
            (r#"{"grid": ["000", "000", "000"]}"#, 8),
            (r#"{"grid": ["000_", "000_", "000_"]}"#, 8),
            (r#"{"grid": ["000", "000"]}"#, 4),
            (r#"{"grid": ["_00", "000", "000"]}"#, 2),
            (r#"{"grid": ["000", "000", "000"], "locked": [1]}"#, 2),
            (r#"{"grid": ["000", "000", "000"], "goal": ["110", "000", "000"]}"#, 1),
            (r#"{"grid": ["000", "000", "000"], "goal": ["?00", "000", "00?"]}"#, 4),
            (r#"{"grid": ["000", "000", "000"], "pattern": "111"}"#, 4),
            (r#"{"grid": ["000", "000", "000"], "pattern": "hex"}"#, 4),
            (r#"{"grid": ["_00", "000", "00_"], "pattern": "hex"}"#, 12),
            (r#"{"grid": ["00"], "states": [2, 3]}"#, 1),
            (r#"{"cells": [0, 0], "buttons": [[0], [1]]}"#, 1),
        ] {
            let symmetries = Symmetries::of(&text.parse().unwrap(), &unlimited()).unwrap();
            let moving = symmetries.all().iter().filter(|mapping| !mapping.cells.is_sorted());
            assert_eq!(moving.count() + 1, with_the_identity, "{text}");
        }
    }
}
