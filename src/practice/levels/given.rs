//! The boards that a generator has given, remembered in 128 bits each.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::symmetry::Mapping;

#[derive(Debug, Default)]
pub(super) struct Given {
    hashers: [RandomState; 2],
    fingerprints: HashSet<[u64; 2]>,
}

impl Given {
    fn fingerprint(&self, cells: &[i64]) -> [u64; 2] {
        self.hashers.each_ref().map(|hasher| hasher.hash_one(cells))
    }

    /// Its copies under these mappings count as given too.
    pub fn insert(&mut self, cells: &[i64], mappings: &[Mapping]) {
        self.fingerprints.insert(self.fingerprint(cells));
        for mapping in mappings {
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
