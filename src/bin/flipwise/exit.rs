//! Exit codes, and how errors are shown.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use flipwise::{Advice, Setting, Stop, printable, say};

use crate::output::{Output, name_prefix};

/// In rising order of precedence: a run over many puzzles ends with the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Yes,
    No,
    Undecided,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
            Self::Interrupted => 130,
        }
    }

    /// For a search that a limit ended.
    pub fn stopped(stop: Option<Stop>) -> Self {
        if stop == Some(Stop::Cancelled) { Self::Interrupted } else { Self::Undecided }
    }
}

/// What ends a command, or the work on one file or puzzle, early.
pub enum Failure {
    /// Bad input, with the name of its file if it has one.
    Input(Option<String>, flipwise::Error),
    Message(String),
    /// A message, under the lines that a compiler or an interpreter has printed.
    Quoting(Vec<String>, String),
    /// A limit ended the work on the puzzle of this name, and there is no partial answer.
    Stopped(Option<String>, Stop),
    /// Writing to standard output failed.
    Output(io::Error),
}

pub type Outcome = Result<Exit, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<flipwise::Error> for Failure {
    fn from(error: flipwise::Error) -> Self {
        Self::Input(None, error)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl Failure {
    /// Tells the user. A closed pipe is no error.
    pub fn report(self) -> Exit {
        match self {
            Self::Input(file, error) => show(describe(file.as_deref(), &error)),
            Self::Message(message) => show(titled(&printable(&message))),
            Self::Quoting(lines, message) => {
                lines.iter().for_each(|line| tell(line));
                show(titled(&printable(&message)));
            }
            Self::Stopped(name, stop) => {
                tell(&(name_prefix(name.as_deref()) + &say!("cli-undecided", stop) + &remedy(stop)));
                return Exit::stopped(Some(stop));
            }
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Yes,
            Self::Output(error) => show(titled(&say!("cli-cannot-write-output", error))),
        }
        Exit::BadInput
    }
}

/// Reports a failure after all that is printed so far, so that the work can go on. Only a failure to print ends it.
pub fn reported(outcome: Outcome, out: &mut Output) -> io::Result<Exit> {
    match outcome {
        Ok(exit) => Ok(exit),
        Err(Failure::Output(error)) => Err(error),
        Err(failure) => out.flush().map(|()| failure.report()),
    }
}

/// The exit code of an answer that has been printed, with a note if a limit cut it short.
pub fn unless_stopped(exit: Exit, stopped: Option<Stop>, out: &mut Output) -> Outcome {
    let Some(stop) = stopped else { return Ok(exit) };
    out.flush()?;
    note(&format!("{stop}{}", remedy(stop)));
    Ok(Exit::stopped(stopped))
}

/// What to add to a message, if a flag would let the stopped search go on.
pub fn remedy(stop: Stop) -> String {
    match stop {
        Stop::Time => say!("cli-more-time"),
        Stop::Memory => say!("cli-more-memory"),
        _ => String::new(),
    }
}

fn titled(message: &str) -> Group<'_> {
    Group::with_title(Level::ERROR.with_name(say!("cli-error")).primary_title(message))
}

fn describe<'a>(file: Option<&str>, error: &'a flipwise::Error) -> Group<'a> {
    let mut group = titled(error.message());
    let path = file.map(printable);
    let excerpt = error.position().zip(error.excerpt());
    // The excerpt may be the middle of a long line, and then its own column is not the file's.
    let is_whole = excerpt.is_some_and(|((_, column), (text, offset))| {
        column == 1 + text[..offset].chars().count() && offset < text.len()
    });
    if let Some(path) = path.as_ref().filter(|_| !is_whole) {
        let place = error.position().map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        group = group.element(Origin::path(format!("{path}{place}")));
    }
    if let Some(((line, _), (text, offset))) = excerpt {
        let end = offset + text[offset..].chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(text).line_start(line).path(path.filter(|_| is_whole));
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(offset..end)));
    }
    group.elements(error.help().map(|help| Level::HELP.with_name(say!("cli-help")).message(with_flags(help))))
}

/// The advice, with the flags that carry it out, ready to paste into a shell.
pub fn with_flags(advice: &Advice) -> String {
    advice.spelled(|setting, value| {
        let name = if setting == Setting::Format { "from".into() } else { setting.key().replace('_', "-") };
        Some(value.map_or_else(|| format!("--{name}"), |value| format!("--{name} {}", crate::quote::quoted(value))))
    })
}

fn show(group: Group) {
    // A snippet without a path of its own gets a line with only the marker for one.
    let is_bare_marker = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    let text = Renderer::styled().render(&[group]);
    tell(&text.lines().filter(|line| !is_bare_marker(line)).collect::<Vec<_>>().join("\n"));
}

/// A line on standard error that begins with `note:`.
pub fn note(note: &str) {
    tell(&say!("cli-note", note));
}

/// A line on standard error. If that is closed too, there is no one left to tell.
pub fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}
