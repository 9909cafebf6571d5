//! Reads the cells of a grid. The state may show in a small lamp, in the whole face, in the rim round a
//! mark, or in a dither. So several zones of the cells are grouped, and the clearest is believed.

use std::f64::consts::PI;

use super::colour::{self, Colour};
use super::geometry::{Perspective, Point, point};
use super::grid::Found;
use super::groups::Groups;
use super::patch::{Patch, sample_size};
use super::pixels::Sampler;
use super::ranking::ranked;

/// A ring of a cell. The radii are shares of the pitch.
struct Zone {
    inner: f64,
    outer: f64,
    /// The side of one sample.
    grain: f64,
    summary: fn(&[Colour]) -> Colour,
    /// Settles a near tie in favour of the face.
    weight: f32,
}

const ZONES: [Zone; 5] = [
    Zone { inner: 0.0, outer: 0.3, grain: 0.08, summary: colour::median, weight: 1.0 },
    Zone { inner: 0.0, outer: 0.16, grain: 0.05, summary: colour::median, weight: 0.9 },
    Zone { inner: 0.0, outer: 0.06, grain: 0.05, summary: colour::median, weight: 0.7 },
    Zone { inner: 0.31, outer: 0.39, grain: 0.05, summary: colour::median, weight: 0.9 },
    Zone { inner: 0.0, outer: 0.32, grain: 0.16, summary: colour::mean, weight: 0.9 },
];

impl Zone {
    /// The colour of this zone in each cell.
    fn colours(&self, sampler: &Sampler, perspective: &Perspective, places: &[Point]) -> Vec<Colour> {
        const SAMPLES: usize = 32;
        // A sunflower's spiral covers a ring evenly, and beats with no pattern of pixels.
        let golden_angle = PI * (3.0 - 5f64.sqrt());
        let offsets: [Point; SAMPLES] = std::array::from_fn(|index| {
            let share = (index as f64 + 0.5) / SAMPLES as f64;
            let radius = (self.inner.powi(2) * (1.0 - share) + self.outer.powi(2) * share).sqrt();
            let (sine, cosine) = (index as f64 * golden_angle).sin_cos();
            point(cosine, sine) * radius
        });
        let colour = |&place: &Point| {
            let size = sample_size(perspective, place, self.grain);
            (self.summary)(&offsets.map(|offset| sampler.mean(perspective.at(place + offset), size)))
        };
        places.iter().map(colour).collect()
    }
}

/// The cells of a grid, by colour. The colours are in no order yet.
pub struct Reading {
    pub colours: Vec<Colour>,
    /// The colour of each cell, or `None` for a hole.
    pub cells: Vec<Option<usize>>,
    pub doubts: Vec<bool>,
    /// The cells that were taken for holes, because they show only the background.
    pub holes: Vec<usize>,
    pub clarity: f32,
    /// Some state is not drawn at all, so the board may be larger than it seems.
    pub has_unseen_cells: bool,
}

pub fn read(sampler: &Sampler, found: &Found, states: Option<usize>) -> Reading {
    let (bare, background) = bare_cells(sampler, found).unwrap_or_default();
    if !bare.is_empty() {
        let without = read_all_but(sampler, found, states, &bare);
        let is_used = |colour| without.cells.iter().filter(|&&cell| cell == Some(colour)).count() > 1;
        let colours = (0..without.colours.len()).filter(|&colour| is_used(colour)).count();
        // If the bare cells are a state, the others fall into enough colours only by splitting shades.
        let is_state = without.colours.iter().any(|&colour| colour::distance(colour, background) < 25.0);
        if colours >= states.unwrap_or(2) && without.clarity > 1.5 && !is_state {
            return without;
        }
    }
    Reading { has_unseen_cells: !bare.is_empty(), ..read_all_but(sampler, found, states, &[]) }
}

/// The blank cells that have the colour of the gaps between the others, and that colour.
fn bare_cells(sampler: &Sampler, found: &Found) -> Option<(Vec<usize>, Colour)> {
    let Found { grid, blanks, .. } = found;
    if blanks.is_empty() {
        return None;
    }
    let colour_at = |cell: usize, offset: Point| {
        let place = grid.places[cell]?;
        Some(sampler.mean(grid.perspective.at(place + offset), sample_size(&grid.perspective, place, 0.04)))
    };
    let drawn = (0..grid.places.len()).filter(|cell| blanks.binary_search(cell).is_err());
    let gaps: Vec<Colour> = drawn.filter_map(|cell| colour_at(cell, point(0.5, 0.5))).collect();
    if gaps.len() < 4 {
        return None;
    }
    let gap = colour::median(&gaps);
    let is_bare =
        |&cell: &usize| colour_at(cell, Point::default()).is_some_and(|seen| colour::distance(seen, gap) < 8.0);
    Some((blanks.iter().copied().filter(is_bare).collect(), gap))
}

