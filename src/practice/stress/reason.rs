//! Why a run failed, in words.

use super::run::{Run, Verdict};
use crate::judge::Problem;
use crate::practice::courses::single_spaced;
use crate::solve::Solver;
use crate::words::say;

const MOST_CHARACTERS_QUOTED: usize = 60;

/// It is empty for a run that passes.
pub(in crate::practice) fn reason(
    problem: Problem,
    input: &str,
    expected: &str,
    run: &Run,
    solver: &mut Solver,
) -> String {
    let mut why_right = |output| problem.reason(input, output, solver);
    let output = run.output();
    let difference = first_different_line(expected, output);
    let sentences: Vec<String> = match run.verdict(problem, expected) {
        Verdict::Pass => Vec::new(),
        Verdict::JudgeRule => {
            let lines = difference.map(|(line, expected, printed)| say!("why-lines", line, expected, printed));
            run.broken_rules().iter().cloned().chain(lines).collect()
        }
        Verdict::WrongAnswer => {
            let is_only_the_shape = squeezed(expected) == squeezed(output);
            let shape = difference
                .filter(|(_, right, printed)| is_only_the_shape || is_misshapen([expected, output], [right, printed]))
                .map(|(line, expected, printed)| say!("why-shape", line, expected, printed));
            shape.into_iter().chain(why_right(output).filter(|_| !is_only_the_shape)).collect()
        }
        Verdict::Crash | Verdict::Timeout | Verdict::Memory => why_right("").into_iter().collect(),
    };
    sentences.join("\n")
}

/// The number of the first line whose words differ, and the start of that line in each text.
fn first_different_line(expected: &str, output: &str) -> Option<(usize, String, String)> {
    let start = |line: &str| format!("{:.MOST_CHARACTERS_QUOTED$}", line.trim());
    let pairs = expected.lines().zip(output.lines().chain(std::iter::repeat("")));
    let differs =
        |(_, (right, printed)): &(_, (&str, &str))| right.split_ascii_whitespace().ne(printed.split_ascii_whitespace());
    (1..).zip(pairs).find(differs).map(|(line, (right, printed))| (line, start(right), start(printed)))
}

/// Without spaces and capitals, as when `#1 0` is printed as `#10`.
fn squeezed(text: &str) -> String {
    text.split_ascii_whitespace().collect::<String>().to_lowercase()
}

/// Whether more than the numbers differs, in the whole outputs and in their first different lines. A word in
/// place of a number, such as `Impossible`, is another answer and not another shape, and so are words at the end.
fn is_misshapen(outputs: [&str; 2], lines: [&str; 2]) -> bool {
    let [outputs, lines] = [outputs, lines].map(|texts| texts.map(outline));
    let only_goes_on = format!("{} ", outputs[1]).starts_with(&format!("{} ", outputs[0]));
    !only_goes_on && lines[0] != lines[1] && lines.iter().all(|line| line.contains('0'))
}

/// The words of a text, with 0 for each whole number: `#12 -1` becomes `#0 0`.
fn outline(text: &str) -> String {
    let mut outline = String::new();
    for character in single_spaced(text).chars() {
        if !character.is_ascii_digit() {
            outline.push(character);
        } else if !outline.ends_with('0') {
            outline.push('0');
        }
    }
    outline.replace("-0", "0")
}
