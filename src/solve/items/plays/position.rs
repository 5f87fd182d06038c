//! Where the player is on the graph of regions, and all that a play has changed.

use smallvec::{SmallVec, smallvec};

use super::purse::Purse;
use crate::maze::Maze;
use crate::solve::collections::Bits;
use crate::solve::items::regions::FIRST;

#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub region: usize,
    /// The doors that were paid for, the pickups that were taken, and the targets that were visited, with their twins.
    pub used: Bits,
    pub(super) purse: Purse,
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
            purse: Purse::new(&maze.setup().inventory),
            empty_pickup: None,
            targets_left: maze.target_count(),
        }
    }

    /// Returns all that a play can change, as words.
    pub fn packed(&self) -> SmallVec<[u64; 16]> {
        let mut words: SmallVec<_> = smallvec![(self.targets_left as u64) << u32::BITS | self.region as u64];
        words.extend_from_slice(&self.purse.counts);
        words.extend_from_slice(self.used.words());
        words
    }

    /// Returns a position that has come from this one, and was [`Self::packed`].
    pub fn unpacked(&self, words: &[u64]) -> Self {
        let mut purse = self.purse.clone();
        let (counts, used) = words[1..].split_at(purse.counts.len());
        purse.counts.copy_from_slice(counts);
        Self {
            region: words[0] as u32 as usize,
            used: Bits::from_words(used),
            purse,
            targets_left: (words[0] >> u32::BITS) as usize,
            ..*self
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.used.bytes() + size_of_val(&*self.purse.counts)
    }
}
