//! Numbers and rows modulo k, for k from 2 to 255. Every value is below its modulus.

pub(crate) use num_integer::gcd;

use crate::engine::simd::vectorized;

/// The least common multiple, or `u32::MAX` if that is more.
pub(crate) fn common_multiple(mut numbers: impl Iterator<Item = u8>) -> u32 {
    let with = |multiple: u32, number: u8| {
        let shared = gcd(number, (multiple % u32::from(number)) as u8);
        multiple.checked_mul((number / shared).into())
    };
    numbers.try_fold(1, with).unwrap_or(u32::MAX)
}

#[inline(always)]
pub(crate) fn subtract(left: u8, right: u8, modulus: u8) -> u8 {
    left.wrapping_sub(right).wrapping_add(if left < right { modulus } else { 0 })
}

#[inline(always)]
pub(crate) fn add(left: u8, right: u8, modulus: u8) -> u8 {
    subtract(left, modulus - right, modulus)
}

#[inline(always)]
pub(crate) fn negate(value: u8, modulus: u8) -> u8 {
    subtract(0, value, modulus)
}

#[inline(always)]
pub(crate) fn multiply(left: u8, right: u8, modulus: u8) -> u8 {
    (u32::from(left) * u32::from(right) % u32::from(modulus)) as u8
}

pub(crate) fn inverse(value: u8, modulus: u8) -> Option<u8> {
    (1..modulus).find(|&candidate| multiply(value, candidate, modulus) == 1)
}

/// How often a prime divides a number that is not 0.
fn exponent_in(mut number: u32, prime: u8) -> u32 {
    let mut exponent = 0;
    while number.is_multiple_of(prime.into()) {
        number /= u32::from(prime);
        exponent += 1;
    }
    exponent
}

/// The highest power of a prime that divides a number. It must be below 256.
pub(crate) fn power_in(number: impl Into<u32>, prime: u8) -> u8 {
    prime.pow(exponent_in(number.into(), prime))
}

/// The primes below 256 that divide `number`, each with its exponent.
pub(crate) fn factors(number: impl Into<u32>) -> Vec<(u8, u32)> {
    let mut rest = number.into();
    let mut found = Vec::new();
    for prime in 2..=u8::MAX {
        if rest <= 1 {
            break;
        }
        let exponent = exponent_in(rest, prime);
        if exponent > 0 {
            rest /= u32::from(prime).pow(exponent);
            found.push((prime, exponent));
        }
    }
    found
}

/// `target += factor · source`.
pub(crate) fn add_multiple(target: &mut [u8], source: &[u8], factor: u8, modulus: u8) {
    vectorized!(add_multiple_inline(target, source, factor, modulus));
}

/// The same, for a loop that is vectorized itself.
#[inline(always)]
pub(super) fn add_multiple_inline(target: &mut [u8], source: &[u8], factor: u8, modulus: u8) {
    if factor == 1 {
        for (target, &source) in target.iter_mut().zip(source) {
            *target = add(*target, source, modulus);
        }
        return;
    }
    // Vector units cannot divide. With the ratio rounded up to 16 bits the error stays under
    // 255 / 65536, too little to carry a multiple of 1 / modulus past a whole number.
    let ratio = (u32::from(factor) << 16).div_ceil(u32::from(modulus)) as u16;
    for (target, &source) in target.iter_mut().zip(source) {
        let quotient = ((u32::from(source) * u32::from(ratio)) >> 16) as u8;
        let product = source.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(modulus));
        *target = add(*target, product, modulus);
    }
}

pub(crate) fn scaled(row: &[u8], factor: u8, modulus: u8) -> Vec<u8> {
    let mut result = vec![0; row.len()];
    add_multiple(&mut result, row, factor, modulus);
    result
}

pub(crate) fn dot(left: &[u8], right: &[u8], modulus: u8) -> u8 {
    let mut sum = 0;
    vectorized!(for (&left, &right) in left.iter().zip(right) {
        sum += u64::from(u16::from(left) * u16::from(right));
    });
    (sum % u64::from(modulus)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_a_multiple_is_exact_for_every_modulus_factor_and_value() {
        for modulus in 2..=255 {
            let source: Vec<u8> = (0..modulus).collect();
            for factor in 0..modulus {
                let mut target = vec![modulus - 1; source.len()];
                add_multiple(&mut target, &source, factor, modulus);
                let [modulus, factor] = [modulus, factor].map(u32::from);
                assert!(
                    (0..modulus)
                        .all(|value| u32::from(target[value as usize]) == (modulus - 1 + factor * value) % modulus)
                );
            }
        }
    }
}
