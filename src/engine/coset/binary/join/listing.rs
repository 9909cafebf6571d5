//! The transform of one class, which lists its keys with the highest scores.

use std::collections::BTreeMap;

use super::super::spectrum::{JOBS_A_ROUND, Sink, Spectrum};
use super::class::Class;
use super::orbits::{KeyMap, SlicedBasis};
use crate::engine::budget::{Budget, Claim, Stop};

/// A key, and the room that its list has to grow.
pub(super) const BYTES_A_KEY: usize = 16;
const MOST_KEYS_A_JOB: usize = 1 << 18;

/// Keys by their score.
#[derive(Clone)]
pub(super) struct List {
    pub by_score: BTreeMap<i32, Vec<u64>>,
    /// The list has every key from this score up, of those that were transformed, and no other.
    pub depth: i32,
    len: usize,
    most_keys: usize,
}

impl List {
    fn new(depth: i32, most_keys: usize) -> Self {
        Self { by_score: BTreeMap::new(), depth, len: 0, most_keys }
    }

    fn raise_depth(&mut self, depth: i32) {
        if depth > self.depth {
            self.depth = depth;
            self.by_score = self.by_score.split_off(&depth);
            self.len = self.by_score.values().map(Vec::len).sum();
        }
    }

    /// Drops the lowest scores while the list is too long, but none from `kept` up.
    fn trim(&mut self, kept: i32) {
        while self.len > self.most_keys
            && let Some((&lowest, _)) = self.by_score.first_key_value()
            && lowest < kept
        {
            self.raise_depth(lowest + 1);
        }
    }
}

impl Sink for List {
    fn least_score(&self) -> i32 {
        self.depth
    }

    fn take(&mut self, key: u64, score: i32) {
        self.by_score.entry(score).or_default().push(key);
        self.len += 1;
        self.trim(i32::MAX);
    }
}

/// How deep a list should be.
#[derive(Clone, Copy)]
pub(super) struct Request {
    /// The lowest score that is of use.
    pub depth: i32,
    /// A longer list is cut short, ...
    pub most_keys: usize,
    /// ... but if that would lose a key with this score or more, the memory is short.
    pub needed: i32,
}

pub(super) struct Listing {
    basis: SlicedBasis,
    spectrum: Spectrum,
    list: List,
    needed: i32,
    memory: Claim,
}

impl Listing {
    /// `symmetries` are those that keep the class in place. Only some slices are listed if there are any.
    pub fn new(
        class: &Class,
        origin: &[u64],
        symmetries: &[KeyMap],
        request: Request,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let _scratch = budget.claim(class.len() * size_of::<u64>())?;
        let mut basis =
            SlicedBasis::new(class.rank(), Spectrum::bits_above_block(class.rank(), class.len()), symmetries);
        let signatures: Vec<u64> = class.forms.iter().map(|&form| basis.convert(form)).collect();
        Ok(Self {
            spectrum: Spectrum::new(class.rank(), &signatures, origin, basis.slices(symmetries), budget)?,
            basis,
            list: List::new(request.depth, request.most_keys),
            needed: request.needed,
            memory: budget.claim(0)?,
        })
    }

    pub fn is_done(&self) -> bool {
        self.spectrum.is_done()
    }

    /// Returns the effort that it took.
    pub fn next_round(&mut self, budget: &Budget) -> Result<f64, Stop> {
        let keys_a_job = (budget.memory_left() / 4 / JOBS_A_ROUND / BYTES_A_KEY).min(MOST_KEYS_A_JOB);
        let _jobs = budget.claim(keys_a_job * JOBS_A_ROUND * BYTES_A_KEY)?;
        let round = self.spectrum.next_round(&List::new(self.list.depth, keys_a_job), budget)?;
        for job in round.sinks {
            self.list.raise_depth(job.depth);
            if self.list.depth > self.needed {
                return Err(Stop::Memory);
            }
            budget.resize(&mut self.memory, (self.list.len + job.len).saturating_mul(BYTES_A_KEY))?;
            for (&score, found) in job.by_score.range(self.list.depth..) {
                let keys = found.iter().map(|&coordinates| self.basis.key(coordinates));
                self.list.by_score.entry(score).or_default().extend(keys);
                self.list.len += found.len();
            }
            self.list.trim(self.needed);
        }
        Ok(round.effort)
    }

    pub fn finish(self) -> (List, Claim) {
        (self.list, self.memory)
    }
}
