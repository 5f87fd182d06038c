//! A level as a small graph, for the questions that ignore costs.
//!
//! A region is a strongly connected set of nodes of the movement graph, between which the player can walk with nothing
//! happening: open ground, a stretch of cells that need the same items, or a joined door. Every other node is a region
//! by itself: the start, an exit, a target, a pickup and a door that spends.
//!
//! ```text
//! k . . S D . . > . E      0 1 1 2 3 4 4 5 6 7      0 ↔ 1 ↔ 2 ↔ 3 ↔ 4 → 5 → 6 ↔ 7
//! ```
//!
//! Where a cell has several nodes, its pickup, door or target may lie in several regions. Those are *twins*.

use std::{iter, mem};

use rustc_hash::FxHashMap;

use super::role::{Role, Roles};
use crate::budget::{Budget, Stop};
use crate::maze::ItemSet;
use crate::solve::collections::{MinHeap, strong_components};
use crate::solve::movement::Graph;

const UNLABELLED: u32 = u32::MAX;
/// The start's region.
pub const FIRST: usize = 0;

#[derive(Clone, Copy)]
pub struct Region {
    /// The number of its role.
    pub role: u32,
    /// One of its nodes.
    pub node: u32,
    /// Where its list begins and ends in `onward`.
    edges: (u32, u32),
}

/// Only the regions that could be reached with every door of the move table open.
pub struct Regions<'a> {
    pub all: Vec<Region>,
    roles: Roles<'a>,
    /// By node.
    labels: Vec<u32>,
    onward: Vec<u32>,
    /// For each region, the next of its twins, in a ring.
    next_twins: Vec<u32>,
}

impl<'a> Regions<'a> {
    /// Labels the regions. The pickups and doors of items that are not `gated` count as open ground. Turning must be
    /// free in the graph.
    pub fn new(graph: &Graph<'a>, gated: ItemSet, budget: &Budget) -> Result<Self, Stop> {
        let mut regions = Self {
            all: Vec::new(),
            roles: Roles::new(graph.table.maze.grid(), gated),
            labels: budget.vec(UNLABELLED, graph.node_count())?,
            onward: Vec::new(),
            next_twins: Vec::new(),
        };
        regions.flood(graph, budget)?;
        regions.onward.iter_mut().for_each(|next| *next = regions.labels[*next as usize]);
        if !graph.table.maze.grid().tiles().all(|tile| graph.is_two_way(tile)) {
            regions.merge_cycles(graph, budget)?;
        }
        regions.drop_repeated_edges(budget)?;
        regions.link_twins(graph, budget)?;
        Ok(regions)
    }

    /// Grows each region over two-way moves, which is several times as quick as a search for cycles. It leaves nodes in
    /// `onward`, and each that has no region yet becomes the seed of one.
    fn flood(&mut self, graph: &Graph, budget: &Budget) -> Result<(), Stop> {
        let grid = graph.table.maze.grid();
        let kinds = grid.lookup(|tile| (self.roles.number_of(tile), graph.is_two_way(tile)));
        let is_end = |node| node == graph.start || graph.is_exit(node);
        let mut seed = Some(graph.start);
        let mut scanned = 0;
        let mut stack = Vec::new();
        while let Some(first) = seed {
            let first_cell = graph.cell(first);
            let kind @ (role, is_two_way) = kinds.at(first_cell);
            let is_event = self.roles.get(role).works_once();
            // Paying for a joined door may lock its other cells, if it also needs the item.
            let is_wide_door =
                is_event && grid.tile_at(first_cell).is_joined && self.roles.get(role).needs.is_empty();
            let can_grow = is_two_way && (!is_event || is_wide_door) && !is_end(first);
            let belongs = |node| {
                let cell = graph.cell(node);
                let is_other_door =
                    is_wide_door && grid.first_cell_of(cell) != grid.first_cell_of(first_cell);
                kinds.at(cell) == kind && !is_other_door && !is_end(node)
            };

            let label = self.all.len() as u32;
            let first_edge = self.onward.len() as u32;
            self.labels[first] = label;
            budget.push(&mut stack, first as u32)?;
            while let Some(node) = stack.pop() {
                budget.spend(2)?;
                for (_, next) in graph.successors(node as usize) {
                    if self.labels[next] == label {
                        continue;
                    }
                    if can_grow && belongs(next) {
                        self.labels[next] = label;
                        budget.push(&mut stack, next as u32)?;
                    } else {
                        budget.push(&mut self.onward, next as u32)?;
                    }
                }
            }
            let edges = (first_edge, self.onward.len() as u32);
            budget.push(&mut self.all, Region { role, node: first as u32, edges })?;
            let is_labelled = |node: &&u32| self.labels[**node as usize] != UNLABELLED;
            scanned += self.onward[scanned..].iter().take_while(is_labelled).count();
            seed = self.onward.get(scanned).map(|&node| node as usize);
        }
        Ok(())
    }

