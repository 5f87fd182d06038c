//! What solving a maze gives, whatever its preset and whichever engine did it.

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Item, ItemSet, Maze, Move, Preset};

#[derive(Debug)]
pub struct Solution {
    pub maze: Maze,
    pub outcome: Result<Route, Blocked>,
}

/// A cheapest route from the maze's start.
#[derive(Debug)]
pub struct Route {
    pub cost: f64,
    /// How many moves it has.
    pub len: usize,
    /// How many walls it breaks. Only a break-wall maze has this, and no route of that length breaks fewer.
    pub breaks: usize,
    /// Present at least if the path was asked for.
    pub moves: Option<Vec<Move>>,
}

/// Why a maze cannot be finished. A *play* is any legal sequence of moves from the start.
///
/// What the preset's answer does not show is empty or zero.
#[derive(Debug)]
pub struct Blocked {
    pub cause: Cause,
    /// The cells that some play enters. A level has them unless there were too many plays to try, and a keys maze
    /// has them if the path was asked for.
    pub entered: Option<CellSet>,
    /// The first pickups, doors that spend, targets and exits that are not `entered`.
    pub unreachable: Vec<Cell>,
    /// The cell of `entered` that is nearest to an exit.
    pub nearest: Option<Cell>,
    /// The keys that can be collected.
    pub keys_found: ItemSet,
    /// The first shut doors beside the reachable area, in reading order.
    pub locked_doors: Vec<Cell>,
    pub locked_doors_total: usize,
    /// If the path was asked for: the fewest walls whose removal opens a route, from the start on.
    pub walls: Vec<Cell>,
}

/// A `target` is the target that cannot be reached, or `None` for the exit.
#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    /// Walls, one-way tiles and warps alone keep the start from it.
    CutOff { target: Option<Cell> },
    /// Every key is wanted, and walls alone keep the start from these.
    KeysCutOff(ItemSet),
    /// The doors of these keys stay shut.
    ShutDoors(Vec<(Item, DoorCause)>),
    /// Every route breaks at least that many walls.
    TooFewBreaks { needed: usize },
    /// Every way to it takes at least `wanted` of the item, and at most `available` can be had.
    Shortage { target: Option<Cell>, item: Item, is_spent: bool, wanted: u64, available: u64 },
    /// Doors keep every play from it, but no single item is to blame.
    Doors { target: Option<Cell> },
    /// The gate lies on a way there, and is shut whenever a player stands before it.
    ShutGate { target: Option<Cell>, gate: Cell },
    /// A way there turns off the ice at a cell on which no slide stops.
    SlidesPast { target: Option<Cell>, turning: Cell },
    /// No play enters it, and no single rule is to blame.
    NeverEntered { target: Option<Cell> },
    /// An exit can be entered, but a slide or a warp always takes the player on.
    NeverStops { exit: Cell },
    /// Each part may be within reach, but no one play does them all.
    NoSinglePlay,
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
    Found(Route),
    /// With the cells that some play enters, if the engine knows them.
    NoRoute(Option<CellSet>),
    /// There is no route, and the engine has the whole reason at hand.
    Explained(Box<Blocked>),
    /// The maze does not suit the engine, which says nothing about whether there is a route.
    Declined,
}

impl Solution {
    pub fn route(&self) -> Option<&Route> {
        self.outcome.as_ref().ok()
    }

    pub fn blocked(&self) -> Option<&Blocked> {
        self.outcome.as_ref().err()
    }

    /// The route's moves, if there is one and they are known.
    pub fn moves(&self) -> Option<&[Move]> {
        self.route()?.moves.as_deref()
    }

    /// The route's cost as its preset counts it. Break-wall counts the start's cell too.
    pub fn distance(&self) -> Option<f64> {
        let counts_start = self.maze.preset() == Preset::BreakWall;
        self.route().map(|route| route.cost + f64::from(u8::from(counts_start)))
    }
}

impl Route {
    /// Makes the route of legal `moves`. The rules say what it costs.
    pub(super) fn replayed(maze: &Maze, moves: Vec<Move>) -> Self {
        let (cost, breaks) = maze.cost_and_spending(&moves);
        Self { cost, len: moves.len(), breaks, moves: Some(moves) }
    }

    /// Makes a route through a maze in which each move costs 1.
    pub(super) fn of_len(len: usize, breaks: usize, moves: Option<Vec<Move>>) -> Self {
        Self { cost: len as f64, len, breaks, moves }
    }

    /// The memory that it holds.
    pub(super) fn bytes(&self) -> usize {
        self.moves.as_ref().map_or(0, Vec::capacity)
    }
}

impl Blocked {
    pub(super) fn new(cause: Cause) -> Self {
        Self {
            cause,
            entered: None,
            unreachable: Vec::new(),
            nearest: None,
            keys_found: ItemSet::EMPTY,
            locked_doors: Vec::new(),
            locked_doors_total: 0,
            walls: Vec::new(),
        }
    }

    /// The memory that it holds.
    pub(super) fn bytes(&self) -> usize {
        let cells = self.unreachable.capacity() + self.locked_doors.capacity() + self.walls.capacity();
        cells * size_of::<Cell>() + self.entered.as_ref().map_or(0, |entered| entered.len() / 8)
    }
}

/// Returns the moves from `first` to `last`, given what lies before each place of a search and the move from there.
pub(super) fn retrace(
    first: u32,
    mut last: u32,
    parent_of: impl Fn(u32) -> (u32, Move),
    budget: &Budget,
) -> Result<Vec<Move>, Stop> {
    let mut moves = Vec::new();
    while last != first {
        let (parent, direction) = parent_of(last);
        budget.push(&mut moves, direction)?;
        last = parent;
    }
    budget.spend(moves.len())?;
    moves.reverse();
    Ok(moves)
}
