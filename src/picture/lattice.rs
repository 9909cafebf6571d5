//! Grows lattices of blobs. A blob and its nearest like neighbours give two steps; lines of places
//! are then added on each side for as long as they hold blobs, and the perspective is fitted anew.

use std::collections::BTreeMap;

use super::blobs::{Blob, Blobs};
use super::geometry::{Perspective, Point, point, ratio};
use super::ranking::ranked;

/// A lit cell may glow or swell, so cells need not be of just one size.
const MOST_SIZE_RATIO: f64 = 1.5;
/// How far a blob may be from its place, as a share of the step.
const TOLERANCE: f64 = 0.18;
/// Small lamps may be this many times their own width apart.
const LONGEST_STEP: f64 = 6.0;
/// The most rows or columns that are found unaided.
pub const MOST_LINES: i32 = 64;

/// A column and a row. The seed is at zero.
pub type Place = (i32, i32);

pub fn on_board((column, row): Place) -> Point {
    point(column.into(), row.into())
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

pub const SIDES: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];

/// A rectangle of places, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Window {
    pub fn rows(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn columns(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn count(self) -> usize {
        (self.rows() * self.columns()) as usize
    }

    /// Row by row.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.top..=self.bottom).flat_map(move |row| (self.left..=self.right).map(move |column| (column, row)))
    }

    pub fn contains(self, (column, row): Place) -> bool {
        (self.left..=self.right).contains(&column) && (self.top..=self.bottom).contains(&row)
    }

    /// With one side moved outwards by `lines`.
    pub fn moved(self, side: Side, lines: i32) -> Self {
        match side {
            Side::Top => Self { top: self.top - lines, ..self },
            Side::Right => Self { right: self.right + lines, ..self },
            Side::Bottom => Self { bottom: self.bottom + lines, ..self },
            Side::Left => Self { left: self.left - lines, ..self },
        }
    }

    /// The outermost line on one side.
    pub fn edge(self, side: Side) -> Self {
        match side {
            Side::Top => Self { bottom: self.top, ..self },
            Side::Right => Self { left: self.right, ..self },
            Side::Bottom => Self { top: self.bottom, ..self },
            Side::Left => Self { right: self.left, ..self },
        }
    }

    /// The line just outside one side.
    pub fn beyond(self, side: Side) -> Self {
        self.moved(side, 1).edge(side)
    }

    pub fn is_too_large(self) -> bool {
        self.rows().max(self.columns()) > MOST_LINES
    }
}

pub struct Lattice {
    pub perspective: Perspective,
    pub window: Window,
    /// The index of the blob at each place that has one.
    pub members: BTreeMap<Place, usize>,
    seed: Blob,
    seed_pitch: f64,
}

/// The lattices of at least six blobs, the most promising first.
pub fn find(blobs: &Blobs) -> Vec<Lattice> {
    // The steps of the lattices that each blob is in. As a seed it would only give those again.
    let mut known_steps: Vec<Vec<[Point; 2]>> = vec![Vec::new(); blobs.all.len()];
    let mut lattices = Vec::new();
    // Bounds the time on a picture that is all pattern, such as a page of text.
    let mut places_left: usize = 60_000;
    let seeds = ranked(0..blobs.all.len(), |&index| blobs.all[index].side());
    // The gaps between discs are blobs too, and are nearer than the next disc. So upright steps are tried by themselves.
    for (index, most_slope) in [0.3, 1.0].into_iter().flat_map(|slope| seeds.iter().map(move |&index| (index, slope))) {
        let seed = blobs.all[index];
        let Some(steps) = steps_from(&seed, most_slope, blobs) else { continue };
        let agrees =
            |known: &[Point; 2]| (0..2).all(|axis| (known[axis] - steps[axis]).length() < 0.1 * steps[axis].length());
        if known_steps[index].iter().any(agrees) {
            continue;
        }
        let lattice = Lattice::grow(seed, steps, blobs);
        let Some(left) = places_left.checked_sub(lattice.window.count()) else { break };
        places_left = left;
        if lattice.members.len() >= 6 {
            for &place in lattice.members.keys() {
                for (index, _) in lattice.blobs_at(place, blobs).filter(|(_, blob)| blob.size_ratio(&seed) < 1.2) {
                    known_steps[index].push(lattice.perspective.steps(on_board(place)));
                }
            }
            lattices.push(lattice);
        }
    }
    ranked(lattices, Lattice::promise)
}

/// The steps to the nearest like blobs, across and down, if they could be those of a board.
fn steps_from(seed: &Blob, most_slope: f64, blobs: &Blobs) -> Option<[Point; 2]> {
    // Most neighbours are close, and a short reach is much cheaper.
    let [across, down] = [2.0, LONGEST_STEP].into_iter().find_map(|reach| {
        let mut nearest: [Option<Point>; 2] = [None; 2];
        for (_, blob) in blobs.near(seed.centre, reach * seed.side()) {
            let step = blob.centre - seed.centre;
            let (axis, along, own_size) =
                if step.x.abs() > step.y.abs() { (0, step.x, seed.size.x) } else { (1, step.y, seed.size.y) };
            let is_nearest = nearest[axis].is_none_or(|best| step.dot(step) < best.dot(best));
            let is_level = step.x.abs().min(step.y.abs()) <= most_slope * along.abs();
            if is_nearest && is_level && step.length() > 0.85 * own_size && blob.size_ratio(seed) < 1.3 {
                nearest[axis] = Some(step * along.signum());
            }
        }
        Some([nearest[0]?, nearest[1]?])
    })?;
    let is_square = across.dot(down).abs() < 0.4 * across.length() * down.length();
    (is_square && ratio(across.length(), down.length()) < 2.6).then_some([across, down])
}

