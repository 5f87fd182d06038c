//! What solving a maze gives. Every puzzle gives the same [`Solution`].

use crate::maze::{Cell, CellSet, Event, Key, KeySet, Maze, Route, replay};

#[derive(Debug)]
pub struct Solution {
    pub maze: Maze,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub enum Outcome {
    Found(Found),
    Blocked(Blocked),
}

/// A shortest route.
#[derive(Debug)]
pub struct Found {
    pub moves: usize,
    /// The fewest walls that a route of this length breaks.
    pub breaks: usize,
    /// Present at least if the search was traced.
    pub route: Option<Route>,
}

/// Why there is no route. What does not bear on the maze is empty or zero.
#[derive(Debug, Default)]
pub struct Blocked {
    pub cause: Cause,
    /// The keys that can be collected.
    pub keys_found: KeySet,
    /// The first shut doors beside the reachable area, in reading order.
    pub locked_doors: Vec<Cell>,
    pub locked_doors_total: usize,
    /// The cells within reach, if the search was traced and keys or fixed walls are the cause.
    pub reachable: CellSet,
    /// The least allowance of breaks that gives a route.
    pub breaks_needed: usize,
    /// If the search was traced: that many walls whose removal opens a route, from the start on.
    pub walls: Vec<Cell>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Cause {
    /// Walls alone keep the start from the exit or the goal, so no key would help.
    #[default]
    WalledOff,
    /// Every key is wanted, and walls alone keep the start from these.
    KeysWalledOff(KeySet),
    /// The doors of these keys stay shut.
    Doors(Vec<(Key, DoorCause)>),
    TooFewBreaks,
}

/// Why a door's key cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorCause {
    KeyBehindOwnDoor,
    NoKey,
    KeyWalledOff,
    KeyBehindShutDoor,
}

/// What one engine made of a maze.
#[derive(Debug)]
pub enum Verdict {
    Found(Found),
    NoRoute,
    /// The maze does not suit the engine, which says nothing about whether there is a route.
    Declined,
}

impl Solution {
    pub fn found(&self) -> Option<&Found> {
        match &self.outcome {
            Outcome::Found(found) => Some(found),
            Outcome::Blocked(_) => None,
        }
    }

    pub fn blocked(&self) -> Option<&Blocked> {
        match &self.outcome {
            Outcome::Found(_) => None,
            Outcome::Blocked(blocked) => Some(blocked),
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.found()?.route.as_ref()
    }

    /// -1 if there is no route.
    pub fn moves(&self) -> i64 {
        self.found().map_or(-1, |found| found.moves as i64)
    }

    /// The route's length as the puzzle counts it, in moves or in cells. -1 if there is no route.
    pub fn distance(&self) -> i64 {
        let counts_start = self.found().is_some() && self.maze.grid().vocabulary().counts_cells;
        self.moves() + i64::from(counts_start)
    }

    /// What happens along the route, found by replaying it. There are none without a route.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let replayed = self.route().into_iter().flat_map(|route| replay(&self.maze, &route.moves));
        replayed.map(|event| event.expect("an engine's route obeys the rules"))
    }
}

impl Outcome {
    /// The memory that it holds.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Found(found) => found.bytes(),
            Self::Blocked(blocked) => blocked.bytes(),
        }
    }
}

impl Found {
    fn bytes(&self) -> usize {
        self.route.as_ref().map_or(0, Route::bytes)
    }
}

impl Blocked {
    pub(super) fn bytes(&self) -> usize {
        (self.walls.capacity() + self.locked_doors.capacity()) * size_of::<Cell>() + self.reachable.bytes()
    }
}

impl Verdict {
    pub(super) fn bytes(&self) -> usize {
        if let Self::Found(found) = self { found.bytes() } else { 0 }
    }
}
