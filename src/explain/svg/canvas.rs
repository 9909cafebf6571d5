//! An SVG document that grows downwards: a heading, drawings, a legend and notes.

use super::placement::{CELL, Placement};
use crate::explain::text::{self, wrap};
use crate::model::Stagger;
use crate::words::printable;

pub(crate) const MARGIN: usize = 24;
/// The room for a row's or a column's number.
pub(super) const RULER: usize = 24;
const CAPTION: usize = 22;
const PANEL_GAP: usize = 28;
const LEAST_WIDTH: usize = 400;
const MOST_TITLE_CHARACTERS: usize = 60;
/// Generous, since the reader's font is not known.
const CHARACTER_WIDTH: usize = 8;

const STYLE: &str = "\
text{font-family:system-ui,'Segoe UI',Helvetica,Arial,sans-serif;font-size:13px;fill:#1d2433}
.title{font-size:19px;font-weight:700}.caption{font-weight:700}.muted{fill:#5b6478}
.mid{text-anchor:middle}.end{text-anchor:end}.ruler{font-size:11px;fill:#5b6478;text-anchor:middle}
.number{font-size:14px;font-weight:700;text-anchor:middle}.small{font-size:10px}.light{fill:#fff}
.off{fill:#2b3347}.on{fill:#ffcb47;stroke:#b9830a}
.press{fill:#08765a;stroke:#fff;stroke-width:2}.weight{fill:#c2255c;stroke:#fff;stroke-width:2}
.free{fill:#fff;stroke:#77819a;stroke-dasharray:4 3}.lock{fill:#fff;stroke:#1d2433;stroke-width:1.2}
.wire{fill:none;stroke:#77819a;stroke-width:1.5}.tip{fill:#5b6478}.rule{stroke:#dde1ea}
.felt{fill:#eef1f6}.one{fill:#cf3a3a}.two{fill:#2563c9}.jam{fill:none;stroke:#1d2433;stroke-width:2.5}";

pub(crate) struct Canvas {
    title: String,
    body: String,
    width: usize,
    /// Where the next thing starts.
    pub top: usize,
}

impl Canvas {
    pub fn new(name: Option<&str>, verdict: &str) -> Self {
        let title = name.map_or(verdict.to_owned(), |name| format!("{name}: {verdict}"));
        let mut canvas = Self { title, body: String::new(), width: LEAST_WIDTH, top: MARGIN + 16 };
        let heading = shortened(&printable(name.unwrap_or(verdict)));
        let width = |character: char| if character.is_ascii() { 12 } else { 20 };
        canvas.reach(MARGIN + heading.chars().map(width).sum::<usize>());
        canvas.text("title", (MARGIN, canvas.top), &heading);
        if name.is_some() {
            canvas.top += 22;
            canvas.text("muted", (MARGIN, canvas.top), verdict);
        }
        canvas.top += 20;
        canvas
    }

    pub fn add(&mut self, element: impl AsRef<str>) {
        self.body.push_str(element.as_ref());
        self.body.push('\n');
    }

    pub fn text(&mut self, class: &str, (x, y): (usize, usize), text: &str) {
        self.add(format!(r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#, escaped(text)));
    }

    /// Text centred on a point.
    pub fn label(&mut self, class: &str, (x, y): (usize, usize), text: &str) {
        self.text(class, (x, y + if class.contains("small") { 4 } else { 5 }), text);
    }

    pub fn rectangle(&mut self, class: &str, (x, y): (usize, usize), size: (usize, usize)) {
        let (width, height) = size;
        self.add(format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="7"/>"#));
    }

    /// Makes room up to this x.
    pub fn reach(&mut self, right: usize) {
        self.width = self.width.max(right + MARGIN);
    }

    /// Numbered grids of one size in a row, or in a column if they are wide. Returns where each is to be drawn.
    pub(super) fn grids(&mut self, captions: &[String], grid: Placement) -> Vec<Placement> {
        let (rows, columns) = grid.shape;
        let (right, bottom) = grid.extent();
        let width = RULER + right.max(2 * CELL);
        let height = CAPTION + RULER + bottom + PANEL_GAP;
        let is_stacked = columns > 2 * rows.max(4);
        let mut placed = Vec::new();
        for (index, caption) in captions.iter().enumerate() {
            let left = MARGIN + if is_stacked { 0 } else { index * (width + PANEL_GAP) };
            let grid = Placement { corner: (left + RULER, self.top + CAPTION + RULER), ..grid };
            self.text("caption", (grid.corner.0 + 2, self.top + 16), caption);
            self.rulers(grid);
            self.reach(left + width);
            placed.push(grid);
            if is_stacked || index + 1 == captions.len() {
                self.top += height;
            }
        }
        placed
    }

    /// Each number stands in line with its row or its column, which may slant.
    fn rulers(&mut self, grid: Placement) {
        let slant = |stagger| if grid.stagger == Some(stagger) { CELL / 2 - 2 } else { 0 };
        for column in 0..grid.shape.1 {
            let (x, y) = grid.centre_at(0, column);
            self.label("ruler", (x - slant(Stagger::Rows), y - (CELL + RULER) / 2), &(column + 1).to_string());
        }
        for row in 0..grid.shape.0 {
            let (x, y) = grid.centre_at(row, 0);
            self.label("ruler", (x - (CELL + RULER) / 2, y + slant(Stagger::Columns)), &(row + 1).to_string());
        }
    }

    /// A line of the legend. `sample` draws round the point that it is given.
    pub fn key(&mut self, meaning: &str, sample: &dyn Fn(&mut Self, (usize, usize))) {
        self.add(format!(r#"<g transform="translate({MARGIN} {}) scale(.6)">"#, self.top - 8));
        sample(self, (CELL / 2, CELL / 2));
        self.add("</g>");
        self.text("muted", (MARGIN + 34, self.top + 9), meaning);
        self.reach(MARGIN + 34 + text::width(meaning) * (CHARACTER_WIDTH - 1));
        self.top += 28;
    }

    /// A paragraph, wrapped to the width so far.
    pub fn note(&mut self, words: &str) {
        let room = ((self.width - 2 * MARGIN) / (CHARACTER_WIDTH - 1)).min(110);
        for line in wrap(words, room) {
            self.text("note", (MARGIN, self.top + 12), &line);
            self.top += 19;
        }
        self.top += 8;
    }

    pub fn finish(self) -> String {
        let (width, height) = (self.width, self.top + MARGIN / 2);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <title>{}</title>\n<style>\n{STYLE}\n</style>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
            escaped(&self.title),
            self.body
        )
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_TITLE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in printable(text).chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            // XML forbids these two as well as the control characters.
            '\u{fffe}' | '\u{ffff}' => safe.extend(character.escape_unicode()),
            _ => safe.push(character),
        }
    }
    safe
}
