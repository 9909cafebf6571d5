//! Any wiring and any numbers of states: a set of congruences for each connected part.
//!
//! Cost: that of [`Congruences`]. Tested against the rectangle solver and breadth-first search.

use std::sync::Arc;

use super::lower::Linear;
use crate::engine::algebra::{Congruences, Digits, Kernel, Lists, Partition, Solved, System, bits, modular};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::{self, Block, Equations, Generator, Layout, QuietPatterns};
use crate::model::States;

/// The largest basis of quiet patterns that is listed for a search.
const MOST_BITS: f64 = 4e9;
/// Where matching applies, a few patterns are still listed, since trying them all may be quicker.
const MOST_PATTERNS_OF_A_GRAPH: usize = 256;

/// What the blocks will be asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needs {
    /// Only their lightest words, for which the equations may be enough.
    Minimum,
    Patterns,
}

pub(super) struct General {
    parts: Vec<Part>,
    pub is_unique: bool,
    states: States,
    /// The presses that bring each button full circle, if the cells differ in their states.
    turns: Option<Vec<u32>>,
    /// The rows and columns in which to store a solution.
    button_shape: (usize, usize),
    _memory: Claim,
}

struct Part {
    /// Rising.
    cells: Vec<u32>,
    buttons: Vec<u32>,
    congruences: Congruences,
    is_unique: bool,
}

impl General {
    pub fn new(linear: &Linear, budget: &Budget) -> Result<Self, Stop> {
        let states = linear.moduli().expect("only equations with moduli are factored").clone();
        let _memory = budget.claim(linear.cell_count().saturating_add(linear.button_count()).saturating_mul(32))?;
        let (columns, _columns_memory) = linear.columns(budget)?;
        let parts = if linear.is_whole() && System::is_dense(linear.cell_count(), &columns) {
            let all = |count: usize| (0..count as u32).collect();
            vec![Part::new(all(linear.cell_count()), all(columns.len()), &columns, &states, budget)?]
        } else {
            connected_parts(linear, &columns, &states, budget)?
        };
        let turns =
            matches!(states, States::Each(_)).then(|| columns.iter().map(|column| turn(column, &states)).collect());
        Ok(Self {
            is_unique: parts.iter().all(|part| part.is_unique || part.cells.is_empty()),
            button_shape: linear.grid_of_buttons().unwrap_or((1, columns.len())),
            parts,
            states,
            turns,
            _memory,
        })
    }

    /// The presses that bring a button full circle. With one number of states it is that number.
    pub fn turn(&self, button: usize) -> u32 {
        self.turns.as_ref().map_or_else(|| self.states.most().into(), |turns| turns[button])
    }

    /// A contradiction is modulo the least common multiple of all the states.
    pub fn solve(&self, gap: &Digits, budget: &Budget) -> Result<Solved<Digits>, Stop> {
        budget.check()?;
        let needed = gap.to_bytes();
        let (rows, columns) = self.button_shape;
        let mut counts = vec![0; rows * columns];
        for (step, part) in self.parts.iter().enumerate() {
            budget.check_at(step)?;
            let right: Vec<u8> = part.cells.iter().map(|&cell| needed[cell as usize]).collect();
            match part.congruences.solve(&right) {
                Solved::Solution(values) => {
                    part.buttons.iter().zip(values).for_each(|(&button, value)| counts[button as usize] = value);
                }
                Solved::Contradiction(values) => {
                    let mut weights = vec![0; needed.len()];
                    let scale = self.states.common_multiple() / part.congruences.modulus();
                    for (&cell, weight) in part.cells.iter().zip(simplest_multiple(values, part.congruences.modulus()))
                    {
                        weights[cell as usize] = weight * scale;
                    }
                    return Ok(Solved::Contradiction(Digits::from_numbers(gap.rows(), gap.columns(), &weights)));
                }
            }
        }
        counts.iter_mut().zip(self.turns.iter().flatten()).for_each(|(count, turn)| *count %= turn);
        Ok(Solved::Solution(Digits::from_numbers(rows, columns, &counts)))
    }

    /// Each system that may have quiet patterns, with its buttons.
    pub fn systems(&self) -> impl Iterator<Item = (&System, &[u32])> {
        let parts = self.parts.iter().filter(|part| !part.is_unique);
        parts.flat_map(|part| part.congruences.systems().map(|(system, _)| (system, &part.buttons[..])))
    }

    /// `layout` describes the buttons.
    pub fn blocks(
        &self,
        linear: &Linear,
        needs: Needs,
        layout: &Layout,
        budget: &Budget,
    ) -> Result<Vec<Arc<Block>>, Stop> {
        let mut blocks = Vec::new();
        let (columns, _columns_memory) = linear.columns(budget)?;
        let _memory = budget.claim(Lists::bytes_for(columns.len(), columns.total_items()))?;
        let index_in_part = indices_within(self.parts.iter().map(|part| &part.cells[..]), linear.cell_count());
        for part in self.parts.iter().filter(|part| !part.is_unique) {
            let by_column = local_columns(&part.buttons, &columns, &index_in_part);
            let (patterns, _memory) =
                if needs == Needs::Minimum && self.states == States::All(2) && part.is_better_unlisted(&by_column) {
                    (QuietPatterns::Unlisted, Vec::new())
                } else {
                    part.quiet_patterns(self.turns.is_none(), budget)?
                };
            let modulus = |equation: usize| self.states.of(part.cells[equation] as usize);
            let equations = Some(Equations { by_column: &by_column, modulus: &modulus });
            let position = |column: usize| part.buttons[column] as usize;
            blocks.extend(coset::blocks(patterns, &Layout { position: &position, equations, ..*layout }, budget)?);
        }
        Ok(blocks)
    }
}

