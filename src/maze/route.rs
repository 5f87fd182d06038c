//! A walk through a grid.

use super::cell::{Cell, Direction};

/// It takes one byte for each move. The cells are worked out when they are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: Cell,
    pub moves: Vec<Direction>,
}

impl Route {
    /// From moves that were collected last first, as a search does when it walks back from its goal.
    pub fn from_reversed(start: Cell, mut moves: Vec<Direction>) -> Self {
        moves.reverse();
        Self { start, moves }
    }

    /// The start, and then the cell that each move enters.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let entered = self.moves.iter().scan(self.start, |cell, &direction| {
            *cell = cell.neighbour(direction);
            Some(*cell)
        });
        std::iter::once(self.start).chain(entered)
    }

    pub fn end(&self) -> Cell {
        self.moves.iter().fold(self.start, |cell, &direction| cell.neighbour(direction))
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.moves.capacity()
    }
}
