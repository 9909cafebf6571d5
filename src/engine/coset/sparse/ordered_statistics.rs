//! A light binary word, given which positions are likely to be in one (ordered-statistics decoding).
//!
//! The positions are eliminated likeliest first, until they can meet the equations. Each that depends
//! on earlier ones gives a quiet pattern among likely positions, and those improve the word.

use super::{Checks, by_rising};
use crate::engine::algebra::{BitMatrix, bits};
use crate::engine::budget::{Budget, Stop};
use crate::engine::coset::best::Best;
use crate::engine::simd::vectorized;

/// Once the equations are met, so many times as many positions are eliminated, and a few more.
const LOOKED_AT: f64 = 1.5;
const SPARE_POSITIONS: usize = 32;
/// Passes over the patterns in a row that may gain nothing.
const IDLE_PASSES: usize = 4;

/// Offers a word, and returns the effort. The lower its key, the likelier a position is.
pub(super) fn decode(checks: &Checks, keys: &[f64], best: &mut Best, budget: &Budget) -> Result<f64, Stop> {
    let _lists = budget.claim(48 * (checks.length + checks.moduli.len()))?;
    let order = by_rising(keys);
    let equations = checks.moduli.len();
    // A row has the sum of some positions' equations, and then those positions, by their place in `order`.
    let sum_words = bits::words_for(equations);
    let mut memory = budget.claim(0)?;
    let mut pivots: Vec<Vec<u64>> = vec![Vec::new(); equations];
    let mut patterns: Vec<Vec<u64>> = Vec::new();
    let mut word = bits::pack(checks.sums(&best.word).into_iter().map(|sum| sum != 0));
    word.resize(sum_words + bits::words_for(order.len()), 0);
    let mut effort = 10.0 * checks.entries() as f64 + 80.0 * checks.length as f64;
    let mut lacking = first_one(&word[..sum_words], 0);
    let mut needed = 0;
    for (place, &position) in order.iter().enumerate() {
        if lacking.is_some() {
            needed = place + 1;
        } else if place > (LOOKED_AT * needed as f64) as usize + SPARE_POSITIONS {
            break;
        }
        if place % 64 == 0 {
            budget.check()?;
            budget.resize(&mut memory, BitMatrix::bytes_for(place + 64, equations + place + 320))?;
        }
        let mut row = vec![0; sum_words + bits::words_for(place + 1)];
        checks.effects.get(position as usize).iter().for_each(|&(equation, _)| bits::flip(&mut row, equation as usize));
        bits::flip(&mut row[sum_words..], place);
        match reduce(&mut row, sum_words, &pivots, &mut effort) {
            Some(equation) => {
                pivots[equation] = row;
                if lacking == Some(equation) {
                    lacking = reduce(&mut word, sum_words, &pivots, &mut effort);
                }
            }
            None => patterns.push(row.split_off(sum_words)),
        }
    }
    assert!(lacking.is_none(), "all positions together meet the equations");
    let word = &mut word[sum_words..];
    effort += vectorized!(lighten(word, &patterns));
    checks.offer_pieces(&checks.word(bits::ones(word).map(|place| order[place] as usize)), best);
    Ok(effort)
}

#[inline(always)]
fn first_one(row: &[u64], from_word: usize) -> Option<usize> {
    let index = from_word + row[from_word..].iter().position(|&word| word != 0)?;
    Some(64 * index + row[index].trailing_zeros() as usize)
}

/// Adds pivots until the sum is zero, or else gives its first equation, which has none.
fn reduce(row: &mut [u64], sum_words: usize, pivots: &[Vec<u64>], effort: &mut f64) -> Option<usize> {
    let mut from_word = 0;
    *effort += 80.0;
    vectorized!(loop {
        let equation = first_one(&row[..sum_words], from_word)?;
        if pivots[equation].is_empty() {
            return Some(equation);
        }
        from_word = equation / 64;
        bits::xor(&mut row[from_word..], &pivots[equation][from_word..]);
        *effort += 12.0 + row.len() as f64 / 5.0;
    })
}

/// Adds each pattern that makes the word no heavier: one that changes nothing may open the way for
/// another. Returns the effort.
#[inline(always)]
fn lighten(word: &mut [u64], patterns: &[Vec<u64>]) -> f64 {
    let mut effort = 0.0;
    let mut idle_passes = 0;
    while idle_passes < IDLE_PASSES {
        idle_passes += 1;
        for pattern in patterns {
            effort += 5.0 + pattern.len() as f64;
            let (removed, added) = (bits::common(word, pattern), bits::weight(pattern) - bits::common(word, pattern));
            if removed >= added {
                bits::xor(word, pattern);
            }
            if removed > added {
                idle_passes = 0;
            }
        }
    }
    effort
}
