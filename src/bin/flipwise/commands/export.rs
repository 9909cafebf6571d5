use std::io::Write;
use std::path::PathBuf;

use flipwise::request::jobs::{ExportForm, ExportOptions, Exported};
use flipwise::{Puzzle, say};

use crate::exit::{Exit, Failure, Outcome};
use crate::flags::PuzzleFlags;
use crate::input::{InputFile, for_each_puzzle, for_each_template};
use crate::output::Output;

const EXAMPLES: &str = "\
The order of presses must not matter, so there can be no press rule and no end stops. A model is one
file for one puzzle. With --json, and for hints, each puzzle of a pack gets a line.

Examples:
  flipwise export --to lp board.txt > board.lp
  flipwise export --to wcnf --size 9x9 --goal on > all-on.wcnf
  flipwise export --to hints --size 5x5 > hints.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file with the puzzle; none or - is standard input, but a preset is enough for hints
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: ExportOptions,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let ExportOptions { to, size } = self.options;
        let setup = self.flags.setup(to.purpose())?;
        let mut solver = setup.solver();
        let mut answer = |puzzle: &Puzzle, out: &mut Output| {
            match to.of(puzzle, &mut solver)?.map_err(|stop| Failure::Stopped(puzzle.name().map(Into::into), stop))? {
                Exported::Model { model } if !self.flags.json => write!(out, "{model}")?,
                exported => out.json_line(&exported)?,
            }
            Ok(Exit::Yes)
        };
        if size.is_some() || to == ExportForm::Hints {
            return for_each_template(&setup, &self.file, size, out, &mut answer);
        }
        if self.flags.json {
            return for_each_puzzle(&setup, self.file.as_slice(), out, &mut answer);
        }
        let file = InputFile::new(self.file.as_deref());
        match &file.read(&setup, |reader| setup.puzzles(reader)?.take(2).collect::<Result<Vec<_>, _>>())?[..] {
            [puzzle] => answer(puzzle, out),
            _ => Err(say!("export-one-puzzle", name = file.name()).into()),
        }
    }
}
