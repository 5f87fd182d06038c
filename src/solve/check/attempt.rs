//! A route that is to be graded, and its illegal moves.

use crate::maze::{Cell, IllegalMove, Move};

/// A route to be graded, as a client gives it.
pub enum Attempt {
    Moves(Vec<Move>),
    /// The cells after the start.
    Cells(Vec<Cell>),
    /// The claim that the maze has no route.
    NoRoute,
}

impl Attempt {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::Cells(cells) => cells.len(),
            Self::NoRoute => 0,
        }
    }
}

/// What an illegal move does to the replay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnIllegal {
    Stop,
    /// The move is wasted: it changes nothing, and costs 1. In a path, only a repeated cell can be wasted.
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Illegal {
    /// How many moves come before it, and the cell that it leaves.
    pub step: usize,
    pub cell: Cell,
    /// `None` for a step to a cell that no move leads to.
    pub direction: Option<Move>,
    pub reason: IllegalMove,
}
