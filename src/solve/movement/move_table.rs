//! The move table: the moves that can be made from each cell, worked out once for the tuned engines.
//!
//! Walls, edges, corners, one-way tiles and jumps do not depend on what the player holds. Whether a door opens is left
//! to the engines. Ice is floor here, and a gate is open.

use std::{array, iter};

use crate::budget::{Budget, Stop};
use crate::maze::{Diagonal, Lookup, Maze, Move, Tile};

// While the moves are worked out, each cell has a byte of flags. Its low half has the `bit` of each side with a thin wall.
const ENTERABLE: u8 = 1 << 4;
const OPEN_SIDE: u8 = 1 << 5;

/// The bit of a move other than a jump, in a set of directions.
pub const fn bit(direction: Move) -> u8 {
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
    flags: Lookup<'a, u8>,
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
        let flags = grid.lookup(|tile| {
            let thin_walls = tile.thin_walls.iter().fold(0, |bits, side| bits | bit(side));
            let enterable = if !tile.is_wall && may_enter(tile) { ENTERABLE } else { 0 };
            thin_walls | enterable | if tile.is_open_side() { OPEN_SIDE } else { 0 }
        });
        let moves = budget.vec(0, grid.cell_count())?;
        let mut table = Self { maze, moves, offsets, min_cost, max_cost, flags };
        table.allow_moves(&budget.scope())?;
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
        grid.find(Tile::is_warp).for_each(|warp| table.moves[warp] = 0);
        Ok(table)
    }

    /// Takes the grid as one long row with a margin at both ends, so that each direction is one loop that the
    /// compiler vectorises. Moves that wrap around from one row to the next are struck out afterwards.
    fn allow_moves(&mut self, budget: &Budget) -> Result<(), Stop> {
        let grid = self.maze.grid();
        let diagonal = self.maze.setup().diagonal;
        let margin = grid.cols() + 1;
        let mut flags = budget.vec(0, grid.cell_count() + 2 * margin)?;
        self.flags.copy_from(0, &mut flags[margin..]);
        let shifted = |offset: isize| &flags[margin.wrapping_add_signed(offset)..];
        for (direction, offset) in Move::ALL.into_iter().zip(self.offsets) {
            let cells = self.moves.iter_mut().zip(shifted(0).iter().zip(shifted(offset)));
            let (forth, back) = (bit(direction), bit(direction.opposite()));
            if !direction.is_diagonal() {
                for (moves, (here, next)) in cells {
                    let is_legal = (here & forth == 0) & (next & (ENTERABLE | back) == ENTERABLE);
                    *moves |= if is_legal { forth } else { 0 };
                }
            } else if diagonal != Diagonal::Never {
                let needed = diagonal.open_sides_needed();
                let [vertical, horizontal] = direction.parts();
                let by_row = SideCell::new(horizontal, vertical);
                let by_column = SideCell::new(vertical, horizontal);
                let sides = shifted(self.offsets[horizontal as usize])
                    .iter()
                    .zip(shifted(self.offsets[vertical as usize]));
                for ((moves, (&here, &next)), (&in_row, &in_column)) in cells.zip(sides) {
                    let (one_is_clear, one_is_open) = by_row.test(here, in_row, next);
                    let (other_is_clear, other_is_open) = by_column.test(here, in_column, next);
                    let is_legal = (next & ENTERABLE != 0)
                        & (one_is_clear | other_is_clear)
                        & (u8::from(one_is_open) + u8::from(other_is_open) >= needed);
                    *moves |= if is_legal { forth } else { 0 };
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

    /// Returns the table with other moves, which must suit its maze.
    pub(super) fn with_moves(&self, moves: Vec<u8>) -> Self {
        Self { moves, flags: self.flags.clone(), ..*self }
    }

    /// Takes a set of directions for each cell. Returns, for each cell, the directions that its neighbour that way has. At
    /// the edge of the grid it may have others too.
    pub(super) fn of_neighbours(&self, directions: &[u8], budget: &Budget) -> Result<Vec<u8>, Stop> {
        let mut found = budget.vec(0, directions.len())?;
        for (direction, offset) in
            Move::ALL.into_iter().zip(self.offsets).take(self.maze.setup().direction_count())
        {
            let origins = found.iter_mut().skip((-offset).max(0) as usize);
            let ends = directions.iter().skip(offset.max(0) as usize);
            origins.zip(ends).for_each(|(origin, end)| *origin |= end & bit(direction));
        }
        Ok(found)
    }

    /// Each move that leaves the cell, a jump too, and the cell that it enters.
    #[inline(always)]
    pub fn successors(&self, index: usize) -> impl Iterator<Item = (Move, usize)> {
        self.neighbours(index, self.moves[index], true)
    }

    /// Like [`Self::successors`], for some of the cell's `directions`.
    #[inline(always)]
    pub fn neighbours(
        &self,
        index: usize,
        mut directions: u8,
        may_jump: bool,
    ) -> impl Iterator<Item = (Move, usize)> {
        let mut jump = if may_jump { self.jump(index) } else { None };
        iter::from_fn(move || {
            if directions == 0 {
                return jump.take();
            }
            let place = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            Some((Move::ALL[place], index.wrapping_add_signed(self.offsets[place])))
        })
    }

    #[inline(always)]
    pub fn jump(&self, index: usize) -> Option<(Move, usize)> {
        let end = self.maze.grid().jump_from(index)?;
        (self.flags.at(index) & self.flags.at(end) & ENTERABLE != 0).then_some((Move::Jump, end))
    }

    /// Whether the cell is an exit on which the player can stay.
    #[inline]
    pub fn is_exit(&self, index: usize) -> bool {
        self.maze.is_exit(index) && !self.maze.grid().tile_at(index).is_warp()
    }

    /// Returns the cell that a move to this one has left, which must not be a warp.
    #[inline]
    pub fn before(&self, index: usize, direction: Move) -> usize {
        match self.offsets.get(direction as usize) {
            Some(offset) => index.wrapping_add_signed(-offset),
            None => self.maze.grid().jump_from(index).expect("a jump ends on a portal"),
        }
    }

    /// The moves from `start` to `end`, given the move by which a search entered each cell. None may leave a warp.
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
            index = self.before(index, direction);
        }
        budget.spend(moves.len())?;
        moves.reverse();
        Ok(moves)
    }
}

/// The way round by one side cell of a diagonal move, as the flags of the thin walls that would lie across it.
#[derive(Clone, Copy)]
struct SideCell {
    of_here: u8,
    of_side: u8,
    of_next: u8,
}

impl SideCell {
    fn new(first: Move, second: Move) -> Self {
        Self {
            of_here: bit(first),
            of_side: bit(first.opposite()) | bit(second),
            of_next: bit(second.opposite()),
        }
    }

    /// Says whether the side cell is clear, and whether it is open, by the flags of the three cells.
    #[inline(always)]
    fn test(self, here: u8, side: u8, next: u8) -> (bool, bool) {
        let is_clear = (here & self.of_here) | (side & self.of_side) | (next & self.of_next) == 0;
        (is_clear, is_clear & (side & OPEN_SIDE != 0))
    }
}
