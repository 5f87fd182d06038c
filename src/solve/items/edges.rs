//! The edges of the graph of points: the cheapest ways from a node at a point to those at the points around it, and to
//! the nearest exit. An edge passes no other point.
//!
//! Edges are found when they are first asked for. They depend on the items held only where they meet a *hazard*, so one
//! flood serves every later search that agrees with it on which of those are locked.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::points::Points;
use super::role::Roles;
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::collections::Bits;
use crate::solve::movement::{Graph, Layers};
use crate::solve::terrain::{Flood, Next};

/// A flood keeps the moves of its edges, so that the route needs no second flood, until it has one for this many nodes.
const NODES_PER_KEPT_MOVE: usize = 16;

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
    /// Its places in [`Edges::walks`].
    walks: Range<usize>,
}

struct KnownFan {
    source: u32,
    /// The roles of the hazards on its way, and those of them that were locked.
    met: Bits,
    locked: Bits,
    fan: Fan,
}

pub struct Edges<'a> {
    graph: &'a Graph<'a>,
    points: &'a Points<'a>,
    flood: Flood<'a>,
    pub all: Vec<Edge>,
    /// For each point.
    fans: Vec<Vec<KnownFan>>,
    /// The node at which an edge ends, and the places of its moves in `moves`.
    walks: Vec<(usize, Range<usize>)>,
    moves: Vec<Move>,
    /// How many nodes all floods together have come to.
    flooded: usize,
    budget: &'a Budget<'a>,
}

impl<'a> Edges<'a> {
    pub fn new(graph: &'a Graph<'a>, points: &'a Points<'a>, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let mut fans = Vec::new();
        budget.reserve(&mut fans, points.cells.len())?;
        fans.resize_with(points.cells.len(), Vec::new);
        let flood = Flood::new(graph, None, |tile| points.roles.number_of(tile) != Roles::OPEN, budget)?;
        let (all, walks, moves) = (Vec::new(), Vec::new(), Vec::new());
        Ok(Self { graph, points, flood, all, fans, walks, moves, flooded: 0, budget })
    }

    pub fn start(&self) -> Spot {
        Spot { node: self.graph.start as u32, point: self.points.at(self.graph.table.maze.start()) as u32 }
    }

    /// Finds every edge that the start leads to with all doors open, and returns each fan with its point. It gives up
    /// after `max_floods` of the whole graph, and at once if there are hazards, since few searches could use its fans.
    pub fn explore(&mut self, max_floods: usize) -> Result<Option<Vec<(u32, Fan)>>, Stop> {
        const ENTRY_BYTES: usize = 16;
        if !self.points.hazards.is_empty() {
            return Ok(None);
        }
        let layer_count = self.graph.layers.as_ref().map_or(1, Layers::count_at_rest);
        let max_nodes = max_floods * layer_count * self.graph.table.moves.len();
        let scope = self.budget.scope();
        let mut fans = Vec::new();
        // The nearest come first, since a search is likeliest to want their edges.
        let mut spots = vec![self.start()];
        let mut seen = FxHashSet::from_iter([self.start().node]);
        while let Some(&spot) = spots.get(fans.len()) {
            if self.flooded >= max_nodes {
                return Ok(None);
            }
            let fan = self.from(spot, self.points.hazards.clone())?;
            for edge in self.all[fan.edges.clone()].iter().filter(|edge| seen.insert(edge.to.node)) {
                scope.charge(ENTRY_BYTES)?;
                scope.push(&mut spots, edge.to)?;
            }
            self.budget.push(&mut fans, (spot.point, fan))?;
        }
        Ok(Some(fans))
    }

    /// Returns the edges from a spot, for a player who cannot enter the `locked` hazards.
    pub fn from(&mut self, spot: Spot, locked: Bits) -> Result<Fan, Stop> {
        let Self { graph, points, budget, .. } = *self;
        let known = &self.fans[spot.point as usize];
        budget.spend(known.len() / 4 + points.roles.len() / 4)?;
        let fits =
            |known: &&KnownFan| known.source == spot.node && locked.clone() & &known.met == known.locked;
        if let Some(known) = known.iter().find(fits) {
            return Ok(known.fan.clone());
        }

        let source = spot.node as usize;
        let first_edge = self.all.len();
        let mut met = Bits::empty(points.roles.len());
        let mut exit: Option<(usize, f64)> = None;
        let flooded = self.flood.run([source], |node, cost| {
            let cell = graph.cell(node);
            let role = points.role_at.at(cell);
            if role != Roles::OPEN && node != source {
                if !points.hazards.contains(role as usize) {
                    let to = Spot { node: node as u32, point: points.at(cell) as u32 };
                    budget.push(&mut self.all, Edge { to, cost })?;
                    return Ok(Next::Skip);
                }
                met.insert(role as usize);
                if locked.contains(role as usize) {
                    return Ok(Next::Skip);
                }
            }
            if graph.is_exit(node) && exit.is_none_or(|(_, least)| cost < least) {
                exit = Some((node, cost));
            }
            Ok(Next::Spread)
        })?;
        self.flooded += flooded;

        let mut fan = Fan { edges: first_edge..self.all.len(), exit, walks: 0..0 };
        fan.walks = self.keep_walks(source, &fan, flooded / NODES_PER_KEPT_MOVE)?;
        budget.charge(2 * met.bytes())?;
        let known = KnownFan { source: spot.node, locked: locked & &met, met, fan: fan.clone() };
        budget.push(&mut self.fans[spot.point as usize], known)?;
        Ok(fan)
    }

    /// Keeps the moves to the ends of the latest fan, nearest first, until it has about `max_moves`.
    fn keep_walks(&mut self, source: usize, fan: &Fan, max_moves: usize) -> Result<Range<usize>, Stop> {
        let first_walk = self.walks.len();
        let limit = self.moves.len() + max_moves;
        let spots = self.all[fan.edges.clone()].iter().map(|edge| edge.to.node as usize);
        for end in spots.chain(fan.exit.map(|(exit, _)| exit)) {
            if self.moves.len() >= limit {
                break;
            }
            let moves = self.flood.retrace(source, end, &self.budget.scope())?;
            self.budget.reserve(&mut self.moves, moves.len())?;
            self.budget.push(&mut self.walks, (end, self.moves.len()..self.moves.len() + moves.len()))?;
            self.moves.extend(moves);
        }
        Ok(first_walk..self.walks.len())
    }

    /// Returns the moves of the edge from a spot to a node.
    pub fn walk(&mut self, spot: Spot, end: usize, locked: Bits) -> Result<Vec<Move>, Stop> {
        let fan = self.from(spot, locked.clone())?;
        if let Some((_, places)) = self.walks[fan.walks].iter().find(|walk| walk.0 == end) {
            self.budget.charge(places.len())?;
            return Ok(self.moves[places.clone()].to_vec());
        }
        let Self { graph, points, .. } = *self;
        let source = spot.node as usize;
        if source != end {
            self.flood.run([source], |node, _| {
                let role = points.role_at.at(graph.cell(node));
                let is_open_hazard =
                    points.hazards.contains(role as usize) && !locked.contains(role as usize);
                Ok(match node {
                    _ if node == end => Next::End,
                    _ if role == Roles::OPEN || node == source || is_open_hazard => Next::Spread,
                    _ => Next::Skip,
                })
            })?;
        }
        self.flood.retrace(source, end, self.budget)
    }
}
