//! The cells between which the `point_search` moves, and its record of what a play has done there.
//!
//! The points are the start, the targets, and the pickups and doors of scarce items. But a door that only needs items
//! may be as wide as a lake of lava. If many cells have its role, it is a *hazard*: no point, but ground that is locked
//! or open.
//!
//! A play is recorded as a set of *assets*, in which more is always better: an item that was taken from a pickup, an
//! item that a door has not taken yet, and a target that was visited. A shop is an asset of each of the first two
//! kinds, so a play that has been there is neither better nor worse than one that has not. The cells of a joined door
//! share their assets.

use super::role::{Role, Roles};
use crate::budget::{Budget, Stop};
use crate::maze::{Item, Lookup, Maze};
use crate::solve::collections::{Bits, Weights};
use crate::solve::supplies::Supplies;

/// The most cells that may have a role which only needs items, if they are to be points.
const MAX_DOOR_CELLS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asset {
    Unpaid(Item, u16),
    Taken(Item, u16),
    Visited,
}

/// The assets of a role, in the order of their numbers.
fn assets_of(role: &Role) -> impl Iterator<Item = Asset> {
    let unpaid = role.spends.iter().map(|&(item, count)| Asset::Unpaid(item, count));
    let taken = role.gives.iter().map(|&(item, count)| Asset::Taken(item, count));
    unpaid.chain(taken).chain(role.is_target.then_some(Asset::Visited))
}

/// The assets of one scarce item.
pub struct Stock {
    pub item: Item,
    pub inventory: u64,
    pub pickups: Weights,
    doors: Weights,
    /// Having had this many opens every door.
    demand: u64,
}

impl Stock {
    /// Counts how many the player has had, spent or not.
    fn had(&self, assets: &Bits) -> u64 {
        self.inventory + self.pickups.sum_over(assets)
    }

    fn held(&self, assets: &Bits) -> u64 {
        self.had(assets) + self.doors.sum_over(assets) - self.doors.total
    }

    fn is_met(&self, assets: &Bits) -> bool {
        self.had(assets) >= self.demand
    }
}

pub struct Points<'a> {
    pub roles: Roles<'a>,
    /// The number of each cell's role.
    pub role_at: Lookup<'a, u32>,
    /// The numbers of the roles that are hazards.
    pub hazards: Bits,
    /// Each point's cell, in reading order.
    pub cells: Vec<u32>,
    /// For each point, the number of its first asset.
    first_assets: Vec<u32>,
    /// For each asset, its point. For a joined door that is the first.
    pub owners: Vec<u32>,
    pub targets: Bits,
    pub stocks: Vec<Stock>,
}

impl<'a> Points<'a> {
    pub fn new(maze: &'a Maze, supplies: &Supplies, budget: &Budget) -> Result<Self, Stop> {
        let grid = maze.grid();
        let roles = Roles::new(grid, supplies.scarce);
        let role_at = grid.lookup(|tile| roles.number_of(tile));
        let mut door_cells = budget.vec(0, roles.len())?;
        let only_needs = |role: &Role| role.is_door() && !role.works_once();
        for index in grid.find(|tile| only_needs(roles.get(roles.number_of(tile)))) {
            door_cells[role_at.at(index) as usize] += 1;
            budget.spend(1)?;
        }
        let hazards = Bits::matching(roles.len(), |role| door_cells[role] > MAX_DOOR_CELLS);
        let is_point = |role: u32| role != Roles::OPEN && !hazards.contains(role as usize);
        let mut cells = Vec::new();
        for index in grid.find(|tile| is_point(roles.number_of(tile))) {
            budget.push(&mut cells, index as u32)?;
        }
        if let Err(place) = cells.binary_search(&(maze.start() as u32)) {
            budget.reserve(&mut cells, 1)?;
            cells.insert(place, maze.start() as u32);
        }

        let mut first_assets = budget.vec(0, cells.len())?;
        let (mut assets, mut owners) = (Vec::new(), Vec::new());
        for (point, &cell) in cells.iter().enumerate() {
            budget.spend(2)?;
            let first_cell = grid.first_cell_of(cell as usize) as u32;
            if first_cell != cell
                && let Ok(first_point) = cells.binary_search(&first_cell)
            {
                first_assets[point] = first_assets[first_point];
                continue;
            }
            first_assets[point] = assets.len() as u32;
            for asset in assets_of(roles.get(role_at.at(cell as usize))) {
                budget.push(&mut assets, asset)?;
                budget.push(&mut owners, point as u32)?;
            }
        }

        let weights = |weight_of: &dyn Fn(Asset) -> u16| {
            Weights::new(assets.len(), |number| weight_of(assets[number]).into(), budget)
        };
        let stock = |item| {
            let pickups = weights(&|asset| match asset {
                Asset::Taken(given, count) if given == item => count,
                _ => 0,
            })?;
            let doors = weights(&|asset| match asset {
                Asset::Unpaid(spent, count) if spent == item => count,
                _ => 0,
            })?;
            let demand = doors.total + supplies.of(item).needed;
            Ok(Stock { item, inventory: maze.inventory(item), pickups, doors, demand })
        };
        let stocks = supplies.scarce.iter().map(stock).collect::<Result<_, Stop>>()?;
        let targets = weights(&|asset| (asset == Asset::Visited).into())?.members;
        Ok(Self { roles, role_at, hazards, cells, first_assets, owners, targets, stocks })
    }

