//! The JSON answers for a level. The doc comments are the descriptions in `openapi.yaml`.

use serde::Serialize;
use utoipa::ToSchema;

use super::source_position::SourcePosition;
use crate::output::distances::{CostRows, NextRows};
use crate::output::json::{CellList, JsonCell, LevelWalk, LosingWalk};
use crate::output::{Distance, summary};
use crate::solve::{Audit, Blocked, DistanceMap, Solution};

/// A cheapest route through a level, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct LevelAnswer<'a> {
    /// The least total cost; -1 with no route. With no diagonals and a whole `turn_cost` it is an integer.
    #[schema(value_type = f64)]
    distance: Distance,
    /// The moves of one cheapest route; -1 with no route.
    moves: i64,
    /// Whether there is a route.
    reachable: bool,
    #[serde(flatten)]
    walk: LevelWalk<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    blocked: Option<LevelBlocked<'a>>,
    #[serde(flatten)]
    position: &'a SourcePosition,
}

/// Why a level cannot be finished. Present if it cannot. A play is any legal sequence of moves from the start.
#[derive(Serialize, ToSchema)]
struct LevelBlocked<'a> {
    /// One or two sentences for a level designer.
    summary: String,
    /// The pickups, doors that spend, targets and exits that no play enters: the first 1,000, in reading order. Left
    /// out if there are too many plays to tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
    unreachable: Option<CellList<'a>>,
    /// Of the cells that a play can enter, the one fewest rows plus columns from an exit. Left out with `unreachable`,
    /// and if there is no exit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    nearest: Option<JsonCell>,
}

impl<'a> LevelAnswer<'a> {
    pub fn new(solution: &'a Solution, include_path: bool, position: &'a SourcePosition) -> Self {
        let grid = solution.maze.grid();
        let explain = |blocked: &'a Blocked| LevelBlocked {
            summary: summary::of(solution),
            unreachable: blocked.entered.is_some().then_some(CellList(grid, &blocked.unreachable)),
            nearest: blocked.nearest.map(|cell| grid.name(cell).into()),
        };
        Self {
            distance: Distance::or_none(solution.distance()),
            moves: solution.route().map_or(-1, |route| route.len as i64),
            reachable: solution.route().is_some(),
            walk: LevelWalk::new(solution, include_path),
            blocked: solution.blocked().map(explain),
            position,
        }
    }
}

/// A cheapest route or why there is none, as from `/solve/level`. The other fields are present if there is a route.
#[derive(Serialize, ToSchema)]
pub struct AuditAnswer<'a> {
    #[serde(flatten)]
    route: LevelAnswer<'a>,
    /// Whether some play reaches a state from which the level cannot be finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    can_get_stuck: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    stuck: Option<Stuck<'a>>,
    /// The pickups, doors that spend, targets and exits that no play enters: the first 1,000, in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
    unreachable: Option<CellList<'a>>,
    /// Each pickup that a play can enter and that, alone, could give nothing with the level still finishable. They are
    /// in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
    optional_pickups: Option<CellList<'a>>,
    /// The sorted names of the items that can be had and that, alone, could be gone from the inventory and from every
    /// pickup with the level still finishable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    optional_items: Option<Vec<&'a str>>,
}

/// How a player gets stuck. Present if one can, whatever `include_path` says.
#[derive(Serialize, ToSchema)]
struct Stuck<'a> {
    /// One sentence that names the move that loses.
    summary: String,
    #[serde(flatten)]
    walk: LosingWalk<'a>,
}

impl<'a> AuditAnswer<'a> {
    pub fn new(audit: &'a Audit, include_path: bool, position: &'a SourcePosition) -> Self {
        let maze = &audit.solution.maze;
        let findings = audit.findings.as_ref();
        let stuck = |moves| Stuck {
            summary: summary::of_losing_play(maze, moves),
            walk: LosingWalk::new(maze, moves),
        };
        let name = |&item| maze.grid().item_name(item);
        Self {
            route: LevelAnswer::new(&audit.solution, include_path, position),
            can_get_stuck: findings.map(|findings| findings.losing_play.is_some()),
            stuck: findings.and_then(|findings| findings.losing_play.as_deref()).map(stuck),
            unreachable: findings.map(|findings| CellList(maze.grid(), &findings.unreachable)),
            optional_pickups: findings.map(|findings| CellList(maze.grid(), &findings.optional_pickups)),
            optional_items: findings.map(|findings| findings.optional_items.iter().map(name).collect()),
        }
    }
}

/// The least cost for every cell.
#[derive(Serialize, ToSchema)]
pub struct DistancesAnswer<'a> {
    /// An array for each row. A wall or a cell out of reach has -1. Without diagonals the costs are integers.
    #[schema(value_type = Vec<Vec<f64>>)]
    distances: CostRows<'a>,
    /// With `to_exit`: a string for each row, with the first move of a cheapest route from each cell, as in
    /// `directions`. An exit has `*`, and a cell whose distance is -1 has `#`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    next: Option<NextRows<'a>>,
    #[serde(flatten)]
    position: &'a SourcePosition,
}

impl<'a> DistancesAnswer<'a> {
    pub fn new(map: &'a DistanceMap, position: &'a SourcePosition) -> Self {
        Self { distances: CostRows(map), next: map.next.as_deref().map(|next| NextRows(map, next)), position }
    }
}
