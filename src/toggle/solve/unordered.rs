//! Puzzles without a press rule: solve the linear system, then search its solutions for the shortest.

use super::factored::{Factored, Goals, Reachable};
use super::race::{Aim, Sum, race};
use crate::algebra::Digits;
use crate::budget::{Anytime, Budget, Stop};
use crate::coset::{Block, Search};
use crate::toggle::{Proof, Puzzle, Report, Solution};

pub(super) fn solve(puzzle: &Puzzle, factored: &mut Factored, aim: Aim, budget: &Budget) -> Result<Report, Stop> {
    let mut goals = Goals::default();
    let stopped = factored.solve_goals(puzzle, &mut goals, budget).err();
    let Goals { mut reachable, invariants } = goals;
    let shortest = |reachable: Vec<Reachable>| {
        reachable.into_iter().map(|goal| Solution::from_counts(goal.counts)).min_by_key(Solution::len)
    };
    if stopped.is_some() {
        return Ok(Report::bounded(shortest(reachable), 0, stopped));
    }
    if reachable.is_empty() {
        return Ok(Report::unsolvable(Proof::Invariants(invariants)));
    }
    if factored.is_unique() {
        let solution = shortest(reachable);
        let presses = solution.as_ref().map_or(0, Solution::len);
        return Ok(Report::bounded(solution, presses, None));
    }
    let floors: Vec<usize> = reachable.iter().map(|goal| counting_bound(puzzle, goal.goal)).collect();
    let unsearched =
        |reachable, stopped| Report::bounded(shortest(reachable), floors.iter().copied().min().unwrap_or(0), stopped);
    if aim == Aim::Any {
        return Ok(unsearched(reachable, None));
    }
    let started = factored.blocks(puzzle, budget).and_then(|blocks| {
        let start = |(goal, &floor): (&Reachable, &usize)| start_search(blocks, &goal.counts, floor, budget);
        Ok((blocks, reachable.iter().zip(&floors).map(start).collect::<Result<Vec<_>, _>>()?))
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

/// The presses must add at least the gap to every cell, and each press adds only so much.
pub(super) fn counting_bound(puzzle: &Puzzle, goal: u8) -> usize {
    puzzle.gap(goal).sum().div_ceil(puzzle.widest_press().max(1))
}

pub(super) fn start_search(
    blocks: &[Block],
    counts: &Digits,
    floor: usize,
    budget: &Budget,
) -> Result<Sum<dyn Search>, Stop> {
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
