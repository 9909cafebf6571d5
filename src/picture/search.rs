//! Looks for the board: gathers the grids that it could be, reads each, and keeps the likeliest.

use super::blobs::Blobs;
use super::cells::{self, Reading};
use super::geometry::{Point, ratio};
use super::grid::{Found, Grid};
use super::pixels::{Picture, Sampler};
use super::ranking::ranked;
use super::{extent, lattice, mosaic};

/// The picture is searched at about this many pixels. The second try is for a small board in a large
/// picture, and is made only if the first finds none for sure.
pub const WORKING_PIXELS: [usize; 2] = [600_000, 2_400_000];
/// How many lattices are looked at closely, and how many cells they may have together.
const MOST_LATTICES: usize = 12;
const MOST_CELLS: usize = 5000;

pub struct Candidate {
    pub found: Found,
    pub reading: Reading,
    score: f64,
}

pub fn search(picture: &Picture, size: Option<(usize, usize)>, states: Option<usize>) -> Option<Candidate> {
    let area = picture.bounds().size().x * picture.bounds().size().y;
    let rough = search_at(picture, WORKING_PIXELS[0], size, states);
    if area <= WORKING_PIXELS[0] as f64 || rough.as_ref().is_some_and(Candidate::is_convincing) {
        return rough;
    }
    let fine = search_at(picture, WORKING_PIXELS[1], size, states);
    rough.into_iter().chain(fine).max_by(|one, other| one.score.total_cmp(&other.score))
}

fn search_at(
    picture: &Picture,
    pixels: usize,
    size: Option<(usize, usize)>,
    states: Option<usize>,
) -> Option<Candidate> {
    let raster = picture.reduced(picture.bounds(), pixels);
    let (sampler, blobs) = (Sampler::new(&raster), Blobs::find(&raster));
    let mut cells = 0;
    let lattices = lattice::find(&blobs).into_iter().take(MOST_LATTICES).take_while(|lattice| {
        cells += lattice.window.count();
        cells <= MOST_CELLS
    });
    let mut grids: Vec<Found> = lattices.filter_map(|lattice| extent::settle(lattice, &blobs, &sampler)).collect();
    grids.extend(mosaic::find(&sampler, picture.bounds(), &blobs.outlines, size));
    grids.retain(|Found { grid, .. }| size.is_none_or(|size| size == (grid.rows, grid.columns)));

    let mut candidates: Vec<Candidate> = Vec::new();
    for found in ranked(grids, prominence) {
        let is_hopeless = candidates.iter().any(|best| prominence(&found) < 0.6 * best.score);
        if !is_hopeless
            && !candidates.iter().any(|known| is_same(&known.found.grid, &found.grid) && known.found.is_sure)
        {
            candidates.push(Candidate::new(found, &sampler, states));
        }
    }
    let mut candidates = ranked(candidates, |candidate| candidate.score).into_iter();
    let mut best = candidates.next()?;
    let grid = &best.found.grid;
    let is_rival = |other: Candidate| {
        let is_elsewhere = !grid.bounds().contains(other.found.grid.bounds().centre());
        let has_more_cells =
            other.found.support > best.found.support - 0.1 && other.found.grid.places.len() > grid.places.len();
        // A grid that is sure of itself, with fewer cells that stand elsewhere, cannot be right as well.
        let is_near_cell =
            |at: Point| grid.centres().flatten().any(|centre| (centre - at).length() < 0.15 * grid.pitch());
        let contradicts = other.found.is_sure
            && other.found.grid.places.len() < grid.places.len()
            && (other.score > 0.95 * best.score || !other.found.grid.corners().into_iter().all(is_near_cell));
        other.score > 0.8 * best.score && (is_elsewhere || has_more_cells || contradicts)
    };
    let is_tiny = grid.rows.min(grid.columns) < 3;
    let is_open = is_tiny || best.reading.has_unseen_cells;
    if candidates.any(is_rival) || (is_open && size.is_none()) {
        best.found.is_sure = false;
    }
    // A grid in doubt is still offered if it looks like a board, since it is quicker to mend than to place.
    let has_support = best.found.support > if is_tiny { 0.9 } else { 0.4 };
    let has_colours = best.reading.clarity > 1.5 && best.doubted_share() < 0.15;
    (best.found.is_sure || (has_support && has_colours)).then_some(best)
}

impl Candidate {
    fn new(found: Found, sampler: &Sampler, states: Option<usize>) -> Self {
        let reading = cells::read(sampler, &found, states);
        let mut candidate = Self { found, reading, score: 0.0 };
        // Tiles, keys and letters form grids too, but not of a few distinct colours.
        let clarity = f64::from(candidate.reading.clarity / (candidate.reading.clarity + 0.7));
        let likeness = (0.25 + 0.75 * clarity) * (1.0 - 0.8 * candidate.doubted_share());
        candidate.score = prominence(&candidate.found) * likeness;
        candidate
    }

    fn doubted_share(&self) -> f64 {
        self.reading.doubts.iter().filter(|&&doubt| doubt).count() as f64 / self.reading.doubts.len() as f64
    }

    fn is_convincing(&self) -> bool {
        self.found.is_sure && self.doubted_share() < 0.25
    }
}

/// The most that a grid can score: a board is large, has many cells, and is borne out at each.
fn prominence(Found { grid, support, .. }: &Found) -> f64 {
    let cells = grid.places.len() as f64;
    let thinness = if grid.rows.min(grid.columns) < 3 { 0.5 } else { 1.0 };
    // Of a lattice that skips every other line, and the board itself, the board has the squarer cells.
    let [across, down] = grid.perspective.steps(Point::default());
    let squareness = ratio(across.length(), down.length()).powf(-0.4);
    let side = grid.pitch() * cells.sqrt();
    // Beyond a hundred, more cells hardly make a grid more like a board.
    let plenty = cells.min(100.0).powf(0.2) * cells.powf(0.05);
    side * plenty * squareness * thinness * support * support
}

fn is_same(one: &Grid, other: &Grid) -> bool {
    let mut corners = one.corners().into_iter().zip(other.corners());
    (one.rows, one.columns) == (other.rows, other.columns)
        && corners.all(|(here, there)| (here - there).length() < 0.1 * one.pitch())
}
