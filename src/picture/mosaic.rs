//! Finds upright boards with no gaps, where neighbours of one colour merge and few cells are blobs.
//! Within the board's outline, every edge then lies on one of a few evenly spaced lines.

use super::colour;
use super::geometry::{Bounds, Perspective, Point, point, ratio};
use super::grid::{Found, Grid};
use super::patch::Patch;
use super::pixels::Sampler;
use super::ranking::ranked;

const MOST_OUTLINES: usize = 6;
const MOST_LINES: usize = 24;
/// How many strips the outline is cut into, along and across, to look for edges.
const STEPS: usize = 256;
const STRIPS: usize = 36;
/// A smaller change of colour is not an edge.
const LEAST_CHANGE: f32 = 20.0;

/// `outlines` may repeat. With a `size`, only boards of these rows and columns are looked for.
pub fn find(sampler: &Sampler, picture: Bounds, outlines: &[Bounds], size: Option<(usize, usize)>) -> Vec<Found> {
    let mut distinct = vec![picture];
    for &outline in outlines {
        let differs = |other: &Bounds| {
            (outline.min - other.min).length() + (outline.max - other.max).length() > 0.02 * outline.size().length()
        };
        if distinct.iter().all(differs) {
            distinct.push(outline);
            distinct = ranked(distinct, |outline| outline.size().x * outline.size().y);
            distinct.truncate(MOST_OUTLINES);
        }
    }
    distinct.into_iter().filter_map(|outline| divide(sampler, inside_frame(sampler, outline), size)).collect()
}

fn inside_frame(sampler: &Sampler, outline: Bounds) -> Bounds {
    let [(left, right), (top, bottom)] = Edges::within(sampler, outline).map(|edges| edges.frame());
    let Point { x: width, y: height } = outline.size();
    Bounds {
        min: outline.min + point(left * width, top * height),
        max: outline.max - point(right * width, bottom * height),
    }
}

fn divide(sampler: &Sampler, outline: Bounds, size: Option<(usize, usize)>) -> Option<Found> {
    let Point { x: width, y: height } = outline.size();
    let [across, down] = Edges::within(sampler, outline);
    let (row_counts, column_counts) = (down.divisions(), across.divisions());
    let elongation = |(rows, columns): (usize, usize)| ratio(width / columns as f64, height / rows as f64);
    let sizes = row_counts.iter().flat_map(|&rows| column_counts.iter().map(move |&columns| (rows, columns)));
    let (rows, columns) = sizes
        .filter(|&found| size.map_or(elongation(found) < 1.3, |size| size == found))
        .min_by_key(|(rows, columns)| rows * columns)?;

    let step = point(width / columns as f64, height / rows as f64);
    let perspective = Perspective::flat(outline.min + step * 0.5, point(step.x, 0.0), point(0.0, step.y));
    let grid = Grid::rectangle(rows, columns, perspective, Point::default());
    let lines_seen =
        (across.lines_seen(columns, rows) + down.lines_seen(rows, columns)) as f64 / (rows + columns - 2) as f64;
    let enclosed = enclosed_share(sampler, &grid);
    let is_sure = enclosed > 0.9 && (size.is_some() || (lines_seen > 0.6 && elongation((rows, columns)) < 1.15));
    // Digits in the middle of the cells would pass for lines too, but they leave no cell plain.
    let is_plain = |place: &&Point| Patch::new(sampler, &perspective, **place).is_blank();
    let plain = grid.places.iter().flatten().filter(is_plain).count() as f64 / (rows * columns) as f64;
    let support = 0.85 * lines_seen.sqrt() * enclosed * enclosed;
    let is_board = step.x.min(step.y) >= 8.0 && lines_seen >= 0.5 && plain >= 0.7;
    is_board.then(|| Found { grid, support, is_sure, blanks: Vec::new() })
}

