//! The last puzzles of a kind, which scrambling no longer finds.
//!
//! Where the boards that could be of that kind are few, they are listed one by one. That finds what is left, or
//! proves that nothing is.

use std::collections::BTreeSet;

use super::given::Given;
use super::no_puzzle::{Miss, NoPuzzle};
use super::search::{Finder, Kind};
use super::symmetry::Mapping;
use crate::engine::budget::Stop;
use crate::model::Puzzle;
use crate::study::hardest::{Census, FEW_BOARDS, all_boards};
use crate::study::rewind::{Cells, directions};
use crate::words::say;

/// When these have been given, the boards are listed again. Seeds depend on all the numbers here.
const MOST_STOCKED: usize = 1000;
/// Up to this many boards, as on 5x5, a census is taken to its end.
const BOARDS_OF_A_WHOLE_CENSUS: u128 = 1 << 25;
/// Estimated nanoseconds: for the census of a larger wiring, and between two looks at its depth.
const CENSUS_EFFORT: f64 = 1e8;
const CENSUS_INSTALMENT: f64 = 1e7;
/// The cells of all the scrambles of one length.
const MOST_CELLS_LISTED: usize = 1 << 22;

#[derive(Debug)]
pub(super) struct Stock {
    kind: Kind,
    boards: Vec<Cells>,
    /// Whether there is no other board of this kind that has not been given.
    is_complete: bool,
    any_was_given: bool,
}

impl Stock {
    /// `None` if the stock has no answer for this kind.
    pub fn next(&self, kind: Kind, given: &Given) -> Option<Result<Cells, Miss>> {
        if kind != self.kind {
            return None;
        }
        if let Some(cells) = self.boards.iter().find(|cells| !given.contains(cells)) {
            return Some(Ok(cells.clone()));
        }
        let has_had_any = self.any_was_given || !self.boards.is_empty();
        let why = if has_had_any { NoPuzzle::AllMade } else { NoPuzzle::Impossible(say!("generate-none-listed")) };
        self.is_complete.then_some(Err(Miss::RanOut(why)))
    }

    fn is_full(&self) -> bool {
        self.boards.len() >= MOST_STOCKED
    }
}

