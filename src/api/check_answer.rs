//! The JSON answer for a route that was checked. The doc comments are the descriptions in `openapi.yaml`.

use serde::Serialize;
use utoipa::ToSchema;

use super::source_position::SourcePosition;
use crate::maze::{Grid, IllegalMove};
use crate::output::Distance;
use crate::output::json::JsonCell;
use crate::solve::check::{Detour, Grade, Illegal};

/// The grade of a route. It is replayed up to its first illegal move, unless `on_illegal` is `stay`. On keys
/// and break-wall each move costs 1.
#[derive(Serialize, ToSchema)]
pub struct CheckAnswer<'a> {
    /// The route is legal, finished, and as cheap as any; or `no_route` is right.
    optimal: bool,
    /// Every move obeys the rules.
    legal: bool,
    /// The replayed part ends the maze.
    finished: bool,
    /// How many moves the replayed part has.
    moves: usize,
    /// What the replayed part costs.
    #[schema(value_type = f64)]
    cost: Distance,
    /// The least cost of any route; -1 if there is none.
    #[schema(value_type = f64)]
    best_cost: Distance,
    /// 1 if optimal; else `best_cost` over `cost` if finished; else 0. Its mean over many routes is SPL, success weighted
    /// by path length.
    #[schema(value_type = f64)]
    efficiency: Distance,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first_detour: Option<FirstDetour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first_illegal: Option<FirstIllegal>,
    /// The same for a person. It counts moves from 1.
    summary: String,
    #[serde(flatten)]
    position: &'a SourcePosition,
}

/// The first legal move after which `best_cost` can no longer be met. Left out if there is none, or no route at all.
#[derive(Serialize, ToSchema)]
struct FirstDetour {
    /// How many moves come before it.
    step: usize,
    /// The cell that it leaves.
    cell: JsonCell,
    /// A move from there that keeps to a best route, as in `directions`.
    better: char,
}

/// The first move that breaks the rules. Left out if there is none.
#[derive(Serialize, ToSchema)]
struct FirstIllegal {
    /// How many moves come before it.
    step: usize,
    /// The cell that it leaves.
    cell: JsonCell,
    /// `outside`; `wall`, also a thin one or with no breaks left; `locked`, also a shut gate; `one_way`; `forced`, if a
    /// slide or a warp leaves only another move; `corner`, if the side cells forbid a diagonal; `no_such_move`; or
    /// `finished`, if the maze had ended. Later releases may add reasons.
    reason: &'static str,
}

impl<'a> CheckAnswer<'a> {
    pub fn new(grade: &Grade, grid: &Grid, summary: String, position: &'a SourcePosition) -> Self {
        let detour = |&Detour { step, cell, better, .. }| FirstDetour {
            step,
            cell: grid.name(cell).into(),
            better: better.into(),
        };
        let illegal = |Illegal { step, cell, reason, .. }| FirstIllegal {
            step,
            cell: grid.name(cell).into(),
            reason: word_for(reason),
        };
        Self {
            optimal: grade.score.is_optimal,
            legal: grade.score.is_legal,
            finished: grade.score.is_finished,
            moves: grade.moves,
            cost: Distance(grade.cost),
            best_cost: Distance::or_none(grade.best_cost),
            efficiency: Distance(grade.score.efficiency),
            first_detour: grade.first_detour.as_ref().map(detour),
            first_illegal: grade.first_illegal.map(illegal),
            summary,
            position,
        }
    }
}

fn word_for(illegal: IllegalMove) -> &'static str {
    match illegal {
        IllegalMove::Outside => "outside",
        IllegalMove::Wall | IllegalMove::ThinWall => "wall",
        IllegalMove::Locked | IllegalMove::ShutGate => "locked",
        IllegalMove::Forced(_) => "forced",
        IllegalMove::OneWay => "one_way",
        IllegalMove::Corner => "corner",
        IllegalMove::NoSuchMove => "no_such_move",
        IllegalMove::Finished => "finished",
    }
}
