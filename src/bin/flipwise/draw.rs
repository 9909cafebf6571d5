//! Boards, solutions and proofs as terminal text. Nothing is told by colour alone.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use flipwise::{Board, Ends, Invariant, Proof, Puzzle, Report, Solution, Stagger, Status, explain, say};
use textwrap::core::display_width;

use crate::output::{BOLD, DIM, LIT, Output, PRESS, PROOF, name_prefix};

/// A larger board is not drawn: its presses are written as a plain grid of digits.
const MOST_COLUMNS: usize = 40;
const MOST_ROWS: usize = 200;
const MOST_CELLS_NAMED: usize = 60;
const MOST_STEPS_IN_ONE_COLUMN: usize = 20;
const LINE_WIDTH: usize = 80;

pub fn report(out: &mut Output, puzzle: &Puzzle, report: &Report) -> io::Result<()> {
    let style = match report.status() {
        Status::Optimal => PRESS,
        Status::Unsolvable => PROOF,
        Status::Feasible | Status::Unknown => LIT.bold(),
    };
    out.start_block()?;
    writeln!(out, "{}{}", out.styled(BOLD, name_prefix(report.name())), out.styled(style, explain::verdict(report)))?;
    match (report.solution(), report.proof()) {
        (Some(presses), _) => solution(out, puzzle, presses),
        (_, Some(Proof::Invariants(invariants))) => invariants.iter().try_for_each(|each| invariant(out, puzzle, each)),
        (_, Some(proof)) => writeln!(out, "{}", explain::reason(puzzle, proof)),
        _ => Ok(()),
    }
}

pub fn drawable_size(board: &Board) -> Option<(usize, usize)> {
    board.size().filter(|&(rows, columns)| rows <= MOST_ROWS && columns <= MOST_COLUMNS)
}

/// Ends with the presses in a form that `check` reads.
pub fn solution(out: &mut Output, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let has_names = solution.moves().take(MOST_CELLS_NAMED).any(|(button, _)| puzzle.button_name(button).is_some());
    let in_moves = puzzle.is_told_in_moves()
        || solution.has_long_move()
        || has_mixed_states(puzzle)
        || (has_names && !puzzle.order_matters());
    let is_on_grid = puzzle.has_grid_of_buttons() && puzzle.ends() != Ends::Stop && !solution.is_empty();
    let is_drawn = is_on_grid && drawable_size(puzzle.start()).is_some();
    if is_drawn {
        let mut presses = vec![0; puzzle.button_count()];
        solution.moves().for_each(|(button, times)| presses[button] += i128::from(times));
        marked_board(out, puzzle, |cell| presses[cell], PRESS, "presses")?;
    } else if is_on_grid && !puzzle.order_matters() && !in_moves {
        return press_grid(out, puzzle, solution);
    }
    if puzzle.order_matters() || (in_moves && !is_on_grid) {
        numbered_moves(out, puzzle, solution)?;
    }
    if in_moves {
        list(out, "presses:", solution.moves().map(|(button, times)| puzzle.move_text(button, times)))
    } else {
        list(out, "presses:", solution.buttons().map(|press| puzzle.move_text(press.button, 1)))
    }
}

fn has_mixed_states(puzzle: &Puzzle) -> bool {
    !puzzle.has_lights() && (0..puzzle.start().cell_count()).any(|cell| puzzle.states_of(cell) != puzzle.states_of(0))
}

/// A long sequence goes in columns, so that its verdict stays on the screen.
fn numbered_moves(out: &mut Output, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let moves = || solution.moves().map(|(button, times)| explain::move_words(puzzle, button, times));
    let count = solution.moves().count();
    let digits = count.to_string().len();
    let widest = moves().map(|words| display_width(&words)).max().unwrap_or(0);
    let across = if count <= MOST_STEPS_IN_ONE_COLUMN { 1 } else { (LINE_WIDTH / (digits + widest + 5)).max(1) };
    for (words, step) in moves().zip(1usize..) {
        write!(out, "{} {words}", out.styled(DIM, format!("{step:>digits$}.")))?;
        if step.is_multiple_of(across) || step == count {
            writeln!(out)?;
        } else {
            write!(out, "{:1$}", "", widest + 3 - display_width(&words))?;
        }
    }
    Ok(())
}

fn invariant(out: &mut Output, puzzle: &Puzzle, invariant: &Invariant) -> io::Result<()> {
    if drawable_size(puzzle.start()).is_some() {
        let mut weights = vec![0; puzzle.start().cell_count()];
        invariant.terms().for_each(|(cell, weight)| weights[cell] = weight);
        marked_board(out, puzzle, |cell| weights[cell], PROOF, "proof")?;
    } else {
        let label = |(cell, weight)| {
            let cell = puzzle.start().label(cell);
            if puzzle.has_lights() { cell } else { say!("explain-cell-with-weight", cell, weight) }
        };
        let more = invariant.terms().nth(MOST_CELLS_NAMED).map(|_| say!("draw-more-cells"));
        list(out, &say!("draw-cells"), invariant.terms().take(MOST_CELLS_NAMED).map(label).chain(more))?;
    }
    writeln!(out, "{}", explain::invariant_sentence(puzzle, invariant))
}

