//! Times whole processes.

use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::table::{Comparison, Results, Target};

/// Runs are repeated until they have taken this long in all, or there are this many.
const ENOUGH_SECONDS: f64 = 2.0;
const ENOUGH_RUNS: usize = 41;

pub struct Bench {
    folder: tempfile::TempDir,
    flipwise: String,
    /// A build that stops at AVX2, if this processor has more.
    avx2: Option<String>,
    pub results: Results,
}

pub struct Timed {
    /// The median of the runs.
    pub seconds: f64,
    pub output: String,
    pub code: Option<i32>,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn words(command: &[&str]) -> Vec<String> {
    command.iter().map(|&word| word.to_owned()).collect()
}

pub fn once(command: &[String]) -> Timed {
    let started = Instant::now();
    let output = Command::new(&command[0]).args(&command[1..]).stderr(Stdio::null()).output();
    let (seconds, output) =
        (started.elapsed().as_secs_f64(), output.unwrap_or_else(|error| panic!("{}: {error}", command[0])));
    Timed { seconds, output: String::from_utf8_lossy(&output.stdout).into_owned(), code: output.status.code() }
}

/// Runs the commands in turns, so that a noisy moment hits them all.
pub fn side_by_side(commands: &[Vec<String>]) -> Vec<Timed> {
    let mut runs: Vec<Vec<Timed>> = commands.iter().map(|_| Vec::new()).collect();
    for _ in 0..ENOUGH_RUNS {
        for (command, runs) in commands.iter().zip(&mut runs) {
            if runs.iter().map(|run| run.seconds).sum::<f64>() < ENOUGH_SECONDS {
                runs.push(once(command));
            }
        }
    }
    let summarise = |mut runs: Vec<Timed>| Timed {
        seconds: median(runs.iter().map(|run| run.seconds).collect()),
        ..runs.swap_remove(0)
    };
    runs.into_iter().map(summarise).collect()
}

fn this_program() -> String {
    std::env::current_exe().expect("the program has a path").display().to_string()
}

pub fn textbook(method: &str, file: &str) -> Vec<String> {
    words(&[&this_program(), "--textbook", method, file])
}

/// A child's peak starts from its parent's, so a fresh, small process must be the parent.
pub fn print_peak_memory(command: &[&str]) -> ExitCode {
    let mut child = Command::new(command[0]).args(&command[1..]).spawn().expect("the command starts");
    let ended = child.wait4().expect("the command ends");
    println!("\n{}", ended.rusage.maxrss);
    ExitCode::from(ended.status.code().map_or(u8::MAX, |code| code as u8))
}

impl Bench {
    pub fn new() -> Self {
        let flipwise = std::env::var("FLIPWISE").expect("run the benchmarks with bench/run");
        let folder = tempfile::tempdir().expect("a temporary folder");
        Self { folder, flipwise, avx2: std::env::var("FLIPWISE_AVX2").ok(), results: Results::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).expect("the temporary folder has room");
        self.path(name).display().to_string()
    }

    pub fn flipwise(&self, args: &[&str]) -> Vec<String> {
        words(&[&[self.flipwise.as_str()], args].concat())
    }

    pub fn with_peak_mebibytes(&self, args: &[&str]) -> (Timed, f64) {
        let run = once(&[vec![this_program(), "--peak-memory".into()], self.flipwise(args)].concat());
        let (output, bytes) = run.output.trim_end().rsplit_once('\n').expect("a last line");
        (Timed { output: output.into(), ..run }, bytes.parse::<f64>().expect("a number of bytes") / f64::from(1 << 20))
    }

    /// Times each build of flipwise, and then the other commands. The builds must print the same.
    pub fn time_with(&self, args: &[&str], others: &[Vec<String>]) -> (Ours, Vec<Timed>) {
        let builds = [Some(&self.flipwise), self.avx2.as_ref()]
            .into_iter()
            .flatten()
            .map(|build| words(&[&[build.as_str()], args].concat()));
        let mut timed = side_by_side(&builds.chain(others.iter().cloned()).collect::<Vec<_>>());
        let others = timed.split_off(timed.len() - others.len());
        assert!(
            timed.iter().all(|run| run.code == Some(0) && run.output == timed[0].output),
            "flipwise {args:?} failed"
        );
        (
            Ours {
                seconds: timed[0].seconds,
                avx2_seconds: timed.get(1).map(|run| run.seconds),
                output: timed.swap_remove(0).output,
            },
            others,
        )
    }

    pub fn record(
        &mut self,
        case: &str,
        ours: &Ours,
        peer: &str,
        peer_seconds: f64,
        target: Target,
    ) -> &mut Comparison {
        let (case, peer, seconds, avx2_seconds) = (case.into(), peer.into(), ours.seconds, ours.avx2_seconds);
        self.results.comparisons.push(Comparison {
            case,
            seconds,
            avx2_seconds,
            peer,
            peer_seconds,
            peer_gave_up: false,
            target,
        });
        self.results.comparisons.last_mut().expect("just pushed")
    }

    /// Records a case beside a textbook method that must print the same.
    pub fn compare(&mut self, case: &str, args: &[&str], peer: &str, command: Vec<String>, target: Target) -> f64 {
        let (ours, peers) = self.time_with(args, &[command]);
        assert!(ours.output == peers[0].output, "{case}: the answers differ");
        self.record(case, &ours, peer, peers[0].seconds, target);
        peers[0].seconds
    }

    pub fn record_memory(&mut self, case: &str, args: &[&str], most_mebibytes: f64) {
        let (_, peak) = self.with_peak_mebibytes(args);
        self.results.figure(
            &format!("{case}: peak memory"),
            format!("{peak:.0} MiB"),
            Some((format!("{most_mebibytes} MiB"), peak <= most_mebibytes)),
        );
    }
}

pub struct Ours {
    pub seconds: f64,
    pub avx2_seconds: Option<f64>,
    pub output: String,
}
