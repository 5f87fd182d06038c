//! A grid inside a border, so that a search needs no test for the edge.

use std::cell::Cell as Shared;

use super::{Cell, Direction};

/// Indices into a grid with a border row above and below and a border column between rows.
#[derive(Clone, Copy)]
pub struct Frame {
    pub stride: usize,
}

impl Frame {
    pub fn index(self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell { row: index / self.stride - 1, col: index % self.stride }
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        [index - self.stride, index + self.stride, index - 1, index + 1]
    }

    /// The move from one index to the other, if they are neighbours.
    #[inline]
    pub fn direction(self, from: usize, to: usize) -> Option<Direction> {
        self.neighbours(from).iter().position(|&index| index == to).map(|way| Direction::ALL[way])
    }

    /// Walks `here` back through a queue of [`Views::entries`], and gives the moves that led there, last first.
    /// A cell's parent was queued before it, so one backward scan finds them all.
    #[inline]
    pub fn retrace(self, entries: &[u32], here: &mut usize) -> impl Iterator<Item = Direction> {
        entries.iter().rev().filter_map(move |&entry| {
            if entry as usize >> 2 != *here {
                return None;
            }
            let direction = Direction::ALL[entry as usize & 3];
            *here = self.neighbours(*here)[direction.opposite() as usize];
            Some(direction)
        })
    }

    #[inline(always)]
    pub fn views<T>(self, cells: &mut [T]) -> Views<'_, T> {
        let (cells, stride) = (Shared::from_mut(cells).as_slice_of_cells(), self.stride);
        let from = |first: usize| &cells[first..][..cells.len() - 2 * stride];
        let shifted = [from(0), from(2 * stride), from(stride - 1), from(stride + 1)];
        Views { stride, centre: from(stride), shifted }
    }
}

/// A framed grid, and the same shifted once in each direction. All are of one length, so that one bounds check
/// covers a cell and its neighbours. That takes a third off a breadth-first search.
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

    /// Reads another framed grid under the same bounds check.
    #[inline(always)]
    pub fn reader<'b, U: Copy>(&self, cells: &'b [U]) -> impl Fn(usize) -> U + use<'b, T, U> {
        let (stride, cells) = (self.stride, &cells[self.stride..][..self.centre.len()]);
        move |index| cells[index - stride]
    }

    #[inline(always)]
    pub fn around(&self, index: usize) -> [&Shared<T>; 4] {
        self.shifted.map(|view| &view[index - self.stride])
    }

    /// The neighbours as a queue holds them: an index times four, plus the direction of the move into it.
    #[inline(always)]
    pub fn entries(&self, index: usize) -> [u32; 4] {
        let (here, down) = ((index as u32) << 2, (self.stride as u32) << 2);
        [here - down, here + down + 1, here - 4 + 2, here + 4 + 3]
    }

    /// Writes to `free` the entry of each neighbour that `enters`, and returns how many. It needs room for
    /// four. It has no branches, which in a maze or on noise cannot be predicted.
    #[inline(always)]
    pub fn queue(&self, index: usize, free: &mut [u32], enters: impl Fn(&Shared<T>) -> bool) -> usize {
        let (free, mut count) = (&mut free[..4], 0);
        for (entry, entered) in self.entries(index).into_iter().zip(self.around(index).map(enters)) {
            free[count] = entry;
            count += usize::from(entered);
        }
        count
    }
}
