//! The moves that can be made from each cell, worked out once for the tuned engines.
//!
//! Walls, edges, corners and one-way tiles do not depend on what the player holds. Whether a door opens is left to
//! the engines, and so are jumps.

use std::{array, iter};

use crate::budget::{Budget, Stop};
use crate::maze::level::{Diagonal, Geometry, ItemSet, Level, Move, Role};

/// The flags of a cell while the moves are worked out.
const ENTERABLE: u8 = 1;
const OPEN_SIDE: u8 = 2;

const fn bit(way: Move) -> u8 {
    1 << way as u8
}

const LEFTWARD: u8 = bit(Move::Left) | bit(Move::UpLeft) | bit(Move::DownLeft);
const RIGHTWARD: u8 = bit(Move::Right) | bit(Move::UpRight) | bit(Move::DownRight);

pub struct Ground<'a, L = Level> {
    pub level: &'a L,
    /// For each cell, a bit for each of the first eight of [`Move::ALL`] that may leave it.
    pub moves: Vec<u8>,
    /// What each of those adds to an index.
    pub offsets: [isize; 8],
    /// The least and the most that a cell costs.
    pub min_cost: u16,
    pub max_cost: u16,
}

impl<'a, L: Geometry> Ground<'a, L> {
    /// The doors of items that are not `passable` count as walls.
    pub fn new(level: &'a L, passable: ItemSet, budget: &Budget) -> Result<Self, Stop> {
        let layout = level.layout();
        let offsets = array::from_fn(|way| {
            let (down, right) = Move::ALL[way].offset();
            down * layout.cols() as isize + right
        });
        let costs = layout.tiles().iter().map(|tile| tile.cost);
        let (min_cost, max_cost) =
            costs.fold((u16::MAX, 0), |(min, max), cost| (min.min(cost), max.max(cost)));
        let moves = budget.vec(0, layout.cell_count())?;
        let mut ground = Self { level, moves, offsets, min_cost, max_cost };
        budget.scope(|| ground.allow_moves(passable, budget), |()| 0)?;
        for row in ground.moves.chunks_exact_mut(layout.cols()) {
            row[0] &= !LEFTWARD;
            row[layout.cols() - 1] &= !RIGHTWARD;
        }
        for (index, role) in layout.features() {
            if let Role::OneWay(only) = role {
                ground.restrict(index, only);
                budget.spend(4)?;
            }
        }
        Ok(ground)
    }

    /// Takes the grid as one long row with a margin at both ends, so that each direction is one loop that the
    /// compiler vectorises. Moves that wrap around from one row to the next are struck out afterwards.
    fn allow_moves(&mut self, passable: ItemSet, budget: &Budget) -> Result<(), Stop> {
        let layout = self.level.layout();
        let margin = layout.cols() + 1;
        let mut flags = budget.vec(0, layout.cell_count() + 2 * margin)?;
        for (flags, tile) in flags[margin..].iter_mut().zip(layout.tiles()) {
            *flags = if matches!(tile.role, Role::Wall) { 0 } else { ENTERABLE | OPEN_SIDE };
        }
        for (index, role) in layout.features().filter(|(_, role)| !role.is_open_side()) {
            let is_wall = role.door_item().is_some_and(|item| !passable.contains(item));
            flags[margin + index] = if is_wall { 0 } else { ENTERABLE };
        }
        let shifted = |offset: isize| &flags[margin.wrapping_add_signed(offset)..];
        for (way, offset) in Move::ALL.into_iter().zip(self.offsets) {
            let cells = self.moves.iter_mut().zip(shifted(offset));
            if !way.is_diagonal() {
                cells.for_each(|(moves, next)| *moves |= if next & ENTERABLE != 0 { bit(way) } else { 0 });
            } else if self.level.setup().diagonal != Diagonal::Never {
                let needed = self.level.setup().diagonal.open_sides_needed() * OPEN_SIDE;
                let (_, right) = way.offset();
                let sides = shifted(right).iter().zip(shifted(offset - right));
                for ((moves, next), (one, other)) in cells.zip(sides) {
                    let is_legal =
                        (next & ENTERABLE != 0) & ((one & OPEN_SIDE) + (other & OPEN_SIDE) >= needed);
                    *moves |= if is_legal { bit(way) } else { 0 };
                }
            }
        }
        // A search that runs backwards must not find a way out of a wall.
        for (moves, here) in self.moves.iter_mut().zip(shifted(0)) {
            *moves = if here & ENTERABLE != 0 { *moves } else { 0 };
        }
        budget.spend(layout.cell_count() / 8)
    }

