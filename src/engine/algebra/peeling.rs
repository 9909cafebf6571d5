//! Peeling: light chasing for any sparse system.
//!
//! While some equation has one undecided unknown, with a coefficient that can be inverted, that
//! unknown is forced. When none has, an unknown of a shortest equation becomes a *symbol*. In the end
//! every unknown is a linear function of the symbols, and the equations that forced nothing are a
//! dense system in the symbols alone: about a side's worth of them on a grid.
//!
//! Cost: linear in the entries, and as much again for each strip of symbols.

use std::collections::VecDeque;

use super::modular::{self, add_multiple_inline, multiply, negate, subtract};
use super::{BitMatrix, Lists, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;

/// An index with its coefficient.
type Term = (u32, u8);
/// One unknown's value in each of many solutions at once.
type BitLanes = [u64; 8];
type ByteLanes = [u8; 64];

struct Step {
    equation: u32,
    unknown: u32,
    inverse: u8,
}

pub(crate) struct Peeling {
    modulus: u8,
    unknowns: usize,
    equations: Lists<Term>,
    steps: Vec<Step>,
    symbols: Vec<u32>,
    leftovers: Vec<u32>,
}

impl Peeling {
    /// An upper estimate of the memory for peeling and one strip.
    pub fn bytes_for(equations: usize, columns: &Lists) -> usize {
        let parts = [(20, columns.total_items()), (100, columns.len()), (50, equations)];
        parts.into_iter().map(|(bytes, count)| count.saturating_mul(bytes)).fold(0, usize::saturating_add)
    }

    /// Peels nothing: the dense system is the whole system.
    pub fn none(equations: usize, unknowns: usize, modulus: u8) -> Self {
        let (symbols, leftovers) = ((0..unknowns as u32).collect(), (0..equations as u32).collect());
        let equations = Lists::grouped(equations, std::iter::empty());
        Self { modulus, unknowns, equations, steps: Vec::new(), symbols, leftovers }
    }

    /// `columns` lists the equations of each unknown, as often as its coefficient says.
    pub fn new(equations: usize, columns: &Lists, modulus: u8, budget: &Budget) -> Result<Self, Stop> {
        let columns = merge_repeats(columns, modulus, budget)?;
        let terms = columns.iter().zip(0..).flat_map(|(column, unknown)| {
            column.iter().map(move |&(equation, coefficient)| (equation as usize, (unknown, coefficient)))
        });
        let equations = Lists::grouped(equations, terms);
        let (steps, symbols, leftovers) = (Vec::new(), Vec::new(), Vec::new());
        let mut peeling = Self { modulus, unknowns: columns.len(), equations, steps, symbols, leftovers };
        peeling.peel(&columns, budget)?;
        Ok(peeling)
    }

    fn peel(&mut self, columns: &Lists<Term>, budget: &Budget) -> Result<(), Stop> {
        let mut queue = ShortestFirst::new(self.equations.iter().map(|terms| terms.len() as u32).collect());
        let mut decided = vec![false; self.unknowns];
        let mut forcing = vec![false; self.equations.len()];
        while let Some(equation) = queue.shortest() {
            budget.check_at(self.steps.len() + self.symbols.len())?;
            let mut terms = self.equations.get(equation).iter();
            let &(unknown, coefficient) = terms.find(|term| !decided[term.0 as usize]).expect("counted as undecided");
            match (queue.undecided[equation] == 1).then(|| modular::inverse(coefficient, self.modulus)).flatten() {
                Some(inverse) => {
                    forcing[equation] = true;
                    self.steps.push(Step { equation: equation as u32, unknown, inverse });
                }
                None => self.symbols.push(unknown),
            }
            decided[unknown as usize] = true;
            columns.get(unknown as usize).iter().for_each(|&(equation, _)| queue.shorten(equation));
        }
        self.symbols.extend((0..self.unknowns as u32).filter(|&unknown| !decided[unknown as usize]));
        self.leftovers = (0..forcing.len() as u32).filter(|&equation| !forcing[equation as usize]).collect();
        Ok(())
    }

    pub fn unknowns(&self) -> usize {
        self.unknowns
    }

    /// The equations and unknowns of the dense system.
    pub fn core_size(&self) -> (usize, usize) {
        (self.leftovers.len(), self.symbols.len())
    }

    /// What an equation's left side lacks of its right side.
    fn shortfall(&self, equation: u32, right: Option<&[u8]>, values: &[u8]) -> u8 {
        let terms = self.equations.get(equation as usize).iter();
        let left: u64 =
            terms.map(|&(unknown, coefficient)| u64::from(coefficient) * u64::from(values[unknown as usize])).sum();
        subtract(
            right.map_or(0, |right| right[equation as usize]),
            (left % u64::from(self.modulus)) as u8,
            self.modulus,
        )
    }

    /// All unknowns, given the symbols. No right side means zero.
    pub fn chase(&self, symbols: &[u8], right: Option<&[u8]>) -> Vec<u8> {
        let mut values = vec![0; self.unknowns];
        self.symbols.iter().zip(symbols).for_each(|(&unknown, &value)| values[unknown as usize] = value);
        for step in &self.steps {
            let shortfall = self.shortfall(step.equation, right, &values);
            values[step.unknown as usize] = multiply(shortfall, step.inverse, self.modulus);
        }
        values
    }

    /// The right side of the dense system.
    pub fn core_right(&self, right: &[u8]) -> Vec<u8> {
        let values = self.chase(&[], Some(right));
        self.leftovers.iter().map(|&equation| self.shortfall(equation, Some(right), &values)).collect()
    }

    /// Extends a contradiction of the dense system to all equations: last step first, each forcing
    /// equation takes the weight that cancels its unknown.
    pub fn lift_contradiction(&self, core_weights: &[u8]) -> Vec<u8> {
        let modulus = self.modulus;
        let (mut weights, mut sums) = (vec![0; self.equations.len()], vec![0; self.unknowns]);
        let mut include = |equation: u32, weight: u8, sums: &mut [u8]| {
            weights[equation as usize] = weight;
            for &(unknown, coefficient) in self.equations.get(equation as usize) {
                let sum = &mut sums[unknown as usize];
                *sum = modular::add(*sum, multiply(weight, coefficient, modulus), modulus);
            }
        };
        for (&equation, &weight) in self.leftovers.iter().zip(core_weights) {
            include(equation, weight, &mut sums);
        }
        for step in self.steps.iter().rev() {
            let weight = negate(multiply(sums[step.unknown as usize], step.inverse, modulus), modulus);
            include(step.equation, weight, &mut sums);
        }
        weights
    }

    #[inline(always)]
    fn left_bits(&self, equation: u32, values: &[BitLanes]) -> BitLanes {
        let mut sum = [0; 8];
        for &(unknown, _) in self.equations.get(equation as usize) {
            bits::xor(&mut sum, &values[unknown as usize]);
        }
        sum
    }

    /// Chases 512 settings of the symbols at once, with two states and a zero right side.
    fn chase_bits(&self, symbol_lanes: &dyn Fn(usize) -> BitLanes) -> Vec<BitLanes> {
        let mut values = vec![[0; 8]; self.unknowns];
        for (symbol, &unknown) in self.symbols.iter().enumerate() {
            values[unknown as usize] = symbol_lanes(symbol);
        }
        vectorized!(for step in &self.steps {
            values[step.unknown as usize] = self.left_bits(step.equation, &values);
        });
        values
    }

    /// The dense system, for two states.
    pub fn core_bits(&self, budget: &Budget) -> Result<BitMatrix, Stop> {
        if 8 * self.leftovers.len() < self.symbols.len() {
            return self.core_bits_backwards(budget);
        }
        let mut core = BitMatrix::zeros(self.leftovers.len(), self.symbols.len());
        for strip in 0..core.stride().div_ceil(8) {
            budget.check()?;
            let unit = |symbol: usize| {
                let mut lanes = [0; 8];
                bits::flip_if(&mut lanes, symbol % 512, symbol / 512 == strip);
                lanes
            };
            let values = self.chase_bits(&unit);
            for (row, &equation) in self.leftovers.iter().enumerate() {
                bits::xor(&mut core.row_mut(row)[8 * strip..], &self.left_bits(equation, &values));
            }
        }
        Ok(core)
    }

    /// The same for a system with few rows, 64 at a time. Last step first, each forced unknown is replaced
    /// by the others of its equation.
    fn core_bits_backwards(&self, budget: &Budget) -> Result<BitMatrix, Stop> {
        let mut by_symbol = BitMatrix::zeros(self.symbols.len(), self.leftovers.len());
        let _memory = budget.claim(BitMatrix::bytes_for(by_symbol.rows(), by_symbol.columns()))?;
        for (word, strip) in self.leftovers.chunks(64).enumerate() {
            budget.check()?;
            let mut rows_with = vec![0u64; self.unknowns];
            let add = |rows_with: &mut [u64], equation: u32, rows: u64| {
                self.equations
                    .get(equation as usize)
                    .iter()
                    .for_each(|&(unknown, _)| rows_with[unknown as usize] ^= rows);
            };
            strip.iter().enumerate().for_each(|(row, &equation)| add(&mut rows_with, equation, 1 << row));
            for step in self.steps.iter().rev() {
                let rows = rows_with[step.unknown as usize];
                add(&mut rows_with, step.equation, rows);
            }
            for (symbol, &unknown) in self.symbols.iter().enumerate() {
                by_symbol.row_mut(symbol)[word] = rows_with[unknown as usize];
            }
        }
        Ok(by_symbol.transposed())
    }

    /// Extends each row of symbols to all unknowns, for two states and a zero right side.
    pub fn lift_bits(&self, settings: &BitMatrix, budget: &Budget) -> Result<BitMatrix, Stop> {
        let by_symbol = settings.transposed();
        let mut by_unknown = BitMatrix::zeros(self.unknowns, settings.rows());
        for first_word in (0..by_symbol.stride()).step_by(8) {
            budget.check()?;
            let setting = |symbol: usize| {
                let mut lanes = [0; 8];
                bits::xor(&mut lanes, &by_symbol.row(symbol)[first_word..]);
                lanes
            };
            for (unknown, lanes) in self.chase_bits(&setting).iter().enumerate() {
                bits::xor(&mut by_unknown.row_mut(unknown)[first_word..], lanes);
            }
        }
        Ok(by_unknown.transposed())
    }

    #[inline(always)]
    fn left_bytes(&self, equation: u32, values: &[ByteLanes]) -> ByteLanes {
        let mut sum = [0; 64];
        for &(unknown, coefficient) in self.equations.get(equation as usize) {
            add_multiple_inline(&mut sum, &values[unknown as usize], coefficient, self.modulus);
        }
        sum
    }

    /// The dense system, for any modulus.
    pub fn core_bytes(&self, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
        let mut core: Vec<_> = self.leftovers.iter().map(|_| Vec::with_capacity(self.symbols.len())).collect();
        for strip in self.symbols.chunks(64) {
            budget.check()?;
            let mut values = vec![[0; 64]; self.unknowns];
            strip.iter().enumerate().for_each(|(lane, &unknown)| values[unknown as usize][lane] = 1);
            vectorized!({
                for step in &self.steps {
                    let (left, factor) = (self.left_bytes(step.equation, &values), negate(step.inverse, self.modulus));
                    add_multiple_inline(&mut values[step.unknown as usize], &left, factor, self.modulus);
                }
                for (row, &equation) in core.iter_mut().zip(&self.leftovers) {
                    row.extend_from_slice(&self.left_bytes(equation, &values)[..strip.len()]);
                }
            });
        }
        Ok(core)
    }
}

/// Turns repeated indices into coefficients, and drops those that come to zero.
fn merge_repeats(lists: &Lists, modulus: u8, budget: &Budget) -> Result<Lists<Term>, Stop> {
    let (mut merged, mut sorted) = (Lists::new(), Vec::new());
    for (step, list) in lists.iter().enumerate() {
        budget.check_at(step)?;
        list.clone_into(&mut sorted);
        sorted.sort_unstable();
        let terms = sorted.chunk_by(u32::eq).map(|run| (run[0], (run.len() % usize::from(modulus)) as u8));
        merged.push(terms.filter(|&(_, coefficient)| coefficient != 0));
    }
    Ok(merged)
}

/// Equations by their number of undecided unknowns.
struct ShortestFirst {
    undecided: Vec<u32>,
    /// May hold equations that have since become shorter.
    by_length: Vec<VecDeque<u32>>,
    least: usize,
}

impl ShortestFirst {
    fn new(undecided: Vec<u32>) -> Self {
        let longest = undecided.iter().copied().max().unwrap_or(0) as usize;
        let mut by_length = vec![VecDeque::new(); longest + 1];
        undecided.iter().zip(0..).for_each(|(&length, equation)| by_length[length as usize].push_back(equation));
        Self { undecided, by_length, least: 1 }
    }

    fn shorten(&mut self, equation: u32) {
        self.undecided[equation as usize] -= 1;
        let length = self.undecided[equation as usize] as usize;
        if length > 0 {
            self.by_length[length].push_back(equation);
            self.least = self.least.min(length);
        }
    }

    fn shortest(&mut self) -> Option<usize> {
        loop {
            match self.by_length.get_mut(self.least)?.pop_front() {
                Some(equation) if self.undecided[equation as usize] as usize == self.least => {
                    return Some(equation as usize);
                }
                Some(_) => {}
                None => self.least += 1,
            }
        }
    }
}
