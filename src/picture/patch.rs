//! A cell as a small square of colours, seen through the perspective.

use super::colour::{self, Colour};
use super::geometry::{Perspective, Point, point};
use super::pixels::Sampler;

const SIDE: usize = 9;

/// The look of a whole cell, out to the middle of the gaps round it. The samples overlap, so that a
/// thin grid line counts the same wherever it falls.
pub struct Patch {
    samples: [Colour; SIDE * SIDE],
    /// How far it is from being of one colour.
    detail: f32,
}

impl Patch {
    pub fn new(sampler: &Sampler, perspective: &Perspective, place: Point) -> Self {
        let spacing = 1.0 / (SIDE - 1) as f64;
        let size = sample_size(perspective, place, 1.5 * spacing);
        let samples = std::array::from_fn(|index| {
            let offset = point((index % SIDE) as f64 * spacing - 0.5, (index / SIDE) as f64 * spacing - 0.5);
            sampler.mean(perspective.at(place + offset), size)
        });
        Self { samples, detail: detail(&samples) }
    }

    /// The middle of the cell, which the neighbours and the board's frame do not reach.
    fn face(&self) -> [Colour; 25] {
        std::array::from_fn(|index| self.samples[(2 + index / 5) * SIDE + 2 + index % 5])
    }

    pub fn has_same_face(&self, other: &Self) -> bool {
        difference(&self.face(), &other.face()) < 16.0 + 0.3 * detail(&other.face())
    }

    /// Whether it shows the same thing as a known cell. The bar is set by the cell's own detail, so bare
    /// background never passes for a cell, however faint the cell's outline is. Each side must match by
    /// itself, since the background beside a board shares one side with it.
    pub fn looks_like(&self, cell: &Self) -> bool {
        let matches = |(here, there): ([Colour; 3 * SIDE], [Colour; 3 * SIDE])| {
            detail(&there) > 1.5 && difference(&here, &there) < 0.75 * detail(&there)
        };
        difference(&self.samples, &cell.samples) < 0.55 * cell.detail
            && self.sides().into_iter().zip(cell.sides()).all(matches)
    }

    /// The three outer lines of samples at the top, the bottom, the left and the right.
    fn sides(&self) -> [[Colour; 3 * SIDE]; 4] {
        let (far, at) = (SIDE - 3, |row: usize, column: usize| self.samples[row * SIDE + column]);
        let rows = |first: usize| std::array::from_fn(|index| at(first + index / SIDE, index % SIDE));
        let columns = |first: usize| std::array::from_fn(|index| at(index % SIDE, first + index / SIDE));
        [rows(0), rows(far), columns(0), columns(far)]
    }

    /// Whether nothing is drawn here. The rim is left out, since the neighbours reach into it.
    pub fn is_blank(&self) -> bool {
        let inner = self.samples.chunks_exact(SIDE).skip(1).take(SIDE - 2).flat_map(|row| &row[1..SIDE - 1]);
        inner.into_iter().all(|&sample| colour::distance(sample, self.centre()) < 12.0)
    }

    pub fn centre(&self) -> Colour {
        self.samples[SIDE * SIDE / 2]
    }
}

fn detail<const COUNT: usize>(samples: &[Colour; COUNT]) -> f32 {
    difference(samples, &[colour::mean(samples); COUNT])
}

/// The root mean square of the distances.
fn difference(one: &[Colour], other: &[Colour]) -> f32 {
    let total: f32 = one.iter().zip(other).map(|(&one, &other)| colour::squared_distance(one, other)).sum();
    (total / one.len() as f32).sqrt()
}

/// The size in the picture of a sample that covers `share` of a cell each way.
pub fn sample_size(perspective: &Perspective, place: Point, share: f64) -> Point {
    let [across, down] = perspective.steps(place);
    point(across.length(), down.length()) * share
}
