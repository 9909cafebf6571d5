//! Puzzles where order does not matter and states go round: solve the equations, then search their
//! solutions for the shortest.

use super::factored::{Factored, Goals, Needs, Reachable};
use super::job::Job;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::Search;
use crate::engine::race::{Aim, Race};
use crate::model::{Proof, Report, Solution};

pub(super) fn solve(job: &mut Job, factored: &mut Factored, budget: &Budget) -> Result<Report, Stop> {
    let puzzle = job.puzzle;
    let needs_search = job.aim == Aim::Fewest && !factored.is_unique();
    if !needs_search && let Some(solution) = factored.clear(puzzle, budget)? {
        let lower_bound = factored.lower_bound(puzzle.start().states(), || solution.len());
        return Ok(Report::bounded(Some(solution), lower_bound, None));
    }
    let mut goals = Goals::default();
    if let Err(stop) = factored.solve_goals(puzzle, &mut goals, budget) {
        return Ok(Report::bounded(shortest(factored, goals.reachable), 0, Some(stop)));
    }
    if goals.reachable.is_empty() {
        return Ok(Report::unsolvable(Proof::Invariants(goals.invariants)));
    }
    let stopped = match needs_search.then(|| search(job, factored, &goals.reachable, budget)) {
        Some(Ok(report)) => return Ok(report),
        Some(Err(stop)) => Some(stop),
        None => None,
    };
    let lower_bound = goals.lower_bound();
    Ok(Report::bounded(shortest(factored, goals.reachable), lower_bound, stopped))
}

fn shortest(factored: &Factored, reachable: Vec<Reachable>) -> Option<Solution> {
    reachable.into_iter().map(|goal| factored.solution(goal.counts)).min_by_key(Solution::len)
}

/// Fails only if the search cannot start.
fn search(job: &mut Job, factored: &mut Factored, goals: &[Reachable], budget: &Budget) -> Result<Report, Stop> {
    let mut searches = start(factored, goals, Needs::Minimum, budget)?;
    let solution = |goal: usize, search: &Search| factored.solution(goals[goal].counts.with_numbers(search.values()));
    Ok(job.run(Race::new(job.aim), &mut searches, solution, budget).expect("every search starts from a solution"))
}

/// The search for each goal, from the solution that the equations gave.
pub(crate) fn start(
    factored: &mut Factored,
    goals: &[Reachable],
    needs: Needs,
    budget: &Budget,
) -> Result<Vec<Search>, Stop> {
    let blocks = factored.blocks(needs, budget)?;
    let start = |Reachable { counts, lower_bound, .. }: &Reachable| {
        Search::start(&blocks, &|button| counts.number(button), factored.presses(counts), *lower_bound, budget)
    };
    goals.iter().map(start).collect()
}
