//! Any wiring and any number of states: a linear system for each connected part.

use std::sync::Arc;

use crate::algebra::{Digits, Kernel, Lists, Partition, Solved, System, modular};
use crate::budget::{Budget, Claim, Stop};
use crate::toggle::{Puzzle, Wiring};

pub(super) struct General {
    parts: Vec<Part>,
    is_unique: bool,
    states: u8,
    /// The rows and columns in which to store a solution.
    button_shape: (usize, usize),
    _memory: Claim,
}

struct Part {
    cells: Vec<u32>,
    buttons: Vec<u32>,
    system: System,
    is_unique: bool,
}

/// The cells of every button, and the claim on their memory.
pub(super) fn button_lists(puzzle: &Puzzle, budget: &Budget) -> Result<(Arc<Lists>, Claim), Stop> {
    if let (Wiring::Buttons(lists), None) = (puzzle.wiring(), puzzle.start().holes()) {
        return Ok((Arc::clone(lists), budget.claim(0)?));
    }
    let memory = budget.claim(puzzle.button_count().saturating_mul(16 + 8 * puzzle.widest_press()))?;
    let (mut lists, mut scratch) = (Lists::new(), Vec::new());
    for button in 0..puzzle.button_count() {
        budget.check_at(button)?;
        lists.push(puzzle.target_cells(button, &mut scratch).iter().copied());
    }
    Ok((Arc::new(lists), memory))
}

impl General {
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let (cells, states) = (puzzle.start().cell_count(), puzzle.states());
        let _memory = budget.claim(cells.saturating_add(puzzle.button_count()).saturating_mul(32))?;
        let (lists, _lists_memory) = button_lists(puzzle, budget)?;
        let part = |cells: Vec<u32>, buttons: Vec<u32>, columns: &Lists| {
            budget.check()?;
            let system = System::new(cells.len(), columns, states, budget)?;
            Ok(Part { is_unique: system.kernel_orders().is_empty(), cells, buttons, system })
        };
        let mut parts = Vec::new();
        if puzzle.start().holes().is_none() && System::is_dense(cells, &lists) {
            parts.push(part((0..cells as u32).collect(), (0..lists.len() as u32).collect(), &lists)?);
        } else {
            let _scratch = budget.claim(8 * lists.total_items())?;
            let mut partition = Partition::new(cells);
            for (step, list) in lists.iter().enumerate() {
                budget.check_at(step)?;
                list.iter().for_each(|&cell| partition.join(list[0] as usize, cell as usize));
            }
            let (cell_sets, set_of) = partition.into_sets();
            let mut place = vec![0; cells];
            cell_sets
                .iter()
                .flat_map(|set| set.iter().zip(0..))
                .for_each(|(&cell, index)| place[cell as usize] = index);
            let wired = lists
                .iter()
                .zip(0..)
                .filter_map(|(list, button)| Some((set_of[*list.first()? as usize] as usize, button)));
            for (cells, buttons) in cell_sets.iter().zip(Lists::grouped(cell_sets.len(), wired).iter()) {
                if !puzzle.start().is_hole(cells[0] as usize) {
                    let column = |&button: &u32| lists.get(button as usize).iter().map(|&cell| place[cell as usize]);
                    parts.push(part(cells.to_vec(), buttons.to_vec(), &buttons.iter().map(column).collect())?);
                }
            }
            // A button that changes nothing is a quiet pattern by itself.
            for button in (0..lists.len()).filter(|&button| lists.get(button).is_empty() && puzzle.has_button(button)) {
                parts.push(part(Vec::new(), vec![button as u32], &Lists::from_iter([[]]))?);
            }
        }
        let button_shape = if puzzle.has_grid_of_buttons() { puzzle.start().shape() } else { (1, lists.len()) };
        let is_unique = parts.iter().all(|part| part.is_unique || part.cells.is_empty());
        Ok(Self { parts, is_unique, states, button_shape, _memory })
    }

    pub fn solve(&self, gap: &Digits, budget: &Budget) -> Result<Solved<Digits>, Stop> {
        budget.check()?;
        let (needed, (rows, columns)) = (gap.to_bytes(), self.button_shape);
        let scatter = |places: &[u32], values: Vec<u8>, whole: &mut [u8]| {
            places.iter().zip(values).for_each(|(&place, value)| whole[place as usize] = value);
        };
        let mut counts = vec![0; rows * columns];
        for (step, part) in self.parts.iter().enumerate() {
            budget.check_at(step)?;
            match part.system.solve(&part.cells.iter().map(|&cell| needed[cell as usize]).collect::<Vec<_>>()) {
                Solved::Solution(values) => scatter(&part.buttons, values, &mut counts),
                Solved::Contradiction(values) => {
                    let mut weights = vec![0; needed.len()];
                    scatter(&part.cells, simplest_multiple(values, self.states), &mut weights);
                    return Ok(Solved::Contradiction(Digits::from_bytes(gap.rows(), gap.columns(), &weights)));
                }
            }
        }
        Ok(Solved::Solution(Digits::from_bytes(rows, columns, &counts)))
    }

    pub fn is_unique(&self) -> bool {
        self.is_unique
    }

    pub fn kernel_orders(&self) -> Vec<u8> {
        self.parts.iter().flat_map(|part| part.system.kernel_orders()).collect()
    }

    pub fn for_each_kernel(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Kernel, &dyn Fn(usize) -> usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.parts.iter().filter(|part| !part.is_unique).try_for_each(|part| {
            let (kernel, _memory) = part.system.kernel(budget)?;
            visit(kernel, &|column| part.buttons[column] as usize)
        })
    }
}

/// Of the invariants that say the same, the one whose first weight is least: it is easier to read.
fn simplest_multiple(weights: Vec<u8>, states: u8) -> Vec<u8> {
    let first = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
    let units = (1..states).filter(|&unit| modular::gcd(unit, states) == 1);
    modular::scaled(&weights, units.min_by_key(|&unit| modular::multiply(unit, first, states)).unwrap_or(1), states)
}
