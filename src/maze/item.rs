//! The things that a player picks up and that doors ask for.

use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

/// One of the items that a palette names, by its place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item(u8);

impl Item {
    /// The most items that a maze may name.
    pub const MAX_COUNT: usize = 64;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::MAX_COUNT);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemSet(u64);

impl ItemSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn contains(self, item: Item) -> bool {
        self.0 >> item.0 & 1 == 1
    }

    pub fn insert(&mut self, item: Item) {
        self.0 |= 1 << item.0;
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The items in the order of their palette.
    pub fn iter(self) -> impl Iterator<Item = Item> + Clone {
        set_bits(self.0).map(Item)
    }
}

/// Returns the places of the bits that are set, the lowest first.
#[inline]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        Self(items.into_iter().fold(0, |bits, item| bits | 1 << item.0))
    }
}

impl BitAnd for ItemSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ItemSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for ItemSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
