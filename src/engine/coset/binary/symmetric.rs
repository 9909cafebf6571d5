//! Good words early, from among those that are themselves symmetric. Proves nothing.
//!
//! The words that a group of `k` symmetries leaves as they are form a coset of about a `k`th of the
//! dimension. Its weights spread `√k` times as widely, so its lightest word is about as light as that
//! of the whole. Each such coset is folded to one position an orbit, and searched like any other.
//!
//! Cost: a search of each folded coset, smallest first. Tested against trying every symmetric word.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::symmetry::{Group, Permutation, candidates, compose, permute_columns};
use super::{BinaryCode, offer, packed};
use crate::engine::algebra::{BitMatrix, Partition, bits};
use crate::engine::budget::{Budget, Claim, Stop};
use crate::engine::coset::best::Best;
use crate::engine::coset::method::Method;
use crate::engine::coset::{Layout, QuietPatterns, Search, blocks};
use crate::engine::race::{Anytime, FIRST_INSTALMENT};

pub(super) struct SymmetricWords {
    code: Arc<BinaryCode>,
    credit: f64,
    /// The cosets that wait for their turn, the next one last. `None` until the group is known.
    waiting: Option<Vec<Folded>>,
    running: Option<FoldedSearch>,
}

impl SymmetricWords {
    pub fn new(code: &Arc<BinaryCode>) -> Self {
        let waiting = (!Group::is_worth_finding(code)).then(Vec::new);
        Self { code: Arc::clone(code), credit: 0.0, waiting, running: None }
    }

    fn fold_all(&self, best: &Best, budget: &Budget) -> Result<Vec<Folded>, Stop> {
        let word = packed(&best.word);
        let group = Group::of(&self.code, &word, budget)?;
        let mut cosets = Vec::new();
        for generators in subgroups(&group.elements) {
            cosets.extend(Folded::new(&self.code, &word, generators, &group.pivots, budget)?);
        }
        cosets.sort_by_cached_key(|folded| self.code.dimension() - folded.basis.rows());
        Ok(cosets)
    }
}

impl Method for SymmetricWords {
    fn share(&self, _: &Best) -> f64 {
        let is_done = self.running.is_none() && self.waiting.as_ref().is_some_and(Vec::is_empty);
        if is_done { 0.0 } else { 1.0 }
    }

    fn advance(&mut self, effort: f64, best: &mut Best, budget: &Budget) -> Result<(), Stop> {
        // Many blocks do not even lie symmetrically in their grid, which is quick to see.
        if self.credit == 0.0 && self.waiting.is_none() && candidates(&self.code, budget)?.next().is_none() {
            self.waiting = Some(Vec::new());
        }
        self.credit += effort;
        let set_up_cost = Group::cost(&self.code);
        while self.share(best) > 0.0 && self.credit > if self.running.is_some() { 0.0 } else { set_up_cost } {
            if let Some(running) = &mut self.running {
                let advanced = running.advance(self.credit, budget);
                offer(best, &running.unfolded());
                self.credit -= advanced?;
                self.running.take_if(|running| running.search.is_finished());
            } else if let Some(folded) = self.waiting.as_mut().and_then(Vec::pop) {
                self.credit -= set_up_cost;
                self.running = Some(FoldedSearch::new(folded, &self.code, budget)?);
            } else {
                self.credit -= set_up_cost;
                self.waiting = Some(self.fold_all(best, budget)?);
            }
        }
        Ok(())
    }
}

/// Generators of the subgroups that are tried: one element of each kind, and all of them together.
/// Conjugate elements are of one kind, since their symmetric words are images of each other.
fn subgroups(elements: &[Permutation]) -> Vec<&[Permutation]> {
    let moving = &elements[1..];
    let are_conjugate = |a: &[u32], b: &[u32]| elements.iter().any(|by| compose(a, by) == compose(by, b));
    let is_first_of_kind = |&index: &usize| !moving[..index].iter().any(|other| are_conjugate(other, &moving[index]));
    let mut subgroups: Vec<_> =
        (0..moving.len()).filter(is_first_of_kind).map(|index| &moving[index..=index]).collect();
    if moving.len() > 1 {
        subgroups.push(moving);
    }
    subgroups
}

