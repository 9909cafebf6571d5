//! Decides which colour is which state.

use super::cells::Reading;
use super::colour;
use super::grid::Grid;
use super::ranking::ranked;
use crate::error::Error;
use crate::words::say;

pub struct Order {
    pub states: usize,
    /// The state of each colour of the reading.
    pub state_of: Vec<usize>,
    /// Otherwise it is a guess, with the dullest colour first.
    pub is_known: bool,
    /// The user's word accounts for every state.
    pub is_told: bool,
}

/// `named` has a cell, or none, for each of the first states.
pub fn settle(
    reading: &Reading,
    grid: &Grid,
    states: Option<usize>,
    named: &[Option<(usize, usize)>],
) -> Result<Order, Error> {
    let colours = &reading.colours;
    let mut state_of = vec![None; colours.len()];
    for (state, &cell) in named.iter().enumerate() {
        let Some((row, column)) = cell else { continue };
        let is_inside = row < grid.rows && column < grid.columns;
        let colour = if is_inside { reading.cells[row * grid.columns + column] } else { None };
        let (row, column) = (row.saturating_add(1), column.saturating_add(1));
        let Some(colour) = colour else {
            return Err(Error::new(say!("scan-order-no-cell", row, column, rows = grid.rows, columns = grid.columns)));
        };
        if let Some(earlier) = state_of[colour].replace(state) {
            return Err(Error::new(say!("scan-order-same-colour", row, column, state, earlier)));
        }
    }

    let dullness = |&colour: &usize| -f64::from(colour::vividness(colours[colour]));
    let mut unnamed = ranked((0..colours.len()).filter(|&colour| state_of[colour].is_none()), dullness);
    let states = states.unwrap_or(colours.len().max(2));
    let free_states = states - named.len();
    if unnamed.len() > free_states {
        return Err(Error::new(say!("scan-order-leaves-colour")));
    }
    let is_lit = |one: usize, other: usize| colour::is_plainly_lit(colours[one], colours[other]);
    if matches!(unnamed[..], [dull, vivid] if is_lit(dull, vivid)) {
        unnamed.reverse();
    }
    let is_plain = states == 2 && matches!(unnamed[..], [dark, lit] if is_lit(lit, dark));
    let is_told = unnamed.is_empty() || free_states == 1;
    for (state, colour) in (named.len()..).zip(unnamed) {
        state_of[colour] = Some(state);
    }
    Ok(Order { states, state_of: state_of.into_iter().flatten().collect(), is_known: is_told || is_plain, is_told })
}
