//! The cells between which the `point_search` moves, and its record of what a play has done there.
//!
//! The points are the start, the targets, and the pickups and spending doors of scarce items. A play is recorded as a
//! set of *assets*, in which more is always better: a pickup that is taken, a target that is visited, and a door that
//! has not yet cost its item.

use crate::budget::{Budget, Stop};
use crate::maze::{Item, ItemSet, Maze, Tile};
use crate::solve::collections::Bits;
use crate::solve::supplies::{Supplies, Supply};

/// The points of one scarce item.
pub struct Stock {
    pub item: Item,
    pub supply: Supply,
    pub pickups: Bits,
    doors: Bits,
}

impl Stock {
    /// Counts how many the player has had, spent or not.
    fn had(&self, assets: &Bits) -> u64 {
        self.supply.inventory + assets.count_common(&self.pickups)
    }

    /// Whether that is enough for every door.
    pub fn is_met(&self, assets: &Bits) -> bool {
        self.had(assets) >= self.supply.demand()
    }
}

pub struct Points<'a> {
    maze: &'a Maze,
    /// Each point's cell, in reading order.
    pub cells: Vec<u32>,
    pub targets: Bits,
    pub stocks: Vec<Stock>,
}

impl<'a> Points<'a> {
    pub fn new(maze: &'a Maze, supplies: &Supplies, budget: &Budget) -> Result<Self, Stop> {
        let grid = maze.grid();
        let mut cells = Vec::new();
        for index in grid.find(|tile| supplies.is_point(tile)) {
            budget.push(&mut cells, index as u32)?;
        }
        if let Err(place) = cells.binary_search(&(maze.start() as u32)) {
            budget.reserve(&mut cells, 1)?;
            cells.insert(place, maze.start() as u32);
        }
        let those = |test: &dyn Fn(&Tile) -> bool| {
            budget.charge(cells.len() / 8)?;
            budget.spend(cells.len())?;
            Ok(Bits::matching(cells.len(), |point| test(grid.tile_at(cells[point] as usize))))
        };
        let stock = |item| {
            Ok(Stock {
                item,
                supply: supplies.of(item),
                pickups: those(&|tile| tile.gives.contains(item))?,
                doors: those(&|tile| tile.spends.contains(item))?,
            })
        };
        let stocks = supplies.scarce.iter().map(stock).collect::<Result<_, Stop>>()?;
        Ok(Self { maze, targets: those(&|tile| tile.is_target)?, stocks, cells })
    }

    pub fn at(&self, index: usize) -> usize {
        self.cells.binary_search(&(index as u32)).expect("the cell is a point")
    }

    pub fn cell(&self, point: usize) -> usize {
        self.cells[point] as usize
    }

    /// The assets before the start is entered.
    pub fn first_assets(&self) -> Bits {
        let mut assets = Bits::empty(self.cells.len());
        self.stocks.iter().for_each(|stock| assets.insert_all(&stock.doors));
        assets
    }

    /// The items whose doors can all be passed.
    pub fn met_items(&self, assets: &Bits) -> ItemSet {
        self.stocks.iter().filter(|stock| stock.is_met(assets)).map(|stock| stock.item).collect()
    }

    pub fn enter(&self, point: usize, assets: &Bits) -> Entering {
        let stock_of = |item| self.stocks.iter().find(|stock| stock.item == item);
        match *self.maze.grid().tile_at(self.cell(point)) {
            Tile { is_target: true, .. } if !assets.contains(point) => {
                let mut after = assets.clone();
                after.insert(point);
                Entering::Changes(after)
            }
            Tile { gives, .. }
                if let Some(item) = gives.single()
                    && !assets.contains(point)
                    && let Some(stock) = stock_of(item) =>
            {
                let mut after = assets.clone();
                after.insert(point);
                // With enough for every door, it no longer matters what was taken or opened. All such plays are one.
                if stock.is_met(&after) {
                    after.insert_all(&stock.pickups);
                    after.insert_all(&stock.doors);
                }
                Entering::Changes(after)
            }
            Tile { spends, .. }
                if let Some(item) = spends.single()
                    && assets.contains(point)
                    && let Some(stock) = stock_of(item)
                    && !stock.is_met(assets) =>
            {
                let spent = stock.supply.demand() - assets.count_common(&stock.doors);
                if stock.had(assets) == spent {
                    return Entering::Locked;
                }
                let mut after = assets.clone();
                after.remove(point);
                Entering::Changes(after)
            }
            _ => Entering::ChangesNothing,
        }
    }
}

/// What entering a point does to the assets.
pub enum Entering {
    Locked,
    ChangesNothing,
    Changes(Bits),
}