fn connected_parts(linear: &Linear, columns: &Lists, states: &States, budget: &Budget) -> Result<Vec<Part>, Stop> {
    let _scratch = budget.claim(columns.total_items().saturating_mul(8))?;
    let mut partition = Partition::new(linear.cell_count());
    for (step, column) in columns.iter().enumerate() {
        budget.check_at(step)?;
        if let [first, others @ ..] = column {
            partition.join(*first as usize, others);
        }
    }
    let (cell_sets, set_of) = partition.into_sets();
    let index_in_set = indices_within(cell_sets.iter(), linear.cell_count());
    let wired = columns
        .iter()
        .zip(0..)
        .filter_map(|(column, button)| Some((set_of[*column.first()? as usize] as usize, button)));
    let button_sets = Lists::grouped(cell_sets.len(), wired);

    let mut parts = Vec::new();
    for (cells, buttons) in cell_sets.iter().zip(button_sets.iter()) {
        if linear.has_equation(cells[0] as usize) {
            let columns = local_columns(buttons, columns, &index_in_set);
            parts.push(Part::new(cells.to_vec(), buttons.to_vec(), &columns, states, budget)?);
        }
    }
    // A button that changes nothing is a quiet pattern by itself.
    for button in (0..columns.len()).filter(|&button| columns.get(button).is_empty() && linear.has_unknown(button)) {
        parts.push(Part::new(Vec::new(), vec![button as u32], &Lists::from_iter([[]]), states, budget)?);
    }
    Ok(parts)
}

/// For each cell, its index in the one set that has it.
fn indices_within<'a>(sets: impl Iterator<Item = &'a [u32]>, cells: usize) -> Vec<u32> {
    let mut indices = vec![0; cells];
    sets.flat_map(|set| set.iter().zip(0..)).for_each(|(&cell, index)| indices[cell as usize] = index);
    indices
}

fn local_columns(buttons: &[u32], columns: &Lists, index_in_part: &[u32]) -> Lists {
    let column = |&button: &u32| columns.get(button as usize).iter().map(|&cell| index_in_part[cell as usize]);
    buttons.iter().map(column).collect()
}

/// The fewest presses of a button that change no cell. `column` is rising.
fn turn(column: &[u32], states: &States) -> u32 {
    modular::common_multiple(column.chunk_by(u32::eq).map(|same| {
        let states = states.of(same[0] as usize);
        states / modular::gcd(states, (same.len() % usize::from(states)) as u8)
    }))
}

impl Part {
    fn new(
        cells: Vec<u32>,
        buttons: Vec<u32>,
        columns: &Lists,
        states: &States,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.check()?;
        let congruences = match states {
            &States::All(states) => Congruences::with_one_modulus(cells.len(), columns, states, budget)?,
            States::Each(states) => {
                let moduli: Vec<u8> = cells.iter().map(|&cell| states[cell as usize]).collect();
                Congruences::new(&moduli, columns, budget)?
            }
        };
        let is_unique = congruences.systems().all(|(system, _)| system.kernel_orders().is_empty());
        Ok(Self { cells, buttons, congruences, is_unique })
    }

    /// With two states: whether a basis would take far longer to list than it can save. Matching needs none,
    /// and nor do the only methods that are of use on a huge wiring.
    fn is_better_unlisted(&self, columns: &Lists) -> bool {
        let nullity: usize = self.congruences.systems().map(|(system, _)| system.kernel_orders().len()).sum();
        let is_graph = columns.iter().all(|column| column.len() <= 2);
        (is_graph && nullity > MOST_PATTERNS_OF_A_GRAPH) || nullity as f64 * columns.len() as f64 > MOST_BITS
    }

    /// A binary basis is kept as it is only if every button has `one_turn`.
    fn quiet_patterns(&self, one_turn: bool, budget: &Budget) -> Result<(QuietPatterns, Vec<Claim>), Stop> {
        let mut generators = Vec::new();
        let mut memory = Vec::new();
        for (system, modulus) in self.congruences.systems() {
            let (kernel, claim) = system.kernel(budget)?;
            memory.push(claim);
            match kernel {
                Kernel::Binary(basis) if one_turn => return Ok((QuietPatterns::Binary(basis), memory)),
                Kernel::Binary(basis) => {
                    memory.push(budget.claim(basis.rows().saturating_mul(basis.columns()))?);
                    let row = |row| Generator { modulus, values: bits::unpack(basis.row(row), basis.columns()) };
                    generators.extend((0..basis.rows()).map(row));
                }
                Kernel::Modular(kernel) => {
                    generators.extend(kernel.into_iter().map(|(values, order)| generator(values, order, modulus)));
                }
            }
        }
        Ok((QuietPatterns::Modular(generators), memory))
    }
}

/// A pattern of prime-power order, as its remainders by that prime's power in the modulus.
fn generator(mut values: Vec<u8>, order: u8, modulus: u8) -> Generator {
    let (prime, _) = modular::factors(order)[0];
    let modulus = modular::power_in(modulus, prime);
    values.iter_mut().for_each(|value| *value %= modulus);
    Generator { modulus, values }
}

/// Of the invariants that say the same, one whose first weight is small: it is easier to read.
fn simplest_multiple(weights: Vec<u32>, modulus: u32) -> impl Iterator<Item = u32> {
    let times = move |weight: u32, factor: u8| weight * u32::from(factor) % modulus;
    let first = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
    let units = (1..=(modulus - 1).min(255) as u8).filter(|&unit| num_integer::gcd(unit.into(), modulus) == 1);
    let unit = units.min_by_key(|&unit| times(first, unit)).unwrap_or(1);
    weights.into_iter().map(move |weight| times(weight, unit))
}
