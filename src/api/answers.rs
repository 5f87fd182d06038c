//! The JSON answer of each route. The doc comments are the descriptions in `openapi.yaml`.

use serde::Serialize;
use utoipa::ToSchema;

use super::source_position::SourcePosition;
use crate::maze::ItemSet;
use crate::output::json::{CellList, JsonCell, Walk};
use crate::output::{Distance, key_letter, summary};
use crate::solve::{Blocked, Cause, Solution};

const MAX_LOCKED_DOORS: usize = 100;

/// A shortest route through a maze with keys, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct KeysAnswer<'a> {
    /// Moves, as Baekjoon 1194 counts them; -1 with no route.
    #[schema(value_type = i64)]
    distance: Distance,
    /// The same as `distance`.
    moves: i64,
    /// Whether there is a route.
    reachable: bool,
    #[serde(flatten)]
    walk: Walk<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    blocked: Option<KeysBlocked>,
    #[serde(flatten)]
    position: &'a SourcePosition,
}

/// Why a maze with keys has no route. Present if it has none.
#[derive(Serialize, ToSchema)]
struct KeysBlocked {
    /// One sentence for a person.
    summary: String,
    /// The letters that can be collected, sorted.
    keys_found: Vec<char>,
    /// The letters that lie in the maze but cannot be collected, sorted.
    keys_unreachable: Vec<char>,
    /// The doors that border the reachable area and stay shut: the first 100, in reading order.
    locked_doors: Vec<LockedDoor>,
    /// How many such doors there are.
    locked_doors_total: usize,
}

#[derive(Serialize, ToSchema)]
struct LockedDoor {
    /// The lower-case letter of the key that would open it.
    key: char,
    cell: JsonCell,
}

impl<'a> KeysAnswer<'a> {
    pub fn new(solution: &'a Solution, include_path: bool, position: &'a SourcePosition) -> Self {
        Self {
            distance: Distance::or_none(solution.distance()),
            moves: solution.route().map_or(-1, |route| route.len as i64),
            reachable: solution.route().is_some(),
            walk: Walk::new(solution, include_path),
            position,
            blocked: solution.blocked().map(|blocked| KeysBlocked::new(solution, blocked)),
        }
    }
}

impl KeysBlocked {
    fn new(solution: &Solution, blocked: &Blocked) -> Self {
        let grid = solution.maze.grid();
        let letters = |keys: ItemSet| keys.iter().map(|key| key_letter(grid, key)).collect();
        let door = |&cell| {
            Some(LockedDoor {
                key: key_letter(grid, grid.tile(cell).needs.single()?),
                cell: grid.name(cell).into(),
            })
        };
        Self {
            summary: summary::of(solution),
            keys_found: letters(blocked.keys_found),
            keys_unreachable: letters(grid.given_items() - blocked.keys_found),
            locked_doors: blocked.locked_doors.iter().take(MAX_LOCKED_DOORS).filter_map(door).collect(),
            locked_doors_total: blocked.locked_doors_total,
        }
    }
}

/// A shortest route that breaks the fewest walls, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct BreakWallAnswer<'a> {
    /// Cells on the route, both ends included, as Baekjoon 2206 counts them; -1 with no route.
    #[schema(value_type = i64)]
    distance: Distance,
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
    #[serde(flatten)]
    position: &'a SourcePosition,
}

/// Why a maze of walls has no route. Present if it has none.
#[derive(Serialize, ToSchema)]
struct BreakWallBlocked<'a> {
    /// One sentence for a person.
    summary: String,
    /// The smallest `max_breaks` that gives a route.
    breaks_needed: usize,
    /// With `include_path`: that many walls whose removal opens a route, in that route's order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
    walls: Option<CellList<'a>>,
}

impl<'a> BreakWallAnswer<'a> {
    pub fn new(solution: &'a Solution, include_path: bool, position: &'a SourcePosition) -> Self {
        Self {
            distance: Distance::or_none(solution.distance()),
            moves: solution.route().map_or(-1, |route| route.len as i64),
            reachable: solution.route().is_some(),
            breaks_used: solution.route().map(|route| route.breaks),
            walk: Walk::new(solution, include_path),
            position,
            blocked: solution.blocked().map(|blocked| BreakWallBlocked {
                summary: summary::of(solution),
                breaks_needed: if let Cause::TooFewBreaks { needed } = blocked.cause { needed } else { 0 },
                walls: (!blocked.walls.is_empty()).then_some(CellList(solution.maze.grid(), &blocked.walls)),
            }),
        }
    }
}
