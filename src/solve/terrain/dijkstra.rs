//! Dijkstra's search over the movement graph, for any costs. Its user says which nodes it may spread from.
//!
//! Nodes are queued by the whole part of their distance. A move that costs at least 1 always leads to a later bucket,
//! so no node can improve another in its own, and a bucket needs no order. Only where some cells cost nothing does it
//! go through a heap.

use std::iter;

use super::cost_queue::CostQueue;
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Move};
use crate::solve::movement::{BY_NODE, Graph, Reversed};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict, retrace};

pub const SUPPORTS: Features = BY_NODE;

/// The work of settling one node and spreading from it.
pub(super) const NODE_WORK: usize = 6;
/// Marks the `parent` of a node whose distance is final.
const SETTLED: u32 = 1 << 31;

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(graph) = &Graph::new(problem.move_table()?) else { return Ok(Verdict::Declined) };
    let mut dijkstra = Dijkstra::new(graph, budget)?;
    dijkstra.restart([graph.start])?;
    let mut best_exit = None;
    let mut best_cost = f64::INFINITY;
    // The nodes of one bucket come in any order, so the search goes on to the end of the first exit's.
    while let Some(node) = dijkstra.settle()?
        && dijkstra.radius() < best_cost
    {
        if graph.is_exit(node) && dijkstra.distance(node) < best_cost {
            best_exit = Some(node);
            best_cost = dijkstra.distance(node);
        }
        dijkstra.spread(node)?;
    }
    if let Some(exit) = best_exit {
        return Ok(Verdict::Found(Route::replayed(
            problem.maze,
            dijkstra.retrace(graph.start, exit, budget)?,
        )));
    }
    Ok(Verdict::NoRoute(Some(graph.cells_where(|node| dijkstra.distance(node).is_finite(), budget)?)))
}

/// All that the search needs of a node lies together, since on a large grid each look elsewhere misses the cache.
#[derive(Clone, Copy)]
struct Label {
    distance: f64,
    /// The node before, and perhaps [`SETTLED`].
    parent: u32,
    entered_by: Move,
    /// Those of its cell.
    cost: u16,
    moves: u8,
}

pub struct Dijkstra<'a> {
    graph: &'a Graph<'a>,
    /// By node.
    labels: Vec<Label>,
    /// What each of [`Move::ALL`] multiplies a cell's cost by.
    factors: [f64; 9],
    /// The nodes that have a distance, so that a small search is quick to forget.
    seen: Vec<u32>,
    queue: CostQueue<u32>,
    budget: &'a Budget<'a>,
}

impl<'a> Dijkstra<'a> {
    pub fn new(graph: &'a Graph<'a>, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let table = graph.table;
        let setup = table.maze.setup();
        let costs = table.maze.grid().lookup(|tile| tile.cost);
        let unseen = |(index, &moves)| Label {
            distance: f64::INFINITY,
            parent: 0,
            entered_by: Move::Up,
            cost: costs.at(index),
            moves,
        };
        let mut labels = Vec::new();
        budget.reserve(&mut labels, graph.node_count())?;
        for label in table.moves.iter().enumerate().map(unseen) {
            budget.spend(graph.layer_count())?;
            labels.extend(iter::repeat_n(label, graph.layer_count()));
        }
        Ok(Self {
            graph,
            labels,
            factors: Move::ALL.map(|direction| setup.cost_factor(direction)),
            seen: Vec::new(),
            queue: CostQueue::new(table.maze, table.max_cost, table.min_cost == 0, budget)?,
            budget,
        })
    }

    /// Forgets the search so far, and begins another from all the `sources`.
    pub fn restart(&mut self, sources: impl IntoIterator<Item = usize>) -> Result<(), Stop> {
        for node in self.seen.drain(..) {
            self.labels[node as usize].distance = f64::INFINITY;
        }
        self.queue.clear();
        sources.into_iter().try_for_each(|source| self.improve(source, 0.0, source, Move::Up))
    }

    /// Gives a node whose distance is final. No later one is nearer than [`Self::radius`].
    #[inline]
    pub fn settle(&mut self) -> Result<Option<usize>, Stop> {
        while let Some(node) = self.queue.pop(|node| self.labels[node as usize].distance, self.budget)? {
            let label = &mut self.labels[node as usize];
            if label.parent & SETTLED == 0 {
                label.parent |= SETTLED;
                self.budget.spend(NODE_WORK)?;
                return Ok(Some(node as usize));
            }
        }
        Ok(None)
    }

    pub fn radius(&self) -> f64 {
        self.queue.radius()
    }

    /// Infinite for a node that the search has not come to.
    #[inline]
    pub fn distance(&self, node: usize) -> f64 {
        self.labels[node].distance
    }

    /// The last move of a cheapest way to the node. A search that spreads back makes each move the other way round.
    pub fn entered_by(&self, node: usize) -> Move {
        self.labels[node].entered_by
    }

    /// Goes on from a settled node.
    pub fn spread(&mut self, node: usize) -> Result<(), Stop> {
        let graph = self.graph;
        let here = self.labels[node];
        if graph.is_flat() {
            for (direction, next) in graph.table.neighbours(node, here.moves, true) {
                self.improve(next, here.distance + self.cell_cost(next, direction), node, direction)?;
            }
        } else {
            let heading = graph.heading(node);
            for (direction, next) in graph.successors(node) {
                let cost = self.cell_cost(next, direction) + graph.turn_cost(heading, direction);
                self.improve(next, here.distance + cost, node, direction)?;
            }
        }
        Ok(())
    }

    /// Goes on from a settled cell against the moves of the table, so that distances are to the sources. The graph
    /// must be flat.
    pub fn spread_back(&mut self, index: usize, reversed: &Reversed) -> Result<(), Stop> {
        let distance = self.distance(index);
        reversed.for_each_origin(index, |direction, origin| {
            self.improve(origin, distance + self.cell_cost(index, direction), index, direction)
        })
    }

    #[inline(always)]
    fn cell_cost(&self, node: usize, direction: Move) -> f64 {
        f64::from(self.labels[node].cost) * self.factors[direction as usize]
    }

    #[inline(always)]
    fn improve(&mut self, node: usize, distance: f64, parent: usize, direction: Move) -> Result<(), Stop> {
        let label = &mut self.labels[node];
        if distance >= label.distance {
            return Ok(());
        }
        if label.distance == f64::INFINITY {
            self.budget.push(&mut self.seen, node as u32)?;
        }
        label.distance = distance;
        label.parent = parent as u32;
        label.entered_by = direction;
        self.queue.push(distance, node as u32, self.budget)
    }

    /// The moves from the search's one source to a settled node.
    pub fn retrace(&self, source: usize, end: usize, budget: &Budget) -> Result<Vec<Move>, Stop> {
        let parent_of = |node: u32| {
            let label = self.labels[node as usize];
            (label.parent & !SETTLED, label.entered_by)
        };
        retrace(source as u32, end as u32, parent_of, budget)
    }
}
