//! Puzzles with a press rule.
//!
//! Each connected part is stated as a [`Network`] and searched. The buttons pressed an odd number of times must
//! solve the rule-free puzzle, so where a search fails at once, an invariant of the wiring may be the reason.

use std::sync::Arc;

use super::cache::Cache;
use super::factored::Goals;
use super::job::Job;
use super::lower::{Linear, gap};
use crate::engine::algebra::{Lists, Partition};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::ordered::{LONGEST_INSTALMENT, Network, Part, Sequencer, Set};
use crate::engine::race::{Anytime, IMPOSSIBLE, Race, Sum};
use crate::model::{Proof, Puzzle, Report, Solution};

/// What sorting the switches into parts takes for each.
const BYTES_A_SWITCH: usize = 24;

pub(super) fn solve(job: &mut Job, linear: Linear, cache: &mut Cache, budget: &Budget) -> Result<Report, Stop> {
    let start = |goals: &mut dyn Iterator<Item = u8>| -> Result<Vec<_>, Stop> {
        let board = Switchboard::new(job.puzzle, &linear, budget)?;
        goals.map(|goal| Ok(Sum::new(board.searches(goal, budget)?, job.aim))).collect()
    };
    let may_succeed = |searches: &Vec<Sum<_>>| searches.iter().all(|search| search.lower_bound() != IMPOSSIBLE);
    // Factoring the wiring takes as long as solving a typical puzzle, so it is left for when it has something to say.
    let mut searches = match start(&mut job.puzzle.goals()).ok().filter(may_succeed) {
        Some(searches) => searches,
        None => {
            let mut goals = Goals::default();
            cache.factor(linear.clone(), budget)?.solve_goals(job.puzzle, &mut goals, budget)?;
            if goals.reachable.is_empty() {
                return Ok(Report::unsolvable(Proof::Invariants(goals.invariants)));
            }
            match start(&mut goals.reachable.iter().map(|reachable| reachable.goal)) {
                Ok(searches) => searches,
                Err(stop) => return Ok(Report::bounded(None, goals.lower_bound(), Some(stop))),
            }
        }
    };
    let solution = |_, search: &Sum<dyn Sequencer>| {
        Solution::from_sequence(search.parts.iter().flat_map(|part| part.sequence()).collect())
    };
    let race = Race { longest_instalment: LONGEST_INSTALMENT, ..Race::new(job.aim) };
    Ok(job.run(race, &mut searches, solution, budget).unwrap_or_else(|| {
        let refuted = searches.iter().flat_map(|goal| &goal.parts).filter(|part| part.lower_bound() == IMPOSSIBLE);
        Report::unsolvable(Proof::StatesSearched(refuted.map(|part| part.states_searched() as u64).sum()))
    }))
}

/// A puzzle cut into its connected parts.
struct Switchboard<'a> {
    puzzle: &'a Puzzle,
    /// The cells that each button flips, free ones too. A locked button has none.
    flips: Arc<Lists>,
    /// The switches of each part, rising.
    parts: Lists,
    _memory: [Claim; 2],
}

impl<'a> Switchboard<'a> {
    fn new(puzzle: &'a Puzzle, linear: &Linear, budget: &Budget) -> Result<Self, Stop> {
        let (flips, flips_memory) = linear.with_free_cells().columns(budget)?;
        let parts_memory = budget.claim(flips.len().saturating_mul(BYTES_A_SWITCH))?;
        let mut partition = Partition::new(flips.len());
        for (button, cells) in flips.iter().enumerate() {
            budget.check_at(button)?;
            partition.join(button, cells);
        }
        Ok(Self { puzzle, parts: partition.into_sets().0, flips, _memory: [flips_memory, parts_memory] })
    }

    /// A search for each part that is not at the goal already.
    fn searches(&self, goal: u8, budget: &Budget) -> Result<Vec<Box<dyn Sequencer>>, Stop> {
        let gap = gap(self.puzzle, goal);
        let is_unsolved = |switches: &&[u32]| switches.iter().any(|&switch| gap.get(switch as usize) != 0);
        let start = |switches: &[u32]| match switches.len() {
            ..=64 => self.search::<1>(switches, goal, budget),
            65..=128 => self.search::<2>(switches, goal, budget),
            129..=256 => self.search::<4>(switches, goal, budget),
            257..=1024 => self.search::<16>(switches, goal, budget),
            _ => Err(Stop::Size),
        };
        self.parts.iter().filter(is_unsolved).map(start).collect()
    }

    fn search<const W: usize>(&self, switches: &[u32], goal: u8, budget: &Budget) -> Result<Box<dyn Sequencer>, Stop> {
        budget.check()?;
        Ok(Box::new(Part::<W>::new(switches.to_vec(), self.network(switches, goal), budget)?))
    }

    fn network<const W: usize>(&self, switches: &[u32], goal: u8) -> Network<W> {
        // Mostly the whole puzzle is one part, and no search is needed.
        let place = |cell: &u32| match switches.get(*cell as usize) {
            Some(switch) if switch == cell => *cell as usize,
            _ => switches.binary_search(cell).expect("a part holds all that its buttons flip"),
        };
        let flips = |&button: &u32| self.flips.get(button as usize).iter().map(place).collect();
        let ready = self.puzzle.press_rule().required_state().expect("the puzzle has a press rule");
        let [mut ready_at_start, mut ready_at_goal, mut free] = [Set::EMPTY; 3];
        for (index, &cell) in switches.iter().enumerate() {
            let wanted = self.puzzle.wanted(goal, cell as usize);
            ready_at_start.flip_if(index, self.puzzle.start().states().get(cell as usize) == ready);
            ready_at_goal.flip_if(index, wanted == Some(ready.into()));
            free.flip_if(index, wanted.is_none());
        }
        Network::new(switches.iter().map(flips).collect(), ready_at_start, ready_at_goal, free)
    }
}
