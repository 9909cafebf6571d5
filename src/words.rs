//! Sentences for people, in their language.
//!
//! They are [Fluent](https://projectfluent.org) messages in `words/LANGUAGE/AREA.ftl`, where the area is the first
//! word of a message's id. A file is parsed when one of its messages is first needed. Every file may refer to
//! the messages of its language's `count.ftl`, which has the plurals of the common nouns.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Mutex;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

static LANGUAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/words");

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// A message in the current [`Locale`]: `say!("check-count-differs", presses, listed = moves.len())`.
///
/// A value is anything that displays, and is made [`printable`]. Only for flipwise's own front ends.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Locale::current().message(&$id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
}
pub(crate) use say;

/// A language for messages and explanations. It parses from a tag such as `ko` or `ko-KR`.
///
/// The library speaks English, except inside [`scope`](Self::scope).
///
/// ```
/// use flipwise::{Locale, Solver, explain};
///
/// let report = Solver::new().solve(&"OO".parse()?);
/// let korean: Locale = "ko".parse()?;
/// assert_eq!(korean.scope(|| explain::verdict(&report)).to_string(), "1번 누름, 최소임이 증명됨");
/// assert_eq!(explain::verdict(&report).to_string(), "1 press, proved the fewest");
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale(&'static str);

impl Locale {
    /// The default.
    pub const ENGLISH: Self = Self("en");

    /// Every language that has messages.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.dirs().filter_map(|folder| folder.path().to_str()).map(Self)
    }

    /// The language's tag, such as `ko`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The language of the innermost [`scope`](Self::scope) on this thread.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does `work` with its messages in this language. Other threads are not affected, so a thread that `work`
    /// starts needs a scope of its own.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        /// Puts the outer language back, after a panic too.
        struct Outer(Locale);
        impl Drop for Outer {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _outer = Outer(CURRENT.replace(self));
        work()
    }

    /// What [`say!`] calls. A message that is not translated yet comes in English.
    #[doc(hidden)]
    pub fn message(self, id: &str, values: &[(&str, &dyn fmt::Display)]) -> String {
        let arguments: FluentArgs<'_> = values.iter().map(|&(name, value)| (name, fluent_value(value))).collect();
        let text = self.format(id, &arguments).or_else(|| Self::ENGLISH.format(id, &arguments));
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    fn format(self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle(id.split('-').next()?);
        let (mut text, mut faults) = (String::new(), Vec::new());
        bundle.write_pattern(&mut text, bundle.get_message(id)?.value()?, Some(arguments), &mut faults).ok()?;
        debug_assert!(faults.is_empty(), "{id} in {self}: {faults:?}");
        Some(text)
    }

    /// The messages of one file, which are kept once they are parsed.
    fn bundle(self, area: &str) -> &'static Bundle {
        static PARSED: Mutex<BTreeMap<(&str, String), &Bundle>> = Mutex::new(BTreeMap::new());
        let parse = || {
            let mut bundle = Bundle::new_concurrent(vec![self.0.parse().unwrap_or_default()]);
            // The marks that isolate right-to-left text would show in terminals and in pasted answers.
            bundle.set_use_isolating(false);
            for file in ["count", area].iter().filter_map(|area| LANGUAGES.get_file(format!("{self}/{area}.ftl"))) {
                let source = file.contents_utf8().unwrap_or_default().to_owned();
                // The tests find faults of syntax. Here they cost only the message that has them.
                bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
            }
            &*Box::leak(Box::new(bundle))
        };
        PARSED.lock().unwrap().entry((self.0, area.to_owned())).or_insert_with(parse)
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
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

fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The first few labels, and `...` if there are more. Only for flipwise's own front ends.
#[doc(hidden)]
pub fn first_few(mut labels: impl Iterator<Item = String>, joint: &str) -> String {
    const MOST_NAMED: usize = 12;
    let named = labels.by_ref().take(MOST_NAMED).collect::<Vec<_>>().join(joint);
    if labels.next().is_some() { named + " ..." } else { named }
}

/// A whole number can choose a plural. Fluent's numbers are floats, so a large one stays text and keeps its digits.
fn fluent_value(value: &dyn fmt::Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<u32>() {
        Ok(number) if text == "0" || !text.starts_with(['0', '+']) => number.into(),
        _ => printable(&text).into(),
    }
}
