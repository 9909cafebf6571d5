use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use flipwise::judge::Problem;
use flipwise::practice::{Counterexample, Findings, Stress, Verdict};
use flipwise::printable;

use super::generate::fresh_seed;
use super::judge::problem_parser;
use crate::child::Program;
use crate::draw::BOLD;
use crate::exit::{Exit, Failure, Outcome, say};
use crate::files::write_whole;
use crate::options::parse_duration;
use crate::output::Output;
use crate::signals::Signals;
use crate::status::StatusLine;
use crate::words::counted;

const DEFAULT_RUNS: NonZeroUsize = NonZeroUsize::new(Stress::DEFAULT_RUNS).unwrap();
const DEFAULT_TIMEOUT: &str = "2s";
const ANSWER_LINES_SHOWN: usize = 16;
const ERROR_LINES_SHOWN: usize = 10;
const CHARACTERS_SHOWN: usize = 160;

const EXAMPLES: &str = "\
The program reads standard input and prints its answer, as on the judge. It is started with no shell
between. This is not a sandbox, and no memory limit is checked.

Examples:
  flipwise stress boj-14939 -- ./a.out
  flipwise stress boj-25376 --runs 1000 -- python3 solution.py
  flipwise stress swea-1220 --timeout 10s --save input.txt -- java Solution";

/// Find a small input on which a program fails a judge problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge and its number for the problem
    #[arg(value_parser = problem_parser())]
    problem: Problem,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RUNS)]
    runs: NonZeroUsize,
    /// The seed of the inputs [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The time for each run of the program
    #[arg(long, value_name = "TIME", default_value = DEFAULT_TIMEOUT, value_parser = parse_timeout)]
    timeout: Duration,
    /// Write the whole failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    let time = parse_duration(text)?;
    if time.is_zero() { Err("the time must be above 0".into()) } else { Ok(time) }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    verdict: String,
    runs: usize,
    seed: u64,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    stderr: Option<&'a str>,
    crash: Option<&'a str>,
}

impl Args {
    pub fn run(self) -> Outcome {
        self.guard_saved_file()?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let (findings, interrupted) = self.test(seed)?;
        let example = findings.counterexample();
        if interrupted && example.is_none() {
            say(&format!("interrupted after {}; none failed", counted(findings.runs(), "run", "runs")));
            return Ok(Exit::Interrupted);
        }
        // Neither a closed pipe nor a bad path may lose the counterexample.
        let saved = (self.save.as_ref().zip(example))
            .map(|(path, example)| write_whole(path, example.input().as_bytes(), true))
            .transpose();
        self.print(&findings, seed, matches!(saved, Ok(Some(()))))?;
        saved?;
        if interrupted {
            say("note: interrupted, so the input may not be the smallest");
            return Ok(Exit::Interrupted);
        }
        Ok(if example.is_some() { Exit::No } else { Exit::Yes })
    }

    /// A slip of the keyboard must not replace the user's program by a board.
    fn guard_saved_file(&self) -> Result<(), Failure> {
        let has_content = |path: &&PathBuf| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        let Some(path) = self.save.as_ref().filter(has_content) else { return Ok(()) };
        let reads_as = |problem: Problem| {
            let Ok(reader) = std::fs::File::open(path).map(flipwise::Reader::new) else { return false };
            if problem.has_tables() { problem.tables(reader).is_ok() } else { problem.puzzles(reader).is_ok() }
        };
        if Problem::all().any(reads_as) {
            return Ok(());
        }
        Err(Failure::Message(format!("{} exists and is not a judge's input; give --save another name", path.display())))
    }

    /// The findings, and whether a signal cut them short.
    fn test(&self, seed: u64) -> Result<(Findings, bool), Failure> {
        let program = Program { command: &self.command, timeout: self.timeout };
        let (signals, mut failure) = (Signals::hold()?, None);
        let runs = Arc::new(AtomicUsize::new(0));
        let shown = Arc::clone(&runs);
        let status = StatusLine::show(move || format!("run {}", shown.load(Relaxed)));
        let findings = Stress::new(self.problem).runs(self.runs.get()).seed(seed).run(|input| {
            runs.fetch_add(1, Relaxed);
            program.run(input, &signals).map_err(|error| failure = Some(error)).ok()?
        });
        drop(status);
        failure.map_or(Ok((findings, signals.came())), Err)
    }

