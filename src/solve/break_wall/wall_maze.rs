//! A break-wall maze in the form that its engines read. They use the grid's symbols as they are.

use crate::maze::{Cell, Goal, Grid, Maze};

pub struct WallMaze<'a> {
    pub(super) grid: &'a Grid,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) max_breaks: usize,
}

impl<'a> WallMaze<'a> {
    /// # Panics
    ///
    /// If the goal is not one cell.
    pub fn new(maze: &'a Maze) -> Self {
        let Goal::Cell(goal) = maze.goal() else { panic!("a break-wall maze has one goal cell") };
        Self { grid: maze.grid(), start: maze.start(), goal, max_breaks: maze.max_breaks() as usize }
    }

    /// The moves of a route that always heads for the goal.
    pub(super) fn straight_moves(&self) -> usize {
        self.start.manhattan(self.goal)
    }

    /// A break for every move of a straight route is the most that can be of use.
    pub(super) fn useful_breaks(&self) -> usize {
        self.max_breaks.min(self.straight_moves())
    }

    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        self.grid.tile(cell).is_wall()
    }
}

/// Floor is `0` or `.`, and a wall is `1` or `#`. In ASCII the lowest bit tells them apart.
#[inline]
pub fn is_wall(symbol: u8) -> bool {
    symbol & 1 == 1
}

/// A bit for each floor cell among up to 64 symbols, with the first one lowest.
#[inline]
pub fn floor_bits(symbols: &[u8]) -> u64 {
    let (eights, rest) = symbols.as_chunks::<8>();
    let mut bits = rest.iter().rev().fold(0, |bits, &symbol| bits << 1 | u64::from(!is_wall(symbol)));
    for &eight in eights.iter().rev() {
        let lowest_bits = !u64::from_le_bytes(eight) & 0x0101_0101_0101_0101;
        // The product gathers the lowest bit of each of the eight bytes in its top byte.
        let gathered = lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        bits = bits << 8 | gathered;
    }
    bits
}
