//! Groups the cells' colours: k-medians, with the light across the board evened out.

use super::colour::{self, Colour, distance};
use super::geometry::{Bounds, LeastSquares, Point};
use super::ranking::ranked;

/// Colours that are closer than this are never told apart.
const LEAST_SEPARATION: f32 = 12.0;
/// The most colours that are told apart when the number of states is not given.
const MOST_UNTOLD_COLOURS: usize = 8;
/// Light scales a channel as if it were this much higher, so that black is lit too.
const BLACK_LEVEL: f32 = 24.0;

#[derive(Clone, Debug)]
pub struct Groups {
    pub centres: Vec<Colour>,
    /// The group of each cell.
    pub labels: Vec<usize>,
    /// The colour of each cell, under even light.
    colours: Vec<Colour>,
    /// The mean distance of a cell from its centre.
    spread: f32,
}

impl Groups {
    /// The most groups that stand well apart, up to `states`. Where that is not known, a third colour
    /// needs more to speak for it: two cells, and a wider gap.
    pub fn find(colours: &[Colour], places: &[Point], states: Option<usize>) -> Self {
        let (most, least_size, least_gap) = states.map_or((MOST_UNTOLD_COLOURS, 2, 0.22), |states| (states, 1, 0.1));
        let mut best = Self::around(vec![colour::median(colours)], colours.to_vec()).evenly_lit(colours, places);
        let levelled = best.colours.clone();
        let mut seeds = [vec![colour::median(colours)], best.centres.clone()];
        for count in 2..=most.min(colours.len() - 1) {
            // Under very uneven light, only the levelled colours fall into the right groups.
            let tries = seeds.iter_mut().zip([colours, &levelled]).map(|(seeds, start)| {
                seeds.push(next_centre(start, seeds));
                let groups = Self::around(seeds.clone(), start.to_vec());
                seeds.clone_from(&groups.centres);
                groups.evenly_lit(colours, places)
            });
            let groups = tries.min_by(|one, other| one.spread.total_cmp(&other.spread)).expect("there are two tries");
            let is_filled = groups.sizes().iter().all(|&size| size >= if count > 2 { least_size } else { 1 });
            // Among plainly different colours, two that are much alike are shades of one.
            let are_shades = groups.separation() < least_gap * groups.diameter();
            if is_filled && !are_shades && groups.separation() > LEAST_SEPARATION + 4.5 * groups.spread {
                best = groups;
            }
        }
        best
    }

    /// Lloyd's iteration from the given centres.
    fn around(centres: Vec<Colour>, colours: Vec<Colour>) -> Self {
        let mut groups = Self { centres, labels: Vec::new(), colours, spread: 0.0 };
        for _ in 0..8 {
            let labels: Vec<usize> = groups.colours.iter().map(|&colour| nearest(&groups.centres, colour).0).collect();
            if labels == groups.labels {
                break;
            }
            groups.labels = labels;
            for group in 0..groups.centres.len() {
                let members: Vec<Colour> = groups.members(group).map(|cell| groups.colours[cell]).collect();
                if !members.is_empty() {
                    groups.centres[group] = colour::median(&members);
                }
            }
        }
        let free_cells = (groups.colours.len() - groups.centres.len()).max(1);
        groups.spread = (0..groups.colours.len()).map(|cell| groups.miss(cell)).sum::<f32>() / free_cells as f32;
        groups
    }

    /// Fits a smooth gain to what the groups leave unexplained, and keeps it if it helps much.
    fn evenly_lit(mut self, seen: &[Colour], places: &[Point]) -> Self {
        let bounds = Bounds::around(places.iter().copied());
        let terms = |place: Point| {
            let offset = (place - bounds.centre()) * (2.0 / bounds.size().length());
            [1.0, offset.x, offset.y, offset.dot(offset) - 0.5]
        };
        for _ in 0..3 {
            if self.spread < 1.0 {
                break;
            }
            let mut system = LeastSquares::new();
            for (cell, &place) in places.iter().enumerate() {
                for (centre, seen) in self.centres[self.labels[cell]].into_iter().zip(seen[cell]) {
                    let level = f64::from(centre + BLACK_LEVEL);
                    system.add(terms(place).map(|term| term * level), f64::from(seen - centre));
                }
            }
            (1..4).for_each(|unknown| system.pull_to_zero(unknown, 40.0));
            let Some(mut weights) = system.solve() else { break };
            weights[0] = 0.0;
            let levelled = seen.iter().zip(places).map(|(colour, &place)| {
                let gain = 1.0 + terms(place).iter().zip(weights).map(|(term, weight)| term * weight).sum::<f64>();
                colour.map(|channel| (channel + BLACK_LEVEL) / (gain as f32).clamp(0.5, 1.6) - BLACK_LEVEL)
            });
            let better = Self::around(self.centres.clone(), levelled.collect());
            if better.spread > 0.85 * self.spread {
                break;
            }
            self = better;
        }
        self
    }

