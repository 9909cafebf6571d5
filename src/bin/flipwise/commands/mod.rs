//! A file for each command. Each has an `Args` whose `run` does the work.

mod analyze;
mod check;
mod closest;
mod count;
mod export;
mod extras;
mod generate;
mod hardest;
mod judge;
mod learn;
mod magnets;
mod manual;
mod scan;
mod serve;
mod solve;
mod stress;

use crate::exit::Outcome;
use crate::output::Output;

// Building the flags of only the chosen command makes the start quicker.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the fewest presses, or why there is no solution
    Solve(solve::Args),
    /// Read a board from a screenshot or a photo
    Scan(scan::Args),
    /// Slide magnets until they jam: deadlocks, falls and the settled table
    Magnets(magnets::Args),
    /// Answer a judge problem, with its own input and output
    Judge(judge::Args),
    /// Replay an answer, or verify a proof that there is none
    Check(check::Args),
    /// Show a wiring's nullity, quiet patterns and share of solvable boards
    Analyze(analyze::Args),
    /// Count the solutions, and the shortest ones
    Count(count::Args),
    /// Find presses that leave the fewest cells wrong
    Closest(closest::Args),
    /// Find the solvable board that needs the most presses
    Hardest(hardest::Args),
    /// Make seeded puzzles, or test files for a judge problem
    Generate(generate::Args),
    /// Write a puzzle for another solver, or a hint table for a game
    Export(export::Args),
    /// Read a judge problem, with hints, its solution step by step and the usual mistakes
    Learn(learn::Args),
    /// Find a small input on which a program fails a judge problem
    Stress(stress::Args),
    /// Serve the web page on 127.0.0.1
    Serve(serve::Args),
    /// Print shell completions
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Examples:\n  flipwise man | man -l -")]
    Man,
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Solve(args) => args.run(out),
            Self::Scan(args) => args.run(out),
            Self::Magnets(args) => args.run(out),
            Self::Judge(args) => args.run(out),
            Self::Check(args) => args.run(out),
            Self::Analyze(args) => args.run(out),
            Self::Count(args) => args.run(out),
            Self::Closest(args) => args.run(out),
            Self::Hardest(args) => args.run(out),
            Self::Generate(args) => args.run(out),
            Self::Export(args) => args.run(out),
            Self::Learn(args) => args.run(out),
            Self::Stress(args) => args.run(out),
            Self::Serve(args) => args.run(out),
            Self::Completions(args) => args.run(out),
            Self::Man => manual::print_page(out),
        }
    }
}
