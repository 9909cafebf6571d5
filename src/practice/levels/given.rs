//! The boards that a generator has given, remembered in 128 bits each.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::symmetry::Symmetries;
use crate::engine::budget::{Budget, Stop};
use crate::model::Puzzle;

#[derive(Debug, Default)]
pub(super) struct Given {
    /// Whether a board's turned and mirrored copies count as given too.
    pub counts_copies: bool,
    symmetries: Option<Symmetries>,
    hashers: [RandomState; 2],
    fingerprints: HashSet<[u64; 2]>,
}

impl Given {
    pub fn prepare(&mut self, template: &Puzzle, budget: &Budget) -> Result<(), Stop> {
        if self.counts_copies && self.symmetries.is_none() {
            self.symmetries = Some(Symmetries::of(template, budget)?);
        }
        Ok(())
    }

    fn fingerprint(&self, cells: &[i64]) -> [u64; 2] {
        self.hashers.each_ref().map(|hasher| hasher.hash_one(cells))
    }

    pub fn insert(&mut self, cells: &[i64]) {
        self.fingerprints.insert(self.fingerprint(cells));
        for mapping in self.symmetries.iter().flat_map(Symmetries::all) {
            let copy: Vec<i64> = (0..cells.len()).map(|cell| cells[mapping.image(cell)]).collect();
            self.fingerprints.insert(self.fingerprint(&copy));
        }
    }

    pub fn contains(&self, cells: &[i64]) -> bool {
        self.fingerprints.contains(&self.fingerprint(cells))
    }

    pub fn len(&self) -> usize {
        self.fingerprints.len()
    }
}
