//! Makes a failing case smaller, by delta debugging: take away a half, a quarter and so on, and keep
//! each change after which it still fails. Only cases that the judge allows are tried, so an input
//! of a fixed size shrinks by its content.
//!
//! A person follows a counterexample by making its presses. So few presses count for more than few lights:
//! one lit cell of a 10x10 board may need 33.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::presses::Presses;
use super::runner::Ended;
use crate::judge::{Bounds, Grid};

/// Every kind of cut is tried coarsely before any is tried finely, since the runs are limited.
const MOST_PIECES: [usize; 3] = [4, 32, 512];
/// Pairs grow as the square.
const MOST_CELLS_PAIRED: usize = 12;
const MOST_CELLS_LOWERED: usize = 100;
const MOST_CELLS_PRESSED: usize = 10_000;
/// Counters may need more presses than can be made one by one.
const MOST_PRESSES_CUT: u64 = 1_000_000;

/// A grid of a case, and a cell of it.
type Place = (usize, usize);

/// Cases, which may be drawn ahead of their turn.
pub(super) type Candidates<'a> = &'a mut dyn Iterator<Item = Vec<Grid>>;

/// Runs the program, and gives the place among the candidates of the first on which it fails.
type FirstThatFails<'a> = &'a mut dyn FnMut(Candidates) -> Result<Option<usize>, Ended>;