    fn print(&self, findings: &Findings, seed: u64, saved: bool) -> io::Result<()> {
        let (mut out, example, runs) = (Output::new(), findings.counterexample(), findings.runs());
        if self.json {
            out.json_line(&Json {
                verdict: findings.verdict().to_string(),
                runs,
                seed,
                input: example.map(Counterexample::input),
                expected: example.map(Counterexample::expected),
                actual: example.map(|example| example.run().output()),
                stderr: example.map(|example| example.run().errors()),
                crash: example.and_then(|example| example.run().crash()),
            })?;
        } else if let Some(example) = example {
            let what = match (findings.verdict(), example.run().crash()) {
                (_, Some(how)) => format!("crash ({how})"),
                (Verdict::Timeout, _) => format!("time-out (over {})", self.timeout_text()),
                _ => "wrong answer".into(),
            };
            writeln!(out, "{}", out.styled(BOLD, format!("{what} in run {runs}")))?;
            self.describe(&mut out, example, saved)?;
            section(&mut out, "To repeat", [self.repeat_command(seed, runs)])?;
        } else {
            writeln!(out, "pass: {} with seed {seed}", counted(runs, "run", "runs"))?;
        }
        out.flush()
    }

    fn describe(&self, out: &mut Output, example: &Counterexample, saved: bool) -> io::Result<()> {
        let title = match self.save.as_ref().filter(|_| saved) {
            Some(path) => format!("Input, saved as {}", quoted(path.as_os_str())),
            None if example.brief() == example.input() => "Input".into(),
            None => "Input, in brief (--save FILE writes it whole)".into(),
        };
        section(out, &title, example.brief().lines().map(str::to_owned))?;
        let (expected, actual) = (example.expected(), example.run().output());
        let skipped = lines_to_skip(expected, actual);
        section(out, "Expected", excerpt(expected, skipped, ANSWER_LINES_SHOWN))?;
        section(out, "Your program printed", excerpt(actual, skipped, ANSWER_LINES_SHOWN))?;
        let errors = example.run().errors().trim_end();
        if !errors.is_empty() {
            let skipped = errors.lines().count().saturating_sub(ERROR_LINES_SHOWN);
            section(out, "Its standard error", excerpt(errors, skipped, ERROR_LINES_SHOWN))?;
        }
        Ok(())
    }

    fn timeout_text(&self) -> String {
        humantime::format_duration(self.timeout).to_string().replace(' ', "")
    }

    fn repeat_command(&self, seed: u64, runs: usize) -> String {
        let mut line = format!("flipwise stress {} --seed {seed}", self.problem);
        if runs > Stress::DEFAULT_RUNS {
            line += &format!(" --runs {runs}");
        }
        if self.timeout_text() != DEFAULT_TIMEOUT {
            line += &format!(" --timeout {}", self.timeout_text());
        }
        self.command.iter().fold(line + " --", |line, word| line + " " + &quoted(word))
    }
}

/// One word for a POSIX shell. What a terminal must not see raw is spelt in bytes, within `$'...'`.
fn quoted(word: &OsStr) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "+,-./:=@_".contains(symbol);
    match word.to_str().filter(|text| printable(text) == *text) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

fn section(out: &mut Output, title: &str, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    writeln!(out, "\n{}", out.styled(BOLD, format!("{title}:")))?;
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// How many lines to skip, so that the first that differs is shown.
fn lines_to_skip(expected: &str, actual: &str) -> usize {
    let agree = |(a, b): &(&str, &str)| a.split_ascii_whitespace().eq(b.split_ascii_whitespace());
    match expected.lines().zip(actual.lines()).take_while(agree).count() {
        0..ANSWER_LINES_SHOWN => 0,
        first => first - ANSWER_LINES_SHOWN / 2,
    }
}

/// Some lines of a program's text, safe for a terminal, with a mark for whatever is left out.
fn excerpt(text: &str, skipped: usize, shown: usize) -> Vec<String> {
    if text.trim_ascii().is_empty() {
        return vec!["(nothing)".into()];
    }
    let left_out = |count| (count > 0).then(|| format!("({} not shown)", counted(count, "line", "lines")));
    let clip = |line: &str| match line.char_indices().nth(CHARACTERS_SHOWN) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let lines = text.lines().skip(skipped).take(shown).map(clip);
    let after = text.lines().count().saturating_sub(skipped + shown);
    left_out(skipped).into_iter().chain(lines).chain(left_out(after)).collect()
}
