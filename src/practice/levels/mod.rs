//! Seeded puzzles: solvable, unsolvable, or with an exact minimum.
//!
//! There are three ways to a board, each tried when the one before finds no new one: [`search`] scrambles and
//! climbs, [`beyond`] comes down from a harder board, and [`stock`] lists all that are left.
//!
//! A seed gives the same puzzles in every release. So the search may ask the solver only what has
//! one true answer, the minimum or whether there is a solution, and it counts tries and never time.
//! Only the levels of [`beyond`] are exempt: they follow the tuning of the search for the hardest board.

mod beyond;
mod given;
mod no_puzzle;
mod pack;
mod schedule;
mod scramble;
mod search;
mod stock;
mod symmetry;

use std::ops::RangeInclusive;

use crate::engine::budget::{Limits, Resources};
use crate::engine::random::Random;
use crate::error::Error;
use crate::model::json::SolutionKeys;
use crate::model::{Puzzle, Rules};
use crate::solve::Solver;
use crate::study::rewind::Cells;
use crate::study::{blank_grid, need_cosets};
use crate::words::say;
use given::Given;
use no_puzzle::Miss;
pub use no_puzzle::NoPuzzle;
use schedule::Schedule;
use scramble::Scrambler;
use search::{Finder, Kind, Known};
use symmetry::Symmetries;

const BYTES_A_CELL: usize = 32;
/// After so many numbers of presses in a row without a puzzle, the rest of a range is not tried.
const MOST_HANDOVERS: usize = 16;

/// Makes puzzles from a seed, each different from those before.
///
/// They are solvable and not yet solved, unless [`levels`](Self::levels) or
/// [`unsolvable`](Self::unsolvable) asks for something else. A seed gives the same puzzles in every
/// release, on every machine and under any limits. Only levels so hard that the search for the
/// [hardest](Solver::hardest) board must find them may differ in another release.
///
/// ```
/// use flipwise::practice::Generator;
/// use flipwise::{Rules, Solver};
///
/// let mut generator = Generator::new(5, 5, &Rules::new())?.levels(15..=15, 1).seed(7);
/// let puzzle = generator.generate()?;
/// assert_eq!(Solver::new().solve(&puzzle).presses(), Some(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    template: Puzzle,
    want: Want,
    is_unique: bool,
    is_symmetric: bool,
    is_distinct: bool,
    with_solutions: bool,
    random: Random,
    given: Given,
    /// Worked out for the first puzzle that needs them.
    symmetries: Option<Symmetries>,
    known: Known,
    resources: Resources,
    solver: Solver,
}

#[derive(Debug)]
enum Want {
    Solvable,
    Levels(Schedule),
    Unsolvable,
}

/// The `meta` of a level: its minimum, and a shortest solution.
#[derive(serde::Serialize)]
struct LevelMeta<'a> {
    presses: u64,
    #[serde(flatten)]
    solution: SolutionKeys<'a>,
}

impl Generator {
    /// For full grids of this size, with seed 0 and the default [`Limits`].
    ///
    /// # Errors
    /// If the rules do not fit the size, or it has no cells or above a hundred million.
    pub fn new(rows: usize, columns: usize, rules: &Rules) -> Result<Self, Error> {
        Ok(Self::like(&blank_grid(rows, columns, rules)?))
    }