/// The symmetric words, with a column for each orbit of positions.
///
/// An orbit on an axis is shorter than the others and yet counts as much. So the lightest folded word
/// may miss the lightest symmetric one by a little.
struct Folded {
    basis: BitMatrix,
    word: Vec<u32>,
    /// The first position of each orbit.
    firsts: Vec<u32>,
    /// By position.
    orbit_of: Vec<u32>,
    _memory: Claim,
}

impl Folded {
    /// `None` if no word is symmetric.
    fn new(
        code: &BinaryCode,
        word: &[u64],
        generators: &[Permutation],
        pivots: &[usize],
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let bytes = BitMatrix::bytes_for(code.dimension(), code.length()).saturating_mul(3);
        let _memory = budget.claim(bytes.saturating_add(code.length().saturating_mul(48)))?;
        let mut rows: Vec<Vec<u64>> = (0..code.dimension()).map(|row| code.basis.row(row).to_vec()).collect();
        let mut word = word.to_vec();
        let mut orbits = Partition::new(code.length());
        for generator in generators {
            // A word and its image are both in the coset, so they are equal if they agree on the pivots.
            for &pivot in pivots {
                budget.check()?;
                let differs = |word: &[u64]| bits::get(word, pivot) != bits::get(word, generator[pivot] as usize);
                if let Some(index) = rows.iter().position(|row| differs(row)) {
                    let remedy = rows.swap_remove(index);
                    for other in rows.iter_mut().chain([&mut word]).filter(|other| differs(other)) {
                        bits::xor(other, &remedy);
                    }
                } else if differs(&word) {
                    return Ok(None);
                }
            }
            generator.iter().enumerate().for_each(|(position, &image)| orbits.join(position, &[image]));
        }
        let (orbits, orbit_of) = orbits.into_sets();
        let firsts: Vec<u32> = orbits.iter().map(|orbit| orbit[0]).collect();
        Ok(Some(Self {
            basis: permute_columns(&BitMatrix::from_words(rows.len(), code.length(), rows.concat()), &firsts),
            word: firsts.iter().map(|&first| bits::get(&word, first as usize).into()).collect(),
            firsts,
            orbit_of,
            _memory,
        }))
    }
}

/// An orbit lies in the cell of its first position, so that it has a class.
struct FoldedSearch {
    folded: Folded,
    search: Search,
    orbit_in_cell: FxHashMap<usize, usize>,
    spent: f64,
}

impl FoldedSearch {
    fn new(mut folded: Folded, code: &BinaryCode, budget: &Budget) -> Result<Self, Stop> {
        let patterns = QuietPatterns::Binary(std::mem::take(&mut folded.basis));
        let cell = |orbit: usize| code.cells[folded.firsts[orbit] as usize] as usize;
        let orbit_in_cell: FxHashMap<_, _> = (0..folded.firsts.len()).map(|orbit| (cell(orbit), orbit)).collect();
        let blocks = blocks(patterns, &Layout { position: &cell, grid: code.grid, ..Layout::default() }, budget)?;
        let weight = folded.word.iter().sum::<u32>().into();
        let search = Search::start(&blocks, &|cell| folded.word[orbit_in_cell[&cell]], weight, 0, budget)?;
        Ok(Self { folded, search, orbit_in_cell, spent: 0.0 })
    }

    /// Spends at most about `most_effort`, and returns how much.
    fn advance(&mut self, most_effort: f64, budget: &Budget) -> Result<f64, Stop> {
        let effort = self.spent.min(most_effort).max(FIRST_INSTALMENT);
        self.spent += effort;
        let open = self.search.parts.iter().filter(|part| !part.is_finished()).count();
        self.search.advance(effort / open as f64, budget).map(|()| effort)
    }

    fn unfolded(&self) -> Vec<u64> {
        let mut word = self.folded.word.clone();
        self.search.values().for_each(|(cell, value)| word[self.orbit_in_cell[&cell]] = value);
        bits::pack(self.folded.orbit_of.iter().map(|&orbit| word[orbit as usize] == 1))
    }
}