/// The share of the outer cells that visibly end at the outline. Where dark cells are of the colour of
/// the background, the board may go on unseen.
fn enclosed_share(sampler: &Sampler, grid: &Grid) -> f64 {
    let (right, bottom) = ((grid.columns - 1) as f64, (grid.rows - 1) as f64);
    let of_columns = (0..grid.columns).map(|column| column as f64);
    let of_rows = (0..grid.rows).map(|row| row as f64);
    let ends: Vec<(Point, Point)> = of_columns
        .flat_map(|x| [(point(x, 0.0), point(0.0, -1.0)), (point(x, bottom), point(0.0, 1.0))])
        .chain(of_rows.flat_map(|y| [(point(0.0, y), point(-1.0, 0.0)), (point(right, y), point(1.0, 0.0))]))
        .collect();
    let is_closed = |&&(place, outwards): &&(Point, Point)| {
        let at = |step: u8| grid.perspective.at(place + outwards * (0.35 + 0.01 * f64::from(step)));
        let colour = |step| sampler.mean(at(step), Point::default());
        !sampler.contains(at(20)) || (1..=30).any(|step| colour::distance(colour(step), colour(0)) > LEAST_CHANGE / 2.0)
    };
    ends.iter().filter(is_closed).count() as f64 / ends.len() as f64
}

/// At each step along one axis, how many strips have an edge there.
struct Edges([u32; STEPS - 1]);

impl Edges {
    /// Across and down.
    fn within(sampler: &Sampler, outline: Bounds) -> [Self; 2] {
        let (width, height) = (point(outline.size().x, 0.0), point(0.0, outline.size().y));
        [Self::along(sampler, outline.min, width, height), Self::along(sampler, outline.min, height, width)]
    }

    fn along(sampler: &Sampler, origin: Point, length: Point, breadth: Point) -> Self {
        let (step, strip) = (length * (1.0 / STEPS as f64), breadth * (1.0 / STRIPS as f64));
        let mut counts = [0; STEPS - 1];
        for index in 0..STRIPS {
            let start = origin + strip * (index as f64 + 0.5) + step * 0.5;
            let colours: [_; STEPS] =
                std::array::from_fn(|at| sampler.mean(start + step * at as f64, step + strip * 0.5));
            for (count, pair) in counts.iter_mut().zip(colours.windows(2)) {
                *count += u32::from(colour::distance(pair[0], pair[1]) > LEAST_CHANGE);
            }
        }
        Self(counts)
    }

    /// The shares of the length that a frame takes at the start and at the end.
    fn frame(&self) -> (f64, f64) {
        const THICKEST: usize = 9;
        let is_line = |step: usize| 4 * self.0[step - 1] as usize > 3 * STRIPS;
        let share = |step: Option<usize>| step.unwrap_or(0) as f64 / STEPS as f64;
        (share((1..=THICKEST).rfind(|&step| is_line(step))), share((1..=THICKEST).rfind(|&step| is_line(STEPS - step))))
    }

    /// The edges, each with the line that it is on if the axis is cut into `parts`.
    fn on_lines(&self, parts: usize) -> impl Iterator<Item = (Option<usize>, u32)> {
        let slack = (0.018 * parts as f64).clamp(0.07, 0.18);
        (1..).zip(self.0).map(move |(step, count)| {
            let at = f64::from(step) * parts as f64 / STEPS as f64;
            (((at - at.round()).abs() <= slack).then_some(at.round() as usize), count)
        })
    }

    /// The numbers of parts that put nearly all inner edges on a line. Long edges weigh more than those of a pointer.
    fn divisions(&self) -> Vec<usize> {
        let fits = |&parts: &usize| {
            let (mut on, mut off) = (0, 0);
            for (line, count) in self.on_lines(parts) {
                match line {
                    None => off += count * count,
                    Some(line) if (1..parts).contains(&line) => on += count * count,
                    Some(_) => {}
                }
            }
            on > 9 * off
        };
        (2..=MOST_LINES).filter(fits).collect()
    }

    /// How many of the inner lines have an edge about a cell long on them, if `crossing` cells lie along each.
    fn lines_seen(&self, parts: usize, crossing: usize) -> usize {
        let least = (3 * STRIPS / (4 * crossing)) as u32;
        (1..parts).filter(|&line| self.on_lines(parts).any(|(on, count)| on == Some(line) && count >= least)).count()
    }
}
