//! Tells a program that could not start from one that failed, and notes what a learner may overlook.

use std::path::Path;

use flipwise::practice::Run;
use flipwise::say;

use super::language::Language;
use super::report::excerpt;
use crate::child::{Ending, Folder, Program, Record};
use crate::exit::Failure;

const DETAIL_LINES_SHOWN: usize = 25;
/// By this a shell says that it found no such command.
const NOT_FOUND: i32 = 127;

/// What interpreters say when they cannot start a program, and its case of the message `stress-not-started`.
/// Java translates its messages, but not the names of its exceptions.
const SYMPTOMS: [(&[&str], &str); 5] = [
    (&["Non-UTF-8 code", "unmappable character", "(unicode error) 'utf-8'"], "encoding"),
    (&["SyntaxError", "IndentationError", "TabError", "error: compilation failed"], "syntax"),
    (&["can't open file", "Unable to access jarfile"], "file"),
    (&["Cannot find module", "ModuleNotFoundError"], "module"),
    (
        &["ClassNotFoundException", "NoClassDefFoundError", "UnsupportedClassVersionError", "Main method not found"],
        "class",
    ),
];

/// Something that keeps the test from being made at all, with what a compiler or an interpreter `said` of it.
pub fn set_up_failure(message: String, said: &str) -> Failure {
    let lines = if said.trim().is_empty() { Vec::new() } else { excerpt(said, 0, DETAIL_LINES_SHOWN) };
    Failure::Quoting(lines, message)
}

pub fn run_of(record: Record, program: &Program) -> Result<Run, Failure> {
    if let Some(message) = why_it_did_not_start(&record, program) {
        return Err(set_up_failure(message, &record.errors));
    }
    let note = note(&record, program);
    let run = match record.ending {
        Ending::Finished => Run::finished(record.output),
        Ending::OverTime | Ending::Stalled => Run::timed_out(record.output),
        Ending::OverMemory => Run::out_of_memory(record.output),
        // Java is told the limit, and keeps to it by itself.
        Ending::Crashed { .. }
            if program.limits.memory.is_some() && record.errors.contains("java.lang.OutOfMemoryError") =>
        {
            Run::out_of_memory(record.output)
        }
        Ending::Crashed { how, .. } => Run::crashed(record.output, how),
    };
    Ok(run.with_errors(record.errors).with_usage(record.cpu_time, record.peak_bytes).with_note(note))
}

fn why_it_did_not_start(record: &Record, program: &Program) -> Option<String> {
    let Ending::Crashed { code, .. } = record.ending else { return None };
    if record.read_its_input || !record.output.is_empty() {
        return None;
    }
    let said = |phrase: &&str| record.errors.contains(phrase);
    // A source file was copied to a scratch folder, so only a command can name a file that is not there.
    let is_a_command = matches!(program.folder, Folder::Current);
    let mut arguments = program.command[1..].iter().filter_map(|word| word.to_str());
    let is_missing = |word: &&str| Path::new(word).extension().is_some() && said(word) && !Path::new(word).exists();
    if let Some(file) = arguments.find(is_missing).filter(|_| is_a_command && said(&"No such file")) {
        return Some(say!("stress-no-file", file));
    }
    let meaning = SYMPTOMS.iter().find(|(phrases, _)| phrases.iter().any(said)).map(|&(_, meaning)| meaning);
    meaning.or((code == Some(NOT_FOUND)).then_some("command")).map(|cause| say!("stress-not-started", cause))
}

fn note(record: &Record, program: &Program) -> Option<String> {
    let mut notes = Vec::new();
    let is_a_command = matches!(program.folder, Folder::Current);
    let was_stopped = matches!(record.ending, Ending::OverTime | Ending::Stalled | Ending::OverMemory);
    if record.ending == Ending::Stalled {
        notes.push(say!("stress-stalled"));
    }
    if !record.read_its_input && !was_stopped {
        notes.push(if is_a_command { say!("stress-unread-command") } else { say!("stress-unread") });
    }
    if record.ending == Ending::Finished && record.output.trim().is_empty() {
        notes.push(say!("stress-silent"));
    }
    let names_a_source = program.command.iter().any(|word| Language::of(Path::new(word)).is_some());
    if is_a_command && was_stopped && names_a_source {
        notes.push(say!("stress-give-source"));
    }
    (!notes.is_empty()).then(|| notes.join("\n"))
}
