//! Forces each method in turn, and compares it with plain enumeration.
//!
//! A forced search holds no other method, so a search that ends shows that this one ran.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::method::NamedMethod;
use super::sparse::Checks;
use super::*;
use crate::engine::algebra::System;
use crate::engine::budget::{Budget, Limits, Resources, unlimited};
use crate::engine::race::Anytime;
use crate::engine::random::Random;
use crate::engine::simd::on_every_level;

const ANY_COSET: [&str; 4] = ["sweep", "branching", "meeting", "relaxation"];
const MODULAR_ONLY: [&str; 3] = ["walk", "transform", "information sets"];
const COUNTING: [&str; 4] = ["sweep", "branching", "walk", "transform"];

/// The block's method of this name, if it has one.
pub(super) fn only(name: &str, block: &Arc<Block>) -> Vec<NamedMethod> {
    block.methods().into_iter().filter(|method| method.0 == name).collect()
}

/// Runs a search to its end, and checks that every bound on the way was true.
pub(super) fn finish(mut search: BlockSearch, budget: &Budget) -> Result<BlockSearch, Stop> {
    let mut effort = 100.0;
    while !search.is_finished() {
        search.advance(effort, budget)?;
        effort = f64::min(2.0 * effort, 1e7);
    }
    // A bound never falls, so none was above the last.
    assert_eq!(Some(search.lower_bound()), search.best());
    Ok(search)
}

fn start(block: &Arc<Block>, whole: &[u32], budget: &Budget) -> Result<BlockSearch, Stop> {
    BlockSearch::new(block, block.positions.iter().map(|&position| whole[position as usize]).collect(), budget)
}

fn replaced(whole: &[u32], block: &Block, part: &[u32]) -> Vec<u32> {
    let mut whole = whole.to_vec();
    block.positions.iter().zip(part).for_each(|(&position, &value)| whole[position as usize] = value);
    whole
}

/// Equations with their own moduli, and one word of a coset.
#[derive(Debug)]
struct Case {
    moduli: Vec<u8>,
    by_column: Lists,
    places: Vec<Place>,
    word: Vec<u32>,
}

impl Case {
    /// Each column has up to `most` entries. Its turn is the order of what it adds, or a multiple.
    fn random(moduli: Vec<u8>, length: usize, most: usize, costs: &[Cost], random: &mut Random) -> Self {
        let mut column = |_| (0..=random.below(most)).map(|_| random.below(moduli.len()) as u32).collect::<Vec<_>>();
        let by_column: Lists = (0..length).map(&mut column).collect();
        Self::with_columns(moduli, by_column, costs, random)
    }

    fn with_columns(moduli: Vec<u8>, by_column: Lists, costs: &[Cost], random: &mut Random) -> Self {
        let turn =
            |column: &[u32]| column.iter().fold(1, |turn, &row| num_integer::lcm(turn, moduli[row as usize].into()));
        let place = |column| Place { turn: turn(column), cost: costs[random.below(costs.len())] };
        let places: Vec<Place> = by_column.iter().map(place).collect();
        let word = places.iter().map(|place| random.below(place.turn as usize) as u32).collect();
        Self { moduli, by_column, places, word }
    }

    /// Edges between nearby cells, in random order: very many words, and a narrow sweep if its order is found.
    fn ladder(states: u8, cells: u32, random: &mut Random) -> Self {
        let edge = |cell: u32, gap: u32| [vec![cell], vec![cell + gap; usize::from(states) - 1]].concat();
        let mut edges: Vec<_> = (0..cells - 2).flat_map(|cell| [edge(cell, 1), edge(cell, 2)]).collect();
        random.shuffle(&mut edges);
        Self::with_columns(vec![states; cells as usize], edges.into_iter().collect(), &[Cost::Forward], random)
    }

    /// Moves the word to one that is 1 at about this share of the positions, and 0 elsewhere.
    fn planted(mut self, percent: usize, random: &mut Random) -> Self {
        self.word.fill_with(|| random.chance(percent).into());
        self
    }