fn read_all_but(sampler: &Sampler, Found { grid, .. }: &Found, states: Option<usize>, holes: &[usize]) -> Reading {
    let is_read = |cell: &usize| holes.binary_search(cell).is_err();
    let (indices, places): (Vec<usize>, Vec<Point>) =
        (0..grid.places.len()).filter(is_read).filter_map(|cell| Some((cell, grid.places[cell]?))).unzip();
    let view = |zone: &Zone| {
        View::new(Groups::find(&zone.colours(sampler, &grid.perspective, &places), &places, states), zone)
    };
    let views = ranked(ZONES.iter().map(view), |view| view.merit.into());

    // Two states may differ only in a zone that is less clear on the whole.
    let mut best = &views[0];
    for view in &views[1..] {
        let is_clear = match states {
            Some(_) => view.groups.clarity() > 0.6,
            None => view.groups.clarity() > 1.2 && !view.doubts.contains(&true),
        };
        if is_clear && view.refines(best) {
            best = view;
        }
    }
    let mut doubts = best.doubts.clone();
    let is_rival = |view: &&View| view.merit > 0.75 * best.merit && view.colour_count() == best.colour_count();
    for cell in views.iter().filter(is_rival).flat_map(|rival| rival.disputes(best)) {
        doubts[cell] = true;
    }
    if best.colour_count() == 1 {
        // The states may be shapes, such as arrows, which are not read.
        let patches: Vec<Patch> = places.iter().map(|&place| Patch::new(sampler, &grid.perspective, place)).collect();
        for (doubt, patch) in doubts.iter_mut().zip(&patches) {
            *doubt |= !patch.has_same_face(&patches[patches.len() / 2]);
        }
    }

    let mut reading = Reading {
        colours: best.groups.centres.clone(),
        cells: vec![None; grid.places.len()],
        doubts: vec![false; grid.places.len()],
        holes: holes.to_vec(),
        clarity: best.groups.clarity(),
        has_unseen_cells: false,
    };
    for (index, cell) in indices.into_iter().enumerate() {
        reading.cells[cell] = Some(best.groups.labels[index]);
        reading.doubts[cell] = doubts[index];
    }
    reading
}

/// The cells as one zone shows them.
struct View {
    groups: Groups,
    doubts: Vec<bool>,
    merit: f32,
}

impl View {
    fn new(groups: Groups, zone: &Zone) -> Self {
        let (doubts, sizes) = (groups.doubts(), groups.sizes());
        let sure_share = doubts.iter().filter(|&&doubt| !doubt).count() as f32 / doubts.len() as f32;
        // A mark or a pointer makes a colour of its own, often of one cell.
        let lone = if sizes.contains(&1) { 0.6 } else { 1.0 };
        let merit = zone.weight * groups.clarity() * sure_share.powi(2) * lone / sizes.len() as f32;
        Self { groups, doubts, merit }
    }

    fn colour_count(&self) -> usize {
        self.groups.centres.len()
    }

    /// The cells that this view is sure belong with others, which `other` puts in another colour.
    fn disputes(&self, other: &Self) -> Vec<usize> {
        let mut disputed = Vec::new();
        for group in 0..self.colour_count() {
            let members: Vec<usize> = self.groups.members(group).filter(|&cell| !self.doubts[cell]).collect();
            let votes = |&label: &usize| members.iter().filter(|&&cell| other.groups.labels[cell] == label).count();
            let usual = (0..other.colour_count()).max_by_key(votes);
            disputed.extend(members.iter().filter(|&&cell| Some(other.groups.labels[cell]) != usual));
        }
        disputed
    }

    /// Whether it only splits the colours of `other` further. A mark that lies on cells of several
    /// colours does not.
    fn refines(&self, other: &Self) -> bool {
        self.colour_count() > other.colour_count() && self.disputes(other).iter().all(|&cell| other.doubts[cell])
    }
}
