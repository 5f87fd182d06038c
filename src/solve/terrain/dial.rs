//! Dial's algorithm, which is Dijkstra's with buckets for a queue, for terrain on which every way into a cell costs the
//! same.
//!
//! Cells are left in order of distance, so the first neighbour to touch a cell is its nearest. If all moves into the
//! cell cost the same, that first touch is final. The search then keeps no distances, only one byte a cell,
//! and queues each cell once.
//!
//! ```text
//! costs  S 1 1      distances  0 1 2      The 9 is touched from the left at distance 1, and is final at 10.
//!        1 9 1                 1 10 3
//! ```

use std::mem;

use super::buckets::Buckets;
use crate::budget::{Budget, Stop};
use crate::maze::{Diagonal, Features, Lookup, Move, cells_matching, features};
use crate::solve::movement::{BY_CELL, MoveTable};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

/// A byte has no room to say which of several warps a jump came from.
pub const SUPPORTS: Features = BY_CELL.difference(features![EXPENSIVE_DIAGONALS, WARPS]);

// A cell's byte holds its cost until it is touched, and then the move that entered it. With the costs kept apart,
// a million cells take up to twice as long, as they outgrow the cache.

/// The cell is watched or a portal, or costs at least this much. It needs a closer look.
const SPECIAL: u8 = 127;
/// The other bits are a place in [`Move::ALL`].
const TOUCHED: u8 = 128;
/// Marks a queued cell that was [`SPECIAL`].
const SPECIAL_CELL: usize = 1 << 31;

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let maze = problem.maze;
    let table = problem.move_table()?;
    let mut search = Dial::new(table, maze.exits(), budget)?;
    search.add_source(maze.start(), 0)?;
    if let Some(exit) = search.run(|index, _, may_be_watched| may_be_watched && maze.is_exit(index))? {
        let entered_by = |index| search.entered_by(index).expect("the route's cells were touched");
        let moves = table.retrace(maze.start(), exit, entered_by, budget)?;
        return Ok(Verdict::Found(Route::replayed(maze, moves)));
    }
    let entered = cells_matching(table.moves.len(), |index| search.byte(index) >= TOUCHED, budget)?;
    Ok(Verdict::NoRoute(Some(entered)))
}

pub struct Dial<'a> {
    table: &'a MoveTable<'a>,
    /// It has a margin at both ends, so that every cell's neighbours can be read.
    bytes: Vec<u8>,
    margin: usize,
    /// The cost of each cell, for those that are [`SPECIAL`].
    costs: Lookup<'a, u16>,
    buckets: Buckets,
    budget: &'a Budget<'a>,
}

impl<'a> Dial<'a> {
    /// Prepares the search. The maze must have even moves. [`Self::run`] points the `watched` cells out.
    pub fn new(
        table: &'a MoveTable<'a>,
        watched: impl Iterator<Item = usize>,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let grid = table.maze.grid();
        let margin = grid.cols() + 1;
        let mut bytes = budget.vec(1, grid.cell_count() + 2 * margin + 1)?;
        if (table.min_cost, table.max_cost) != (1, 1) {
            grid.lookup(|tile| tile.cost.min(SPECIAL.into()) as u8).copy_from(0, &mut bytes[margin..]);
        }
        for index in watched.chain(grid.find(|tile| tile.link.is_some())) {
            bytes[margin + index] = SPECIAL;
        }
        let costs = grid.lookup(|tile| tile.cost);
        Ok(Self {
            table,
            bytes,
            margin,
            costs,
            buckets: Buckets::new(table.max_cost.into(), budget)?,
            budget,
        })
    }

    /// The distance must be no more than the cell's own cost.
    pub fn add_source(&mut self, index: usize, distance: u16) -> Result<(), Stop> {
        self.bytes[self.margin + index] = TOUCHED;
        self.buckets.push(distance.into(), index | SPECIAL_CELL, self.budget)
    }

    /// Tells `is_last` each cell, nearest first, with its distance and whether it may be a watched one. Gives the cell
    /// at which that ended the search, if it did.
    pub fn run(&mut self, is_last: impl FnMut(usize, u64, bool) -> bool) -> Result<Option<usize>, Stop> {
        match self.table.maze.setup().diagonal {
            Diagonal::Never => self.run_with::<4>(is_last),
            _ => self.run_with::<8>(is_last),
        }
    }

    fn run_with<const DIRECTIONS: usize>(
        &mut self,
        mut is_last: impl FnMut(usize, u64, bool) -> bool,
    ) -> Result<Option<usize>, Stop> {
        let table = self.table;
        let mut nearest = Vec::new();
        while let Some(distance) = self.buckets.take_nearest(&mut nearest) {
            self.budget.spend(2 * nearest.len())?;
            for &queued in &nearest {
                let index = queued as usize & !SPECIAL_CELL;
                let is_special = queued as usize & SPECIAL_CELL != 0;
                if is_last(index, distance, is_special) {
                    return Ok(Some(index));
                }
                if is_special
                    && let Some((direction, end)) =
                        table.jump(index).filter(|&(_, end)| self.byte(end) < TOUCHED)
                {
                    self.touch(end, direction as usize, distance)?;
                }
                let mut directions = table.moves[index] & !self.touched_around::<DIRECTIONS>(index);
                while directions != 0 {
                    let direction = directions.trailing_zeros() as usize;
                    directions &= directions - 1;
                    self.touch(index.wrapping_add_signed(table.offsets[direction]), direction, distance)?;
                }
            }
        }
        Ok(None)
    }

    /// Returns the move that first touched the cell, if one has. For a source it means nothing.
    pub fn entered_by(&self, index: usize) -> Option<Move> {
        self.byte(index).checked_sub(TOUCHED).map(|direction| Move::ALL[usize::from(direction)])
    }

    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        self.bytes[self.margin + index]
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
    fn touch(&mut self, index: usize, direction: usize, distance: u64) -> Result<(), Stop> {
        let cost = mem::replace(&mut self.bytes[self.margin + index], TOUCHED + direction as u8);
        if cost == SPECIAL {
            let cost = self.costs.at(index);
            return self.buckets.push(distance + u64::from(cost), index | SPECIAL_CELL, self.budget);
        }
        self.buckets.push(distance + u64::from(cost), index, self.budget)
    }
}
