//! Where the player is on the graph of regions, and all that a play has changed.

use smallvec::{SmallVec, smallvec};

use crate::maze::{Item, Maze};
use crate::solve::collections::Bits;
use crate::solve::items::regions::FIRST;

/// The count of an item that suffices for every door, and no longer changes.
const PLENTY: u64 = u64::MAX;

#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub region: usize,
    /// The doors that were paid for, the pickups that were taken, and the targets that were visited, with their twins.
    pub used: Bits,
    /// A count for each item.
    held: SmallVec<[u64; 6]>,
    /// An item that no pickup gives.
    withheld: Option<Item>,
    /// The region of a shop or a target that is to give nothing.
    pub(super) empty_pickup: Option<u32>,
    pub targets_left: usize,
}

impl Position {
    /// The position before the start is entered.
    pub(super) fn new(maze: &Maze, region_count: usize) -> Self {
        Self {
            region: FIRST,
            used: Bits::empty(region_count),
            held: SmallVec::from_slice(&maze.setup().inventory),
            withheld: None,
            empty_pickup: None,
            targets_left: maze.target_count(),
        }
    }

    #[inline]
    pub(super) fn held(&self, item: Item) -> u64 {
        self.held[item.index()]
    }

    pub(super) fn add(&mut self, item: Item, count: i64) {
        if self.held(item) != PLENTY && self.withheld != Some(item) {
            self.held[item.index()] =
                self.held(item).checked_add_signed(count).expect("the door could be paid for");
        }
    }

    /// Lets the item suffice for the rest of the play.
    pub(super) fn give_plenty(&mut self, item: Item) {
        self.held[item.index()] = PLENTY;
    }

    /// Takes the item away for the rest of the play.
    pub(super) fn withhold(&mut self, item: Item) {
        self.held[item.index()] = 0;
        self.withheld = Some(item);
    }

    /// Returns all that a play can change, as words.
    pub fn packed(&self) -> SmallVec<[u64; 16]> {
        let mut words: SmallVec<_> = smallvec![(self.targets_left as u64) << u32::BITS | self.region as u64];
        words.extend_from_slice(&self.held);
        words.extend_from_slice(self.used.words());
        words
    }

    /// Returns a position that has come from this one, and was [`Self::packed`].
    pub fn unpacked(&self, words: &[u64]) -> Self {
        let (held, used) = words[1..].split_at(self.held.len());
        Self {
            region: words[0] as u32 as usize,
            used: Bits::from_words(used),
            held: SmallVec::from_slice(held),
            targets_left: (words[0] >> u32::BITS) as usize,
            ..*self
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.used.bytes() + size_of_val(&*self.held)
    }
}