    /// For puzzles with the shape, the holes and the rules of this one. Its states play no part.
    pub fn like(template: &Puzzle) -> Self {
        Self {
            template: template.clone(),
            want: Want::Solvable,
            is_unique: false,
            is_symmetric: false,
            is_distinct: false,
            with_solutions: false,
            random: Random::new(0),
            given: Given::default(),
            symmetries: None,
            known: Known::default(),
            resources: Resources::default(),
            solver: Solver::new(),
        }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self }
    }

    /// Asks for proved minima that rise evenly through a range over the next `count` puzzles. Any after those stay
    /// at its end.
    ///
    /// When a number of presses has no new puzzle, the next higher one takes over its share, or else the next lower.
    /// If scrambling finds no board hard enough, the search for the [hardest](Solver::hardest) one goes on until
    /// the time limit, or for a fixed effort if there is none.
    #[must_use]
    pub fn levels(self, presses: RangeInclusive<usize>, count: usize) -> Self {
        Self { want: Want::Levels(Schedule::new(presses, count)), ..self }
    }

    /// Asks for puzzles that are proved to have no solution.
    #[must_use]
    pub fn unsolvable(self) -> Self {
        Self { want: Want::Unsolvable, ..self }
    }

    /// Asks that each solvable puzzle has just one shortest solution.
    ///
    /// # Errors
    /// If solutions cannot be [counted](Solver::count) under these rules.
    pub fn unique(self) -> Result<Self, Error> {
        need_cosets(&self.template, "unique")?;
        Ok(Self { is_unique: true, known: Known::default(), ..self })
    }

    /// Asks for boards that a mirror or a half turn leaves alone. The mirror swaps left and right, or top and
    /// bottom, and must keep the holes and the rules.
    #[must_use]
    pub fn symmetric(self) -> Self {
        Self { is_symmetric: true, known: Known::default(), ..self }
    }

    /// Asks that no puzzle from now on is a turned or mirrored copy of another, by a turn or a mirror
    /// that keeps the holes and the rules.
    #[must_use]
    pub fn distinct(self) -> Self {
        Self { is_distinct: true, ..self }
    }

    /// Gives each solvable puzzle its minimum and a shortest solution as its [`meta`](Puzzle::meta):
    /// `presses`, `solution` and perhaps `moves`, as in the JSON of a report.
    #[must_use]
    pub fn with_solutions(self) -> Self {
        Self { with_solutions: true, ..self }
    }

    /// Sets the limits for each puzzle.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        let solver = Solver::with_limits(limits.clone());
        Self { resources: Resources::new(limits), solver, ..self }
    }

    /// The next puzzle.
    ///
    /// # Errors
    /// If there is none, none was found, or a limit stopped the search. The generator is then as it
    /// was, so with higher limits it goes on to the puzzle that it would have given.
    pub fn generate(&mut self) -> Result<Puzzle, NoPuzzle> {
        self.next_of_its_kind(&mut |_| ()).map(|(_, puzzle)| puzzle)
    }

    fn next_of_its_kind(&mut self, on_note: &mut dyn FnMut(&str)) -> Result<(Kind, Puzzle), NoPuzzle> {
        let template = &self.template;
        let budget = self.resources.budget();
        let places = template.start().cell_count().max(template.button_count());
        let _memory = budget.claim(places.saturating_mul(BYTES_A_CELL))?;
        if (self.is_symmetric || self.is_distinct) && self.symmetries.is_none() {
            self.symmetries = Some(Symmetries::of(template, &budget)?);
        }
        let mirrors = self.symmetries.as_ref().filter(|_| self.is_symmetric).map_or(&[][..], Symmetries::mirrors);
        let copies = self.symmetries.as_ref().filter(|_| self.is_distinct).map_or(&[][..], Symmetries::all);
        if self.is_symmetric && mirrors.is_empty() {
            return Err(NoPuzzle::NoMirror);
        }
        let (kind, cells, puzzle, random) = self.solver.within_one_limit(|solver| {
            let scrambler = Scrambler::new(template, mirrors, self.random.clone(), &budget);
            let mut search = Finder::new(scrambler, solver, &self.given, self.is_unique, &budget);
            let mut find = |kind| search.find(kind, &mut self.known).map(|cells| (kind, cells));
            let (kind, cells) = match &mut self.want {
                Want::Solvable => find(Kind::Solvable)?,
                Want::Levels(schedule) => next_level(schedule, find, on_note)?,
                Want::Unsolvable => find(Kind::Unsolvable)?,
            };
            let mut puzzle = search.scrambler.rewind.puzzle(&cells);
            if self.with_solutions && kind != Kind::Unsolvable {
                let shortest = search.solver.solve(&puzzle).into_shortest()?.expect("it was made solvable");
                let solution = SolutionKeys::new(Some(&shortest), puzzle.is_told_in_moves());
                puzzle = puzzle.with_meta(LevelMeta { presses: shortest.len(), solution }).expect("numbers are JSON");
            }
            Ok::<_, NoPuzzle>((kind, cells, puzzle, search.scrambler.random))
        })?;
        self.random = random;
        self.given.insert(&cells, copies);
        if let Want::Levels(schedule) = &mut self.want {
            schedule.made += 1;
        }
        Ok((kind, puzzle))
    }
}

/// A board of the planned number of presses, or of the one that takes over from it.
fn next_level(
    schedule: &mut Schedule,
    mut find: impl FnMut(Kind) -> Result<(Kind, Cells), Miss>,
    on_note: &mut dyn FnMut(&str),
) -> Result<(Kind, Cells), NoPuzzle> {
    for _ in 0..MOST_HANDOVERS {
        let presses = schedule.presses()?;
        match find(Kind::Needing(presses)) {
            Err(Miss::RanOut(why)) => {
                let proved = why != NoPuzzle::NotFound;
                schedule.mark_run_out(presses, why);
                on_note(&say!("generate-handover", proved, presses, next = schedule.presses()?));
            }
            found => return Ok(found?),
        }
    }
    Err(NoPuzzle::NotFound)
}
