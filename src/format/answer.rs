//! Answers to be checked: a JSON report or array, a press grid, or a `presses:` list.

use serde::Deserialize;

use super::grid::read_grids;
use super::json::{self, Documents};
use super::line::{parse_number, quoted};
use super::{Alphabet, BoardRows, Line, Scanner};
use crate::error::counted;
use crate::{Board, Error, Invariant, PressRule, Proof, Puzzle};

/// The most text that may stand before a `presses:` line, such as a drawing of the board.
const MAX_PREAMBLE_BYTES: usize = 1 << 20;
/// A button's number, in a list that is growing.
const BYTES_A_PRESS: usize = 16;

/// What someone says of a puzzle. Nothing in it has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// These presses solve it.
    #[non_exhaustive]
    Presses {
        /// The buttons in order.
        buttons: Vec<usize>,
        /// How many there are said to be.
        count: Option<usize>,
        /// No solution is said to be shorter than this.
        lower_bound: Option<usize>,
    },
    /// It has no solution.
    Unsolvable(Proof),
    /// A search was stopped and says neither.
    Unknown,
}

impl Answer {
    fn presses(buttons: Vec<usize>) -> Self {
        Self::Presses { buttons, count: None, lower_bound: None }
    }
}

/// One answer for each puzzle, in order.
pub(super) fn read_answers(scanner: &mut Scanner, puzzles: &[Puzzle], memory: usize) -> Result<Vec<Answer>, Error> {
    if !scanner.advance_to_text()? {
        return Err(Error::new("there is no answer in the input")
            .at(1, 1)
            .with_help("for no presses at all, write `presses:` or []"));
    }
    let is_json = json::looks_like(&scanner.line());
    scanner.unread();
    let has_list = |scanner: &mut Scanner| {
        while scanner.looked_at() < MAX_PREAMBLE_BYTES && scanner.advance()? {
            if list_start(&scanner.line()).is_some() {
                return Ok(true);
            }
        }
        Ok::<_, Error>(false)
    };
    let answers = if is_json {
        read_json(scanner, puzzles, memory)?
    } else if scanner.look_ahead(has_list)? {
        read_lists(scanner, puzzles, memory)?
    } else {
        read_press_grids(scanner, puzzles, memory)?
    };
    if answers.len() < puzzles.len() {
        return Err(scanner
            .error_at_end(format!(
                "there are {}, but only {}",
                counted(puzzles.len(), "puzzle"),
                counted(answers.len(), "answer")
            ))
            .with_help("only a JSON report, as `solve --json` writes it, can say that a puzzle is unsolvable"));
    }
    Ok(answers)
}