    /// The lightest weight that a method which proves nothing finds, starting from a heavy word of the coset.
    fn guess(&self, method: &'static str, random: &mut Random) -> usize {
        let budget = unlimited();
        let mut word = self.word.clone();
        for block in self.blocks(&budget) {
            for step in block.steps().into_iter().filter(|_| random.chance(50)) {
                for (&position, value) in block.positions.iter().zip(step.values) {
                    word[position as usize] = self.places[position as usize].add(word[position as usize], value);
                }
            }
            let mut search = start(&block, &word, &budget).unwrap().by(only(method, &block));
            for _ in 0..4 {
                search.advance(5e6, &budget).unwrap();
            }
            word = replaced(&word, &block, search.word());
        }
        assert_eq!(self.sums(&word), self.sums(&self.word));
        self.weight(&word)
    }

    fn sums(&self, word: &[u32]) -> Vec<u32> {
        let mut sums = vec![0; self.moduli.len()];
        for (column, value) in self.by_column.iter().zip(word) {
            column.iter().for_each(|&row| sums[row as usize] += value);
        }
        sums.iter().zip(&self.moduli).map(|(sum, &modulus)| sum % u32::from(modulus)).collect()
    }

    fn weight(&self, word: &[u32]) -> usize {
        let weight = |(&value, place): (&u32, &Place)| match place.cost {
            Cost::Forward => value,
            Cost::TwoWay => value.min(place.turn - value),
            Cost::Nonzero => u32::from(value != 0),
        };
        word.iter().zip(&self.places).map(weight).sum::<u32>() as usize
    }

    /// Tries every value at every position, and keeps the lightest words with the right sums.
    fn lightest_by_trying_all(&self) -> BTreeSet<Vec<u32>> {
        let goal = self.sums(&self.word);
        let mut lightest = BTreeSet::from([self.word.clone()]);
        let mut least = self.weight(&self.word);
        let mut word = vec![0; self.places.len()];
        loop {
            if self.weight(&word) <= least && self.sums(&word) == goal {
                least = self.weight(&word);
                lightest.retain(|other| self.weight(other) == least);
                lightest.insert(word.clone());
            }
            let Some(turned) = (0..word.len()).find(|&index| word[index] + 1 < self.places[index].turn) else {
                return lightest;
            };
            word[..turned].fill(0);
            word[turned] += 1;
        }
    }

    /// For each prime, the kernel of the equations scaled to its highest power.
    fn quiet_patterns(&self) -> QuietPatterns {
        let budget = unlimited();
        let factors = self.moduli.iter().flat_map(|&modulus| crate::engine::algebra::modular::factors(modulus));
        let highest: std::collections::BTreeMap<u8, u32> = BTreeSet::from_iter(factors).into_iter().collect();
        let mut generators = Vec::new();
        for (prime, exponent) in highest {
            let modulus = prime.pow(exponent);
            let scale = |row: u32| usize::from(modulus / num_integer::gcd(modulus, self.moduli[row as usize]));
            let scaled = |column: &[u32]| column.iter().flat_map(|&row| vec![row; scale(row)]).collect::<Vec<_>>();
            let columns: Lists = self.by_column.iter().map(scaled).collect();
            let system = System::new(self.moduli.len(), &columns, modulus, &budget).unwrap();
            let rows = system.kernel(&budget).unwrap().0.into_rows();
            generators.extend(rows.into_iter().map(|values| Generator { modulus, values }));
        }
        QuietPatterns::Modular(generators)
    }

    /// Even the smallest get their equations.
    fn blocks(&self, budget: &Budget) -> Vec<Arc<Block>> {
        let layout = Layout { place: &|position| self.places[position], ..Layout::default() };
        let equations = Equations { by_column: &self.by_column, modulus: &|row| self.moduli[row] };
        let mut blocks =
            blocks(self.quiet_patterns(), &Layout { equations: Some(equations), ..layout }, budget).unwrap();
        for block in blocks.iter_mut().filter_map(Arc::get_mut).filter(|block| block.checks.is_none()) {
            block.checks = Checks::new(equations, &block.positions, &|index| block.place(index), budget).unwrap();
        }
        blocks
    }

