//! The permutations of the positions that map a coset to itself.
//!
//! The turns and mirrors of the grid are tried. Each is checked against the very coset that is searched, so no
//! rule of the puzzle has to be known.
//!
//! Cost: an elimination for each generator. Tested on boards whose symmetry is known.

use rustc_hash::FxHashMap;

use super::BinaryCode;
use super::light_words::{try_cost, zero_on_pivots};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::symmetry::Symmetry;

/// The turns and mirrors of a square.
const MOST_ELEMENTS: usize = 8;
/// A smaller coset is searched whole sooner than its symmetry is found.
const LEAST_DIMENSION: usize = 16;

/// It maps a word to the one that has at `p` what the word has at `permutation[p]`.
pub(super) type Permutation = Vec<u32>;

/// A group of permutations, each of which maps the coset to itself.
pub(super) struct Group {
    /// The identity comes first.
    pub elements: Vec<Permutation>,
    /// Positions on which no two words of the coset agree.
    pub pivots: Vec<usize>,
    _memory: Claim,
}

impl Group {
    pub fn is_worth_finding(code: &BinaryCode) -> bool {
        code.grid.is_some() && code.dimension() >= LEAST_DIMENSION
    }

    /// Estimated nanoseconds for [`of`](Self::of).
    pub fn cost(code: &BinaryCode) -> f64 {
        4.0 * try_cost(&code.basis, 2) + 100.0 * code.length() as f64
    }

    /// The symmetries of the coset of `word`, among those of the grid.
    pub fn of(code: &BinaryCode, word: &[u64], budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(code.length().saturating_mul(8 * MOST_ELEMENTS))?;
        let _scratch = budget.claim(BitMatrix::bytes_for(code.dimension() + 64, code.length()).saturating_mul(4))?;
        let mut basis = code.basis.clone();
        let pivots = basis.reduce(0..code.length(), budget)?;
        let is_in_code = |word: Vec<u64>| bits::is_zero(&zero_on_pivots(&basis, &pivots, word));
        let mut elements = vec![(0..code.length() as u32).collect::<Permutation>()];
        for candidate in candidates(code, budget)? {
            budget.check()?;
            let mut difference = bits::pack(candidate.iter().map(|&position| bits::get(word, position as usize)));
            bits::xor(&mut difference, word);
            if elements.contains(&candidate) || !is_in_code(difference) {
                continue;
            }
            let moved = permute_columns(&basis, &candidate);
            if (0..moved.rows()).all(|row| is_in_code(moved.row(row).to_vec())) {
                elements = generate(&elements, &candidate);
            }
        }
        Ok(Self { elements, pivots, _memory })
    }
}

/// The turns and mirrors of the grid that map the code's cells to themselves.
pub(super) fn candidates(code: &BinaryCode, budget: &Budget) -> Result<impl Iterator<Item = Permutation>, Stop> {
    let memory = budget.claim(code.length().saturating_mul(48))?;
    let position_of: FxHashMap<usize, u32> = code.cells.iter().map(|&cell| cell as usize).zip(0..).collect();
    Ok(code.grid.into_iter().flat_map(Symmetry::of_rectangle).filter_map(move |symmetry| {
        let _booked = &memory;
        code.cells.iter().map(|&cell| position_of.get(&symmetry.image(cell as usize)?).copied()).collect()
    }))
}

pub(super) fn compose(first: &[u32], second: &[u32]) -> Permutation {
    first.iter().map(|&position| second[position as usize]).collect()
}

/// The matrix whose columns are these columns of another.
pub(super) fn permute_columns(matrix: &BitMatrix, columns: &[u32]) -> BitMatrix {
    let by_column = matrix.transposed();
    let words = columns.iter().flat_map(|&column| by_column.row(column as usize)).copied().collect();
    BitMatrix::from_words(columns.len(), matrix.rows(), words).transposed()
}

/// The group that a group and one more element generate.
fn generate(group: &[Permutation], added: &Permutation) -> Vec<Permutation> {
    let mut elements = group.to_vec();
    let mut next = 0;
    while next < elements.len() {
        for generator in group[1..].iter().chain([added]) {
            let product = compose(&elements[next], generator);
            if !elements.contains(&product) {
                elements.push(product);
            }
        }
        next += 1;
    }
    elements
}