fn puzzle_for(index: usize, puzzles: &[Puzzle]) -> Result<&Puzzle, Error> {
    puzzles.get(index).ok_or_else(|| {
        Error::new(format!("this is answer {}, for only {}", index + 1, counted(puzzles.len(), "puzzle")))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a report, as `solve --json` writes it")]
struct ReportFields {
    #[serde(rename = "name")]
    _name: Option<String>,
    #[serde(rename = "stopped")]
    _stopped: Option<String>,
    status: Option<StatusField>,
    presses: Option<usize>,
    lower_bound: Option<usize>,
    solution: Option<Vec<usize>>,
    proof: Option<ProofField>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum StatusField {
    Optimal,
    Feasible,
    Unsolvable,
    Unknown,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ProofField {
    Invariants(Vec<Vec<i64>>),
    StatesSearched(std::num::NonZeroU64),
}

fn read_json(scanner: &mut Scanner, puzzles: &[Puzzle], memory: usize) -> Result<Vec<Answer>, Error> {
    let (mut documents, mut answers) = (Documents::default(), Vec::new());
    while let Some(document) = documents.next(scanner, memory)? {
        let placed = |error| document.at_key("status", error);
        let puzzle = puzzle_for(answers.len(), puzzles).map_err(placed)?;
        answers.push(if document.is_object() {
            from_report(document.parse()?, puzzle).map_err(placed)?
        } else if document.is_nested_array() {
            let rows: Vec<Vec<u8>> = document.parse()?;
            let width = rows.first().map_or(0, Vec::len);
            if rows.iter().any(|row| row.len() != width) {
                return Err(placed(Error::new("the rows of this press grid differ in length")));
            }
            Board::grid(rows.len(), width, rows.into_iter().flatten())
                .and_then(|grid| from_grid(&grid, puzzle, memory))
                .map_err(placed)?
        } else {
            Answer::presses(document.parse()?)
        });
    }
    Ok(answers)
}

fn from_report(report: ReportFields, puzzle: &Puzzle) -> Result<Answer, Error> {
    use StatusField::*;
    let invariant = |weights: Vec<i64>| {
        Invariant::new(
            &weights.iter().map(|weight| weight.rem_euclid(puzzle.states().into()) as u8).collect::<Vec<_>>(),
        )
    };
    match (report.status, report.solution, report.proof) {
        (None | Some(Optimal | Feasible), Some(buttons), None) => {
            Ok(Answer::Presses { buttons, count: report.presses, lower_bound: report.lower_bound })
        }
        (None | Some(Unsolvable), None, Some(ProofField::Invariants(lists))) => {
            Ok(Answer::Unsolvable(Proof::Invariants(lists.into_iter().map(invariant).collect())))
        }
        (None | Some(Unsolvable), None, Some(ProofField::StatesSearched(states))) => {
            Ok(Answer::Unsolvable(Proof::StatesSearched(states.get())))
        }
        (Some(Unknown), None, None) => Ok(Answer::Unknown),
        _ => Err(Error::new(
            "a report needs a \"solution\" if its status is optimal or feasible, a \"proof\" if it is unsolvable, and never both",
        )),
    }
}

fn from_grid(grid: &Board, puzzle: &Puzzle, memory: usize) -> Result<Answer, Error> {
    let help = "write `presses:` and then the buttons in order, counted from 1";
    if puzzle.press_rule() != PressRule::Any {
        return Err(Error::new("a press grid gives no order, and this puzzle has a press rule").with_help(help));
    }
    if grid.states().sum() > memory / BYTES_A_PRESS {
        return Err(Error::over_memory_limit("answer"));
    }
    let (rows, columns) = grid.shape();
    let wanted = if puzzle.has_grid_of_buttons() { puzzle.start().shape() } else { (1, puzzle.button_count()) };
    if (rows, columns) != wanted {
        return Err(Error::new(format!(
            "this press grid is {rows}x{columns}, but the buttons are {}x{}",
            wanted.0, wanted.1
        ))
        .with_help(format!("or {help}")));
    }
    Ok(Answer::presses(
        grid.states().nonzero().flat_map(|(button, times)| std::iter::repeat_n(button, times.into())).collect(),
    ))
}

fn read_press_grids(scanner: &mut Scanner, puzzles: &[Puzzle], memory: usize) -> Result<Vec<Answer>, Error> {
    let mut alphabet = Alphabet::for_boards(puzzles.iter().map(Puzzle::states).max().unwrap_or(2), None)?;
    let grids = read_grids::<BoardRows>(scanner, &mut alphabet, "press grid", memory).map_err(|error| {
        error.with_help("an answer is `presses:` and then buttons, a grid of how often to press each cell, a JSON array, or a report from `solve --json`")
    })?;
    let answer = |(index, grid): (usize, super::grid::Grid<BoardRows>)| {
        let board = grid.rows.into_board(alphabet.is_inverted());
        puzzle_for(index, puzzles)
            .and_then(|puzzle| from_grid(&board, puzzle, memory / puzzles.len()))
            .map_err(|error| error.at(grid.line, 1))
    };
    grids.into_iter().enumerate().map(answer).collect()
}

fn list_start(line: &Line) -> Option<usize> {
    const LABEL: &[u8] = b"presses:";
    line.text.get(..LABEL.len()).filter(|label| label.eq_ignore_ascii_case(LABEL)).map(<[u8]>::len)
}

/// A list goes on over further lines. Other text, such as the rest of `solve`'s output, may stand
/// before a list, or after it and a blank line.
fn read_lists(scanner: &mut Scanner, puzzles: &[Puzzle], memory: usize) -> Result<Vec<Answer>, Error> {
    let (mut lists, mut in_list, mut after_blank) = (Vec::<Vec<usize>>::new(), false, false);
    while scanner.advance()? {
        let line = scanner.line();
        let start = list_start(&line);
        if start.is_some() {
            puzzle_for(lists.len(), puzzles).map_err(|error| error.at(line.number, 1))?;
            lists.push(Vec::new());
        }
        let is_other_text = after_blank && !line.text.iter().all(|byte| b"0123456789,; \t".contains(byte));
        in_list = start.is_some() || (in_list && !is_other_text);
        after_blank = line.is_blank();
        if let (true, Some(index)) = (in_list, lists.len().checked_sub(1)) {
            read_presses(&line, start.unwrap_or(0), &puzzles[index], &mut lists[index])?;
            if lists[index].len() > memory / BYTES_A_PRESS {
                return Err(Error::over_memory_limit("answer").at(line.number, 1));
            }
        }
    }
    Ok(lists.into_iter().map(Answer::presses).collect())
}

fn read_presses(line: &Line, start: usize, puzzle: &Puzzle, buttons: &mut Vec<usize>) -> Result<(), Error> {
    let grid = puzzle.start().size().filter(|_| puzzle.has_grid_of_buttons());
    for word in line.words().filter(|word| word.offset + word.text.len() > start) {
        let (offset, text) = (word.offset.max(start), &word.text[start.saturating_sub(word.offset)..]);
        let fail = |why: String| {
            line.error(offset, why)
                .with_help("write presses with spaces between them, each a button or `row,column`, counted from 1")
        };
        let numbers: Option<Vec<usize>> =
            text.split(|&byte| byte == b',').map(|number| parse_number(number)?.checked_sub(1)).collect();
        match (numbers.as_deref(), grid) {
            (Some(&[button]), _) => buttons.push(button),
            (Some(&[row, column]), Some((rows, columns))) if row < rows && column < columns => {
                buttons.push(row * columns + column)
            }
            // No button has this number, so the replay names this press as the first wrong one.
            (Some(&[_, _]), Some(_)) => buttons.push(usize::MAX),
            (Some(&[_, _]), None) => {
                return Err(fail(format!(
                    "{} is a row and a column, but these buttons are not on a grid",
                    quoted(text)
                )));
            }
            _ => return Err(fail(format!("{} is not a press", quoted(text)))),
        }
    }
    Ok(())
}
