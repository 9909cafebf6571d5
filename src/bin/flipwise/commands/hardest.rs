use std::io::{self, Write};
use std::path::PathBuf;

use flipwise::request::Purpose;
use flipwise::request::jobs::HardestOptions;
use flipwise::study::{Hardest, Number};
use flipwise::{Status, say};
use textwrap::core::display_width;

use crate::exit::{Exit, Outcome, note, unless_stopped};
use crate::files::{check_svg_destination, write_whole};
use crate::flags::PuzzleFlags;
use crate::input::for_each_template;
use crate::output::{DIM, LIT, Output};
use crate::progress::spinner;

const LONGEST_BAR: f64 = 40.0;

const EXAMPLES: &str = "\
Only the shape, the holes and the rules of a puzzle count here. Where the hardest board is not proved,
the search goes on until the time limit or Ctrl-C, and gives its best board and a true upper bound.

Examples:
  flipwise hardest --size 5x5
  flipwise hardest --size 4x4 --distribution --svg depths.svg
  flipwise hardest --size 19x19 --time-limit 10s
  flipwise hardest shape.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles; none or - is standard input, unless a preset gives the board
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: HardestOptions,
    /// Draw the distribution in this file; of a pack, the first one
    #[arg(long, value_name = "FILE", requires = "distribution")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (mut svg, HardestOptions { size, distribution }) = (self.svg.as_deref(), self.options);
        check_svg_destination(svg)?;
        let setup = self.flags.setup(Purpose::Shapes)?;
        let mut solver = setup.solver();
        for_each_template(&setup, &self.file, size, out, &mut |template, out| {
            let status = spinner();
            let hardest =
                solver.hardest_watched(template, distribution, |so_far| status.set_message(verdict(so_far)))?;
            drop(status);
            if self.flags.json { out.json_line(&hardest) } else { describe(out, &hardest) }?;
            out.flush()?;
            match svg.take().map(|path| (path, hardest.svg())) {
                Some((path, Some(picture))) => write_whole(path, &picture, true)?,
                Some((_, None)) => note(&say!("cli-no-distribution")),
                None => {}
            }
            unless_stopped(Exit::Yes, hardest.stopped(), out)
        })
    }
}

fn verdict(hardest: &Hardest) -> String {
    let presses = hardest.presses();
    match hardest.status() {
        Status::Optimal => say!("cli-hardest", presses),
        _ => say!("cli-hardest-so-far", presses, bound = hardest.upper_bound()),
    }
}

fn describe(out: &mut Output, hardest: &Hardest) -> io::Result<()> {
    out.headline(hardest.name(), &verdict(hardest))?;
    writeln!(out)?;
    let puzzle = hardest.puzzle().clone().named(None);
    if puzzle.has_default_rules() {
        write!(out, "{puzzle}")?;
    } else {
        out.json_line(&puzzle)?;
    }
    hardest.distribution().map_or(Ok(()), |boards| bar_chart(out, boards))
}

fn bar_chart(out: &mut Output, boards: &[Number]) -> io::Result<()> {
    let Some(most) = boards.iter().max() else { return Ok(()) };
    let captions = [say!("cli-column-presses"), say!("cli-column-boards")];
    let [left, right] = captions.each_ref().map(|caption| display_width(caption));
    let width = boards.iter().map(|count| count.in_short().len()).fold(right, usize::max);
    writeln!(out, "\n{}", out.styled(DIM, captions.join(&" ".repeat(2 + width - right))))?;
    for (presses, count) in boards.iter().enumerate() {
        let bar = "#".repeat((count.share_of(most) * LONGEST_BAR).round() as usize);
        let bar = if bar.is_empty() { bar } else { format!("  {}", out.styled(LIT, bar)) };
        writeln!(out, "{presses:>left$}  {:>width$}{bar}", count.in_short())?;
    }
    Ok(())
}
