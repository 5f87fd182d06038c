//! A rectangle of one puzzle's symbols, in one flat vector.

use std::fmt;
use std::slice::ChunksExact;

use thiserror::Error;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::notation::{NamedCell, Notation};
use super::puzzle::{Puzzle, Vocabulary};
use super::tile::Tile;

/// The most that a grid may hold. It lets the engines keep indices and distances in 32 bits.
pub const MAX_CELLS: usize = 1 << 26;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum GridError {
    #[error("The grid, or its first row, has no cells.")]
    Empty,
    #[error("The cells do not fill whole rows.")]
    NotRectangular,
    #[error("The grid has more than {max_cells} cells, the limit set by --max-cells.")]
    TooLarge { max_cells: usize },
}

/// One ASCII symbol for each cell, row by row. It is never empty.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    puzzle: Puzzle,
    rows: usize,
    cols: usize,
    symbols: Vec<u8>,
    notation: Notation,
}

impl Grid {
    /// # Errors
    ///
    /// If there are no symbols, more than [`MAX_CELLS`], or a last row of fewer than `cols`.
    pub fn new(puzzle: Puzzle, cols: usize, symbols: Vec<u8>) -> Result<Self, GridError> {
        if symbols.is_empty() {
            Err(GridError::Empty)
        } else if symbols.len() > MAX_CELLS {
            Err(GridError::TooLarge { max_cells: MAX_CELLS })
        } else if !symbols.len().is_multiple_of(cols) {
            Err(GridError::NotRectangular)
        } else {
            Ok(Self { puzzle, rows: symbols.len() / cols, cols, symbols, notation: Notation::RowCol })
        }
    }

    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The cell as a sentence should name it.
    pub fn name(&self, cell: Cell) -> NamedCell {
        self.notation.name(cell)
    }

    #[cfg(test)]
    pub fn drawn(puzzle: Puzzle, rows: &[&str]) -> Self {
        Self::new(puzzle, rows[0].len(), rows.concat().into_bytes()).unwrap()
    }

    /// A copy with floor in place of some kinds of tile, and of some cells.
    pub(super) fn cleared(&self, is_cleared: impl Fn(Tile) -> bool, cells: &CellSet) -> Self {
        let replacements: [u8; 256] = std::array::from_fn(|symbol| {
            if self.vocabulary().tile(symbol as u8).is_some_and(&is_cleared) { b'.' } else { symbol as u8 }
        });
        let mut symbols: Vec<u8> =
            self.symbols.iter().map(|&symbol| replacements[usize::from(symbol)]).collect();
        cells.iter().for_each(|index| symbols[index] = b'.');
        Self { symbols, ..*self }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    #[inline]
    pub fn vocabulary(&self) -> &'static Vocabulary {
        self.puzzle.vocabulary()
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cell_count(&self) -> usize {
        self.symbols.len()
    }

    #[cfg(test)]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.symbols[row * self.cols..][..self.cols]
    }

    pub fn lines(&self) -> ChunksExact<'_, u8> {
        self.symbols.chunks_exact(self.cols)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.rows, self.cols)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tile_at(self.index(cell))
    }

    #[inline]
    pub fn tile_at(&self, index: usize) -> Tile {
        self.vocabulary().tile(self.symbols[index]).unwrap_or(Tile::Wall)
    }

    /// The first `limit` cells that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile, limit: usize) -> Vec<Cell> {
        let spellings = (0..128).filter(|&symbol| self.vocabulary().tile(symbol) == Some(tile));
        let indices = spellings.flat_map(|symbol| memchr::memchr_iter(symbol, &self.symbols).take(limit));
        let mut cells: Vec<Cell> = indices.map(|index| self.cell(index)).collect();
        cells.sort_unstable();
        cells.truncate(limit);
        cells
    }

    /// Whether it has no symbols but 0 and 1, as a maze of floor and walls does.
    pub fn is_binary(&self) -> bool {
        self.symbols.iter().all(|symbol| matches!(symbol, b'0' | b'1'))
    }

    /// The tiles that occur in the grid, once for each of their symbols.
    pub fn distinct_tiles(&self) -> impl Iterator<Item = Tile> {
        let mut occurs = [false; 256];
        for &symbol in &self.symbols {
            occurs[usize::from(symbol)] = true;
        }
        let symbols = (0..128).filter(move |&symbol| occurs[usize::from(symbol)]);
        symbols.filter_map(|symbol| self.vocabulary().tile(symbol))
    }
}

/// Draws the grid, so that a failing test shows its maze.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:?}", self.puzzle)?;
        (0..self.rows).try_for_each(|row| writeln!(f, "{}", self.row(row).escape_ascii()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_a_rectangle_of_at_least_one_cell() {
        let new = |cols, symbols: &str| Grid::new(Puzzle::Keys, cols, symbols.into()).map(|grid| grid.rows());
        assert_eq!(new(2, "0..1"), Ok(2));
        assert_eq!(new(2, ""), Err(GridError::Empty));
        assert_eq!(new(3, "0..1"), Err(GridError::NotRectangular));
        assert_eq!(new(0, "0..1"), Err(GridError::NotRectangular));
    }

    #[test]
    fn a_tile_is_found_in_reading_order_under_any_of_its_symbols() {
        let starts = Grid::drawn(Puzzle::Keys, &[".@.", "0.@"]).find(Tile::Start, 2);
        assert_eq!(starts, [Cell { row: 0, col: 1 }, Cell { row: 1, col: 0 }]);
    }
}
