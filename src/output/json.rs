//! Answers as JSON. The comments on these types are the descriptions in `openapi.yaml`.

use std::cell::RefCell;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::path::{Directions, Path, Verbatim};
use super::sheet::Sheet;
use super::{Events, Reply, Solution, summary};
use crate::maze::{self, Budget, EventKind, Stop, break_wall, keys};

/// `[row, col]`, counted from 0, with row 0 on top.
#[derive(Serialize, ToSchema)]
#[schema(min_items = 2, max_items = 2)]
pub struct Cell([usize; 2]);

impl From<maze::Cell> for Cell {
    fn from(cell: maze::Cell) -> Self {
        Self([cell.row, cell.col])
    }
}

/// A shortest route through a maze with keys, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct KeysAnswer<'a> {
    /// Moves, as Baekjoon 1194 counts them; -1 with no route.
    distance: i64,
    /// The same as `distance`.
    moves: i64,
    /// Whether there is a route.
    reachable: bool,
    #[serde(flatten)]
    walk: Walk<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    blocked: Option<KeysBlocked<'a>>,
}

/// A shortest route that breaks the fewest walls, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct BreakWallAnswer<'a> {
    /// Cells on the route, both ends included, as Baekjoon 2206 counts them; -1 with no route.
    distance: i64,
    /// One less than `distance`; -1 with no route.
    moves: i64,
    /// Whether there is a route.
    reachable: bool,
    /// The fewest walls that a shortest route breaks. Present if there is a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    breaks_used: Option<usize>,
    #[serde(flatten)]
    walk: Walk<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    blocked: Option<BreakWallBlocked<'a>>,
}

/// Present with `include_path`, if there is a route.
#[derive(Default, Serialize, ToSchema)]
struct Walk<'a> {
    /// `moves + 1` cells, the start first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Cell>>, nullable = false)]
    path: Option<Path<'a>>,
    /// One of U, D, L and R for each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false, pattern = "^[UDLR]*$")]
    directions: Option<Directions<'a>>,
    /// What happens on the way, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Event>>, nullable = false)]
    events: Option<EventList<'a>>,
}

/// A key not yet held is gained, a door cell is first entered, or a wall is broken.
#[derive(Serialize, ToSchema)]
struct Event {
    /// Its place in `path`.
    step: usize,
    /// `key`, `door` or `break`. Later releases may add kinds.
    kind: &'static str,
    /// The key's lower-case letter, for a key or a door.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    key: Option<char>,
    cell: Cell,
}

/// Why a maze with keys is shut. Present if there is no route.
#[derive(Serialize, ToSchema)]
struct KeysBlocked<'a> {
    /// One sentence for a person.
    summary: String,
    /// The letters that can be collected, sorted.
    keys_found: &'a [char],
    /// The letters that lie in the maze but cannot be collected, sorted.
    keys_unreachable: &'a [char],
    /// The doors that border the reachable area and stay shut: the first 100, in reading order.
    locked_doors: Vec<LockedDoor>,
    /// How many such doors there are.
    locked_doors_total: usize,
}

#[derive(Serialize, ToSchema)]
struct LockedDoor {
    /// The lower-case letter of the key that would open it.
    key: char,
    cell: Cell,
}

/// Why a maze of walls is shut. Present if there is no route.
#[derive(Serialize, ToSchema)]
struct BreakWallBlocked<'a> {
    /// One sentence for a person.
    summary: String,
    /// The smallest `max_breaks` that gives a route.
    breaks_needed: usize,
    /// With `include_path`: that many walls whose removal opens a route, in that route's order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Cell>>, nullable = false)]
    walls: Option<Walls<'a>>,
}

// These are written as they are worked out, with nothing allocated for a cell.
struct EventList<'a>(RefCell<Events<'a>>);
struct Walls<'a>(&'a [maze::Cell]);

impl Serialize for EventList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.borrow_mut().by_ref().map(|maze::Event { step, cell, kind }| {
            let (kind, key) = match kind {
                EventKind::Key(key) => ("key", Some(key)),
                EventKind::Door(key) => ("door", Some(key)),
                EventKind::Break => ("break", None),
            };
            Event { step, kind, key, cell: cell.into() }
        }))
    }
}

impl Serialize for Walls<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Cell::from))
    }
}

pub fn json(solution: &Solution, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    let (mut walk, mut expected) = (Walk::default(), 128);
    if let Some(route) = solution.route().filter(|_| include_path) {
        let events = EventList(RefCell::new(solution.events(route, budget)?));
        walk = Walk { path: Some(Path(route)), directions: Some(Directions(route)), events: Some(events) };
        let digits = |count: usize| count.saturating_sub(1).max(1).ilog10() as usize + 1;
        expected =
            4096 + route.moves.len() * (5 + digits(solution.grid().rows()) + digits(solution.grid().cols()));
    }
    let (distance, reachable) = (solution.distance(), solution.moves().is_some());
    let moves = solution.moves().map_or(-1, |moves| moves as i64);
    match solution {
        Solution::Keys(maze, outcome) => {
            let blocked = match outcome {
                keys::Outcome::Found(_) => None,
                keys::Outcome::Shut(shut) => Some(keys_blocked(maze, shut)),
            };
            write(&KeysAnswer { distance, moves, reachable, walk, blocked }, expected, budget)
        }
        Solution::BreakWall(maze, outcome) => {
            let (breaks_used, blocked) = match outcome {
                break_wall::Outcome::Found(found) => (Some(found.breaks), None),
                break_wall::Outcome::Shut(shut) => {
                    let (summary, walls) =
                        (summary::break_wall(maze, shut), shut.walls.as_deref().map(Walls));
                    (None, Some(BreakWallBlocked { summary, breaks_needed: shut.breaks_needed, walls }))
                }
            };
            write(
                &BreakWallAnswer { distance, moves, reachable, breaks_used, walk, blocked },
                expected,
                budget,
            )
        }
    }
}

fn keys_blocked<'a>(maze: &keys::Maze, shut: &'a keys::Shut) -> KeysBlocked<'a> {
    let door =
        |&cell| LockedDoor { key: maze.grid().at(cell).to_ascii_lowercase().into(), cell: cell.into() };
    KeysBlocked {
        summary: summary::keys(maze, shut),
        keys_found: &shut.keys_found,
        keys_unreachable: &shut.keys_unreachable,
        locked_doors: shut.locked_doors.iter().map(door).collect(),
        locked_doors_total: shut.locked_doors_total,
    }
}

fn write(value: &impl Serialize, expected: usize, budget: &Budget) -> Result<Reply, Stop> {
    Sheet::fill("application/json", expected, budget, |sheet| {
        Ok(value.serialize(&mut serde_json::Serializer::with_formatter(sheet, Verbatim))?)
    })
}
