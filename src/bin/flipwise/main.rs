//! The `flipwise` program. It uses only the public API of the library.

mod child;
mod commands;
mod draw;
mod exit;
mod files;
mod flags;
mod input;
mod interrupt;
mod output;
mod progress;
mod quote;
mod signals;
mod web;

use std::io::{IsTerminal, Write, stderr, stdout};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use flipwise::Locale;

use commands::Command;
use exit::Failure;
use output::Output;

const EXAMPLES: &str = "\
Exit codes:
  0 yes   1 no   2 bad usage or input   3 undecided within the limits   130 interrupted

Examples:
  flipwise solve board.txt                      the fewest presses, or why there is no way
  flipwise solve --states 3 --wrap board.txt    other rules
  flipwise scan shot.png | flipwise solve       the board in a screenshot
  flipwise analyze --size 79x79                 how many boards are solvable
  flipwise closest board.txt                    which cells make a board unsolvable
  flipwise hardest --size 5x5                   the board that needs the most presses
  flipwise stress boj-14939 -- ./my-solution    find an input that your program gets wrong
  flipwise serve                                click boards in a browser";

/// Exact solver for Lights Out, switch and magnet puzzles
#[derive(Parser)]
#[command(name = "flipwise", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's on a terminal, otherwise en]
    #[arg(long, global = true, value_name = "LANGUAGE", help_heading = "Language")]
    #[arg(value_parser = PossibleValuesParser::new(Locale::all().map(Locale::tag)).try_map(|tag| tag.parse::<Locale>()))]
    locale: Option<Locale>,
}

fn main() -> ExitCode {
    let Cli { command, locale } = Cli::parse();
    locale.unwrap_or_else(locale_of_the_terminal).scope(|| {
        let mut out = Output::new();
        let outcome = command.run(&mut out);
        let flushed = out.flush().map_err(Failure::from);
        outcome.and_then(|exit| flushed.map(|()| exit)).unwrap_or_else(Failure::report).code().into()
    })
}

/// The system's language for a person at a terminal. A script must get the same words on every machine, so
/// a run that writes to a pipe or a file is in English.
fn locale_of_the_terminal() -> Locale {
    let is_terminal = stdout().is_terminal() && stderr().is_terminal();
    is_terminal.then(sys_locale::get_locale).flatten().and_then(|tag| tag.parse().ok()).unwrap_or_default()
}
