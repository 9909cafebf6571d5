//! A look at the start of a file, for what must be known before its first row: which symbol is off, if any.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::alphabet::TELLING_CELLS;
use super::cells::TextRow;
use super::signs::{HOLE, one_character};
use super::strip::{Piece, Strip, comment_above_rows, dashes};
use super::{Alphabet, SizeLine};
use crate::error::{Advice, Error, Setting};
use crate::format::{Line, Scanner};
use crate::words::say;

const SURVEYED_BYTES: usize = 16 << 10;

/// As much of a line as tells what it is.
fn start_of(line: &Line) -> Rc<Line> {
    Rc::new(Line { number: line.number, raw: line.raw.chars().take(16 * TELLING_CELLS).collect() })
}

pub(in crate::format) fn is_row(line: &Line, alphabet: &Alphabet) -> bool {
    let start = start_of(line);
    comment_above_rows(start.text(), alphabet).is_none() && alphabet.is_row(&TextRow::of_line(&start, alphabet))
}

/// Sets `lacks_off`, and teaches the partner of a named lit symbol. Errors are left to the real reading.
pub(super) fn survey(scanner: &mut Scanner, alphabet: &mut Alphabet) -> Result<(), Error> {
    let (mut taught, mut strip) = (alphabet.clone(), Strip::default());
    // How often each symbol is the only other one in a row, and the same for whole lines, in case it is a bar.
    let (mut in_rows, mut in_lines) = (BTreeMap::new(), BTreeMap::new());
    let mut has_lit_symbol = false;
    while !taught.has_off() && scanner.looked_at() < SURVEYED_BYTES && scanner.advance()? {
        let line = start_of(scanner.line());
        if strip.is_idle() && (dashes(line.text()).is_some() || SizeLine::of(&line).is_some()) {
            continue;
        }
        let Ok(pieces) = strip.take(&line, alphabet, scanner.memory) else { break };
        let (on, is_long) = (alphabet.named_lit_symbol(), line.raw.len() < scanner.line().raw.len());
        if let Some(on) = on.filter(|&on| line.raw.contains(on)) {
            has_lit_symbol = true;
            let marks = line.raw.matches(|mark: char| !mark.is_whitespace() && !",;".contains(mark));
            count_partner(marks, on, &mut in_lines);
        }
        for piece in pieces {
            match (piece, on) {
                (Piece::Row(row) | Piece::Text(row), Some(on)) => count_partner(row.filled(), on, &mut in_rows),
                // A long row has no labels, and must not be read cell by cell.
                (Piece::Row(row), None) if is_long && alphabet.accepts(row.filled()) => {
                    row.filled().for_each(|cell| drop((alphabet.state_of(cell), taught.state_of(cell))));
                }
                (Piece::Row(row), None) => row.filled().for_each(|cell| drop(taught.state_of(cell))),
                _ => {}
            }
        }
    }
    let partners = if in_rows.is_empty() { in_lines } else { in_rows };
    if let Some((off, _)) = partners.into_iter().max_by_key(|&(_, count)| count) {
        if let Some(on) = alphabet.named_lit_symbol().filter(|on| on.eq_ignore_ascii_case(&off) && !has_lit_symbol) {
            let help = Advice::from(say!("grid-name-lit", on = off)).with_value(Setting::LitSymbol, off);
            let help = help.or(say!("grid-name-states")).with_value(Setting::Symbols, format_args!("{off},{on}"));
            return Err(Error::new(say!("grid-case-of-lit", on)).at(1, 1).with_help(help));
        }
        drop(alphabet.state_of(&off.to_string()));
    }
    alphabet.lacks_off = !taught.has_off() && !alphabet.has_off();
    Ok(())
}

fn count_partner<'a>(cells: impl Iterator<Item = &'a str>, on: char, counts: &mut BTreeMap<char, usize>) {
    let symbols = cells.map(one_character);
    let others: Vec<_> = symbols.filter(|&symbol| symbol != Some(on) && symbol != Some(HOLE)).collect();
    if let Some(&Some(off)) = others.first().filter(|first| others.iter().all(|other| other == *first)) {
        *counts.entry(off).or_default() += others.len();
    }
}
