//! Standard output: buffered, and coloured only on a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use flipwise::printable;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const LIT: Style = AnsiColor::Yellow.on_default();
pub const PRESS: Style = AnsiColor::Green.on_default().bold();
pub const PROOF: Style = AnsiColor::Red.on_default().bold();
const PARAGRAPH_WIDTH: usize = 100;

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    colour: bool,
    blocks: usize,
    /// The name of the file that the next block begins.
    file: Option<String>,
}

impl Output {
    pub fn new() -> Self {
        let choice = AutoStream::choice(&io::stdout());
        let colour = choice != ColorChoice::Never;
        // Plain text is written as such: stripping escapes from a huge answer would be slow.
        let stream: Box<dyn Write> =
            if colour { Box::new(AutoStream::new(io::stdout(), choice)) } else { Box::new(io::stdout()) };
        Self { writer: BufWriter::with_capacity(1 << 16, stream), colour, blocks: 0, file: None }
    }

    pub fn styled(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Puts this name above the next block. Output for programs has no blocks, and so no names.
    pub fn start_file(&mut self, name: String) {
        self.file = Some(name);
    }

    /// Parts the text about one puzzle from that about the one before.
    pub fn start_block(&mut self) -> io::Result<()> {
        self.blocks += 1;
        if self.blocks > 1 {
            writeln!(self)?;
        }
        self.file.take().map_or(Ok(()), |name| writeln!(self, "==> {name} <=="))
    }

    /// Starts a block with the result for the puzzle of this name.
    pub fn headline(&mut self, name: Option<&str>, result: &str) -> io::Result<()> {
        self.start_block()?;
        self.heading(&(name_prefix(name) + result))
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        writeln!(self, "{}", self.styled(BOLD, text))
    }

    pub fn section(&mut self, title: &str, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        writeln!(self, "\n{}", self.styled(BOLD, format_args!("{title}:")))?;
        lines.into_iter().try_for_each(|line| writeln!(self, "{line}"))
    }

    pub fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut self.writer, SafeStrings))?;
        writeln!(self)
    }
}

/// `name: ` before a result, if the puzzle has a name.
pub fn name_prefix(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("{}: ", printable(name)))
}

pub fn paragraph(text: &str) -> Vec<String> {
    textwrap::wrap(text, PARAGRAPH_WIDTH).iter().map(|line| printable(line)).collect()
}

/// JSON lets some control characters stand raw in a string, and a terminal would obey them.
struct SafeStrings;

impl serde_json::ser::Formatter for SafeStrings {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte < 0x7f) || printable(fragment) == fragment {
            return writer.write_all(fragment.as_bytes());
        }
        fragment.encode_utf16().try_for_each(|unit| write!(writer, "\\u{unit:04x}"))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
