//! What solving a level gives.

use crate::maze::level::{Item, Level, Move};
use crate::maze::{Cell, CellSet};

#[derive(Debug)]
pub struct Solution {
    pub level: Level,
    pub outcome: Result<Route, Blocked>,
}

/// A cheapest route, from the level's start.
#[derive(Debug)]
pub struct Route {
    pub moves: Vec<Move>,
    pub cost: f64,
}

/// Why a level cannot be finished. A play is any legal sequence of moves from the start.
#[derive(Debug)]
pub struct Blocked {
    pub cause: Cause,
    /// `None` if there were too many plays to try.
    pub reach: Option<Reach>,
}

#[derive(Debug)]
pub struct Reach {
    /// The cells that some play enters.
    pub cells: CellSet,
    /// The first pickups, doors that spend, targets and exits that no play enters.
    pub unreachable: Vec<Cell>,
    /// The cell of `cells` that is nearest to an exit, if there is one.
    pub nearest: Option<Cell>,
}

/// In each, `target` is the target that cannot be reached, or `None` for the exit.
#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    /// Walls and one-way tiles alone keep the start from it.
    CutOff { target: Option<Cell> },
    /// Every way to it takes at least `wanted` of the item, and at most `available` can be had.
    Shortage { target: Option<Cell>, item: Item, is_spent: bool, wanted: u64, available: u64 },
    /// No single item is to blame.
    Doors { target: Option<Cell> },
    /// Each part may be within reach, but no one play does them all.
    NoSinglePlay,
}

/// What one engine made of a level.
#[derive(Debug)]
pub enum Verdict {
    Found(Vec<Move>),
    /// With the cells that some play enters, if the engine knows them.
    NoRoute(Option<CellSet>),
}

impl Verdict {
    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Found(moves) => moves.capacity(),
            Self::NoRoute(entered) => entered.as_ref().map_or(0, CellSet::bytes),
        }
    }
}

impl Solution {
    pub fn route(&self) -> Option<&Route> {
        self.outcome.as_ref().ok()
    }

    pub fn blocked(&self) -> Option<&Blocked> {
        self.outcome.as_ref().err()
    }
}
