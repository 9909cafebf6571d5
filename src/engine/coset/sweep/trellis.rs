//! A sweep in one order: its digits, which of them are fixed for each job, and its cost.

use super::spans::short_spans;
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::Place;
use crate::engine::coset::jobs::MOST_JOBS;
use crate::engine::coset::lane::Width;
use crate::engine::coset::prime_part::PrimePart;

/// A table up to this size stays in the cache of one core.
const CACHED_ENTRIES: f64 = 2.7e5;
/// A job that is longer than this is cut, for the threads, if that costs little.
const NANOSECONDS_A_JOB: f64 = 3e5;
const LITTLE_MORE: f64 = 1.1;
/// To copy one run of entries when a digit starts.
const NANOSECONDS_A_COPY: f64 = 0.7;
/// The way back is kept in one piece up to this many entries.
const SHORTEST_SEGMENT: f64 = 2e6;
/// Days of work.
const HOPELESS: f64 = 1e15;

/// How often to add one pattern. Positions are counted in the order of the sweep.
pub(super) struct Digit {
    pub radix: u8,
    pub start: usize,
    pub values: Vec<u32>,
}

impl Digit {
    pub fn end(&self) -> usize {
        self.start + self.values.len()
    }
}

pub(super) struct Trellis {
    pub order: Vec<u32>,
    pub places: Vec<Place>,
    /// By rising start.
    pub swept: Vec<Digit>,
    /// Each combination of these is a job.
    pub fixed: Vec<Digit>,
    pub load: Load,
    _memory: Claim,
}

/// What one job takes.
pub(super) struct Load {
    /// The size of the table at each position.
    sizes: Vec<f64>,
    /// With lanes of one byte.
    nanoseconds: f64,
    peak: f64,
    /// The way back is recomputed in segments of this many entries.
    pub segment: f64,
}

impl Load {
    fn of<'a>(digits: impl Iterator<Item = &'a Digit> + Clone, places: &[Place]) -> Self {
        let mut growth = vec![0.0; places.len() + 1];
        for digit in digits.clone() {
            growth[digit.start] += f64::from(digit.radix).log2();
            growth[digit.end()] -= f64::from(digit.radix).log2();
        }
        let mut bits = 0.0;
        let size = |growth: &f64| {
            bits += growth;
            f64::exp2(bits).round()
        };
        let sizes: Vec<f64> = growth[..places.len()].iter().map(size).collect();
        let adding = |(&size, place): (&f64, &Place)| {
            let preparing = (3.0 * (size * f64::from(place.turn)).sqrt()).min(0.5 * size);
            60.0 + preparing + size * if size > CACHED_ENTRIES { 0.07 } else { 0.025 }
        };
        let ended: f64 = digits.clone().map(|digit| sizes[digit.end() - 1]).sum();
        let nanoseconds =
            sizes.iter().zip(places).map(adding).sum::<f64>() + 0.1 * ended + NANOSECONDS_A_COPY * copies(digits);
        let peak = sizes.iter().copied().fold(1.0, f64::max);
        Self { sizes, nanoseconds, peak, segment: (ended * peak).sqrt().max(ended.min(SHORTEST_SEGMENT)) }
    }

    pub fn nanoseconds(&self, width: Width) -> f64 {
        self.nanoseconds * (0.3 + 0.7 * width.bytes() as f64)
    }

    /// Two tables, a segment of the way back and the tables from which the others are recomputed.
    pub fn bytes(&self, width: Width) -> usize {
        ((6.0 * self.peak + 2.0 * self.segment) * width.bytes() as f64 + 200.0 * self.sizes.len() as f64) as usize
    }
}

/// A digit that starts repeats each run of entries, and a run is short if few open digits outlast it. Counts the
/// copies, but for the usual short runs of two or three values, which the table repeats in vectors.
fn copies<'a>(digits: impl Iterator<Item = &'a Digit>) -> f64 {
    let mut open: Vec<&Digit> = Vec::new();
    let mut copies = 0.0;
    for digit in digits {
        open.retain(|other| other.end() > digit.start);
        let values = |outlasts: bool| -> f64 {
            let others = open.iter().filter(|other| (other.end() >= digit.end()) == outlasts);
            others.map(|other| f64::from(other.radix)).product()
        };
        let (run, runs) = (values(true), values(false));
        if !matches!((run as u64, digit.radix), (1 | 2 | 4 | 8, 2) | (1, 3)) {
            copies += runs * f64::from(digit.radix);
        }
        open.push(digit);
    }
    copies
}

impl Trellis {
    /// `None` if the sweep would take days or cannot fit.
    pub fn new(
        parts: &[PrimePart],
        place: &dyn Fn(usize) -> Place,
        order: Vec<u32>,
        width: Width,
        effort: &mut f64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let places: Vec<Place> = order.iter().map(|&position| place(position as usize)).collect();
        let mut memory = budget.claim(64 * order.len())?;
        let mut entries = 0;
        let mut swept = Vec::new();
        for part in parts {
            let _spans_memory = budget.claim((2 * part.digits()).saturating_mul(order.len()))?;
            let spans = short_spans(part, &order, effort, budget)?;
            entries += spans.iter().map(|span| span.values.len() + 16).sum::<usize>();
            budget.resize(&mut memory, entries.saturating_mul(4).saturating_add(64 * order.len()))?;
            let reader = part.reader(places.iter().copied());
            for span in spans {
                swept.push(Digit {
                    radix: part.prime,
                    start: span.start,
                    values: reader.values(span.start, &span.values),
                });
            }
        }
        swept.sort_by_cached_key(|digit| digit.start);
        *effort += entries as f64 + 50.0 * order.len() as f64;
        let load = Load::of(swept.iter(), &places);
        let mut trellis = Self { order, places, swept, fixed: Vec::new(), load, _memory: memory };
        while trellis.cost(width) < HOPELESS && trellis.jobs() < MOST_JOBS {
            budget.check()?;
            *effort += 40.0 * trellis.order.len() as f64;
            let fits = trellis.load.bytes(width) <= budget.memory_left() / 2;
            if !trellis.fix_a_digit(!fits) {
                return Ok(fits.then_some(trellis));
            }
        }
        Ok(None)
    }

    pub fn jobs(&self) -> f64 {
        self.fixed.iter().map(|digit| f64::from(digit.radix)).product()
    }

    pub fn cost(&self, width: Width) -> f64 {
        self.jobs() * self.load.nanoseconds(width)
    }

    /// Fixing a digit that is open for nearly all of the work makes the table smaller at no cost.
    fn fix_a_digit(&mut self, at_any_cost: bool) -> bool {
        if self.load.nanoseconds < NANOSECONDS_A_JOB && !at_any_cost {
            return false;
        }
        let mut work_before = vec![0.0];
        for size in &self.load.sizes {
            work_before.push(work_before[work_before.len() - 1] + size);
        }
        let covered = |index: &usize| work_before[self.swept[*index].end()] - work_before[self.swept[*index].start];
        let Some(chosen) = (0..self.swept.len()).max_by(|left, right| covered(left).total_cmp(&covered(right))) else {
            return false;
        };
        let others = self.swept[..chosen].iter().chain(&self.swept[chosen + 1..]);
        let load = Load::of(others, &self.places);
        let is_cheap = f64::from(self.swept[chosen].radix) * load.nanoseconds <= LITTLE_MORE * self.load.nanoseconds;
        if is_cheap || at_any_cost {
            self.load = load;
            self.fixed.push(self.swept.remove(chosen));
        }
        is_cheap || at_any_cost
    }
}
