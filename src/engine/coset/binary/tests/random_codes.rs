//! Codes with no structure, and classes drawn at random.

use super::super::spectrum::{Slices, Spectrum};
use super::*;
use crate::engine::random::Random;
use crate::engine::simd::on_every_level;

fn random_coset(dimension: usize, length: usize, random: &mut Random) -> Coset {
    let sparseness = 2 + random.below(4);
    let entry = |row, column| if column < dimension { row == column } else { random.below(sparseness) == 0 };
    let basis = BitMatrix::from_fn(dimension, length, entry);
    // Each position has a square of four cells, one of each class.
    let cells = (0..length).map(|position| (4 * position + random.below(4)) as u32).collect();
    let sparseness = 2 + random.below(6);
    Coset::new(&basis, bits::pack((0..length).map(|_| random.below(sparseness) == 0)), cells, (2 * length, 2))
}

#[test]
fn every_method_finds_and_counts_the_lightest_words_of_small_cosets() {
    let mut random = Random::new(4);
    on_every_level(|| {
        for _ in 0..80 {
            let dimension = 1 + random.below(8);
            let length = dimension + [0, 1, 3, 9, 20, 56, 64, 130][random.below(8)];
            let coset = random_coset(dimension, length, &mut random);
            let expected = coset.lightest_by_trying_all();
            for exact in EXACT {
                assert_eq!(coset.lightest(exact), expected, "{exact} {:?} {:?}", coset.code.basis, coset.word);
            }
        }
    });
}

#[test]
fn the_methods_agree_across_block_edges() {
    let mut random = Random::new(5);
    on_every_level(|| {
        for (dimension, length) in [(13, 30), (14, 63), (15, 64), (15, 513), (16, 40), (17, 65)] {
            let coset = random_coset(dimension, length, &mut random);
            let expected = coset.lightest("walk");
            for exact in EXACT {
                assert_eq!(coset.lightest(exact), expected, "{exact}, {dimension} by {length}");
            }
        }
    });
}

#[test]
fn scores_too_large_for_a_narrow_lane_are_exact() {
    let mut random = Random::new(6);
    for (dimension, length) in [(6, 32_767), (6, 32_768), (9, 70_000), (22, 33_000)] {
        let mut coset = random_coset(dimension, length, &mut random);
        // The word is one step from the code, so the best score is nearly the whole length.
        coset.word = coset.code.basis.row(dimension - 1).to_vec();
        bits::flip(&mut coset.word, length - 1);
        assert_eq!(coset.least_weight("transform"), 1);
    }
}

#[test]
fn a_transform_of_more_jobs_than_32_bits_can_count_is_not_done_early() {
    let budget = unlimited();
    let signatures: Vec<u64> = (0..60).map(|bit| 1 << bit).collect();
    let mut spectrum = Spectrum::new(60, &signatures, &[(1 << 60) - 1], Slices::whole(), &budget).unwrap();
    let perfect = Best { word: vec![0; 60], weight: 0, lower_bound: 0, weight_step: 1, ties: None };
    spectrum.next_round(&finds::Finds::new(&perfect), &budget).unwrap();
    assert!(!spectrum.is_done() && 0.0 < spectrum.share_done() && spectrum.share_done() < 1e-8);
}

#[test]
fn the_descent_finds_a_planted_word_and_claims_no_bound() {
    let mut coset = random_coset(70, 600, &mut Random::new(8));
    let planted = bits::pack((0..600).map(|position| position % 30 == 7));
    coset.word = packed(&coset.code.word(&planted, 0x2b_5d17_93ac_e461_f08d));
    let mut search = coset.start("descent");
    search.advance(5e6, &unlimited()).unwrap();
    assert_eq!((packed(search.word()), search.lower_bound()), (planted, 0));
}
