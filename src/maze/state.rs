//! What the moves of a play have changed, and what they have cost.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::iter;
use std::ops::AddAssign;

use super::cell::Cell;
use super::item::Item;
use super::moves::{Heading, Move};
use super::setup::Setup;
use super::switch::SwitchSet;

/// Where the player stands, and all that the moves so far have changed.
#[derive(Clone, Debug)]
pub struct State<'a> {
    pub cell: Cell,
    pub heading: Heading,
    /// Most moves change nothing here, so a search lends its own copy.
    pub progress: Cow<'a, Progress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    /// A count for each item.
    pub(super) held: Vec<u64>,
    /// How many targets are still to be visited. If every key is wanted, each missing one counts too.
    pub(super) errands_left: usize,
    /// The pickups that were taken, the doors that were paid for, and the targets that were visited. A joined door is
    /// known by its first cell.
    pub(super) used: BTreeSet<u32>,
    pub switches_on: SwitchSet,
}

impl Progress {
    /// About the memory that each used cell takes.
    pub(super) const BYTES_PER_CELL: usize = 12;

    /// Whether the player has at least that many of the item.
    #[inline]
    pub fn holds(&self, (item, count): (Item, u16)) -> bool {
        self.held[item.index()] >= count.into()
    }

    pub(super) fn has_used(&self, index: usize) -> bool {
        self.used.contains(&(index as u32))
    }

    /// How many items the player has, of all kinds together.
    pub fn total_held(&self) -> u64 {
        self.held.iter().sum()
    }

    /// Keeps the counts of items, but not where they were spent.
    pub fn forget_cells(&mut self) {
        self.used.clear();
    }

    /// Returns the progress as words, for a search that keeps very many. Equal ones have equal words.
    pub fn packed(&self) -> impl Iterator<Item = u64> {
        let first = (self.errands_left as u64) << u16::BITS | u64::from(self.switches_on.0);
        iter::once(first).chain(self.held.iter().copied()).chain(self.used.iter().map(|&index| index.into()))
    }

    /// Becomes another progress of the same maze, which was [`Self::packed`].
    pub fn unpack(&mut self, words: &[u64]) {
        let (held, used) = words[1..].split_at(self.held.len());
        self.errands_left = (words[0] >> u16::BITS) as usize;
        self.switches_on = SwitchSet(words[0] as u16);
        self.held.copy_from_slice(held);
        self.used = used.iter().map(|&index| index as u32).collect();
    }
}

/// What some moves cost. The three parts are summed apart, as integers, so that no error builds up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    straight: u64,
    diagonal: u64,
    /// How far the moves turn, in eighths of a full turn.
    eighths: u64,
}

impl Cost {
    #[inline]
    pub(super) fn of_move(heading: Heading, direction: Move, cell_cost: u16) -> Self {
        let cost = cell_cost.into();
        let eighths = heading.eighths_to(direction).into();
        if direction.is_diagonal() {
            Self { straight: 0, diagonal: cost, eighths }
        } else {
            Self { straight: cost, diagonal: 0, eighths }
        }
    }

    #[inline]
    pub fn total(self, setup: &Setup) -> f64 {
        let turning = self.eighths as f64 / 2.0 * setup.turn_cost;
        self.straight as f64 + self.diagonal as f64 * setup.diagonal_cost + turning
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.straight += other.straight;
        self.diagonal += other.diagonal;
        self.eighths += other.eighths;
    }
}
