//! Runs the program under test within its limits, and leaves nothing of it running.
//!
//! Each run has a [supervisor]: a second flipwise process that starts the program, watches it and
//! reports. It is there for two reasons. It outlives flipwise however that is ended, and then ends the
//! program. And it is small: a process's peak memory starts from that of the one that started it.

mod group;
mod meter;
mod pipes;
pub mod supervisor;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use flipwise::{Locale, say};
use serde::{Deserialize, Serialize};

/// How soon an exit, a time-out or a signal is noticed.
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    /// The program and then its arguments.
    pub command: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub folder: Folder,
    pub limits: RunLimits,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Folder {
    Current,
    /// A new one for each run, with a copy of the script if there is one.
    Scratch {
        script: Option<PathBuf>,
        /// Whether the input is there as `input.txt` too.
        has_input: bool,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RunLimits {
    pub time: TimeLimit,
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TimeLimit {
    Cpu(Duration),
    WallClock(Duration),
}

/// What a program did with one input.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
    pub read_its_input: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Crashed {
        how: String,
        code: Option<i32>,
    },
    OverTime,
    /// Within its CPU time, but stopped by the clock.
    Stalled,
    OverMemory,
}

/// An error is a message for the user.
pub type Recorded = Result<Record, String>;

impl Program {
    pub fn new(command: Vec<OsString>, folder: Folder, limits: RunLimits) -> Self {
        Self { command, environment: Vec::new(), folder, limits }
    }

    /// A signal calls the run off.
    pub fn run(&self, input: &str) -> Recorded {
        self.run_until(input, &crate::signals::came)
    }

    pub fn run_until(&self, input: &str, is_called_off: &(dyn Fn() -> bool + Sync)) -> Recorded {
        // It is looked up once, since a program that is replaced while it runs no longer finds itself.
        static FLIPWISE: LazyLock<io::Result<PathBuf>> = LazyLock::new(std::env::current_exe);
        let flipwise = FLIPWISE.as_ref().map_err(|error| say!("stress-no-self", error))?;
        self.ask_supervisor(flipwise, input, is_called_off).map_err(|error| say!("stress-cannot-watch", error))?
    }

    fn ask_supervisor(
        &self,
        flipwise: &Path,
        input: &str,
        is_called_off: &(dyn Fn() -> bool + Sync),
    ) -> io::Result<Recorded> {
        let mut command = Command::new(flipwise);
        command.args(["stress", "--supervise"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A signal to the whole of flipwise's group must spare it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let job = serde_json::to_string(&(self, input, Locale::current().tag()))? + "\n";
        let mut supervisor = command.spawn()?;
        let mut lifeline = supervisor.stdin.take().expect("piped");
        let (running, ended) = mpsc::channel::<()>();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || {
                // If this fails the supervisor is gone, which its missing reply shows.
                let _ = lifeline.write_all(job.as_bytes());
                while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) && !is_called_off() {}
            });
            let output = supervisor.wait_with_output();
            drop(running);
            output
        })?;
        serde_json::from_slice(&output.stdout)
            .map_err(|_| io::Error::other(format!("its supervisor ended ({})", output.status)))
    }
}
