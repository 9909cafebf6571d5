//! Splits the quiet patterns into blocks that share no position.
//!
//! In a reduced basis each pattern has a position of its own, so two patterns can be parted exactly
//! when no chain of overlaps links them.

use std::sync::Arc;

use super::{Block, Code, binary, modular};
use crate::algebra::{BitMatrix, Kernel, bits};
use crate::budget::{Budget, Stop};

/// `position` says where each column of the kernel lies in a whole solution. With `grid_width`, the
/// positions are the cells of a grid, which lets the class join try their parity classes.
pub(crate) fn split(
    kernel: Kernel,
    modulus: u8,
    position: impl Fn(usize) -> usize,
    grid_width: Option<usize>,
    budget: &Budget,
) -> Result<Vec<Block>, Stop> {
    let positions =
        |columns: &[u32]| columns.iter().map(|&column| position(column as usize) as u32).collect::<Vec<_>>();
    let mut blocks = Vec::new();
    match kernel {
        Kernel::Binary(mut basis) => {
            basis.reduce(0..basis.columns(), budget)?;
            for group in overlapping_groups(&basis, budget)? {
                let (rows, length) = (group.rows.len(), bits::weight(&group.support));
                let memory = budget.claim(BitMatrix::bytes_for(rows, length) + 9 * length)?;
                let columns = group.columns();
                let mut part = BitMatrix::zeros(0, length);
                for &row in &group.rows {
                    budget.check()?;
                    let row = basis.row(row);
                    part.push_row(&bits::pack(columns.iter().map(|&column| bits::get(row, column as usize))));
                }
                let positions = positions(&columns);
                let class = |cell: usize, width: usize| (cell / width % 2 * 2 + cell % width % 2) as u8;
                let classes =
                    grid_width.map(|width| positions.iter().map(|&cell| class(cell as usize, width)).collect());
                blocks
                    .push(Block { positions, code: Code::Binary(Arc::new(binary::Code::new(part, classes, memory))) });
            }
        }
        Kernel::Modular(generators) => {
            let mut supports = BitMatrix::zeros(0, generators.first().map_or(0, |(values, _)| values.len()));
            for (values, _) in &generators {
                budget.check()?;
                supports.push_row(&bits::pack(values.iter().map(|&value| value != 0)));
            }
            for group in overlapping_groups(&supports, budget)? {
                let columns = group.columns();
                let memory = budget.claim((group.rows.len() + 4) * columns.len())?;
                let restrict = |&row: &usize| {
                    let (values, order) = &generators[row];
                    (columns.iter().map(|&column| values[column as usize]).collect(), *order)
                };
                let code = modular::Code::new(group.rows.iter().map(restrict).collect(), modulus, memory);
                blocks.push(Block { positions: positions(&columns), code: Code::Modular(Arc::new(code)) });
            }
        }
    }
    Ok(blocks)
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
    for row in 0..supports.rows() {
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
