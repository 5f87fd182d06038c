//! How a cell is written, so that its reader can find that cell in their own file.
//!
//! A bare [`Cell`] can be neither displayed nor serialised. Only a [`NamedCell`] can, so no writer can forget the order
//! that the client asked for.

use std::fmt;

use super::cell::Cell;

/// The order of a cell's two numbers, in a request and in all that answers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coordinates {
    #[default]
    RowCol,
    Xy,
}

impl Coordinates {
    /// Puts a row and a column in the client's order, or the client's two numbers back.
    #[inline]
    pub fn reorder<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        match self {
            Self::RowCol => [first, second],
            Self::Xy => [second, first],
        }
    }

    /// Names a cell by its two numbers, as a request gives it.
    pub fn name(self, cell: Cell) -> NamedCell {
        Notation::Pair(self).name(cell)
    }

    pub fn swapped(self) -> Self {
        match self {
            Self::RowCol => Self::Xy,
            Self::Xy => Self::RowCol,
        }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::RowCol => "[row, col]",
            Self::Xy => "[x, y]",
        })
    }
}

/// How a sentence names a cell. JSON always has two numbers, in the order of the coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `[35, 14]`.
    Pair(Coordinates),
    /// `x=-14, y=35`, as in the status bar of the Tiled editor. `left` and `top` are the x and y of the grid's first cell.
    Tiled { left: i64, top: i64, coordinates: Coordinates },
}

impl Default for Notation {
    fn default() -> Self {
        Self::Pair(Coordinates::default())
    }
}

impl Notation {
    #[inline]
    pub fn name(self, cell: Cell) -> NamedCell {
        NamedCell { cell, notation: self }
    }

    #[inline]
    pub fn coordinates(self) -> Coordinates {
        let (Self::Pair(coordinates) | Self::Tiled { coordinates, .. }) = self;
        coordinates
    }
}

/// A cell that displays itself in a [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedCell {
    pub cell: Cell,
    pub notation: Notation,
}

impl NamedCell {
    /// Its two numbers in the grid, in the client's order.
    #[inline]
    pub fn pair(self) -> [usize; 2] {
        self.notation.coordinates().reorder([self.cell.row, self.cell.col])
    }

    /// The cell as the first words of a sentence.
    pub fn as_subject(self) -> String {
        match self.notation {
            Notation::Pair(Coordinates::RowCol) => format!("Row {}, column {}", self.cell.row, self.cell.col),
            _ => format!("The cell at {self}"),
        }
    }
}

impl fmt::Display for NamedCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.notation {
            Notation::Pair(_) => {
                let [first, second] = self.pair();
                write!(f, "[{first}, {second}]")
            }
            Notation::Tiled { left, top, .. } => {
                write!(f, "x={}, y={}", left + self.cell.col as i64, top + self.cell.row as i64)
            }
        }
    }
}
