//! The things that a player picks up and that doors ask for.

use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

use indexmap::IndexSet;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ItemSet(u64);

impl ItemSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn contains(self, item: Item) -> bool {
        self.0 >> item.0 & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The items in the order of their palette.
    pub fn iter(self) -> impl Iterator<Item = Item> + Clone {
        set_bits(self.0).map(Item)
    }
}

/// A count for each item. Those of the items that a [`Bundle`] lacks mean nothing.
pub type Counts = [u16; Item::MAX_COUNT];

/// What a tile gives, needs or spends: some items, each with a count.
///
/// The counts stand in the palette, so that a tile stays small and can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bundle {
    pub items: ItemSet,
    /// A place in the palette's list of [`Counts`]. Without one, each count is 1.
    counts: Option<u32>,
}

impl Bundle {
    pub const EMPTY: Self = Self { items: ItemSet::EMPTY, counts: None };

    pub const fn one(item: Item) -> Self {
        Self { items: ItemSet(1 << item.0), counts: None }
    }

    /// Makes a bundle of distinct items. It adds to the `palette`'s counts unless each is 1.
    pub fn new(amounts: &[(Item, u16)], palette: &mut IndexSet<Counts>) -> Self {
        let mut counts = [1; Item::MAX_COUNT];
        amounts.iter().for_each(|&(item, count)| counts[item.index()] = count);
        let has_counts = counts != [1; Item::MAX_COUNT];
        Self {
            items: amounts.iter().map(|&(item, _)| item).collect(),
            counts: has_counts.then(|| palette.insert_full(counts).0 as u32),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.items.is_empty()
    }

    #[inline]
    pub fn contains(self, item: Item) -> bool {
        self.items.contains(item)
    }

    /// The item, if the bundle is one of it and nothing else.
    pub fn single(self) -> Option<Item> {
        self.items.iter().next().filter(|&item| self == Self::one(item))
    }

    /// Returns the part of the bundle that is among the `kept` items.
    pub fn only(self, kept: ItemSet) -> Self {
        let items = self.items & kept;
        if items.is_empty() { Self::EMPTY } else { Self { items, ..self } }
    }

    /// Returns each item with its count.
    #[inline]
    pub fn amounts(self, palette: &IndexSet<Counts>) -> impl Iterator<Item = (Item, u16)> + Clone {
        let count = move |item: Item| self.counts.map_or(1, |place| palette[place as usize][item.index()]);
        self.items.iter().map(move |item| (item, count(item)))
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

/// The items that any of the bundles has.
impl FromIterator<Bundle> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Bundle>>(bundles: I) -> Self {
        bundles.into_iter().fold(Self::EMPTY, |items, bundle| items | bundle.items)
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
