//! Boards, solutions and proofs as terminal text. Nothing is told by colour alone.

pub mod extras;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use flipwise::{Board, Invariant, PressRule, Proof, Puzzle, Report, Solution, Status, explain};

use crate::output::Output;
use crate::words;

/// A larger board is not drawn: its presses are written as a plain grid of digits.
const MOST_COLUMNS: usize = 40;
const MOST_ROWS: usize = 200;
const MOST_CELLS_NAMED: usize = 60;
const MOST_STEPS_IN_ONE_COLUMN: usize = 20;
const LINE_WIDTH: usize = 80;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const LIT: Style = AnsiColor::Yellow.on_default();
const PRESS: Style = AnsiColor::Green.on_default().bold();
const PROOF: Style = AnsiColor::Red.on_default().bold();

pub fn report(out: &mut Output, puzzle: &Puzzle, report: &Report) -> io::Result<()> {
    let style = match report.status() {
        Status::Optimal => PRESS,
        Status::Unsolvable => PROOF,
        Status::Feasible | Status::Unknown => LIT.bold(),
    };
    writeln!(out, "{}{}", out.styled(BOLD, words::prefix(report.name())), out.styled(style, words::verdict(report)))?;
    match (report.solution(), report.proof()) {
        (Some(presses), _) => solution(out, puzzle, presses),
        (_, Some(Proof::Invariants(invariants))) => invariants.iter().try_for_each(|each| invariant(out, puzzle, each)),
        (_, Some(Proof::StatesSearched(states))) => {
            let states = words::counted(*states as usize, "state", "states");
            writeln!(
                out,
                "It could be solved if any press were allowed. Under the rule, a search of {states} left no way."
            )
        }
        _ => Ok(()),
    }
}

pub fn drawable_size(board: &Board) -> Option<(usize, usize)> {
    board.size().filter(|&(rows, columns)| rows <= MOST_ROWS && columns <= MOST_COLUMNS)
}

fn solution(out: &mut Output, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let ordered = puzzle.press_rule() != PressRule::Any;
    if puzzle.has_grid_of_buttons() && !solution.is_empty() {
        if drawable_size(puzzle.start()).is_some() {
            marked_board(out, puzzle, |cell| solution.times_pressed(cell), PRESS, ["press", "presses"])?;
        } else if !ordered {
            return press_grid(out, puzzle, solution);
        }
    }
    if ordered {
        let width = solution.len().to_string().len();
        // A long sequence goes in columns, so that its verdict stays on the screen.
        let label_width = puzzle.button_label(puzzle.button_count().saturating_sub(1)).len();
        let across = if solution.len() <= MOST_STEPS_IN_ONE_COLUMN {
            1
        } else {
            (LINE_WIDTH / (width + label_width + 11)).max(1)
        };
        for (button, step) in solution.buttons().zip(1usize..) {
            let (number, label) = (out.styled(DIM, format!("{step:>width$}.")), puzzle.button_label(button));
            if step.is_multiple_of(across) || step == solution.len() {
                writeln!(out, "{number} press {label}")?;
            } else {
                write!(out, "{number} press {label:<label_width$}   ")?;
            }
        }
    }
    wrapped(out, "presses:", solution.buttons().map(|button| puzzle.button_label(button)))
}

fn invariant(out: &mut Output, puzzle: &Puzzle, invariant: &Invariant) -> io::Result<()> {
    if drawable_size(puzzle.start()).is_some() {
        marked_board(out, puzzle, |cell| invariant.weight(cell).into(), PROOF, ["these cells", "weights"])?;
    } else {
        let label = |(cell, weight)| {
            if puzzle.states() == 2 {
                puzzle.start().label(cell)
            } else {
                format!("{} (weight {weight})", puzzle.start().label(cell))
            }
        };
        let more = invariant.cells().nth(MOST_CELLS_NAMED).map(|_| "... (--json lists them all)".to_owned());
        wrapped(out, "cells:", invariant.cells().take(MOST_CELLS_NAMED).map(label).chain(more))?;
    }
    writeln!(out, "{}", explain::invariant_sentence(puzzle, invariant))
}

