//! Splits the quiet patterns into blocks that share no position.
//!
//! In a reduced basis each pattern has a position of its own, so two patterns can be parted exactly
//! when no chain of overlaps links them.

use std::sync::Arc;

use super::binary::BinaryCode;
use super::block::{Block, Patterns};
use super::modular::ModularCode;
use super::place::Places;
use super::prime_part::PrimePart;
use super::{Generator, Layout, QuietPatterns};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};

/// The many small vectors of even the smallest block.
const BYTES_A_BLOCK: usize = 600;

/// Positions that no pattern changes are in no block.
pub(crate) fn blocks(patterns: QuietPatterns, layout: &Layout, budget: &Budget) -> Result<Vec<Arc<Block>>, Stop> {
    match patterns {
        QuietPatterns::Binary(basis) => binary_blocks(basis, layout, budget),
        QuietPatterns::Modular(generators) => modular_blocks(generators, layout, budget),
        QuietPatterns::Unlisted => {
            let length = layout.equations.expect("unlisted patterns have equations").by_column.len();
            let columns: Vec<u32> = (0..length as u32).collect();
            Ok(vec![Block::new(Patterns::Unlisted, &columns, positions_of(&columns, layout), layout, budget)?])
        }
    }
}

fn binary_blocks(mut basis: BitMatrix, layout: &Layout, budget: &Budget) -> Result<Vec<Arc<Block>>, Stop> {
    if !is_reduced(&basis) {
        basis.reduce(0..basis.columns(), budget)?;
    }
    let block = |group: &Group| binary_block(&basis, group, layout, budget);
    overlapping_groups(&basis, budget)?.iter().map(block).collect()
}

/// Whether each row has a column of its own.
fn is_reduced(basis: &BitMatrix) -> bool {
    let mut used = vec![0; basis.stride()];
    let mut shared = vec![0; basis.stride()];
    for row in 0..basis.rows() {
        for ((used, shared), word) in used.iter_mut().zip(&mut shared).zip(basis.row(row)) {
            *shared |= *used & word;
            *used |= word;
        }
    }
    (0..basis.rows()).all(|row| basis.row(row).iter().zip(&shared).any(|(word, shared)| word & !shared != 0))
}

fn binary_block(basis: &BitMatrix, group: &Group, layout: &Layout, budget: &Budget) -> Result<Arc<Block>, Stop> {
    let length = bits::weight(&group.support);
    let memory = budget.claim(BitMatrix::bytes_for(group.rows.len(), length) + 9 * length + BYTES_A_BLOCK)?;
    let columns = group.columns();
    let mut part = BitMatrix::zeros(0, length);
    for &row in &group.rows {
        budget.check()?;
        part.push_row(&bits::select(basis.row(row), &group.support, length));
    }
    let positions = positions_of(&columns, layout);
    let code = BinaryCode::new(part, &positions, layout.grid, memory);
    Block::new(Patterns::Binary(code), &columns, positions, layout, budget)
}

fn modular_blocks(generators: Vec<Generator>, layout: &Layout, budget: &Budget) -> Result<Vec<Arc<Block>>, Stop> {
    let length = generators.first().map_or(0, |generator| generator.values.len());
    let _memory = budget.claim((2 * generators.len() + 16).saturating_mul(length))?;
    let mut changes = vec![0; length];
    for generator in &generators {
        changes.iter_mut().zip(&generator.values).for_each(|(change, value)| *change |= value);
    }
    let place = |column: usize| (layout.place)((layout.position)(column));
    let turns: Vec<u32> = (0..length).map(|column| if changes[column] == 0 { 1 } else { place(column).turn }).collect();
    let parts = PrimePart::all(generators, &turns, budget)?;
    let rows: Vec<_> = parts.iter().flat_map(|part| part.rows.iter().map(move |row| (part, row))).collect();
    let mut supports = BitMatrix::zeros(0, length);
    for (_, row) in &rows {
        budget.check()?;
        supports.push_row(&bits::pack(row.iter().map(|&value| value != 0)));
    }
    let mut blocks = Vec::new();
    for mut group in overlapping_groups(&supports, budget)? {
        let columns = group.columns();
        if columns.iter().all(|&column| turns[column as usize] == 2) {
            blocks.push(binary_block(&supports, &group, layout, budget)?);
            continue;
        }
        let memory = budget.claim((group.rows.len() + Places::BYTES_EACH + 4) * columns.len() + BYTES_A_BLOCK)?;
        group.rows.sort_unstable();
        let restrict = |of_one_prime: &[usize]| {
            let restricted = |&row: &usize| columns.iter().map(|&column| rows[row].1[column as usize]).collect();
            rows[of_one_prime[0]].0.with_rows(of_one_prime.iter().map(restricted).collect())
        };
        let parts = group.rows.chunk_by(|&left, &right| rows[left].0.prime == rows[right].0.prime).map(restrict);
        let places = Places::new(columns.iter().map(|&column| place(column as usize)).collect());
        let code = ModularCode::new(places, parts.collect(), memory);
        blocks.push(Block::new(Patterns::Modular(code), &columns, positions_of(&columns, layout), layout, budget)?);
    }
    Ok(blocks)
}

fn positions_of(columns: &[u32], layout: &Layout) -> Arc<[u32]> {
    columns.iter().map(|&column| (layout.position)(column as usize) as u32).collect()
}

struct Group {
    rows: Vec<usize>,
    support: Vec<u64>,
}

impl Group {
    fn columns(&self) -> Vec<u32> {
        bits::ones(&self.support).map(|column| column as u32).collect()
    }
}

fn overlapping_groups(supports: &BitMatrix, budget: &Budget) -> Result<Vec<Group>, Stop> {
    let mut groups: Vec<Group> = Vec::new();
    let mut covered = vec![0; supports.stride()];
    let mut memory = budget.claim(0)?;
    // Patterns that depend on others were reduced to zero.
    for row in (0..supports.rows()).filter(|&row| bits::weight(supports.row(row)) > 0) {
        budget.check()?;
        budget.resize(&mut memory, BitMatrix::bytes_for(groups.len() + 2, supports.columns()))?;
        let mut merged = Group { rows: vec![row], support: supports.row(row).to_vec() };
        for word in 0..covered.len() {
            // While a group is merged in, `covered` leaves it out.
            while let Some(bit) = bits::word_ones(supports.row(row)[word] & covered[word]).next() {
                let index = groups.iter().position(|group| group.support[word] >> bit & 1 == 1);
                let group = groups.swap_remove(index.expect("covered by a group"));
                bits::xor(&mut covered, &group.support);
                merged.support.iter_mut().zip(&group.support).for_each(|(merged, other)| *merged |= other);
                merged.rows.extend(group.rows);
            }
        }
        bits::xor(&mut covered, &merged.support);
        groups.push(merged);
    }
    Ok(groups)
}
