//! Finds a sequence by adding, for one obstacle after another, the pair of presses that helps most.
//!
//! It proves nothing, but its cost grows gently with the size of the puzzle. Once there is a sequence,
//! each attempt takes a few of its pairs away and repairs what that breaks, which shortens it in time.

use super::Button;
use super::examine::{Examiner, Finding};
use super::meter::Halt;
use super::obstacles::Task;
use super::rule_free::{RuleFree, lightened};
use super::set::{Counts, Set};
use crate::engine::random::Random;

/// The share of attempts that start afresh although there is a sequence, as one in this many.
const FRESH_START_ODDS: usize = 16;
const MOST_PAIRS_REMOVED: usize = 4;
const MOST_REMEDIES_TRIED: usize = 24;

/// A sequence no longer than `best`, if this attempt finds one. `hint` is a light rule-free solution.
pub(super) fn attempt<const W: usize>(
    mut examiner: Examiner<W>,
    rule_free: &RuleFree<W>,
    hint: Option<Set<W>>,
    best: Option<&[Button]>,
    random: &mut Random,
) -> Result<Option<Vec<Button>>, Halt> {
    let network = examiner.network;
    let counts = if let Some(best) = best
        && random.below(FRESH_START_ODDS) > 0
        && let Some(loosened) = loosen(best, random)
    {
        loosened
    } else if let Some(hint) = hint
        && random.below(2) == 0
    {
        Counts::once(hint)
    } else {
        Counts::once(light_solution(rule_free, random))
    };
    let mut task = Task::new(network, network.start, counts);
    let longest = best.map_or(3 * network.size(), <[Button]>::len);
    loop {
        let demand = examiner.demand(&task, network.usable)?;
        if task.counts.total(network.usable) + 2 * demand.pairs > longest {
            return Ok(None);
        }
        let remedies = match examiner.order(&task, &demand)? {
            Finding::Order(order) => return Ok(Some(order)),
            Finding::Blocked { remedies, .. } => remedies,
        };
        let mut buttons: Vec<usize> = remedies.members().collect();
        random.shuffle(&mut buttons);
        let mut most_helpful = None;
        for counts in
            buttons.into_iter().take(MOST_REMEDIES_TRIED).filter_map(|button| task.counts.with_two_more(button))
        {
            let left = examiner.demand(&Task { counts, ..task }, network.usable)?;
            if most_helpful.is_none_or(|(least, _)| left.obstacles + left.pairs < least) {
                most_helpful = Some((left.obstacles + left.pairs, counts));
            }
        }
        let Some((_, counts)) = most_helpful else { return Ok(None) };
        task.counts = counts;
    }
}

/// A random rule-free solution, made lighter by single quiet patterns.
fn light_solution<const W: usize>(rule_free: &RuleFree<W>, random: &mut Random) -> Set<W> {
    let mut solution = rule_free.solution;
    for &pattern in &rule_free.quiet {
        if random.below(2) == 0 {
            solution ^= pattern;
        }
    }
    // The lightest is not always the one that can be ordered.
    for _ in 0..random.below(3) {
        solution = lightened(solution, &rule_free.quiet);
    }
    solution
}

/// The presses of a sequence without a few of its pairs. `None` if it has none, or too many.
fn loosen<const W: usize>(sequence: &[Button], random: &mut Random) -> Option<Counts<W>> {
    let mut odd = Set::EMPTY;
    let mut pairs = Vec::new();
    for button in sequence.iter().copied().map(usize::from) {
        if odd.has(button) {
            pairs.push(button);
        }
        odd ^= Set::of(button);
    }
    random.shuffle(&mut pairs);
    let kept = pairs.len().checked_sub(1)?.saturating_sub(random.below(MOST_PAIRS_REMOVED));
    pairs[..kept].iter().try_fold(Counts::once(odd), |counts, &button| counts.with_two_more(button))
}
