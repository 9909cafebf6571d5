//! The values that one position of a word takes, and what each costs.

use super::Step;
use super::jobs::digits_of;
use super::lane::update;
use crate::engine::simd::vectorized;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    /// The value itself.
    Forward,
    /// The shorter way round.
    TwoWay,
    /// One for any value but zero.
    Nonzero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The values are `0..turn`. At most a million, and no prime power in it is above 255.
    pub turn: u32,
    pub cost: Cost,
}

impl Place {
    /// With two values, all costs are the same.
    pub const BIT: Self = Self { turn: 2, cost: Cost::Forward };

    #[inline(always)]
    pub fn weight(self, value: u32) -> u32 {
        self.scale().weight(value)
    }

    /// The weights of many values, in lanes of a byte. Needs a turn below 256.
    #[inline(always)]
    pub fn byte_weights<const N: usize>(self, mut values: [u8; N]) -> [u8; N] {
        match self.cost {
            Cost::Forward => {}
            Cost::TwoWay => values.iter_mut().for_each(|value| *value = (*value).min(self.turn as u8 - *value)),
            Cost::Nonzero => values.iter_mut().for_each(|value| *value = (*value).min(1)),
        }
        values
    }

    #[inline(always)]
    pub fn add(self, left: u32, right: u32) -> u32 {
        add(left, right, self.turn)
    }

    pub fn multiply(self, value: u32, times: u32) -> u32 {
        (u64::from(value) * u64::from(times) % u64::from(self.turn)) as u32
    }

    #[inline(always)]
    fn scale(self) -> Scale {
        match self.cost {
            Cost::Forward => Scale { back_from: u32::MAX, cap: u32::MAX },
            Cost::TwoWay => Scale { back_from: self.turn, cap: u32::MAX },
            Cost::Nonzero => Scale { back_from: u32::MAX, cap: 1 },
        }
    }
}

/// Any cost as one formula, which has no branch and so runs in vectors.
#[derive(Clone, Copy)]
struct Scale {
    back_from: u32,
    cap: u32,
}

impl Scale {
    #[inline(always)]
    fn weight(self, value: u32) -> u32 {
        value.min(self.back_from - value).min(self.cap)
    }
}

#[inline(always)]
fn add(left: u32, right: u32, turn: u32) -> u32 {
    let sum = left + right;
    sum.min(sum.wrapping_sub(turn))
}

/// The places of a whole word, laid out for vectors.
pub(super) struct Places {
    list: Vec<Place>,
    turns: Vec<u32>,
    back_from: Vec<u32>,
    caps: Vec<u32>,
}

impl Places {
    pub const BYTES_EACH: usize = 20;

    pub fn new(list: Vec<Place>) -> Self {
        Self {
            turns: list.iter().map(|place| place.turn).collect(),
            back_from: list.iter().map(|place| place.scale().back_from).collect(),
            caps: list.iter().map(|place| place.scale().cap).collect(),
            list,
        }
    }

    #[inline(always)]
    pub fn add_word(&self, word: &mut [u32], other: &[u32]) {
        let (other, turns) = (&other[..word.len()], &self.turns[..word.len()]);
        for index in 0..word.len() {
            word[index] = add(word[index], other[index], turns[index]);
        }
    }

    /// `word += times · other`, by doubling.
    #[inline(always)]
    pub fn add_multiple(&self, word: &mut [u32], other: &[u32], times: u32) {
        if times <= 4 {
            for _ in 0..times {
                self.add_word(word, other);
            }
            return;
        }
        let mut doubled = other.to_vec();
        for bit in 0..=times.ilog2() {
            if times >> bit & 1 == 1 {
                self.add_word(word, &doubled);
            }
            update(&mut doubled, &self.turns, |value, turn| add(value, value, turn));
        }
    }

    /// Adds the steps as often as the digits of `number` say, the first step for the lowest.
    pub fn add_steps(&self, word: &mut [u32], steps: &[Step], number: u64) {
        vectorized!(for (step, times) in steps.iter().zip(digits_of(number, steps.iter().map(|step| step.order))) {
            self.add_multiple(word, &step.values, times);
        });
    }

    /// Estimated nanoseconds to add one word to another and weigh the sum.
    pub fn step_cost(&self) -> f64 {
        10.0 + self.len() as f64 / 4.0
    }

    #[inline(always)]
    pub fn weight(&self, word: &[u32]) -> usize {
        let mut sum = 0;
        let (back_from, caps) = (&self.back_from[..word.len()], &self.caps[..word.len()]);
        for index in 0..word.len() {
            sum += u64::from(Scale { back_from: back_from[index], cap: caps[index] }.weight(word[index]));
        }
        usize::try_from(sum).unwrap_or(usize::MAX)
    }
}

impl std::ops::Deref for Places {
    type Target = [Place];

    fn deref(&self) -> &[Place] {
        &self.list
    }
}