    /// The lightest word, after checking that it is in the coset and has the weight that the search says.
    fn search(&self, only_method: Option<&'static str>, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let mut word = self.word.clone();
        for block in self.blocks(budget) {
            let search = start(&block, &word, budget)?;
            let outside = self.weight(&word) as u64 - search.best().unwrap();
            let search = finish(search.by(only_method.map_or(block.methods(), |name| only(name, &block))), budget)?;
            word = replaced(&word, &block, search.word());
            assert_eq!(Some(self.weight(&word) as u64 - outside), search.best());
        }
        assert_eq!(self.sums(&word), self.sums(&self.word));
        Ok(word)
    }

    /// The number of lightest words, and up to `listed` of each block's in every combination.
    fn ties(&self, lightest: &[u32], method: &'static str, listed: usize) -> (num_bigint::BigUint, BTreeSet<Vec<u32>>) {
        let budget = unlimited();
        let mut count = num_bigint::BigUint::from(1u8);
        let mut words = BTreeSet::from([lightest.to_vec()]);
        for block in self.blocks(&budget) {
            let ties = start(&block, lightest, &budget).unwrap().count_by(
                only(method, &block),
                listed,
                f64::INFINITY,
                &budget,
            );
            let ties = ties.unwrap().unwrap();
            assert_eq!(ties.count.clone().min(listed.into()), ties.words.len().into());
            words =
                words.iter().flat_map(|whole| ties.words.iter().map(|part| replaced(whole, &block, part))).collect();
            count *= ties.count;
        }
        (count, words)
    }

    fn methods(&self) -> Vec<&'static str> {
        let is_binary =
            self.blocks(&unlimited()).iter().any(|block| matches!(block.patterns, block::Patterns::Binary(_)));
        let applies = |method: &&str| match *method {
            "branching" | "meeting" | "relaxation" => self.places.iter().all(|place| place.cost != Cost::Nonzero),
            "transform" => !is_binary && self.places.iter().all(|place| place.turn < 256),
            "sweep" => true,
            _ => !is_binary,
        };
        ANY_COSET.into_iter().chain(MODULAR_ONLY).filter(applies).collect()
    }

    fn check_against_trying_all(&self) {
        let expected = self.lightest_by_trying_all();
        for method in self.methods() {
            let word = self.search(Some(method), &unlimited()).unwrap();
            assert!(expected.contains(&word), "{method} {self:?}");
            if COUNTING.contains(&method) {
                assert_eq!(
                    self.ties(&word, method, 1000),
                    (expected.len().into(), expected.clone()),
                    "{method} {self:?}"
                );
            }
        }
    }

    /// Returns the least weight.
    fn check_agreement(&self, methods: &[&'static str]) -> usize {
        let word = self.search(None, &unlimited()).unwrap();
        let mut counts = BTreeSet::new();
        for &method in methods {
            assert_eq!(self.weight(&self.search(Some(method), &unlimited()).unwrap()), self.weight(&word), "{method}");
            if COUNTING.contains(&method) {
                let (count, words) = self.ties(&word, method, 2);
                let is_lightest =
                    |other: &Vec<u32>| (self.weight(other), self.sums(other)) == (self.weight(&word), self.sums(&word));
                assert!(words.iter().all(is_lightest), "{method}");
                counts.insert(count);
            }
        }
        assert_eq!(counts.len(), 1);
        self.weight(&word)
    }
}

const COSTS: [&[Cost]; 4] =
    [&[Cost::Forward], &[Cost::TwoWay], &[Cost::Forward, Cost::TwoWay], &[Cost::Nonzero, Cost::Forward]];

#[test]
fn every_method_finds_and_counts_the_lightest_words_for_any_states() {
    let mut random = Random::new(1);
    on_every_level(|| {
        for (states, length) in [(2, 12), (3, 8), (4, 7), (6, 5), (8, 5), (9, 4)] {
            for costs in COSTS.repeat(3) {
                let cells = random.within(1..=length - 1);
                Case::random(vec![states; cells], length, 6, costs, &mut random).check_against_trying_all();
            }
        }
    });
}

