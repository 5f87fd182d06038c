//! The parts of a level's JSON answer. Their doc comments are their descriptions in `openapi.yaml`.

use std::fmt;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::maze::level::{Event, EventKind, Level, Move};
use crate::output::json::JsonCell;
use crate::output::path::{self, Directions, LevelPath};
use crate::solve::level::Solution;

/// A cost. A whole one is written without a decimal point.
pub struct Distance(pub f64);

impl Distance {
    /// -1 if there is no route.
    pub fn of(solution: &Solution) -> Self {
        Self::or_none(solution.route().map(|route| route.cost))
    }

    pub fn or_none(cost: Option<f64>) -> Self {
        Self(cost.unwrap_or(-1.0))
    }

    /// To four decimals, for a person.
    pub fn rounded(cost: f64) -> Self {
        Self(if cost.fract() == 0.0 { cost } else { (cost * 1e4).round() / 1e4 })
    }
}

impl Serialize for Distance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// Present with `include_path`, if there is a route.
#[derive(Serialize, ToSchema)]
pub struct LevelWalk<'a> {
    /// `moves + 1` cells, the start first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<JsonCell>>, nullable = false)]
    path: Option<LevelPath<'a>>,
    /// For each move: U, D, L or R; a diagonal as on a numeric keypad, 7, 9, 1 or 3; or J for a jump.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false, pattern = "^[UDLR7913J]*$")]
    directions: Option<Directions<'a, Move>>,
    /// What happens on the way, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<LevelEvent>>, nullable = false)]
    events: Option<Events<'a>>,
}

impl<'a> LevelWalk<'a> {
    pub fn new(solution: &'a Solution, include_path: bool) -> Self {
        let moves = solution.route().filter(|_| include_path).map(|route| route.moves.as_slice());
        Self {
            path: moves.map(|moves| LevelPath(&solution.level, moves)),
            directions: moves.map(Directions),
            events: moves.map(|moves| Events(&solution.level, moves)),
        }
    }

    /// About how many bytes an answer with this walk takes.
    pub fn expected_len(&self) -> usize {
        let Some(LevelPath(level, moves)) = self.path else { return 128 };
        path::expected_len(moves.len(), level.layout().rows(), level.layout().cols())
    }
}

/// A play from the start. Its last move is the one that loses.
#[derive(Serialize, ToSchema)]
pub struct LosingWalk<'a> {
    /// The start, and then the cell that each move enters.
    #[schema(value_type = Vec<JsonCell>)]
    path: LevelPath<'a>,
    /// A character for each move, as in the route's `directions`.
    #[schema(value_type = String, pattern = "^[UDLR7913J]*$")]
    directions: Directions<'a, Move>,
    /// What happens on the way, in order.
    #[schema(value_type = Vec<LevelEvent>)]
    events: Events<'a>,
}

impl<'a> LosingWalk<'a> {
    pub fn new(level: &'a Level, moves: &'a [Move]) -> Self {
        Self { path: LevelPath(level, moves), directions: Directions(moves), events: Events(level, moves) }
    }
}

/// A pickup, a door that spends or a target is first entered, or a jump arrives.
#[derive(Serialize, ToSchema)]
struct LevelEvent<'a> {
    /// Its place in `path`.
    step: usize,
    /// `pickup`, `open`, `target` or `jump`. Later releases may add kinds.
    kind: &'static str,
    /// The item that is picked up or spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    item: Option<&'a str>,
    cell: JsonCell,
}

struct Events<'a>(&'a Level, &'a [Move]);

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(level, moves) = *self;
        let layout = level.layout();
        serializer.collect_seq(level.events(moves).map(|Event { step, cell, kind }| {
            let (kind, item) = match kind {
                EventKind::Pickup(item) => ("pickup", Some(item)),
                EventKind::Open(item) => ("open", Some(item)),
                EventKind::Target => ("target", None),
                EventKind::Jump => ("jump", None),
            };
            LevelEvent { step, kind, item: item.map(|item| layout.item_name(item)), cell: cell.into() }
        }))
    }
}
