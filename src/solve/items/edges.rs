//! The edges of the graph of points: the cheapest ways from a point to the points around it, and to the nearest exit.
//! An edge passes no other point.
//!
//! Edges are found when a search first asks for them. They depend on the items held only where they meet a cell that
//! needs one, so one flood serves every later search that agrees with it on those items.

use std::ops::Range;

use super::points::Points;
use crate::budget::{Budget, Stop};
use crate::maze::{ItemSet, Maze, Move, Tile};
use crate::solve::supplies::Supplies;
use crate::solve::terrain::Dijkstra;
use crate::solve::terrain::MoveTable;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub cost: f64,
}

/// What one flood from a point has found.
#[derive(Clone)]
pub struct Fan {
    /// The items that cells on its way needed, and those of them that it had.
    asked: ItemSet,
    had: ItemSet,
    /// Its places in [`Edges::all`].
    pub edges: Range<usize>,
    /// The nearest exit's cell, and the cost to it.
    pub exit: Option<(usize, f64)>,
}

pub struct Edges<'a> {
    maze: &'a Maze,
    supplies: &'a Supplies,
    pub dijkstra: Dijkstra<'a>,
    pub all: Vec<Edge>,
    /// For each point.
    fans: Vec<Vec<Fan>>,
    budget: &'a Budget<'a>,
}

impl<'a> Edges<'a> {
    pub fn new(
        table: &'a MoveTable<'a>,
        supplies: &'a Supplies,
        points: &Points,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let fans = budget.vec(Vec::new(), points.cells.len())?;
        Ok(Self {
            maze: table.maze,
            supplies,
            dijkstra: Dijkstra::new(table, budget)?,
            all: Vec::new(),
            fans,
            budget,
        })
    }

    pub fn from(&mut self, point: usize, held: ItemSet, points: &Points) -> Result<Fan, Stop> {
        self.budget.spend(self.fans[point].len() / 8)?;
        if let Some(fan) = self.fans[point].iter().find(|fan| held & fan.asked == fan.had) {
            return Ok(fan.clone());
        }
        let source = points.cell(point);
        let first_edge = self.all.len();
        let mut asked = ItemSet::EMPTY;
        let mut exit: Option<(usize, f64)> = None;
        self.dijkstra.restart([source])?;
        while let Some(index) = self.dijkstra.settle()? {
            let cost = self.dijkstra.distance(index);
            let tile = self.maze.grid().tile_at(index);
            if let Some(item) = tile.needs.single() {
                asked.insert(item);
            }
            if index != source && self.supplies.is_point(tile) {
                self.budget.push(&mut self.all, Edge { to: points.at(index) as u32, cost })?;
            } else if self.is_passable(tile, held) {
                if self.maze.is_exit(index) && exit.is_none_or(|(_, least)| cost < least) {
                    exit = Some((index, cost));
                }
                self.dijkstra.spread(index)?;
            }
        }
        let fan = Fan { asked, had: held & asked, edges: first_edge..self.all.len(), exit };
        self.budget.push(&mut self.fans[point], fan.clone())?;
        Ok(fan)
    }

    fn is_passable(&self, tile: &Tile, held: ItemSet) -> bool {
        tile.needs.single().is_none_or(|item| held.contains(item) || !self.supplies.scarce.contains(item))
    }

    /// The moves of an edge that has been found, between two cells.
    pub fn walk(&mut self, source: usize, end: usize, held: ItemSet) -> Result<Vec<Move>, Stop> {
        self.dijkstra.restart([source])?;
        while let Some(index) = self.dijkstra.settle()?
            && index != end
        {
            let tile = self.maze.grid().tile_at(index);
            if index == source || (!self.supplies.is_point(tile) && self.is_passable(tile, held)) {
                self.dijkstra.spread(index)?;
            }
        }
        self.dijkstra.retrace(source, end)
    }
}
