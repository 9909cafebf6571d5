//! Runs a failing C or C++ program again under the address and undefined-behaviour sanitizers, to find the line
//! at fault.

use flipwise::practice::{Counterexample, Verdict};
use flipwise::{printable, say};

use super::build::{Build, SourceFile};
use super::language::Language;
use crate::child::Program;
use crate::signals;

/// Without optimisation no faulty access is compiled away. The macro checks the indices of vectors and strings.
const OPTIONS: [&str; 6] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-no-pie"];
/// Short frames keep the whole report within the end of standard error that is kept.
const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:stack_trace_format=%S"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format=%S"),
];
/// The sanitizers' own tables need room beside the program's.
const MORE_BYTES: u64 = 256 << 20;

/// What begins a report, in the words of the sanitizers and of the standard library.
const MARKS: [&str; 3] = ["runtime error: ", "Assertion '", "ERROR: AddressSanitizer: "];
/// The cases of the message `stress-sanitizer-finding`, by what a report says.
const KINDS: [(&str, &[&str]); 3] = [
    ("bounds", &["out of bounds", "buffer-overflow", "buffer-underflow", "insufficient space", "size()"]),
    ("overflow", &["integer overflow", "shift exponent"]),
    ("recursion", &["stack-overflow"]),
];

pub struct Finding {
    /// With `file:line`.
    pub sentence: String,
    /// The source at that line.
    pub line: String,
}

/// A finding or `None` for each counterexample. There are none if the compiler lacks the sanitizers.
pub fn findings(build: &Build, program: &Program, examples: &[Counterexample]) -> Vec<Option<Finding>> {
    let is_c = matches!(build.source.language, Language::C | Language::Cpp | Language::Cpp20);
    let may_be_undefined = |example: &Counterexample| example.verdict() != Verdict::JudgeRule;
    let is_worth_it = is_c && examples.iter().any(may_be_undefined) && !signals::came();
    let Some(Ok(command)) = is_worth_it.then(|| build.with_gcc(&OPTIONS)) else { return Vec::new() };
    let environment = ENVIRONMENT.map(|(name, value)| (name.into(), value.into())).into();
    let mut sanitized = Program { command, environment, ..program.clone() };
    sanitized.limits.memory = program.limits.memory.map(|bytes| bytes.saturating_add(MORE_BYTES));
    let finding = |example: &Counterexample| {
        let record = may_be_undefined(example).then(|| sanitized.run(example.input()))?.ok()?;
        read_report(&record.errors, build.source, example.verdict())
    };
    examples.iter().map(finding).collect()
}

fn read_report(report: &str, source: &SourceFile, verdict: Verdict) -> Option<Finding> {
    let (offset, mark) = MARKS.iter().filter_map(|mark| Some((report.find(mark)?, mark))).min()?;
    let said = report[offset + mark.len()..].lines().next()?;
    let said = [" on address", " on unknown address", "' failed"]
        .iter()
        .fold(said, |text, end| text.split_once(end).map_or(text, |(start, _)| start));
    let is_said = |phrases: &[&str]| phrases.iter().any(|phrase| said.contains(phrase));
    let kind = KINDS.iter().find(|(_, phrases)| is_said(phrases)).map_or("other", |&(kind, _)| kind);
    // The sanitizers make frames larger, so they may overflow a stack that was deep enough.
    if kind == "recursion" && !matches!(verdict, Verdict::Crash | Verdict::Memory) {
        return None;
    }
    // The first frame in the user's own file.
    let start_of_line = report[..offset].rfind('\n').map_or(0, |end| end + 1);
    let (_, after_name) = report[start_of_line..].split_once(&format!("{}:", source.name_for_gcc()))?;
    let number: usize = after_name.split(|digit: char| !digit.is_ascii_digit()).next()?.parse().ok()?;
    let place = format!("{}:{number}", source.path.display());
    let line = printable(source.text.lines().nth(number.checked_sub(1)?)?.trim());
    Some(Finding { sentence: say!("stress-sanitizer-finding", kind, place, said), line })
}
