//! Tells the format from the first lines. What is nothing else is grid text.

use super::graph::{dimacs, nauty};
use super::grid::{is_fence, is_row};
use super::json::Documents;
use super::{Alphabet, Format, Line, Scanner, flip};
use crate::error::{Advice, Error, Setting};
use crate::words::say;

/// How far to read ahead, over comments and blank lines.
const MAX_LOOK_AHEAD_BYTES: usize = 1 << 20;
/// So many lines of other text may stand above a link, or above JSON.
const MOST_LINES_OF_TEXT: usize = 32;

/// Whether there are only blank lines. A long stretch of them is left to the format's reader.
pub(super) fn is_empty(scanner: &mut Scanner) -> Result<bool, Error> {
    scanner.look_ahead(|scanner| Ok(next_line(scanner)?.is_none() && scanner.looked_at() < MAX_LOOK_AHEAD_BYTES))
}

/// Leaves the scanner where it was.
pub(super) fn format(alphabet: &Alphabet, scanner: &mut Scanner) -> Result<Format, Error> {
    Ok(if let Some(format) = scanner.look_ahead(by_first_line)? {
        format
    } else if !alphabet.names("[]{}") && scanner.look_ahead(|scanner| is_json_array(scanner, alphabet))? {
        Format::Json
    } else if !alphabet.is_chosen() && scanner.look_ahead(begins_with_graphs)? {
        Format::Graph6
    } else if scanner.look_ahead(has_dimacs_header)? {
        Format::Dimacs
    } else {
        scanner.look_ahead(|scanner| before_any_row(scanner, alphabet))?
    })
}

fn next_line<'a>(scanner: &'a mut Scanner) -> Result<Option<&'a Line>, Error> {
    while scanner.looked_at() < MAX_LOOK_AHEAD_BYTES && scanner.advance()? {
        if !scanner.line().is_blank() && !is_fence(scanner.line().text()) {
            return Ok(Some(scanner.line()));
        }
    }
    Ok(None)
}

fn by_first_line(scanner: &mut Scanner) -> Result<Option<Format>, Error> {
    match next_line(scanner)? {
        Some(line) if is_machine(line.text()) => Err(machine_error(line)),
        Some(line) if nauty::has_header(line.text()) => Ok(Some(Format::Graph6)),
        Some(line) if flip::looks_like(line.text()) => Ok(Some(Format::Flip)),
        _ => Ok(None),
    }
}

/// As in `[.##.] (3) (1,3) {3,5,4,7}`.
fn is_machine(text: &str) -> bool {
    let after_lights = text.strip_prefix('[').and_then(|text| text.trim_start_matches(['.', '#']).strip_prefix(']'));
    after_lights.is_some_and(|buttons| buttons.trim_start().starts_with('('))
}

fn machine_error(line: &Line) -> Error {
    let parts = [(say!("read-machine-lights"), "aoc-2025-10-1"), (say!("read-machine-counters"), "aoc-2025-10-2")];
    parts.into_iter().fold(line.error(say!("read-machine")), |error, (goal, problem)| {
        let help = Advice::from(say!("read-name-problem", goal, problem)).with_value(Setting::Format, problem);
        error.with_more_help(help).with_choice(goal, Setting::Format, problem)
    })
}

/// Other languages write lists too. Those that JSON has no puzzle for are left to the reader of grid text.
fn is_json_array(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<bool, Error> {
    if next_line(scanner)?.is_none_or(|line| !line.text().starts_with('[')) {
        return Ok(false);
    }
    scanner.unread();
    Ok(Documents::begin_with_puzzle(scanner, alphabet.is_chosen()))
}

/// Above a board, a line such as `:A` is a title.
fn begins_with_graphs(scanner: &mut Scanner) -> Result<bool, Error> {
    Ok(next_line(scanner)?.is_some_and(|line| nauty::has_mark(line.text()))
        && next_line(scanner)?.is_none_or(|line| nauty::has_mark(line.text())))
}

fn has_dimacs_header(scanner: &mut Scanner) -> Result<bool, Error> {
    while let Some(line) = next_line(scanner)? {
        if !dimacs::is_comment(line) {
            return Ok(dimacs::is_header(line));
        }
    }
    Ok(false)
}

/// An object with a key makes the text JSON, even below a comment. A link to Flip counts only where no board follows.
fn before_any_row(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<Format, Error> {
    let (mut format, mut is_in_braces, mut follows_brace) = (Format::Grid, false, false);
    for _ in 0..MOST_LINES_OF_TEXT {
        let Some(line) = next_line(scanner)? else { break };
        let (text, after_brackets) = (line.text(), line.text().trim_start_matches(['[', ' ']));
        is_in_braces |= after_brackets.starts_with('{') && !alphabet.names("{}");
        let begins_with_key = text.starts_with('"') && text.contains("\":") && follows_brace;
        follows_brace = text.ends_with('{');
        if begins_with_key || is_in_braces && (text.contains(':') || text == "{}") {
            return Ok(Format::Json);
        } else if text.chars().all(|mark| "[{ ".contains(mark)) {
            continue;
        } else if is_in_braces || is_row(line, alphabet) {
            return Ok(Format::Grid);
        } else if flip::link(text).is_some() {
            format = Format::Flip;
        }
    }
    Ok(format)
}
