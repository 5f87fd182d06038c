//! Dial's algorithm, which is Dijkstra's with buckets for a queue, for a movement graph in which every way into a
//! node costs the same.
//!
//! Nodes are left in order of distance, so the first neighbour to touch a node is its nearest. If all moves into the
//! node cost the same, that first touch is final. The search then keeps no distances, only one byte a node, and queues
//! each node once.
//!
//! ```text
//! costs  S 1 1      distances  0 1 2      The 9 is touched from the left at distance 1, and is final at 10.
//!        1 9 1                 1 10 3
//! ```

use std::mem;

use super::buckets::Buckets;
use crate::budget::{Budget, Stop};
use crate::maze::{Diagonal, Features, Heading, Lookup, Move, Tile, features};
use crate::solve::movement::{BY_NODE, Graph};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict, retrace};

/// A byte has no room to say which of several warps a jump came from.
pub const SUPPORTS: Features = BY_NODE.difference(features![EXPENSIVE_DIAGONALS, TURNS, WARPS]);

/// The work of spreading from one node.
pub(super) const NODE_WORK: usize = 2;

// A node's byte holds its cost until it is touched, and then the move that entered it. With the costs kept apart,
// a million cells take up to twice as long, as they outgrow the cache.

/// The cell is watched, the start, an exit or a portal, or costs at least this much. It needs a closer look.
const SPECIAL: u8 = 127;
/// The bits below [`FORCED`] are a place in [`Move::ALL`].
const TOUCHED: u8 = 128;
/// The move that entered the node was part of a slide.
const FORCED: u8 = 16;
/// Marks a queued node that was [`SPECIAL`].
const SPECIAL_NODE: u32 = 1 << 31;

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(graph) = &Graph::new(problem.move_table()?) else { return Ok(Verdict::Declined) };
    let mut search = Dial::new(graph, |_| false, budget)?;
    search.restart([(graph.start, 0)])?;
    let exit = search.run(|node, _, is_special| {
        Ok(if is_special && graph.is_exit(node) { Next::End } else { Next::Spread })
    })?;
    Ok(match exit {
        Some(exit) => {
            Verdict::Found(Route::replayed(problem.maze, search.retrace(graph.start, exit, budget)?))
        }
        None => Verdict::NoRoute(Some(graph.cells_where(|node| search.byte(node) >= TOUCHED, budget)?)),
    })
}

/// What a search does with a node whose distance is final.
#[derive(Clone, Copy)]
pub enum Next {
    Spread,
    /// It goes on, but not from this node.
    Skip,
    End,
}

pub struct Dial<'a> {
    graph: &'a Graph<'a>,
    /// By node. It has a margin at both ends, so that every cell's neighbours can be read.
    bytes: Vec<u8>,
    margin: usize,
    /// The byte of an untouched node, by cell.
    first_bytes: Lookup<'a, u8>,
    /// The least and the greatest node that have left the queue. Only those between need their first bytes again.
    span: (u32, u32),
    /// The cost of each cell, for those that are [`SPECIAL`].
    costs: Lookup<'a, u16>,
    buckets: Buckets,
    budget: &'a Budget<'a>,
}

impl<'a> Dial<'a> {
    /// Prepares the search. [`Self::run`] points out the start, the exits, and the cells whose tiles are watched.
    pub fn new(
        graph: &'a Graph<'a>,
        is_watched: impl Fn(&Tile) -> bool,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let grid = graph.table.maze.grid();
        let margin = grid.cols() + 1;
        let first_byte = |tile: &Tile| {
            let is_special = is_watched(tile) || tile.is_exit || tile.link.is_some();
            if is_special { SPECIAL } else { tile.cost.min(SPECIAL.into()) as u8 }
        };
        Ok(Self {
            graph,
            bytes: budget.vec(0, graph.node_count() + 2 * margin + 1)?,
            margin,
            first_bytes: grid.lookup(first_byte),
            span: (0, graph.node_count() as u32 - 1),
            costs: grid.lookup(|tile| tile.cost),
            buckets: Buckets::new(graph.table.max_cost.into(), budget)?,
            budget,
        })
    }

    /// Forgets the search so far, and begins another. A source's distance must be no more than its cell's own cost.
    pub fn restart(&mut self, sources: impl IntoIterator<Item = (usize, u16)>) -> Result<(), Stop> {
        let mut queued = Vec::new();
        while self.take_nearest(&mut queued).is_some() {}
        let (least, greatest) = mem::replace(&mut self.span, (u32::MAX, 0));
        if least <= greatest {
            self.untouch(self.graph.cell(least as usize), self.graph.cell(greatest as usize))?;
        }
        sources.into_iter().try_for_each(|(node, distance)| {
            self.bytes[self.margin + node] = TOUCHED;
            self.buckets.push(distance.into(), node as u32 | SPECIAL_NODE, self.budget)
        })
    }

