mod decode;
mod svg;
mod text;

use std::io::Write;
use std::path::PathBuf;

use flipwise::picture::Picture;
use flipwise::request::Pair;
use flipwise::request::jobs::{ScanOptions, Scanned};
use flipwise::say;

use crate::exit::{Exit, Outcome, tell};
use crate::files;
use crate::flags::MemoryFlag;
use crate::input::{InputFile, UNSURE_SCAN};
use crate::output::Output;

const EXAMPLES: &str = "\
The exit code is 3 if no board is found, a cell is in doubt, or the order of the colours is not known.
The text then has ? for a doubted cell and letters for colours, so that solve refuses it.

Examples:
  flipwise scan shot.png | flipwise solve
  flipwise scan shot.png --order 1,2 --svg reading.svg
  flipwise scan photo.jpg --size 5x5 --corners 41,54,217,52,220,206,40,207";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A PNG, JPEG, WebP or GIF; none or - is standard input
    picture: Option<PathBuf>,
    /// The number of states, from 2 to 10 [default: the colours that are seen]
    #[arg(long, value_name = "K")]
    states: Option<u8>,
    #[command(flatten)]
    options: ScanOptions,
    /// A cell in state 0, one in state 1, and so on, as row,column from 1, or _ for a state that no cell
    /// is in. With two states, one cell that is off is enough
    #[arg(long, value_name = "R,C", num_args = 1..)]
    order: Vec<String>,
    /// Draw the reading over the picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: MemoryFlag,
}

impl Args {
    pub fn run(mut self, out: &mut Output) -> Outcome {
        files::check_svg_destination(self.svg.as_deref())?;
        // In `--order 1,1 shot.png`, the flag has taken the file's name too.
        if self.picture.is_none() && self.order.len() > 1 {
            self.picture = self.order.pop_if(|last| parse_cell(last).is_err()).map(PathBuf::from);
        }
        let order = self.order.iter().map(|cell| parse_cell(cell)).collect::<Result<_, _>>()?;
        let file = InputFile::new(self.picture.as_deref());
        let decode::Decoded { width, height, pixels } = decode::decode(&file, self.memory.bytes())?;
        let size = self.options.size.map(Pair::both);
        let options = ScanOptions { width, height, order: Some(order), ..self.options };
        let scan = options.read(&pixels, self.states).map_err(|error| file.failure(error))?;
        let scanned = Scanned::from(scan.as_ref());

        if let Some(path) = &self.svg {
            files::write_whole(path, &svg::draw(&Picture::new(width, height, &pixels)?, scan.as_ref()), true)?;
        }
        match &scan {
            _ if self.json => out.json_line(&scanned)?,
            None => {
                out.write_all(UNSURE_SCAN.as_bytes())?;
                out.flush()?;
                tell(&match size {
                    Some((rows, columns)) => say!("scan-no-board-of-size", rows, columns),
                    None => say!("scan-no-board"),
                });
            }
            Some(scan) => {
                out.write_all(text::grid(scan).as_bytes())?;
                out.flush()?;
                text::tell_doubts(scan, &scanned.colours);
            }
        }
        Ok(if scan.is_some_and(|scan| scan.is_sure()) { Exit::Yes } else { Exit::Undecided })
    }
}

/// The row and the column from 0, or `None` for `_`.
fn parse_cell(text: &str) -> Result<Option<(usize, usize)>, String> {
    if text == "_" {
        return Ok(None);
    }
    let from_zero = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell = text.split_once(',').and_then(|(row, column)| from_zero(row).zip(from_zero(column)));
    cell.map(Some).ok_or_else(|| say!("scan-write-cell", text))
}
