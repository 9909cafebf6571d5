//! A linear system modulo k, factored once for any number of right-hand sides.
//!
//! Peeling removes the sparse part, and dense elimination does the rest. The tests multiply every
//! solution, contradiction and kernel vector back, and count the kernel by plain elimination.

use super::diagonal::Diagonal;
use super::echelon::Echelon;
use super::peeling::Peeling;
use super::{BitMatrix, Lists, Solved, bits};
use crate::engine::budget::{Budget, Claim, Stop};

/// The many small vectors of even the smallest system, in a list of systems that is growing.
const BYTES_A_SYSTEM: usize = 1200;

pub(crate) struct System {
    peeling: Peeling,
    core: Core,
    _memory: Claim,
}

enum Core {
    Binary(Echelon),
    Modular(Diagonal),
}

/// The solutions for a zero right side.
pub(crate) enum Kernel {
    /// A basis, one vector a row.
    Binary(BitMatrix),
    /// Generators with their orders. Each solution is a sum of their multiples in just one way.
    Modular(Vec<(Vec<u8>, u8)>),
}

impl Kernel {
    /// Each generator, with a byte for each unknown.
    pub fn into_rows(self) -> Vec<Vec<u8>> {
        match self {
            Self::Binary(basis) => (0..basis.rows()).map(|row| bits::unpack(basis.row(row), basis.columns())).collect(),
            Self::Modular(generators) => generators.into_iter().map(|(values, _)| values).collect(),
        }
    }
}

impl System {
    /// Whether so many entries are set that looking for structure costs more than it can save.
    pub fn is_dense(equations: usize, columns: &Lists) -> bool {
        equations >= 256 && columns.total_items() >= equations.saturating_mul(columns.len()) / 16
    }

    /// `columns` lists the equations of each unknown, as often as its coefficient says.
    pub fn new(equations: usize, columns: &Lists, modulus: u8, budget: &Budget) -> Result<Self, Stop> {
        if modulus == 2 && Self::is_dense(equations, columns) {
            let memory = budget.claim(BitMatrix::bytes_for(columns.len(), equations).saturating_mul(2))?;
            let core = Core::Binary(Echelon::new(pack_columns(equations, columns, budget)?, budget)?);
            return Ok(Self { peeling: Peeling::none(equations, columns.len(), modulus), core, _memory: memory });
        }
        let sparse_bytes = Peeling::bytes_for(equations, columns).saturating_add(BYTES_A_SYSTEM);
        let mut memory = budget.claim(sparse_bytes)?;
        let peeling = Peeling::new(equations, columns, modulus, budget)?;
        let (rows, symbols) = peeling.core_size();
        let core = if modulus == 2 {
            budget.resize(&mut memory, sparse_bytes.saturating_add(BitMatrix::bytes_for(rows, symbols)))?;
            Core::Binary(Echelon::new(peeling.core_bits(budget)?, budget)?)
        } else {
            budget.resize(&mut memory, sparse_bytes.saturating_add(Diagonal::bytes_for(rows, symbols, modulus)))?;
            Core::Modular(Diagonal::new(&peeling.core_bytes(budget)?, symbols, modulus, budget)?)
        };
        Ok(Self { peeling, core, _memory: memory })
    }

    pub fn solve(&self, right: &[u8]) -> Solved<Vec<u8>> {
        let core_right = self.peeling.core_right(right);
        let solved = match &self.core {
            Core::Binary(echelon) => echelon.solve(&core_right),
            Core::Modular(diagonal) => diagonal.solve(&core_right),
        };
        match solved {
            Solved::Solution(symbols) => Solved::Solution(self.peeling.chase(&symbols, Some(right))),
            Solved::Contradiction(weights) => Solved::Contradiction(self.peeling.lift_contradiction(&weights)),
        }
    }

    /// The order of each generator of the kernel, without building any. Each is a prime power.
    pub fn kernel_orders(&self) -> Vec<u8> {
        match &self.core {
            Core::Binary(echelon) => vec![2; echelon.nullity()],
            Core::Modular(diagonal) => diagonal.kernel_orders().collect(),
        }
    }

    /// The kernel, and the claim on its memory.
    pub fn kernel(&self, budget: &Budget) -> Result<(Kernel, Claim), Stop> {
        let (orders, unknowns) = (self.kernel_orders(), self.peeling.unknowns());
        match &self.core {
            Core::Binary(echelon) => {
                let memory = budget.claim(BitMatrix::bytes_for(orders.len(), unknowns))?;
                let _scratch = budget.claim(BitMatrix::bytes_for(unknowns, orders.len()).saturating_mul(3))?;
                Ok((Kernel::Binary(self.peeling.lift_bits(&echelon.kernel(budget)?, budget)?), memory))
            }
            Core::Modular(diagonal) => {
                let memory = budget.claim(orders.len().saturating_mul(unknowns))?;
                let lift = |(symbols, order): (Vec<u8>, u8)| {
                    budget.check().map(|()| (self.peeling.chase(&symbols, None), order))
                };
                Ok((Kernel::Modular(diagonal.kernel().zip(orders).map(lift).collect::<Result<_, _>>()?), memory))
            }
        }
    }
}

