//! A place in a grid.

use super::moves::Move;

/// Counted from 0, with row 0 on top. Cells sort in reading order. To write one, name it with `Grid::name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    /// The cell at that place in reading order, in a grid of `cols` columns.
    #[inline]
    pub fn at_index(index: usize, cols: usize) -> Self {
        Self { row: index / cols, col: index % cols }
    }

    #[inline]
    pub fn is_within(self, rows: usize, cols: usize) -> bool {
        self.row < rows && self.col < cols
    }

    /// The moves to `other` if nothing is in the way.
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The cell that a move other than a jump leads to.
    #[inline]
    pub fn neighbour(self, direction: Move) -> Self {
        self.shifted(direction.offset())
    }

    /// Off the top or left edge a coordinate wraps around, and so lies outside any grid.
    #[inline]
    pub fn shifted(self, (down, right): (isize, isize)) -> Self {
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}
