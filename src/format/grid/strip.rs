//! Takes off what came along with the cells: comments, Markdown, boxes, LaTeX and brackets.
//!
//! No text is rewritten. A row is a list of slices of its lines, so an error can point at any cell.

use std::rc::Rc;

use super::Alphabet;
use super::cells::{BARS, Cell, Form, TextRow};
use super::literal::Literal;
use super::signs::{has_word, meaning};
use crate::error::Error;
use crate::format::Line;
use crate::words::say;

/// What LaTeX puts round a matrix and its rows.
const FORMULA_MARKS: [&str; 11] =
    ["$", "\\[", "\\]", "\\(", "\\)", "\\left[", "\\right]", "\\left(", "\\right)", "\\hline", "\\\\"];

pub(super) enum Piece {
    /// A bracket, a fence or a formula, before which any open grid ends.
    Opens,
    Closes,
    Row(TextRow),
    /// A comment or a heading, without its mark.
    Comment(TextRow),
    Text(TextRow),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Text,
    /// A row with bars, of this many characters.
    Boxed(usize),
    Rule,
    SeveralRows,
}

#[derive(Default)]
pub(super) struct Strip {
    literal: Option<Literal>,
    /// The last line that bears on the one below it, and its kind.
    last: Option<(Rc<Line>, Last)>,
    pieces: Vec<Piece>,
    is_in_fence: bool,
}

pub(in crate::format) fn is_fence(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("```").or(text.strip_prefix("~~~")) else { return false };
    let language = rest.trim_start_matches(['`', '~', ' ']);
    language.is_empty() || (language.starts_with(|first: char| first.is_ascii_alphabetic()) && !language.contains(' '))
}

/// The dashes, if the line is three or more of them and perhaps a spreadsheet's commas.
pub(super) fn dashes(text: &str) -> Option<&str> {
    let count = text.bytes().take_while(|byte| b"-=".contains(byte)).count();
    (count >= 3 && text[count..].bytes().all(|byte| b",;".contains(&byte))).then(|| &text[..count])
}

impl Strip {
    /// Whether the next line stands outside of all brackets.
    pub fn is_idle(&self) -> bool {
        self.literal.is_none()
    }

    fn above(&self, line: usize) -> Option<Last> {
        self.last.as_ref().filter(|(last, _)| last.number + 1 == line).map(|&(_, kind)| kind)
    }

    /// Whether so many dashes on this line only underline a title, or a row of a box.
    pub fn is_underlined(&self, line: usize, dashes: usize) -> bool {
        match self.above(line) {
            Some(Last::Text) => true,
            Some(Last::Boxed(length)) => dashes > 3 && dashes + 2 >= length,
            _ => false,
        }
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        self.literal.take().map_or(Ok(()), |literal| literal.into_pieces().map(drop))
    }

    /// What the line holds. A literal gives its rows when it ends.
    pub fn take(&mut self, line: &Rc<Line>, alphabet: &mut Alphabet, memory: usize) -> Result<Vec<Piece>, Error> {
        let (text, above) = (line.text(), self.last.as_ref().map_or("", |(last, _)| last.text()));
        if let Some(literal) = &mut self.literal {
            literal.take_line(line, alphabet)?;
        } else if let Some(comment) = comment_above_rows(text, alphabet) {
            self.add_text(TextRow::new(line, comment, alphabet), true);
        } else if is_plain_title(text) && !alphabet.is_chosen() {
            self.add_text(TextRow::of_line(line, alphabet), false);
        } else if is_fence(text) && !alphabet.names("`~") {
            self.is_in_fence ^= true;
            self.pieces.push(if self.is_in_fence { Piece::Opens } else { Piece::Closes });
        } else if alphabet.names_decoration() {
            self.add(TextRow::of_line(line, alphabet), alphabet);
        } else if is_rule(text, alphabet) {
            if text.trim_matches('|').split('|').all(|field| field.trim() == "-") {
                alphabet.see_dashes(line);
            }
            // The bottom of one box and the top of the next.
            self.pieces.extend((self.above(line.number) == Some(Last::Rule)).then_some(Piece::Closes));
            self.last = Some((Rc::clone(line), Last::Rule));
        } else if text.starts_with([']', '}', ')']) && text.chars().all(|mark| "]});, ".contains(mark)) {
            self.pieces.push(Piece::Closes);
        } else if let Some(cells) = cells_in_brackets(line) {
            self.pieces.push(Piece::Row(TextRow::listed(cells)));
        } else if text.contains("\\begin{") || text.contains("\\end{") || without_formula_marks(text) != text {
            self.take_formula(line, alphabet);
        } else if let Some(literal) = Literal::beginning(line, above, alphabet, memory)? {
            self.literal = Some(literal);
        } else {
            self.take_row(line, without_comment(&line.raw), alphabet)?;
        }
        if let Some(literal) = self.literal.take_if(|literal| literal.is_closed()) {
            return literal.into_pieces();
        }
        Ok(std::mem::take(&mut self.pieces))
    }

