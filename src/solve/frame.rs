//! A copy of a grid inside a border, so that a search needs no test for the edge.
//!
//! There is a border row above and below, and one border column that serves both ends of a row:
//!
//! ```text
//! x x x x
//! a b c x      The stride is 4. Right of c and left of d is the same border cell.
//! d e f x
//! x x x x
//! ```

use std::cell::Cell as Shared;

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Move};

/// Turns cells into indices of the bordered copy, and back.
#[derive(Clone, Copy)]
pub struct Frame {
    /// What a move down adds to an index.
    pub stride: usize,
}

/// An item of a breadth-first queue: an index times four, plus the direction of the move into it.
#[derive(Clone, Copy, Default)]
pub struct Entry(u32);

impl Entry {
    /// Makes the entry of a cell that no move led to.
    pub fn first(index: usize) -> Self {
        Self((index as u32) << 2)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize >> 2
    }

    fn direction(self) -> Move {
        Move::STRAIGHT[self.0 as usize & 3]
    }
}

impl Frame {
    pub fn around(cols: usize) -> Self {
        Self { stride: cols + 1 }
    }

    /// Makes the bordered copy. `fill_row` is given each row's number and its cells.
    pub fn copy<T: Copy>(
        self,
        rows: usize,
        border: T,
        fill_row: impl Fn(usize, &mut [T]),
        budget: &Budget,
    ) -> Result<Vec<T>, Stop> {
        let mut cells = budget.vec(border, (rows + 2) * self.stride)?;
        for (row, line) in cells[self.stride..].chunks_exact_mut(self.stride).take(rows).enumerate() {
            fill_row(row, &mut line[..self.stride - 1]);
            budget.spend(1 + self.stride / 16)?;
        }
        Ok(cells)
    }

    pub fn index(self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell { row: index / self.stride - 1, col: index % self.stride }
    }

    /// In the order of [`Move::STRAIGHT`].
    #[inline]
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        [index - self.stride, index + self.stride, index - 1, index + 1]
    }

    /// The move from one index to the other, if they are neighbours.
    #[inline]
    pub fn direction(self, from: usize, to: usize) -> Option<Move> {
        self.neighbours(from).iter().position(|&index| index == to).map(|place| Move::STRAIGHT[place])
    }

    /// Walks `here` back through a queue, and gives the moves that led there, last first. A cell's parent was
    /// queued before it, so one backward scan finds them all.
    #[inline]
    pub fn retrace(self, queue: &[Entry], here: &mut usize) -> impl Iterator<Item = Move> {
        queue.iter().rev().filter_map(move |&entry| {
            if entry.index() != *here {
                return None;
            }
            *here = self.neighbours(*here)[entry.direction().opposite() as usize];
            Some(entry.direction())
        })
    }

    #[inline(always)]
    pub fn views<T>(self, cells: &mut [T]) -> Views<'_, T> {
        let cells = Shared::from_mut(cells).as_slice_of_cells();
        let stride = self.stride;
        let from = |first: usize| &cells[first..][..cells.len() - 2 * stride];
        let shifted = [from(0), from(2 * stride), from(stride - 1), from(stride + 1)];
        Views { stride, centre: from(stride), shifted }
    }
}

/// A bordered grid, and the same shifted once in each direction. All five are of one length, so that one bounds
/// check covers a cell and its neighbours. That takes a third off a breadth-first search.
pub struct Views<'a, T> {
    stride: usize,
    centre: &'a [Shared<T>],
    shifted: [&'a [Shared<T>]; 4],
}

impl<T: Copy> Views<'_, T> {
    #[inline(always)]
    pub fn at(&self, index: usize) -> T {
        self.centre[index - self.stride].get()
    }

    /// Reads another bordered grid under the same bounds check.
    #[inline(always)]
    pub fn reader<'b, U: Copy>(&self, cells: &'b [U]) -> impl Fn(usize) -> U + use<'b, T, U> {
        let stride = self.stride;
        let cells = &cells[stride..][..self.centre.len()];
        move |index| cells[index - stride]
    }

    /// In the order of [`Move::STRAIGHT`].
    #[inline(always)]
    pub fn neighbours(&self, index: usize) -> [&Shared<T>; 4] {
        self.shifted.map(|view| &view[index - self.stride])
    }

    /// The neighbours as a queue holds them.
    #[inline(always)]
    pub fn entries(&self, index: usize) -> [Entry; 4] {
        let here = (index as u32) << 2;
        let row = (self.stride as u32) << 2;
        let col = 1 << 2;
        [Entry(here - row), Entry(here + row + 1), Entry(here - col + 2), Entry(here + col + 3)]
    }

    /// Writes to `free` the entry of each neighbour for which `enters` is true, and returns how many those are.
    /// `free` needs room for four. There are no branches, since in a maze or on noise they cannot be predicted.
    #[inline(always)]
    pub fn enqueue(&self, index: usize, free: &mut [Entry], enters: impl Fn(&Shared<T>) -> bool) -> usize {
        let free = &mut free[..4];
        let mut count = 0;
        for (entry, entered) in self.entries(index).into_iter().zip(self.neighbours(index).map(enters)) {
            free[count] = entry;
            count += usize::from(entered);
        }
        count
    }
}
