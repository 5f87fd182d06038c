//! What an audit gives.

use crate::maze::{Cell, Item, Maze, Move};
use crate::solve::solution::Solution;

#[derive(Debug)]
pub struct Audit {
    pub solution: Solution,
    /// `None` if the level cannot be finished.
    pub findings: Option<Findings>,
}

#[derive(Debug)]
pub struct Findings {
    /// A play from the start whose last move loses, if there is one.
    pub losing_play: Option<Vec<Move>>,
    /// The first pickups, doors that spend, targets and exits that no play enters.
    pub unreachable: Vec<Cell>,
    /// The pickups that a play can enter, and of which any one could give nothing.
    pub optional_pickups: Vec<Cell>,
    /// The items that can be had, and of which any one could be gone, in the order of their names.
    pub optional_items: Vec<Item>,
}

impl Audit {
    /// The play that loses if there is one, or else the cheapest route.
    pub fn shown_moves(&self) -> Option<&[Move]> {
        let losing_play = self.findings.as_ref().and_then(|findings| findings.losing_play.as_deref());
        losing_play.or(self.solution.moves())
    }

    /// Whether the level can be finished, whatever the player does first.
    pub fn is_safe(&self) -> bool {
        self.findings.as_ref().is_some_and(|findings| findings.losing_play.is_none())
    }
}

impl Findings {
    /// The memory that it holds, and that the writers take to replay the losing play.
    pub(super) fn bytes(&self, maze: &Maze) -> usize {
        let play =
            self.losing_play.as_ref().map_or(0, |moves| moves.capacity() + maze.replay_bytes(moves.len()));
        play + self.optional_pickups.capacity() * size_of::<Cell>()
    }
}
