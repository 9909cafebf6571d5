//! The lightest word of a coset modulo k, where a word weighs the plain sum of its values.
//!
//! The minimum does not split by prime, so the whole kernel is searched at once: by a walk when it is
//! small, and by information sets, with a rising bound, when it is not.

mod information_sets;
mod walk;

use std::sync::Arc;

use super::{EXHAUSTIVE_INSTALMENTS, Search};
use crate::algebra::modular;
use crate::budget::{Anytime, Budget, Claim, Stop};
use information_sets::InformationSets;

pub(super) struct Code {
    /// Each with its order. A word of the code is a sum of their multiples in just one way.
    generators: Vec<(Vec<u8>, u8)>,
    modulus: u8,
    _memory: Claim,
}

impl Code {
    pub fn new(generators: Vec<(Vec<u8>, u8)>, modulus: u8, memory: Claim) -> Self {
        Self { generators, modulus, _memory: memory }
    }

    fn length(&self) -> usize {
        self.generators[0].0.len()
    }

    /// Estimated nanoseconds to add one word to another and weigh the sum.
    fn step_cost(&self) -> f64 {
        8.0 + self.length() as f64 / 12.0
    }
}

/// The lightest word so far.
#[derive(Clone)]
struct Best {
    word: Vec<u8>,
    weight: usize,
}

impl Best {
    #[inline(always)]
    fn offer(&mut self, word: &[u8]) {
        let weight = modular::weight(word);
        if weight < self.weight {
            self.word.copy_from_slice(word);
            self.weight = weight;
        }
    }
}

pub(super) struct ModularSearch {
    code: Arc<Code>,
    best: Best,
    lower_bound: usize,
    sets: Option<Box<InformationSets>>,
    _memory: Claim,
}

impl ModularSearch {
    pub fn new(code: &Arc<Code>, word: Vec<u8>, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.claim(4 * word.len() + size_of::<Self>())?;
        let best = Best { weight: modular::weight(&word), word };
        Ok(Self { code: Arc::clone(code), best, lower_bound: 0, sets: None, _memory })
    }

    fn bound_and_guess(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        let sets = match &mut self.sets {
            Some(sets) => sets,
            none => none.insert(Box::new(InformationSets::new(&self.code, budget)?)),
        };
        let advanced = sets.advance(&self.code, effort, &mut self.best, budget);
        self.lower_bound = sets.lower_bound().min(self.best.weight);
        advanced
    }
}

impl Anytime for ModularSearch {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn best(&self) -> Option<usize> {
        Some(self.best.weight)
    }

    fn advance(&mut self, effort: f64, budget: &Budget) -> Result<(), Stop> {
        if walk::cost(&self.code) > EXHAUSTIVE_INSTALMENTS * effort {
            return self.bound_and_guess(effort, budget);
        }
        walk::minimise(&self.code, &mut self.best, budget)?;
        self.lower_bound = self.best.weight;
        Ok(())
    }
}

impl Search for ModularSearch {
    fn word(&self) -> Vec<u8> {
        self.best.word.clone()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::algebra::{Kernel, Lists, System};
    use crate::budget::unlimited;
    use crate::random::Random;
    use crate::simd::on_every_level;

    fn whole_coset(generators: &[(Vec<u8>, u8)], word: &[u8], modulus: u8) -> BTreeSet<Vec<u8>> {
        let (mut words, mut open) = (BTreeSet::from([word.to_vec()]), vec![word.to_vec()]);
        while let Some(word) = open.pop() {
            for (generator, _) in generators {
                let sum: Vec<u8> = word.iter().zip(generator).map(|(a, b)| (a + b) % modulus).collect();
                if words.insert(sum.clone()) {
                    open.push(sum);
                }
            }
        }
        words
    }

    #[test]
    fn the_walk_and_information_sets_find_the_minimum() {
        let (mut random, budget) = (Random::new(7), unlimited());
        on_every_level(|| {
            for modulus in [3, 4, 6, 8, 9, 12].repeat(12) {
                let length = 2 + random.below(9);
                let equations = length.saturating_sub(1 + random.below(2)).max(1);
                let columns: Lists =
                    (0..length).map(|_| (0..12).map(|_| random.below(equations) as u32).collect::<Vec<_>>()).collect();
                let system = System::new(equations, &columns, modulus, &budget).unwrap();
                let (Kernel::Modular(generators), memory) = system.kernel(&budget).unwrap() else {
                    panic!("not modular")
                };
                let word: Vec<u8> = (0..length).map(|_| random.below(modulus.into()) as u8).collect();
                let words = whole_coset(&generators, &word, modulus);
                assert_eq!(words.len(), generators.iter().map(|(_, order)| usize::from(*order)).product::<usize>());
                let least = words.iter().map(|word| modular::weight(word)).min().unwrap();

                let code = Arc::new(Code::new(generators, modulus, memory));
                let [mut walked, mut bounded] =
                    [(); 2].map(|()| ModularSearch::new(&code, word.clone(), &budget).unwrap());
                walk::minimise(&code, &mut walked.best, &budget).unwrap();
                let mut effort = 50.0;
                while !bounded.is_finished() {
                    bounded.bound_and_guess(effort, &budget).unwrap();
                    assert!(bounded.lower_bound <= least);
                    effort *= 2.0;
                }
                for best in [walked.best, bounded.best] {
                    assert!(best.weight == least && words.contains(&best.word));
                }
            }
        });
    }
}
