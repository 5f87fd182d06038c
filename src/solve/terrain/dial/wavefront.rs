//! What Dial's algorithm remembers: a byte for each node, and the queue of the nodes that it has touched but not left.
//!
//! A node's byte holds its cost until it is touched, and then how it was entered. With the costs kept apart, a million
//! cells take up to twice as long, as they outgrow the cache.

use std::mem;

use crate::budget::{Budget, Stop};
use crate::maze::{Lookup, Move, Tile};
use crate::solve::movement::Graph;
use crate::solve::terrain::buckets::Buckets;

/// The cell is watched, the start, an exit or a portal, or costs at least this much. It needs a closer look.
const SPECIAL_COST: u8 = 127;
/// This and the greater bytes are touched. They count the move that entered the node, and the heading before that.
const TOUCHED: u8 = 128;
const MOVE_COUNT: u8 = Move::ALL.len() as u8;

const ANGLE_SHIFT: u32 = 28;
const SPECIAL: u32 = 1 << 31;
/// An entry has room for this many different nodes.
pub const MAX_NODES: usize = 1 << ANGLE_SHIFT;

/// An entry of the queue: a node, whether it needs a closer look, and how far it has turned on the spot.
#[derive(Clone, Copy)]
pub struct Entry(u32);

impl Entry {
    #[inline(always)]
    fn new(node: usize, is_special: bool) -> Self {
        Self(node as u32 | if is_special { SPECIAL } else { 0 })
    }

    /// The same node, once it has turned by that many eighths.
    #[inline(always)]
    pub fn turned_to(self, angle: usize) -> Self {
        Self((self.node() | angle << ANGLE_SHIFT) as u32)
    }

    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize % MAX_NODES
    }

    #[inline(always)]
    pub fn is_special(self) -> bool {
        self.0 & SPECIAL != 0
    }

    #[inline(always)]
    pub fn angle(self) -> usize {
        ((self.0 & !SPECIAL) >> ANGLE_SHIFT) as usize
    }
}

pub struct Wavefront<'a> {
    pub graph: &'a Graph<'a>,
    /// By node. It has a margin at both ends, so that every cell's neighbours can be read.
    bytes: Vec<u8>,
    margin: usize,
    /// The byte of an untouched node, by cell.
    first_bytes: Lookup<'a, u8>,
    /// The least and the greatest node that have left the queue. Only those between need their first bytes again.
    span: (u32, u32),
    /// The cost of each cell, for those that are special.
    costs: Lookup<'a, u16>,
    buckets: Buckets<Entry>,
    pub budget: &'a Budget<'a>,
}

impl<'a> Wavefront<'a> {
    pub fn new(
        graph: &'a Graph<'a>,
        is_watched: impl Fn(&Tile) -> bool,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let maze = graph.table.maze;
        let grid = maze.grid();
        let margin = (grid.cols() + 1) * graph.layer_count();
        let first_byte = |tile: &Tile| {
            let is_special = is_watched(tile) || tile.is_exit || tile.link.is_some();
            if is_special { SPECIAL_COST } else { tile.cost.min(SPECIAL_COST.into()) as u8 }
        };
        let max_step = usize::from(graph.table.max_cost).max(maze.setup().turn_cost as usize);
        Ok(Self {
            graph,
            bytes: budget.vec(0, graph.node_count() + 2 * margin + 1)?,
            margin,
            first_bytes: grid.lookup(first_byte),
            span: (0, graph.node_count() as u32 - 1),
            costs: grid.lookup(|tile| tile.cost),
            buckets: Buckets::new(max_step, budget)?,
            budget,
        })
    }

    /// Makes every node untouched.
    pub fn clear(&mut self) -> Result<(), Stop> {
        let mut queued = Vec::new();
        while self.take_nearest(&mut queued).is_some() {}
        let (least, greatest) = mem::replace(&mut self.span, (u32::MAX, 0));
        if least > greatest {
            return Ok(());
        }
        let [first_cell, last_cell] = [least, greatest].map(|node| self.graph.cell(node as usize));
        let layer_count = self.graph.layer_count();
        let bytes = &mut self.bytes[self.margin..];
        let run = &mut bytes[first_cell * layer_count..(last_cell + 1) * layer_count];
        self.budget.spend(run.len() / 16)?;
        if layer_count == 1 {
            self.first_bytes.copy_from(first_cell, run);
        } else {
            let cells = run.chunks_exact_mut(layer_count).zip(first_cell..);
            cells.for_each(|(nodes, cell)| nodes.fill(self.first_bytes.at(cell)));
        }
        // These may lie on any tile.
        let maze = self.graph.table.maze;
        for end in maze.only_exit().into_iter().chain([maze.start()]) {
            bytes[end * layer_count..][..layer_count].fill(SPECIAL_COST);
        }
        Ok(())
    }

    pub fn add_source(&mut self, node: usize, distance: u64) -> Result<(), Stop> {
        self.bytes[self.margin + node] = TOUCHED;
        self.queue(Entry::new(node, true), distance)
    }

    #[inline(always)]
    pub fn queue(&mut self, entry: Entry, distance: u64) -> Result<(), Stop> {
        self.buckets.push(distance, entry, self.budget)
    }

    /// Replaces `entries` with the nearest ones, and returns their distance.
    #[inline(always)]
    pub fn take_nearest(&mut self, entries: &mut Vec<Entry>) -> Option<u64> {
        let distance = self.buckets.take_nearest(entries)?;
        for node in entries.iter().map(|entry| entry.node() as u32) {
            self.span = (self.span.0.min(node), self.span.1.max(node));
        }
        Some(distance)
    }

    /// Queues an untouched node, which the move with that place in [`Move::ALL`] enters from one at that distance.
    #[inline(always)]
    pub fn touch(&mut self, node: usize, direction: u8, heading_code: u8, distance: u64) -> Result<(), Stop> {
        let byte = TOUCHED + heading_code * MOVE_COUNT + direction;
        let cost = mem::replace(&mut self.bytes[self.margin + node], byte);
        if cost == SPECIAL_COST {
            let cost = self.costs.at(self.graph.cell(node));
            return self.queue(Entry::new(node, true), distance + u64::from(cost));
        }
        self.queue(Entry::new(node, false), distance + u64::from(cost))
    }

    /// Returns the move and the heading code with which the node was touched, if it was.
    #[inline(always)]
    pub fn touched_by(&self, node: usize) -> Option<(Move, u8)> {
        let code = self.bytes[self.margin + node].checked_sub(TOUCHED)?;
        Some((Move::ALL[usize::from(code % MOVE_COUNT)], code / MOVE_COUNT))
    }

    #[inline(always)]
    pub fn is_touched(&self, node: usize) -> bool {
        self.bytes[self.margin + node] >= TOUCHED
    }

    /// Returns a bit for each of the `steps` that leads from the node to a touched one. It has no branches, since they
    /// could not be predicted.
    #[inline(always)]
    pub fn touched_around<const DIRECTIONS: usize>(&self, node: usize, steps: &[isize; 8]) -> u8 {
        let is_touched = |step| self.bytes[(self.margin + node).wrapping_add_signed(step)] / TOUCHED;
        (0..DIRECTIONS).fold(0, |bits, direction| bits | is_touched(steps[direction]) << direction)
    }
}
