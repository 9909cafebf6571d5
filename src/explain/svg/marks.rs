//! What is drawn over a cell: a disc for a press, and a diamond for a weight of a proof.

use super::canvas::Canvas;

#[derive(Clone, Copy)]
pub(super) enum Marks {
    Presses,
    Weights,
}

impl Marks {
    /// Where the cell shows a number, the mark moves to its corner.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (usize, usize), label: &str, states: u8) {
        let is_aside = states > 2;
        let full_radius = if label.is_empty() { 9 } else { 13 };
        let (x, y, radius) = if is_aside { (x + 11, y - 11, 9) } else { (x, y, full_radius) };
        let across = radius + 2;
        canvas.add(match self {
            Self::Presses => format!(r#"<circle class="press" cx="{x}" cy="{y}" r="{radius}"/>"#),
            Self::Weights => format!(
                r#"<path class="weight" d="M{x} {y}m0-{across}l{across} {across}-{across} {across}-{across}-{across}z"/>"#
            ),
        });
        if !label.is_empty() {
            let is_small = is_aside || label.len() > 2;
            canvas.label(if is_small { "number light small" } else { "number light" }, (x, y), label);
        }
    }

    /// A number of presses or a weight. With two states it can only be 1, and is not written.
    pub fn draw_amount(self, canvas: &mut Canvas, at: (usize, usize), amount: usize, states: u8) {
        if amount > 0 {
            let label = if states > 2 { amount.to_string() } else { String::new() };
            self.draw(canvas, at, &label, states);
        }
    }

    pub fn key(self, canvas: &mut Canvas, meaning: &str) {
        canvas.key(meaning, |canvas, at| self.draw(canvas, at, "", 2));
    }

    pub fn proof_key(canvas: &mut Canvas, states: u8) {
        let meaning = if states == 2 { "a cell of the proof" } else { "a cell's weight" };
        Self::Weights.key(canvas, meaning);
    }
}