    /// Gives the nodes of a run of cells their first bytes.
    fn untouch(&mut self, first_cell: usize, last_cell: usize) -> Result<(), Stop> {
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
            bytes[end * layer_count..][..layer_count].fill(SPECIAL);
        }
        Ok(())
    }

    #[inline(always)]
    fn take_nearest(&mut self, nodes: &mut Vec<u32>) -> Option<u64> {
        let distance = self.buckets.take_nearest(nodes)?;
        for node in nodes.iter().map(|node| node & !SPECIAL_NODE) {
            self.span = (self.span.0.min(node), self.span.1.max(node));
        }
        Some(distance)
    }

    /// Tells `visit` each node, nearest first, with its distance and whether it may be one to point out.
    /// Returns the node at which that ended the search, if it did.
    pub fn run(
        &mut self,
        visit: impl FnMut(usize, u64, bool) -> Result<Next, Stop>,
    ) -> Result<Option<usize>, Stop> {
        match self.graph.table.maze.setup().diagonal {
            _ if !self.graph.is_flat() => self.run_with(visit, Self::spread_in_layers),
            Diagonal::Never => self.run_with(visit, Self::spread::<4>),
            _ => self.run_with(visit, Self::spread::<8>),
        }
    }

    #[inline(never)]
    fn run_with(
        &mut self,
        mut visit: impl FnMut(usize, u64, bool) -> Result<Next, Stop>,
        spread: impl Fn(&mut Self, usize, u64, bool) -> Result<(), Stop>,
    ) -> Result<Option<usize>, Stop> {
        let mut nearest = Vec::new();
        while let Some(distance) = self.take_nearest(&mut nearest) {
            self.budget.spend(NODE_WORK * nearest.len())?;
            for &queued in &nearest {
                let (node, is_special) = ((queued & !SPECIAL_NODE) as usize, queued & SPECIAL_NODE != 0);
                match visit(node, distance, is_special)? {
                    Next::Spread => spread(self, node, distance, is_special)?,
                    Next::Skip => {}
                    Next::End => return Ok(Some(node)),
                }
            }
        }
        Ok(None)
    }

    /// Touches the neighbours of a cell of a flat graph.
    #[inline(always)]
    fn spread<const DIRECTIONS: usize>(
        &mut self,
        index: usize,
        distance: u64,
        is_special: bool,
    ) -> Result<(), Stop> {
        let table = self.graph.table;
        if is_special
            && let Some((direction, end)) = table.jump(index).filter(|&(_, end)| self.byte(end) < TOUCHED)
        {
            self.touch(end, direction as u8, distance)?;
        }
        let mut directions = table.moves[index] & !self.touched_around::<DIRECTIONS>(index);
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            self.touch(index.wrapping_add_signed(table.offsets[direction]), direction as u8, distance)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn spread_in_layers(&mut self, node: usize, distance: u64, _is_special: bool) -> Result<(), Stop> {
        let graph = self.graph;
        let forced = if matches!(graph.heading(node), Heading::Sliding(_)) { FORCED } else { 0 };
        for (direction, next) in graph.successors(node) {
            if self.byte(next) < TOUCHED {
                self.touch(next, forced | direction as u8, distance)?;
            }
        }
        Ok(())
    }

    /// Returns the move that first touched the node, if one has. For a source it means nothing.
    pub fn entered_by(&self, node: usize) -> Option<Move> {
        self.byte(node).checked_sub(TOUCHED).map(|bits| Move::ALL[usize::from(bits & !FORCED)])
    }

    /// The moves from the search's one source to a touched node.
    pub fn retrace(&self, source: usize, end: usize, budget: &Budget) -> Result<Vec<Move>, Stop> {
        let parent_of = |node: u32| {
            let direction = self.entered_by(node as usize).expect("the route's nodes were touched");
            let was_forced = self.byte(node as usize) & FORCED != 0;
            (self.graph.before(node as usize, direction, was_forced) as u32, direction)
        };
        retrace(source as u32, end as u32, parent_of, budget)
    }

    #[inline(always)]
    fn byte(&self, node: usize) -> u8 {
        self.bytes[self.margin + node]
    }

    /// A bit for each move that would enter a touched cell. It has no branches, since they could not be predicted.
    #[inline(always)]
    fn touched_around<const DIRECTIONS: usize>(&self, index: usize) -> u8 {
        let cols = self.margin - 1;
        // These are the three cells above, beside and below, and a spare byte each.
        let above = self.four_bytes(index);
        let beside = self.four_bytes(index + cols);
        let below = self.four_bytes(index + 2 * cols);
        let bit = |bytes: u32, place: u32, direction: Move| (bytes >> (8 * place + 7) & 1) << direction as u8;
        let mut bits = bit(above, 1, Move::Up) | bit(below, 1, Move::Down);
        bits |= bit(beside, 0, Move::Left) | bit(beside, 2, Move::Right);
        if DIRECTIONS == 8 {
            bits |= bit(above, 0, Move::UpLeft) | bit(above, 2, Move::UpRight);
            bits |= bit(below, 0, Move::DownLeft) | bit(below, 2, Move::DownRight);
        }
        bits as u8
    }

    #[inline(always)]
    fn four_bytes(&self, first: usize) -> u32 {
        u32::from_le_bytes(self.bytes[first..first + 4].try_into().expect("it has four"))
    }

    #[inline(always)]
    fn touch(&mut self, node: usize, entered_by: u8, distance: u64) -> Result<(), Stop> {
        let cost = mem::replace(&mut self.bytes[self.margin + node], TOUCHED | entered_by);
        if cost == SPECIAL {
            let cost = self.costs.at(self.graph.cell(node));
            return self.buckets.push(distance + u64::from(cost), node as u32 | SPECIAL_NODE, self.budget);
        }
        self.buckets.push(distance + u64::from(cost), node as u32, self.budget)
    }
}
