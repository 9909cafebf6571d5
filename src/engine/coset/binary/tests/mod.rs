//! Runs each method alone, so that none can fall back on another, and compares it with a plainer one.

mod boards;
mod random_codes;

use super::join::{Join, Tuning};
use super::light_words::zero_on_pivots;
use super::*;
use crate::engine::budget::unlimited;
use crate::engine::coset::block::{Block, Patterns};
use crate::engine::coset::tests::{finish, only};
use crate::engine::coset::{BlockSearch, Layout};
use crate::engine::race::Anytime;

const JOINS: [&str; 2] = ["join", "join with lists too short for the proof"];
const EXACT: [&str; 5] = ["walk", "transform", "information sets", JOINS[0], JOINS[1]];

struct Coset {
    code: Arc<BinaryCode>,
    block: Arc<Block>,
    word: Vec<u64>,
}

/// The least weight, and every word that has it, in order.
type Lightest = (usize, Vec<Vec<u32>>);

impl Coset {
    /// Each position is one of the `cells` of a grid.
    fn new(basis: &BitMatrix, word: Vec<u64>, cells: Arc<[u32]>, grid: (usize, usize)) -> Self {
        let budget = unlimited();
        let code = BinaryCode::new(basis.clone(), &cells, Some(grid), budget.claim(0).unwrap());
        let block = Block::new(Patterns::Binary(Arc::clone(&code)), &[], cells, &Layout::default(), &budget).unwrap();
        Self { code, block, word }
    }

    fn method(&self, name: &'static str) -> Vec<NamedMethod> {
        let (most_first_keys, symmetry_from) = match name {
            "join" => (usize::MAX, 0.0),
            "join with lists too short for the proof" => (1, 0.0),
            "join without symmetry" => (usize::MAX, f64::INFINITY),
            _ => return only(name, &self.block),
        };
        vec![(name, Role::Counts, Box::new(Join::new(&self.code, Tuning { most_first_keys, symmetry_from })))]
    }

    fn start(&self, method: &'static str) -> BlockSearch {
        BlockSearch::new(&self.block, self.code.unpacked(&self.word), &unlimited()).unwrap().by(self.method(method))
    }

    /// The weight of a search's word, after checking that this is in the coset.
    fn checked(&self, search: &BlockSearch) -> usize {
        let mut basis = self.code.basis.clone();
        let pivots = basis.reduce(0..basis.columns(), &unlimited()).unwrap();
        let word = packed(search.word());
        assert_eq!(zero_on_pivots(&basis, &pivots, word), zero_on_pivots(&basis, &pivots, self.word.clone()));
        assert_eq!(Some(weight(search.word()) as u64), search.best());
        weight(search.word())
    }

    fn least_weight(&self, method: &'static str) -> usize {
        self.checked(&finish(self.start(method), &unlimited()).unwrap())
    }

    fn lightest(&self, method: &'static str) -> Lightest {
        let mut search = finish(self.start(method), &unlimited()).unwrap();
        let [mut all, two] = [usize::MAX, 2]
            .map(|listed| search.count_by(self.method(method), listed, f64::INFINITY, &unlimited()).unwrap().unwrap());
        assert_eq!([&all.count, &two.count], [&all.words.len().into(); 2]);
        assert_eq!(two.words, all.words[..all.words.len().min(2)]);
        all.words.sort();
        (self.checked(&search), all.words)
    }

    /// Adds up each choice bit by bit.
    fn all_words(&self) -> impl Iterator<Item = Vec<u32>> {
        let basis = &self.code.basis;
        let bit = |choice: u64, column| {
            let added = (0..basis.rows()).filter(|&row| choice >> row & 1 == 1 && basis.get(row, column)).count();
            (u32::from(bits::get(&self.word, column)) + added as u32) % 2
        };
        (0..1 << basis.rows()).map(move |choice| (0..basis.columns()).map(|column| bit(choice, column)).collect())
    }

    fn lightest_by_trying_all(&self) -> Lightest {
        let least = self.all_words().map(|word| weight(&word)).min().unwrap();
        let mut words: Vec<_> = self.all_words().filter(|word| weight(word) == least).collect();
        words.sort();
        (least, words)
    }
}

fn weight(word: &[u32]) -> usize {
    word.iter().sum::<u32>() as usize
}
