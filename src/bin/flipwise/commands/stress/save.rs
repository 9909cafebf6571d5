//! Saves failing inputs, and destroys no file of the user's.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use flipwise::judge::Problem;
use flipwise::practice::Counterexample;
use flipwise::{Reader, say};

use crate::exit::Failure;
use crate::files::{holds_data, write_whole};

pub struct Saved {
    pub path: PathBuf,
    /// Where the file that had this name is kept.
    pub old: Option<PathBuf>,
}

/// A slip of the keyboard must not put a board in the place of the user's program.
pub fn guard(path: &Path) -> Result<(), Failure> {
    let reads_as = |problem: Problem| {
        let Ok(reader) = File::open(path).map(Reader::new) else { return false };
        if problem.has_tables() { problem.tables(reader).is_ok() } else { problem.puzzles(reader).is_ok() }
    };
    if !holds_data(path) || Problem::all().any(reads_as) {
        return Ok(());
    }
    Err(Failure::Message(say!("stress-not-an-input", file = path.display())))
}

/// The first input goes to `path`, and the others beside it under their verdicts. `saved` tells how
/// far it came.
pub fn save_all(path: &Path, examples: &[Counterexample], saved: &mut Vec<Saved>) -> Result<(), Failure> {
    for example in examples {
        let path = match saved.is_empty() {
            true => path.to_owned(),
            false if path.symlink_metadata().is_ok_and(|first| first.is_file()) => {
                beside(path, &example.verdict().to_string())
            }
            // Nothing belongs beside a device such as /dev/stdout.
            false => break,
        };
        let old = keep_old(&path, example.input())
            .map_err(|error| say!("stress-cannot-keep", file = path.display(), error))?;
        write_whole(&path, example.input(), true)?;
        saved.push(Saved { path, old });
    }
    Ok(())
}

/// Copies a file that is about to change to the first free name of `NAME.old.txt`, `NAME.old2.txt`, ...
fn keep_old(path: &Path, new: &str) -> io::Result<Option<PathBuf>> {
    if !holds_data(path) || std::fs::read(path)? == new.as_bytes() {
        return Ok(None);
    }
    let mut copy = beside(path, "old");
    for number in 2_u64.. {
        match File::create_new(&copy) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy = beside(path, &format!("old{number}")),
            file => {
                let mut file = file?;
                file.set_permissions(path.metadata()?.permissions())?;
                io::copy(&mut File::open(path)?, &mut file)?;
                file.sync_all()?;
                break;
            }
        }
    }
    Ok(Some(copy))
}

/// `input.txt` becomes `input.MARK.txt`.
fn beside(path: &Path, mark: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    for part in [Some(mark.as_ref()), path.extension()].into_iter().flatten() {
        name.push(".");
        name.push(part);
    }
    path.with_file_name(name)
}
