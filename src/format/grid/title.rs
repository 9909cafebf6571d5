//! A line of text among the rows, and how much it looks like one of them.

use std::collections::HashSet;

use super::advice::either_is_lit;
use super::cells::{Form, TextRow};
use super::signs::{self, is_look_alike};
use super::{Alphabet, Shape};
use crate::error::{Advice, Error, Setting};
use crate::words::say;

const MAX_TITLE_BYTES: usize = 1000;
const RULE_KEYS: [&str; 7] = ["states", "symbols", "pattern", "wrap", "goal", "press", "preset"];

/// A line that is not a row.
pub(super) struct Title {
    pub row: TextRow,
    pub is_comment: bool,
    /// Whether it stands where the next row of the grid above would.
    pub follows_row: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suspicion {
    None,
    /// Any other grid of the shape settles it.
    Slight,
    /// Only a grid of the shape that is in no doubt itself settles it.
    Strong,
}

impl Title {
    pub fn new(row: TextRow, is_comment: bool, follows_row: bool) -> Result<Self, Error> {
        let text = row.whole.text();
        let rule = text.split_once([':', '=']);
        if text.len() > MAX_TITLE_BYTES {
            let help = Advice::from(say!("grid-long-title-help")).with(Setting::LitSymbol);
            Err(row.error(say!("grid-long-title", most = MAX_TITLE_BYTES)).with_help(help))
        } else if rule.is_some_and(|(key, _)| RULE_KEYS.iter().any(|rule| rule.eq_ignore_ascii_case(key.trim()))) {
            Err(row.error(say!("grid-rule-as-title")).with_help(say!("grid-rule-as-title-help")))
        } else if text.starts_with("Columns ") && text.contains(" through ") {
            Err(row.error(say!("grid-printed-in-parts")).with_help(say!("grid-printed-in-parts-help")))
        } else {
            Ok(Self { row, is_comment, follows_row })
        }
    }

    /// The title among the lines of text above a grid of this width. Only comments may stand above it.
    pub fn take_one(titles: &mut Vec<Self>, width: usize, alphabet: &Alphabet) -> Result<Option<Self>, Error> {
        match &titles[..] {
            [above @ .., title] if above.iter().any(|above| !above.is_comment || title.follows_row) => {
                Err(title.blame(no_rows_below(titles, alphabet), Some(width), alphabet))
            }
            _ => Ok(titles.drain(..).next_back()),
        }
    }

    /// A spreadsheet pads a title to the width of the board.
    pub fn name(&self) -> String {
        self.text().trim_start_matches("# ").replace(char::is_whitespace, " ").trim_matches([' ', ',', ';']).to_owned()
    }

    fn text(&self) -> &str {
        self.row.whole.text()
    }

    /// How much it looks like a row of this width.
    pub fn suspicion(&self, width: usize, alphabet: &Alphabet) -> Suspicion {
        let text = self.text();
        let is_cell = |text: &&str| alphabet.accepts([*text]);
        let is_gap = |mark: char| mark.is_whitespace() || ",;:=|&[](){}\"'".contains(mark);
        // What its cells would be if the row has separators, and if it is packed.
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let mut parts: Vec<&str> = Vec::new();
        for word in &words {
            if alphabet.has_long_cells || (is_cell(word) && (alphabet.has_words || word.contains('.'))) {
                parts.push(word);
            } else {
                parts.extend(word.matches(|_| true));
            }
        }
        let strays = |texts: &[&str]| texts.iter().filter(|text| !is_cell(text)).count();
        let is_half_cells =
            |texts: &[&str]| (width..=width + 1).contains(&texts.len()) && 2 * strays(texts) <= texts.len();
        // As in `Level 10`.
        let is_number = |word: &str| word.parse::<u32>().is_ok() && !word.starts_with('0');
        let is_numbered = matches!(words[..], [.., word, last] if !is_wordless(word) && is_number(last))
            && !text.contains([':', '='])
            && text.trim_end_matches([',', ';']).contains(' ');

        let has_typo = (is_half_cells(&parts) && !is_numbered)
            || (is_half_cells(&words)
                && (alphabet.has_words || is_wordless(text) || (strays(&words) == 1 && !is_numbered)));
        let unlike: Vec<&str> =
            parts.iter().copied().filter(|part| !is_cell(part) && !part.chars().all(is_look_alike)).collect();
        let is_in_look_alikes =
            2 * parts.len() > width && unlike.len() <= 1 && !unlike.concat().contains(char::is_alphanumeric);
        let kinds = parts.iter().collect::<HashSet<_>>().len();
        let is_in_other_symbols =
            parts.len() == width && !is_numbered && (kinds < width.clamp(2, 3) || !text.contains(char::is_alphabetic));
        // With a typo in place of a separator or a bracket, the cells cannot be counted.
        let is_sheet_row = self.row.form == Form::Sheet
            && ((is_wordless(text) && words.len() > 1)
                || (alphabet.lacks_off && words.iter().all(|word| word.chars().count() <= 3)));
        let is_decimals = is_wordless(text) && text.matches(".0").count() + 1 >= width.max(2);
        let is_list = ["][", "] [", "[["].iter().any(|brackets| text.contains(brackets)) || text.ends_with("],");
        let has_joined_cells = is_sheet_row || is_decimals || is_list || (alphabet.has_words && is_cell_words(text));
        let has_label = parts.split(|part| !is_cell(part)).any(|run| run.len() >= width);

        if has_typo || is_in_look_alikes || is_in_other_symbols || has_joined_cells || (has_label && !is_numbered) {
            Suspicion::Strong
        } else if has_label && width >= 3 {
            Suspicion::Slight
        } else {
            Suspicion::None
        }
    }

