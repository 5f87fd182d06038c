//! How a sentence names a cell, so that its reader can find that cell in their own file.

use std::fmt;

use super::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `[35, 14]`.
    #[default]
    RowCol,
    /// `x=-14, y=35`, as in the status bar of the Tiled editor. The fields are the x and y of the grid's first cell.
    Tiled { left: i64, top: i64 },
}

impl Notation {
    pub fn name(self, cell: Cell) -> NamedCell {
        NamedCell { cell, notation: self }
    }
}

/// A cell that displays itself in a [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedCell {
    pub cell: Cell,
    pub notation: Notation,
}

impl fmt::Display for NamedCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Cell { row, col } = self.cell;
        match self.notation {
            Notation::RowCol => self.cell.fmt(f),
            Notation::Tiled { left, top } => write!(f, "x={}, y={}", left + col as i64, top + row as i64),
        }
    }
}
