//! Dijkstra's search for terrain on which every way into a cell costs the same.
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
use super::ground::Ground;
use super::solution::Verdict;
use crate::budget::{Budget, Stop};
use crate::maze::CellSet;
use crate::maze::level::{Diagonal, Geometry, Move, Role};

// A cell's byte holds its cost until it is touched, and then the move that entered it. With the costs read from the
// level's tiles instead, a million cells took up to twice as long, as they outgrow the cache.

/// The cell is watched or a portal, or costs at least this much. Its tile has to be looked at.
const SPECIAL: u8 = 127;
/// The other bits are a place in [`Move::ALL`].
const TOUCHED: u8 = 128;
/// Marks a queued cell that was [`SPECIAL`].
const SPECIAL_CELL: usize = 1 << 31;

/// The level must have even moves, no targets and no scarce items.
pub fn search(ground: &Ground, budget: &Budget) -> Result<Verdict, Stop> {
    let level = ground.level;
    let mut search = FirstTouch::new(ground, level.exits(), budget)?;
    search.add_source(level.start(), 0)?;
    if let Some(exit) = search.run(|index, _, may_be_watched| may_be_watched && level.is_exit(index))? {
        let entered_by = |index| search.entered_by(index).expect("the route's cells were touched");
        return ground.retrace(level.start(), exit, entered_by, budget).map(Verdict::Found);
    }
    let entered = CellSet::matching(ground.moves.len(), |index| search.byte(index) >= TOUCHED, budget)?;
    Ok(Verdict::NoRoute(Some(entered)))
}

pub struct FirstTouch<'a, L> {
    ground: &'a Ground<'a, L>,
    /// It has a margin at both ends, so that every cell's neighbours can be read.
    bytes: Vec<u8>,
    margin: usize,
    buckets: Buckets,
    budget: &'a Budget<'a>,
}

impl<'a, L: Geometry> FirstTouch<'a, L> {
    /// The ground must have even moves. [`Self::run`] points the `watched` cells out.
    pub fn new(
        ground: &'a Ground<'a, L>,
        watched: impl Iterator<Item = usize>,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let layout = ground.level.layout();
        let margin = layout.cols() + 1;
        let mut bytes = budget.vec(1, layout.cell_count() + 2 * margin + 1)?;
        if (ground.min_cost, ground.max_cost) != (1, 1) {
            for (byte, tile) in bytes[margin..].iter_mut().zip(layout.tiles()) {
                *byte = tile.cost.min(SPECIAL.into()) as u8;
            }
        }
        for index in watched.chain(layout.find(Role::Portal)) {
            bytes[margin + index] = SPECIAL;
        }
        Ok(Self { ground, bytes, margin, buckets: Buckets::new(ground.max_cost.into(), budget)?, budget })
    }

    /// The distance must be no more than the cell's own cost.
    pub fn add_source(&mut self, index: usize, distance: u16) -> Result<(), Stop> {
        self.bytes[self.margin + index] = TOUCHED;
        self.buckets.push(distance.into(), index | SPECIAL_CELL, self.budget)
    }

    /// Tells `is_last` each cell, nearest first, with its distance and whether it may be a watched one. Gives the cell
    /// at which that ended the search, if it did.
    pub fn run(&mut self, is_last: impl FnMut(usize, u64, bool) -> bool) -> Result<Option<usize>, Stop> {
        match self.ground.level.setup().diagonal {
            Diagonal::Never => self.run_with::<4>(is_last),
            _ => self.run_with::<8>(is_last),
        }
    }

    fn run_with<const WAYS: usize>(
        &mut self,
        mut is_last: impl FnMut(usize, u64, bool) -> bool,
    ) -> Result<Option<usize>, Stop> {
        let ground = self.ground;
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
                    && let Some((way, end)) = ground.jump(index).filter(|&(_, end)| self.byte(end) < TOUCHED)
                {
                    self.touch(end, way as usize, distance)?;
                }
                let mut ways = ground.moves[index] & !self.touched_around::<WAYS>(index);
                while ways != 0 {
                    let way = ways.trailing_zeros() as usize;
                    ways &= ways - 1;
                    self.touch(index.wrapping_add_signed(ground.offsets[way]), way, distance)?;
                }
            }
        }
        Ok(None)
    }

    /// `None` for a cell that has not been touched. For a source it means nothing.
    pub fn entered_by(&self, index: usize) -> Option<Move> {
        self.byte(index).checked_sub(TOUCHED).map(|way| Move::ALL[usize::from(way)])
    }

    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        self.bytes[self.margin + index]
    }

    /// A bit for each move that would enter a touched cell. It has no branches, since they could not be predicted.
    #[inline(always)]
    fn touched_around<const WAYS: usize>(&self, index: usize) -> u8 {
        let cols = self.margin - 1;
        // These are the three cells above, beside and below, and a spare byte each.
        let above = self.four_bytes(index);
        let beside = self.four_bytes(index + cols);
        let below = self.four_bytes(index + 2 * cols);
        let bit = |bytes: u32, place: u32, way: Move| (bytes >> (8 * place + 7) & 1) << way as u8;
        let mut bits = bit(above, 1, Move::Up) | bit(below, 1, Move::Down);
        bits |= bit(beside, 0, Move::Left) | bit(beside, 2, Move::Right);
        if WAYS == 8 {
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
    fn touch(&mut self, index: usize, way: usize, distance: u64) -> Result<(), Stop> {
        let cost = mem::replace(&mut self.bytes[self.margin + index], TOUCHED + way as u8);
        if cost == SPECIAL {
            let cost = self.ground.level.layout().tiles()[index].cost;
            return self.buckets.push(distance + u64::from(cost), index | SPECIAL_CELL, self.budget);
        }
        self.buckets.push(distance + u64::from(cost), index, self.budget)
    }
}
