//! Polynomials over GF(2), as rows of bits with the constant term first.
//!
//! Shift and XOR are enough: every operation costs `degree² / 64` word steps, which is no more than
//! reading a board of that side. The rectangle solver's tests cover this file.

mod nullity;

use super::bits;
use crate::engine::budget::{Budget, Stop};
use crate::engine::simd::vectorized;
pub(crate) use nullity::{fibonacci, plus_nullity};

/// The number of coefficients up to the leading one, which is among the first `at_most`.
#[inline(always)]
pub(crate) fn length(polynomial: &[u64], at_most: usize) -> usize {
    let words = &polynomial[..bits::words_for(at_most)];
    words.iter().rposition(|&word| word != 0).map_or(0, |top| 64 * top + words[top].ilog2() as usize + 1)
}

/// `target += source · y^shift`. Terms past the end of `target` must be zero.
#[inline(always)]
pub(crate) fn add_shifted(target: &mut [u64], source: &[u64], shift: usize) {
    let (target, shift) = (&mut target[shift / 64..], shift % 64);
    let Some(&top) = source.last() else { return };
    if shift == 0 {
        return bits::xor(target, source);
    }
    target[0] ^= source[0] << shift;
    for ((target, below), here) in target[1..].iter_mut().zip(source).zip(&source[1..]) {
        *target ^= here << shift | below >> (64 - shift);
    }
    if let Some(spill) = target.get_mut(source.len()) {
        *spill ^= top >> (64 - shift);
    }
}

/// Leaves the remainder in `dividend`, and returns the quotient in a row as long.
pub(crate) fn divide(dividend: &mut [u64], divisor: &[u64], budget: &Budget) -> Result<Vec<u64>, Stop> {
    let divisor_length = length(divisor, 64 * divisor.len());
    let divisor = &divisor[..bits::words_for(divisor_length)];
    let mut quotient = vec![0; dividend.len()];
    let mut left = length(dividend, 64 * dividend.len());
    let mut step = 0;
    vectorized!({
        while left >= divisor_length {
            budget.check_at(step)?;
            step += 1;
            bits::flip(&mut quotient, left - divisor_length);
            add_shifted(dividend, divisor, left - divisor_length);
            left = length(dividend, left);
        }
        Ok(quotient)
    })
}

/// The result of Euclid's algorithm on a modulus `f` and an element `a`.
pub(crate) struct Bezout {
    pub gcd: Vec<u64>,
    /// `multiplier · a = gcd`, modulo `f`.
    pub multiplier: Vec<u64>,
    /// `f / gcd`, whose multiples are all that `a` turns to zero.
    pub annihilator: Vec<u64>,
}

/// Needs two rows of one length.
pub(crate) fn extended_gcd(modulus: Vec<u64>, element: Vec<u64>, budget: &Budget) -> Result<Bezout, Stop> {
    /// `value = multiplier · a`, modulo `f`.
    struct Side {
        value: Vec<u64>,
        length: usize,
        multiplier: Vec<u64>,
        multiplier_length: usize,
    }
    let side = |value: Vec<u64>, constant: u64| {
        let mut multiplier = vec![0; value.len()];
        multiplier[0] = constant;
        Side { length: length(&value, 64 * value.len()), value, multiplier, multiplier_length: constant as usize }
    };
    let (mut larger, mut smaller) = (side(modulus, 0), side(element, 1));
    let mut step = 0;
    vectorized!({
        while smaller.length > 0 {
            while larger.length >= smaller.length {
                budget.check_at(step)?;
                step += 1;
                let shift = larger.length - smaller.length;
                add_shifted(&mut larger.value, &smaller.value[..bits::words_for(smaller.length)], shift);
                let multiplier = &smaller.multiplier[..bits::words_for(smaller.multiplier_length)];
                add_shifted(&mut larger.multiplier, multiplier, shift);
                larger.length = length(&larger.value, larger.length);
                larger.multiplier_length = larger.multiplier_length.max(smaller.multiplier_length + shift);
            }
            std::mem::swap(&mut larger, &mut smaller);
        }
        Ok(Bezout { gcd: larger.value, multiplier: larger.multiplier, annihilator: smaller.multiplier })
    })
}