/// On lights the marks are brackets. Other cells have them as numbers beside the board. `marks` says what they
/// are: `presses`, `proof` or `wrong`.
pub fn marked_board(
    out: &mut Output,
    puzzle: &Puzzle,
    mark: impl Fn(usize) -> i128,
    style: Style,
    marks: &str,
) -> io::Result<()> {
    let (board, grid) = (puzzle.start(), Grid::of(puzzle.start(), puzzle.stagger()));
    writeln!(out)?;
    if puzzle.has_lights() {
        let cell = |cell: usize| {
            let faces = if mark(cell) != 0 { [("[.]", style), ("[O]", style)] } else { [(" . ", DIM), (" O ", LIT)] };
            Some(faces[usize::from(board.value(cell)? != 0)])
        };
        lines(out, &grid.lines(out, 3, cell))?;
        return writeln!(out, "\n{}", out.styled(DIM, say!("draw-key", marks)));
    }
    let is_dotted = puzzle.symbols().is_none() && puzzle.ends() == Ends::Cycle;
    let state = |cell| board.value(cell).map(|value| (value != 0 || !is_dotted).then(|| puzzle.state_label(value)));
    let number = |cell| board.value(cell).map(|_| (mark(cell) != 0).then(|| mark(cell).to_string()));
    let states = (say!("draw-board"), grid.of_labels(out, &state, LIT));
    let numbers = (say!("draw-marks", marks), grid.of_labels(out, &number, style));
    side_by_side(out, [states, numbers])?;
    writeln!(out)
}

/// The numbers of a board, with a dot for zero.
pub fn numbers(out: &mut Output, board: &Board, stagger: Option<Stagger>) -> io::Result<()> {
    let number = |cell| board.value(cell).map(|number| (number != 0).then(|| number.to_string()));
    lines(out, &Grid::of(board, stagger).of_labels(out, &number, BOLD))
}

fn lines(out: &mut Output, lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// Two grids under their captions; one above the other if they are too wide.
fn side_by_side(out: &mut Output, grids: [(String, Vec<String>); 2]) -> io::Result<()> {
    const GAP: usize = 4;
    let [(left_caption, left), (right_caption, right)] = &grids;
    let offset = display_width(&left[0]).max(display_width(left_caption)) + GAP;
    if offset + display_width(&right[0]) > LINE_WIDTH {
        for (caption, grid) in &grids {
            writeln!(out, "{}", out.styled(DIM, caption))?;
            lines(out, grid)?;
        }
        return Ok(());
    }
    let joined = |left: &str, right: &str| format!("{left}{}{right}", " ".repeat(offset - display_width(left)));
    writeln!(out, "{}", out.styled(DIM, joined(left_caption, right_caption)))?;
    left.iter().zip(right).try_for_each(|(left, right)| writeln!(out, "{}", joined(left, right.trim_end())))
}

/// Where the cells of a board stand. Its lines have the numbers of rows and columns, and are all of one width.
struct Grid {
    size: (usize, usize),
    stagger: Option<Stagger>,
}

impl Grid {
    fn of(board: &Board, stagger: Option<Stagger>) -> Self {
        Self { size: board.size().unwrap_or((1, board.cell_count())), stagger }
    }

    /// `label` gives `None` for a hole, and `Some(None)` for a dot.
    fn of_labels(&self, out: &Output, label: &dyn Fn(usize) -> Option<Option<String>>, style: Style) -> Vec<String> {
        let labels = (0..self.size.0 * self.size.1).filter_map(|cell| label(cell)?);
        let width = labels.map(|label| display_width(&label)).fold(2, usize::max);
        self.lines(out, width + 1, |cell| {
            let (text, style) = label(cell)?.map_or((".".into(), DIM), |label| (label, style));
            Some((format!("{}{text} ", " ".repeat(width - display_width(&text))), style))
        })
    }

    /// `cell` gives `width` characters, or `None` for a hole.
    fn lines<T: Display>(&self, out: &Output, width: usize, cell: impl Fn(usize) -> Option<(T, Style)>) -> Vec<String> {
        let (rows, columns) = self.size;
        // Rows and columns count from 1, after the rulers.
        let text = |row: usize, column: usize| match (row, column) {
            (0, 0) => None,
            (0, number) | (number, 0) => Some(out.styled(DIM, format!("{number:>0$} ", width - 1))),
            _ => cell((row - 1) * columns + column - 1).map(|(text, style)| out.styled(style, text)),
        };
        if let Some(stagger) = self.stagger {
            return explain::honeycomb_lines(stagger, self.size, width, text).0;
        }
        let margin = rows.to_string().len() + 1;
        let line = |row: usize| {
            let ruler = if row == 0 { " ".repeat(margin + 1) } else { out.styled(DIM, format!("{row:>margin$} ")) };
            let cells = (1..=columns).map(|column| text(row, column).unwrap_or_else(|| " ".repeat(width)));
            ruler + &cells.collect::<String>()
        };
        (0..=rows).map(line).collect()
    }
}

/// How often to press each cell, streamed a row at a time. `check` reads it back.
fn press_grid(out: &mut Output, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let (rows, columns) = puzzle.start().size().unwrap_or_default();
    let (mut buttons, mut counts, mut line) =
        (solution.buttons().map(|press| press.button).peekable(), vec![0u8; columns], Vec::new());
    for row in 0..rows {
        counts.fill(0);
        while let Some(button) = buttons.next_if(|&button| button < (row + 1) * columns) {
            counts[button - row * columns] += 1;
        }
        line.clear();
        if puzzle.states() > Some(10) {
            line.extend(counts.iter().map(u8::to_string).collect::<Vec<_>>().join(" ").bytes());
        } else {
            line.extend(counts.iter().map(|count| b'0' + count));
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// Items after a label, in lines that break only between them.
pub fn list(out: &mut Output, label: &str, items: impl Iterator<Item = String>) -> io::Result<()> {
    // A list may have millions of items, so it is not collected for `textwrap`.
    let indent = display_width(label);
    write!(out, "{label}")?;
    let mut column = indent;
    for item in items {
        let width = 1 + display_width(&item);
        if column > indent && column + width > LINE_WIDTH {
            write!(out, "\n{:indent$}", "")?;
            column = indent;
        }
        write!(out, " {item}")?;
        column += width;
    }
    writeln!(out)
}
