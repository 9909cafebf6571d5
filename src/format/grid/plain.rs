//! The fast path for rows: 64 cells at a time, straight into bits.
//!
//! It takes rows of one-byte symbols that are packed, or parted by one and the same byte. The comparisons that
//! make the bits also validate the text. Any other row is read cell by cell, which is its oracle in the tests.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x64};

use super::Planes;
use crate::engine::algebra::bits;
use crate::engine::simd::vectorized;

/// A line, and perhaps others that have their cells at the same place, with the same bytes round them.
pub(super) struct Lines<'a> {
    pub text: &'a [u8],
    /// The length of the first line with its ending, and the part of it that holds cells.
    pub stride: usize,
    pub cells: Range<usize>,
    /// How many of them may be read.
    pub most: usize,
}

impl<'a> Lines<'a> {
    pub fn one(text: &'a str) -> Self {
        Self { text: text.as_bytes(), stride: text.len(), cells: 0..text.len(), most: 1 }
    }
}

/// Makes `rows` of as many lines as are plain, and says whether the first is. `symbols` are those of states 0 to 2.
pub(super) fn read(lines: &Lines, symbols: [Option<char>; 3], rows: &mut Planes) -> bool {
    let symbols = symbols.map(|symbol| symbol.filter(char::is_ascii_graphic).map(|symbol| symbol as u8));
    let Lines { text, stride, ref cells, most } = *lines;
    let (before, first, after) = (&text[..cells.start], &text[cells.clone()], &text[cells.end..stride]);
    let separator = first.get(1).copied().filter(|byte| b" \t,;".contains(byte));
    // A first look spares titles and empty lines the rest.
    if first.is_empty() || !symbols.contains(&Some(first[0])) || (separator.is_some() && first.len() % 2 == 0) {
        return false;
    }
    let width = if separator.is_some() { first.len().div_ceil(2) } else { first.len() };
    let (mut height, [ones, twos]) = (0, rows.reset());
    vectorized!(simd => {
        for line in text.chunks_exact(stride).take(most) {
            let is_alike = before.iter().zip(line).chain(after.iter().zip(&line[cells.end..])).all(|(a, b)| a == b);
            let (row, mut faults) = (&text[height * stride + cells.start..], 0);
            for start in (0..width).step_by(64) {
                let (cells, wrong_gaps) = load_cells(simd, row, start, separator);
                let (one, two) = (equal(cells, symbols[1]), equal(cells, symbols[2]));
                let wrong_cells = !(equal(cells, symbols[0]) | one | two);
                let used = lowest_bits(width - start);
                faults |= (wrong_cells & used) | (wrong_gaps & lowest_bits(width - start - 1));
                ones.push(one & used);
                twos.push(two & used);
            }
            if faults != 0 || !is_alike {
                break;
            }
            height += 1;
        }
    });
    ones.truncate(height * bits::words_for(width));
    twos.truncate(ones.len());
    (rows.height, rows.width) = (height, width);
    height > 0
}

#[inline(always)]
fn lowest_bits(count: usize) -> u64 {
    if count < 64 { !(u64::MAX << count) } else { u64::MAX }
}

/// 64 cells of a row from `start` on, and a bit for each that its separator does not follow.
#[inline(always)]
fn load_cells<S: Simd>(simd: S, row: &[u8], start: usize, separator: Option<u8>) -> (u8x64<S>, u64) {
    if separator.is_none() {
        return (load(simd, row, start), 0);
    }
    let (cells, gaps) = load(simd, row, 2 * start).deinterleave(load(simd, row, 2 * start + 64));
    (cells, !equal(gaps, separator))
}

/// 64 bytes, with zeros past the end of the text.
#[inline(always)]
fn load<S: Simd>(simd: S, text: &[u8], start: usize) -> u8x64<S> {
    let rest = text.get(start..).unwrap_or_default();
    if let Some(bytes) = rest.first_chunk() {
        return u8x64::load_array_ref(simd, bytes);
    }
    let mut padded = [0; 64];
    padded[..rest.len()].copy_from_slice(rest);
    u8x64::load_array_ref(simd, &padded)
}

#[inline(always)]
fn equal<S: Simd>(bytes: u8x64<S>, byte: Option<u8>) -> u64 {
    if let Some(byte) = byte { bytes.simd_eq(byte).to_bitmask() } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;
    use crate::engine::simd::on_every_level;
    use crate::model::Board;

    #[test]
    fn rows_of_every_width_are_read_up_to_the_first_wrong_byte() {
        let mut random = Random::new(15);
        let (symbols, mut rows) = (['0', '1', '2'].map(Some), Planes::default());
        on_every_level(|| {
            for (width, separator) in (1..140).flat_map(|width| ["", " ", ","].map(|separator| (width, separator))) {
                let (before, after) = [("", "\n"), ("", "\r"), ("  ", " \r\n")][random.below(3)];
                let states: Vec<u8> = (0..3 * width).map(|_| random.below(3) as u8).collect();
                let cells = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(separator);
                let text: String = states.chunks(width).map(|row| format!("{before}{}{after}", cells(row))).collect();
                let (stride, cells) = (text.len() / 3, before.len()..text.len() / 3 - after.len());
                for place in cells.clone().chain(stride..=text.len()) {
                    let mut text = format!("{text} ").into_bytes();
                    text[place] = [b'3', 0, 0xb1][random.below(3)];
                    let is_read =
                        read(&Lines { text: &text, stride, cells: cells.clone(), most: 9 }, symbols, &mut rows);
                    let expected = Board::grid(place / stride, width, states[..place / stride * width].iter().copied());
                    assert_eq!(is_read.then(|| rows.take_board()), expected.ok());
                }
            }
        });
    }
}
