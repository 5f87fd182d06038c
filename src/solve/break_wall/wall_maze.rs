//! A maze in the form that the engines for break-wall read: a byte for each cell, whose lowest bit is set for a wall.
//!
//! The symbols of the break-wall preset are such bytes as they stand: floor is `0` or `.`, and a wall is `1` or `#`.

use std::borrow::Cow;

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Maze, Tile};
use crate::solve::supplies::Supplies;

/// The byte of a wall that cannot be broken, in a maze where others can. In such a maze no other byte has its second bit.
pub const SOLID: u8 = 3;

pub struct WallMaze<'a> {
    bytes: Cow<'a, [u8]>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) max_breaks: usize,
    /// Whether some bytes are [`SOLID`]. If no wall can be broken, all count as breakable, and there are no breaks.
    pub(super) has_solid_walls: bool,
}

impl<'a> WallMaze<'a> {
    /// Returns `None` unless the maze has one exit and at most one scarce item.
    pub fn new(maze: &'a Maze, supplies: &Supplies, budget: &Budget) -> Result<Option<Self>, Stop> {
        let Some(goal) = maze.only_exit().filter(|_| supplies.scarce.len() <= 1) else { return Ok(None) };
        let max_breaks = supplies.scarce.iter().next().map_or(0, |item| maze.inventory(item) as usize);
        Self::of_tiles(maze, |tile| supplies.simplify(tile), goal, max_breaks, budget).map(Some)
    }

    /// Reads each tile as `simplify` gives it. One that spends anything is a breakable wall.
    pub fn of_tiles(
        maze: &'a Maze,
        simplify: impl Fn(&Tile) -> Tile,
        goal: usize,
        max_breaks: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let grid = maze.grid();
        let has_solid_walls = max_breaks > 0 && grid.tiles().any(|tile| simplify(tile).is_wall);
        let byte_of = |tile: &Tile| match simplify(tile) {
            Tile { is_wall: true, .. } if has_solid_walls => SOLID,
            tile => u8::from(tile.is_wall || !tile.spends.is_empty()),
        };
        let bytes = match grid.bytes_if(|byte, tile| byte != SOLID && byte & 1 == byte_of(tile)) {
            Some(own_bytes) => Cow::Borrowed(own_bytes),
            None => {
                let mut bytes = budget.vec(0, grid.cell_count())?;
                grid.lookup(byte_of).copy_from(0, &mut bytes);
                Cow::Owned(bytes)
            }
        };
        let [start, goal] = [maze.start(), goal].map(|index| grid.cell(index));
        Ok(Self { bytes, rows: grid.rows(), cols: grid.cols(), start, goal, max_breaks, has_solid_walls })
    }

    pub(super) fn row(&self, row: usize) -> &[u8] {
        &self.bytes[row * self.cols..][..self.cols]
    }

    /// The moves of a route that always heads for the goal.
    pub(super) fn straight_moves(&self) -> usize {
        self.start.manhattan(self.goal)
    }

    /// The most breaks that can be of use. If every wall can be broken, that is one for each move of a straight route.
    pub(super) fn useful_breaks(&self) -> usize {
        self.max_breaks.min(if self.has_solid_walls { self.bytes.len() } else { self.straight_moves() })
    }

    /// The most breaks that can be of use on a way to any cell, if it makes at most that many detours.
    pub(super) fn useful_breaks_within(&self, detours: usize) -> usize {
        self.useful_breaks().min(self.rows + self.cols + 2 * detours)
    }

    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        is_wall(self.row(cell.row)[cell.col])
    }

    /// A bit for each cell that is not solid among 1 to 64 symbols, with the first one lowest.
    #[inline]
    pub(super) fn enterable_bits(&self, symbols: &[u8]) -> u64 {
        if self.has_solid_walls { lacking_bit::<1>(symbols) } else { u64::MAX >> (64 - symbols.len()) }
    }
}

#[inline]
pub fn is_wall(byte: u8) -> bool {
    byte & 1 == 1
}

/// A bit for each floor cell among up to 64 symbols, with the first one lowest.
#[inline]
pub fn floor_bits(symbols: &[u8]) -> u64 {
    lacking_bit::<0>(symbols)
}

/// A bit for each of up to 64 symbols in which bit number `BIT` is clear.
#[inline]
fn lacking_bit<const BIT: u8>(symbols: &[u8]) -> u64 {
    let (eights, rest) = symbols.as_chunks::<8>();
    let mut bits = rest.iter().rev().fold(0, |bits, &symbol| bits << 1 | u64::from(!symbol >> BIT & 1));
    for &eight in eights.iter().rev() {
        let lowest_bits = !u64::from_le_bytes(eight) >> BIT & 0x0101_0101_0101_0101;
        // The product gathers the lowest bit of each of the eight bytes in its top byte.
        let gathered = lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        bits = bits << 8 | gathered;
    }
    bits
}