    fn take_formula(&mut self, line: &Rc<Line>, alphabet: &Alphabet) {
        let mut text = line.text();
        if let Some((_, name)) = text.rsplit_once("\\begin{") {
            self.pieces.push(Piece::Opens);
            text = name.split_once('}').map_or(name, |(_, rest)| rest);
            // An array says how its columns are aligned, as in `{c|c}`.
            text = text.strip_prefix('{').and_then(|columns| Some(columns.split_once('}')?.1)).unwrap_or(text);
        }
        let (text, is_last) = text.split_once("\\end{").map_or((text, false), |(rows, _)| (rows, true));
        for part in text.split("\\\\").map(without_formula_marks).filter(|part| !part.is_empty()) {
            let row = TextRow::new(line, part, alphabet);
            self.add(if alphabet.is_row(&row) { TextRow::listed(row.cells) } else { row }, alphabet);
        }
        self.pieces.extend(is_last.then_some(Piece::Closes));
    }

    fn take_row(&mut self, line: &Rc<Line>, part: &str, alphabet: &Alphabet) -> Result<(), Error> {
        let text = part.trim();
        let inside = text.strip_prefix(BARS).and_then(|text| text.strip_suffix(BARS));
        let mut row = TextRow::new(line, inside.unwrap_or(part), alphabet);
        // In `1 0; 0 1`, semicolons part the rows.
        let parts = || text.trim_end_matches(';').split(';').map(|part| TextRow::new(line, part, alphabet));
        if text.trim_end_matches(';').contains(';') && alphabet.is_row(&row) && parts().all(|row| row.cells.len() > 1) {
            if self.above(line.number) == Some(Last::SeveralRows) {
                return Err(row.error(say!("grid-mixed-separators")).with_help(say!("grid-mixed-separators-help")));
            }
            self.last = Some((Rc::clone(line), Last::SeveralRows));
            self.pieces.extend(parts().map(|row| Piece::Row(TextRow::listed(row.cells))));
        } else if inside.is_some() && row.form == Form::Boxed {
            // A box shows its edges, but a Markdown table needs a first row even where it has no header.
            if row.is_empty() && self.above(line.number) != Some(Last::Rule) {
                row.form = Form::Sheet;
            }
            self.last = Some((Rc::clone(line), Last::Boxed(text.chars().count())));
            self.pieces.push(Piece::Row(row));
        } else {
            self.add(row, alphabet);
            if text.contains(BARS) {
                self.last = Some((Rc::clone(line), Last::Boxed(text.chars().count())));
            }
        }
        Ok(())
    }

    fn add(&mut self, row: TextRow, alphabet: &Alphabet) {
        if alphabet.is_row(&row) { self.pieces.push(Piece::Row(row)) } else { self.add_text(row, false) }
    }

    fn add_text(&mut self, row: TextRow, is_comment: bool) {
        self.last = Some((Rc::clone(&row.whole.line), Last::Text));
        self.pieces.push(if is_comment { Piece::Comment(row) } else { Piece::Text(row) });
    }
}

