//! What is drawn over a cell: a disc for a press, and a diamond for a weight of a proof.

use super::canvas::Canvas;
use super::lamp::fitted;
use crate::model::Puzzle;
use crate::words::say;

#[derive(Clone, Copy)]
pub(super) enum Marks {
    Presses,
    Weights,
}

impl Marks {
    fn class(self) -> &'static str {
        match self {
            Self::Presses => "press",
            Self::Weights => "weight",
        }
    }

    /// Where the cell shows a number, the mark moves to its corner.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (usize, usize), label: &str, is_aside: bool) {
        let full_radius = if label.is_empty() { 9 } else { 13 };
        let (x, y, radius) = if is_aside { (x + 11, y - 11, 9) } else { (x, y, full_radius) };
        let across = radius + 2;
        // A long label gets a pill of the mark's colour.
        let pill = 6 * label.chars().count() + 6;
        let is_long = pill > 2 * radius + 4;
        let (x, class) = (if is_long && is_aside { x + 9 - pill / 2 } else { x }, self.class());
        canvas.add(match self {
            _ if is_long => format!(r#"<rect class="{class}" x="{}" y="{}" width="{pill}" height="18" rx="9"/>"#, x - pill / 2, y - 9),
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

    /// A number of presses or a weight, which is not 0. For lights it can only be 1, and is not written.
    pub fn draw_amount(self, canvas: &mut Canvas, at: (usize, usize), amount: i128, puzzle: &Puzzle) {
        let label = if puzzle.has_lights() { String::new() } else { fitted(amount.to_string()) };
        self.draw(canvas, at, &label, !puzzle.has_lights());
    }

    fn key(self, canvas: &mut Canvas, meaning: &str) {
        canvas.key(meaning, &|canvas, at| self.draw(canvas, at, "", false));
    }

    pub fn press_key(canvas: &mut Canvas, puzzle: &Puzzle, goes_back: bool) {
        let lights = puzzle.has_lights();
        let meaning = match (puzzle.order_matters(), goes_back) {
            (true, _) => say!("svg-press-in-order"),
            (false, true) => say!("svg-press-or-backwards", lights),
            (false, false) => say!("svg-press", lights),
        };
        Self::Presses.key(canvas, &meaning);
    }

    pub fn proof_key(canvas: &mut Canvas, puzzle: &Puzzle) {
        Self::Weights.key(canvas, &say!("svg-proof-key", lights = puzzle.has_lights()));
    }
}
