mod build;
mod diagnose;
mod java;
mod language;
mod limits;
mod report;
mod rules;
mod sanitizer;
mod save;
mod text;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use clap::ValueEnum;
use flipwise::judge::Problem;
use flipwise::practice::{Findings, Stress};
use flipwise::request::flags;
use flipwise::say;

use super::generate::fresh_seed;
use crate::child::{Folder, Program, RunLimits, supervisor};
use crate::exit::{Exit, Failure, Outcome, tell};
use crate::flags::parse_duration;
use crate::output::Output;
use crate::progress::spinner;
use crate::quote::quoted;
use crate::signals;
use build::{Build, SourceFile};
use language::Language;
use report::Summary;
use sanitizer::Finding;

const DEFAULT_RUNS: NonZeroUsize = NonZeroUsize::new(Stress::DEFAULT_RUNS).unwrap();
const MOST_THREADS: u16 = 256;

const EXAMPLES: &str = "\
A source file is compiled once, and runs under the judge's limits in a scratch folder, with the input
on standard input and as input.txt. A command is started here, with no shell between. This is not a
sandbox.

Examples:
  flipwise stress boj-14939 main.cpp
  flipwise stress swea-1220 Solution.java --keep-going --save small.txt
  flipwise stress boj-25376 solution.py --input mine.txt
  flipwise stress boj-14939 --runs 1000 -- ./a.out";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "flipwise stress [OPTIONS] <PROBLEM> <SOURCE>\n       flipwise stress [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Args {
    /// The judge and its number for the problem
    #[arg(required = true, value_parser = flags::problem_name())]
    problem: Option<String>,
    /// A .c, .cpp, .java, .py, .rs or .js file
    #[arg(required_unless_present_any = ["command", "supervise"], conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The language of the source [default: by its extension]
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with = "command")]
    lang: Option<Language>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RUNS)]
    runs: NonZeroUsize,
    /// The seed of the inputs [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Try only inputs like the judge's own, with no edge cases
    #[arg(long)]
    typical: bool,
    /// Go on after a failure, to find one of each kind
    #[arg(long)]
    keep_going: bool,
    /// Try this input alone, and shrink it if it fails
    #[arg(long, value_name = "FILE", conflicts_with_all = ["runs", "typical"])]
    input: Option<PathBuf>,
    /// A wall-clock limit for each run, in place of the problem's CPU time
    #[arg(long, value_name = "TIME", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    /// The memory for each run, such as 256MiB [default: the problem's; none for a command]
    #[arg(long, value_name = "SIZE", value_parser = parse_judge_memory)]
    memory: Option<u64>,
    /// How many runs at once [default: one a core; 1 for a command]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    threads: Option<u16>,
    /// Write the whole failing input to this file, and keep the old one beside it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Watch one run for another flipwise
    #[arg(long, hide = true, exclusive = true)]
    supervise: bool,
    /// A program and its arguments, in place of a source file
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    let time = parse_duration(text)?;
    if time.is_zero() { Err(say!("stress-zero-time")) } else { Ok(time) }
}

