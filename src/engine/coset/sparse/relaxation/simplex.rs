//! The dual simplex method in floating point, for a program whose bounds and rows keep changing.
//!
//! Nothing here is trusted: it only looks for the prices that a [`Certificate`](super::program::Certificate)
//! checks in whole numbers.
//!
//! Each row has a *slack* variable, its left side less its right. The inverse of the basis is kept
//! whole, and a pivot visits only its nonzero entries. Every other variable has two bounds, so any basis
//! is dual feasible once each variable outside it sits at the bound that its reduced cost prefers.

use super::program::{Program, Row};
use crate::engine::random::Random;
use crate::engine::simd::vectorized;

/// A value this near a whole number counts as whole.
pub(super) const NEARLY_WHOLE: f64 = 1e-5;
const NOT_BASIC: u32 = u32::MAX;
/// How far a value may be outside its bounds, and a reduced cost on the wrong side of 0.
const VALUE_TOLERANCE: f64 = 1e-6;
const COST_TOLERANCE: f64 = 1e-9;
const LEAST_PIVOT: f64 = 1e-6;
/// Less than this is taken for rounding noise, which keeps the inverse sparse.
const NOISE: f64 = 1e-10;
/// Each cost is lowered by up to this share, since equal costs make the method stall.
const PERTURBATION: f64 = 4e-5;

pub(super) enum Status {
    Optimal,
    /// The cost has passed the cutoff, or no values fit the rows.
    TooDear,
    Unfinished,
}

#[derive(Clone, Copy)]
struct Variable {
    value: f64,
    lower: f64,
    upper: f64,
    reduced_cost: f64,
    /// Its place in the basis.
    slot: u32,
}

pub(super) struct Simplex {
    program: Program,
    costs: Vec<f64>,
    /// For each of the program's variables, its rows and coefficients.
    columns: Vec<Vec<(u32, f64)>>,
    /// The program's variables, and then the slacks.
    variables: Vec<Variable>,
    basis: Vec<u32>,
    /// For each row, its entry for each slot.
    inverse: Vec<Vec<f64>>,
    /// For each slot, the sum of the squares of its entries (dual steepest edge).
    norms: Vec<f64>,
    pivots: usize,
    /// After [`Status::TooDear`] for want of values: what to add to the prices of some rows to show it.
    ray: Vec<(u32, f64)>,
    scratch: Scratch,
    /// Estimated nanoseconds so far.
    pub effort: f64,
}

/// The nonzero entries of the pivot's row and column, kept between pivots for their memory.
#[derive(Default)]
struct Scratch {
    /// The leaving slot's entries of the inverse, by row.
    by_row: Vec<(u32, f64)>,
    /// How fast the leaving variable falls as each variable outside the basis rises.
    by_variable: Vec<(u32, f64)>,
    /// How fast each slot's variable falls as the entering one rises.
    by_slot: Vec<(u32, f64)>,
    sums: Vec<f64>,
    dense: Vec<f64>,
}