    /// Makes one region of those that one-way moves, slides or switches join in a cycle on which nothing happens.
    fn merge_cycles(&mut self, graph: &Graph, budget: &Budget) -> Result<(), Stop> {
        let scope = budget.scope();
        let can_merge = |region: usize| {
            region != FIRST
                && !self.role(region).works_once()
                && !graph.is_exit(self.all[region].node as usize)
        };
        let edges = |region: usize| {
            let role = can_merge(region).then_some(self.all[region].role);
            let all = &self.all;
            self.onward(region).filter(move |&next| role == Some(all[next].role))
        };
        let components = strong_components(self.all.len(), edges, &scope)?;

        // The merged regions keep the order of their first parts. Each counts its edges, and then takes them in.
        let mut numbers = scope.vec(UNLABELLED, self.all.len())?;
        let mut merged: Vec<Region> = Vec::new();
        for (part, &component) in iter::zip(&self.all, &components) {
            let number = &mut numbers[component as usize];
            if *number == UNLABELLED {
                *number = merged.len() as u32;
                budget.push(&mut merged, Region { edges: (0, 0), ..*part })?;
            }
            merged[*number as usize].edges.1 += part.edges.1 - part.edges.0;
        }
        let mut edge_count = 0;
        for Region { edges, .. } in &mut merged {
            edge_count += mem::replace(edges, (edge_count, edge_count)).1;
        }
        let number_of = |part: usize| numbers[components[part] as usize];
        let mut onward = scope.vec(0, self.onward.len())?;
        for part in 0..self.all.len() {
            let (_, end) = &mut merged[number_of(part) as usize].edges;
            for next in self.onward(part) {
                onward[*end as usize] = number_of(next);
                *end += 1;
            }
            budget.spend(4)?;
        }
        let labels = self.labels.iter_mut().filter(|label| **label != UNLABELLED);
        labels.for_each(|label| *label = number_of(*label as usize));
        (self.all, self.onward) = (merged, onward);
        budget.spend(self.labels.len() / 4)
    }

    /// Keeps one edge from a region to each other one, and none to itself.
    fn drop_repeated_edges(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut listed_for = budget.vec(UNLABELLED, self.all.len())?;
        for (label, region) in (0..).zip(&mut self.all) {
            let (first, end) = region.edges;
            let mut kept = first;
            listed_for[label as usize] = label;
            for edge in first..end {
                let next = self.onward[edge as usize];
                if mem::replace(&mut listed_for[next as usize], label) != label {
                    self.onward[kept as usize] = next;
                    kept += 1;
                }
            }
            region.edges = (first, kept);
            budget.spend((end - first) as usize)?;
        }
        Ok(())
    }

    fn link_twins(&mut self, graph: &Graph, budget: &Budget) -> Result<(), Stop> {
        const ENTRY_BYTES: usize = 40;
        let grid = graph.table.maze.grid();
        budget.reserve(&mut self.next_twins, self.all.len())?;
        self.next_twins.extend(0..self.all.len() as u32);
        if graph.is_flat() && !grid.tiles().any(|tile| tile.is_joined) {
            return Ok(());
        }
        let scope = budget.scope();
        let mut first_twins = FxHashMap::default();
        for region in 0..self.all.len() {
            if self.role(region).works_once() {
                scope.charge(ENTRY_BYTES)?;
                scope.spend(4)?;
                let cell = grid.first_cell_of(graph.cell(self.all[region].node as usize));
                // Swapping the successors of two rings joins them.
                self.next_twins.swap(region, *first_twins.entry(cell).or_insert(region));
            }
        }
        Ok(())
    }

    #[inline]
    pub fn role(&self, region: usize) -> &Role {
        self.roles.get(self.all[region].role)
    }

    /// Returns the node's region, unless the node cannot be reached even with the doors open.
    #[inline]
    pub fn of_node(&self, node: usize) -> Option<usize> {
        Some(self.labels[node]).filter(|&label| label != UNLABELLED).map(|label| label as usize)
    }

    /// The regions that one move from this one enters.
    #[inline]
    pub fn onward(&self, region: usize) -> impl ExactSizeIterator<Item = usize> {
        let (first, end) = self.all[region].edges;
        self.onward[first as usize..end as usize].iter().map(|&next| next as usize)
    }

    /// Returns the region, and then its twins.
    #[inline]
    pub fn with_twins(&self, region: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(region), move |&twin| {
            Some(self.next_twins[twin] as usize).filter(|&next| next != region)
        })
    }

    pub fn has_twins(&self, region: usize) -> bool {
        self.next_twins[region] as usize != region
    }

    /// Whether the region stands for its twins, or has none. The ring runs down from the last twin to the first.
    pub fn is_first_twin(&self, region: usize) -> bool {
        self.next_twins[region] as usize >= region
    }

    /// Returns, for each region, the least value of any way to it with all doors open. `extend` gives the value of a way
    /// after it enters a region, which is never less than before.
    pub fn least_on_the_way(
        &self,
        extend: impl Fn(u64, usize) -> u64,
        budget: &Budget,
    ) -> Result<Vec<u64>, Stop> {
        let mut least = budget.vec(u64::MAX, self.all.len())?;
        least[FIRST] = 0;
        // Regions are left in the order of their values, so the first arrival is final.
        let mut as_low = vec![FIRST as u32];
        let mut higher = MinHeap::new();
        while let Some(region) = as_low.pop().or_else(|| higher.pop().map(|(_, region)| region)) {
            budget.spend(8)?;
            let so_far = least[region as usize];
            for next in self.onward(region as usize) {
                if least[next] == u64::MAX {
                    least[next] = extend(so_far, next);
                    if least[next] == so_far {
                        budget.push(&mut as_low, next as u32)?;
                    } else {
                        higher.push((least[next], next as u32), budget)?;
                    }
                }
            }
        }
        Ok(least)
    }
}
