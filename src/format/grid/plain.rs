//! The fast path for rows: 64 cells at a time, straight into bits.
//!
//! It takes rows of one-byte symbols that are packed, or parted by one and the same byte. The comparisons that
//! make the bits also validate the text. Any other row is read cell by cell, which is its oracle in the tests.

use std::iter::zip;
use std::ops::Range;

use fearless_simd::{prelude::*, u8x64};

use super::{Alphabet, Planes, Shape};
use crate::engine::algebra::bits;
use crate::engine::simd::vectorized;

/// So many bytes after a row may be loaded with its last cells.
const OVERRUN: usize = 128;

/// A line, and perhaps others that have their cells at the same place, with the same bytes round them.
pub(super) struct Lines<'a> {
    pub text: &'a [u8],
    /// The length of the first line with its ending, and the part of it that holds cells.
    pub stride: usize,
    pub cells: Range<usize>,
    /// The most lines to read.
    pub most: usize,
}

impl<'a> Lines<'a> {
    pub fn one(text: &'a str) -> Self {
        Self { text: text.as_bytes(), stride: text.len(), cells: 0..text.len(), most: 1 }
    }
}

/// Makes `rows` of as many lines as are plain and have only known symbols, and says whether there is one.
pub(super) fn read(lines: &Lines, alphabet: &Alphabet, rows: &mut Planes) -> bool {
    let symbols = alphabet.symbols.map(|symbol| symbol.filter(char::is_ascii_graphic).map(|symbol| symbol as u8));
    let first = &lines.text[lines.cells.clone()];
    let separator = first.get(1).copied().filter(|byte| b" \t,;".contains(byte));
    // A first look spares titles and empty lines the rest.
    let begins_with_cell = !alphabet.has_long_cells && !first.is_empty() && symbols.contains(&Some(first[0]));
    if !begins_with_cell || (separator.is_some() && first.len().is_multiple_of(2)) {
        return false;
    }
    if lines.text.len() < lines.stride + OVERRUN {
        let text = &[&lines.text[..lines.stride], &[0; OVERRUN]].concat();
        return read(&Lines { text, cells: lines.cells.clone(), most: 1, ..*lines }, alphabet, rows);
    }
    // Each form gets a loop of its own.
    (rows.height, rows.width) = match separator {
        None => vectorized!(simd => read_rows(simd, lines, None, symbols, rows)),
        Some(separator) => vectorized!(simd => read_rows(simd, lines, Some(separator), symbols, rows)),
    };
    rows.height > 0
}

#[inline(always)]
fn read_rows<S: Simd>(simd: S, lines: &Lines, gap: Option<u8>, symbols: [Option<u8>; 3], rows: &mut Planes) -> Shape {
    let Lines { text, stride, cells: Range { start, end }, most } = *lines;
    let step = if gap.is_some() { 2 } else { 1 };
    let (most, width) = (most.min((text.len() - OVERRUN) / stride), (end - start).div_ceil(step));
    let (words, last_used) = (bits::words_for(width), bits::last_word_mask(width));
    let known = symbols.map(|symbol| if symbol.is_some() { u64::MAX } else { 0 });
    let [off, one, two] = symbols.map(Option::unwrap_or_default);
    let (mut height, [ones, twos]) = (0, rows.reset());
    ones.resize(most * words, 0);
    twos.resize(most * words, 0);
    for (ones, twos) in ones.chunks_mut(words).zip(twos.chunks_mut(words)) {
        let line = &text[height * stride..];
        let mut is_plain = (0..start).all(|at| line[at] == text[at]) && (end..stride).all(|at| line[at] == text[at]);
        for (word, (bytes, (ones, twos))) in line[start..].chunks_exact(64 * step).zip(zip(ones, twos)).enumerate() {
            // No separator follows the last cell.
            let (used, parted) = if word + 1 < words { (u64::MAX, u64::MAX) } else { (last_used, last_used >> 1) };
            let mut cells = u8x64::from_slice(simd, &bytes[..64]);
            if let Some(separator) = gap {
                let gaps;
                (cells, gaps) = cells.deinterleave(u8x64::from_slice(simd, &bytes[64..]));
                is_plain &= gaps.simd_eq(separator).to_bitmask() & parted == parted;
            }
            *ones = cells.simd_eq(one).to_bitmask() & known[1] & used;
            *twos = cells.simd_eq(two).to_bitmask() & known[2] & used;
            is_plain &= (cells.simd_eq(off).to_bitmask() & known[0] & used) | *ones | *twos == used;
        }
        if !is_plain {
            break;
        }
        height += 1;
    }
    ones.truncate(height * words);
    twos.truncate(height * words);
    (height, width)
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
        let (digits, mut rows) = (Alphabet::fixed("012"), Planes::default());
        on_every_level(|| {
            for (width, separator) in (1..140).flat_map(|width| ["", " ", ","].map(|separator| (width, separator))) {
                let (before, after) = [("", "\n"), ("", "\r"), ("  ", " \r\n")][random.below(3)];
                let states: Vec<u8> = (0..3 * width).map(|_| random.below(3) as u8).collect();
                let cells = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(separator);
                let text: String = states.chunks(width).map(|row| format!("{before}{}{after}", cells(row))).collect();
                let (stride, cells) = (text.len() / 3, before.len()..text.len() / 3 - after.len());
                for place in cells.clone().chain(stride..=text.len()) {
                    let mut text = format!("{text}{:OVERRUN$}", "").into_bytes();
                    text[place] = [b'3', 0, 0xb1][random.below(3)];
                    let is_read =
                        read(&Lines { text: &text, stride, cells: cells.clone(), most: 9 }, &digits, &mut rows);
                    let expected = Board::grid(place / stride, width, states[..place / stride * width].iter().copied());
                    assert_eq!(is_read.then(|| rows.take_board()), expected.ok());
                }
            }
        });
    }
}
