//! The limits of a run: the problem's own, unless a flag says otherwise.

use std::time::Duration;

use flipwise::judge::{Problem, Runtime};
use flipwise::say;

use crate::child::{RunLimits, TimeLimit};

/// A command may be in any language, and starts a shell or a virtual machine as often as not.
const LEAST_TIME_OF_A_COMMAND: Duration = Duration::from_secs(2);

/// The limits, and a sentence that tells them and whose they are. `runtime` is that of a source file.
pub fn choose(
    problem: Problem,
    runtime: Option<Runtime>,
    timeout: Option<Duration>,
    memory: Option<u64>,
) -> (RunLimits, String) {
    let allowance = problem.allowance(runtime.unwrap_or(Runtime::Native));
    let origin = match allowance.is_published() {
        _ if runtime.is_none() || timeout.is_some() || memory.is_some() => "flags",
        true => "judge",
        false => "ours",
    };
    let (cpu_time, memory) = match runtime {
        Some(_) => (allowance.time(), memory.or(Some(allowance.memory()))),
        None => (allowance.time().max(LEAST_TIME_OF_A_COMMAND), memory),
    };
    let limits = RunLimits { time: timeout.map_or(TimeLimit::Cpu(cpu_time), TimeLimit::WallClock), memory };
    let (time, clock) = (time_text(timeout.unwrap_or(cpu_time)), if timeout.is_some() { "wall" } else { "cpu" });
    (limits, say!("stress-limits", time, clock, memory = memory.map_or("any".into(), megabytes), origin))
}

/// One word, as `--timeout` reads it.
pub fn time_text(time: Duration) -> String {
    humantime::format_duration(time).to_string().replace(' ', "")
}

pub fn megabytes(bytes: u64) -> String {
    let figure = format!("{:.1}", bytes as f64 / f64::from(1 << 20));
    format!("{} MiB", figure.trim_end_matches(".0"))
}
