//! The flags that say how to read toggle puzzles.

use flipwise::{Format, Puzzle, Rules};

use crate::exit::Failure;
use crate::source::Source;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputFlags {
    /// auto, grid, json, flip, graph6 or dimacs
    #[arg(long, value_name = "FORMAT", default_value = "auto")]
    from: Format,
    /// The lit symbol of a grid that uses its own pair of symbols
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    on: Option<char>,
}

pub type Puzzles = Box<dyn Iterator<Item = Result<Puzzle, flipwise::Error>>>;

impl InputFlags {
    pub fn puzzles(&self, source: &Source, rules: Rules, memory: u64) -> Result<Puzzles, Failure> {
        let reader = source.reader()?.rules(rules).on_symbol(self.on).memory_limit(memory);
        Ok(Box::new(reader.format(self.from).puzzles()))
    }
}
