//! Why there is no solution, in a sentence or two.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_integer::Integer;

use super::obstacle;
use super::text::sentences;
use crate::model::{Ends, GoalKind, Invariant, Proof, Puzzle, reduced};
use crate::words::say;

/// Says why a proof leaves no solution. Of several invariants it tells the first.
pub fn reason(puzzle: &Puzzle, proof: &Proof) -> String {
    match proof {
        Proof::Invariants(invariants) => {
            invariants.first().map_or_else(String::new, |first| invariant_sentence(puzzle, first))
        }
        Proof::Monovariant(weights) => super::monovariant::sentence(puzzle, weights),
        Proof::StatesSearched(states) => {
            obstacle::describe(puzzle).unwrap_or_else(|| say!("reason-searched", ends = puzzle.ends(), states))
        }
    }
}

/// Says why an invariant rules out a goal, for a reader who sees its cells marked.
///
/// ```
/// use flipwise::{Invariant, explain};
///
/// let sentence = explain::invariant_sentence(&"O#".parse()?, &Invariant::new(vec![1, 1], None));
/// assert_eq!(sentence, "Every press flips an even number of these 2 cells, and an odd number of them (1) are lit.");
/// # Ok::<(), flipwise::Error>(())
/// ```
pub fn invariant_sentence(puzzle: &Puzzle, invariant: &Invariant) -> String {
    let modulus = puzzle.modulus_of(invariant);
    let now = invariant.sum_of(puzzle.start());
    let excluded: Vec<u8> = puzzle.goals_excluded_by(invariant).collect();
    let goal = match puzzle.goal_kind() {
        GoalKind::Same if puzzle.wants_equal_counters() => say!("reason-goal-equal-counters"),
        GoalKind::Same if excluded.len() == puzzle.goals().len() => say!("reason-goal-any-state"),
        GoalKind::Same => {
            say!("reason-goal-all", states = either(excluded.iter().map(|&goal| puzzle.state_label(goal.into()))))
        }
        _ => say!("reason-goal"),
    };
    if is_one_fixed_cell(puzzle, invariant) {
        return say!("reason-fixed-cell", goal);
    }
    if counts_lights(puzzle, invariant) {
        let (cells, odd) = (invariant.terms().count(), now.is_odd());
        return match puzzle.goal_kind() {
            GoalKind::All(0) => say!("reason-parity", cells, odd, lit = now),
            _ => say!("reason-parity-of-goal", cells, odd, lit = now, goal),
        };
    }
    let goal_sum = puzzle.goal_sums(invariant);
    let mut sums = BTreeSet::new();
    sums.extend(excluded.iter().map(|&goal| reduced(goal_sum(goal), modulus)));
    let wanted = match reduced(goal_sum(1), modulus) {
        total if puzzle.wants_equal_counters() && total != BigInt::ZERO => say!("reason-multiple", total),
        _ => either(sums.iter().map(BigInt::to_string)),
    };
    sentences([Some(say!("reason-sum", modulus, now = reduced(now, modulus), wanted, goal)), how_symbols_count(puzzle)])
}

/// Whether an invariant only says that some cells have an odd, or an even, number of lights.
pub(super) fn counts_lights(puzzle: &Puzzle, invariant: &Invariant) -> bool {
    puzzle.has_lights() && puzzle.modulus_of(invariant) == 2
}

/// A sentence to go with a weighted sum, if the states have symbols.
pub(super) fn how_symbols_count(puzzle: &Puzzle) -> Option<String> {
    puzzle.symbols().map(|_| say!("reason-symbols", first = puzzle.state_label(0), second = puzzle.state_label(1)))
}

fn is_one_fixed_cell(puzzle: &Puzzle, invariant: &Invariant) -> bool {
    let [(cell, weight)] = invariant.terms().take(2).collect::<Vec<_>>()[..] else { return false };
    let modulus = puzzle.modulus_of(invariant);
    // The weight sees the cell's value modulo this.
    let period = modulus / modulus.gcd(&weight.unsigned_abs());
    let turn = puzzle.states_of(cell).filter(|_| puzzle.ends() == Ends::Cycle).map_or(0, u128::from);
    period == turn
}

/// `1, 2 or 4`.
fn either(words: impl Iterator<Item = String>) -> String {
    let mut words: Vec<String> = words.collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { say!("reason-either", others = words.join(", "), last) }
}
