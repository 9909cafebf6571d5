//! The one error type: what is wrong, where, and what would be right.

use std::fmt;

/// Bad input, or rules that do not fit a board.
///
/// An unsolvable puzzle and a search that ran out of time are outcomes, not errors. No text in an
/// `Error` holds a control character, so all of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    help: Option<String>,
    position: Option<(usize, usize)>,
    excerpt: Option<(String, usize)>,
    rule: &'static str,
}

impl Error {
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref());
        Self(Box::new(Details { message, help: None, position: None, excerpt: None, rule: "" }))
    }

    /// For input that is refused while it is read. `what` is a noun, such as `graph`.
    pub(crate) fn over_memory_limit(what: &str) -> Self {
        Self::new(format!("the {what} does not fit in the memory limit")).with_help("raise it with --memory-limit")
    }

    pub(crate) fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.0.help = Some(printable(help.as_ref()));
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.position = Some((line, column));
        self.0.excerpt = None;
        self
    }

    /// Adds the text on either side of the fault.
    pub(crate) fn showing(mut self, before: &str, from_fault: &str) -> Self {
        let before = printable(before);
        let offset = before.len();
        self.0.excerpt = Some((before + &printable(from_fault), offset));
        self
    }

    /// Says which part of a larger input the message is about.
    pub(crate) fn within(mut self, part: &str) -> Self {
        self.0.message = format!("{}: {}", printable(part), self.0.message);
        self
    }

    /// Names the rule that does not fit, by its JSON key, so that a reader can point at it.
    pub(crate) fn about(mut self, rule: &'static str) -> Self {
        self.0.rule = rule;
        self
    }

    pub(crate) fn rule(&self) -> &'static str {
        self.0.rule
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What would be right, or which flag helps.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line and the column in characters, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.position
    }

    /// The text around the fault, and the byte offset of the fault in it.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.0.excerpt.as_ref().map(|(text, offset)| (text.as_str(), *offset))
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

/// Makes a user's text safe for a terminal: control characters, and the marks that reorder text,
/// become visible escapes.
///
/// ```
/// assert_eq!(flipwise::printable("a\x1b[2Jb"), r"a\u{1b}[2Jb");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => safe.push(' '),
            _ if is_unprintable(character) => safe.extend(character.escape_unicode()),
            _ => safe.push(character),
        }
    }
    safe
}

pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `1 row`, `2 rows`, `2 presses`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with("ss") || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}
