//! Writes files whole or not at all, and not over a user's input.

use std::io::{self, Read, Write};
use std::path::Path;

use flipwise::say;

use crate::exit::Failure;

/// The text goes to a temporary file that then takes the name, so a failure loses nothing. Without
/// `overwrite`, a file that exists is an error.
pub fn write_whole(path: &Path, text: &str, overwrite: bool) -> Result<(), Failure> {
    let write = || {
        let existing = std::fs::metadata(path).ok();
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return std::fs::write(path, text);
        }
        // A link keeps pointing at its file.
        let path = std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        if let Some(existing) = &existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        // The old file goes only once the new one is on the disk.
        if existing.is_some() {
            file.as_file().sync_all()?;
        }
        if overwrite { file.persist(&path) } else { file.persist_noclobber(&path) }.map(drop).map_err(io::Error::from)
    };
    write().map_err(|error| say!("cli-cannot-write", path = path.display(), error).into())
}

/// `solve --svg board.txt` is an easy slip, and must not cost the board.
pub fn check_svg_destination(path: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    if path == Path::new("-") {
        return Err(Failure::Message(say!("cli-svg-needs-file")));
    }
    let is_named_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let is_a_picture = || {
        let mut start = [0; 4];
        std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"<svg"
    };
    if !is_named_svg && holds_data(path) && !is_a_picture() {
        return Err(Failure::Message(say!("cli-svg-would-overwrite", path = path.display())));
    }
    Ok(())
}

pub fn holds_data(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