fn pack_columns(equations: usize, columns: &Lists, budget: &Budget) -> Result<BitMatrix, Stop> {
    let mut by_unknown = BitMatrix::zeros(columns.len(), equations);
    for (unknown, column) in columns.iter().enumerate() {
        budget.check()?;
        let row = by_unknown.row_mut(unknown);
        // Neighbouring entries share a word; four far-apart streams keep its updates from queueing.
        let quarter = column.len() / 4;
        for index in 0..quarter {
            for stream in 0..4 {
                bits::flip(row, column[stream * quarter + index] as usize);
            }
        }
        column[4 * quarter..].iter().for_each(|&equation| bits::flip(row, equation as usize));
    }
    Ok(by_unknown.transposed())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::budget::unlimited;
    use crate::engine::random::Random;
    use crate::engine::simd::on_every_level;

    fn product(equations: usize, columns: &Lists, values: &[u8], modulus: u8) -> Vec<u8> {
        let mut sums = vec![0; equations];
        for (column, &value) in columns.iter().zip(values) {
            column.iter().for_each(|&equation| sums[equation as usize] += usize::from(value));
        }
        sums.iter().map(|sum| (sum % usize::from(modulus)) as u8).collect()
    }

    fn plain_rank(equations: usize, columns: &Lists) -> usize {
        let mut matrix = BitMatrix::zeros(columns.len(), equations);
        for (row, column) in columns.iter().enumerate() {
            column.iter().for_each(|&equation| matrix.flip(row, equation as usize));
        }
        matrix.reduce(0..equations, &unlimited()).unwrap().len()
    }

    fn check(equations: usize, columns: &Lists, modulus: u8, random: &mut Random) {
        let system = System::new(equations, columns, modulus, &unlimited()).unwrap();
        let mut draw = |count| (0..count).map(|_| random.below(modulus.into()) as u8).collect::<Vec<_>>();
        let reachable = product(equations, columns, &draw(columns.len()), modulus);
        assert!(matches!(system.solve(&reachable), Solved::Solution(_)));
        for right in [reachable, draw(equations)] {
            match system.solve(&right) {
                Solved::Solution(values) => {
                    assert_eq!(product(equations, columns, &values, modulus), right)
                }
                Solved::Contradiction(weights) => {
                    let weigh =
                        |column: &[u32]| column.iter().map(|&row| usize::from(weights[row as usize])).sum::<usize>();
                    assert!(columns.iter().all(|column| weigh(column) % usize::from(modulus) == 0));
                    assert_ne!(crate::engine::algebra::modular::dot(&weights, &right, modulus), 0);
                }
            }
        }
        let (kernel, _) = system.kernel(&unlimited()).unwrap();
        if let Kernel::Binary(basis) = &kernel {
            assert_eq!(basis.rows(), columns.len() - plain_rank(equations, columns));
            assert_eq!(basis.clone().reduce(0..columns.len(), &unlimited()).unwrap().len(), basis.rows());
        }
        for values in kernel.into_rows() {
            assert_eq!(product(equations, columns, &values, modulus), vec![0; equations]);
        }
    }

    fn random_columns(equations: usize, unknowns: usize, most: usize, random: &mut Random) -> Lists {
        (0..unknowns)
            .map(|_| (0..random.below(most + 1)).map(|_| random.below(equations) as u32).collect::<Vec<_>>())
            .collect()
    }

    #[test]
    fn two_state_systems_at_word_and_strip_edges() {
        let mut random = Random::new(2);
        let sizes = [(1, 1), (63, 65), (64, 64), (65, 63), (129, 300), (511, 513), (700, 512), (600, 1200)];
        on_every_level(|| {
            for (equations, unknowns) in sizes {
                for most in [4, 40, equations] {
                    check(equations, &random_columns(equations, unknowns, most, &mut random), 2, &mut random);
                }
            }
        });
    }

    #[test]
    fn prime_and_composite_moduli() {
        let mut random = Random::new(3);
        on_every_level(|| {
            for modulus in [3, 4, 6, 8, 9, 12, 128, 210, 243, 251, 255] {
                for (equations, unknowns) in [(1, 3), (5, 5), (9, 4), (63, 65), (80, 130)] {
                    for most in [3, 600] {
                        check(equations, &random_columns(equations, unknowns, most, &mut random), modulus, &mut random);
                    }
                }
            }
        });
    }
}
