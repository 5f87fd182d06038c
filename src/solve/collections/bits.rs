//! A set of small numbers, such as points or regions. Sets that meet in a method have the same capacity.
//!
//! `FixedBitSet` allocates for every set, and an audit makes very many small ones. With it, the audit of a dungeon
//! takes 4% longer on average, and up to 14%.

use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

use smallvec::{SmallVec, smallvec};

/// Up to 128 numbers need no allocation, which is enough for most levels that are made by hand.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Bits(SmallVec<[u64; 2]>);

impl Clone for Bits {
    /// The derived one would copy word by word.
    fn clone(&self) -> Self {
        Self::from_words(&self.0)
    }
}

impl Bits {
    pub fn empty(capacity: usize) -> Self {
        Self(smallvec![0; capacity.div_ceil(64)])
    }

    pub fn matching(capacity: usize, test: impl Fn(usize) -> bool) -> Self {
        Self::of(capacity, (0..capacity).filter(|&number| test(number)))
    }

    pub fn of(capacity: usize, numbers: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(capacity);
        numbers.into_iter().for_each(|number| _ = set.insert(number));
        set
    }

    #[inline]
    pub fn from_words(words: &[u64]) -> Self {
        Self(SmallVec::from_slice(words))
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.0)
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Says whether the number is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    pub fn insert_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        is_subset(&self.0, &other.0)
    }

    /// How many numbers both sets have.
    #[inline]
    pub fn count_common(&self, other: &Self) -> u64 {
        self.0.iter().zip(&other.0).map(|(word, other)| u64::from((word & other).count_ones())).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let mut words = self.0.iter().enumerate();
        let (mut place, mut rest) = (0, 0);
        iter::from_fn(move || {
            while rest == 0 {
                (place, rest) = words.next().map(|(place, &word)| (place, word))?;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(place * 64 + bit)
        })
    }
}

/// Like [`Bits::is_subset`], for the words of two sets.
#[inline]
pub fn is_subset(words: &[u64], others: &[u64]) -> bool {
    words.iter().zip(others).all(|(word, other)| word & !other == 0)
}

/// Implements a set operation, word by word.
macro_rules! operator {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait<&Bits> for Bits {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: &Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                self.0.iter_mut().zip(&other.0).for_each(|(word, &other)| *word = combine(*word, other));
                self
            }
        }
    };
}

operator!(BitAnd, bitand, |one, other| one & other);
operator!(BitOr, bitor, |one, other| one | other);
operator!(Sub, sub, |one, other| one & !other);
