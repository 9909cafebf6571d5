//! The flags that say how to read toggle puzzles.

use flipwise::judge::Problem;
use flipwise::{Format, Puzzle, Rules};

use crate::exit::Failure;
use crate::source::Source;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputFlags {
    /// auto, grid, json, flip, graph6, dimacs, or a problem from `flipwise judge --list`
    #[arg(long, value_name = "FORMAT", default_value = "auto", value_parser = parse_origin)]
    from: Origin,
    /// The lit symbol of a grid that uses its own pair of symbols
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = parse_symbol)]
    on: Option<char>,
}

#[derive(Clone, Copy)]
enum Origin {
    Format(Format),
    Problem(Problem),
}

fn parse_origin(text: &str) -> Result<Origin, String> {
    text.parse().map(Origin::Format).or_else(|_| text.parse().map(Origin::Problem)).map_err(|_| {
        let problems: Vec<_> = Problem::all().map(Problem::name).collect();
        format!("use auto, grid, json, flip, graph6, dimacs, or one of {}", problems.join(", "))
    })
}

/// An emoji is often copied with an invisible mark that chooses its style.
fn parse_symbol(text: &str) -> Result<char, String> {
    text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse().map_err(|_| "give one character".into())
}

pub type Puzzles = Box<dyn Iterator<Item = Result<Puzzle, flipwise::Error>>>;

impl InputFlags {
    pub fn puzzles(&self, source: &Source, rules: Rules, memory: u64) -> Result<Puzzles, Failure> {
        let reader = source.reader()?.rules(rules).on_symbol(self.on).memory_limit(memory);
        match self.from {
            Origin::Format(format) => Ok(Box::new(reader.format(format).puzzles())),
            Origin::Problem(problem) if self.on.is_some() => {
                Err(Failure::Message(format!("{problem} has its own symbols, so leave out --on")))
            }
            Origin::Problem(problem) => {
                let puzzles = problem.puzzles(reader).map_err(|error| source.failure(error))?;
                Ok(Box::new(puzzles.into_iter().map(Ok)))
            }
        }
    }
}
