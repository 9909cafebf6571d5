//! Graphs as a `p` line and then an edge a line: `e 1 2` in DIMACS, and `1 2` in the PACE challenges.

use super::{MAX_VERTICES, check_memory, closed_neighbourhoods, puzzle, remove_repeats};
use crate::error::Error;
use crate::format::{Line, Scanner, quoted};
use crate::model::{Puzzle, Rules};
use crate::words::say;

const DIMACS_KINDS: [&str; 3] = ["edge", "edges", "col"];
const PACE_KINDS: [&str; 6] = ["ds", "tw", "td", "tdp", "cep", "tww"];

fn word(line: &Line, index: usize) -> Option<&str> {
    line.raw.split_whitespace().nth(index)
}

fn begins_with(line: &Line, letter: &str) -> bool {
    line.text().starts_with(letter) && word(line, 0) == Some(letter)
}

pub(in crate::format) fn is_comment(line: &Line) -> bool {
    begins_with(line, "c")
}

pub(in crate::format) fn is_header(line: &Line) -> bool {
    is_header_of(line, &DIMACS_KINDS) || (is_header_of(line, &PACE_KINDS) && word(line, 3).is_some())
}

fn is_header_of(line: &Line, kinds: &[&str]) -> bool {
    begins_with(line, "p") && word(line, 1).is_some_and(|kind| kinds.contains(&kind))
}

/// Reads up to the next `p` line. `None` at the end of the input.
pub(in crate::format) fn read(scanner: &mut Scanner, rules: &Rules) -> Result<Option<Puzzle>, Error> {
    if !advance_past_comments(scanner)? {
        return Ok(None);
    }
    let (vertices, stated) = read_header(scanner.line(), scanner.memory)?;
    let (header_line, is_pace) = (scanner.line().number, is_header_of(scanner.line(), &PACE_KINDS));
    let states = rules.checked_states()?;
    let mut edges = Vec::new();
    // The first `n` line, and whether all their values could be states.
    let mut node_lines: Option<(usize, bool)> = None;
    while advance_past_comments(scanner)? {
        let line = scanner.line();
        if is_header(line) {
            scanner.unread();
            break;
        } else if begins_with(line, "n") {
            let is_state = word(line, 2).and_then(|value| value.parse().ok()).is_some_and(|value: u8| value < states);
            node_lines.get_or_insert((line.number, true)).1 &= is_state;
        } else if edges.len() == stated.saturating_mul(2) {
            // Twice as many are allowed, since some files list each edge from both ends.
            return Err(line.error(say!("graph-more-edges", edges = stated)));
        } else {
            edges.push(read_edge(line, vertices, is_pace)?);
        }
    }
    let listed = edges.len();
    remove_repeats(&mut edges);
    if listed != stated && edges.len() != stated {
        if 2 * listed != stated {
            return Err(Error::new(say!("graph-other-edges", edges = stated, listed)).at(header_line, 1));
        }
        scanner.note(say!("graph-note-doubled"));
    }
    match node_lines {
        Some((line, true)) => {
            return Err(Error::new(say!("graph-node-states")).at(line, 1).with_help(say!("graph-node-states-help")));
        }
        Some(_) => scanner.note(say!("graph-note-node-lines")),
        None => {}
    }
    puzzle(closed_neighbourhoods(vertices, edges), rules).map(Some).map_err(|error| error.at(header_line, 1))
}

fn advance_past_comments(scanner: &mut Scanner) -> Result<bool, Error> {
    while scanner.advance_to_text()? {
        if !is_comment(scanner.line()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The numbers of vertices and of edges.
fn read_header(line: &Line, memory: usize) -> Result<(usize, usize), Error> {
    if !is_header(line) {
        return Err(line.error(say!("graph-no-header")));
    }
    let vertices = number(line, 2, 1..=MAX_VERTICES, "vertices")?;
    let edges = number(line, 3, 0..=u32::MAX as usize, "edges")?;
    end(line, 4).and_then(|()| check_memory(line, vertices, edges, memory)).map(|()| (vertices, edges))
}

fn read_edge(line: &Line, vertices: usize, is_pace: bool) -> Result<(u32, u32), Error> {
    if !is_pace && !begins_with(line, "e") {
        return Err(line.error(say!("graph-not-an-edge")));
    }
    let first = usize::from(!is_pace);
    let vertex = |index| number(line, index, 1..=vertices, "vertex").map(|vertex| vertex as u32 - 1);
    let edge = (vertex(first)?, vertex(first + 1)?);
    end(line, first + 2).map(|()| edge)
}

/// The word at this index. `what` chooses a variant of the message.
fn number(line: &Line, index: usize, range: std::ops::RangeInclusive<usize>, what: &str) -> Result<usize, Error> {
    let word = word(line, index).unwrap_or(&line.raw[line.raw.len()..]);
    let out_of_range =
        || line.error_at(word, say!("graph-bad-number", what, least = range.start(), most = range.end()));
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(out_of_range)
}

fn end(line: &Line, words: usize) -> Result<(), Error> {
    word(line, words).map_or(Ok(()), |word| Err(line.error_at(word, say!("graph-surplus", text = quoted(word)))))
}
