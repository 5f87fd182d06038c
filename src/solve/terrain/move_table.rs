//! The move table: the moves that can be made from each cell, worked out once for the tuned engines.
//!
//! Walls, edges, corners and one-way tiles do not depend on what the player holds. Whether a door opens is left to
//! the engines, and so are jumps.

use std::{array, iter};

use crate::budget::{Budget, Stop};
use crate::maze::{Diagonal, Features, Maze, Move, Tile, features};

/// The features that say where a move leads and what it costs, and that the table knows.
pub const MOVEMENT: Features =
    features![WALLS, COSTS, ONE_WAY, PORTALS, DIAGONALS, EXPENSIVE_DIAGONALS, SEVERAL_EXITS];

/// The flags of a cell while the moves are worked out.
const ENTERABLE: u8 = 1;
const OPEN_SIDE: u8 = 2;

const fn bit(direction: Move) -> u8 {
    1 << direction as u8
}

const LEFTWARD: u8 = bit(Move::Left) | bit(Move::UpLeft) | bit(Move::DownLeft);
const RIGHTWARD: u8 = bit(Move::Right) | bit(Move::UpRight) | bit(Move::DownRight);

pub struct MoveTable<'a> {
    pub maze: &'a Maze,
    /// For each cell, a bit for each of the first eight of [`Move::ALL`] that may leave it.
    pub moves: Vec<u8>,
    /// What each of those adds to an index.
    pub offsets: [isize; 8],
    /// The least and the most that a cell other than a wall costs.
    pub min_cost: u16,
    pub max_cost: u16,
}

impl<'a> MoveTable<'a> {
    /// The tiles that fail `may_enter` count as walls.
    pub fn new(maze: &'a Maze, may_enter: impl Fn(&Tile) -> bool, budget: &Budget) -> Result<Self, Stop> {
        let grid = maze.grid();
        let offsets = array::from_fn(|place| {
            let (down, right) = Move::ALL[place].offset();
            down * grid.cols() as isize + right
        });
        let costs = grid.tiles().filter(|tile| !tile.is_wall).map(|tile| tile.cost);
        let (min_cost, max_cost) =
            costs.fold((u16::MAX, 0), |(min, max), cost| (min.min(cost), max.max(cost)));
        let moves = budget.vec(0, grid.cell_count())?;
        let mut table = Self { maze, moves, offsets, min_cost, max_cost };
        table.allow_moves(may_enter, &budget.scope())?;
        for row in table.moves.chunks_exact_mut(grid.cols()) {
            row[0] &= !LEFTWARD;
            row[grid.cols() - 1] &= !RIGHTWARD;
        }
        for index in grid.find(|tile| tile.one_way.is_some()) {
            if let Some(only) = grid.tile_at(index).one_way {
                table.restrict(index, only);
                budget.spend(4)?;
            }
        }
        Ok(table)
    }

    /// Takes the grid as one long row with a margin at both ends, so that each direction is one loop that the
    /// compiler vectorises. Moves that wrap around from one row to the next are struck out afterwards.
    fn allow_moves(&mut self, may_enter: impl Fn(&Tile) -> bool, budget: &Budget) -> Result<(), Stop> {
        let grid = self.maze.grid();
        let margin = grid.cols() + 1;
        let mut flags = budget.vec(0, grid.cell_count() + 2 * margin)?;
        let flags_of = |tile: &Tile| match (tile.is_wall || !may_enter(tile), tile.is_open_side()) {
            (true, _) => 0,
            (false, false) => ENTERABLE,
            (false, true) => ENTERABLE | OPEN_SIDE,
        };
        grid.lookup(flags_of).copy_from(0, &mut flags[margin..]);
        let shifted = |offset: isize| &flags[margin.wrapping_add_signed(offset)..];
        for (direction, offset) in Move::ALL.into_iter().zip(self.offsets) {
            let cells = self.moves.iter_mut().zip(shifted(offset));
            if !direction.is_diagonal() {
                cells.for_each(|(moves, next)| {
                    *moves |= if next & ENTERABLE != 0 { bit(direction) } else { 0 }
                });
            } else if self.maze.setup().diagonal != Diagonal::Never {
                let needed = self.maze.setup().diagonal.open_sides_needed() * OPEN_SIDE;
                let (_, right) = direction.offset();
                let sides = shifted(right).iter().zip(shifted(offset - right));
                for ((moves, next), (one, other)) in cells.zip(sides) {
                    let is_legal =
                        (next & ENTERABLE != 0) & ((one & OPEN_SIDE) + (other & OPEN_SIDE) >= needed);
                    *moves |= if is_legal { bit(direction) } else { 0 };
                }
            }
        }
        // A search that runs backwards must not find a way out of a wall.
        for (moves, here) in self.moves.iter_mut().zip(shifted(0)) {
            *moves = if here & ENTERABLE != 0 { *moves } else { 0 };
        }
        budget.spend(grid.cell_count() / 8)
    }

    fn restrict(&mut self, index: usize, only: Move) {
        self.moves[index] &= bit(only);
        for (direction, offset) in Move::ALL.into_iter().zip(self.offsets) {
            if direction != only
                && let Some(moves) = self.moves.get_mut(index.wrapping_add_signed(-offset))
            {
                *moves &= !bit(direction);
            }
        }
    }

    /// Returns the table in which every move runs the other way.
    pub fn reversed(&self, budget: &Budget) -> Result<Self, Stop> {
        let mut reversed = budget.vec(0, self.moves.len())?;
        for (direction, offset) in Move::ALL.into_iter().zip(self.offsets) {
            let origins = self.moves.iter().skip((-offset).max(0) as usize);
            let ends = reversed.iter_mut().skip(offset.max(0) as usize);
            let (forth, back) = (bit(direction), bit(direction.opposite()));
            ends.zip(origins).for_each(|(end, origin)| *end |= if origin & forth != 0 { back } else { 0 });
        }
        budget.spend(self.moves.len() / 8)?;
        Ok(Self { moves: reversed, ..*self })
    }

    /// Each move that leaves the cell, a jump too, and the cell that it enters.
    #[inline(always)]
    pub fn successors(&self, index: usize) -> impl Iterator<Item = (Move, usize)> {
        self.neighbours(index, self.moves[index])
    }

    /// Like [`Self::successors`], for a caller that has the cell's `directions` at hand.
    #[inline(always)]
    pub fn neighbours(&self, index: usize, mut directions: u8) -> impl Iterator<Item = (Move, usize)> {
        let mut jump = self.jump(index);
        iter::from_fn(move || {
            if directions == 0 {
                return jump.take();
            }
            let place = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            Some((Move::ALL[place], index.wrapping_add_signed(self.offsets[place])))
        })
    }

    #[inline]
    pub fn jump(&self, index: usize) -> Option<(Move, usize)> {
        self.maze.grid().jump_from(index).map(|end| (Move::Jump, end))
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
            let direction = entered_by(index);
            budget.push(&mut moves, direction)?;
            index = match self.offsets.get(direction as usize) {
                Some(offset) => index.wrapping_add_signed(-offset),
                None => self.maze.grid().jump_from(index).expect("a jump ends on a portal"),
            };
        }
        budget.spend(moves.len())?;
        moves.reverse();
        Ok(moves)
    }
}
