//! A walk through a grid, and what happens along it.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn letter(self) -> u8 {
        b"UDLR"[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Off the top or left edge a coordinate wraps, and so lies outside any grid.
    #[inline]
    pub fn from(self, cell: Cell) -> Cell {
        const STEPS: &[(isize, isize); 4] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
        let (down, right) = STEPS[self as usize];
        Cell { row: cell.row.wrapping_add_signed(down), col: cell.col.wrapping_add_signed(right) }
    }
}

/// One byte a move; the cells are worked out as they are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: Cell,
    pub moves: Vec<Direction>,
}

impl Route {
    /// From moves that were collected last first, as a search walks back from its goal.
    pub(super) fn backwards(start: Cell, mut moves: Vec<Direction>) -> Self {
        moves.reverse();
        Self { start, moves }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut cell = self.start;
        (0..self.moves.len() + 1).map(move |step| {
            let here = cell;
            cell = self.moves.get(step).map_or(here, |direction| direction.from(here));
            here
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.moves.capacity()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: usize,
    pub cell: Cell,
    pub kind: EventKind,
}

/// Keys and doors carry the key's lower-case letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Key(char),
    Door(char),
    Break,
}
