//! The fast path for rows: 64 cells at a time, straight into bits.
//!
//! It takes rows of one-byte symbols that are packed, or parted by one and the same byte. The comparisons that
//! make the bits also validate the text. Any other row is read cell by cell, which is its oracle in the tests.

use std::iter::zip;
use std::ops::Range;

use fearless_simd::{prelude::*, u8x64};

use super::{Alphabet, Planes};
use crate::engine::algebra::bits;
use crate::engine::simd::vectorized;

/// So many bytes after a row may be loaded with its last cells.
const OVERRUN: usize = 128;

struct Form {
    symbols: [u8; 3],
    separator: Option<u8>,
    width: usize,
    words: usize,
}

/// A line, and perhaps others that have their cells at the same place, with the same bytes round them.
#[derive(Clone)]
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
    } else if lines.text.len() < lines.stride + OVERRUN {
        let text = &[&lines.text[..lines.stride], &[0; OVERRUN]].concat();
        return read(&Lines { text, most: 1, ..lines.clone() }, alphabet, rows);
    }
    let width = if separator.is_some() { first.len().div_ceil(2) } else { first.len() };
    let (words, most) = (bits::words_for(width), lines.most.min((lines.text.len() - OVERRUN) / lines.stride));
    let mut planes = rows.reset();
    planes.iter_mut().for_each(|plane| plane.resize(most * words, 0));
    // A symbol that is not known is stood in for by one that is, and its plane is dropped afterwards.
    let form = Form { symbols: symbols.map(|symbol| symbol.unwrap_or(first[0])), separator, width, words };
    // Each arm becomes a loop of its own, made for its constants.
    let height = vectorized!(simd => match (separator, words) {
        (None, 1) => read_rows(simd, lines, Form { separator: None, words: 1, ..form }, &mut planes),
        (None, _) => read_rows(simd, lines, Form { separator: None, ..form }, &mut planes),
        (Some(_), _) => read_rows(simd, lines, form, &mut planes),
    });
    zip(planes, &symbols[1..]).for_each(|(plane, symbol)| plane.truncate(symbol.map_or(0, |_| height * words)));
    (rows.height, rows.width) = (height, width);
    height > 0
}

/// Fills the planes of states 1 and 2, and returns the number of rows before the first that is not plain.
#[inline(always)]
fn read_rows<S: Simd>(simd: S, lines: &Lines, form: Form, [ones, twos]: &mut [&mut Vec<u64>; 2]) -> usize {
    let (Lines { text, stride, cells: Range { start, end }, .. }, [off, one, two]) = (lines.clone(), form.symbols);
    let (step, last_used) = (if form.separator.is_some() { 128 } else { 64 }, bits::last_word_mask(form.width));
    for (row, (ones, twos)) in zip(ones.chunks_exact_mut(form.words), twos.chunks_exact_mut(form.words)).enumerate() {
        let line = &text[row * stride..];
        let mut is_plain = (0..start).all(|at| line[at] == text[at]) && (end..stride).all(|at| line[at] == text[at]);
        for (word, (bytes, (ones, twos))) in line[start..].chunks_exact(step).zip(zip(ones, twos)).enumerate() {
            // No separator follows the last cell.
            let (used, parted) = if word + 1 < form.words { (!0, !0) } else { (last_used, last_used >> 1) };
            let mut cells = u8x64::from_slice(simd, &bytes[..64]);
            if let Some(separator) = form.separator {
                let gaps;
                (cells, gaps) = cells.deinterleave(u8x64::from_slice(simd, &bytes[64..]));
                is_plain &= gaps.simd_eq(separator).to_bitmask() & parted == parted;
            }
            (*ones, *twos) = (cells.simd_eq(one).to_bitmask() & used, cells.simd_eq(two).to_bitmask() & used);
            is_plain &= (cells.simd_eq(off).to_bitmask() & used) | *ones | *twos == used;
        }
        if !is_plain {
            return row;
        }
    }
    ones.len() / form.words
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