/// Each way of listing says whether it came to the end.
impl Finder<'_> {
    pub fn take_stock(&mut self, kind: Kind) -> Result<Stock, Stop> {
        let mut stock = Stock { kind, boards: Vec::new(), is_complete: false, any_was_given: false };
        let few_boards = match self.scrambler.mirrors {
            [] if kind == Kind::Unsolvable => boards_kept_by(self.template, &|cell| cell),
            mirrors => mirrored_boards(self.template, mirrors),
        };
        stock.is_complete = match (few_boards, all_boards(self.template), kind) {
            (Some(mut boards), ..) => self.list(&mut boards, &mut stock)?,
            (None, _, Kind::Unsolvable) => false,
            (None, Some(..=BOARDS_OF_A_WHOLE_CENSUS), _) => self.list_by_census(f64::INFINITY, &mut stock)?,
            // The goals alone may be too many.
            _ if self.template.has_free_cells() || self.template.wants_equal_counters() => false,
            (None, Some(_), _) => self.list_by_census(CENSUS_EFFORT, &mut stock)?,
            (None, None, Kind::Needing(presses)) => self.list_scrambles(presses, &mut stock)?,
            (None, None, Kind::Solvable) => false,
        };
        self.scrambler.random.shuffle(&mut stock.boards);
        Ok(stock)
    }

    /// Takes a board of the stock's kind, if it is also as it is asked to be.
    fn offer(&mut self, cells: Cells, stock: &mut Stock) -> Result<(), Stop> {
        if self.given.contains(&cells) {
            stock.any_was_given = true;
        } else if stock.kind == Kind::Unsolvable || self.accepts(&cells)? {
            stock.boards.push(cells);
        }
        Ok(())
    }

    /// Solves each board, and offers those of the stock's kind.
    fn list(&mut self, boards: &mut dyn Iterator<Item = Cells>, stock: &mut Stock) -> Result<bool, Stop> {
        for cells in boards {
            self.budget.check()?;
            if stock.is_full() {
                return Ok(false);
            }
            if stock.kind.allows(self.fewest(&cells)?) {
                self.offer(cells, stock)?;
            }
        }
        Ok(true)
    }

    fn list_by_census(&mut self, mut effort_left: f64, stock: &mut Stock) -> Result<bool, Stop> {
        let mut census = Census::new(self.template, self.budget)?;
        loop {
            let depth = census.depth();
            let wanted = if stock.kind.allows(Some(depth)) { census.layer() } else { &[] };
            for (step, &key) in wanted.iter().enumerate() {
                self.budget.check_at(step)?;
                if stock.is_full() {
                    return Ok(false);
                }
                self.offer(census.cells(key), stock)?;
            }
            while census.depth() == depth {
                if stock.kind == Kind::Needing(depth) || census.is_finished() {
                    return Ok(true);
                }
                if effort_left <= 0.0 {
                    return Ok(false);
                }
                effort_left -= census.advance(CENSUS_INSTALMENT, self.budget)?;
            }
        }
    }

    /// Takes back every sequence of so many presses. That serves counters, and boards too large for a census.
    fn list_scrambles(&mut self, presses: usize, stock: &mut Stock) -> Result<bool, Stop> {
        let template = self.template;
        let moves_of = |button| directions(template, button).iter().map(move |&direction| (button, direction));
        let moves: Vec<_> = template.usable_buttons().flat_map(moves_of).collect();
        let mut scrambles = BTreeSet::new();
        scrambles.extend(template.goals().map(|goal| self.scrambler.rewind.goal(goal)));
        let mut cells_listed: usize = 0;
        for _ in 0..presses {
            let cells_a_board = moves.len().saturating_mul(template.start().cell_count());
            cells_listed = cells_listed.saturating_add(scrambles.len().saturating_mul(cells_a_board).max(1));
            if cells_listed > MOST_CELLS_LISTED {
                return Ok(false);
            }
            for later in std::mem::take(&mut scrambles) {
                for &(button, direction) in &moves {
                    let mut earlier = later.clone();
                    if self.scrambler.rewind.take_back(&mut earlier, button, direction) {
                        scrambles.insert(earlier);
                    }
                }
            }
        }
        self.list(&mut scrambles.into_iter(), stock)
    }
}

type Boards = Box<dyn Iterator<Item = Cells>>;

/// The boards of each mirror, if there are mirrors and their boards are few.
pub(super) fn mirrored_boards(template: &Puzzle, mirrors: &[Mapping]) -> Option<Boards> {
    let each = mirrors.iter().map(|mirror| boards_kept_by(template, &|cell| mirror.image(cell)));
    let each = each.collect::<Option<Vec<_>>>().filter(|each| !each.is_empty())?;
    Some(Box::new(each.into_iter().flatten()))
}

/// The boards on which each cell equals its image, unless they are many.
fn boards_kept_by(template: &Puzzle, image: &dyn Fn(usize) -> usize) -> Option<Boards> {
    let cell_count = template.start().cell_count();
    // A board is a number, each digit of which sets a cell and its image.
    let (mut digits, mut boards) = (Vec::new(), 1);
    for cell in (0..cell_count).filter(|&cell| !template.start().is_hole(cell) && cell <= image(cell)) {
        let states = usize::from(template.states_of(cell)?);
        digits.push((cell, image(cell), states));
        boards = Some(boards * states).filter(|&boards| boards as u128 <= FEW_BOARDS)?;
    }
    Some(Box::new((0..boards).map(move |mut number| {
        let mut cells = vec![0; cell_count];
        for &(cell, image, states) in &digits {
            cells[cell] = (number % states) as i64;
            cells[image] = cells[cell];
            number /= states;
        }
        cells
    })))
}