/// The words of `// Level 1` or `## Level 1`. After `#` there must be a word, since `# O # #` is a row.
pub(super) fn comment(text: &str) -> Option<&str> {
    let after_mark = text.strip_prefix(['#', '%']).map(|text| text.trim_start_matches(['#', '%']));
    let words = after_mark.filter(|words| words.starts_with(' ') && has_word(words) && !is_mistyped_row(words));
    words.or(text.strip_prefix("// ")).map(str::trim)
}

/// A [`comment`], unless `#` and the words after it are the user's own symbols.
pub(super) fn comment_above_rows<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    comment(text).filter(|_| !alphabet.accepts(text.split_whitespace()))
}

/// Single signs of which one is strange, as in `. ㅐ .`, where the keyboard was set to Korean.
fn is_mistyped_row(words: &str) -> bool {
    let words = || words.split_whitespace();
    words().nth(1).is_some()
        && words().all(|word| word.chars().nth(1).is_none())
        && words().filter(|word| meaning(word).is_none()).count() <= 1
}

/// As in `board_12`. Nothing need be taken off it, which saves much of the time for a pack.
fn is_plain_title(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_ ".contains(&byte))
        && text.get(..3).is_some_and(|start| start.bytes().all(|byte| byte.is_ascii_alphabetic()) && has_word(start))
        && text.split(' ').next().and_then(meaning).is_none()
}

/// A comment after a row. A `#` must stand apart from cells that may be `#` too.
fn without_comment(text: &str) -> &str {
    let starts = text.match_indices(['/', '#']).map(|(start, _)| text.split_at(start));
    let mut starts = starts.filter(|(before, rest)| match rest.as_bytes() {
        [b'/', b'/', ..] => before.ends_with([' ', '\t']),
        _ => before.ends_with("  ") || before.strip_suffix(' ').is_some_and(|row| row.ends_with(['0', '1', '2', ','])),
    });
    let is_remark = |before: &str, rest: &str| {
        let follows_digits =
            before.contains(['0', '1']) && rest.starts_with("# ") && rest.contains(char::is_alphabetic);
        (rest.starts_with('/') || comment(rest).is_some() || follows_digits) && !has_word(before)
    };
    starts.next_back().filter(|(before, rest)| is_remark(before, rest)).map_or(text, |(before, _)| before.trim_end())
}

/// A line of a box, or the rule of a Markdown table. One stray character makes no row of it.
fn is_rule(text: &str, alphabet: &Alphabet) -> bool {
    let is_drawn = |mark: char| ('─'..='╿').contains(&mark);
    let has_line = text.contains("--") || text.contains("==") || text.contains(['─', '━', '═']);
    let is_short_rule = || text.trim_matches('|').split('|').all(|part| part.contains('-')) && !alphabet.is_chosen();
    if !(has_line || is_short_rule()) || alphabet.names("+=") {
        return false;
    }
    let strays = text.chars().filter(|&mark| !is_drawn(mark) && !"+-=|: ".contains(mark)).count();
    let may_stray = has_line && !alphabet.is_chosen() && text.chars().count() > 4;
    text.contains(|mark| is_drawn(mark) || "+|".contains(mark)) && strays <= usize::from(may_stray)
}

/// The cells of `[O][.][ ]`.
fn cells_in_brackets(line: &Rc<Line>) -> Option<Vec<Cell>> {
    let cells = line.text().split_inclusive(']').map(str::trim_start).map(|group| {
        let cell = group.strip_prefix('[')?.strip_suffix(']').filter(|cell| cell.chars().count() == 1)?;
        Some(Cell::new(line, if cell == " " { group } else { cell }))
    });
    cells.collect::<Option<Vec<Cell>>>().filter(|cells| cells.len() > 1)
}

fn without_formula_marks(mut text: &str) -> &str {
    loop {
        text = text.trim();
        match FORMULA_MARKS.iter().find_map(|mark| text.strip_prefix(mark).or(text.strip_suffix(mark))) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}
