//! The formats of nauty, a graph a line: graph6, sparse6 and digraph6. Each character holds six bits.

use super::{MAX_VERTICES, check_memory, closed_neighbourhoods, puzzle, with_own_cells};
use crate::engine::algebra::Lists;
use crate::error::Error;
use crate::format::{Line, Scanner};
use crate::model::{Puzzle, Rules};
use crate::words::say;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
const SPARSE_MARK: char = ':';
const DIRECTED_MARK: char = '&';

pub(in crate::format) fn has_header(text: &str) -> bool {
    HEADERS.iter().any(|header| text.starts_with(header))
}

/// Whether the line is sparse6 or digraph6, which begin with a mark of their own.
pub(in crate::format) fn has_mark(text: &str) -> bool {
    text.strip_prefix([SPARSE_MARK, DIRECTED_MARK]).is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_digit))
}

fn is_digit(character: char) -> bool {
    ('?'..='~').contains(&character)
}

/// `None` at the end of the input.
pub(in crate::format) fn read(scanner: &mut Scanner, rules: &Rules) -> Result<Option<Puzzle>, Error> {
    while scanner.advance_to_text()? {
        let line = scanner.line();
        let text = HEADERS.iter().find_map(|header| line.text().strip_prefix(header)).unwrap_or(line.text());
        let buttons = match text.chars().next() {
            None => continue,
            Some(SPARSE_MARK) => Graph::new(line, &text[1..], scanner.memory)?.sparse()?,
            Some(DIRECTED_MARK) => Graph::new(line, &text[1..], scanner.memory)?.directed()?,
            Some(_) => Graph::new(line, text, scanner.memory)?.dense()?,
        };
        return puzzle(buttons, rules).map(Some).map_err(|error| error.at(line.number, 1));
    }
    Ok(None)
}

struct Graph<'a> {
    line: &'a Line,
    vertices: u32,
    /// The end of the line, after the size.
    body: &'a str,
    memory: usize,
}

impl<'a> Graph<'a> {
    /// `text` is the end of the line, from the size on.
    fn new(line: &'a Line, text: &'a str, memory: usize) -> Result<Self, Error> {
        if let Some(stray) = text.matches(|character| !is_digit(character)).next() {
            return Err(line.error_at(stray, say!("graph-bad-character")).with_help(say!("graph-characters")));
        }
        let parts = match text.as_bytes() {
            [b'~', b'~', ..] => text[2..].split_at_checked(6),
            [b'~', ..] => text[1..].split_at_checked(3),
            _ => text.split_at_checked(1),
        };
        let (size, body) = parts.ok_or_else(|| line.error_at_end(say!("graph-size-cut-short")))?;
        let vertices = size.bytes().fold(0u64, |count, byte| count << 6 | u64::from(byte - b'?'));
        if vertices > MAX_VERTICES as u64 {
            return Err(line.error_at(text, say!("graph-too-many-vertices", vertices, most = MAX_VERTICES)));
        }
        Ok(Self { line, vertices: vertices as u32, body, memory })
    }

    fn bits(&self) -> impl Iterator<Item = bool> + Clone + use<'a> {
        self.body.bytes().flat_map(|byte| (0..6).rev().map(move |bit| (byte - b'?') >> bit & 1 == 1))
    }

    /// graph6 has a bit for each pair, column by column of the upper triangle.
    fn dense(&self) -> Result<Lists, Error> {
        self.check_matrix(u64::from(self.vertices) * u64::from(self.vertices.saturating_sub(1)) / 2)?;
        let pairs = (1..self.vertices).flat_map(|to| (0..to).map(move |from| (from, to)));
        let edges = pairs.zip(self.bits()).filter_map(|(edge, is_there)| is_there.then_some(edge));
        Ok(closed_neighbourhoods(self.vertices as usize, edges.collect()))
    }

    /// digraph6 has the whole matrix, row by row.
    fn directed(&self) -> Result<Lists, Error> {
        let vertices = self.vertices;
        self.check_matrix(u64::from(vertices).pow(2))?;
        let pairs = (0..vertices).flat_map(|from| (0..vertices).map(move |to| (from, to)));
        let arcs =
            pairs.zip(self.bits()).filter_map(|((from, to), is_there)| (is_there && from != to).then_some((from, to)));
        Ok(with_own_cells(vertices as usize, arcs))
    }

    fn check_matrix(&self, bits: u64) -> Result<(), Error> {
        let Self { line, vertices, body, .. } = self;
        let needed = bits.div_ceil(6);
        if body.len() as u64 != needed {
            return Err(line.error_at(body, say!("graph-wrong-length", vertices, needed, found = body.len())));
        }
        if body.bytes().next_back().is_some_and(|last| !(last - b'?').is_multiple_of(1 << (6 * needed - bits))) {
            return Err(line.error_at(&body[body.len() - 1..], say!("graph-spare-bits")));
        }
        let edges = body.bytes().map(|byte| (byte - b'?').count_ones() as usize).sum();
        check_memory(line, *vertices as usize, edges, self.memory)
    }

    /// sparse6 is a list of steps. A step has a bit that moves on to the next vertex, and then a number:
    /// a later vertex to jump to, or an earlier one to join. What is left at the end is padding.
    fn sparse(&self) -> Result<Lists, Error> {
        let width = (u32::BITS - self.vertices.saturating_sub(1).leading_zeros()) as usize;
        let steps = 6 * self.body.len() / (1 + width);
        check_memory(self.line, self.vertices as usize, steps, self.memory)?;
        let mut bits = self.bits();
        let mut number = |width: usize| bits.by_ref().take(width).fold(0, |number, bit| number << 1 | u32::from(bit));
        let mut edges = Vec::new();
        let mut current = 0;
        for _ in 0..steps {
            current += number(1);
            let other = number(width);
            if other > current {
                current = other;
            } else if current < self.vertices {
                edges.push((other, current));
            }
        }
        Ok(closed_neighbourhoods(self.vertices as usize, edges))
    }
}
