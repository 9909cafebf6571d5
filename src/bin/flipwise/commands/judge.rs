use std::io::Write;
use std::path::PathBuf;

use flipwise::judge::Problem;
use flipwise::request::flags;
use serde_json::json;

use crate::exit::{Exit, Failure, Outcome};
use crate::flags::{EncodingFlag, LimitFlags};
use crate::input::InputFile;
use crate::output::Output;
use crate::progress::WatchedSolver;

const EXAMPLES: &str = "\
The exit code is 0 for any answer, -1 included. If a limit stops the search, nothing is printed.

Examples:
  flipwise judge --list
  flipwise judge boj-14939 < input.txt
  flipwise judge swea-1220 input.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge and its number for the problem
    #[arg(required_unless_present = "list", value_parser = flags::problem_name())]
    problem: Option<String>,
    /// The problem's input; none or - is standard input
    file: Option<PathBuf>,
    /// List the problems
    #[arg(long, conflicts_with = "problem")]
    list: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let Some(name) = &self.problem else { return print_list(out, self.json) };
        let problem: Problem = name.parse()?;
        let (setup, mut solver) = (self.encoding.setup(self.limits.limits())?, WatchedSolver::new(&self.limits));
        let file = InputFile::new(self.file.as_deref());
        let answer = file.read(&setup, |reader| solver.run(|solver| problem.answer(reader, solver)))?;
        let output = answer.map_err(|stop| Failure::Stopped(None, stop))?;
        if self.json { out.json_line(&json!({ "output": output })) } else { out.write_all(output.as_bytes()) }?;
        Ok(Exit::Yes)
    }
}

pub fn print_list(out: &mut Output, as_json: bool) -> Outcome {
    let width = Problem::all().map(|problem| problem.name().len()).max().unwrap_or(0);
    for problem in Problem::all() {
        match as_json {
            true => out.json_line(&json!({ "problem": problem.name(), "title": problem.description() }))?,
            false => writeln!(out, "{problem:<width$}  {}", problem.description())?,
        }
    }
    Ok(Exit::Yes)
}