/// A judge's MB is a MiB.
fn parse_judge_memory(text: &str) -> Result<u64, String> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    bytes.filter(|&bytes| bytes >= 1 << 20).ok_or_else(|| say!("stress-small-memory"))
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let Some(name) = &self.problem else { return signals::holding(supervisor::main)? };
        let problem: Problem = name.parse()?;
        self.save.as_deref().map(save::guard).transpose()?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let stress = self.stress(problem, seed)?;
        let source = self.source()?;
        let runtime = source.as_ref().map(|source| source.language.runtime());
        let (limits, limits_sentence) = &limits::choose(problem, runtime, self.timeout, self.memory);
        let tested = signals::holding(|| self.test(problem, stress, source.as_ref(), *limits))?;
        let interrupted = signals::came();
        let (findings, sanitized) = &match tested {
            Err(_) if interrupted => return Ok(Exit::Interrupted),
            tested => tested?,
        };
        let failed = !findings.counterexamples().is_empty();
        if interrupted && !failed {
            tell(&say!("stress-interrupted", runs = findings.runs()));
            return Ok(Exit::Interrupted);
        }

        // Neither a closed pipe nor a bad path may lose the counterexample.
        let mut saved = Vec::new();
        let saving = self.save.as_deref().map(|path| save::save_all(path, findings.counterexamples(), &mut saved));
        let replayed = self.input.as_deref();
        let summary = Summary { findings, sanitized, limits: *limits, limits_sentence, seed, replayed, saved: &saved };
        let repeat = self.repeat_command(problem, findings, seed);
        let printing = if self.json { summary.print_json(out) } else { summary.print(out, repeat) }.and(out.flush());
        for file in &saved {
            if let Some(old) = &file.old {
                tell(&say!("stress-kept-old", file = quoted(&file.path), old = quoted(old)));
            }
        }
        saving.transpose()?;
        printing?;
        if interrupted {
            tell(&say!("stress-interrupted-shrinking"));
            return Ok(Exit::Interrupted);
        }
        Ok(if failed { Exit::No } else { Exit::Yes })
    }

    fn stress(&self, problem: Problem, seed: u64) -> Result<Stress, Failure> {
        let stress =
            Stress::new(problem).runs(self.runs.get()).seed(seed).typical(self.typical).keep_going(self.keep_going);
        let Some(path) = &self.input else { return Ok(stress) };
        let input = text::read(path)?;
        let stress = stress.replay(&*input).map_err(|error| Failure::Input(Some(path.display().to_string()), error))?;
        if !problem.is_within_limits(&input) {
            tell(&say!("stress-odd-size", file = quoted(path)));
        }
        Ok(stress)
    }

    fn source(&self) -> Result<Option<SourceFile<'_>>, Failure> {
        let Some(path) = self.source.as_deref() else { return Ok(None) };
        let language = self.lang.or(Language::of(path));
        let language = language.ok_or_else(|| say!("stress-unknown-language", file = path.display()))?;
        Ok(Some(SourceFile { path, language, text: text::read(path)? }))
    }

    /// The findings, and what the sanitizers make of each counterexample.
    fn test(
        &self,
        problem: Problem,
        stress: Stress,
        source: Option<&SourceFile>,
        limits: RunLimits,
    ) -> Result<(Findings, Vec<Option<Finding>>), Failure> {
        let status = spinner();
        status.set_message(say!("stress-compiling"));
        let build = source.map(Build::new).transpose()?;
        let program = match &build {
            Some(build) => build.compile(limits)?,
            None => Program::new(self.command.clone(), Folder::Current, limits),
        };
        let broken_rules = source.map_or(Ok(Vec::new()), |source| rules::broken(problem, source, &program))?;
        let (runs, failure) = (AtomicUsize::new(0), OnceLock::new());
        let times_called_off = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&times_called_off);
        let call_off = move || _ = counter.fetch_add(1, Relaxed);
        let findings = stress.threads(self.threads(limits), call_off).run(|input| {
            status.set_message(say!("stress-running", runs = runs.fetch_add(1, Relaxed) + 1));
            let at_the_start = times_called_off.load(Relaxed);
            let is_called_off = || signals::came() || times_called_off.load(Relaxed) != at_the_start;
            let recorded = program.run_until(input, &is_called_off);
            // On Windows, Ctrl-C reaches the program too, and that is no crash of its own.
            if is_called_off() {
                return None;
            }
            let run = recorded.map_err(Failure::from).and_then(|record| diagnose::run_of(record, &program));
            Some(run.map_err(|error| failure.set(error)).ok()?.with_broken_rules(broken_rules.clone()))
        });
        if let Some(failure) = failure.into_inner() {
            return Err(failure);
        }
        let sanitized = build.map(|build| sanitizer::findings(&build, &program, findings.counterexamples()));
        Ok((findings, sanitized.unwrap_or_default()))
    }

    /// The runs of a command share a folder, where they might write the same file.
    fn threads(&self, limits: RunLimits) -> usize {
        match (self.threads, limits.memory) {
            (Some(threads), _) => threads.into(),
            (None, Some(bytes_a_run)) if self.source.is_some() => {
                let mut system = sysinfo::System::new();
                system.refresh_memory();
                let available = system.cgroup_limits().map_or(u64::MAX, |container| container.total_memory);
                let fitting = available.min(system.available_memory()) / bytes_a_run;
                let cores = std::thread::available_parallelism().map_or(1, usize::from);
                fitting.clamp(1, cores as u64) as usize
            }
            (None, _) => 1,
        }
    }

    fn repeat_command(&self, problem: Problem, findings: &Findings, seed: u64) -> String {
        let mut words = vec![format!("flipwise stress {problem}")];
        words.extend(self.source.as_deref().map(path_word));
        words.extend(
            self.lang.and_then(|lang| lang.to_possible_value()).map(|name| format!("--lang {}", name.get_name())),
        );
        words.push(
            self.input.as_deref().map_or(format!("--seed {seed}"), |path| format!("--input {}", path_word(path))),
        );
        words.extend((findings.runs() > Stress::DEFAULT_RUNS).then(|| format!("--runs {}", findings.runs())));
        words.extend(self.typical.then(|| "--typical".into()));
        words.extend(self.keep_going.then(|| "--keep-going".into()));
        words.extend(self.timeout.map(|time| format!("--timeout {}", limits::time_text(time))));
        words.extend(self.memory.map(|bytes| match bytes % (1 << 20) {
            0 => format!("--memory {}MiB", bytes >> 20),
            _ => format!("--memory {bytes}"),
        }));
        words.extend(self.source.is_none().then(|| "--".into()));
        words.extend(self.command.iter().map(quoted));
        words.join(" ")
    }
}

/// A name that begins with a dash must not be read as a flag.
fn path_word(path: &Path) -> String {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") { quoted(Path::new(".").join(path)) } else { quoted(path) }
}
