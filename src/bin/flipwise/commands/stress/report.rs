//! The findings, as text or as JSON.

use std::io::{self, Write};
use std::path::Path;

use flipwise::practice::{Counterexample, Diagnosis, Findings, Verdict};
use flipwise::{printable, say};

use super::limits::{megabytes, time_text};
use super::sanitizer::Finding;
use super::save::Saved;
use crate::child::{RunLimits, TimeLimit};
use crate::output::{Output, paragraph};
use crate::quote::quoted;

const ANSWER_LINES_SHOWN: usize = 16;
const ERROR_LINES_SHOWN: usize = 10;
const CHARACTERS_SHOWN: usize = 160;

pub struct Summary<'a> {
    pub findings: &'a Findings,
    /// What the sanitizers found for each counterexample, if they were run.
    pub sanitized: &'a [Option<Finding>],
    pub limits: RunLimits,
    pub limits_sentence: &'a str,
    pub seed: u64,
    /// The file that was tried in place of generated inputs.
    pub replayed: Option<&'a Path>,
    /// The files of the first counterexamples.
    pub saved: &'a [Saved],
}

#[derive(serde::Serialize)]
struct Json<'a> {
    verdict: Verdict,
    runs: usize,
    seed: u64,
    #[serde(flatten)]
    first: Details<'a>,
    cpu_seconds: Option<f64>,
    peak_bytes: Option<u64>,
    others: Vec<Other<'a>>,
}

#[derive(serde::Serialize)]
struct Other<'a> {
    verdict: Verdict,
    #[serde(flatten)]
    details: Details<'a>,
}

#[derive(Default, serde::Serialize)]
struct Details<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    stderr: Option<&'a str>,
    crash: Option<&'a str>,
    reason: Option<&'a str>,
    note: Option<String>,
    diagnosis: Option<String>,
    mistake: Option<&'a str>,
}

impl<'a> Details<'a> {
    fn of(example: &'a Counterexample, finding: Option<&Finding>) -> Self {
        let mistake = example.diagnosis();
        let diagnosis = [finding.map(|finding| &*finding.sentence), mistake.map(|mistake| &*mistake.name)];
        Self {
            input: Some(example.input()),
            expected: Some(example.expected()),
            actual: Some(example.run().output()),
            stderr: Some(example.run().errors()),
            crash: example.run().crash(),
            reason: Some(example.reason()),
            note: note(example),
            diagnosis: joined(diagnosis.into_iter().flatten()),
            mistake: mistake.map(|diagnosis| diagnosis.mistake),
        }
    }
}

/// A program that fails anyway is told of the judge's rules here, and not as the reason.
fn note(example: &Counterexample) -> Option<String> {
    let rules = example.run().broken_rules().iter().filter(|_| example.verdict() != Verdict::JudgeRule);
    joined(example.run().note().into_iter().chain(rules.map(String::as_str)))
}

fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    Some(lines.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}

