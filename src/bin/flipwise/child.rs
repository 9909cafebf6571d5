//! Runs the program under test, and leaves nothing of it running.
//!
//! It gets a process group of its own, so that whatever it starts can be ended with it. Its input is
//! a file, as on a judge, so it need not read it all, and both its outputs are drained at once.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use flipwise::practice::Run;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::exit::Failure;
use crate::signals::Signals;

/// The longest right answer is under a kilobyte.
const MOST_OUTPUT_BYTES: usize = 1 << 20;
const ERROR_BYTES_KEPT: usize = 16 << 10;
/// How soon an exit, a time-out or a signal is noticed.
const POLL: Duration = Duration::from_millis(10);
/// A process that has left the group may hold the pipes open for ever.
const WAIT_FOR_LAST_OUTPUT: Duration = Duration::from_secs(1);

pub struct Program<'a> {
    /// The program and then its arguments.
    pub command: &'a [OsString],
    pub timeout: Duration,
}

enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

impl Program<'_> {
    /// `None` if a signal came first.
    pub fn run(&self, input: &str, signals: &Signals) -> Result<Option<Run>, Failure> {
        let input = input_file(input)
            .map_err(|error| Failure::Message(format!("cannot write the input to a temporary file: {error}")))?;
        let mut group = self.spawn(input).map_err(|error| self.failure(&error))?;
        let mut pipes = Pipes::drain(group.0.as_mut()).map_err(|error| self.failure(&error))?;
        let ending = self.wait(&mut group, &mut pipes, signals);
        drop(group);
        let ending = ending.map_err(|error| self.failure(&error))?;
        let since = Instant::now();
        while since.elapsed() < WAIT_FOR_LAST_OUTPUT && !pipes.is_flooded() && pipes.receive() {}
        let output = String::from_utf8_lossy(&pipes.output);
        let run = match ending {
            Ending::Interrupted => return Ok(None),
            Ending::TimedOut => Run::timed_out(output),
            Ending::Exited(status) if !pipes.is_flooded() && status.success() => Run::finished(output),
            Ending::Exited(status) if !pipes.is_flooded() => Run::crashed(output, status.to_string()),
            Ending::Exited(_) | Ending::Flooded => {
                Run::crashed(output, format!("printed over {} MiB", MOST_OUTPUT_BYTES >> 20))
            }
        };
        Ok(Some(run.with_errors(String::from_utf8_lossy(&pipes.errors))))
    }

    fn spawn(&self, input: std::fs::File) -> io::Result<Group> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(input);
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group)
    }

    fn wait(&self, group: &mut Group, pipes: &mut Pipes, signals: &Signals) -> io::Result<Ending> {
        let (started, mut pause) = (Instant::now(), POLL / 100);
        loop {
            if signals.came() {
                return Ok(Ending::Interrupted);
            } else if let Some(status) = group.0.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if pipes.is_flooded() {
                return Ok(Ending::Flooded);
            } else if started.elapsed() >= self.timeout {
                return Ok(Ending::TimedOut);
            }
            // The pipes close a moment before the exit can be seen.
            if !pipes.receive() {
                std::thread::sleep(pause);
                pause = POLL.min(2 * pause);
            }
        }
    }

    fn failure(&self, error: &io::Error) -> Failure {
        let name = self.command[0].to_string_lossy();
        let is_here = std::path::Path::new(&self.command[0]).is_file();
        let why = match error.kind() {
            ErrorKind::NotFound if is_here && !name.contains(std::path::is_separator) => {
                format!("it is not on the PATH; for the file here, write ./{name}")
            }
            ErrorKind::NotFound if is_here => "the interpreter that it names is missing".into(),
            ErrorKind::NotFound if name.contains(' ') => {
                "there is no such program; no shell is used, so leave out the quotes".into()
            }
            ErrorKind::NotFound => "there is no such program".into(),
            ErrorKind::PermissionDenied if is_here => {
                "it is not executable; for a script, put its interpreter first".into()
            }
            _ => error.to_string(),
        };
        Failure::Message(format!("cannot run `{name}`: {why}"))
    }
}

fn input_file(input: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind().map(|()| file)
}

/// Ends the whole group when dropped, even if its first process has exited.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when nothing is left to end.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// The start of standard output, and the end of standard error.
struct Pipes {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Pipes {
    fn drain(child: &mut dyn ChildWrapper) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout().take().expect("piped"), Chunk::Output, sender.clone())?;
        forward(child.stderr().take().expect("piped"), Chunk::Errors, sender)?;
        Ok(Self { chunks, output: Vec::new(), errors: Vec::new() })
    }

    /// Waits a moment for more, and says whether a pipe is still open.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_BYTES_KEPT));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > MOST_OUTPUT_BYTES
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 64 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) if sender.send(chunk(buffer[..count].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    std::thread::Builder::new().spawn(copy).map(drop)
}
