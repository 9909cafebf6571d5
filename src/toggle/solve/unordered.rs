//! Puzzles without a press rule: solve the linear system, then search its solutions for the shortest.

use super::factored::{Factored, Goals, Reachable};
use super::race::{Aim, Sum, race};
use crate::algebra::Digits;
use crate::budget::{Anytime, Budget, Stop};
use crate::coset::{Block, Search};
use crate::toggle::{Proof, Puzzle, Report, Solution};

pub(super) fn solve(puzzle: &Puzzle, factored: &mut Factored, aim: Aim, budget: &Budget) -> Result<Report, Stop> {
    let needs_search = aim == Aim::Fewest && !factored.is_unique();
    if !needs_search && let Some(solution) = factored.clear_large(puzzle, budget)? {
        let floor = factored.floor(puzzle, puzzle.start().states(), || solution.len());
        return Ok(Report::bounded(Some(solution), floor, None));
    }
    let mut goals = Goals::default();
    let stopped = factored.solve_goals(puzzle, &mut goals, budget).err();
    let floor = goals.floor();
    let Goals { mut reachable, invariants, memory: _memory } = goals;
    if stopped.is_some() {
        return Ok(Report::bounded(shortest(reachable), 0, stopped));
    }
    if reachable.is_empty() {
        return Ok(Report::unsolvable(Proof::Invariants(invariants)));
    }
    let unsearched = |reachable, stopped| Report::bounded(shortest(reachable), floor, stopped);
    if !needs_search {
        return Ok(unsearched(reachable, None));
    }
    let started = factored.blocks(puzzle, budget).and_then(|blocks| {
        let start = |goal: &Reachable| start_search(blocks, &goal.counts, goal.floor, budget);
        Ok((blocks, reachable.iter().map(start).collect::<Result<Vec<_>, _>>()?))
    });
    let (blocks, mut searches) = match started {
        Ok(started) => started,
        Err(stop) => return Ok(unsearched(reachable, Some(stop))),
    };
    let standing = race(&mut searches, aim, budget);
    let leader = standing.leader.expect("every search starts from a solution");
    let counts = best_counts(blocks, &searches[leader], &reachable.swap_remove(leader).counts);
    Ok(Report::bounded(Some(Solution::from_counts(counts)), standing.lower_bound, standing.stopped))
}

fn shortest(reachable: Vec<Reachable>) -> Option<Solution> {
    reachable.into_iter().map(|goal| Solution::from_counts(goal.counts)).min_by_key(Solution::len)
}

pub(super) fn start_search(
    blocks: &[Block],
    counts: &Digits,
    floor: usize,
    budget: &Budget,
) -> Result<Sum<dyn Search>, Stop> {
    budget.check()?;
    let parts = blocks.iter().map(|block| block.search(counts, budget)).collect::<Result<Vec<_>, _>>()?;
    let in_blocks: usize = parts.iter().filter_map(|part| part.best()).sum();
    Ok(Sum { fixed: counts.sum() - in_blocks, floor, parts })
}

/// The solution that a search started from, with each block replaced by its best word.
pub(super) fn best_counts(blocks: &[Block], search: &Sum<dyn Search>, start: &Digits) -> Digits {
    let mut counts = start.to_bytes();
    for (block, part) in blocks.iter().zip(&search.parts) {
        block.positions().iter().zip(part.word()).for_each(|(&button, times)| counts[button as usize] = times);
    }
    let counts = Digits::from_bytes(start.rows(), start.columns(), &counts);
    debug_assert_eq!(Some(counts.sum()), search.best());
    counts
}
