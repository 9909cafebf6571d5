//! Dense elimination modulo any k, where division may fail.
//!
//! A system is solved modulo each prime power of k, and the Chinese remainder theorem joins the
//! results. Modulo `p^e`, pivots are taken in order of how often `p` divides them. A pivot then
//! divides everything that is left, so it clears its column, and its whole row is a multiple of it:
//! the row reads `p^v · (x + ...) = right`. That is the Smith form in all but name. It has a solution
//! exactly when `p^v` divides the right side, and then `p^v` of them.
//!
//! Cost: `n³ / 3` byte steps for each prime, in vectors. Tested through [`super::System`].

use super::Solved;
use super::modular::{self, add_multiple, multiply, negate, subtract};
use crate::engine::budget::{Budget, Stop};

pub(crate) struct Diagonal {
    modulus: u8,
    columns: usize,
    parts: Vec<PrimePower>,
}

impl Diagonal {
    pub fn bytes_for(rows: usize, columns: usize, modulus: u8) -> usize {
        rows.saturating_mul(2 * columns + 128).saturating_add(400).saturating_mul(modular::factors(modulus).len() + 1)
    }

    pub fn new(rows: &[Vec<u8>], columns: usize, modulus: u8, budget: &Budget) -> Result<Self, Stop> {
        let factor = |(prime, exponent)| PrimePower::new(rows, columns, prime, exponent, budget);
        let parts = modular::factors(modulus).into_iter().map(factor).collect::<Result<_, _>>()?;
        Ok(Self { modulus, columns, parts })
    }

    pub fn solve(&self, right: &[u8]) -> Solved<Vec<u8>> {
        let mut unknowns = vec![0; self.columns];
        for part in &self.parts {
            let others = self.modulus / part.modulus;
            match part.solve(right) {
                Solved::Solution(values) => {
                    let inverse = modular::inverse(others % part.modulus, part.modulus).expect("coprime factors");
                    add_multiple(&mut unknowns, &values, others * inverse, self.modulus);
                }
                Solved::Contradiction(weights) => {
                    return Solved::Contradiction(modular::scaled(&weights, others, self.modulus));
                }
            }
        }
        Solved::Solution(unknowns)
    }

    /// The order of each generator of the kernel, which is the direct sum of their cycles.
    pub fn kernel_orders(&self) -> impl Iterator<Item = u8> {
        self.parts.iter().flat_map(|part| part.freedoms().map(|(_, order)| order))
    }

    pub fn kernel(&self) -> impl Iterator<Item = Vec<u8>> {
        self.parts.iter().flat_map(move |part| {
            part.freedoms().map(move |(column, order)| {
                let mut unknowns = vec![0; self.columns];
                unknowns[column] = part.modulus / order;
                part.substitute_back(&mut unknowns);
                modular::scaled(&unknowns, self.modulus / part.modulus, self.modulus)
            })
        })
    }
}

struct Row {
    origin: usize,
    /// For a pivot row, divided by its pivot.
    entries: Vec<u8>,
    /// How many times each earlier pivot row was added.
    added: Vec<u8>,
}

struct Pivot {
    column: usize,
    /// The power of the prime that divides the pivot.
    divisor: u8,
    /// The inverse of the rest of the pivot.
    inverse: u8,
}

struct PrimePower {
    modulus: u8,
    columns: usize,
    rows: Vec<Row>,
    pivots: Vec<Pivot>,
}

