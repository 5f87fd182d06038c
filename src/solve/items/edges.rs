//! The edges of the graph of points: the cheapest ways from a node at a point to those at the points around it, and to
//! the nearest exit. An edge passes no other point.
//!
//! Edges are found when a search first asks for them. They depend on the items held only where they meet a cell that
//! needs some, so one flood serves every later search that agrees with it on which of those are locked.

use std::ops::Range;

use super::points::Points;
use super::role::Roles;
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::collections::Bits;
use crate::solve::movement::Graph;
use crate::solve::terrain::Dijkstra;

/// A node of the movement graph, and the point at its cell.
#[derive(Clone, Copy)]
pub struct Spot {
    pub node: u32,
    pub point: u32,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Spot,
    pub cost: f64,
}

/// What one flood has found.
#[derive(Clone)]
pub struct Fan {
    /// Its places in [`Edges::all`].
    pub edges: Range<usize>,
    /// The nearest exit's node, and the cost to it.
    pub exit: Option<(usize, f64)>,
}

struct Flood {
    source: u32,
    /// The roles on its way that need items, and those of them that were locked.
    met: Bits,
    locked: Bits,
    fan: Fan,
}

pub struct Edges<'a> {
    graph: &'a Graph<'a>,
    pub dijkstra: Dijkstra<'a>,
    pub all: Vec<Edge>,
    /// For each point.
    floods: Vec<Vec<Flood>>,
    budget: &'a Budget<'a>,
}

impl<'a> Edges<'a> {
    pub fn new(graph: &'a Graph<'a>, points: &Points, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let mut floods = Vec::new();
        budget.reserve(&mut floods, points.cells.len())?;
        floods.resize_with(points.cells.len(), Vec::new);
        Ok(Self { graph, dijkstra: Dijkstra::new(graph, budget)?, all: Vec::new(), floods, budget })
    }

    /// Returns the edges from a spot, for a player who cannot enter the `locked` roles.
    pub fn from(&mut self, spot: Spot, locked: Bits, points: &Points) -> Result<Fan, Stop> {
        let known = &self.floods[spot.point as usize];
        self.budget.spend(known.len() / 4 + points.roles.len() / 4)?;
        let fits = |flood: &&Flood| flood.source == spot.node && locked.clone() & &flood.met == flood.locked;
        if let Some(flood) = known.iter().find(fits) {
            return Ok(flood.fan.clone());
        }
        let source = spot.node as usize;
        let first_edge = self.all.len();
        let mut met = Bits::empty(points.roles.len());
        let mut exit: Option<(usize, f64)> = None;
        self.dijkstra.restart([source])?;
        while let Some(node) = self.dijkstra.settle()? {
            let cost = self.dijkstra.distance(node);
            let cell = self.graph.cell(node);
            let role = points.role_at.at(cell);
            if role != Roles::OPEN && node != source {
                if points.roles.get(role).works_once() {
                    let to = Spot { node: node as u32, point: points.at(cell) as u32 };
                    self.budget.push(&mut self.all, Edge { to, cost })?;
                    continue;
                }
                met.insert(role as usize);
                if locked.contains(role as usize) {
                    continue;
                }
            }
            if self.graph.is_exit(node) && exit.is_none_or(|(_, least)| cost < least) {
                exit = Some((node, cost));
            }
            self.dijkstra.spread(node)?;
        }
        let fan = Fan { edges: first_edge..self.all.len(), exit };
        self.budget.charge(2 * met.bytes())?;
        let flood = Flood { source: spot.node, locked: locked & &met, met, fan: fan.clone() };
        self.budget.push(&mut self.floods[spot.point as usize], flood)?;
        Ok(fan)
    }

    /// The moves of an edge that has been found, between two nodes.
    pub fn walk(
        &mut self,
        source: usize,
        end: usize,
        locked: &Bits,
        points: &Points,
    ) -> Result<Vec<Move>, Stop> {
        self.dijkstra.restart([source])?;
        while let Some(node) = self.dijkstra.settle()?
            && node != end
        {
            let role = points.role_at.at(self.graph.cell(node));
            let is_passable = || !points.roles.get(role).works_once() && !locked.contains(role as usize);
            if role == Roles::OPEN || node == source || is_passable() {
                self.dijkstra.spread(node)?;
            }
        }
        self.dijkstra.retrace(source, end)
    }
}
