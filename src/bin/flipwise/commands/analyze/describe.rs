//! An analysis in words.

use std::io::{self, Write};

use flipwise::explain::product_text;
use flipwise::{Analysis, Board, Ends, Puzzle, say};

use crate::draw;
use crate::output::Output;

const MOST_PATTERNS_DRAWN: usize = 8;

/// `puzzle` names the buttons and tells the states apart; a full grid needs none.
pub fn in_full(
    out: &mut Output,
    name: Option<&str>,
    puzzle: Option<&Puzzle>,
    analysis: &Analysis,
    is_unsolvable: bool,
) -> io::Result<()> {
    out.headline(name, &heading(puzzle, analysis))?;
    if let Some(nullity) = analysis.nullity() {
        writeln!(out, "{}", say!("analyze-nullity", nullity))?;
    }
    match share(analysis).zip(analysis.quiet_pattern_count()) {
        Some((share, solutions)) => {
            writeln!(out, "{}", say!("analyze-solvable", share))?;
            writeln!(out, "{}", say!("analyze-solutions", solutions = product_text(solutions)))?;
        }
        None if analysis.ends() == Ends::Stop => writeln!(out, "{}", say!("analyze-stops"))?,
        None => writeln!(out, "{}", say!("analyze-counters"))?,
    }
    if is_unsolvable {
        writeln!(out, "{}", say!("analyze-unsolvable"))?;
    }
    let patterns = analysis.quiet_patterns();
    if (1..=MOST_PATTERNS_DRAWN).contains(&patterns.len()) {
        writeln!(out, "\n{}", say!("analyze-patterns"))?;
        patterns.iter().try_for_each(|pattern| quiet_pattern(out, puzzle, pattern))?;
    }
    Ok(())
}

pub fn in_a_line(analysis: &Analysis) -> String {
    let quiet = match (analysis.nullity(), analysis.quiet_pattern_count()) {
        (Some(nullity), _) => say!("analyze-line-nullity", nullity),
        (None, Some(patterns)) => say!("analyze-line-patterns", patterns = product_text(patterns)),
        (None, None) => unreachable!("only a press rule leaves neither, and that is refused"),
    };
    match share(analysis) {
        Some(share) => say!("analyze-line", quiet, share),
        None => quiet,
    }
}

fn heading(puzzle: Option<&Puzzle>, analysis: &Analysis) -> String {
    let most = analysis.states().unwrap_or(0);
    let has_fewer = |puzzle: &Puzzle| (0..puzzle.start().cell_count()).any(|cell| puzzle.states_of(cell) != Some(most));
    let (cells, buttons) = (analysis.cells(), analysis.buttons());
    if analysis.ends() == Ends::None {
        return say!("analyze-heading-counters", cells, buttons);
    }
    let mixed = puzzle.is_some_and(|puzzle| !puzzle.has_lights() && has_fewer(puzzle));
    say!("analyze-heading", cells, buttons, mixed, states = most)
}

fn share(analysis: &Analysis) -> Option<String> {
    Some(match analysis.solvable_one_in()? {
        [] => say!("analyze-all"),
        boards => say!("analyze-share", some = analysis.solvable_numerator(), all = product_text(boards)),
    })
}

fn quiet_pattern(out: &mut Output, puzzle: Option<&Puzzle>, pattern: &Board) -> io::Result<()> {
    if draw::drawable_size(pattern).is_some() {
        writeln!(out)?;
        return draw::numbers(out, pattern, puzzle.and_then(Puzzle::stagger));
    }
    let text = |button: usize| match (pattern.value(button).filter(|&times| times > 0)?, puzzle) {
        (times, Some(puzzle)) => Some(puzzle.move_text(button, times)),
        (times, None) => Some(vec![pattern.label(button); times as usize].join(" ")),
    };
    draw::list(out, "presses:", (0..pattern.cell_count()).filter_map(text))
}
