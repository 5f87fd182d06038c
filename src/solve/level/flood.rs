//! Dijkstra's search over the ground, for any costs. Its user says which cells it may spread from.
//!
//! Cells are queued by the whole part of their distance. A move that costs at least 1 always leads to a later bucket,
//! so no cell can improve another in its own, and a bucket needs no order. Only where some moves cost nothing is it
//! sorted. A free move then keeps its distance, and so goes on top.

use super::buckets::Buckets;
use super::ground::Ground;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Geometry, Level, Move, Tile};

/// The work of settling one cell and spreading from it.
const CELL_WORK: usize = 6;

/// All that the flood needs of a cell lies together, since on a large grid each look elsewhere misses the cache.
#[derive(Clone, Copy)]
struct Node {
    distance: f64,
    cost: u16,
    moves: u8,
    entered_by: Move,
    is_settled: bool,
}

pub struct Flood<'a, L = Level> {
    ground: &'a Ground<'a, L>,
    nodes: Vec<Node>,
    /// What each of [`Move::ALL`] multiplies a cell's cost by.
    factors: [f64; 9],
    /// The cells that have a distance, so that a small flood is quick to forget.
    seen: Vec<u32>,
    buckets: Buckets,
    /// The bucket that is being settled, as a stack, and its distance.
    current: Vec<u32>,
    radius: u64,
    budget: &'a Budget<'a>,
}

impl<'a, L: Geometry> Flood<'a, L> {
    pub fn new(ground: &'a Ground<'a, L>, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let mut nodes = Vec::new();
        budget.reserve(&mut nodes, ground.moves.len())?;
        budget.spend(ground.moves.len())?;
        let unseen = |(tile, &moves): (&Tile, _)| Node {
            distance: f64::INFINITY,
            cost: tile.cost,
            moves,
            entered_by: Move::Up,
            is_settled: false,
        };
        nodes.extend(ground.level.layout().tiles().iter().zip(&ground.moves).map(unseen));
        let max_step = (f64::from(ground.max_cost) * ground.level.setup().diagonal_cost) as usize + 1;
        Ok(Self {
            ground,
            nodes,
            factors: Move::ALL.map(|way| ground.level.setup().cost_factor(way)),
            seen: Vec::new(),
            buckets: Buckets::new(max_step, budget)?,
            current: Vec::new(),
            radius: 0,
            budget,
        })
    }

    /// Forgets the flood so far, and begins another from all the `sources`.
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
            if self.ground.min_cost == 0 {
                let distance = |index: &u32| self.nodes[*index as usize].distance;
                self.current.sort_unstable_by(|one, other| distance(other).total_cmp(&distance(one)));
            }
        }
    }

    pub fn radius(&self) -> f64 {
        self.radius as f64
    }

    /// Infinite for a cell that the flood has not come to.
    #[inline]
    pub fn distance(&self, index: usize) -> f64 {
        self.nodes[index].distance
    }

    /// The last move of a cheapest way to the cell. In a flood that spreads back, it is the first of one from it.
    pub fn entered_by(&self, index: usize) -> Move {
        self.nodes[index].entered_by
    }

    /// Goes on from a settled cell.
    pub fn spread(&mut self, index: usize) -> Result<(), Stop> {
        let ground = self.ground;
        let here = self.nodes[index];
        for (way, next) in ground.neighbours(index, here.moves, 1) {
            let cost = f64::from(self.nodes[next].cost) * self.factors[way as usize];
            self.improve(next, here.distance + cost, way)?;
        }
        Ok(())
    }

    /// Goes on from a settled cell against the moves, so that distances are to the sources.
    pub fn spread_back(&mut self, index: usize) -> Result<(), Stop> {
        let ground = self.ground;
        let here = self.nodes[index];
        for (way, from) in ground.predecessors(index) {
            self.improve(from, here.distance + f64::from(here.cost) * self.factors[way as usize], way)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn improve(&mut self, index: usize, distance: f64, way: Move) -> Result<(), Stop> {
        let known = self.nodes[index].distance;
        if distance >= known {
            return Ok(());
        }
        if known == f64::INFINITY {
            self.budget.push(&mut self.seen, index as u32)?;
        }
        self.nodes[index].distance = distance;
        self.nodes[index].entered_by = way;
        // The detour by `i64` is one instruction.
        match distance as i64 as u64 {
            bucket if bucket == self.radius => self.budget.push(&mut self.current, index as u32),
            bucket => self.buckets.push(bucket, index, self.budget),
        }
    }

    /// The moves from the flood's one source to a settled cell.
    pub fn retrace(&self, source: usize, end: usize) -> Result<Vec<Move>, Stop> {
        self.ground.retrace(source, end, |index| self.entered_by(index), self.budget)
    }
}
