//! Shrinks a large two-state board that has few invariants.
//!
//! Two residues are in one coset when every invariant agrees on them. Cells that lie in the same
//! invariants are *twins*, and a lightest residue has at most one of them. So one cell stands for all
//! its twins, and a board of any size has at most `2^invariants` cells to search.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::algebra::{BitMatrix, Kernel, Lists, Solved, System, bits};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::{self, Block, Layout, QuietPatterns};
use crate::model::Puzzle;
use crate::solve::lower::Linear;

/// Below this, the buttons themselves are quick to search, and keep their shape for the sweep.
const FEWEST_CELLS: usize = 600;
const MOST_INVARIANTS: usize = 64;

/// The blocks, and the cells in them that also stand for others.
type Shrunk = (Vec<Arc<Block>>, Vec<u32>);

/// If the puzzle is of this kind, moves each of these residues onto the cells that are kept.
pub(super) fn shrink(starts: &mut [Vec<u8>], puzzle: &Puzzle, budget: &Budget) -> Result<Option<Shrunk>, Stop> {
    let linear = Linear::from(puzzle);
    let _memory = budget.claim(linear.cell_count().saturating_mul(64))?;
    let cells: Vec<u32> = (0..linear.cell_count() as u32).filter(|&cell| linear.has_equation(cell as usize)).collect();
    if puzzle.most_states() != 2 || cells.len() < FEWEST_CELLS {
        return Ok(None);
    }
    let Some(signatures) = signatures(&linear, &cells, budget)? else { return Ok(None) };

    let mut first_with = FxHashMap::default();
    let mut cells_with_twins = Vec::new();
    let mut kept = Vec::new();
    let mut columns = Lists::new();
    for (&cell, &signature) in cells.iter().zip(signatures.words()).filter(|&(_, &signature)| signature != 0) {
        let first = *first_with.entry(signature).or_insert(cell);
        if first == cell {
            kept.push(cell as usize);
            columns.push(bits::word_ones(signature).map(|invariant| invariant as u32));
        } else {
            cells_with_twins.push(first);
        }
    }

    let system = System::new(signatures.columns(), &columns, 2, budget)?;
    for start in starts {
        let of_wrong_cells = cells.iter().zip(signatures.words()).filter(|&(&cell, _)| start[cell as usize] != 0);
        let broken = of_wrong_cells.fold(0, |broken, (_, signature)| broken ^ signature);
        let Solved::Solution(values) = system.solve(&bits::unpack(&[broken], signatures.columns())) else {
            unreachable!("a sum of signatures is a sum of the different ones");
        };
        start.fill(0);
        kept.iter().zip(values).for_each(|(&cell, value)| start[cell] = value);
    }
    let (patterns, _patterns_memory) = binary_kernel(&system, budget)?;
    let cell_of = |column: usize| kept[column];
    let blocks =
        coset::blocks(QuietPatterns::Binary(patterns), &Layout { position: &cell_of, ..Layout::default() }, budget)?;
    Ok(Some((blocks, cells_with_twins)))
}

/// For each of the cells, a row with its bit in each invariant; `None` if that is more than a word.
fn signatures(linear: &Linear, cells: &[u32], budget: &Budget) -> Result<Option<BitMatrix>, Stop> {
    if cells.len() > linear.button_count().saturating_add(MOST_INVARIANTS) {
        return Ok(None);
    }
    let (by_button, _by_button_memory) = linear.columns(budget)?;
    let _memory = budget.claim(Lists::bytes_for(cells.len(), by_button.total_items()))?;
    let index_of = |cell: &u32| cells.binary_search(cell).expect("a cell with an equation");
    let entries =
        by_button.iter().zip(0..).flat_map(|(list, button)| list.iter().map(move |cell| (index_of(cell), button)));
    let transposed = System::new(by_button.len(), &Lists::grouped(cells.len(), entries), 2, budget)?;
    if transposed.kernel_orders().len() > MOST_INVARIANTS {
        return Ok(None);
    }
    Ok(Some(binary_kernel(&transposed, budget)?.0.transposed()))
}

fn binary_kernel(system: &System, budget: &Budget) -> Result<(BitMatrix, Claim), Stop> {
    match system.kernel(budget)? {
        (Kernel::Binary(basis), memory) => Ok((basis, memory)),
        (Kernel::Modular(_), _) => unreachable!("the system is modulo 2"),
    }
}