    /// The suspicion between rows, above a grid of this shape. In a pack, the grid above has such a title too.
    pub fn suspicion_amid_rows(&self, (height, width): Shape, is_first_title: bool, alphabet: &Alphabet) -> Suspicion {
        let as_row = self.suspicion(width, alphabet);
        // As in `// row 2`, above each row of one grid.
        let is_row = |word: &str| ["row", "line", "행", "줄"].contains(&&*word.to_lowercase());
        let is_comment = self.is_comment || self.text().starts_with("# ");
        if height == 1 && (is_comment || self.text().split(|mark: char| !mark.is_alphabetic()).any(is_row)) {
            return Suspicion::Strong;
        }
        let is_odd = as_row > Suspicion::None
            || self.is_comment
            || self.row.width(alphabet) == width
            || !self.text().contains(char::is_alphanumeric)
            || (is_first_title && is_wordless(self.text()));
        as_row.max(match (is_odd, is_first_title) {
            (true, true) => Suspicion::Strong,
            (false, false) => Suspicion::None,
            _ => Suspicion::Slight,
        })
    }

    /// An error in the grid beside it. If this may be a row of that grid, that is the likelier cause.
    pub fn blame(&self, error: Error, width: Option<usize>, alphabet: &Alphabet) -> Error {
        match width.map(|width| self.suspicion(width, alphabet)) {
            Some(Suspicion::Strong) => self.row.error(say!("grid-mistyped-row")).with_help(alphabet.symbols_help()),
            _ => error,
        }
    }
}

/// One letter may be a typo.
fn is_wordless(text: &str) -> bool {
    text.matches(char::is_alphabetic).count() <= 1
}

/// As in `TRUE?FALSE`.
fn is_cell_words(text: &str) -> bool {
    let rest =
        ["true", "false", "off", "on"].into_iter().fold(text.to_lowercase(), |rest, word| rest.replace(word, ""));
    rest.len() < text.len() && rest.matches(char::is_alphanumeric).count() <= 1
}

/// For titles that no rows follow. If they have just two symbols, they are rows in a pair of the user's own.
pub(super) fn no_rows_below(titles: &[Title], alphabet: &Alphabet) -> Error {
    let symbols = |title: &Title| Vec::from_iter(title.row.texts().flat_map(str::chars).filter(|&c| c != signs::HOLE));
    let last = symbols(&titles[titles.len() - 1]);
    let rows: Vec<&Title> = titles.iter().filter(|title| symbols(title).len() == last.len()).collect();
    let mut pair: Vec<char> = rows.iter().flat_map(|row| symbols(row)).collect();
    pair.sort_unstable();
    pair.dedup();
    let may_be_rows = !alphabet.is_chosen() && !alphabet.has_off() && alphabet.accepts(["_"]);
    if let (&[first, second], true) = (&pair[..], may_be_rows && last.len() * rows.len() > 2) {
        return either_is_lit(rows[0].row.error(say!("grid-unknown-pair", first, second)), [first, second]);
    }
    let help = match titles {
        [title] if title.text().contains("://") => say!("grid-link-help").into(),
        [_] => alphabet.symbols_help(),
        _ => Advice::from(say!("grid-one-title")).then("; ").then(alphabet.symbols_help()),
    };
    titles[0].row.error(say!("grid-no-rows-below")).with_help(help)
}
