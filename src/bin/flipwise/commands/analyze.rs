use std::io::{self, Write};
use std::path::PathBuf;

use flipwise::{Analysis, Board, PressRule, Solver, Stop};

use crate::draw::{self, BOLD};
use crate::exit::{Exit, Outcome, say, undecided};
use crate::input::InputFlags;
use crate::options::{LimitFlags, RuleFlags, parse_size};
use crate::output::Output;
use crate::source::Source;
use crate::words::{self, counted};

const MOST_PATTERNS_DRAWN: usize = 8;

const EXAMPLES: &str = "\
A quiet pattern is a set of presses that changes nothing. A press rule plays no part here.

Examples:
  flipwise analyze --size 5x5
  flipwise analyze --size 6x6 --wrap --states 3
  flipwise analyze --preset alien-tiles
  flipwise analyze --json wiring.json";

/// Show a wiring's nullity, quiet patterns and share of solvable boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles; none or - is standard input, unless a preset gives the size
    file: Option<PathBuf>,
    /// Analyze a full grid of this many rows and columns
    #[arg(long, value_name = "RxC", value_parser = parse_size, conflicts_with = "file")]
    size: Option<(usize, usize)>,
    /// Print one line of JSON a wiring
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (mut solver, mut out, rules) =
            (Solver::with_limits(self.limits.limits()), Output::new(), self.rules.rules());
        let preset_size = self.rules.preset.filter(|_| self.file.is_none()).map(flipwise::Preset::size);
        if let Some((rows, columns)) = self.size.or(preset_size) {
            note_press_rule(self.rules.press.unwrap_or_default());
            return self.print(
                &mut out,
                Some(&format!("{rows}x{columns}")),
                solver.analyze_size(rows, columns, &rules)?,
            );
        }
        let (source, mut worst) = (Source::new(self.file.as_deref()), Exit::Yes);
        for puzzle in self.input.puzzles(&source, rules, self.limits.memory.bytes())? {
            let puzzle = puzzle.map_err(|error| source.failure(error))?;
            note_press_rule(puzzle.press_rule());
            worst = worst.max(self.print(&mut out, puzzle.name(), solver.analyze(&puzzle))?);
            if crate::interrupt::happened() {
                return Ok(Exit::Interrupted);
            }
        }
        Ok(worst)
    }

    fn print(&self, out: &mut Output, name: Option<&str>, analyzed: Result<Analysis, Stop>) -> Outcome {
        match analyzed {
            Ok(analysis) if self.json => out.json_line(&analysis)?,
            Ok(analysis) => describe(out, name, &analysis)?,
            Err(stop) => return Ok(undecided(name, stop)),
        }
        out.flush()?;
        Ok(Exit::Yes)
    }
}

fn note_press_rule(rule: PressRule) {
    if rule != PressRule::Any {
        say("note: these figures ignore the press rule, under which fewer boards may be solvable");
    }
}

fn describe(out: &mut Output, name: Option<&str>, analysis: &Analysis) -> io::Result<()> {
    out.start_block()?;
    let (cells, buttons) =
        (counted(analysis.cells(), "cell", "cells"), counted(analysis.buttons(), "button", "buttons"));
    writeln!(
        out,
        "{}",
        out.styled(BOLD, format!("{}{cells}, {buttons}, {} states", words::prefix(name), analysis.states()))
    )?;
    if let Some(nullity) = analysis.nullity() {
        writeln!(out, "nullity: {nullity}")?;
    }
    match analysis.solvable_one_in().as_slice() {
        [] => writeln!(out, "solvable boards: all")?,
        powers => writeln!(out, "solvable boards: 1 in {}", number(powers))?,
    }
    writeln!(out, "solutions of each, to one goal: {}", number(&analysis.quiet_pattern_count()))?;
    let patterns = analysis.quiet_patterns();
    if (1..=MOST_PATTERNS_DRAWN).contains(&patterns.len()) {
        writeln!(out, "\nThese presses change nothing, and their sums make every other quiet pattern:")?;
        patterns.iter().try_for_each(|pattern| quiet_pattern(out, pattern, analysis.states()))?;
    }
    Ok(())
}

fn quiet_pattern(out: &mut Output, pattern: &Board, states: u8) -> io::Result<()> {
    if draw::drawable_size(pattern).is_none() {
        let presses = pattern
            .cells()
            .enumerate()
            .flat_map(|(button, times)| std::iter::repeat_n(button, times.unwrap_or(0).into()));
        return draw::wrapped(out, "presses:", presses.map(|button| pattern.label(button)));
    }
    writeln!(out)?;
    let lines = draw::number_lines(out, pattern, states, |button| pattern.get(button).map(usize::from), BOLD);
    lines.iter().try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))
}

/// In full while it is short, and as powers beyond that.
fn number(powers: &[(u8, usize)]) -> String {
    let times = |product: u32, &(prime, exponent): &(u8, usize)| {
        product.checked_mul(u32::from(prime).checked_pow(exponent.try_into().ok()?)?)
    };
    match powers.iter().try_fold(1, times).filter(|&product| product < 1_000_000) {
        Some(product) => product.to_string(),
        None => powers.iter().map(|(prime, exponent)| format!("{prime}^{exponent}")).collect::<Vec<_>>().join(" * "),
    }
}