    pub fn members(&self, group: usize) -> impl Iterator<Item = usize> {
        (0..self.labels.len()).filter(move |&cell| self.labels[cell] == group)
    }

    pub fn sizes(&self) -> Vec<usize> {
        (0..self.centres.len()).map(|group| self.members(group).count()).collect()
    }

    fn miss(&self, cell: usize) -> f32 {
        distance(self.colours[cell], self.centres[self.labels[cell]])
    }

    /// The distance from a colour to the nearest centre but that of `group`.
    fn distance_to_others(&self, colour: Colour, group: usize) -> f32 {
        let others = self.centres.iter().enumerate().filter(|&(other, _)| other != group);
        others.map(|(_, &centre)| distance(centre, colour)).fold(f32::INFINITY, f32::min)
    }

    fn gaps(&self) -> impl Iterator<Item = f32> {
        self.centres.iter().enumerate().map(|(group, &centre)| self.distance_to_others(centre, group))
    }

    fn separation(&self) -> f32 {
        self.gaps().fold(f32::INFINITY, f32::min)
    }

    fn diameter(&self) -> f32 {
        let distances =
            self.centres.iter().flat_map(|&one| self.centres.iter().map(move |&other| distance(one, other)));
        distances.fold(0.0, f32::max)
    }

    /// How plainly the cells fall into their groups: 0 for one group, and about 10 for flat black and white.
    pub fn clarity(&self) -> f32 {
        if self.centres.len() < 2 { 0.0 } else { self.separation() / (40.0 + 6.0 * self.spread) }
    }

    /// For each cell, whether it fits no colour well.
    pub fn doubts(&self) -> Vec<bool> {
        if self.centres.len() < 2 {
            return (0..self.labels.len()).map(|cell| self.miss(cell) > LEAST_SEPARATION).collect();
        }
        let (sizes, gaps): (_, Vec<f32>) = (self.sizes(), self.gaps().collect());
        // A lone cell that is just a little off another colour may only be under the pointer.
        let is_highlight = |group: usize| sizes[group] == 1 && gaps[group] < 45.0 + 6.0 * self.spread;
        let is_doubtful = |(cell, &group): (usize, &usize)| {
            // Where the other cells are clean, a smaller miss stands out.
            let share = if self.miss(cell) > 40.0 + 4.0 * self.spread { 0.2 } else { 0.4 };
            is_highlight(group) || self.miss(cell) > share * self.distance_to_others(self.colours[cell], group)
        };
        self.labels.iter().enumerate().map(is_doubtful).collect()
    }
}

fn nearest(centres: &[Colour], colour: Colour) -> (usize, f32) {
    let distances = centres.iter().map(|&centre| colour::squared_distance(centre, colour)).enumerate();
    let (group, squared) = distances.min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is a centre");
    (group, squared.sqrt())
}

/// The colour that, as one more centre, brings the cells nearest to a centre in sum. Distances are not
/// squared, so one odd cell weighs less than a whole colour.
fn next_centre(colours: &[Colour], centres: &[Colour]) -> Colour {
    const MOST_TRIED: usize = 32;
    let misses: Vec<f32> = colours.iter().map(|&colour| nearest(centres, colour).1).collect();
    let by_miss = ranked(0..colours.len(), |&cell| misses[cell].into());
    let gain = |centre: Colour| -> f32 {
        colours.iter().zip(&misses).map(|(&colour, miss)| (miss - distance(colour, centre)).max(0.0)).sum()
    };
    let tried = by_miss
        .into_iter()
        .step_by(colours.len().div_ceil(MOST_TRIED))
        .map(|cell| (colours[cell], gain(colours[cell])));
    tried.max_by(|one, other| one.1.total_cmp(&other.1)).expect("there is a cell").0
}
