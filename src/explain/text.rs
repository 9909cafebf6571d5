//! The layout of an explanation: wrapped paragraphs, and indented figures.

pub(super) use textwrap::core::display_width as width;
use textwrap::{Options, WordSplitter};

use crate::model::{Board, Ends, Puzzle};
use crate::words::say;

const LINE_WIDTH: usize = 88;
const INDENT: &str = "    ";
const PANEL_GAP: usize = 4;
const MOST_ROWS_DRAWN: usize = 30;
const MOST_COLUMNS_DRAWN: usize = 26;
const MOST_ITEMS_NAMED: usize = 16;

#[derive(Default)]
pub(super) struct Text(String);

impl Text {
    pub fn paragraph(&mut self, words: String) {
        self.block("", wrap(&words, LINE_WIDTH));
    }

    pub fn figure(&mut self, lines: impl IntoIterator<Item = String>) {
        self.block(INDENT, lines.into_iter().collect());
    }

    /// Sets panels of one height side by side, as many as fit on a line.
    pub fn panels(&mut self, panels: Vec<Panel>) {
        let mut lines: Vec<String> = Vec::new();
        for Panel(panel) in panels {
            let widest = panel.iter().map(|line| width(line)).max().unwrap_or(0);
            if lines.first().is_some_and(|line| INDENT.len() + width(line) + widest > LINE_WIDTH) {
                self.figure(std::mem::take(&mut lines));
            }
            lines.resize(panel.len(), String::new());
            for (line, part) in lines.iter_mut().zip(panel) {
                *line += &pad_right(&part, widest + PANEL_GAP);
            }
        }
        self.figure(lines);
    }

    pub fn finish(self) -> String {
        self.0
    }

    fn block(&mut self, indent: &str, lines: Vec<String>) {
        if !self.0.is_empty() && !lines.is_empty() {
            self.0.push('\n');
        }
        for line in lines {
            // A line of holes keeps its indent, since an empty one would end the block.
            self.0 += &format!("{indent}{}\n", line.trim_end());
        }
    }
}

/// A caption over a grid of symbols.
pub(super) struct Panel(Vec<String>);

impl Panel {
    pub fn new(caption: String, (rows, columns): (usize, usize), symbol: &dyn Fn(usize) -> String) -> Self {
        let symbols: Vec<String> = (0..rows * columns).map(symbol).collect();
        let widest = symbols.iter().map(|symbol| width(symbol)).max().unwrap_or(0);
        let line = |row: &[String]| row.iter().map(|symbol| pad_left(symbol, widest)).collect::<Vec<_>>().join(" ");
        Self(std::iter::once(caption).chain(symbols.chunks(columns).map(line)).collect())
    }

    /// As [`new`](Self::new), for the cells of a puzzle. Hexagons are staggered.
    pub fn of_cells(caption: String, puzzle: &Puzzle, symbol: &dyn Fn(usize) -> String) -> Self {
        let (board, shape) = (puzzle.start(), puzzle.start().shape());
        let Some(stagger) = puzzle.stagger() else { return Self::new(caption, shape, symbol) };
        let widest = (0..board.cell_count()).map(|cell| width(&symbol(cell))).max().unwrap_or(0);
        let hexagon = |row: usize, column: usize| {
            let cell = row.checked_sub(1)? * shape.1 + column.checked_sub(1)?;
            (!board.is_hole(cell)).then(|| pad_left(&symbol(cell), widest) + " ")
        };
        let (mut lines, _) = super::honeycomb_lines(stagger, shape, widest + 1, hexagon);
        lines.insert(0, caption);
        Self(lines)
    }

    pub fn of_board(caption: String, board: &Board, puzzle: &Puzzle) -> Self {
        Self::of_cells(caption, puzzle, &|cell| state_symbol(board.value(cell), puzzle))
    }
}

pub(super) fn is_drawable((rows, columns): (usize, usize)) -> bool {
    (1..=MOST_ROWS_DRAWN).contains(&rows) && (1..=MOST_COLUMNS_DRAWN).contains(&columns)
}

pub(super) fn state_symbol(value: Option<i64>, puzzle: &Puzzle) -> String {
    match value {
        None => "_".into(),
        Some(0) if puzzle.symbols().is_none() && puzzle.ends() == Ends::Cycle => ".".into(),
        Some(_) if puzzle.has_lights() => "O".into(),
        Some(value) => puzzle.state_label(value),
    }
}

/// Lines of at most `room` columns, broken only between words.
pub(super) fn wrap(words: &str, room: usize) -> Vec<String> {
    let options = Options::new(room).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(words.trim(), options).into_iter().filter(|line| !line.is_empty()).map(String::from).collect()
}

/// Pads by the columns that a text takes, which for wide scripts are more than its characters.
pub(super) fn pad_left(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}

pub(super) fn pad_right(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

pub(super) fn mark(is_marked: bool, symbol: &str) -> String {
    if is_marked { symbol } else { "." }.into()
}

/// Whole sentences, one after another.
pub(super) fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The first few items, and how many more there are.
pub(super) fn some_of<T>(mut items: impl Iterator<Item = T>, label: impl Fn(T) -> String) -> String {
    let named: Vec<String> = items.by_ref().take(MOST_ITEMS_NAMED).map(label).collect();
    match items.count() {
        0 if named.is_empty() => say!("explain-none"),
        0 => named.join(" "),
        more => say!("explain-and-more", named = named.join(" "), more),
    }
}
