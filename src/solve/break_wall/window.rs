//! The part of a maze around its start and goal, mirrored so that the goal lies down and to the right.

use std::ops::Range;

use super::wall_maze::{WallMaze, floor_bits};
use crate::maze::{Cell, Move};

pub struct Window<'a> {
    maze: &'a WallMaze<'a>,
    rows: Range<usize>,
    cols: Range<usize>,
    upside_down: bool,
    pub right_to_left: bool,
}

impl<'a> Window<'a> {
    /// The rectangle that start and goal span, and `margin` cells more on each side.
    pub fn new(maze: &'a WallMaze<'a>, margin: usize) -> Self {
        let WallMaze { start, goal, .. } = *maze;
        let span = |a: usize, b: usize, len: usize| {
            let first = a.min(b).saturating_sub(margin);
            let end = len.min(a.max(b) + margin + 1);
            first..end
        };
        Self {
            maze,
            rows: span(start.row, goal.row, maze.rows),
            cols: span(start.col, goal.col, maze.cols),
            upside_down: goal.row < start.row,
            right_to_left: goal.col < start.col,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn cols(&self) -> usize {
        self.cols.len()
    }

    pub fn is_whole_grid(&self) -> bool {
        self.rows() * self.cols() == self.maze.rows * self.maze.cols
    }

    /// The symbols of one of the window's rows. If `right_to_left`, the caller must read them from the end.
    pub fn row(&self, row: usize) -> &'a [u8] {
        let row = if self.upside_down { self.rows.end - 1 - row } else { self.rows.start + row };
        &self.maze.row(row)[self.cols.clone()]
    }

    /// Writes one of the window's rows as a bit for each floor cell, with the first one lowest.
    pub fn pack_floor(&self, row: usize, words: &mut [u64]) {
        self.pack(row, floor_bits, words);
    }

    /// Like [`Self::pack_floor`], for the cells that are not solid.
    pub fn pack_enterable(&self, row: usize, words: &mut [u64]) {
        self.pack(row, |symbols| self.maze.enterable_bits(symbols), words);
    }

    fn pack(&self, row: usize, bits_of: impl Fn(&[u8]) -> u64, words: &mut [u64]) {
        if self.right_to_left {
            for (word, symbols) in words.iter_mut().zip(self.row(row).rchunks(64)) {
                *word = bits_of(symbols).reverse_bits() >> (64 - symbols.len());
            }
        } else {
            for (word, symbols) in words.iter_mut().zip(self.row(row).chunks(64)) {
                *word = bits_of(symbols);
            }
        }
    }

    /// Where a cell of the maze lies in the window.
    pub fn locate(&self, Cell { row, col }: Cell) -> Cell {
        Cell {
            row: if self.upside_down { self.rows.end - 1 - row } else { row - self.rows.start },
            col: if self.right_to_left { self.cols.end - 1 - col } else { col - self.cols.start },
        }
    }

    /// What a straight move in the window is in the maze.
    pub fn unmirror(&self, direction: Move) -> Move {
        let is_mirrored =
            if matches!(direction, Move::Up | Move::Down) { self.upside_down } else { self.right_to_left };
        if is_mirrored { direction.opposite() } else { direction }
    }
}
