//! One cell of a toggle puzzle. On is light and off is dark, so that they differ in grey too.

use super::canvas::{CELL, Canvas};

pub(super) fn draw(canvas: &mut Canvas, (x, y): (usize, usize), state: u8, states: u8) {
    let (corner, side) = ((x + 2 - CELL / 2, y + 2 - CELL / 2), CELL - 4);
    canvas.rectangle(if state == 0 { "off" } else { "on" }, corner, (side, side));
    if states > 2 {
        let class = if state == 0 { "number light" } else { "number" };
        canvas.label(class, (x, y), &state.to_string());
    }
}

pub(super) fn legend(canvas: &mut Canvas, states: u8) {
    if states == 2 {
        canvas.key("on", |canvas, at| draw(canvas, at, 1, states));
        canvas.key("off", |canvas, at| draw(canvas, at, 0, states));
    } else {
        let meaning = format!("a cell with its state, from 0 to {}", states - 1);
        canvas.key(&meaning, |canvas, at| draw(canvas, at, 1, states));
    }
}
