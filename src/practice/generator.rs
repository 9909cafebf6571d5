//! Seeded puzzles: solvable, unsolvable, or with an exact minimum.
//!
//! A seed gives the same puzzles in every release. So the search may ask the solver only what has
//! one true answer, the minimum or whether there is a solution, and it counts tries and never time.
//!
//! Taking back one press raises the minimum by at most 1. So a board scrambled by P presses needs at
//! most P, and a climb from it, one press at a time, cannot step over P.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::scramble::{Cells, Scrambler};
use crate::algebra::BitMatrix;
use crate::budget::{Budget, Resources};
use crate::error::counted;
use crate::judge::shortest;
use crate::random::Random;
use crate::toggle::check_size;
use crate::{Analysis, Board, Error, Limits, PressRule, Puzzle, Rules, Solver, Status, Stop};

const MAX_CELLS: usize = 100_000_000;
const BYTES_A_CELL: usize = 32;
/// Boards tried in vain before giving up. Raising these changes no puzzle that a seed gives.
const PATIENCE: usize = 30_000;
const PATIENCE_UNDER_A_PRESS_RULE: usize = 3_000;
const PATIENCE_A_PUZZLE_GIVEN: usize = 30;
/// How often a climb leaves a peak that is too low before it starts afresh. Seeds depend on this.
const PEAKS_A_CLIMB: usize = 8;

/// Makes puzzles from a seed, each different from those before.
///
/// They are solvable and not yet solved, unless [`presses`](Self::presses) or
/// [`unsolvable`](Self::unsolvable) asks for something else. A seed gives the same puzzles in every
/// release, on every machine and under any limits.
///
/// ```
/// use flipwise::practice::Generator;
/// use flipwise::{Rules, Solver};
///
/// let mut generator = Generator::new(5, 5, &Rules::new())?.presses(15).seed(7);
/// let puzzle = generator.generate()?;
/// assert_eq!(Solver::new().solve(&puzzle).presses(), Some(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    template: Puzzle,
    want: Want,
    random: Random,
    given: Fingerprints,
    resources: Resources,
    solver: Solver,
}

#[derive(Clone, Copy, Debug)]
enum Want {
    Solvable,
    Presses(usize),
    Unsolvable,
}

/// Why a [`Generator`] gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// It is proved that there is none, for this reason.
    #[error("there is no such puzzle: {0}")]
    Impossible(String),
    /// Many tries gave none, or only puzzles that were given before. There may be none.
    #[error("many tries found no new puzzle of this kind; there may be none")]
    NotFound,
    /// A limit stopped the search.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

impl Generator {
    /// For full grids of this size, with seed 0 and the default [`Limits`].
    ///
    /// # Errors
    /// If the rules do not fit the size, or it has no cells or above a hundred million.
    pub fn new(rows: usize, columns: usize, rules: &Rules) -> Result<Self, Error> {
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(Error::new(format!(
                "{rows}x{columns} is too large to generate: the limit is {MAX_CELLS} cells"
            )));
        }
        check_size(rows, columns)?;
        let blank = Board::from_parts(BitMatrix::zeros(rows, columns).into(), None);
        Ok(Self::like(&Puzzle::new(blank, rules)?))
    }

    /// For puzzles with the shape, the holes and the rules of this one. Its states play no part.
    pub fn like(template: &Puzzle) -> Self {
        Self {
            template: template.clone(),
            want: Want::Solvable,
            random: Random::new(0),
            given: Fingerprints::default(),
            resources: Resources::default(),
            solver: Solver::new(),
        }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self }
    }

    /// Asks for a proved minimum of exactly this many presses.
    #[must_use]
    pub fn presses(self, presses: usize) -> Self {
        Self { want: Want::Presses(presses), ..self }
    }

    /// Asks for puzzles that are proved to have no solution.
    #[must_use]
    pub fn unsolvable(self) -> Self {
        Self { want: Want::Unsolvable, ..self }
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
        let (template, budget) = (&self.template, self.resources.budget());
        let places = template.start().cell_count().max(template.button_count());
        let _memory = budget.claim(places.saturating_mul(BYTES_A_CELL))?;
        let patience = match template.press_rule() {
            PressRule::Any => PATIENCE,
            _ => PATIENCE_UNDER_A_PRESS_RULE,
        };
        let (cells, puzzle, random) = self.solver.within_one_limit(|solver| {
            let mut search = Search {
                template,
                rules: template.rules(),
                scrambler: Scrambler::new(template, self.random.clone(), &budget),
                solver,
                given: &self.given,
                budget: &budget,
                patience: patience + PATIENCE_A_PUZZLE_GIVEN * self.given.prints.len(),
                tries: 0,
            };
            let cells = match self.want {
                Want::Solvable => search.solvable(),
                Want::Presses(presses) => search.needing(presses),
                Want::Unsolvable => search.unsolvable(),
            }?;
            let puzzle = search.puzzle(&cells);
            Ok::<_, NoPuzzle>((cells, puzzle, search.scrambler.random))
        })?;
        self.random = random;
        self.given.insert(&cells);
        Ok(puzzle)
    }
}

/// Boards, remembered in 128 bits each.
#[derive(Debug, Default)]
struct Fingerprints {
    hashers: [RandomState; 2],
    prints: HashSet<[u64; 2]>,
}

impl Fingerprints {
    fn of(&self, cells: &Cells) -> [u64; 2] {
        self.hashers.each_ref().map(|hasher| hasher.hash_one(cells))
    }

