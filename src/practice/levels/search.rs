//! The search for one puzzle, by scrambling and climbing.
//!
//! Taking back one press raises the minimum by at most 1. So a board scrambled by P presses needs at
//! most P, and a climb from it, one press at a time, cannot step over P. A symmetric climb takes back
//! two presses at a time, so it may, and then it starts afresh.

use super::given::Given;
use super::no_puzzle::{Miss, NoPuzzle};
use super::scramble::Scrambler;
use super::stock::{Stock, mirrored_boards};
use crate::engine::budget::{Budget, Stop};
use crate::model::{Puzzle, Status};
use crate::solve::Solver;
use crate::study::rewind::{Cells, directions};
use crate::study::{has_cosets, has_one_shortest};
use crate::words::say;

/// Boards tried in vain before giving up. Raising these changes no puzzle that scrambling gives.
const PATIENCE: usize = 30_000;
const PATIENCE_WITHOUT_COSETS: usize = 3_000;
/// Where the symmetric boards are few, listing them soon beats scrambling. Seeds depend on this.
const PATIENCE_BEFORE_LISTING: usize = 300;
const PATIENCE_A_PUZZLE_GIVEN: usize = 30;
/// How often a climb leaves a peak that is too low before it starts afresh. Seeds depend on this.
const PEAKS_A_CLIMB: usize = 8;

/// What is asked of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// And not yet solved.
    Solvable,
    /// Exactly this minimum.
    Needing(usize),
    Unsolvable,
}

impl Kind {
    /// `fewest` is `None` for a board with no solution.
    pub fn allows(self, fewest: Option<usize>) -> bool {
        match self {
            Self::Solvable => fewest > Some(0),
            Self::Needing(presses) => fewest == Some(presses),
            Self::Unsolvable => fewest.is_none(),
        }
    }
}

/// What the search for one puzzle leaves for the next.
#[derive(Debug, Default)]
pub(super) struct Known {
    /// No board needs more presses, once that has been worked out.
    upper_bound: Option<usize>,
    stock: Option<Stock>,
}

pub(super) struct Finder<'a> {
    pub template: &'a Puzzle,
    pub scrambler: Scrambler<'a>,
    pub solver: &'a mut Solver,
    pub given: &'a Given,
    pub is_unique: bool,
    pub budget: &'a Budget<'a>,
    patience: usize,
    /// Since the last sign of progress.
    tries: usize,
}

impl<'a> Finder<'a> {
    pub fn new(
        scrambler: Scrambler<'a>,
        solver: &'a mut Solver,
        given: &'a Given,
        is_unique: bool,
        budget: &'a Budget<'a>,
    ) -> Self {
        let template = scrambler.rewind.template;
        let patience = match mirrored_boards(template, scrambler.mirrors) {
            Some(_) => PATIENCE_BEFORE_LISTING,
            None if has_cosets(template) => PATIENCE,
            None => PATIENCE_WITHOUT_COSETS,
        };
        let patience = patience.saturating_add(given.len().saturating_mul(PATIENCE_A_PUZZLE_GIVEN));
        Self { template, scrambler, solver, given, is_unique, budget, patience, tries: 0 }
    }

    /// A new board of this kind: scrambled if that finds one, and otherwise from a list.
    pub fn find(&mut self, kind: Kind, known: &mut Known) -> Result<Cells, Miss> {
        if let Some(stocked) = known.stock.as_ref().and_then(|stock| stock.next(kind, self.given)) {
            return stocked;
        }
        let random_at_start = self.scrambler.random.clone();
        self.tries = 0;
        let mut found = match kind {
            Kind::Solvable => self.solvable(),
            Kind::Needing(presses) => self.needing(presses, &mut known.upper_bound),
            Kind::Unsolvable => self.unsolvable(),
        };
        if found.is_err() {
            if matches!(found, Err(Miss::RanOut(NoPuzzle::NotFound))) {
                let stock = known.stock.insert(self.take_stock(kind)?);
                found = stock.next(kind, self.given).unwrap_or(found);
            }
            // What was learnt here outlives a limit that stops this puzzle, but the draws would not. So they are
            // undone, and a second attempt goes on just as the first would have.
            self.scrambler.forget_draws(random_at_start);
        }
        found
    }

    fn count_try(&mut self) -> Result<(), Miss> {
        self.budget.check()?;
        self.tries += 1;
        if self.tries > self.patience { Err(Miss::NOT_FOUND) } else { Ok(()) }
    }

    fn need_a_last_press(&mut self) -> Result<(), Miss> {
        if self.scrambler.may_have_last_press()? {
            return Ok(());
        }
        Err(Miss::Final(NoPuzzle::Impossible(say!("generate-no-last-press"))))
    }

