//! The cosets of residues of a puzzle, one for each goal.

use std::sync::Arc;

use super::twins;
use crate::engine::algebra::{BitMatrix, modular};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::{self, Block, Cost, Generator, Layout, Place, QuietPatterns, Search};
use crate::model::Puzzle;
use crate::solve::lower::{Linear, gap};

pub(super) struct Residues {
    /// Their positions are cells.
    blocks: Vec<Arc<Block>>,
    /// One residue for each goal.
    starts: Vec<Vec<u8>>,
    /// Cells that also stand for others, which would do just as well.
    pub cells_with_twins: Vec<u32>,
    _memory: Claim,
}

impl Residues {
    /// Stops with [`Stop::Size`] if that is estimated at well over `most_effort`.
    pub fn of(puzzle: &Puzzle, most_effort: f64, budget: &Budget) -> Result<Self, Stop> {
        let linear = Linear::from(puzzle);
        let _memory = budget.claim(linear.cell_count().saturating_mul(puzzle.goals().count() + 8))?;
        let mut starts: Vec<_> = puzzle.goals().map(|goal| gap(puzzle, goal).to_bytes()).collect();
        let (blocks, cells_with_twins) = match twins::shrink(&mut starts, puzzle, budget)? {
            Some(shrunk) => shrunk,
            None => (from_buttons(puzzle, &linear, most_effort, budget)?, Vec::new()),
        };
        Ok(Self { blocks, starts, cells_with_twins, _memory })
    }

    /// Needs an unsolvable puzzle.
    pub fn start_searches(&self, budget: &Budget) -> Result<Vec<Search>, Stop> {
        let search = |start: &Vec<u8>| {
            let wrong = start.iter().filter(|&&value| value != 0).count();
            Search::start(&self.blocks, &|cell| start[cell].into(), wrong as u64, 1, budget)
        };
        self.starts.iter().map(search).collect()
    }

    /// The lightest residue that a goal's search has found.
    pub fn best(&self, goal: usize, search: &Search) -> Vec<u8> {
        let mut residue = self.starts[goal].clone();
        for (cell, value) in search.values() {
            residue[cell] = value as u8;
        }
        residue
    }
}

fn from_buttons(puzzle: &Puzzle, linear: &Linear, most_effort: f64, budget: &Budget) -> Result<Vec<Arc<Block>>, Stop> {
    let cells = linear.cell_count();
    let buttons = linear.button_count();
    let values_a_step = if puzzle.most_states() == 2 { 128.0 } else { 4.0 };
    if cells as f64 * buttons as f64 * cells.min(buttons) as f64 / values_a_step > 16.0 * most_effort {
        return Err(Stop::Size);
    }
    let states = |cell: usize| puzzle.states_of(cell).expect("a dial");
    let (patterns, _memory) =
        if puzzle.most_states() == 2 { flips(linear, budget)? } else { generators(linear, &states, budget)? };

    let place = |cell: usize| Place { turn: states(cell).into(), cost: Cost::Nonzero };
    coset::blocks(patterns, &Layout { place: &place, grid: puzzle.start().size(), ..Layout::default() }, budget)
}

/// What each button flips.
fn flips(linear: &Linear, budget: &Budget) -> Result<(QuietPatterns, Claim), Stop> {
    let memory = budget.claim(BitMatrix::bytes_for(linear.button_count(), linear.cell_count()))?;
    let mut flips = BitMatrix::zeros(linear.button_count(), linear.cell_count());
    let mut scratch = Vec::new();
    for button in 0..linear.button_count() {
        budget.check_at(button)?;
        let odd_steps = linear.entries(button, &mut scratch).filter(|(_, step)| step % 2 != 0);
        odd_steps.for_each(|(cell, _)| flips.flip(button, cell));
    }
    Ok((QuietPatterns::Binary(flips), memory))
}

/// What each button adds, prime by prime.
fn generators(linear: &Linear, states: &dyn Fn(usize) -> u8, budget: &Budget) -> Result<(QuietPatterns, Claim), Stop> {
    let cells = linear.cell_count();
    let powers = modular::factors(modular::common_multiple((0..cells).map(states)));
    let memory = budget.claim(powers.len().saturating_mul(linear.button_count()).saturating_mul(cells + 32))?;
    let mut generators = Vec::new();
    let mut scratch = Vec::new();
    for modulus in powers.into_iter().map(|(prime, exponent)| prime.pow(exponent)) {
        for button in 0..linear.button_count() {
            budget.check()?;
            let mut values = vec![0; cells];
            for (cell, step) in linear.entries(button, &mut scratch) {
                values[cell] = (i64::from(values[cell]) + step).rem_euclid(modulus.into()) as u8;
            }
            generators.push(Generator { modulus, values });
        }
    }
    Ok((QuietPatterns::Modular(generators), memory))
}
