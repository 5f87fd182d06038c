//! Dijkstra's search over the move table, for any costs. Its user says which cells it may spread from.
//!
//! Cells are queued by the whole part of their distance. A move that costs at least 1 always leads to a later bucket,
//! so no cell can improve another in its own, and a bucket needs no order. Only where some moves cost nothing is it
//! sorted. A free move then keeps its distance, and so goes on top.

use super::buckets::Buckets;
use super::move_table::{MOVEMENT, MoveTable};
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Move, cells_matching};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

pub const SUPPORTS: Features = MOVEMENT;

/// The work of settling one cell and spreading from it.
const CELL_WORK: usize = 6;

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let maze = problem.maze;
    let mut dijkstra = Dijkstra::new(problem.move_table()?, budget)?;
    dijkstra.restart([maze.start()])?;
    let mut best_exit = None;
    let mut best_cost = f64::INFINITY;
    // The cells of one bucket come in any order, so the search goes on to the end of the first exit's.
    while let Some(index) = dijkstra.settle()?
        && dijkstra.radius() < best_cost
    {
        if maze.is_exit(index) && dijkstra.distance(index) < best_cost {
            best_exit = Some(index);
            best_cost = dijkstra.distance(index);
        }
        dijkstra.spread(index)?;
    }
    if let Some(exit) = best_exit {
        return Ok(Verdict::Found(Route::replayed(maze, dijkstra.retrace(maze.start(), exit)?)));
    }
    let entered =
        cells_matching(maze.grid().cell_count(), |index| dijkstra.distance(index).is_finite(), budget)?;
    Ok(Verdict::NoRoute(Some(entered)))
}

/// All that the search needs of a cell lies together, since on a large grid each look elsewhere misses the cache.
#[derive(Clone, Copy)]
struct Node {
    distance: f64,
    cost: u16,
    moves: u8,
    entered_by: Move,
    is_settled: bool,
}

pub struct Dijkstra<'a> {
    table: &'a MoveTable<'a>,
    nodes: Vec<Node>,
    /// What each of [`Move::ALL`] multiplies a cell's cost by.
    factors: [f64; 9],
    /// The cells that have a distance, so that a small search is quick to forget.
    seen: Vec<u32>,
    buckets: Buckets,
    /// The bucket that is being settled, as a stack, and its distance.
    current: Vec<u32>,
    radius: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Dijkstra<'a> {
    pub fn new(table: &'a MoveTable<'a>, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let mut nodes = Vec::new();
        budget.reserve(&mut nodes, table.moves.len())?;
        budget.spend(table.moves.len())?;
        let costs = table.maze.grid().lookup(|tile| tile.cost);
        let unseen = |(index, &moves)| Node {
            distance: f64::INFINITY,
            cost: costs.at(index),
            moves,
            entered_by: Move::Up,
            is_settled: false,
        };
        nodes.extend(table.moves.iter().enumerate().map(unseen));
        let max_step = (f64::from(table.max_cost) * table.maze.setup().diagonal_cost) as usize + 1;
        Ok(Self {
            table,
            nodes,
            factors: Move::ALL.map(|direction| table.maze.setup().cost_factor(direction)),
            seen: Vec::new(),
            buckets: Buckets::new(max_step, budget)?,
            current: Vec::new(),
            radius: 0,
            budget,
        })
    }

    /// Forgets the search so far, and begins another from all the `sources`.
    pub fn restart(&mut self, sources: impl IntoIterator<Item = usize>) -> Result<(), Stop> {
        for index in self.seen.drain(..) {
            let node = &mut self.nodes[index as usize];
            node.distance = f64::INFINITY;
            node.is_settled = false;
        }
        self.buckets.clear();
        self.current.clear();
        self.radius = 0;
        sources.into_iter().try_for_each(|source| self.improve(source, 0.0, Move::Up))
    }

    /// Gives a cell whose distance is final. No later one is nearer than [`Self::radius`].
    #[inline]
    pub fn settle(&mut self) -> Result<Option<usize>, Stop> {
        loop {
            while let Some(index) = self.current.pop() {
                let node = &mut self.nodes[index as usize];
                if !node.is_settled {
                    node.is_settled = true;
                    self.budget.spend(CELL_WORK)?;
                    return Ok(Some(index as usize));
                }
            }
            let Some(radius) = self.buckets.take_nearest(&mut self.current) else { return Ok(None) };
            self.radius = radius;
            if self.table.min_cost == 0 {
                let distance = |index: &u32| self.nodes[*index as usize].distance;
                self.current.sort_unstable_by(|one, other| distance(other).total_cmp(&distance(one)));
            }
        }
    }

    pub fn radius(&self) -> f64 {
        self.radius as f64
    }

    /// Infinite for a cell that the search has not come to.
    #[inline]
    pub fn distance(&self, index: usize) -> f64 {
        self.nodes[index].distance
    }

    /// The last move of a cheapest way to the cell. A search that spreads back makes each move the other way round.
    pub fn entered_by(&self, index: usize) -> Move {
        self.nodes[index].entered_by
    }

    /// Goes on from a settled cell.
    pub fn spread(&mut self, index: usize) -> Result<(), Stop> {
        let table = self.table;
        let here = self.nodes[index];
        for (direction, next) in table.neighbours(index, here.moves) {
            let cost = f64::from(self.nodes[next].cost) * self.factors[direction as usize];
            self.improve(next, here.distance + cost, direction)?;
        }
        Ok(())
    }

    /// Goes on from a settled cell against the moves, so that distances are to the sources. It takes the table's
    /// [`MoveTable::reversed`].
    pub fn spread_back(&mut self, index: usize, reversed: &MoveTable) -> Result<(), Stop> {
        let here = self.nodes[index];
        for (direction, from) in reversed.successors(index) {
            let cost = f64::from(here.cost) * self.factors[direction as usize];
            self.improve(from, here.distance + cost, direction)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn improve(&mut self, index: usize, distance: f64, direction: Move) -> Result<(), Stop> {
        let known = self.nodes[index].distance;
        if distance >= known {
            return Ok(());
        }
        if known == f64::INFINITY {
            self.budget.push(&mut self.seen, index as u32)?;
        }
        self.nodes[index].distance = distance;
        self.nodes[index].entered_by = direction;
        // The detour by `i64` is one instruction.
        match distance as i64 as u64 {
            bucket if bucket == self.radius => self.budget.push(&mut self.current, index as u32),
            bucket => self.buckets.push(bucket, index, self.budget),
        }
    }

    /// The moves from the search's one source to a settled cell.
    pub fn retrace(&self, source: usize, end: usize) -> Result<Vec<Move>, Stop> {
        self.table.retrace(source, end, |index| self.entered_by(index), self.budget)
    }
}
