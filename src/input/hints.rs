//! What a client has said about the way to read a file that could be read in several, and to name its cells.

use crate::maze::Coordinates;

#[derive(Clone, Copy, Default)]
pub struct Hints<'a> {
    pub coordinates: Coordinates,
    pub unused_keys: UnusedKeys<'a>,
    pub in_walls: Option<InWalls>,
    pub read_as: Option<ReadAs>,
    /// The request has a start, a goal or a path, whose numbers may count a picture's pixels or its cells.
    pub has_cells: bool,
    /// The request has a start or a goal.
    pub has_ends: bool,
}

/// What becomes of the keys of a legend that match nothing in a map or a picture.
#[derive(Clone, Copy, Default)]
pub enum UnusedKeys<'a> {
    #[default]
    Refused,
    /// Only these are refused. The others serve other files.
    RefusedAmong(&'a [String]),
    /// Reading a map ends in the error that lists them, even if there are none.
    Listed,
}

impl UnusedKeys<'_> {
    pub const ALLOWED: Self = Self::RefusedAmong(&[]);

    /// Whether it is an error if `key` is unused.
    pub fn minds(self, key: &str) -> bool {
        match self {
            Self::Refused | Self::Listed => true,
            Self::RefusedAmong(keys) => keys.iter().any(|refused| refused == key),
        }
    }
}

/// What becomes of a wall in a Tiled map that has something other than a door on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InWalls {
    Open,
    Shut,
}

/// What a cell of a picture is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadAs {
    Pixels,
    Cells,
}
