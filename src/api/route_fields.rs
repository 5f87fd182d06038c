//! The two fields in which a client gives a route to be checked.

use serde::{Deserialize, Serialize};
use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, Schema, Type};

use super::error::Error;
use crate::input::parse_directions;
use crate::maze::{Cell, Coordinates, Maze, Move};
use crate::solve::check::Attempt;

/// Has a puzzle's macro declare its request with these two fields.
macro_rules! check_request {
    ($puzzle_request:ident, $name:ident) => {
        $puzzle_request! {
            pub struct $name {
                /// The route to check, with a character for each move: U, D, L or R; a diagonal as on a numeric keypad,
                /// 7, 9, 1 or 3; or J for a jump. Moves that are set apart by spaces or commas may also be words, such
                /// as `up` or `north`. Give this or `path`.
                #[schema(nullable = false)]
                directions: Option<String>,

                #[schema(schema_with = crate::api::route_fields::path_schema)]
                path: Option<Vec<crate::api::route_fields::PathCell>>,
            }
        }

        impl $name {
            pub fn take_route(&mut self) -> Result<crate::api::route_fields::GivenRoute, Error> {
                crate::api::route_fields::GivenRoute::new(self.directions.take(), self.path.take())
            }
        }
    };
}

pub(super) use check_request;

/// A cell that may lie off the grid. Far off, it is brought nearer, so that a long path takes half the memory.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(from = "[i64; 2]")]
pub struct PathCell([i32; 2]);

impl From<[i64; 2]> for PathCell {
    fn from(cell: [i64; 2]) -> Self {
        Self(cell.map(|part| part.clamp(i32::MIN.into(), i32::MAX.into()) as i32))
    }
}

impl PathCell {
    fn read(self, coordinates: Coordinates) -> Cell {
        let [row, col] = coordinates.reorder(self.0);
        Cell { row: 0, col: 0 }.shifted((row as isize, col as isize))
    }
}

pub fn path_schema() -> Schema {
    let cell = ArrayBuilder::new().items(ObjectBuilder::new().schema_type(Type::Integer));
    ArrayBuilder::new()
        .items(cell.min_items(Some(2)).max_items(Some(2)))
        .min_items(Some(1))
        .description(Some(
            "The route to check, as cells that begin with the start. A step between the two ends of a portal, or from a \
             warp to its landing, is a jump. Give this or `directions`.",
        ))
        .into()
}

/// A route as the client gave it, before its maze is known.
pub enum GivenRoute {
    Moves(Vec<Move>),
    Path(Vec<PathCell>),
}

impl GivenRoute {
    /// # Errors
    ///
    /// Unless exactly one of the two is given, and it can be read.
    pub fn new(directions: Option<String>, path: Option<Vec<PathCell>>) -> Result<Self, Error> {
        match (directions, path) {
            (None, None) => Err(Error::NoRouteGiven),
            (Some(_), Some(_)) => Err(Error::TwoRoutesGiven),
            (Some(text), None) => Ok(Self::Moves(parse_directions(&text)?)),
            (None, Some(path)) => Ok(Self::Path(path)),
        }
    }

    /// # Errors
    ///
    /// If it is a path that does not begin with the maze's start.
    pub fn on(self, maze: &Maze) -> Result<Attempt, Error> {
        let path = match self {
            Self::Moves(moves) => return Ok(Attempt::Moves(moves)),
            Self::Path(path) => path,
        };
        let coordinates = maze.grid().coordinates();
        let start = maze.grid().cell(maze.start());
        let mut cells = path.into_iter().map(|cell| cell.read(coordinates));
        if cells.next() != Some(start) {
            return Err(Error::PathFromElsewhere { start: coordinates.name(start) });
        }
        Ok(Attempt::Cells(cells.collect()))
    }
}