impl Simplex {
    pub fn new(mut program: Program) -> Self {
        let rows = std::mem::take(&mut program.rows);
        let mut random = Random::new(0);
        let perturbed = |&cost: &i32| f64::from(cost) * (1.0 - PERTURBATION * random.below(1 << 20) as f64 / 1048576.0);
        let costs: Vec<f64> = program.costs.iter().map(perturbed).collect();
        let variable = |(&(lower, upper), &reduced_cost): (&(i32, i32), &f64)| {
            let (lower, upper) = (lower.into(), upper.into());
            Variable { value: lower, lower, upper, reduced_cost, slot: NOT_BASIC }
        };
        let mut simplex = Self {
            variables: program.bounds.iter().zip(&costs).map(variable).collect(),
            columns: vec![Vec::new(); costs.len()],
            scratch: Scratch { sums: vec![0.0; costs.len()], ..Scratch::default() },
            program,
            costs,
            basis: Vec::new(),
            inverse: Vec::new(),
            norms: Vec::new(),
            pivots: 0,
            ray: Vec::new(),
            effort: 0.0,
        };
        simplex.add_rows(rows);
        simplex
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn value(&self, variable: usize) -> f64 {
        self.variables[variable].value
    }

    pub fn reduced_cost(&self, variable: usize) -> f64 {
        self.variables[variable].reduced_cost
    }

    pub fn cost(&self) -> f64 {
        self.costs.iter().zip(&self.variables).map(|(cost, variable)| cost * variable.value).sum()
    }

    /// The dual solution: a price for each row.
    pub fn prices(&self) -> Vec<f64> {
        let mut prices: Vec<f64> = self.slacks().iter().map(|slack| slack.reduced_cost).collect();
        for &(row, change) in &self.ray {
            prices[row as usize] += change;
        }
        prices
    }

    fn slacks(&self) -> &[Variable] {
        &self.variables[self.costs.len()..]
    }

    /// The rows that do not hold the solution in place.
    pub fn idle_rows(&self) -> usize {
        self.slacks().iter().filter(|slack| slack.is_idle()).count()
    }

    pub fn set_bounds(&mut self, index: usize, bounds: (i32, i32)) {
        if std::mem::replace(&mut self.program.bounds[index], bounds) != bounds {
            let variable = &mut self.variables[index];
            (variable.lower, variable.upper) = (bounds.0.into(), bounds.1.into());
            self.move_to_preferred_bound(index);
        }
    }

    fn move_to_preferred_bound(&mut self, index: usize) {
        let variable = self.variables[index];
        let wanted = if variable.reduced_cost < -COST_TOLERANCE { variable.upper } else { variable.lower };
        if variable.slot == NOT_BASIC && wanted != variable.value {
            self.load_column(index);
            self.raise(index, wanted - variable.value);
            self.variables[index].value = wanted;
        }
    }

    /// Their slacks join the basis.
    pub fn add_rows(&mut self, rows: Vec<Row>) {
        let old_rows = self.basis.len();
        let all_rows = old_rows + rows.len();
        let mut basic_terms = Vec::new();
        for row in rows {
            let index = self.basis.len() as u32;
            let mut value = -f64::from(row.right);
            let mut terms = Vec::new();
            for &(variable, coefficient) in &row.terms {
                let Variable { value: count, slot, .. } = self.variables[variable as usize];
                self.columns[variable as usize].push((index, coefficient.into()));
                value += count * f64::from(coefficient);
                terms.extend((slot != NOT_BASIC).then_some((slot as usize, f64::from(coefficient))));
            }
            self.effort += 200.0 + 10.0 * row.terms.len() as f64 + (1.5 + terms.len() as f64) * old_rows as f64;
            basic_terms.push(terms);
            self.basis.push(self.variables.len() as u32);
            let upper = if row.is_equation { 0.0 } else { f64::INFINITY };
            self.variables.push(Variable { value, lower: 0.0, upper, reduced_cost: 0.0, slot: index });
            self.program.rows.push(row);
        }
        self.effort += 4.0 * (all_rows * (all_rows - old_rows)) as f64;
        self.norms.resize(all_rows, 1.0);
        for (entries, slack) in self.inverse.iter_mut().zip(&self.variables[self.costs.len()..]) {
            entries.resize(all_rows, 0.0);
            if slack.slot == NOT_BASIC {
                for (slot, terms) in (old_rows..).zip(&basic_terms) {
                    entries[slot] = terms.iter().map(|&(basic, coefficient)| coefficient * entries[basic]).sum();
                    self.norms[slot] += entries[slot] * entries[slot];
                }
            }
        }
        for row in old_rows..all_rows {
            self.inverse.push(vec![0.0; all_rows]);
            self.inverse[row][row] = -1.0;
        }
    }

    pub fn drop_idle_rows(&mut self) {
        let first_slack = self.costs.len();
        let keeps_row: Vec<bool> = self.slacks().iter().map(|slack| !slack.is_idle()).collect();
        let keeps = |&variable: &u32| (variable as usize).checked_sub(first_slack).is_none_or(|row| keeps_row[row]);
        let kept_slots: Vec<usize> = (0..self.basis.len()).filter(|&slot| keeps(&self.basis[slot])).collect();
        let compact = |entries: &mut Vec<f64>| {
            kept_slots.iter().enumerate().for_each(|(new, &old)| entries[new] = entries[old]);
            entries.truncate(kept_slots.len());
        };
        retain_by(&mut self.inverse, keeps_row.iter().copied());
        retain_by(&mut self.program.rows, keeps_row.iter().copied());
        retain_by(&mut self.variables, std::iter::repeat_n(true, first_slack).chain(keeps_row.iter().copied()));
        self.inverse.iter_mut().chain([&mut self.norms]).for_each(compact);

        self.basis.truncate(kept_slots.len());
        for (variable, index) in self.variables.iter_mut().zip(0..).filter(|(variable, _)| variable.slot != NOT_BASIC) {
            variable.slot = kept_slots.partition_point(|&slot| slot < variable.slot as usize) as u32;
            self.basis[variable.slot as usize] = index;
        }
        self.columns.iter_mut().for_each(Vec::clear);
        for (row, index) in self.program.rows.iter().zip(0..) {
            for &(variable, coefficient) in &row.terms {
                self.columns[variable as usize].push((index, coefficient.into()));
            }
        }
        self.effort += (kept_slots.len() as f64).powi(2) + 5.0 * self.program.entries() as f64;
    }

    /// Pivots until the solution is the best, its cost passes `cutoff`, or [`effort`](Self::effort) has
    /// reached `until`.
    pub fn solve(&mut self, cutoff: f64, until: f64) -> Status {
        self.ray.clear();
        let mut cost = self.cost();
        self.effort += 30.0 + self.costs.len() as f64;
        while cost <= cutoff {
            let Some((slot, excess)) = self.leaving_slot() else { return Status::Optimal };
            if self.effort >= until {
                return Status::Unfinished;
            }
            self.load_row(slot);
            self.load_rates();
            let Some((entering, rate)) = self.entering_variable(excess.signum()) else {
                let length = (cutoff - cost + 1.0) / excess;
                self.ray.extend(self.scratch.by_row.iter().map(|&(row, entry)| (row, length * entry)));
                break;
            };
            let price = self.variables[entering].reduced_cost / rate;
            // Within its tolerance a reduced cost may have the wrong sign, and then counts as 0.
            let price = if price * excess > 0.0 { price } else { 0.0 };
            cost += price * excess;
            for &(variable, rate) in &self.scratch.by_variable {
                self.variables[variable as usize].reduced_cost -= price * rate;
            }
            self.load_column(entering);
            self.raise(entering, excess / rate);
            let leaving = &mut self.variables[self.basis[slot] as usize];
            leaving.value = if excess > 0.0 { leaving.upper } else { leaving.lower };
            leaving.reduced_cost = -price;
            self.exchange(slot, entering, rate);
        }
        Status::TooDear
    }

    /// The slot that is farthest outside its bounds for its norm, and by how much it is above them.
    fn leaving_slot(&self) -> Option<(usize, f64)> {
        let mut chosen = None;
        let mut highest = 0.0;
        for (slot, (&variable, &norm)) in self.basis.iter().zip(&self.norms).enumerate() {
            let Variable { value, lower, upper, .. } = self.variables[variable as usize];
            if value < lower - VALUE_TOLERANCE || value > upper + VALUE_TOLERANCE {
                let excess = value - if value < lower { lower } else { upper };
                let score = excess * excess / norm.max(LEAST_PIVOT);
                if score > highest {
                    (chosen, highest) = (Some((slot, excess)), score);
                }
            }
        }
        chosen
    }

    /// Harris's ratio test: among the variables whose reduced costs reach 0 about first, the one with the
    /// largest rate. `side` is 1 if the leaving variable must fall, and -1 if it must rise.
    fn entering_variable(&self, side: f64) -> Option<(usize, f64)> {
        let candidates = self.scratch.by_variable.iter().filter_map(|&(index, rate)| {
            let Variable { value, lower, upper, reduced_cost, .. } = self.variables[index as usize];
            let direction = if value == lower { 1.0 } else { -1.0 };
            let helps = lower < upper && direction * side * rate > LEAST_PIVOT;
            helps.then(|| (index as usize, rate, (direction * reduced_cost).max(0.0)))
        });
        let reach = candidates.clone().map(|(_, rate, cost)| (cost + COST_TOLERANCE) / rate.abs()).reduce(f64::min)?;
        let first = candidates.filter(|&(_, rate, cost)| cost <= reach * rate.abs());
        first.max_by(|left, right| left.1.abs().total_cmp(&right.1.abs())).map(|(index, rate, _)| (index, rate))
    }

    fn load_row(&mut self, slot: usize) {
        let entries = (0..).zip(self.inverse.iter().map(|entries| entries[slot]));
        self.scratch.by_row.clear();
        self.scratch.by_row.extend(entries.filter(|&(_, entry)| entry != 0.0));
        self.effort += 60.0 + 5.0 * self.basis.len() as f64;
    }

    fn load_rates(&mut self) {
        let Scratch { by_row, by_variable, sums, .. } = &mut self.scratch;
        by_variable.clear();
        for &(row, entry) in by_row.iter() {
            let terms = &self.program.rows[row as usize].terms;
            for &(variable, coefficient) in terms {
                sums[variable as usize] += entry * f64::from(coefficient);
            }
            self.effort += 10.0 + 1.5 * terms.len() as f64;
        }
        for (sum, index) in sums.iter_mut().zip(0..).filter(|(sum, _)| **sum != 0.0) {
            by_variable.push((index, std::mem::take(sum)));
        }
        by_variable.extend(by_row.iter().map(|&(row, entry)| (sums.len() as u32 + row, -entry)));
        self.effort += 0.6 * sums.len() as f64 + 15.0 * by_variable.len() as f64;
        by_variable.retain(|&(index, rate)| self.variables[index as usize].slot == NOT_BASIC && rate.abs() > NOISE);
    }

    fn load_column(&mut self, variable: usize) {
        let of_slack = [(variable.wrapping_sub(self.costs.len()) as u32, -1.0)];
        let column = self.columns.get(variable).map_or(&of_slack[..], Vec::as_slice);
        let Scratch { dense, by_slot, .. } = &mut self.scratch;
        dense.clear();
        dense.resize(self.basis.len(), 0.0);
        for &(row, coefficient) in column {
            match self.variables[self.costs.len() + row as usize].slot {
                NOT_BASIC => vectorized!(add_multiple(dense, &self.inverse[row as usize], coefficient)),
                slot => dense[slot as usize] -= coefficient,
            }
        }
        by_slot.clear();
        by_slot.extend((0..).zip(dense.iter().copied()).filter(|&(_, rate)| rate.abs() > NOISE));
        self.effort += 30.0 + dense.len() as f64 * (1.5 + 0.2 * column.len() as f64);
    }

    /// Moves the variable whose column is loaded, and the basis with it.
    fn raise(&mut self, variable: usize, amount: f64) {
        self.variables[variable].value += amount;
        for &(slot, rate) in &self.scratch.by_slot {
            self.variables[self.basis[slot as usize] as usize].value -= amount * rate;
        }
    }

    /// Gives a slot to the variable whose column is loaded. Needs the slot's row loaded too.
    fn exchange(&mut self, slot: usize, entering: usize, pivot: f64) {
        let Scratch { by_row, by_slot, .. } = &self.scratch;
        let mut norm = 0.0;
        for &(row, entry) in by_row {
            let entries = &mut self.inverse[row as usize];
            let factor = entry / pivot;
            for &(other, rate) in by_slot {
                let old = entries[other as usize];
                let new = old - factor * rate;
                entries[other as usize] = if new.abs() > NOISE { new } else { 0.0 };
                self.norms[other as usize] += new * new - old * old;
            }
            entries[slot] = factor;
            norm += factor * factor;
        }
        self.norms[slot] = norm;
        self.effort += 2.0 * (by_row.len() * by_slot.len()) as f64;
        self.variables[self.basis[slot] as usize].slot = NOT_BASIC;
        self.variables[entering].slot = slot as u32;
        self.variables[entering].reduced_cost = 0.0;
        self.basis[slot] = entering as u32;
        self.pivots += 1;
    }

    /// Starts again from the basis of slacks, to be rid of rounding errors. Finding the way back takes a few
    /// pivots a row.
    pub fn restart_if_due(&mut self) {
        if self.pivots > 2000 + 16 * self.basis.len() {
            self.inverse = Vec::new();
            let effort = self.effort;
            *self = Self::new(std::mem::take(&mut self.program));
            self.effort += effort;
        }
    }
}

impl Variable {
    /// For a slack: whether its row is an inequality that could be left out.
    fn is_idle(&self) -> bool {
        self.slot != NOT_BASIC && self.upper > 0.0 && self.value > VALUE_TOLERANCE
    }
}

fn retain_by<T>(items: &mut Vec<T>, mut keeps: impl Iterator<Item = bool>) {
    items.retain(|_| keeps.next() == Some(true));
}

#[inline(always)]
fn add_multiple(target: &mut [f64], source: &[f64], factor: f64) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}