impl Summary<'_> {
    fn finding(&self, index: usize) -> Option<&Finding> {
        self.sanitized.get(index)?.as_ref()
    }

    pub fn print_json(&self, out: &mut Output) -> io::Result<()> {
        let findings = self.findings;
        let mut failures = findings.counterexamples().iter().enumerate().map(|(index, example)| Other {
            verdict: example.verdict(),
            details: Details::of(example, self.finding(index)),
        });
        out.json_line(&Json {
            verdict: findings.verdict(),
            runs: findings.runs(),
            seed: self.seed,
            first: failures.next().map(|first| first.details).unwrap_or_default(),
            cpu_seconds: findings.cpu_time().map(|time| time.as_secs_f64()),
            peak_bytes: findings.peak_bytes(),
            others: failures.collect(),
        })
    }

    pub fn print(&self, out: &mut Output, repeat_command: String) -> io::Result<()> {
        for (index, example) in self.findings.counterexamples().iter().enumerate() {
            out.start_block()?;
            self.describe(out, example, index)?;
        }
        match self.findings.verdict() {
            Verdict::Pass => self.describe_pass(out),
            _ => out.section(&say!("stress-repeat"), [repeat_command]),
        }
    }

    fn describe_pass(&self, out: &mut Output) -> io::Result<()> {
        let verdict = match self.replayed {
            Some(path) => say!("stress-pass-file", file = quoted(path)),
            None => say!("stress-pass", runs = self.findings.runs(), seed = self.seed),
        };
        let seconds = format!("{:.2}", self.findings.cpu_time().unwrap_or_default().as_secs_f64());
        let memory = megabytes(self.findings.peak_bytes().unwrap_or_default());
        writeln!(out, "{verdict}\n{}\n{}", say!("stress-usage", seconds, memory), self.limits_sentence)
    }

    fn headline(&self, example: &Counterexample) -> String {
        let run = example.found_in_run();
        let (TimeLimit::Cpu(time) | TimeLimit::WallClock(time)) = self.limits.time;
        match (example.verdict(), example.run().crash()) {
            (_, Some(how)) => say!("stress-crash", how, run),
            (Verdict::Timeout, _) => say!("stress-timeout", limit = time_text(time), run),
            (Verdict::Memory, _) => say!("stress-memory", limit = megabytes(self.limits.memory.unwrap_or(0)), run),
            (Verdict::JudgeRule, _) => say!("stress-judge-rule"),
            _ => say!("stress-wrong-answer", run),
        }
    }

    fn describe(&self, out: &mut Output, example: &Counterexample, index: usize) -> io::Result<()> {
        let verdict = example.verdict();
        out.heading(&self.headline(example))?;
        if matches!(verdict, Verdict::Timeout | Verdict::Memory) {
            writeln!(out, "{}", self.limits_sentence)?;
        }
        if let Some(note) = note(example) {
            out.section(&say!("stress-note"), paragraph(&note))?;
        }
        // A rule is broken on any input, so the input would only distract.
        if verdict != Verdict::JudgeRule {
            describe_run(out, example, self.saved.get(index))?;
        }
        let is_about_the_output = matches!(verdict, Verdict::WrongAnswer | Verdict::JudgeRule);
        let title = if is_about_the_output { say!("stress-why") } else { say!("stress-right-answer") };
        out.section(&title, paragraph(example.reason()))?;
        if let Some(Diagnosis { name, remedy, evidence, .. }) = example.diagnosis() {
            out.section(
                &say!("stress-mistake"),
                [name, remedy, evidence].into_iter().flat_map(|text| paragraph(text)),
            )?;
        }
        if let Some(Finding { sentence, line }) = self.finding(index) {
            out.section(&say!("stress-sanitizer"), [sentence, &format!("    {line:.CHARACTERS_SHOWN$}")])?;
        }
        Ok(())
    }
}

/// The input, and what was and should have been printed.
fn describe_run(out: &mut Output, example: &Counterexample, saved: Option<&Saved>) -> io::Result<()> {
    let run = example.run();
    let title = match saved {
        Some(saved) => say!("stress-input-saved", file = quoted(&saved.path)),
        None if example.brief() == example.input() => say!("stress-input"),
        None => say!("stress-input-brief"),
    };
    out.section(&title, example.brief().lines().map(printable))?;
    let skipped = lines_to_skip(example.expected(), run.output());
    out.section(&say!("stress-expected"), excerpt(example.expected(), skipped, ANSWER_LINES_SHOWN))?;
    out.section(&say!("stress-printed"), excerpt(run.output(), skipped, ANSWER_LINES_SHOWN))?;
    let errors = run.errors().trim_end();
    if !errors.is_empty() {
        let skipped = errors.lines().count().saturating_sub(ERROR_LINES_SHOWN);
        out.section(&say!("stress-errors"), excerpt(errors, skipped, ERROR_LINES_SHOWN))?;
    }
    Ok(())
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
pub fn excerpt(text: &str, skipped: usize, shown: usize) -> Vec<String> {
    if text.trim_ascii().is_empty() {
        return vec![say!("stress-nothing")];
    }
    let left_out = |lines: usize| (lines > 0).then(|| say!("stress-not-shown", lines));
    let clip = |line: &str| match line.char_indices().nth(CHARACTERS_SHOWN) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let lines = text.lines().skip(skipped).take(shown).map(clip);
    let after = text.lines().count().saturating_sub(skipped + shown);
    left_out(skipped).into_iter().chain(lines).chain(left_out(after)).collect()
}