#[test]
fn every_method_takes_positions_with_different_turns() {
    let mut random = Random::new(2);
    for (moduli, length) in [(&[2, 4, 8][..], 5), (&[2, 3, 4], 5), (&[3, 9, 2], 4), (&[12, 10], 3), (&[16, 17], 2)] {
        for costs in COSTS.repeat(4) {
            Case::random(moduli.to_vec(), length, 3, costs, &mut random).check_against_trying_all();
        }
    }
}

#[test]
fn the_methods_agree_on_cosets_of_many_jobs() {
    let mut random = Random::new(3);
    for (states, cells, length) in [(3, 9, 20), (4, 7, 15), (5, 6, 13), (6, 5, 11), (8, 4, 10), (9, 4, 9)] {
        let case = Case::random(vec![states; cells], length, 8, COSTS[random.below(3)], &mut random);
        case.check_agreement(&case.methods());
    }
    Case::random(vec![2; 22], 50, 12, COSTS[0], &mut random).check_agreement(&ANY_COSET);
}

#[test]
fn weights_too_large_for_a_lane_are_exact() {
    let mut random = Random::new(4);
    for (states, length, least) in [(9, 120, 1 << 8), (251, 640, 1 << 16)] {
        // Each equation ties one more position to the first two.
        let tie = |random: &mut Random| (0..length - 2).flat_map(|row| vec![row; 1 + random.below(8)]).collect();
        let columns = [tie(&mut random), tie(&mut random)].into_iter().chain((0..length - 2).map(|row| vec![row]));
        let case = Case::with_columns(vec![states; length as usize - 2], columns.collect(), COSTS[0], &mut random);
        assert!(case.check_agreement(&["walk", "transform", "sweep"]) >= least);
    }
}

#[test]
fn turns_of_nearly_a_million_are_searched() {
    let mut random = Random::new(5);
    let columns = [vec![0, 1, 2], vec![0, 1, 1, 2, 2, 2], vec![0], vec![1, 2]];
    let case = Case::with_columns(vec![97, 101, 89], columns.into_iter().collect(), COSTS[2], &mut random);
    let weights = ["meeting", "information sets", "relaxation"]
        .map(|method| case.weight(&case.search(Some(method), &unlimited()).unwrap()));
    assert_eq!(weights, [case.weight(&case.search(None, &unlimited()).unwrap()); 3]);
}

#[test]
fn the_sweep_finds_its_order_and_counts_past_64_bits() {
    let mut random = Random::new(6);
    for states in [2, 3] {
        Case::ladder(states, 14, &mut random).check_agreement(&["sweep", "branching"]);
    }
    // A chain of diamonds: the two ends are joined by either side of each.
    let diamond = |index: u32| [[0, 1], [0, 2], [1, 3], [2, 3]].map(|edge| edge.map(|corner| 3 * index + corner));
    // A longer way round makes them one block.
    let way_round = (210..360).map(|cell| [cell, (cell + 1) % 360]);
    let edges = (0..70).flat_map(diamond).chain(way_round).collect();
    let mut case = Case::with_columns(vec![2; 360], edges, COSTS[0], &mut random);
    case.word = [[1, 0, 1, 0].repeat(70), vec![0; 150]].concat();
    assert_eq!(case.ties(&case.word, "sweep", 1).0, num_bigint::BigUint::from(1u128 << 70));
}

#[test]
fn a_sweep_in_little_memory_or_on_any_threads_gives_the_same_weight() {
    let mut random = Random::new(7);
    let case = Case::random(vec![3; 12], 30, 30, COSTS[0], &mut random);
    let search = |limits: Limits| case.search(Some("sweep"), &Resources::new(limits).budget()).unwrap();
    let word = search(Limits::new().threads(1));
    assert_eq!(search(Limits::new().threads(3)), word);
    assert_eq!(case.weight(&search(Limits::new().memory(3 << 20))), case.weight(&word));
    assert_eq!(case.weight(&case.search(Some("meeting"), &unlimited()).unwrap()), case.weight(&word));
}

/// A button for each of the shapes at each place of a torus. A shape lists steps in reading order.
fn tiled(states: u8, side: u32, shapes: &[&[u32]], random: &mut Random) -> Case {
    let cells = side * side;
    let at = |cell: u32| shapes.iter().map(move |shape| shape.iter().map(move |step| (cell + step) % cells));
    Case::with_columns(vec![states; cells as usize], (0..cells).flat_map(at).collect(), COSTS[0], random)
}