    fn restrict(&mut self, index: usize, only: Move) {
        self.moves[index] &= bit(only);
        for (way, offset) in Move::ALL.into_iter().zip(self.offsets) {
            if way != only
                && let Some(moves) = self.moves.get_mut(index.wrapping_add_signed(-offset))
            {
                *moves &= !bit(way);
            }
        }
    }

    /// The ground on which every move runs the other way.
    pub fn reversed(self, budget: &Budget) -> Result<Self, Stop> {
        let mut reversed = budget.vec(0, self.moves.len())?;
        for (way, offset) in Move::ALL.into_iter().zip(self.offsets) {
            let origins = self.moves.iter().skip((-offset).max(0) as usize);
            let ends = reversed.iter_mut().skip(offset.max(0) as usize);
            let (forth, back) = (bit(way), bit(way.opposite()));
            ends.zip(origins).for_each(|(end, origin)| *end |= if origin & forth != 0 { back } else { 0 });
        }
        budget.spend(self.moves.len() / 8)?;
        Ok(Self { moves: reversed, ..self })
    }

    /// Each move that leaves the cell, a jump too, and the cell that it enters.
    #[inline(always)]
    pub fn successors(&self, index: usize) -> impl Iterator<Item = (Move, usize)> {
        self.neighbours(index, self.moves[index], 1)
    }

    /// Each move that enters the cell, and the cell that it leaves.
    #[inline(always)]
    pub fn predecessors(&self, index: usize) -> impl Iterator<Item = (Move, usize)> {
        let count = if self.level.setup().diagonal == Diagonal::Never { 4 } else { 8 };
        let moves_of =
            |offset: isize| self.moves.get(index.wrapping_add_signed(-offset)).copied().unwrap_or(0);
        self.neighbours(
            index,
            (0..count).fold(0, |ways, way| ways | moves_of(self.offsets[way]) & 1 << way),
            -1,
        )
    }

    /// The cells that lie `sign` times each of the `ways` from a cell, and then a portal's other end.
    #[inline(always)]
    pub fn neighbours(&self, index: usize, mut ways: u8, sign: isize) -> impl Iterator<Item = (Move, usize)> {
        let mut jump = self.jump(index);
        iter::from_fn(move || {
            if ways == 0 {
                return jump.take();
            }
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            Some((Move::ALL[way], index.wrapping_add_signed(sign * self.offsets[way])))
        })
    }

    #[inline]
    pub fn jump(&self, index: usize) -> Option<(Move, usize)> {
        let layout = self.level.layout();
        if matches!(layout.role(index), Role::Portal) {
            layout.other_end(index).map(|end| (Move::Jump, end))
        } else {
            None
        }
    }

    /// The moves from `start` to `end`, given the move by which a search entered each cell.
    pub fn retrace(
        &self,
        start: usize,
        end: usize,
        entered_by: impl Fn(usize) -> Move,
        budget: &Budget,
    ) -> Result<Vec<Move>, Stop> {
        let mut moves = Vec::new();
        let mut index = end;
        while index != start {
            let way = entered_by(index);
            budget.push(&mut moves, way)?;
            index = match self.offsets.get(way as usize) {
                Some(offset) => index.wrapping_add_signed(-offset),
                None => self.level.layout().other_end(index).expect("a jump ends on a portal"),
            };
        }
        budget.spend(moves.len())?;
        moves.reverse();
        Ok(moves)
    }
}
