//! Answers as a `presses:` list, read and written.
//!
//! A press is a button's name, in double quotes unless it is one word, or its number or `row,column`
//! from 1. A minus sign before it means backwards, and `*3` after it means three times.

use std::collections::HashMap;

use super::{Answer, BYTES_A_MOVE, names, puzzle_for};
use crate::error::Error;
use crate::format::line::{Quotes, is_blank, is_invisible, quoted, visible};
use crate::format::{Line, Scanner};
use crate::model::Puzzle;
use crate::words::{printable, say};

impl Puzzle {
    /// A move as a `presses:` list has it, such as `2,3`, `red*4` or `-"left lever"`.
    pub fn move_text(&self, button: usize, times: i64) -> String {
        let label = match self.button_name(button) {
            Some(name) if !name.chars().all(char::is_alphanumeric) => in_quotes(name),
            _ => self.button_label(button),
        };
        let sign = if times < 0 { "-" } else { "" };
        match times.unsigned_abs() {
            1 => format!("{sign}{label}"),
            presses => format!("{sign}{label}*{presses}"),
        }
    }
}

/// A JSON string that is safe to print.
fn in_quotes(name: &str) -> String {
    let escaped = |character: char| match character.to_string() {
        text if "\"\\".contains(character) => format!("\\{text}"),
        text if printable(&text) == text => text,
        text => text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}

/// The rest of a line that begins a list.
pub(super) fn after_label(line: &Line) -> Option<&str> {
    const LABEL: &str = "presses:";
    let (label, rest) = line.raw.trim_start_matches(is_blank).split_at_checked(LABEL.len())?;
    label.eq_ignore_ascii_case(LABEL).then_some(rest)
}

/// A list goes on over further lines. Other text, such as the rest of `solve`'s output, may stand
/// before a list, or after it and a blank line.
pub(super) fn read(scanner: &mut Scanner, puzzles: &[Puzzle], memory: usize) -> Result<Vec<Answer>, Error> {
    let mut lists: Vec<List> = Vec::new();
    let mut presses_read = 0;
    let mut is_in_list = false;
    let mut is_after_blank = false;
    while scanner.advance_as_written()? {
        let line = scanner.line();
        let start = after_label(line);
        if start.is_some() {
            let puzzle = puzzle_for(lists.len(), puzzles).map_err(|error| error.at(line.number, 1))?;
            lists.push(List { puzzle, names: names(puzzle), moves: Vec::new() });
        }
        let is_other_text =
            is_after_blank && line.raw.contains(|mark| !is_blank(mark) && !"0123456789,;".contains(mark));
        is_in_list = start.is_some() || (is_in_list && !is_other_text);
        is_after_blank = line.raw.chars().all(is_blank);
        let Some(list) = lists.last_mut().filter(|_| is_in_list) else { continue };
        for text in entries(start.unwrap_or(&line.raw)) {
            presses_read += 1;
            if presses_read > memory / BYTES_A_MOVE {
                return Err(Error::over_memory_limit("answer").at(line.number, 1));
            }
            let has_moves = list.puzzle.is_told_in_moves() || !list.names.is_empty();
            let placed = |why| line.error_at(text, why).with_help(say!("answer-list-help", has_moves));
            list.moves.push(list.read_move(text).map_err(placed)?);
        }
    }
    Ok(lists.into_iter().map(|list| Answer::moves(list.moves)).collect())
}

/// The words, where a space within quotes parts none.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let mut quotes = Quotes::default();
    let words = text.split(move |mark| !quotes.are_open_after(mark) && mark.is_whitespace());
    words.map(|word| word.trim_matches(is_invisible)).filter(|word| !word.is_empty())
}

struct List<'a> {
    puzzle: &'a Puzzle,
    names: HashMap<&'a str, usize>,
    moves: Vec<(usize, i64)>,
}

impl List<'_> {
    fn read_move(&self, text: &str) -> Result<(usize, i64), String> {
        if let Some(button) = self.named(text) {
            return Ok((button, 1));
        }
        let not_a_press = || say!("answer-not-a-press", text = quoted(text));
        let (direction, forward) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let (label, times) = forward.rsplit_once('*').filter(|_| !forward.ends_with('"')).unwrap_or((forward, "1"));
        let times: i64 = times.parse().ok().filter(|&times| times > 0).ok_or_else(not_a_press)?;
        if let Some(button) = self.named(label) {
            return Ok((button, direction * times));
        }
        let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let numbers: Option<Vec<usize>> = visible(label).splitn(3, ',').map(from_zero).collect();
        let grid = self.puzzle.start().size().filter(|_| self.puzzle.has_grid_of_buttons());
        let button = match (numbers.as_deref(), grid) {
            (Some(&[button]), _) => button,
            (Some(&[row, column]), Some((rows, columns))) if row < rows && column < columns => row * columns + column,
            // No button has this number, so the replay names this press as the first wrong one.
            (Some(&[_, _]), Some(_)) => usize::MAX,
            (Some(&[_, _]), None) => return Err(say!("answer-not-on-a-grid", text = quoted(text))),
            _ => return Err(not_a_press()),
        };
        Ok((button, direction * times))
    }

    fn named(&self, label: &str) -> Option<usize> {
        let unquoted = label.starts_with('"').then(|| serde_json::from_str::<String>(label)).transpose().ok()?;
        self.names.get(unquoted.as_deref().unwrap_or(label)).copied()
    }
}
