//! Which of a maze's items matter to a search.
//!
//! The doors of an item that is nowhere to be had are walls. Those of an item that the inventory has enough of are
//! floor, and so are its pickups. Only the remaining items are *scarce*.

use crate::maze::{Item, ItemSet, Maze, Preset, Tile};

#[derive(Clone, Copy, Default)]
pub struct Supply {
    pub inventory: u64,
    /// Having had this many opens every door: one for each door that spends the item, or one for all that need it.
    pub demand: u64,
    pub is_spent: bool,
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
        let needed: ItemSet = grid.tiles().filter_map(|tile| tile.needs).collect();
        let spent: ItemSet = grid.tiles().filter_map(|tile| tile.spends).collect();
        let supply = |item| {
            let is_spent = spent.contains(item);
            let doors = if is_spent { grid.count(|tile| tile.spends == Some(item)) as u64 } else { 0 };
            let demand = doors + u64::from(needed.contains(item));
            Supply { inventory: maze.inventory(item).into(), demand, is_spent }
        };
        let by_item: Vec<Supply> = grid.items().map(supply).collect();
        if maze.preset() != Preset::Level {
            // The answer counts breaks and names keys, so all of them matter.
            let in_grid = needed | spent | grid.given_items();
            return Self { by_item, obtainable: in_grid, scarce: in_grid };
        }
        let those =
            |test: fn(Supply) -> bool| grid.items().filter(|item| test(by_item[item.index()])).collect();
        let obtainable = grid.given_items() | those(|supply| supply.inventory > 0);
        let scarce = obtainable & those(|supply| supply.inventory < supply.demand);
        Self { by_item, obtainable, scarce }
    }

    pub fn of(&self, item: Item) -> Supply {
        self.by_item[item.index()]
    }

    /// Returns the tile as a search may take it, with only the scarce items left on it.
    pub fn simplify(&self, tile: &Tile) -> Tile {
        if tile.needs.into_iter().chain(tile.spends).any(|item| !self.obtainable.contains(item)) {
            return Tile::WALL;
        }
        let if_scarce = |item: Option<Item>| item.filter(|&item| self.scarce.contains(item));
        Tile {
            gives: if_scarce(tile.gives),
            needs: if_scarce(tile.needs),
            spends: if_scarce(tile.spends),
            ..*tile
        }
    }

    /// Whether entering such a cell for the first time changes what the player can or must still do.
    #[inline]
    pub fn is_point(&self, tile: &Tile) -> bool {
        tile.is_target || tile.gives.or(tile.spends).is_some_and(|item| self.scarce.contains(item))
    }
}
