//! Flags that several commands share.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use flipwise::request::{Purpose, ReadingOptions, RuleOptions, Setup};
use flipwise::{Error, Limits};

const DEFAULT_MEMORY: u64 = 4 << 30;

// For the commands that read puzzles. A doc comment on any of these structs would become the command's help.
#[derive(clap::Args)]
pub struct PuzzleFlags {
    /// Print one line of JSON a puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl PuzzleFlags {
    pub fn setup(&self, purpose: Purpose) -> Result<Setup, Error> {
        let reading = ReadingOptions { encoding: self.encoding.encoding.clone(), ..self.reading.clone() };
        let mut setup = Setup::new(self.rules.clone(), reading, self.limits.limits())?;
        setup.purpose = purpose;
        Ok(setup)
    }
}

#[derive(clap::Args)]
pub struct EncodingFlag {
    /// The encoding of a file that is not UTF-8, such as cp949 or shift_jis
    #[arg(long, value_name = "LABEL", help_heading = "Input")]
    encoding: Option<String>,
}

impl EncodingFlag {
    /// For a command that has no other flags for reading, and no rules.
    pub fn setup(&self, limits: Limits) -> Result<Setup, Error> {
        let reading = ReadingOptions { encoding: self.encoding.clone(), ..ReadingOptions::default() };
        Setup::new(RuleOptions::default(), reading, limits)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// The time for each puzzle, such as 10s or 2m, or none
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = parse_time_limit)]
    // By the full path, clap takes `None` for a value, and not for a flag that was left out.
    pub time_limit: std::option::Option<Duration>,
    #[command(flatten)]
    pub memory: MemoryFlag,
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl LimitFlags {
    /// The limits, which Ctrl-C also cancels.
    pub fn limits(&self) -> Limits {
        let limits = Limits::new().time(self.time_limit).memory(self.memory.bytes()).cancel(crate::interrupt::cancel());
        if let Some(threads) = self.threads { limits.threads(threads.get()) } else { limits }
    }
}

#[derive(clap::Args)]
pub struct MemoryFlag {
    /// The most memory to use, such as 64MiB or 8GiB [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory_limit: Option<u64>,
}

impl MemoryFlag {
    /// Under a cap from outside, the default shrinks to fit, so that the program is not killed.
    pub fn bytes(&self) -> u64 {
        static DEFAULT: LazyLock<u64> =
            LazyLock::new(|| memory_caps().map(|cap| cap / 2).fold(DEFAULT_MEMORY, u64::min));
        self.memory_limit.unwrap_or_else(|| *DEFAULT)
    }
}

/// On Linux the machine's memory and a container's limit, and on any Unix `ulimit -v` and `ulimit -d`. `sysinfo` would
/// tell the first two as well, but it reads three more files, which shows in the time of every start.
fn memory_caps() -> impl Iterator<Item = u64> {
    let first_number = |file| std::fs::read_to_string(file).ok()?.split_whitespace().find_map(|word| word.parse().ok());
    let machine = first_number("/proc/meminfo").map(|kibibytes: u64| kibibytes << 10);
    // Versions 2 and 1 of control groups.
    let container = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let caps = machine.into_iter().chain(container.into_iter().find_map(first_number));
    #[cfg(unix)]
    let caps = {
        use rustix::process::{Resource, getrlimit};
        caps.chain([Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current))
    };
    caps
}

fn parse_time_limit(text: &str) -> Result<Option<Duration>, &'static str> {
    (text != "none").then(|| parse_duration(text)).transpose()
}

/// A bare number is seconds.
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| humantime::parse_duration(text).ok()).ok_or("write a time such as 500ms, 10s or 2m")
}

fn parse_memory(text: &str) -> Result<u64, &'static str> {
    let bytes = parse_size::parse_size(text).ok().filter(|&bytes| bytes >= 1 << 20);
    bytes.ok_or("write a size of at least 1MiB, such as 64MiB or 4GiB")
}