#[test]
fn matching_agrees_with_plain_enumeration_and_on_larger_graphs_with_the_relaxation() {
    let mut random = Random::new(9);
    for _ in 0..200 {
        let case = Case::random(vec![2; random.within(1..=8)], 11, 2, COSTS[0], &mut random);
        let word = case.search(Some("matching"), &unlimited()).unwrap();
        assert!(case.lightest_by_trying_all().contains(&word), "{case:?}");
    }
    for round in 0..150 {
        let cells = random.within(10..=60);
        let case = match round % 3 {
            0 => Case::random(vec![2; cells], 2 * cells, 2, COSTS[0], &mut random),
            1 => tiled(2, 9, &[&[0, 1], &[0, 9]], &mut random),
            _ => tiled(2, 8, &[&[0, 1], &[0, 8], &[0, 9]], &mut random),
        };
        let case = case.planted([5, 15, 50][random.below(3)], &mut random);
        let [matched, relaxed] = ["matching", "relaxation"].map(|method| case.search(Some(method), &unlimited()));
        assert_eq!(case.weight(&matched.unwrap()), case.weight(&relaxed.unwrap()), "{case:?}");
    }
}

/// In tests, each matching is checked against its duals.
#[test]
fn matching_is_proved_by_its_duals_on_graphs_too_large_for_an_oracle() {
    let mut random = Random::new(13);
    for percent in [5, 15, 50] {
        let tiling = tiled(2, 16, &[&[0, 1], &[0, 16], &[0, 17]], &mut random);
        for case in [tiling, Case::random(vec![2; 300], 500, 2, COSTS[0], &mut random)] {
            let case = case.planted(percent, &mut random);
            assert!(case.weight(&case.search(Some("matching"), &unlimited()).unwrap()) <= case.weight(&case.word));
        }
    }
}

#[test]
fn the_relaxation_agrees_with_the_sweep_where_it_must_cut_and_branch() {
    let mut random = Random::new(10);
    for percent in [10, 20, 50].repeat(4) {
        let triangles = tiled(2, 6, &[&[0, 1, 6], &[1, 6, 7]], &mut random).planted(percent, &mut random);
        triangles.check_agreement(&["sweep", "relaxation"]);
        Case::random(vec![2; 20], 44, 5, COSTS[0], &mut random).check_agreement(&["sweep", "relaxation"]);
    }
}

#[test]
fn the_relaxation_agrees_with_breadth_first_search_on_large_dials() {
    let mut random = Random::new(11);
    for moduli in [&[255, 255][..], &[40, 40, 40], &[12, 35, 64]] {
        for costs in COSTS[..3].repeat(3) {
            let case = Case::random(moduli.to_vec(), 6, 5, costs, &mut random);
            let [relaxed, met] = ["relaxation", "meeting"].map(|method| case.search(Some(method), &unlimited()));
            assert_eq!(case.weight(&relaxed.unwrap()), case.weight(&met.unwrap()), "{case:?}");
        }
    }
}

#[test]
fn beliefs_beams_and_guesses_find_a_word_as_light_as_one_that_was_planted() {
    let mut random = Random::new(12);
    for (method, states, side) in [("beliefs", 2, 16), ("beam", 3, 7), ("beam", 4, 6), ("guesses", 3, 5)] {
        let case = tiled(states, side, &[&[0, 1, side], &[1, side, side + 2]], &mut random).planted(6, &mut random);
        assert!((1..=case.weight(&case.word)).contains(&case.guess(method, &mut random)), "{method}");
    }
}

#[test]
fn a_forced_method_that_cannot_run_does_not_fall_back() {
    let mut random = Random::new(8);
    let case = Case::random(vec![3; 4], 9, 4, &[Cost::Nonzero], &mut random);
    assert_eq!(case.search(Some("branching"), &unlimited()), Err(Stop::Memory));
    assert!(case.search(None, &unlimited()).is_ok());
}
