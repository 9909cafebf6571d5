//! How quiet patterns turn one solution into all the others.

use std::collections::BTreeMap;

use super::text::{Panel, Text, is_drawable, mark, pad_left, pad_right, sentences, some_of, width};
use crate::model::{Analysis, Board, GoalKind, Puzzle, Solution};
use crate::words::say;

const MOST_PATTERNS_SHOWN: usize = 4;
const MOST_LENGTHS_SHOWN: usize = 8;
/// Solutions times buttons: the work of measuring every solution.
const MOST_STEPS: u64 = 1 << 22;

pub(super) fn other_solutions(text: &mut Text, puzzle: &Puzzle, solution: &Solution, analysis: &Analysis) {
    let Some(factors) = analysis.quiet_pattern_count() else { return };
    let same = *puzzle.goal_kind() == GoalKind::Same;
    let other_goals = same.then(|| say!("explain-other-goals"));
    if factors.is_empty() {
        return text.paragraph(sentences([Some(say!("explain-no-quiet", same)), other_goals]));
    }
    let free = puzzle.has_free_cells();
    let quiet = say!("explain-quiet", free, states = puzzle.most_states(), patterns = product_text(factors), same);
    text.paragraph(sentences([Some(quiet), other_goals]));
    let patterns = analysis.quiet_patterns();
    show_patterns(text, puzzle, patterns);
    let steps = product(factors).and_then(|count| count.checked_mul(puzzle.button_count() as u64));
    // With a prime number of states the patterns are a basis, so no solution is counted twice.
    if analysis.nullity() == Some(patterns.len()) && steps.is_some_and(|steps| steps <= MOST_STEPS) {
        show_lengths(text, &lengths(puzzle, solution, patterns));
    }
}

/// Primes with their exponents, as one number while it is short, and as powers beyond that. For flipwise's own
/// front ends.
#[doc(hidden)]
pub fn product_text(powers: &[(u8, usize)]) -> String {
    match product(powers) {
        Some(product @ ..1_000_000) => product.to_string(),
        _ => powers.iter().map(|(prime, exponent)| format!("{prime}^{exponent}")).collect::<Vec<_>>().join(" * "),
    }
}

fn product(powers: &[(u8, usize)]) -> Option<u64> {
    powers.iter().try_fold(1u64, |product, &(prime, exponent)| {
        product.checked_mul(u64::from(prime).checked_pow(exponent.try_into().ok()?)?)
    })
}

fn show_patterns(text: &mut Text, puzzle: &Puzzle, patterns: &[Board]) {
    let shown = patterns.iter().take(MOST_PATTERNS_SHOWN).zip(1..);
    match patterns.len() {
        0 => return,
        patterns @ ..=MOST_PATTERNS_SHOWN => text.paragraph(say!("explain-patterns", patterns)),
        patterns => text.paragraph(say!("explain-first-patterns", patterns, shown = MOST_PATTERNS_SHOWN)),
    }
    if patterns[0].size().is_some_and(is_drawable) {
        let panels = shown.map(|(pattern, number)| {
            Panel::of_cells(say!("explain-caption-pattern", number), puzzle, &|button| match pattern.state(button) {
                None => "_".into(),
                Some(times) if puzzle.most_states() == 2 => mark(times > 0, "x"),
                Some(times) => mark(times > 0, &times.to_string()),
            })
        });
        return text.panels(panels.collect());
    }
    text.figure(shown.map(|(pattern, number)| {
        let buttons = some_of(pattern.states().nonzero(), |(button, times)| match times {
            1 => puzzle.button_label(button),
            _ => say!("explain-times", button = puzzle.button_label(button), times),
        });
        say!("explain-pattern-presses", number, buttons)
    }));
}

/// How many solutions there are of each length, by a Gray code: one pattern is added a step.
fn lengths(puzzle: &Puzzle, solution: &Solution, patterns: &[Board]) -> BTreeMap<u64, usize> {
    let states = usize::from(puzzle.most_states());
    let patterns: Vec<Vec<u8>> = patterns.iter().map(|each| each.states().to_bytes()).collect();
    let mut presses = vec![0; puzzle.button_count()];
    // The report may be that of another puzzle.
    for (button, times) in solution.moves().filter(|&(button, _)| button < puzzle.button_count()) {
        presses[button] = times.rem_euclid(states as i64) as usize;
    }
    let cost =
        |(button, &times): (usize, &usize)| if puzzle.is_two_way(button) { times.min(states - times) } else { times };
    let mut lengths = BTreeMap::from([(solution.len(), 1)]);
    for step in 1..states.pow(patterns.len() as u32) {
        let carries = (1..).take_while(|&digits| step.is_multiple_of(states.pow(digits))).count();
        for (times, &added) in presses.iter_mut().zip(&patterns[carries]) {
            *times = (*times + usize::from(added)) % states;
        }
        *lengths.entry(presses.iter().enumerate().map(cost).sum::<usize>() as u64).or_default() += 1;
    }
    lengths
}

fn show_lengths(text: &mut Text, lengths: &BTreeMap<u64, usize>) {
    text.paragraph(say!("explain-lengths"));
    let captions = [say!("explain-caption-length"), say!("explain-caption-solutions")];
    let widest = width(&captions[0]).max(width(&captions[1]));
    let [mut upper, mut lower] = captions.map(|caption| pad_right(&caption, widest));
    for (length, count) in lengths.iter().take(MOST_LENGTHS_SHOWN) {
        upper += &format!("{length:>7}");
        lower += &format!("{count:>7}");
    }
    if let longer @ 1.. = lengths.values().skip(MOST_LENGTHS_SHOWN).sum::<usize>() {
        upper += &pad_left(&say!("explain-caption-longer"), 8);
        lower += &format!("{longer:>8}");
    }
    text.figure([upper, lower]);
}
