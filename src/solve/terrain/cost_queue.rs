//! A priority queue for costs that need not be whole. It keeps entries in `buckets` by the whole part of their cost, and
//! puts only the nearest bucket in order, if that is wanted at all.

use super::buckets::Buckets;
use crate::budget::{Budget, Stop};
use crate::maze::Maze;
use crate::solve::collections::MinHeap;

pub struct CostQueue<T> {
    buckets: Buckets<T>,
    /// The bucket that is being taken, and its cost.
    current: Vec<T>,
    radius: u64,
    /// It takes the place of `current` if the queue is ordered. It holds the bits of a cost, which sort as the cost does.
    in_order: MinHeap<(u64, T)>,
    is_ordered: bool,
}

impl<T: Copy + Ord> CostQueue<T> {
    /// Makes a queue for the maze's moves, on cells that cost up to `max_cost`. Unless it `is_ordered`, the entries of one
    /// bucket come in any order.
    pub fn new(maze: &Maze, max_cost: u16, is_ordered: bool, budget: &Budget) -> Result<Self, Stop> {
        let max_step = f64::from(max_cost) * maze.setup().diagonal_cost + 2.0 * maze.setup().turn_cost;
        let buckets = Buckets::new(max_step as usize + 1, budget)?;
        Ok(Self { buckets, current: Vec::new(), radius: 0, in_order: MinHeap::new(), is_ordered })
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.current.clear();
        self.in_order.clear();
        self.radius = 0;
    }

    /// No entry costs less.
    pub fn radius(&self) -> f64 {
        self.radius as f64
    }

    #[inline(always)]
    pub fn push(&mut self, cost: f64, entry: T, budget: &Budget) -> Result<(), Stop> {
        // The detour by `i64` is one instruction.
        match cost as i64 as u64 {
            bucket if bucket == self.radius => self.in_order.push((cost.to_bits(), entry), budget),
            bucket => self.buckets.push(bucket, entry, budget),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, cost_of: impl Fn(T) -> f64, budget: &Budget) -> Result<Option<T>, Stop> {
        loop {
            if let Some(entry) = self.current.pop().or_else(|| Some(self.in_order.pop()?.1)) {
                return Ok(Some(entry));
            }
            let Some(radius) = self.buckets.take_nearest(&mut self.current) else { return Ok(None) };
            self.radius = radius;
            if self.is_ordered {
                for entry in self.current.drain(..) {
                    self.in_order.push((cost_of(entry).to_bits(), entry), budget)?;
                }
            }
        }
    }
}