impl PrimePower {
    fn new(rows: &[Vec<u8>], columns: usize, prime: u8, exponent: u32, budget: &Budget) -> Result<Self, Stop> {
        let modulus = prime.pow(exponent);
        let mut part = Self { modulus, columns, rows: Vec::new(), pivots: Vec::new() };
        for (origin, row) in rows.iter().enumerate() {
            budget.check_at(origin)?;
            let entries = row.iter().map(|entry| entry % modulus).collect();
            part.rows.push(Row { origin, entries, added: Vec::with_capacity(columns.min(rows.len())) });
        }
        let mut open: Vec<usize> = (0..columns).collect();
        for divisor in (0..exponent).map(|power| prime.pow(power)) {
            let mut skipped = Vec::new();
            for column in open {
                budget.check()?;
                let qualifies = |row: &Row| !row.entries[column].is_multiple_of(divisor * prime);
                match part.rows[part.pivots.len()..].iter().position(qualifies) {
                    Some(offset) => {
                        let first_open = skipped.first().copied().unwrap_or(column);
                        part.eliminate(offset, column, divisor, first_open);
                    }
                    None => skipped.push(column),
                }
            }
            open = skipped;
        }
        Ok(part)
    }

    /// Columns before `first_open` are zero in every row that is left.
    fn eliminate(&mut self, offset: usize, column: usize, divisor: u8, first_open: usize) {
        let (modulus, left) = (self.modulus, &mut self.rows[self.pivots.len()..]);
        left.swap(0, offset);
        let (pivot_row, below) = left.split_first_mut().expect("a pivot was found");
        let inverse = modular::inverse(pivot_row.entries[column] / divisor, modulus).expect("coprime to the prime");
        for row in below {
            let factor = negate(multiply(row.entries[column] / divisor, inverse, modulus), modulus);
            row.added.push(factor);
            if factor != 0 {
                add_multiple(&mut row.entries[first_open..], &pivot_row.entries[first_open..], factor, modulus);
            }
        }
        for entry in &mut pivot_row.entries[first_open..] {
            *entry = multiply(*entry / divisor, inverse, modulus);
        }
        self.pivots.push(Pivot { column, divisor, inverse });
    }

    fn solve(&self, right: &[u8]) -> Solved<Vec<u8>> {
        let modulus = self.modulus;
        let (mut reduced, mut unknowns) = (Vec::with_capacity(self.rows.len()), vec![0; self.columns]);
        for (index, row) in self.rows.iter().enumerate() {
            let side = modular::add(right[row.origin] % modulus, modular::dot(&row.added, &reduced, modulus), modulus);
            let pivot = self.pivots.get(index);
            let divisor = pivot.map_or(modulus, |pivot| pivot.divisor);
            if !side.is_multiple_of(divisor) {
                return Solved::Contradiction(self.equations_behind(index, modulus / divisor));
            }
            if let Some(pivot) = pivot {
                unknowns[pivot.column] = multiply(side / divisor, pivot.inverse, modulus);
            }
            reduced.push(side);
        }
        self.substitute_back(&mut unknowns);
        Solved::Solution(unknowns)
    }

    /// On entry each pivot's unknown holds the right side of its row.
    fn substitute_back(&self, unknowns: &mut [u8]) {
        for (pivot, row) in self.pivots.iter().zip(&self.rows).rev() {
            let side = std::mem::take(&mut unknowns[pivot.column]);
            let known = modular::dot(&row.entries, unknowns, self.modulus);
            unknowns[pivot.column] = subtract(side, known, self.modulus);
        }
    }

    /// The weights of the equations that sum to `factor` times a reduced row.
    fn equations_behind(&self, index: usize, factor: u8) -> Vec<u8> {
        let (mut by_row, mut weights) = (vec![0; index + 1], vec![0; self.rows.len()]);
        by_row[index] = factor;
        for (index, row) in self.rows[..=index].iter().enumerate().rev() {
            weights[row.origin] = by_row[index];
            add_multiple(&mut by_row, &row.added, weights[row.origin], self.modulus);
        }
        weights
    }

    /// Each unknown that has a choice, and how many values it may take.
    fn freedoms(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let mut orders = vec![self.modulus; self.columns];
        self.pivots.iter().for_each(|pivot| orders[pivot.column] = pivot.divisor);
        orders.into_iter().enumerate().filter(|&(_, order)| order > 1)
    }
}
