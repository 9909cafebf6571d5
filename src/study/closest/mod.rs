//! The fewest cells that must be left wrong.
//!
//! What presses leave of a board's gap to its goal is a *residue*: a word over the cells. The residues
//! are a coset of the words that the buttons generate, so the best is the lightest word of that coset,
//! where each cell that is not zero costs one. The board less that residue is solvable.
//!
//! Cost: that of the coset search, with the rank of the wiring as the dimension. Tested against trying
//! every way to press.

mod residues;
mod twins;

use super::{has_cosets, need_cosets};
use crate::engine::algebra::modular;
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::Search;
use crate::engine::race::{Aim, Race};
use crate::error::Error;
use crate::model::{Puzzle, Solution, Status};
use crate::solve::Solver;
use crate::words::{first_few, say};
use residues::Residues;

/// Estimated nanoseconds for a search that no one waits for. An exhaustive method may take 16 times this.
const QUICK_EFFORT: f64 = 1e7;
const MOST_QUICK_CELLS: usize = 10_000;
/// With more than two states, several residues may be wrong in the same cells.
const RESIDUES_COMPARED: usize = 32;

/// How near to its goal a board can be brought. It serialises to the JSON of `flipwise closest --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closest {
    pub(super) name: Option<String>,
    pub(super) is_told_in_moves: bool,
    best: Option<Best>,
    lower_bound: usize,
    is_unique: Option<bool>,
    stopped: Option<Stop>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Best {
    wrong: Vec<usize>,
    mended: Puzzle,
    solution: Solution,
}

impl Closest {
    /// `Optimal` if the cells are proved the fewest, `Feasible` if not, and `Unknown` if a limit came
    /// before any answer.
    pub fn status(&self) -> Status {
        match self.wrong() {
            Some(wrong) if wrong.len() == self.lower_bound => Status::Optimal,
            Some(_) => Status::Feasible,
            None => Status::Unknown,
        }
    }

    /// The cells that are left wrong, rising. There are none if the board is solvable.
    pub fn wrong(&self) -> Option<&[usize]> {
        self.best.as_ref().map(|best| &best.wrong[..])
    }

    /// No presses leave fewer cells wrong.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Presses that leave just those cells wrong. They have been replayed, and need not be the fewest.
    pub fn solution(&self) -> Option<&Solution> {
        self.best.as_ref().map(|best| &best.solution)
    }

    /// The puzzle with just those cells changed, so that the presses solve it.
    pub fn mended(&self) -> Option<&Puzzle> {
        self.best.as_ref().map(|best| &best.mended)
    }

    /// Whether no other set of as few cells would do, if that was quick to tell.
    pub fn is_unique(&self) -> Option<bool> {
        self.is_unique
    }

    /// The limit that ended the search before a proof, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// Says which cells to change and whether others would do as well; `None` if there are none.
    pub fn hint(&self) -> Option<String> {
        self.hint_saying(self.is_unique)
    }

    /// The hint for a reader who is shown the other cells.
    pub(crate) fn hint_without_others(&self) -> Option<String> {
        self.hint_saying(None)
    }

    fn hint_saying(&self, is_unique: Option<bool>) -> Option<String> {
        let Best { wrong, mended, .. } = self.best.as_ref().filter(|best| !best.wrong.is_empty())?;
        let change = |&cell: &usize| match mended.start().value(cell) {
            Some(state) if !mended.has_lights() => {
                say!("study-change", cell = mended.start().label(cell), state = mended.state_label(state))
            }
            _ => mended.start().label(cell),
        };
        let named = first_few(wrong.iter().map(change), if mended.has_lights() { " " } else { "; " });
        let cells = wrong.len();
        Some(match is_unique {
            Some(true) => say!("study-hint-unique", cells, named),
            Some(false) => say!("study-hint-not-unique", cells, named),
            None => say!("study-hint", cells, named),
        })
    }

    fn unknown(puzzle: &Puzzle, stopped: Option<Stop>) -> Self {
        let name = puzzle.name().map(str::to_owned);
        Self { name, is_told_in_moves: puzzle.is_told_in_moves(), best: None, lower_bound: 0, is_unique: None, stopped }
    }
}

impl Solver {
    /// Finds presses that leave the fewest cells wrong. If a limit stops the search, the result has the
    /// best so far and a true lower bound.
    ///
    /// # Errors
    /// Under a press rule, with end stops and for counters, where it does not apply.
    pub fn closest(&mut self, puzzle: &Puzzle) -> Result<Closest, Error> {
        need_cosets(puzzle, "closest")?;
        Ok(self.come_closest(puzzle, f64::INFINITY).unwrap_or_else(|stop| Closest::unknown(puzzle, Some(stop))))
    }