    /// Whether a solvable board is new, and is symmetric and has one shortest solution if those are asked for.
    pub fn accepts(&mut self, cells: &Cells) -> Result<bool, Stop> {
        Ok(self.scrambler.is_symmetric_enough(cells)
            && !self.given.contains(cells)
            && (!self.is_unique || has_one_shortest(self.solver, &self.scrambler.rewind.puzzle(cells))?))
    }

    fn solvable(&mut self) -> Result<Cells, Miss> {
        self.need_a_last_press()?;
        loop {
            self.count_try()?;
            let cells = self.scrambler.solvable()?;
            if !self.scrambler.rewind.is_goal(&cells) && self.accepts(&cells)? {
                return Ok(cells);
            }
        }
    }

    fn unsolvable(&mut self) -> Result<Cells, Miss> {
        if has_cosets(self.template) && self.solver.analyze(self.template)?.is_always_solvable() == Some(true) {
            return Err(Miss::Final(NoPuzzle::Impossible(say!("generate-always-solvable"))));
        }
        loop {
            self.count_try()?;
            let cells = self.scrambler.noise();
            if self.given.contains(&cells) {
                continue;
            }
            let report = self.solver.solve_any(&self.scrambler.rewind.puzzle(&cells));
            match report.status() {
                Status::Unsolvable => return Ok(cells),
                Status::Unknown => return Err(report.stopped().unwrap_or(Stop::Size).into()),
                Status::Optimal | Status::Feasible => {}
            }
        }
    }

    fn needing(&mut self, presses: usize, upper_bound: &mut Option<usize>) -> Result<Cells, Miss> {
        if presses > 0 {
            self.need_a_last_press()?;
        }
        self.refuse_too_many(presses, upper_bound)?;
        if presses % 2 == 1 && self.presses_come_in_pairs()? {
            return Err(Miss::RanOut(NoPuzzle::Impossible(say!("generate-pairs"))));
        }
        match self.by_climbing(presses) {
            Err(Miss::RanOut(_)) if self.scrambler.mirrors.is_empty() => self.beyond_climbing(presses),
            found => found,
        }
    }

    /// If a symmetric board has only one solution, that is symmetric too.
    fn presses_come_in_pairs(&mut self) -> Result<bool, Stop> {
        let (template, mirrors) = (self.template, self.scrambler.mirrors);
        let is_paired = |button| mirrors.iter().all(|mirror| mirror.moves(button));
        Ok(!mirrors.is_empty()
            && has_cosets(template)
            && template.usable_buttons().all(is_paired)
            && self.solver.analyze(template)?.quiet_pattern_count() == Some(&[]))
    }

    fn by_climbing(&mut self, presses: usize) -> Result<Cells, Miss> {
        let mut highest = 0;
        loop {
            if let Some(cells) = self.climb(presses, &mut highest)?
                && self.accepts(&cells)?
            {
                return Ok(cells);
            }
        }
    }

    /// `highest` is the greatest minimum of any climb so far.
    fn climb(&mut self, presses: usize, highest: &mut usize) -> Result<Option<Cells>, Miss> {
        let mut cells = self.scrambler.within(presses)?;
        self.count_try()?;
        let mut height = self.minimum(&cells)?;
        let mut peaks = 0;
        while height < presses {
            if height > *highest {
                *highest = height;
                self.tries = 0;
            }
            let Some((next, next_height)) = self.step(&cells, height)? else { return Ok(None) };
            peaks += usize::from(next_height <= height);
            if peaks > PEAKS_A_CLIMB {
                return Ok(None);
            }
            cells = next;
            height = next_height;
        }
        Ok((height == presses).then_some(cells))
    }

    /// A board one press earlier, with its minimum: a harder one if there is any.
    fn step(&mut self, cells: &Cells, height: usize) -> Result<Option<(Cells, usize)>, Miss> {
        let mut buttons = self.scrambler.buttons.clone();
        self.scrambler.random.shuffle(&mut buttons);
        let mut last = None;
        for button in buttons.into_iter().map(|button| button as usize) {
            for &direction in directions(self.template, button) {
                let mut earlier = cells.clone();
                if !self.scrambler.take_back(&mut earlier, button, direction) {
                    continue;
                }
                self.count_try()?;
                let minimum = self.minimum(&earlier)?;
                last = Some((earlier, minimum));
                if minimum > height {
                    return Ok(last);
                }
            }
        }
        Ok(last)
    }

    /// Needs a solvable board.
    pub fn minimum(&mut self, cells: &Cells) -> Result<usize, Stop> {
        Ok(self.fewest(cells)?.expect("a scrambled board is solvable"))
    }

    /// `None` if the board has no solution.
    pub fn fewest(&mut self, cells: &Cells) -> Result<Option<usize>, Stop> {
        let shortest = self.solver.solve(&self.scrambler.rewind.puzzle(cells)).into_shortest()?;
        Ok(shortest.map(|solution| usize::try_from(solution.len()).unwrap_or(usize::MAX)))
    }
}
