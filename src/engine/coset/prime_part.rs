//! The quiet patterns whose order is a power of one prime, as rows of bytes.
//!
//! The rows share one modulus. A position whose turn holds a lower power of the prime is stored
//! scaled up to that modulus, so that elimination need not know the turns.

use super::{Generator, Place};
use crate::engine::algebra::modular::{self, add_multiple, gcd, negate, power_in};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};

#[derive(Clone)]
pub(super) struct PrimePart {
    pub prime: u8,
    pub modulus: u8,
    /// In Howell form: each row is the last that can change its first nonzero position, which holds a
    /// power of the prime.
    pub rows: Vec<Vec<u8>>,
}

impl PrimePart {
    /// One for each prime, by rising prime.
    pub fn all(generators: Vec<Generator>, turns: &[u32], budget: &Budget) -> Result<Vec<Self>, Stop> {
        let mut by_prime: Vec<_> = generators
            .into_iter()
            .filter_map(|generator| Some((modular::factors(generator.modulus).first()?.0, generator.values)))
            .collect();
        by_prime.sort_by_cached_key(|&(prime, _)| usize::from(prime));
        let mut parts = Vec::new();
        for generators in by_prime.chunk_by_mut(|left, right| left.0 == right.0) {
            let prime = generators[0].0;
            let powers: Vec<u8> = turns.iter().map(|&turn| power_in(turn, prime)).collect();
            let modulus = powers.iter().copied().max().unwrap_or(1);
            let mut rows = Vec::new();
            for (_, values) in generators {
                budget.check()?;
                for (value, &power) in values.iter_mut().zip(&powers).filter(|(value, _)| **value != 0) {
                    *value = *value % power * (modulus / power);
                }
                rows.push(std::mem::take(values));
            }
            let mut part = Self { prime, modulus, rows };
            part.reduce(0..turns.len(), budget)?;
            parts.push(part);
        }
        Ok(parts)
    }

    pub fn with_rows(&self, rows: Vec<Vec<u8>>) -> Self {
        Self { prime: self.prime, modulus: self.modulus, rows }
    }

    pub fn from_bits(basis: &BitMatrix) -> Self {
        let rows = (0..basis.rows()).map(|row| bits::unpack(basis.row(row), basis.columns()));
        Self { prime: 2, modulus: 2, rows: rows.collect() }
    }

    /// The part has `prime` to this power words. Needs Howell form for the positions in their own order.
    pub fn digits(&self) -> usize {
        self.rows.iter().map(|row| self.digits_in(row) as usize).sum()
    }

    /// So many digits below the prime name the multiples of a row that differ at its first nonzero position.
    pub fn digits_in(&self, row: &[u8]) -> u32 {
        row.iter().find(|&&value| value != 0).map_or(0, |&lead| (self.modulus / lead).ilog(self.prime))
    }

    /// Reads stored values as what they add to positions with these places.
    pub fn reader(&self, places: impl Iterator<Item = Place>) -> Reader {
        let mut last: Option<Unit> = None;
        let unit = |place| *last.insert(last.filter(|last| last.place == place).unwrap_or_else(|| self.unit(place)));
        Reader(places.map(unit).collect())
    }

    fn unit(&self, place: Place) -> Unit {
        let power = power_in(place.turn, self.prime);
        let rest = place.turn / u32::from(power);
        let inverse = modular::inverse((rest % u32::from(power)) as u8, power).unwrap_or(0);
        Unit { place, stored: self.modulus / power, value: rest * u32::from(inverse) }
    }

    /// Brings the rows to Howell form for this order of the positions, and returns their pivots.
    /// Earlier rows are made as small as they can be at each pivot.
    pub fn reduce(&mut self, order: impl Iterator<Item = usize>, budget: &Budget) -> Result<Vec<usize>, Stop> {
        let modulus = self.modulus;
        let mut pivots = Vec::new();
        for (step, pivot) in order.enumerate() {
            let rank = pivots.len();
            if rank == self.rows.len() {
                break;
            }
            budget.check_at(step)?;
            let changing = (rank..self.rows.len()).filter(|&row| self.rows[row][pivot] != 0);
            let Some(found) = changing.min_by_key(|&row| gcd(self.rows[row][pivot], modulus)) else { continue };
            budget.check()?;
            let lead = gcd(self.rows[found][pivot], modulus);
            let inverse = modular::inverse(self.rows[found][pivot] / lead, modulus).expect("coprime to the prime");
            let row = modular::scaled(&self.rows.swap_remove(found), inverse, modulus);
            for other in self.rows.iter_mut().filter(|other| other[pivot] >= lead) {
                let times = negate(other[pivot] / lead, modulus);
                add_multiple(other, &row, times, modulus);
            }
            if lead > 1 {
                // This multiple is zero at the pivot, but maybe not elsewhere.
                self.rows.push(modular::scaled(&row, modulus / lead, modulus));
            }
            self.rows.insert(rank, row);
            pivots.push(pivot);
        }
        self.rows.truncate(pivots.len());
        Ok(pivots)
    }
}

/// The least step of one position: how it is stored, and what it adds.
#[derive(Clone, Copy)]
struct Unit {
    place: Place,
    stored: u8,
    value: u32,
}

pub(super) struct Reader(Vec<Unit>);

impl Reader {
    /// `row` starts at position `start`.
    pub fn values(&self, start: usize, row: &[u8]) -> Vec<u32> {
        let value = |(&stored, unit): (&u8, &Unit)| match (stored, unit.stored, unit.value) {
            (0, _, _) | (_, 1, 1) => stored.into(),
            _ => unit.place.multiply(unit.value, (stored / unit.stored).into()),
        };
        row.iter().zip(&self.0[start..]).map(value).collect()
    }
}
