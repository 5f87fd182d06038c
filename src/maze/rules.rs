//! What a move does. This is the one statement of the rules.
//!
//! The reference search and `replay` call [`Maze::step`]. The tuned engines work on compact copies of the grid,
//! and property tests hold them to the same answers.

use thiserror::Error;

use super::cell::{Cell, Direction};
use super::cell_set::CellSet;
use super::definition::{Goal, Maze};
use super::key::{Key, KeySet};
use super::tile::Tile;
use crate::budget::{Budget, Stop};

/// Where the player stands, and what the player carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: Cell,
    pub keys: KeySet,
    pub breaks_left: u32,
}

/// The result of a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub state: State,
    pub event: Option<EventKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A key that was not held is picked up.
    Key(Key),
    /// A door is opened.
    Door(Key),
    /// A wall is broken.
    Break,
}

impl EventKind {
    /// Whether the cell is floor from now on.
    pub fn opens_cell(self) -> bool {
        matches!(self, Self::Door(_) | Self::Break)
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum IllegalMove {
    #[error("the move leaves the grid")]
    Outside,
    #[error("the move enters a wall that cannot be broken")]
    Wall,
    #[error("the move enters a door without its key")]
    Locked,
}

impl Maze {
    /// The state before any move. A key under the start is picked up at once.
    pub fn first_step(&self) -> Step {
        let state = State { cell: self.start(), keys: KeySet::EMPTY, breaks_left: self.max_breaks() };
        enter(self.grid().tile(self.start()), state).expect("a valid maze starts on floor or on a key")
    }

    /// Makes one move. `opened` holds the doors that were opened and the walls that were broken before.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move.
    #[inline]
    pub fn step(&self, state: State, direction: Direction, opened: &CellSet) -> Result<Step, IllegalMove> {
        let cell = state.cell.neighbour(direction);
        if !self.grid().contains(cell) {
            return Err(IllegalMove::Outside);
        }
        let index = self.grid().index(cell);
        let tile = if opened.contains(index) { Tile::Floor } else { self.grid().tile_at(index) };
        enter(tile, State { cell, ..state })
    }

    /// What is left of the maze for a player who has not finished it, as a maze of its own.
    pub fn resumed(&self, state: State, opened: &CellSet, budget: &Budget) -> Result<Self, Stop> {
        let cell_count = self.grid().cell_count();
        budget.charge(cell_count)?;
        budget.spend(cell_count / 4)?;
        let is_held = |tile: Tile| tile.key().is_some_and(|key| state.keys.contains(key));
        let grid = self.grid().cleared(is_held, opened);
        Ok(Self::new(grid, Some(state.cell), self.goal(), state.breaks_left)
            .expect("a legal play leaves a valid maze"))
    }

    #[inline]
    pub fn is_finished(&self, state: State) -> bool {
        match self.goal() {
            Goal::AllKeys => state.keys == self.keys(),
            Goal::AnyExit | Goal::Cell(_) => self.is_exit(state.cell),
        }
    }
}

#[inline]
fn enter(tile: Tile, mut state: State) -> Result<Step, IllegalMove> {
    let event = match tile {
        Tile::Floor | Tile::Start | Tile::Exit => None,
        Tile::Wall => return Err(IllegalMove::Wall),
        Tile::Key(key) if state.keys.contains(key) => None,
        Tile::Key(key) => {
            state.keys |= key.into();
            Some(EventKind::Key(key))
        }
        Tile::Door(key) if state.keys.contains(key) => Some(EventKind::Door(key)),
        Tile::Door(_) => return Err(IllegalMove::Locked),
        Tile::BreakableWall => {
            state.breaks_left = state.breaks_left.checked_sub(1).ok_or(IllegalMove::Wall)?;
            Some(EventKind::Break)
        }
    };
    Ok(Step { state, event })
}
