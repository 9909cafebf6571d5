//! An invariant in one sentence.

use crate::algebra::modular;
use crate::toggle::Target;
use crate::{Invariant, Puzzle};

/// Says why an invariant rules out a goal, for a reader who sees its cells marked.
///
/// ```
/// use flipwise::{Invariant, explain};
///
/// let sentence = explain::invariant_sentence(&"O#".parse()?, &Invariant::new(&[1, 1]));
/// assert_eq!(sentence, "Every press flips an even number of these 2 cells, and an odd number of them (1) are lit.");
/// # Ok::<(), flipwise::Error>(())
/// ```
pub fn invariant_sentence(puzzle: &Puzzle, invariant: &Invariant) -> String {
    let states = usize::from(puzzle.states());
    let cells = || invariant.cells().take_while(|&(cell, _)| cell < puzzle.start().cell_count());
    let weigh = |state: &dyn Fn(usize) -> u8| {
        cells().map(|(cell, weight)| usize::from(weight) * usize::from(state(cell))).sum::<usize>()
    };
    let (count, now) = (cells().count(), weigh(&|cell| puzzle.start().states().get(cell)));
    let wanted = |goal: u8| weigh(&|cell| puzzle.goal_state(goal, cell));
    let excluded: Vec<u8> = puzzle.goals().filter(|&goal| wanted(goal) % states != now % states).collect();
    let goal_name = match puzzle.target() {
        Target::Same if excluded.len() == states => "a board of any one state".to_owned(),
        Target::Same => {
            format!("a board of all {}", either(excluded.iter().map(|&goal| usize::from(goal))))
        }
        _ => "the goal".to_owned(),
    };
    if count == 1 && cells().all(|(_, weight)| modular::gcd(weight, puzzle.states()) == 1) {
        return format!("No press changes this cell, and {goal_name} needs it changed.");
    }
    if states > 2 {
        let sums = either(excluded.iter().map(|&goal| wanted(goal) % states));
        return format!(
            "Multiply each cell by its weight and add up: no press changes that sum modulo {states}. It is {} now, but {sums} for {goal_name}.",
            now % states
        );
    }
    let [parity, other] = if now % 2 == 1 { ["odd", "even"] } else { ["even", "odd"] };
    let rule = format!(
        "Every press flips an even number of these {count} cells, and an {parity} number of them ({now}) are lit"
    );
    match puzzle.target() {
        Target::State(0) => format!("{rule}."),
        _ => format!("{rule}, but {goal_name} has an {other} number."),
    }
}

/// `1, 2 or 4`.
fn either(numbers: impl Iterator<Item = usize>) -> String {
    let mut words: Vec<String> =
        numbers.collect::<std::collections::BTreeSet<_>>().iter().map(usize::to_string).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