    fn insert(&mut self, cells: &Cells) {
        self.prints.insert(self.of(cells));
    }

    fn contains(&self, cells: &Cells) -> bool {
        self.prints.contains(&self.of(cells))
    }
}

/// The search for one puzzle.
struct Search<'a> {
    template: &'a Puzzle,
    rules: Rules,
    scrambler: Scrambler<'a>,
    solver: &'a mut Solver,
    given: &'a Fingerprints,
    budget: &'a Budget<'a>,
    patience: usize,
    /// Since the last sign of progress.
    tries: usize,
}

impl Search<'_> {
    fn puzzle(&self, cells: &Cells) -> Puzzle {
        Puzzle::new(self.template.start().with_states(cells), &self.rules).expect("the template's rules fit any states")
    }

    fn count_try(&mut self) -> Result<(), NoPuzzle> {
        self.budget.check()?;
        self.tries += 1;
        if self.tries > self.patience { Err(NoPuzzle::NotFound) } else { Ok(()) }
    }

    fn need_a_last_press(&mut self) -> Result<(), NoPuzzle> {
        if self.scrambler.has_last_press()? {
            return Ok(());
        }
        Err(NoPuzzle::Impossible("under these rules no press can complete the goal".into()))
    }

    fn solvable(&mut self) -> Result<Cells, NoPuzzle> {
        self.need_a_last_press()?;
        loop {
            self.count_try()?;
            let cells = self.scrambler.solvable()?;
            if !self.scrambler.is_goal(&cells) && !self.given.contains(&cells) {
                return Ok(cells);
            }
        }
    }

    fn unsolvable(&mut self) -> Result<Cells, NoPuzzle> {
        if self.template.press_rule() == PressRule::Any
            && self.solver.analyze(self.template)?.solvable_one_in().is_empty()
        {
            return Err(NoPuzzle::Impossible("every board of this size is solvable".into()));
        }
        loop {
            self.count_try()?;
            let cells = self.scrambler.noise();
            if self.given.contains(&cells) {
                continue;
            }
            let report = self.solver.solve_any(&self.puzzle(&cells));
            match (report.status(), report.stopped()) {
                (Status::Unsolvable, _) => return Ok(cells),
                (Status::Unknown, stop) => return Err(stop.expect("a limit stopped it").into()),
                _ => {}
            }
        }
    }

    fn needing(&mut self, presses: usize) -> Result<Cells, NoPuzzle> {
        if presses > 0 {
            self.need_a_last_press()?;
        }
        if self.template.press_rule() == PressRule::Any {
            let most = most_presses(&self.solver.analyze(self.template)?);
            if presses > most {
                let most = counted(most, "press");
                return Err(NoPuzzle::Impossible(format!("no board needs more than {most}")));
            }
        }
        let mut highest = 0;
        loop {
            if let Some(cells) = self.climb(presses, &mut highest)?
                && !self.given.contains(&cells)
            {
                return Ok(cells);
            }
        }
    }

    /// `highest` is the greatest minimum of any climb so far.
    fn climb(&mut self, presses: usize, highest: &mut usize) -> Result<Option<Cells>, NoPuzzle> {
        let mut cells = self.scrambler.within(presses)?;
        let (mut height, mut peaks) = (self.minimum(&cells)?, 0);
        while height < presses {
            if height > *highest {
                (*highest, self.tries) = (height, 0);
            }
            let Some((next, next_height)) = self.step(&cells, height)? else { return Ok(None) };
            peaks += usize::from(next_height <= height);
            if peaks > PEAKS_A_CLIMB {
                return Ok(None);
            }
            (cells, height) = (next, next_height);
        }
        Ok(Some(cells))
    }

    /// A board one press earlier, with its minimum: a harder one if there is any.
    fn step(&mut self, cells: &Cells, height: usize) -> Result<Option<(Cells, usize)>, NoPuzzle> {
        let (mut buttons, mut last) = (self.scrambler.buttons.clone(), None);
        self.scrambler.random.shuffle(&mut buttons);
        let mut earlier = cells.clone();
        for button in buttons {
            if self.scrambler.take_back(&mut earlier, button, 1) {
                let minimum = self.minimum(&earlier)?;
                last = Some((std::mem::replace(&mut earlier, cells.clone()), minimum));
                if minimum > height {
                    break;
                }
            }
        }
        Ok(last)
    }

    fn minimum(&mut self, cells: &Cells) -> Result<usize, NoPuzzle> {
        self.count_try()?;
        let solution = shortest(&self.puzzle(cells), self.solver)?;
        Ok(solution.expect("a scrambled board is solvable").len())
    }
}

/// No minimum is above the mean length of a board's solutions. Over those, the presses of a button
/// run evenly through values that are some `step` apart, so their mean is at most
/// `(states + step - 2) / 2`.
fn most_presses(analysis: &Analysis) -> usize {
    let (states, patterns) = (usize::from(analysis.states()), analysis.quiet_patterns());
    let Some(first) = patterns.first() else { return analysis.buttons() * (states - 1) };
    let step = |button: usize| {
        let presses = || patterns.iter().filter_map(|pattern| pattern.get(button)).map(usize::from);
        let divides_all = |step: &usize| presses().chain([states]).all(|times| times % step == 0);
        (1..=states).rfind(divides_all).unwrap_or(1)
    };
    let buttons = (0..first.cell_count()).filter(|&button| first.get(button).is_some());
    buttons.map(|button| states + step(button) - 2).sum::<usize>() / 2
}
