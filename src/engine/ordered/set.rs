//! Sets and multisets of switches, in `W` machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use crate::engine::algebra::bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> std::hash::Hash for Set<W> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

macro_rules! word_by_word {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $trait for Set<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (target, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *target;
                    *target = $word;
                }
                self
            }
        }

        impl<const W: usize> $assign_trait for Set<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        }
    };
}
word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn of(member: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[member / 64 % W] = 1 << (member % 64);
        set
    }

    #[inline(always)]
    pub fn has(self, member: usize) -> bool {
        self.0[member / 64 % W] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn flip_if(&mut self, member: usize, condition: bool) {
        bits::flip_if(&mut self.0, member, condition);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        bits::is_zero(&self.0)
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        bits::weight(&self.0)
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.members().next()
    }

    #[inline(always)]
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let member = 64 * index + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(member)
        })
    }
}

/// A member that is given twice cancels, as a cell that is flipped twice does.
impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.flip_if(member, true));
        set
    }
}

/// How often each button is pressed, up to 15, as four planes of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Counts<const W: usize>([Set<W>; 4]);

impl<const W: usize> Counts<W> {
    #[inline(always)]
    pub fn once(buttons: Set<W>) -> Self {
        Self([buttons, Set::EMPTY, Set::EMPTY, Set::EMPTY])
    }

    /// The buttons pressed an odd number of times.
    #[inline(always)]
    pub fn odd(&self) -> Set<W> {
        self.0[0]
    }

    /// The buttons whose `c` presses make an odd number of pairs: `c(c - 1) / 2` is odd when bit 1 of `c` is set.
    #[inline(always)]
    pub fn odd_pairs(&self) -> Set<W> {
        self.0[1]
    }

    /// The buttons pressed more than once.
    #[inline(always)]
    pub fn repeated(&self) -> Set<W> {
        self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    pub fn support(&self) -> Set<W> {
        self.0[0] | self.repeated()
    }

    #[inline(always)]
    pub fn within(&self, buttons: Set<W>) -> Self {
        Self(self.0.map(|plane| plane & buttons))
    }

    #[inline(always)]
    pub fn get(&self, button: usize) -> usize {
        self.0.iter().rev().fold(0, |count, plane| 2 * count + usize::from(plane.has(button)))
    }

    /// The presses of all these buttons together.
    #[inline(always)]
    pub fn total(&self, buttons: Set<W>) -> usize {
        if !self.repeated().meets(buttons) {
            return (self.0[0] & buttons).len();
        }
        self.0.iter().rev().fold(0, |total, &plane| 2 * total + (plane & buttons).len())
    }

    /// `None` if the count would pass 15.
    pub fn with_two_more(mut self, button: usize) -> Option<Self> {
        for plane in &mut self.0[1..] {
            *plane ^= Set::of(button);
            if plane.has(button) {
                return Some(self);
            }
        }
        None
    }

    pub fn with_one_less(mut self, button: usize) -> Self {
        for plane in &mut self.0 {
            *plane ^= Set::of(button);
            if !plane.has(button) {
                break;
            }
        }
        self
    }
}
