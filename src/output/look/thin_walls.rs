//! The thin walls of a grid, by the edges on which they stand. Either cell beside an edge may name its wall.

use crate::maze::{Grid, Lookup, Move};

pub struct ThinWalls<'a> {
    rows: usize,
    cols: usize,
    /// For each cell, whether its tile has a wall on each side, in the order of [`Move::STRAIGHT`].
    sides: Lookup<'a, [bool; 4]>,
}

impl<'a> ThinWalls<'a> {
    /// Returns `None` if the grid has none.
    pub fn of(grid: &'a Grid) -> Option<Self> {
        grid.tiles().any(|tile| !tile.thin_walls.is_empty()).then(|| Self {
            rows: grid.rows(),
            cols: grid.cols(),
            sides: grid.lookup(|tile| Move::STRAIGHT.map(|side| tile.thin_walls.contains(side))),
        })
    }

    /// Whether the cell has a thin wall or the grid's border above it. The row may be one past the last.
    pub fn is_above(&self, row: usize, col: usize) -> bool {
        row == 0 || row == self.rows || self.has(row, col, Move::Up) || self.has(row - 1, col, Move::Down)
    }

    /// Whether the cell has a thin wall or the grid's border to its left. The column may be one past the last.
    pub fn is_left_of(&self, row: usize, col: usize) -> bool {
        col == 0 || col == self.cols || self.has(row, col, Move::Left) || self.has(row, col - 1, Move::Right)
    }

    fn has(&self, row: usize, col: usize, side: Move) -> bool {
        self.sides.at(row * self.cols + col)[side as usize]
    }
}
