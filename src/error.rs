//! The one error type: what is wrong, where, and what would be right.

use std::fmt;

use crate::words::{Locale, printable, say};

/// Bad input, or rules that do not fit a board.
///
/// An unsolvable puzzle and a search that ran out of time are outcomes, not errors. No text in an
/// `Error` holds a control character, so all of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    message: String,
    help: Option<Advice>,
    /// The help names the real cause, so other help would mislead.
    help_is_final: bool,
    position: Option<(usize, usize)>,
    excerpt: Option<(String, usize)>,
    rule: &'static str,
    choices: Vec<Choice>,
}

/// A way out of a refusal that a front end can offer as a button.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Choice {
    pub label: String,
    /// What to add to the options of the same request.
    pub options: serde_json::Value,
}

impl Error {
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self(Box::new(Details { message: printable(message.as_ref()), ..Details::default() }))
    }

    /// For input that is refused while it is read. `what` chooses a variant of the message, such as `graph`.
    pub(crate) fn over_memory_limit(what: &str) -> Self {
        Self::new(say!("error-over-memory-limit", what = what.replace(' ', "-")))
            .with_help(Advice::from(say!("error-raise-limit")).with(Setting::MemoryLimit))
    }

    pub(crate) fn with_help(mut self, help: impl Into<Advice>) -> Self {
        if !self.0.help_is_final {
            self.0.help = Some(help.into());
        }
        self
    }

    /// Help that later help does not replace or add to.
    pub(crate) fn with_final_help(mut self, help: Advice) -> Self {
        self.0.help = Some(help);
        self.0.help_is_final = true;
        self
    }

    /// Adds a clause to the help.
    pub(crate) fn with_more_help(self, more: impl Into<Advice>) -> Self {
        let help = match self.0.help.clone() {
            Some(help) => help.then("; ").then(more),
            None => more.into(),
        };
        self.with_help(help)
    }

    /// Adds a way out: the value of a setting that gives the input the meaning in `label`.
    pub(crate) fn with_choice(mut self, label: String, setting: Setting, value: impl Into<serde_json::Value>) -> Self {
        self.0.choices.push(Choice { label, options: serde_json::json!({ setting.key(): value.into() }) });
        self
    }

    pub(crate) fn choices(&self) -> &[Choice] {
        &self.0.choices
    }

    pub(crate) fn choices_mut(&mut self) -> &mut Vec<Choice> {
        &mut self.0.choices
    }

    /// Another message with the same help, and no place yet.
    pub(crate) fn reworded(&self, message: impl AsRef<str>) -> Self {
        let mut error = Self::new(message);
        error.0.help.clone_from(&self.0.help);
        error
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

    /// What would be right. It displays in words that suit any front end.
    pub fn help(&self) -> Option<&Advice> {
        self.0.help.as_ref()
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
        if let Some(help) = &self.help {
            write!(f, " ({help})")?;
        }
        Ok(())
    }
}

/// Something that a user can set, and that each front end offers in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The number of states of a cell.
    States,
    /// The names of the states.
    Symbols,
    /// The lit symbol of a grid that uses a pair of its own.
    LitSymbol,
    /// The format of the input, or the judge problem that it is for.
    Format,
    /// The encoding of the input.
    Encoding,
    /// The JSON keys to skip.
    IgnoredKeys,
    /// The JSON key that holds the boards.
    Key,
    /// The size of a grid that is in doubt.
    SizeLine,
    /// The most memory to use.
    MemoryLimit,
}

impl Setting {
    /// A name in snake case, from which to make a flag or a keyword.
    pub fn key(self) -> &'static str {
        match self {
            Self::States => "states",
            Self::Symbols => "symbols",
            Self::LitSymbol => "on",
            Self::Format => "format",
            Self::Encoding => "encoding",
            Self::IgnoredKeys => "ignore_keys",
            Self::Key => "key",
            Self::SizeLine => "size_line",
            Self::MemoryLimit => "memory_limit",
        }
    }
}

/// The help of an error, or a note on how input was read. It is whole in plain words, and knows where
/// a front end may name a [`Setting`] in it.
///
/// ```
/// let error = "0 1 7".parse::<flipwise::Puzzle>().unwrap_err();
/// let advice = error.help().unwrap();
/// assert!(advice.text().starts_with("set the number of states;"));
/// let for_python = advice.spelled(|setting, _| Some(format!("{}=", setting.key())));
/// assert!(for_python.starts_with("set the number of states with states=;"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    text: String,
    mentions: Vec<Mention>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mention {
    /// Where in the text the clause ends that the setting carries out.
    offset: usize,
    setting: Setting,
    value: Option<String>,
    /// The language of the clause. A front end may spell the setting after the scope has ended.
    locale: Locale,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<&str> for Advice {
    fn from(text: &str) -> Self {
        Self { text: printable(text), mentions: Vec::new() }
    }
}

impl From<String> for Advice {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Advice {
    /// Says that the clause so far is carried out with this setting.
    pub(crate) fn with(self, setting: Setting) -> Self {
        self.mention(setting, None)
    }

    /// As [`with`](Self::with), where the value to give is known. A list is parted by commas.
    pub(crate) fn with_value(self, setting: Setting, value: impl fmt::Display) -> Self {
        self.mention(setting, Some(printable(&value.to_string())))
    }

    fn mention(mut self, setting: Setting, value: Option<String>) -> Self {
        self.mentions.push(Mention { offset: self.text.len(), setting, value, locale: Locale::current() });
        self
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        let moved = |mention: Mention| Mention { offset: self.text.len() + mention.offset, ..mention };
        self.mentions.extend(more.mentions.into_iter().map(moved));
        self.text += &more.text;
        self
    }

    /// Adds another way out.
    pub(crate) fn or(self, other: impl Into<Self>) -> Self {
        self.then(say!("error-or")).then(other)
    }

    /// The plain words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The words, with `with ...` after each clause that a setting carries out. `spell` gets the setting
    /// and perhaps the value to give it, and returns `None` for one that the front end does not have.
    pub fn spelled(&self, spell: impl Fn(Setting, Option<&str>) -> Option<String>) -> String {
        let mut text = self.text.clone();
        for mention in self.mentions.iter().rev() {
            if let Some(setting) = spell(mention.setting, mention.value.as_deref()) {
                text.insert_str(mention.offset, &mention.locale.scope(|| say!("error-with-setting", setting)));
            }
        }
        text
    }
}

/// For a state that is not below `states`. One that is just too high may have been counted from 1.
pub(crate) fn high_state_help(state: usize, states: u8) -> Advice {
    const MOST_SYMBOLS_OFFERED: u8 = 12;
    if states == u8::MAX {
        return say!("error-most-states").into();
    }
    let more_states = Advice::from(say!("error-set-states")).with(Setting::States);
    if state != usize::from(states) || !(3..=MOST_SYMBOLS_OFFERED).contains(&states) {
        return more_states;
    }
    let from_one: Vec<String> = (1..=states).map(|number| number.to_string()).collect();
    let symbols = Advice::from(say!("error-states-from-zero"));
    symbols.with_value(Setting::Symbols, from_one.join(",")).or(more_states)
}
