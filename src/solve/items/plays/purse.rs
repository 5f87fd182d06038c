//! The items that a player holds.

use smallvec::SmallVec;

use crate::maze::Item;
use crate::solve::items::role::Amounts;

/// The count of an item that suffices for every door, and no longer changes.
const PLENTY: u64 = u64::MAX;

#[derive(Clone, PartialEq, Eq)]
pub struct Purse {
    /// A count for each item.
    pub(super) counts: SmallVec<[u64; 6]>,
    /// An item that no pickup gives.
    withheld: Option<Item>,
}

impl Purse {
    pub fn new(inventory: &[u64]) -> Self {
        Self { counts: SmallVec::from_slice(inventory), withheld: None }
    }

    #[inline]
    pub fn held(&self, item: Item) -> u64 {
        self.counts[item.index()]
    }

    #[inline]
    pub fn covers(&self, amounts: &Amounts) -> bool {
        amounts.iter().all(|&(item, count)| self.held(item) >= count.into())
    }

    /// The purse must cover the amounts.
    pub fn pay(&mut self, amounts: &Amounts) {
        amounts.iter().for_each(|&(item, count)| self.add(item, -i64::from(count)));
    }

    pub fn receive(&mut self, amounts: &Amounts) {
        amounts.iter().for_each(|&(item, count)| self.add(item, count.into()));
    }

    fn add(&mut self, item: Item, count: i64) {
        if self.held(item) != PLENTY && self.withheld != Some(item) {
            self.counts[item.index()] =
                self.held(item).checked_add_signed(count).expect("the door could be paid for");
        }
    }

    /// Lets the item suffice for the rest of the play.
    pub fn give_plenty(&mut self, item: Item) {
        self.counts[item.index()] = PLENTY;
    }

    /// Takes the item away for the rest of the play.
    pub fn withhold(&mut self, item: Item) {
        self.counts[item.index()] = 0;
        self.withheld = Some(item);
    }
}