    /// Returns the point at a cell, if there is one.
    pub fn find(&self, index: usize) -> Option<usize> {
        self.cells.binary_search(&(index as u32)).ok()
    }

    pub fn at(&self, index: usize) -> usize {
        self.find(index).expect("the cell is a point")
    }

    pub fn cell(&self, point: usize) -> usize {
        self.cells[point] as usize
    }

    fn role(&self, point: usize) -> &Role {
        self.roles.get(self.role_at.at(self.cell(point)))
    }

    fn stock(&self, item: Item) -> &Stock {
        self.stocks.iter().find(|stock| stock.item == item).expect("the item is scarce")
    }

    /// The assets of a point, with their numbers.
    fn assets_at(&self, point: usize) -> impl Iterator<Item = (usize, Asset)> {
        (self.first_assets[point] as usize..).zip(assets_of(self.role(point)))
    }

    /// The assets before the start is entered.
    pub fn first_assets(&self) -> Bits {
        let none = Bits::empty(self.owners.len());
        self.stocks.iter().fold(none, |assets, stock| assets | &stock.doors.members)
    }

    fn holds(&self, (item, count): (Item, u16), assets: &Bits) -> bool {
        self.stock(item).held(assets) >= count.into()
    }

    /// Returns those of the `hazards` whose needs are not met.
    pub fn locked_hazards(&self, assets: &Bits) -> Bits {
        let is_locked = |&number: &usize| {
            !self.roles.get(number as u32).needs.iter().all(|&need| self.holds(need, assets))
        };
        Bits::of(self.roles.len(), self.hazards.iter().filter(is_locked))
    }

    pub fn can_enter(&self, point: usize, assets: &Bits) -> bool {
        let can_pay = |(number, asset)| match asset {
            Asset::Unpaid(item, count) => !assets.contains(number) || self.holds((item, count), assets),
            Asset::Taken(..) | Asset::Visited => true,
        };
        self.role(point).needs.iter().all(|&need| self.holds(need, assets))
            && self.assets_at(point).all(can_pay)
    }

    /// Returns the assets after entering a point, unless that changes nothing.
    pub fn enter(&self, point: usize, assets: &Bits) -> Option<Bits> {
        let mut after: Option<Bits> = None;
        for (number, asset) in self.assets_at(point) {
            match asset {
                Asset::Unpaid(item, _) if assets.contains(number) && !self.stock(item).is_met(assets) => {
                    after.get_or_insert_with(|| assets.clone()).remove(number);
                }
                Asset::Taken(item, _) if !assets.contains(number) => {
                    let after = after.get_or_insert_with(|| assets.clone());
                    after.insert(number);
                    // With enough for every door, it no longer matters what was taken or paid. All such plays are one.
                    let stock = self.stock(item);
                    if stock.is_met(after) {
                        after.insert_all(&stock.pickups.members);
                        after.insert_all(&stock.doors.members);
                    }
                }
                Asset::Visited if !assets.contains(number) => {
                    after.get_or_insert_with(|| assets.clone()).insert(number);
                }
                _ => {}
            }
        }
        after
    }
}
