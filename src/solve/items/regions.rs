//! A level as a small graph, for the questions that ignore costs.
//!
//! A region is a set of cells between which the player can walk to and fro with nothing happening: open ground, or a
//! stretch of cells that need one item. Every other cell is a region by itself: the start, an exit, a target, a pickup,
//! a door that spends, and a one-way tile.
//!
//! ```text
//! k . . S D . . > . E      0 1 1 2 3 4 4 5 6 7      0 ↔ 1 ↔ 2 ↔ 3 ↔ 4 → 5 → 6 ↔ 7
//! ```

use std::collections::VecDeque;

use crate::budget::{Budget, Stop};
use crate::maze::{Item, ItemSet};
use crate::solve::terrain::MoveTable;

const UNLABELLED: u32 = u32::MAX;
/// The start's region.
pub const FIRST: usize = 0;

/// What it takes to enter a region, or what that gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gate {
    Open,
    Gives(Item),
    Needs(Item),
    Spends(Item),
    Target,
    OneWay,
}

pub struct Region {
    pub gate: Gate,
    cell: u32,
    /// Where its list begins and ends in `onward`.
    edges: (u32, u32),
}

impl Region {
    /// The index of one of its cells.
    pub fn cell(&self) -> usize {
        self.cell as usize
    }
}

/// Only the regions that could be reached with every door of the move table open.
pub struct Regions {
    pub all: Vec<Region>,
    labels: Vec<u32>,
    onward: Vec<u32>,
}

impl Regions {
    /// Labels the regions. The pickups and doors of items that are not `gated` count as open ground.
    pub fn new(table: &MoveTable, gated: ItemSet, budget: &Budget) -> Result<Self, Stop> {
        let grid = table.maze.grid();
        let if_gated = |item: Option<Item>| item.filter(|&item| gated.contains(item));
        let gates = grid.lookup(|tile| match tile {
            _ if let Some(item) = if_gated(tile.needs.single()) => Gate::Needs(item),
            _ if let Some(item) = if_gated(tile.spends.single()) => Gate::Spends(item),
            _ if let Some(item) = if_gated(tile.gives.single()) => Gate::Gives(item),
            _ if tile.is_target => Gate::Target,
            _ if tile.one_way.is_some() => Gate::OneWay,
            _ => Gate::Open,
        });
        let is_end = |index| index == table.maze.start() || table.maze.is_exit(index);
        let mut regions =
            Self { all: Vec::new(), labels: budget.vec(UNLABELLED, grid.cell_count())?, onward: Vec::new() };
        // At first `onward` holds cells, and each that has no region yet becomes the seed of one.
        let mut seed = Some(table.maze.start());
        let mut scanned = 0;
        let mut stack = Vec::new();
        while let Some(first) = seed {
            let gate = gates.at(first);
            let can_grow = matches!(gate, Gate::Open | Gate::Needs(_)) && !is_end(first);
            let label = regions.all.len() as u32;
            let first_edge = regions.onward.len() as u32;
            regions.labels[first] = label;
            budget.push(&mut stack, first as u32)?;
            while let Some(index) = stack.pop() {
                budget.spend(2)?;
                for (_, next) in table.successors(index as usize) {
                    if regions.labels[next] == label {
                        continue;
                    }
                    if can_grow && gates.at(next) == gate && !is_end(next) {
                        regions.labels[next] = label;
                        budget.push(&mut stack, next as u32)?;
                    } else {
                        budget.push(&mut regions.onward, next as u32)?;
                    }
                }
            }
            let edges = (first_edge, regions.onward.len() as u32);
            budget.push(&mut regions.all, Region { gate, cell: first as u32, edges })?;
            let is_labelled = |cell: &&u32| regions.labels[**cell as usize] != UNLABELLED;
            scanned += regions.onward[scanned..].iter().take_while(is_labelled).count();
            seed = regions.onward.get(scanned).map(|&cell| cell as usize);
        }
        regions.label_edges(budget)?;
        Ok(regions)
    }

    /// Turns the cells in `onward` into regions, and drops repeats.
    fn label_edges(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut listed_for = budget.vec(UNLABELLED, self.all.len())?;
        for (label, region) in (0..).zip(&mut self.all) {
            let (first, end) = region.edges;
            let mut kept = first;
            for edge in first..end {
                let next = self.labels[self.onward[edge as usize] as usize];
                if std::mem::replace(&mut listed_for[next as usize], label) != label {
                    self.onward[kept as usize] = next;
                    kept += 1;
                }
            }
            region.edges = (first, kept);
            budget.spend((end - first) as usize)?;
        }
        Ok(())
    }

    /// Returns the cell's region, unless the cell cannot be reached even with the doors open.
    #[inline]
    pub fn of_cell(&self, index: usize) -> Option<usize> {
        Some(self.labels[index]).filter(|&label| label != UNLABELLED).map(|label| label as usize)
    }

    /// The regions that one move from this one enters.
    #[inline]
    pub fn onward(&self, region: usize) -> impl ExactSizeIterator<Item = usize> {
        let (first, end) = self.all[region].edges;
        self.onward[first as usize..end as usize].iter().map(|&next| next as usize)
    }

    /// Returns, for each region, the fewest of the item's doors on any way to it, if all other doors are open.
    pub fn doors_before(&self, item: Item, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let mut fewest = budget.vec(u32::MAX, self.all.len())?;
        fewest[FIRST] = 0;
        // Every way into a region adds the same, so the first arrival of this 0-1 search is final.
        let mut queue = VecDeque::from([FIRST as u32]);
        while let Some(region) = queue.pop_front() {
            budget.spend(4)?;
            for next in self.onward(region as usize) {
                if fewest[next] == u32::MAX {
                    let is_door = [Gate::Needs(item), Gate::Spends(item)].contains(&self.all[next].gate);
                    fewest[next] = fewest[region as usize] + u32::from(is_door);
                    if is_door { queue.push_back(next as u32) } else { queue.push_front(next as u32) }
                }
            }
        }
        Ok(fewest)
    }
}
