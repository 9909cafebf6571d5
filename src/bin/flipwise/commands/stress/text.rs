//! Reads a source or an input as a judge would have it: UTF-8 with no byte-order mark, and LF.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use flipwise::say;

const MOST_BYTES: u64 = 16 << 20;

/// An error is a message for the user.
pub fn read(path: &Path) -> Result<String, String> {
    let file = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| say!("stress-cannot-read", file, error, missing = error.kind() == ErrorKind::NotFound))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(say!("stress-too-large", file, mebibytes = MOST_BYTES >> 20));
    }
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    match encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]) {
        Some(text) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        None => {
            let valid = &bytes[..Encoding::utf8_valid_up_to(&bytes)];
            let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
            let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes).is_some();
            Err(say!("stress-not-utf8", line, file, korean))
        }
    }
}
