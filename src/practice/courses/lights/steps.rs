//! The chase, row by row.

use super::{FIRST_ROWS, Lights, SIDE, WORK, ones, solutions};
use crate::judge::Grid;
use crate::practice::courses::{Frame, Step};
use crate::words::say;

/// With no first row chosen, the plainest one is tried, and then the one that works is followed.
pub(super) fn steps(case: &[Grid], chosen: Option<u16>) -> (Vec<Step>, u64) {
    let start = Lights::of(case);
    let mut steps = vec![drawn(say!("method-lights-start", lights = ones(&start.lit)), start, None)];
    let first_row = chosen.map_or_else(|| try_first_rows(start, &mut steps), |columns| columns % FIRST_ROWS);
    let mut board = start;
    for row in 0..SIDE {
        let columns = if row == 0 { first_row } else { board.lit[row - 1] };
        board.press(row, columns);
        let numbers = (1..=SIDE).filter(|number| columns >> (number - 1) & 1 == 1).map(|number| number.to_string());
        let list = numbers.collect::<Vec<_>>().join(", ");
        let presses = columns.count_ones();
        let text = match row {
            0 => say!("method-lights-first-row", presses, list),
            _ => say!("method-lights-row", above = row, row = row + 1, presses, list),
        };
        steps.push(Step { text, drawing: None, frame: frame(board, Some(row)) });
    }
    let text = match board.is_dark() {
        true => say!("method-lights-dark", presses = board.presses()),
        false => say!("method-lights-left", presses = board.presses(), lights = ones(&board.lit)),
    };
    steps.push(drawn(text, board, Some(SIDE - 1)));
    (steps, WORK)
}

fn try_first_rows(start: Lights, steps: &mut Vec<Step>) -> u16 {
    let plain = start.chased(0);
    if !plain.is_dark() {
        let text = say!("method-lights-plain", presses = plain.presses(), lights = ones(&plain.lit));
        steps.push(drawn(text, plain, Some(SIDE - 1)));
    }
    let working: Vec<Lights> = solutions(start, 0..FIRST_ROWS).collect();
    let text = say!("method-lights-all", working = working.len());
    steps.push(Step { text, drawing: None, frame: frame(start, Some(0)) });
    working.into_iter().min_by_key(Lights::presses).expect("every 10x10 board has a solution").pressed[0]
}

fn frame(board: Lights, row: Option<usize>) -> Frame {
    Frame::Board { lit: board.lit.into(), pressed: board.pressed.into(), row }
}

/// `O` is a light, `x` a press, and `X` both.
fn drawn(text: String, board: Lights, row: Option<usize>) -> Step {
    let cell = |row: usize, column: usize| {
        let bit = |rows: [u16; SIDE]| u8::from(rows[row] >> column & 1 == 1);
        bit(board.lit) + 2 * bit(board.pressed)
    };
    let drawing = Grid::from_fn(SIDE, SIDE, cell).text(".OxX", " ");
    Step { text, drawing: Some(drawing), frame: frame(board, row) }
}