pub(super) struct Shrinker<'a> {
    bounds: &'a Bounds,
    presses: &'a Presses,
    /// The last case that failed.
    best: Vec<Grid>,
    first_that_fails: FirstThatFails<'a>,
    /// The hashes of the cases that were run.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        bounds: &'a Bounds,
        presses: &'a Presses,
        case: Vec<Grid>,
        first_that_fails: FirstThatFails<'a>,
    ) -> Self {
        Self { bounds, presses, best: case, first_that_fails, tried: HashSet::new(), hasher: RandomState::new() }
    }

    pub fn run(mut self, keeps_content: bool) -> Result<(), Ended> {
        for pieces in MOST_PIECES {
            loop {
                let before = self.best.clone();
                self.cut_sizes(pieces)?;
                if !keeps_content {
                    self.cut_presses(pieces)?;
                    self.clear_cells(pieces)?;
                    if self.best == before && pieces == MOST_PIECES[2] {
                        self.press_cells()?;
                        self.clear_pairs()?;
                        self.lower_cells()?;
                    }
                }
                if self.best == before {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes each of the numbered edits in turn, and keeps those after which the case is smaller, legal and failing.
    fn try_edits(&mut self, mut edits: Range<usize>, apply: &dyn Fn(&mut Vec<Grid>, usize)) -> Result<(), Ended> {
        loop {
            let edited = |edit| {
                let mut case = self.best.clone();
                apply(&mut case, edit);
                case
            };
            let mut drawn: Vec<(usize, u64)> = Vec::new();
            let mut candidates = edits.clone().filter_map(|edit| {
                let case = edited(edit);
                if !self.bounds.allow(&case) || simplicity(self.presses, &case, &self.best).is_ge() {
                    return None;
                }
                let hash = self.hasher.hash_one(&case);
                self.tried.insert(hash).then(|| {
                    drawn.push((edit, hash));
                    case
                })
            });
            let Some(place) = (self.first_that_fails)(&mut candidates)? else { return Ok(()) };
            // What was drawn ahead of its turn is forgotten, so that any number of threads finds the same.
            for (_, hash) in &drawn[place + 1..] {
                self.tried.remove(hash);
            }
            let (kept, _) = drawn[place];
            self.best = edited(kept);
            edits.start = kept + 1;
        }
    }

    /// Takes ever shorter runs out of the things that `count` counts, from the end so that places stay.
    fn cut(
        &mut self,
        most_pieces: usize,
        count: &dyn Fn(&[Grid]) -> usize,
        remove: &dyn Fn(&mut Vec<Grid>, Range<usize>),
    ) -> Result<(), Ended> {
        let mut length = count(&self.best).next_power_of_two();
        while length > 0 {
            let total = count(&self.best);
            // The last piece is always tried, which finds a size that matters by bisection.
            let pieces = if total / length > most_pieces { 1 } else { total.div_ceil(length) };
            let from_end = |pieces: usize| total.saturating_sub(pieces * length);
            self.try_edits(0..pieces, &|case, piece| remove(case, from_end(piece + 1)..from_end(piece)))?;
            length /= 2;
        }
        Ok(())
    }

    fn cut_sizes(&mut self, pieces: usize) -> Result<(), Ended> {
        let Bounds { grids, rows, columns, square, .. } = self.bounds;
        if grids.start() < grids.end() {
            self.cut(pieces, &<[Grid]>::len, &|case, cut| drop(case.drain(cut)))?;
        }
        for grid in 0..self.best.len() {
            if rows.start() < rows.end() {
                // A row of a square goes with its column: in a wiring, the two are one switch.
                let remove = |case: &mut Vec<Grid>, cut: Range<usize>| {
                    let columns = if *square { cut.clone() } else { 0..0 };
                    case[grid] = without(&case[grid], cut, columns);
                };
                self.cut(pieces, &|case| case[grid].rows, &remove)?;
            }
            if columns.start() < columns.end() && !square {
                let remove = |case: &mut Vec<Grid>, cut| case[grid] = without(&case[grid], 0..0, cut);
                self.cut(pieces, &|case| case[grid].columns, &remove)?;
            }
            let shorten = |case: &mut Vec<Grid>, cut: Range<usize>| {
                let kept = case[grid].name.chars().enumerate().filter(|(place, _)| !cut.contains(place));
                case[grid].name = kept.map(|(_, symbol)| symbol).collect();
            };
            self.cut(1, &|case| case[grid].name.chars().count(), &shorten)?;
        }
        Ok(())
    }

    fn cut_presses(&mut self, pieces: usize) -> Result<(), Ended> {
        let presses = self.presses;
        for grid in 0..self.best.len() {
            let count = |case: &[Grid]| presses.count(&case[grid]).filter(|&count| count <= MOST_PRESSES_CUT);
            let remove = |case: &mut Vec<Grid>, cut| {
                if let Some(rest) = presses.after(&case[grid], cut) {
                    case[grid] = rest;
                }
            };
            self.cut(pieces, &|case| count(case).unwrap_or(0) as usize, &remove)?;
        }
        Ok(())
    }

    fn clear_cells(&mut self, pieces: usize) -> Result<(), Ended> {
        let clear = |case: &mut Vec<Grid>, cut: Range<usize>| {
            let places = filled(case);
            places[cut].iter().for_each(|&(grid, cell)| case[grid].cells[cell] = 0);
        };
        self.cut(pieces, &|case| filled(case).len(), &clear)
    }

    /// Some failures hang on a parity, which one cell alone would change.
    fn clear_pairs(&mut self) -> Result<(), Ended> {
        let places = filled(&self.best);
        if places.len() > MOST_CELLS_PAIRED {
            return Ok(());
        }
        let pairs: Vec<[usize; 2]> = (0..places.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        self.try_edits(0..pairs.len(), &|case, pair| {
            for (grid, cell) in pairs[pair].map(|index| places[index]) {
                case[grid].cells[cell] = 0;
            }
        })
    }

    /// A cell that cannot be cleared may still do with a smaller number.
    fn lower_cells(&mut self) -> Result<(), Ended> {
        let places = filled(&self.best);
        if places.len() > MOST_CELLS_LOWERED {
            return Ok(());
        }
        self.edit_each(&places, &|grid, cell| grid.cells[cell] /= 2)?;
        self.edit_each(&places, &|grid, cell| grid.cells[cell] = grid.cells[cell].saturating_sub(1))
    }

    /// Where turning one light off makes a board unsolvable, a press that darkens it does not.
    fn press_cells(&mut self) -> Result<(), Ended> {
        let Some(stamp) = self.bounds.stamp else { return Ok(()) };
        let cells_of = |grid: usize| (0..self.best[grid].cells.len()).map(move |cell| (grid, cell));
        let places: Vec<Place> = (0..self.best.len()).flat_map(cells_of).collect();
        if places.len() > MOST_CELLS_PRESSED {
            return Ok(());
        }
        self.edit_each(&places, &|grid, cell| grid.press(cell, stamp))
    }

    fn edit_each(&mut self, places: &[Place], edit: &dyn Fn(&mut Grid, usize)) -> Result<(), Ended> {
        self.try_edits(0..places.len(), &|case, index| edit(&mut case[places[index].0], places[index].1))
    }
}

/// Orders cases by their size, then by their presses, then by their content. Only an edit that makes a case
/// less is kept, so shrinking ends.
fn simplicity(presses: &Presses, case: &[Grid], other: &[Grid]) -> Ordering {
    let size = |case: &[Grid]| (case.iter().map(|grid| grid.cells.len()).sum::<usize>(), case.len());
    // A proof that there is no solution is harder to follow than any presses.
    let presses_unlike = |case: &[Grid], other: &[Grid]| -> u128 {
        let changed = case.iter().zip(other).filter(|(grid, counterpart)| grid != counterpart);
        changed.map(|(grid, _)| u128::from(presses.count(grid).unwrap_or(u64::MAX))).sum()
    };
    let content = |case: &[Grid]| -> u64 {
        let cells = case.iter().flat_map(|grid| &grid.cells).map(|&cell| u64::from(cell));
        cells.chain(case.iter().map(|grid| grid.name.len() as u64)).sum()
    };
    size(case)
        .cmp(&size(other))
        .then_with(|| presses_unlike(case, other).cmp(&presses_unlike(other, case)))
        .then_with(|| content(case).cmp(&content(other)))
}

/// The cells that are not 0, column by column, since magnets act on their own column only.
fn filled(case: &[Grid]) -> Vec<Place> {
    let mut places = Vec::new();
    for (index, grid) in case.iter().enumerate() {
        for column in 0..grid.columns {
            let cells = (column..grid.cells.len()).step_by(grid.columns);
            places.extend(cells.filter(|&cell| grid.cells[cell] != 0).map(|cell| (index, cell)));
        }
    }
    places
}

fn without(grid: &Grid, rows: Range<usize>, columns: Range<usize>) -> Grid {
    let past = |place, cut: &Range<usize>| if place < cut.start { place } else { place + cut.len() };
    let kept = Grid::from_fn(grid.rows - rows.len(), grid.columns - columns.len(), |row, column| {
        grid.at(past(row, &rows), past(column, &columns))
    });
    Grid { name: grid.name.clone(), ..kept }
}
