//! The cells of a grid as the readers give them, whatever the puzzle.

use indexmap::IndexSet;

use super::found::Found;
use crate::maze::{Cell, Counts, NamedCell, Notation, Tile};

/// What a cell means once the legend has been applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    /// One of the puzzle's own ASCII symbols. The classic puzzles have no other meanings.
    Symbol(u8),
    /// Floor of this cost.
    Cost(u16),
    /// The tile at this place in a level's `Tileset`.
    Described(u32),
}

/// Stands for a meaning that has no byte of its own.
pub const WIDE: u8 = u8::MAX;
const FIRST_COST: u8 = 128;
const FIRST_DESCRIBED: u8 = 160;

impl Meaning {
    /// Every puzzle has these two symbols.
    pub const FLOOR: Self = Self::Symbol(b'.');
    pub const WALL: Self = Self::Symbol(b'#');

    /// The common meanings fit in one byte. The others give [`WIDE`].
    #[inline]
    pub fn to_byte(self) -> u8 {
        match self {
            Self::Symbol(symbol) => symbol,
            Self::Cost(cost) if cost < (FIRST_DESCRIBED - FIRST_COST).into() => FIRST_COST + cost as u8,
            Self::Described(place) if place < (WIDE - FIRST_DESCRIBED).into() => {
                FIRST_DESCRIBED + place as u8
            }
            _ => WIDE,
        }
    }

    #[inline]
    pub fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            ..FIRST_COST => Some(Self::Symbol(byte)),
            FIRST_COST..FIRST_DESCRIBED => Some(Self::Cost((byte - FIRST_COST).into())),
            FIRST_DESCRIBED..WIDE => Some(Self::Described((byte - FIRST_DESCRIBED).into())),
            WIDE => None,
        }
    }
}

/// A tile that a reader has made from entries of the legend, by turning one or by adding up several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub tile: Tile,
    /// See [`Piece::door`](super::piece::Piece::door).
    pub door: Option<u32>,
}

/// A rectangle of at least one cell, row by row.
#[derive(Debug, Default)]
pub struct RawGrid {
    pub cols: usize,
    /// Each cell's [`Meaning::to_byte`].
    pub bytes: Vec<u8>,
    /// The meanings of the cells that are [`WIDE`], in order.
    pub wide: Vec<Meaning>,
    /// The tiles that the reader made from the legend's. As [`Meaning::Described`], they count on from the legend's
    /// own.
    pub variants: Vec<Variant>,
    /// If the variants may have counts of items that the legend lacks: the legend's counts, and then those.
    pub counts: IndexSet<Counts>,
    /// The letters that became keys or doors although there is a legend, and it does not name them. Each has its first
    /// cell.
    pub unnamed_letters: Vec<(char, NamedCell)>,
    pub notation: Notation,
    /// Only a survey fills this.
    pub found: Found,
}

impl RawGrid {
    pub fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.cols)
    }

    pub fn holds(&self, symbol: u8) -> bool {
        memchr::memchr(symbol, &self.bytes).is_some()
    }

    /// The first of the `unnamed_letters` that is a key with no door, or a door with no key.
    pub fn lone_letter(&self) -> Option<(char, NamedCell)> {
        const CASE_BIT: u8 = b'a' - b'A';
        self.unnamed_letters.iter().copied().find(|&(letter, _)| !self.holds(letter as u8 ^ CASE_BIT))
    }

    pub fn meanings(&self) -> impl Iterator<Item = Meaning> + Clone {
        let mut wide = self.wide.iter().copied();
        self.bytes.iter().filter_map(move |&byte| Meaning::from_byte(byte).or_else(|| wide.next()))
    }
}
