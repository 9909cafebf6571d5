//! Forces each method in turn, and compares it with trying every word.

use std::cell::Cell;

use super::*;
use crate::budget::unlimited;
use crate::random::Random;
use crate::simd::on_every_level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Walk,
    Walsh,
    Join,
    JoinWithShortLists,
    InformationSets,
}

thread_local!(static FORCED: Cell<Option<Method>> = const { Cell::new(None) });

pub(super) fn forced() -> Option<Method> {
    FORCED.get()
}

/// Codes planned within `run` use this method, or information sets where it does not apply.
pub(crate) fn with_method<R>(method: Method, run: impl FnOnce() -> R) -> R {
    FORCED.set(Some(method));
    let result = run();
    FORCED.set(None);
    result
}

pub(super) fn keep_forced(plans: &mut [Plan]) {
    let Some(forced) = forced() else { return };
    for plan in plans {
        let wanted = match plan.method {
            Exhaustive::Walk => forced == Method::Walk,
            Exhaustive::Walsh => forced == Method::Walsh,
            Exhaustive::Join(_) => matches!(forced, Method::Join | Method::JoinWithShortLists),
        };
        plan.nanoseconds = if wanted { 0.0 } else { f64::INFINITY };
    }
}

fn lightest_by_trying_all(basis: &BitMatrix, word: &[u64]) -> usize {
    let weight = |choice: u64| {
        let bit = |column| {
            (0..basis.rows())
                .fold(bits::get(word, column), |bit, row| bit ^ (choice >> row & 1 == 1 && basis.get(row, column)))
        };
        (0..basis.columns()).filter(|&column| bit(column)).count()
    };
    (0..1 << basis.rows()).map(weight).min().unwrap()
}

/// The minimum, after checking that every bound on the way was true and the word is in the coset.
fn lightest(method: Method, basis: &BitMatrix, word: &[u64], random: &mut Random) -> usize {
    let budget = unlimited();
    let classes = (0..basis.columns()).map(|_| random.below(4) as u8).collect();
    let code = Arc::new(Code::new(basis.clone(), Some(classes), budget.claim(0).unwrap()));
    let mut search = BinarySearch::new(&code, word.to_vec(), &budget).unwrap();
    let (mut effort, mut highest_bound) = (100.0, 0);
    while !search.is_finished() {
        with_method(method, || search.advance(effort, &budget)).unwrap();
        highest_bound = highest_bound.max(search.lower_bound());
        effort *= 2.0;
    }
    assert!(highest_bound <= search.best.weight);
    assert_eq!(bits::weight(&search.best.word), search.best.weight);
    let (mut extended, mut difference) = (basis.clone(), word.to_vec());
    bits::xor(&mut difference, &search.best.word);
    extended.push_row(&difference);
    assert_eq!(extended.reduce(0..basis.columns(), &budget).unwrap().len(), basis.rows());
    search.best.weight
}

fn random_coset(dimension: usize, length: usize, random: &mut Random) -> (BitMatrix, Vec<u64>) {
    let (sparseness, word_sparseness) = (2 + random.below(4), 2 + random.below(6));
    let entry = |row, column| {
        if column < dimension { row == column } else { random.below(sparseness) == 0 }
    };
    (BitMatrix::from_fn(dimension, length, entry), bits::pack((0..length).map(|_| random.below(word_sparseness) == 0)))
}

const METHODS: [Method; 5] =
    [Method::Walk, Method::Walsh, Method::Join, Method::JoinWithShortLists, Method::InformationSets];

#[test]
fn every_method_finds_the_minimum_of_small_cosets() {
    let mut random = Random::new(4);
    on_every_level(|| {
        for _ in 0..120 {
            let dimension = 1 + random.below(8);
            let length = dimension + [0, 1, 3, 9, 20, 56, 64, 130][random.below(8)];
            let (basis, word) = random_coset(dimension, length, &mut random);
            let expected = lightest_by_trying_all(&basis, &word);
            for method in METHODS {
                assert_eq!(lightest(method, &basis, &word, &mut random), expected, "{method:?} {basis:?} {word:?}");
            }
        }
    });
}

#[test]
fn the_methods_agree_across_block_edges() {
    let mut random = Random::new(5);
    on_every_level(|| {
        for dimension in [13, 14, 15, 17] {
            for length in [30, 63, 64, 65, 513] {
                let (basis, word) = random_coset(dimension, length, &mut random);
                let weights = METHODS.map(|method| lightest(method, &basis, &word, &mut random));
                assert_eq!(weights, [weights[0]; 5], "{dimension} by {length}");
            }
        }
    });
}

#[test]
fn scores_too_large_for_sixteen_bits_are_exact() {
    let mut random = Random::new(6);
    for (dimension, length) in [(6, 32_767), (6, 32_768), (9, 70_000), (22, 33_000)] {
        let (basis, _) = random_coset(dimension, length, &mut random);
        // The word is one step from the code, so the best score is nearly the whole length.
        let mut word = basis.row(dimension - 1).to_vec();
        bits::flip(&mut word, length - 1);
        assert_eq!(lightest(Method::Walsh, &basis, &word, &mut random), 1);
    }
}
