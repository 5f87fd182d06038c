//! What a tile has to do with the inventory and the targets, apart from how it is moved over.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::maze::{Bundle, Grid, Item, ItemSet, Tile};

/// Items with their counts.
pub type Amounts = SmallVec<[(Item, u16); 2]>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Role {
    pub gives: Amounts,
    pub needs: Amounts,
    pub spends: Amounts,
    pub is_target: bool,
}

impl Role {
    /// Whether entering it for the first time is an *event*: it gives, is paid for, or counts as visited.
    #[inline]
    pub fn works_once(&self) -> bool {
        self.is_target || !self.gives.is_empty() || !self.spends.is_empty()
    }

    pub fn is_door(&self) -> bool {
        !self.needs.is_empty() || !self.spends.is_empty()
    }

    /// Whether its event changes the count of this item, and nothing else.
    pub fn only_changes(&self, item: Item) -> bool {
        self.works_once()
            && !self.is_target
            && self.gives.iter().chain(&self.spends).all(|amount| amount.0 == item)
    }
}

/// How many of the item there are among the amounts.
#[inline]
pub fn count_of(amounts: &Amounts, item: Item) -> u64 {
    amounts.iter().find(|amount| amount.0 == item).map_or(0, |&(_, count)| count.into())
}

/// The different roles of a grid's tiles, numbered.
pub struct Roles<'a> {
    grid: &'a Grid,
    items: ItemSet,
    all: IndexSet<Role, FxBuildHasher>,
}

impl<'a> Roles<'a> {
    /// The number of the role of open ground, which does nothing.
    pub const OPEN: u32 = 0;

    /// Lists the roles as if there were no other `items` than these.
    pub fn new(grid: &'a Grid, items: ItemSet) -> Self {
        let mut roles = Self { grid, items, all: IndexSet::from_iter([Role::default()]) };
        for tile in grid.tiles() {
            roles.all.insert(roles.role_of(tile));
        }
        roles
    }

    fn role_of(&self, tile: &Tile) -> Role {
        let amounts = |bundle: Bundle| self.grid.amounts(bundle.only(self.items)).collect();
        Role {
            gives: amounts(tile.gives),
            needs: amounts(tile.needs),
            spends: amounts(tile.spends),
            is_target: tile.is_target,
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Returns the number of the role of one of the grid's tiles.
    pub fn number_of(&self, tile: &Tile) -> u32 {
        self.all.get_index_of(&self.role_of(tile)).expect("the grid has the tile") as u32
    }

    #[inline]
    pub fn get(&self, number: u32) -> &Role {
        &self.all[number as usize]
    }
}
