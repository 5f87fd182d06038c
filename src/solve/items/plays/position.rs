//! Where the player is on the graph of regions, and all that a play has changed.

use crate::maze::{Item, ItemSet, Maze};
use crate::solve::collections::Bits;
use crate::solve::items::regions::FIRST;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub region: usize,
    /// The doors that were paid for, the pickups that were taken, and the targets that were visited, with their twins.
    pub used: Bits,
    /// A count for each item.
    held: Vec<u64>,
    /// The items whose counts no longer change, since they suffice for everything or are withheld.
    fixed: ItemSet,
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
            held: maze.setup().inventory.clone(),
            fixed: ItemSet::EMPTY,
            empty_pickup: None,
            targets_left: maze.target_count(),
        }
    }

    #[inline]
    pub(super) fn held(&self, item: Item) -> u64 {
        self.held[item.index()]
    }

    pub(super) fn add(&mut self, item: Item, count: i64) {
        if !self.fixed.contains(item) {
            self.held[item.index()] =
                self.held(item).checked_add_signed(count).expect("the door could be paid for");
        }
    }

    /// Sets the item's count for the rest of the play.
    pub(super) fn fix(&mut self, item: Item, count: u64) {
        self.held[item.index()] = count;
        self.fixed.insert(item);
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.used.bytes() + size_of_val(&*self.held)
    }
}
