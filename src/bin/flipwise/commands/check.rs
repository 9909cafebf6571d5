use std::io::Write;
use std::path::PathBuf;

use flipwise::request::Purpose;
use flipwise::request::jobs::CheckOptions;
use flipwise::{Answer, Checked, Validity, say};

use crate::exit::{Exit, Outcome};
use crate::flags::PuzzleFlags;
use crate::input::InputFile;
use crate::output::{Output, name_prefix};
use crate::progress::WatchedSolver;

const EXAMPLES: &str = "\
Examples:
  flipwise solve --json board.txt | flipwise check board.txt -
  echo 'presses: 1,1 3,2' | flipwise check --fewest board.txt -
  echo 'presses: red*3 -blue' | flipwise check dials.json -
  echo 7 | flipwise check --magnets table.txt -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or a pack; - is standard input
    puzzle: PathBuf,
    /// A JSON report or array, a press grid, or `presses:` and then buttons by name, or by number or
    /// row,column from 1; -2*3 is button 2 backwards three times
    answer: PathBuf,
    #[command(flatten)]
    options: CheckOptions,
    #[command(flatten)]
    flags: PuzzleFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let [puzzle_file, answer_file] = [&self.puzzle, &self.answer].map(|path| InputFile::new(Some(path)));
        if puzzle_file.is_stdin() && answer_file.is_stdin() {
            return Err(say!("cli-one-stdin").into());
        }
        let setup = self.flags.setup(Purpose::Solving)?;
        let input = puzzle_file.reader(&setup)?;
        // The puzzles have the other half.
        let mut answers = answer_file.reader(&setup)?.memory_limit(self.flags.limits.memory.bytes() / 2);
        let mut worst = Exit::Yes;
        if self.options.is_of_tables(&setup, &mut answers) {
            let tables = setup.tables(input).map_err(|error| puzzle_file.failure(error))?;
            let answers = answers.table_answers(tables.len()).map_err(|error| answer_file.failure(error))?;
            for (table, answer) in tables.iter().zip(answers) {
                worst = worst.max(self.print(out, table.name(), &table.check(&answer), false)?);
            }
            return Ok(worst);
        }
        let puzzles = setup.pack(input).map_err(|error| puzzle_file.failure(error))?;
        let answers = answers.answers(&puzzles).map_err(|error| answer_file.failure(error))?;
        let mut solver = WatchedSolver::new(&self.flags.limits);
        for (puzzle, answer) in puzzles.iter().zip(answers) {
            let checked = solver.run(|solver| self.options.run(solver, puzzle, &answer));
            let has_bound = matches!(answer, Answer::Moves { lower_bound: Some(_), .. });
            worst = worst.max(self.print(out, puzzle.name(), &checked, has_bound)?);
            if crate::interrupt::happened() {
                return Ok(Exit::Interrupted);
            }
        }
        Ok(worst)
    }

    fn print(&self, out: &mut Output, name: Option<&str>, checked: &Checked, has_bound: bool) -> Outcome {
        let exit = match checked.validity() {
            Validity::Valid => Exit::Yes,
            Validity::Wrong => Exit::No,
            Validity::Undecided => Exit::stopped(checked.stopped()),
        };
        if self.flags.json {
            out.json_line(checked)?;
        } else if has_bound && exit == Exit::Yes && !self.options.fewest {
            writeln!(out, "{}{}", name_prefix(name), say!("request-bound-unchecked", checked))?;
        } else {
            writeln!(out, "{}{checked}", name_prefix(name))?;
        }
        out.flush()?;
        Ok(exit)
    }
}
