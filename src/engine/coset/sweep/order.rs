//! Orders of the positions in which few patterns are open at once.
//!
//! Take any sets of positions that describe the code: its equations, or the supports of a basis. The
//! table never has more digits than there are *open* sets, which have some positions placed and some not. So
//! each step picks an open set and places the rest of it. It picks the one that opens the fewest others.

use crate::engine::algebra::Lists;
use crate::engine::algebra::modular::{self, add_multiple, multiply, negate};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::prime_part::PrimePart;
use crate::engine::random::Random;

/// With more sets than this open, an order is given up.
const MOST_OPEN: usize = 96;
/// With more sets than this at an average position, no order is tried.
const MOST_SETS_A_POSITION: usize = 10;

pub(in crate::engine::coset) struct Sets {
    positions_of: Lists,
    sets_of: Lists,
}

impl Sets {
    /// `None` if they are too dense to be of use.
    pub fn new(positions_of: Lists, length: usize) -> Option<Self> {
        let pairs = positions_of
            .iter()
            .zip(0..)
            .flat_map(|(set, index)| set.iter().map(move |&member| (member as usize, index)));
        let is_sparse = positions_of.total_items() / MOST_SETS_A_POSITION <= length && positions_of.len() > 0;
        let sets_of = is_sparse.then(|| Lists::grouped(length, pairs))?;
        Some(Self { positions_of, sets_of })
    }

    /// A greedy order. Its `variant` says how ties are broken.
    pub fn order(&self, variant: usize, effort: &mut f64, budget: &Budget) -> Result<Option<Vec<u32>>, Stop> {
        let mut random = Random::new(variant as u64);
        let mut front = Front::new(self);
        let mut next = Some(self.farthest_from(self.farthest_from(random.below(self.positions_of.len()))));
        *effort += 30.0 * self.positions_of.total_items() as f64;
        while let Some(set) = next {
            budget.check()?;
            front.finish(set);
            if front.open.len() > MOST_OPEN {
                return Ok(None);
            }
            let ages = 0..front.open.len();
            let score = |age: usize| {
                let set = front.open[age];
                // The oldest set first suits a grid, and the newest a tree.
                let tie = match variant % 4 {
                    0 | 2 => age,
                    1 => MOST_OPEN - age,
                    _ => random.below(MOST_OPEN),
                };
                let opened = front.would_open(set, effort);
                (if variant % 4 == 2 { opened.min(1) } else { opened }, tie, set)
            };
            next = ages.map(score).min().map(|(_, _, set)| set);
        }
        front.order.extend((0..self.sets_of.len() as u32).filter(|&position| !front.is_placed[position as usize]));
        Ok(Some(front.order))
    }

    /// The last set that a breadth-first search reaches.
    fn farthest_from(&self, start: usize) -> usize {
        let mut is_reached = vec![false; self.positions_of.len()];
        is_reached[start] = true;
        let mut queue = std::collections::VecDeque::from([start]);
        let mut last = start;
        while let Some(set) = queue.pop_front() {
            last = set;
            for &other in self.positions_of.get(set).iter().flat_map(|&position| self.sets_of.get(position as usize)) {
                if !std::mem::replace(&mut is_reached[other as usize], true) {
                    queue.push_back(other as usize);
                }
            }
        }
        last
    }
}

/// An order in the making.
struct Front<'a> {
    sets: &'a Sets,
    order: Vec<u32>,
    is_placed: Vec<bool>,
    /// The positions of each set that are not placed.
    left: Vec<usize>,
    /// Oldest first.
    open: Vec<usize>,
    /// The last scoring that counted each set.
    counted_in: Vec<u64>,
    scorings: u64,
}

impl<'a> Front<'a> {
    fn new(sets: &'a Sets) -> Self {
        Self {
            sets,
            order: Vec::new(),
            is_placed: vec![false; sets.sets_of.len()],
            left: sets.positions_of.iter().map(<[u32]>::len).collect(),
            open: Vec::new(),
            counted_in: vec![0; sets.positions_of.len()],
            scorings: 0,
        }
    }

