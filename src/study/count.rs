//! Counts the solutions of a board, and the shortest ones.
//!
//! Each goal in reach has one solution for each quiet pattern. The shortest of them are a lightest word
//! from every block, so their number is a product over the blocks.
//!
//! Cost: solving, and one more pass over each block. Tested against trying every solution.

use num_bigint::BigUint;
use num_traits::{One, Pow};

use super::{Number, need_cosets};
use crate::engine::budget::Stop;
use crate::engine::coset::{Search, Ties};
use crate::engine::race::{Aim, Race};
use crate::error::Error;
use crate::model::{Puzzle, Report, Solution};
use crate::solve::factored::{Goals, Needs};
use crate::solve::{Solver, unordered};

/// How many solutions a board has. It serialises to the JSON of `flipwise count --json`.
///
/// A solution says how often each button is pressed, short of a full turn, so the order of presses
/// makes no new one. A full turn is the number of states or, where cells differ in theirs, the fewest
/// presses of that button that change nothing. What a limit left unknown is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub(super) name: Option<String>,
    pub(super) is_told_in_moves: bool,
    solutions: Option<Number>,
    shortest: Option<Number>,
    presses: Option<u64>,
    /// `None` unless some were asked for.
    pub(super) listed: Option<Vec<Solution>>,
    stopped: Option<Stop>,
}

impl Count {
    /// The number of solutions, to all the goals together.
    pub fn solutions(&self) -> Option<&Number> {
        self.solutions.as_ref()
    }

    /// The number of solutions with the fewest presses.
    pub fn shortest(&self) -> Option<&Number> {
        self.shortest.as_ref()
    }

    /// The fewest presses, if there is a solution and they are proved.
    pub fn presses(&self) -> Option<u64> {
        self.presses
    }

    /// As many different shortest solutions as were asked for, or all there are. Each has been replayed.
    pub fn listed(&self) -> &[Solution] {
        self.listed.as_deref().unwrap_or_default()
    }

    /// The limit that ended the work early, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

impl Solver {
    /// Counts the solutions and the shortest ones, and lists up to `listed` of the shortest.
    ///
    /// # Errors
    /// Under a press rule, with end stops and for counters, where it does not apply.
    pub fn count(&mut self, puzzle: &Puzzle, listed: usize) -> Result<Count, Error> {
        need_cosets(puzzle, "count")?;
        let mut count = Count {
            name: puzzle.name().map(str::to_owned),
            is_told_in_moves: puzzle.is_told_in_moves(),
            listed: (listed > 0).then(Vec::new),
            ..Count::default()
        };
        let counted = self.within_one_limit(|solver| {
            let analysis = solver.analyze(puzzle)?;
            let powers = analysis.quiet_pattern_count().expect("dials with no press rule have the counts");
            let quiet_patterns = powers.iter().map(|&(prime, exponent)| BigUint::from(prime).pow(exponent)).product();
            fill(&mut count, solver, puzzle, &quiet_patterns, listed)
        });
        Ok(Count { stopped: counted.err(), ..count })
    }
}

/// Needs a puzzle that [`Solver::count`] accepts.
pub(crate) fn has_one_shortest(solver: &mut Solver, puzzle: &Puzzle) -> Result<bool, Stop> {
    let mut count = Count::default();
    fill(&mut count, solver, puzzle, &BigUint::ZERO, 0)?;
    Ok(count.shortest.is_some_and(|shortest| shortest.0.is_one()))
}

/// Sets each figure as soon as it is known.
fn fill(
    count: &mut Count,
    solver: &mut Solver,
    puzzle: &Puzzle,
    quiet_patterns: &BigUint,
    listed: usize,
) -> Result<(), Stop> {
    let (cache, budget) = solver.cache_and_budget();
    let factored = cache.factor(puzzle.into(), &budget)?;
    let mut goals = Goals::default();
    factored.solve_goals(puzzle, &mut goals, &budget)?;
    count.solutions = Some(Number(quiet_patterns * goals.reachable.len()));
    if goals.reachable.is_empty() {
        count.shortest = Some(Number(BigUint::ZERO));
        return Ok(());
    }

    let mut searches = unordered::start(factored, &goals.reachable, Needs::Patterns, &budget)?;
    let standing = Race::new(Aim::Ties).run(&mut searches, Some(&mut |_, _| ()), &budget);
    count.presses = standing.best.filter(|&best| best == standing.lower_bound);
    standing.stopped.map_or(Ok(()), Err)?;

    let mut memory = Vec::new();
    let mut by_goal = Vec::new();
    for goal in standing.tied(&searches) {
        let mut by_block = Vec::new();
        for part in &mut searches[goal].parts {
            let ties = part.count(listed, f64::INFINITY, &budget)?.ok_or(Stop::Size)?;
            memory.push(budget.claim(ties.words.len().saturating_mul(4 * part.word().len() + 32))?);
            by_block.push(ties);
        }
        by_goal.push((goal, by_block));
    }
    let product = |(_, by_block): &(usize, Vec<Ties>)| by_block.iter().map(|ties| &ties.count).product::<BigUint>();
    count.shortest = Some(Number(by_goal.iter().map(product).sum()));

    let Some(list) = &mut count.listed else { return Ok(()) };
    let bytes_each = puzzle.button_count().saturating_mul(if puzzle.is_told_in_moves() { 16 } else { 1 }) + 256;
    for (goal, by_block) in &by_goal {
        for changes in combinations(&searches[*goal], by_block).take(listed - list.len()) {
            budget.check()?;
            memory.push(budget.claim(bytes_each)?);
            let solution = factored.solution(goals.reachable[*goal].counts.with_numbers(changes));
            let report = Report::bounded(Some(solution), standing.lower_bound, None).checked(puzzle);
            assert_eq!(report.presses(), count.presses, "a bug in flipwise: a listed solution is not a shortest");
            list.extend(report.solution().cloned());
        }
    }
    Ok(())
}

/// Every way to take one listed word from each block, as buttons with their counts.
fn combinations(search: &Search, by_block: &[Ties]) -> impl Iterator<Item = impl Iterator<Item = (usize, u32)>> {
    let ways = by_block.iter().map(|ties| ties.words.len()).fold(1, usize::saturating_mul);
    (0..ways).map(move |mut way| {
        let words = by_block.iter().flat_map(move |ties| {
            let word = &ties.words[way % ties.words.len()];
            way /= ties.words.len();
            word.iter().copied()
        });
        search.values().map(|(button, _)| button).zip(words)
    })
}
