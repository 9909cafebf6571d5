//! The top of each class's table of scores.
//!
//! Only the listed slices of each source are stored. All other keys are images of those, and are made
//! when they are asked for.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::filter::Filter;
use super::listing::{BYTES_A_KEY, List};
use super::orbits::Orbit;
use crate::engine::budget::{Budget, Claim, Stop};

pub(super) type Keys = Arc<[u64]>;

pub(super) struct Tops {
    pub orbits: [Orbit; 4],
    /// By source.
    lists: [Option<(List, Claim)>; 4],
    /// By class and score.
    all_keys: FxHashMap<(usize, i32), (Keys, Claim)>,
    /// By class and the lowest score that they hold.
    filters: FxHashMap<(usize, i32), (Arc<Filter>, Claim)>,
}

impl Tops {
    pub fn new(orbits: [Orbit; 4]) -> Self {
        Self { orbits, lists: Default::default(), all_keys: FxHashMap::default(), filters: FxHashMap::default() }
    }

    pub fn is_source(&self, class: usize) -> bool {
        self.orbits[class].source == class
    }

    pub fn has_list(&self, class: usize) -> bool {
        self.lists[self.orbits[class].source].is_some()
    }

    pub fn set_list(&mut self, source: usize, list: Option<(List, Claim)>) {
        self.lists[source] = list;
    }

    fn list(&self, class: usize) -> &List {
        &self.lists[self.orbits[class].source].as_ref().expect("the class is listed").0
    }

    /// Whether every key of the class with at least this score is known.
    pub fn reaches(&self, class: usize, score: i32) -> bool {
        self.list(class).depth <= score
    }

    /// No key of the class scores more.
    pub fn highest(&self, class: usize) -> i32 {
        let list = self.list(class);
        list.by_score.last_key_value().map_or(list.depth - 1, |(&score, _)| score)
    }

    /// The scores from `least` up that some key of the class has, rising.
    pub fn scores_from(&self, class: usize, least: i32) -> Vec<i32> {
        self.list(class).by_score.range(least..).map(|(&score, _)| score).collect()
    }

    /// Keys with this score. Over all classes, they hold an image of every key that has it.
    pub fn representatives(&self, class: usize, score: i32) -> &[u64] {
        let listed = self.list(class).by_score.get(&score).filter(|_| self.is_source(class));
        listed.map_or(&[], Vec::as_slice)
    }

    /// Every key of the class with this score, once.
    pub fn all(&mut self, class: usize, score: i32, budget: &Budget) -> Result<Keys, Stop> {
        if let Some((keys, _)) = self.all_keys.get(&(class, score)) {
            return Ok(Arc::clone(keys));
        }
        let listed = self.list(class).by_score.get(&score).map_or(&[][..], Vec::as_slice);
        let maps = &self.orbits[class].maps;
        let memory = budget.claim(listed.len().saturating_mul(maps.len() * BYTES_A_KEY))?;
        let mut keys: Vec<u64> = self.images(class, listed).collect();
        if maps.len() > 1 {
            keys.sort_unstable();
            keys.dedup();
        }
        let keys = Keys::from(keys);
        self.all_keys.insert((class, score), (Arc::clone(&keys), memory));
        Ok(keys)
    }

    fn images(&self, class: usize, listed: &[u64]) -> impl Iterator<Item = u64> {
        self.orbits[class].maps.iter().flat_map(move |map| listed.iter().map(|&key| map.apply(key)))
    }

    /// The capacity of a filter for the class's keys from `least` up; `None` if they are not all known.
    pub fn filter_capacity(&self, class: usize, least: i32) -> Option<usize> {
        let listed: usize = self.list(class).by_score.range(least..).map(|(_, keys)| keys.len()).sum();
        let keys = listed.checked_mul(self.orbits[class].maps.len())?;
        keys.max(256).checked_next_power_of_two().filter(|_| self.reaches(class, least))
    }

    /// A filter that holds every key of the class from `least` up, and as many lower ones as fit, so that
    /// few filters serve all scores. Needs a [`filter_capacity`](Self::filter_capacity).
    pub fn filter(&mut self, class: usize, least: i32, rank: usize, budget: &Budget) -> Result<Arc<Filter>, Stop> {
        let capacity = self.filter_capacity(class, least).expect("the list is deep enough");
        let by_score = &self.list(class).by_score;
        let mut room = capacity / self.orbits[class].maps.len();
        let mut lowest = i32::MAX;
        for (&score, keys) in by_score.iter().rev() {
            if score < least && keys.len() > room {
                break;
            }
            room -= keys.len();
            lowest = score;
        }
        if let Some((filter, _)) = self.filters.get(&(class, lowest)) {
            return Ok(Arc::clone(filter));
        }
        let memory = budget.claim(4 * capacity)?;
        let keys = by_score.range(lowest..).flat_map(|(_, listed)| self.images(class, listed));
        let filter = Arc::new(Filter::new(keys, capacity, rank));
        self.filters.insert((class, lowest), (Arc::clone(&filter), memory));
        Ok(filter)
    }
}