    /// The proved result of [`closest`](Self::closest), if that applies and takes only a moment. The
    /// effort is counted and not timed, so the outcome is the same on every machine.
    pub fn closest_if_quick(&mut self, puzzle: &Puzzle) -> Option<Closest> {
        if !has_cosets(puzzle) || puzzle.start().cell_count().max(puzzle.button_count()) > MOST_QUICK_CELLS {
            return None;
        }
        self.come_closest(puzzle, QUICK_EFFORT).ok().filter(|closest| closest.status() == Status::Optimal)
    }

    fn come_closest(&mut self, puzzle: &Puzzle, most_effort: f64) -> Result<Closest, Stop> {
        let found = self.within_one_limit(|solver| {
            let report = solver.solve_any(puzzle);
            match report.status() {
                Status::Unsolvable => search(puzzle, most_effort, &solver.cache_and_budget().1),
                Status::Unknown => Err(report.stopped().unwrap_or(Stop::Size)),
                Status::Optimal | Status::Feasible => {
                    Ok(Found { residue: Vec::new(), lower_bound: 0, is_unique: Some(true), stopped: None })
                }
            }
        })?;
        // The wiring is factored, so this is quick, and a search that was stopped still gets its presses.
        let best = self.unhurried(|solver| solver.mend(puzzle, &found.residue))?;
        let stopped = found.stopped.filter(|_| best.wrong.len() > found.lower_bound);
        let Found { lower_bound, is_unique, .. } = found;
        Ok(Closest { best: Some(best), lower_bound, is_unique, ..Closest::unknown(puzzle, stopped) })
    }

    fn mend(&mut self, puzzle: &Puzzle, residue: &[u8]) -> Result<Best, Stop> {
        let wrong: Vec<usize> = (0..residue.len()).filter(|&cell| residue[cell] != 0).collect();
        let mut cells = puzzle.start().states().to_bytes();
        for &cell in &wrong {
            cells[cell] = modular::add(cells[cell], residue[cell], puzzle.states_of(cell).expect("a dial"));
        }
        let mended = puzzle.with_start(puzzle.start().with_states(&cells)).expect("the rules fit any states");
        // The solver replays the presses on a board that differs in just the wrong cells.
        let report = self.solve_any(&mended);
        assert!(report.status() != Status::Unsolvable, "a bug in flipwise: the closest board is not solvable");
        let solution = report.solution().cloned().ok_or(report.stopped().unwrap_or(Stop::Size))?;
        Ok(Best { wrong, mended, solution })
    }
}

struct Found {
    /// What each cell still lacks; empty if none does.
    residue: Vec<u8>,
    lower_bound: usize,
    is_unique: Option<bool>,
    stopped: Option<Stop>,
}

/// Needs an unsolvable puzzle.
fn search(puzzle: &Puzzle, most_effort: f64, budget: &Budget) -> Result<Found, Stop> {
    let residues = Residues::of(puzzle, most_effort, budget)?;
    let mut searches = residues.start_searches(budget)?;
    let race = Race { most_effort, ..Race::new(Aim::Fewest) };
    // A search that no one waits for shows no progress.
    let standing = race.run(&mut searches, most_effort.is_infinite().then_some(&mut |_, _| ()), budget);
    let leader = standing.leader.expect("every search starts from a residue");
    let residue = residues.best(leader, &searches[leader]);
    let is_proved = standing.best == Some(standing.lower_bound);
    let is_unique = is_proved.then(|| is_only_one(&residue, &residues, &mut searches, budget).ok()).flatten().flatten();
    Ok(Found { residue, lower_bound: standing.lower_bound as usize, is_unique, stopped: standing.stopped })
}

/// Whether every lightest residue is wrong in the same cells as this one, if that is quick to tell.
fn is_only_one(
    residue: &[u8],
    residues: &Residues,
    searches: &mut [Search],
    budget: &Budget,
) -> Result<Option<bool>, Stop> {
    if residues.cells_with_twins.iter().any(|&cell| residue[cell as usize] != 0) {
        return Ok(Some(false));
    }
    let standing = Race { most_effort: QUICK_EFFORT, ..Race::new(Aim::Ties) }.run(searches, None, budget);
    standing.stopped.map_or(Ok(()), Err)?;
    let mut is_sure = true;
    for goal in standing.tied(searches) {
        let other = residues.best(goal, &searches[goal]);
        if residue.iter().zip(&other).any(|(&own, &other)| (own == 0) != (other == 0)) {
            return Ok(Some(false));
        }
        for part in &mut searches[goal].parts {
            let Some(ties) = part.count(RESIDUES_COMPARED, 16.0 * QUICK_EFFORT, budget)? else {
                is_sure = false;
                continue;
            };
            let is_elsewhere = |(&cell, &value): (&u32, &u32)| value != 0 && residue[cell as usize] == 0;
            if ties.words.iter().any(|word| part.block.positions.iter().zip(word).any(is_elsewhere)) {
                return Ok(Some(false));
            }
            is_sure &= ties.count == ties.words.len().into();
        }
    }
    Ok(is_sure.then_some(true))
}