impl Lattice {
    fn grow(seed: Blob, [across, down]: [Point; 2], blobs: &Blobs) -> Self {
        let perspective = Perspective::flat(seed.centre, across, down);
        let window = Window { left: 0, top: 0, right: 0, bottom: 0 };
        let seed_pitch = perspective.pitch(Point::default());
        let mut lattice = Self { perspective, window, members: BTreeMap::new(), seed, seed_pitch };
        lattice.gather(window, blobs);
        loop {
            let before = lattice.window;
            for side in SIDES {
                let (wider, line) = (lattice.window.moved(side, 1), lattice.window.beyond(side));
                if !wider.is_too_large() && 5 * lattice.gather(line, blobs) >= line.count() {
                    lattice.window = wider;
                }
            }
            lattice.members.retain(|&place, _| lattice.window.contains(place));
            lattice.refit(lattice.window, blobs);
            if lattice.window == before {
                break;
            }
        }
        // The final fit finds blobs that the first steps missed, and drops those that they let in.
        lattice.members.clear();
        lattice.gather(lattice.window, blobs);
        lattice
    }

    /// Takes in the blobs at these places, and counts them.
    fn gather(&mut self, window: Window, blobs: &Blobs) -> usize {
        let before = self.members.len();
        for place in window.places() {
            if let Some(index) = self.blob_for(place, blobs) {
                self.members.insert(place, index);
            }
        }
        self.members.len() - before
    }

    /// The blobs that are centred on a place, with their sizes as they would be where the seed is.
    pub fn blobs_at<'a>(&self, place: Place, blobs: &'a Blobs) -> impl Iterator<Item = (usize, Blob)> + use<'a> {
        let [across, down] = self.perspective.steps(on_board(place));
        let nearness = self.perspective.pitch(on_board(place)) / self.seed_pitch;
        let reach = if ratio(nearness, 1.0) < 3.0 { TOLERANCE * across.length().min(down.length()) } else { 0.0 };
        blobs
            .near(self.perspective.at(on_board(place)), reach)
            .filter(move |(_, blob)| blob.size.x < 1.15 * across.length() && blob.size.y < 1.15 * down.length())
            .map(move |(index, blob)| (index, Blob { size: blob.size * (1.0 / nearness), ..*blob }))
    }

    /// The blob at a place that is most like the seed, if it is like it at all.
    pub fn blob_for(&self, place: Place, blobs: &Blobs) -> Option<usize> {
        self.blobs_at(place, blobs)
            .map(|(index, blob)| (index, blob.size_ratio(&self.seed)))
            .filter(|&(_, size_ratio)| size_ratio < MOST_SIZE_RATIO)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(index, _)| index)
    }

    /// Fits the perspective to the members in a window.
    pub fn refit(&mut self, window: Window, blobs: &Blobs) {
        let inside = self.members.iter().filter(|&(&place, _)| window.contains(place));
        let mut pairs: Vec<_> = inside.map(|(&place, &index)| (on_board(place), blobs.all[index].centre)).collect();
        let Some(rough) = Perspective::fit(&pairs, self.seed_pitch) else { return };
        // A pointer or a glow moves a blob's centre, so the worst are left out of a second fit.
        let miss = |&(place, seen): &(Point, Point)| (rough.at(place) - seen).length();
        let mean_miss = pairs.iter().map(miss).sum::<f64>() / pairs.len() as f64;
        pairs.retain(|pair| miss(pair) <= 2.0 * mean_miss);
        self.perspective = Perspective::fit(&pairs, self.seed_pitch / 2.0).unwrap_or(rough);
    }

    /// How near in size to the seed the best blob is at any point of the board's plane, if there is a like one.
    pub fn size_ratio_near(&self, place: Point, blobs: &Blobs) -> Option<f64> {
        let near = blobs.near(self.perspective.at(place), TOLERANCE * self.perspective.pitch(place));
        near.map(|(_, blob)| blob.size_ratio(&self.seed))
            .filter(|&ratio| ratio < MOST_SIZE_RATIO)
            .min_by(f64::total_cmp)
    }

    /// Whether the steps are those of every other row of a honeycomb, which is a lattice too.
    pub fn may_be_honeycomb(&self) -> bool {
        let [across, down] = self.perspective.steps(Point::default());
        let is_round = ratio(self.seed.size.x, self.seed.size.y) < 1.4;
        is_round && ratio(ratio(across.length(), down.length()), 3f64.sqrt()) < 1.04
    }

    /// Large, full lattices come first.
    fn promise(&self) -> f64 {
        let members = self.members.len() as f64;
        self.seed_pitch * members.powf(0.7) * members / self.window.count() as f64
    }
}
