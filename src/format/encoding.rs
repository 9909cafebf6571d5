//! Turns bytes into UTF-8. Nothing is guessed: a byte-order mark or the user names the encoding.

use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Advice, Error, Setting};
use crate::words::say;

const PICTURE_MARKS: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM"];

/// The encoding of a file, by any label that web browsers know, or a Windows code page such as `cp949`.
///
/// ```
/// let reader = flipwise::Reader::new(&b"O\0#\0"[..]).encoding("utf-16le".parse::<flipwise::Encoding>()?);
/// assert_eq!(reader.pack()?, ["O#".parse()?]);
/// # Ok::<(), flipwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let label = match text.to_ascii_lowercase().as_str() {
            "cp874" => "windows-874",
            "cp932" => "shift_jis",
            "cp936" | "ms936" => "gbk",
            "cp949" | "ms949" | "uhc" => "euc-kr",
            "cp950" | "ms950" => "big5",
            _ => text,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::new(say!("read-no-encoding", label = format!("{text:.40}"))).with_help(say!("read-encoding-labels"))
        })
    }
}

/// A byte-order mark overrides `encoding`. What a decoder cannot read becomes U+FFFD.
pub(super) fn to_utf8<'a>(bytes: Box<dyn Read + 'a>, encoding: Option<Encoding>) -> Box<dyn Read + 'a> {
    // A browser decodes text itself, and the decoders' tables would make the page a tenth larger.
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return bytes;
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding.map(|encoding| encoding.0)).bom_override(true).utf8_passthru(encoding.is_none());
    Box::new(decoder.build(bytes))
}

/// Why a line is not text. `start` is the start of the file, if that is still known.
pub(super) fn not_text(start: &[u8], line: &[u8], encoding: Option<Encoding>) -> Error {
    let name_it = Advice::from(say!("read-name-encoding"));
    let (message, help) = if PICTURE_MARKS.iter().any(|mark| start.starts_with(mark)) {
        (say!("read-picture"), say!("read-picture-help").into())
    } else if start.starts_with(b"PK\x03\x04") {
        (say!("read-archive"), say!("read-archive-help").into())
    } else if encoding.is_some() {
        (say!("read-other-encoding"), name_it.with(Setting::Encoding))
    } else if line.contains(&0) {
        (say!("read-nul"), name_it.with_value(Setting::Encoding, if line[0] == 0 { "utf-16be" } else { "utf-16le" }))
    } else {
        (say!("read-not-utf8"), name_it.with(Setting::Encoding))
    };
    Error::new(message).with_final_help(help)
}
