//! The process that watches one run. It reads the program, its input and a locale as a line of JSON, and
//! writes a [`Recorded`]. When its standard input closes, flipwise is gone or has called the run off.

use std::ffi::OsStr;
use std::fs::{File, FileTimes};
use std::io::{self, ErrorKind, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use flipwise::{Locale, say};
use tempfile::TempDir;

use super::group::Group;
use super::meter::Meter;
use super::pipes::Pipes;
use super::{Ending, Folder, POLL, Program, Record, Recorded};
use crate::exit::{Exit, Outcome};
use crate::signals;

/// The longest right answer to a generated input is a few kilobytes.
const MOST_OUTPUT_BYTES: usize = 1 << 20;
const OUTPUT_BYTES_AN_INPUT_BYTE: usize = 4;

/// The caller holds the signals.
pub fn main() -> Outcome {
    let mut job = String::new();
    io::stdin().read_line(&mut job)?;
    if !job.ends_with('\n') {
        return Ok(Exit::Interrupted);
    }
    let (program, input, locale): (Program, String, Locale) =
        serde_json::from_str(&job).map_err(|error| format!("this is no job to watch: {error}"))?;
    let lifeline = std::thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let reply = locale.scope(|| supervise(&program, &input, || signals::came() || lifeline.is_finished()));
    serde_json::to_writer(io::stdout().lock(), &reply).map_err(io::Error::from)?;
    Ok(Exit::Yes)
}

fn supervise(program: &Program, input: &str, is_called_off: impl Fn() -> bool) -> Recorded {
    let mut scratch = Scratch::new(input, &program.folder).map_err(|error| say!("stress-no-scratch", error))?;
    watch(program, input, &mut scratch, is_called_off).map_err(|error| cannot_run(&program.command[0], &error))
}

fn watch(
    program: &Program,
    input: &str,
    scratch: &mut Scratch,
    is_called_off: impl Fn() -> bool,
) -> io::Result<Record> {
    let most_output_bytes = MOST_OUTPUT_BYTES.max(input.len().saturating_mul(OUTPUT_BYTES_AN_INPUT_BYTE));
    let mut group = start(program, scratch)?;
    let mut pipes = Pipes::drain(group.leader(), most_output_bytes)?;
    let mut meter = Meter::start(group.leader().id(), program.limits);
    let mut stopped = None;
    let mut pause = POLL / 100;
    while stopped.is_none() && !pipes.is_flooded() {
        // The pipes close a moment before the exit can be seen.
        if !pipes.receive() {
            std::thread::sleep(pause);
            pause = POLL.min(2 * pause);
        }
        if is_called_off() {
            return Err(io::Error::other("the run was called off"));
        }
        if group.leader_has_exited()? {
            break;
        }
        stopped = meter.check();
    }
    let exit = group.end()?;
    pipes.finish();
    meter.note(exit.rusage.utime + exit.rusage.stime, exit.rusage.maxrss);
    let ending = match meter.over_limit().or(stopped) {
        _ if pipes.is_flooded() => {
            Ending::Crashed { how: say!("stress-flooded", mebibytes = most_output_bytes >> 20), code: None }
        }
        Some(ending) => ending,
        None if exit.status.success() => Ending::Finished,
        None => Ending::Crashed { how: exit.status.to_string(), code: exit.status.code() },
    };
    Ok(Record {
        ending,
        output: String::from_utf8_lossy(&pipes.output).into(),
        errors: String::from_utf8_lossy(&pipes.errors).into(),
        cpu_time: meter.cpu_time,
        peak_bytes: meter.peak_bytes,
        read_its_input: scratch.input_was_read(),
    })
}

fn start(program: &Program, scratch: &Scratch) -> io::Result<Group> {
    let mut command = Command::new(&program.command[0]);
    command.args(&program.command[1..]).envs(program.environment.iter().cloned());
    command.stdin(scratch.input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Folder::Scratch { .. } = program.folder {
        command.current_dir(scratch.folder.path());
        #[cfg(unix)]
        if let Some(bytes) = program.limits.memory {
            allow_stack(bytes);
        }
    }
    Group::spawn(command)
}

/// As on most judges, a deep recursion may use all the memory. The program inherits this limit.
#[cfg(unix)]
fn allow_stack(bytes: u64) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Stack);
    let wanted = bytes.min(limit.maximum.unwrap_or(u64::MAX));
    // If it is refused, the usual stack will do for most programs.
    let _ = setrlimit(Resource::Stack, Rlimit { current: limit.current.map(|now| now.max(wanted)), ..limit });
}

/// The input is a file, as on a judge, so a program need not read it all.
struct Scratch {
    /// Shares its position with the program's standard input. It is closed before the folder goes.
    input: File,
    folder: TempDir,
}

impl Scratch {
    fn new(input: &str, kind: &Folder) -> io::Result<Self> {
        let folder = TempDir::with_prefix("flipwise-run-")?;
        if let Folder::Scratch { script: Some(script), .. } = kind {
            std::fs::copy(script, folder.path().join(script.file_name().unwrap_or_default()))?;
        }
        let is_hidden = matches!(kind, Folder::Scratch { has_input: false, .. });
        let input_path = folder.path().join(if is_hidden { "standard-input" } else { "input.txt" });
        std::fs::write(&input_path, input)?;
        let never = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
        // Without this, a program is only ever taken to have read its input.
        let _ = File::options().write(true).open(&input_path)?.set_times(never);
        Ok(Self { input: File::open(&input_path)?, folder })
    }

    /// Reading it by a name, such as `/dev/stdin`, moves only its time of access.
    fn input_was_read(&mut self) -> bool {
        let accessed = self.input.metadata().and_then(|file| file.accessed());
        self.input.stream_position().ok() != Some(0) || accessed.ok() != Some(SystemTime::UNIX_EPOCH)
    }
}

fn cannot_run(program: &OsStr, error: &io::Error) -> String {
    let name = program.to_string_lossy();
    let is_here = Path::new(program).is_file();
    let cause = match error.kind() {
        ErrorKind::NotFound if is_here && !name.contains(std::path::is_separator) => "path",
        ErrorKind::NotFound if is_here => "interpreter",
        ErrorKind::NotFound if name.contains(' ') => "quotes",
        ErrorKind::NotFound => "missing",
        ErrorKind::PermissionDenied if is_here => "permission",
        _ => return say!("stress-cannot-run", name, error),
    };
    say!("stress-cannot-start", name, cause)
}
