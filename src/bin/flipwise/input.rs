//! A file or standard input, and going through several of them and their puzzles.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

// The exact clock takes a twentieth of the time for a small board.
use coarsetime::Instant;
use flipwise::request::{Pair, Setup};
use flipwise::{Error, Puzzle, Reader, printable, say};

use crate::exit::{Exit, Failure, Outcome, note, reported, tell, with_flags};
use crate::interrupt;
use crate::output::Output;

/// The first line that `scan` prints if it found no board, or could not turn its colours into states.
pub const UNSURE_SCAN: &str = "undecided by flipwise scan\n";
const MOST_MILLISECONDS_UNFLUSHED: u64 = 20;

pub struct InputFile<'a>(Option<&'a Path>);

impl<'a> InputFile<'a> {
    /// No path, or `-`, is standard input.
    pub fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|path| *path != Path::new("-")))
    }

    pub fn is_stdin(&self) -> bool {
        self.0.is_none()
    }

    pub fn name(&self) -> String {
        self.0.map_or("<stdin>".into(), |path| printable(&path.to_string_lossy()))
    }

    pub fn bytes(&self) -> Result<impl Read + use<>, Failure> {
        let Some(path) = self.0 else {
            if io::stdin().is_terminal() {
                tell(&say!("cli-type-input"));
            }
            return Ok(Interruptible(Box::new(io::stdin().lock())));
        };
        let file = interrupt::while_waiting(|| File::open(path)).map_err(|error| {
            say!("cli-cannot-open", name = self.name(), error, missing = error.kind() == io::ErrorKind::NotFound)
        });
        Ok(Interruptible(Box::new(file?)))
    }

    /// A reader whose notes go to standard error.
    pub fn reader(&self, setup: &Setup) -> Result<Reader<'static>, Failure> {
        let (name, mut bytes) = (self.name(), BufReader::new(self.bytes()?));
        // An error about its letters would only distract from what `scan` has said.
        if bytes.fill_buf().is_ok_and(|start| start.starts_with(UNSURE_SCAN.as_bytes())) {
            return Err(say!("scan-not-settled", name).into());
        }
        Ok(setup.file_reader(bytes).on_note(move |advice| note(&format!("{name}: {}", with_flags(advice)))))
    }

    /// Like [`reader`](Self::reader), where an error of `read` names this file.
    pub fn read<T>(&self, setup: &Setup, read: impl FnOnce(Reader<'static>) -> Result<T, Error>) -> Result<T, Failure> {
        read(self.reader(setup)?).map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: Error) -> Failure {
        Failure::Input(Some(self.name()), error)
    }
}

struct Interruptible(Box<dyn Read>);

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        interrupt::while_waiting(|| self.0.read(buffer))
    }
}

/// Runs `answer` on each file. A bad file is reported, and the others are still answered.
pub fn for_each_file(
    paths: &[PathBuf],
    out: &mut Output,
    answer: &mut dyn FnMut(&InputFile, &mut Output) -> Outcome,
) -> Outcome {
    let mut worst = Exit::Yes;
    for path in paths.iter().map(|path| Some(path.as_path())).chain(paths.is_empty().then_some(None)) {
        let file = InputFile::new(path);
        if paths.len() > 1 {
            out.start_file(file.name());
        }
        worst = worst.max(reported(answer(&file, out), out)?);
        out.flush()?;
        if worst == Exit::Interrupted {
            break;
        }
    }
    Ok(worst)
}

type Answer<'a> = &'a mut dyn FnMut(&Puzzle, &mut Output) -> Outcome;

/// Answers each puzzle of each file. A puzzle that has no answer is reported, and the others are still answered.
pub fn for_each_puzzle(setup: &Setup, paths: &[PathBuf], out: &mut Output, answer: Answer) -> Outcome {
    for_each_file(paths, out, &mut |file, out| {
        let mut puzzles = file.read(setup, |reader| setup.puzzles(reader))?;
        let (mut worst, mut flushed) = (Exit::Yes, Instant::now());
        while let Some(puzzle) = puzzles.next() {
            let outcome = match answer(&puzzle.map_err(|error| file.failure(error))?, out) {
                Err(Failure::Input(None, error)) => Err(file.failure(error)),
                outcome => outcome,
            };
            worst = worst.max(reported(outcome, out)?);
            // An answer must not wait behind input that is yet to come, or behind slow puzzles.
            if puzzles.size_hint().0 == 0 || flushed.elapsed().as_millis() >= MOST_MILLISECONDS_UNFLUSHED {
                out.flush()?;
                flushed = Instant::now();
            }
            if interrupt::happened() {
                return Ok(Exit::Interrupted);
            }
        }
        Ok(worst)
    })
}

/// Like [`for_each_puzzle`], where a full grid of this size, or else the preset's board, may stand in for the file.
pub fn for_each_template(
    setup: &Setup,
    path: &Option<PathBuf>,
    size: Option<Pair>,
    out: &mut Output,
    answer: Answer,
) -> Outcome {
    match if path.is_none() { setup.stand_in(size)? } else { None } {
        Some(template) => answer(&template, out),
        None => for_each_puzzle(setup, path.as_slice(), out, answer),
    }
}