/// With two states the marks are brackets on the board. With more they are numbers beside it.
fn marked_board(
    out: &mut Output,
    puzzle: &Puzzle,
    mark: impl Fn(usize) -> usize,
    style: Style,
    [bracketed, beside]: [&str; 2],
) -> io::Result<()> {
    let board = puzzle.start();
    writeln!(out)?;
    if puzzle.states() == 2 {
        let cell = |cell: usize| {
            let state = board.get(cell)?;
            let (symbol, plain) = [(".", DIM), ("O", LIT)][usize::from(state)];
            Some(if mark(cell) > 0 { (format!("[{symbol}]"), style) } else { (format!(" {symbol} "), plain) })
        };
        let lines = grid_lines(out, board, 3, cell);
        lines.iter().try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))?;
        return writeln!(out, "\n{}", out.styled(DIM, format!("O on   . off   [ ] {bracketed}")));
    }
    let states = number_lines(out, board, puzzle.states(), |cell| board.get(cell).map(usize::from), LIT);
    let marks = number_lines(out, board, puzzle.states(), |cell| board.get(cell).map(|_| mark(cell)), style);
    let width = states[0].1;
    if 2 * width + 4 <= LINE_WIDTH {
        writeln!(out, "{}", out.styled(DIM, format!("{:<width$}    {beside}", "board", width = width.max(5))))?;
        let gap = " ".repeat(4 + 5usize.saturating_sub(width));
        states
            .iter()
            .zip(&marks)
            .try_for_each(|(left, right)| writeln!(out, "{}{gap}{}", left.0, right.0.trim_end()))?;
    } else {
        for (caption, lines) in [("board", states), (beside, marks)] {
            writeln!(out, "{}", out.styled(DIM, caption))?;
            lines.iter().try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))?;
        }
    }
    writeln!(out)
}

/// A grid of numbers below `limit`, with a dot for zero.
pub fn number_lines(
    out: &Output,
    board: &Board,
    limit: u8,
    number: impl Fn(usize) -> Option<usize>,
    style: Style,
) -> Vec<(String, usize)> {
    let digits = (limit - 1).to_string().len().max(2);
    let cell = |cell| {
        number(cell).map(|number| {
            if number == 0 { (format!("{:>digits$} ", "."), DIM) } else { (format!("{number:>digits$} "), style) }
        })
    };
    grid_lines(out, board, digits + 1, cell)
}

/// Each line with its visible width. `cell` gives `width` characters, or `None` for a hole.
fn grid_lines(
    out: &Output,
    board: &Board,
    width: usize,
    cell: impl Fn(usize) -> Option<(String, Style)>,
) -> Vec<(String, usize)> {
    let (rows, columns) = board.size().unwrap_or((1, board.cell_count()));
    let margin = rows.to_string().len() + 1;
    let numbers: String = (1..=columns).map(|column| format!("{column:>digits$} ", digits = width - 1)).collect();
    let header = format!("{:margin$} {} ", "", out.styled(DIM, numbers.trim_end()));
    let line = |row: usize| {
        let cells = (0..columns).map(|column| {
            cell(row * columns + column).map_or(" ".repeat(width), |(text, style)| out.styled(style, text))
        });
        out.styled(DIM, format!("{:>margin$} ", row + 1)) + &cells.collect::<String>()
    };
    std::iter::once(header).chain((0..rows).map(line)).map(|line| (line, margin + 1 + columns * width)).collect()
}

/// How often to press each cell, streamed a row at a time. `check` reads it back.
fn press_grid(out: &mut Output, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let (rows, columns) = puzzle.start().size().unwrap_or_default();
    let (mut buttons, mut counts, mut line) = (solution.buttons().peekable(), vec![0u8; columns], Vec::new());
    for row in 0..rows {
        counts.fill(0);
        while let Some(button) = buttons.next_if(|&button| button < (row + 1) * columns) {
            counts[button - row * columns] += 1;
        }
        line.clear();
        if puzzle.states() > 10 {
            line.extend(counts.iter().map(u8::to_string).collect::<Vec<_>>().join(" ").bytes());
        } else {
            line.extend(counts.iter().map(|count| b'0' + count));
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

pub fn wrapped(out: &mut Output, label: &str, items: impl Iterator<Item = String>) -> io::Result<()> {
    write!(out, "{label}")?;
    let mut used = label.len();
    for item in items {
        if used + 1 + item.len() > LINE_WIDTH {
            write!(out, "\n{:1$}", "", label.len())?;
            used = label.len();
        }
        write!(out, " {item}")?;
        used += 1 + item.len();
    }
    writeln!(out)
}
