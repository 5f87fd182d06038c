//! Which of a maze's items matter to a search.
//!
//! The doors of an item that is nowhere to be had are walls. Those of an item that the inventory has enough of are
//! floor, and so are its pickups. Only the remaining items are *scarce*.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::maze::{Bundle, Grid, Item, ItemSet, Maze, Preset, Tile};

#[derive(Clone, Copy, Default)]
pub struct Supply {
    pub inventory: u64,
    /// What all doors together take. Each cell of a joined door counts, so it may be too much.
    pub spent: u64,
    /// The most that one door needs.
    pub needed: u64,
}

impl Supply {
    /// Having had this many opens every door, in whatever order they come.
    pub fn demand(self) -> u64 {
        self.spent + self.needed
    }
}

pub struct Supplies {
    by_item: Vec<Supply>,
    /// The items that the inventory or the grid has any of.
    pub obtainable: ItemSet,
    /// The obtainable items of which the inventory does not meet the demand.
    pub scarce: ItemSet,
}

impl Supplies {
    pub fn new(maze: &Maze) -> Self {
        let grid = maze.grid();
        let mut by_item: Vec<Supply> = grid
            .items()
            .map(|item| Supply { inventory: maze.inventory(item), spent: 0, needed: 0 })
            .collect();
        for (item, count) in grid.tiles().flat_map(|tile| grid.amounts(tile.needs)) {
            let needed = &mut by_item[item.index()].needed;
            *needed = u64::from(count).max(*needed);
        }
        for (price, doors) in prices(grid) {
            grid.amounts(price)
                .for_each(|(item, count)| by_item[item.index()].spent += u64::from(count) * doors);
        }
        let those =
            |test: fn(Supply) -> bool| grid.items().filter(|item| test(by_item[item.index()])).collect();
        if maze.preset() != Preset::Level {
            // The answer counts breaks and names keys, so all of them matter.
            let in_grid = grid.given_items() | those(|supply| supply.demand() > 0);
            return Self { by_item, obtainable: in_grid, scarce: in_grid };
        }
        // The start must not become a wall, even in a maze that has lost the items which it needs.
        let for_start = grid.tile_at(maze.start()).needs.items;
        let obtainable = grid.given_items() | those(|supply| supply.inventory > 0) | for_start;
        let scarce = obtainable & those(|supply| supply.inventory < supply.demand());
        Self { by_item, obtainable, scarce }
    }

    pub fn of(&self, item: Item) -> Supply {
        self.by_item[item.index()]
    }

    /// Whether the tile is no wall, and asks only for items that can be had.
    pub fn may_open(&self, tile: &Tile) -> bool {
        !tile.is_wall && (tile.door_items() - self.obtainable).is_empty()
    }

    /// Returns the tile as a search may take it, with only the scarce items left on it.
    pub fn simplify(&self, tile: &Tile) -> Tile {
        if self.may_open(tile) {
            tile.with_only(self.scarce)
        } else {
            Tile { is_target: tile.is_target, ..Tile::WALL }
        }
    }
}

/// Returns each bundle that doors spend, and how many cells spend it.
fn prices(grid: &Grid) -> Vec<(Bundle, u64)> {
    let mut prices: IndexMap<Bundle, u64, FxBuildHasher> =
        grid.tiles().filter(|tile| !tile.spends.is_empty()).map(|tile| (tile.spends, 0)).collect();
    if let (1, Some((_, doors))) = (prices.len(), prices.first_mut()) {
        // Counting is vectorised, and so far quicker than a visit to each wall of a break-wall maze.
        *doors = grid.count(|tile| !tile.spends.is_empty()) as u64;
    } else {
        let places = grid.lookup(|tile| prices.get_index_of(&tile.spends).unwrap_or_default());
        grid.find(|tile| !tile.spends.is_empty()).for_each(|door| prices[places.at(door)] += 1);
    }
    prices.into_iter().collect()
}
