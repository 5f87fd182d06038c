//! A rectangle of symbols in one flat vector.

use std::fmt;
use std::slice::ChunksExact;

use super::frame::Frame;
use super::{Budget, Stop};

/// The most that a grid may hold. It lets the solvers keep indices and distances in 32 bits.
pub const MOST_CELLS: usize = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// Why a grid and its options are no puzzle.
#[derive(Debug, PartialEq, Eq)]
pub enum Invalid {
    MissingStart,
    MultipleStarts { first: Cell, second: Cell },
    MissingExit,
    OutOfBounds { end: &'static str, cell: Cell, rows: usize, cols: usize },
    StartOnWall(Cell),
}

/// One ASCII symbol a cell, row by row. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    symbols: Vec<u8>,
}

impl Grid {
    pub fn new(cols: usize, symbols: Vec<u8>) -> Self {
        assert!((1..=MOST_CELLS).contains(&symbols.len()) && symbols.len().is_multiple_of(cols));
        Self { rows: symbols.len() / cols, cols, symbols }
    }

    #[cfg(test)]
    pub fn drawn(rows: &[&str]) -> Self {
        Self::new(rows[0].len(), rows.concat().into_bytes())
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.symbols[row * self.cols..][..self.cols]
    }

    pub fn lines(&self) -> ChunksExact<'_, u8> {
        self.symbols.chunks_exact(self.cols)
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.cols, col: index % self.cols }
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.symbols[self.index(cell)]
    }

    /// `cell`, if it lies in the grid. `end` says whether it is the start or the goal.
    pub(super) fn inside(&self, end: &'static str, cell: Cell) -> Result<Cell, Invalid> {
        let (rows, cols) = (self.rows, self.cols);
        if cell.row < rows && cell.col < cols {
            Ok(cell)
        } else {
            Err(Invalid::OutOfBounds { end, cell, rows, cols })
        }
    }

    pub(super) fn frame(&self) -> Frame {
        Frame { stride: self.cols + 1 }
    }

    /// A translated copy inside a border, laid out as [`Frame`] says.
    pub(super) fn framed<T: Copy>(
        &self,
        border: T,
        translate: impl Fn(u8) -> T,
        budget: &Budget,
    ) -> Result<Vec<T>, Stop> {
        let stride = self.frame().stride;
        let mut framed = budget.vec(border, (self.rows + 2) * stride)?;
        for (line, copy) in self.lines().zip(framed[stride..].chunks_exact_mut(stride)) {
            copy.iter_mut().zip(line).for_each(|(cell, &symbol)| *cell = translate(symbol));
            budget.spend(1 + line.len() / 16)?;
        }
        Ok(framed)
    }
}