    fn is_untouched(&self, set: usize) -> bool {
        self.left[set] == self.sets.positions_of.get(set).len()
    }

    fn unplaced(&self, set: usize) -> impl Iterator<Item = usize> {
        let positions = self.sets.positions_of.get(set).iter().map(|&position| position as usize);
        positions.filter(|&position| !self.is_placed[position])
    }

    /// Places the rest of a set, first the positions that open the fewest others.
    fn finish(&mut self, set: usize) {
        let sets_of = &self.sets.sets_of;
        let mut positions: Vec<usize> = self.unplaced(set).collect();
        let opened = |position: usize| sets_of.get(position).iter().filter(|&&set| self.is_untouched(set as usize));
        positions.sort_by_cached_key(|&position| (opened(position).count(), opened(position).next().copied()));
        for position in positions {
            self.is_placed[position] = true;
            self.order.push(position as u32);
            for set in sets_of.get(position).iter().map(|&set| set as usize) {
                if self.is_untouched(set) {
                    self.open.push(set);
                }
                self.left[set] -= 1;
            }
        }
        self.open.retain(|&set| self.left[set] > 0);
    }

    /// How many other sets finishing this one would open.
    fn would_open(&mut self, set: usize, effort: &mut f64) -> usize {
        self.scorings += 1;
        let sets = self.sets;
        let mut opened = 0;
        for &position in sets.positions_of.get(set) {
            *effort += 10.0;
            if self.is_placed[position as usize] {
                continue;
            }
            for other in sets.sets_of.get(position as usize).iter().map(|&other| other as usize) {
                let is_new = std::mem::replace(&mut self.counted_in[other], self.scorings) != self.scorings;
                opened += usize::from(is_new && self.is_untouched(other));
            }
        }
        opened
    }
}

/// The supports of generators that are sparse: no multiple of one makes another lighter.
pub(super) fn sparse_supports(parts: &[PrimePart], effort: &mut f64, budget: &Budget) -> Result<Lists, Stop> {
    let mut all = Lists::new();
    for part in parts {
        let support = |row: &[u8]| (0..row.len() as u32).filter(|&position| row[position as usize] != 0).collect();
        let inverses: Vec<u8> =
            (0..part.modulus).map(|value| modular::inverse(value, part.modulus).unwrap_or(0)).collect();
        let mut rows = part.rows.clone();
        let mut supports: Vec<Vec<u32>> = rows.iter().map(|row| support(row)).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for target in 0..rows.len() {
                budget.check()?;
                for source in (0..rows.len()).filter(|&source| source != target) {
                    if supports[source].len() >= 2 * supports[target].len() {
                        continue;
                    }
                    *effort += 20.0 + 2.0 * supports[source].len() as f64;
                    let [row, other] = rows.get_disjoint_mut([target, source]).expect("two rows");
                    if let Some(times) = lightening_multiple(row, other, &supports[source], &inverses) {
                        add_multiple(row, other, times, part.modulus);
                        supports[target] = support(row);
                        *effort += row.len() as f64;
                        has_changed = true;
                    }
                }
            }
        }
        supports.into_iter().for_each(|support| all.push(support));
    }
    Ok(all)
}

/// A multiple of `other` that clears more positions of `row` than it fills. `inverses` is 0 for no unit.
fn lightening_multiple(row: &[u8], other: &[u8], support: &[u32], inverses: &[u8]) -> Option<u8> {
    let modulus = inverses.len() as u8;
    let filled = support.iter().filter(|&&position| row[position as usize] == 0).count();
    if 2 * filled >= support.len() {
        return None;
    }
    let mut cleared = vec![0; inverses.len()];
    for &position in support {
        let ratio = multiply(row[position as usize], inverses[usize::from(other[position as usize])], modulus);
        cleared[usize::from(negate(ratio, modulus))] += 1;
    }
    (1..modulus).max_by_key(|&times| cleared[usize::from(times)]).filter(|&times| cleared[usize::from(times)] > filled)
}
