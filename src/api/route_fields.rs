//! The fields in which a client gives a route to be checked.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, OneOfBuilder, Type};

use super::error::Error;
use super::named_schema::named_schema;
use crate::budget::Budget;
use crate::input::{parse_cells, parse_directions};
use crate::maze::{Cell, Coordinates, Diagonal, Maze};
use crate::solve::check::{self, Attempt};

/// Has a puzzle's macro declare its request with these fields.
macro_rules! check_request {
    ($puzzle_request:ident, $name:ident) => {
        $puzzle_request! {
            pub struct $name {
                #[schema(value_type = Option<crate::api::route_fields::GivenDirections>, nullable = false)]
                directions: Option<crate::api::route_fields::DirectionsField>,

                #[schema(value_type = Option<crate::api::route_fields::GivenPath>, nullable = false)]
                path: Option<crate::api::route_fields::PathField>,

                /// Grades the claim that the maze has no route, in place of a route. It is optimal if it is right.
                #[schema(nullable = false)]
                no_route: Option<bool>,

                #[schema(nullable = false)]
                on_illegal: Option<crate::api::route_fields::OnIllegal>,
            }
        }

        impl $name {
            pub fn take_route(&mut self) -> Result<crate::api::route_fields::GivenRoute, Error> {
                let (directions, path) = (self.directions.take(), self.path.take());
                crate::api::route_fields::GivenRoute::new(directions, path, self.no_route, self.on_illegal)
            }
        }
    };
}

pub(super) use check_request;

/// What an illegal move does: `stop` (the default) ends the replay; `stay` wastes the move, which then changes nothing
/// and adds 1 to `moves` and to `cost`. In a `path`, only a repeated cell is wasted so.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OnIllegal {
    Stop,
    Stay,
}

named_schema!(
    GivenDirections() = OneOfBuilder::new()
        .item(string())
        .item(ArrayBuilder::new().items(string()))
        .description(Some(
            "The route to check, as moves in a string or a list of strings: words (`right, down` or `east south`), runs \
             (`R2 D1`), or a character for each move. Those are arrows; N, E, S and W; or U, D, L and R, with 7, 9, 1 and \
             3 for diagonals as on a numeric keypad, and J for a jump. Give this, `path` or `no_route`.",
        ))
);

named_schema!(
    GivenPath() = OneOfBuilder::new()
        .item(ArrayBuilder::new().items(cell()).min_items(Some(1)))
        .item(string())
        .description(Some(
            "The route to check, as cells that begin with the start: an array, or text such as `(0,0) -> (0,1)`. A step \
             between the two ends of a portal, or from a warp to its landing, is a jump. Give this, `directions` or \
             `no_route`.",
        ))
);

fn string() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

fn cell() -> ArrayBuilder {
    let integer = ObjectBuilder::new().schema_type(Type::Integer);
    ArrayBuilder::new().items(integer).min_items(Some(2)).max_items(Some(2))
}

// The two fields have visitors, because `#[serde(untagged)]` would first copy a long route into a tree of values.

/// A string, or a list of strings joined by commas.
#[derive(Serialize)]
pub struct DirectionsField(String);

impl<'de> Deserialize<'de> for DirectionsField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DirectionsVisitor).map(Self)
    }
}

struct DirectionsVisitor;

impl<'de> Visitor<'de> for DirectionsVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a list of strings")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<String, A::Error> {
        let mut text = list.next_element::<String>()?.unwrap_or_default();
        while let Some(item) = list.next_element::<String>()? {
            text.push(',');
            text.push_str(&item);
        }
        Ok(text)
    }
}

#[derive(Serialize)]
pub enum PathField {
    Cells(Vec<PathCell>),
    Text(String),
}

impl<'de> Deserialize<'de> for PathField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PathVisitor)
    }
}

struct PathVisitor;

impl<'de> Visitor<'de> for PathVisitor {
    type Value = PathField;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a list of cells")
    }

    fn visit_str<E>(self, text: &str) -> Result<PathField, E> {
        Ok(PathField::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<PathField, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(PathField::Cells)
    }
}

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

/// A route as the client gave it, before its maze is known.
pub struct GivenRoute {
    form: Form,
    pub on_illegal: check::OnIllegal,
}

enum Form {
    Directions(String),
    Path(Vec<PathCell>),
    NoRoute,
}

impl GivenRoute {
    /// # Errors
    ///
    /// Unless exactly one of the three forms is given, or if it is a path that cannot be read.
    pub fn new(
        directions: Option<DirectionsField>,
        path: Option<PathField>,
        no_route: Option<bool>,
        on_illegal: Option<OnIllegal>,
    ) -> Result<Self, Error> {
        let form = match (directions, path, no_route.unwrap_or(false)) {
            (Some(DirectionsField(text)), None, false) => Form::Directions(text),
            (None, Some(PathField::Cells(cells)), false) => Form::Path(cells),
            (None, Some(PathField::Text(text)), false) => Form::Path(parse_cells(&text)?),
            (None, None, true) => Form::NoRoute,
            (None, None, false) => return Err(Error::NoRouteGiven),
            (Some(_), Some(_), _) => return Err(Error::TwoRoutesGiven("directions", "path")),
            (Some(_), None, true) => return Err(Error::TwoRoutesGiven("directions", "no_route")),
            (None, Some(_), true) => return Err(Error::TwoRoutesGiven("path", "no_route")),
        };
        let on_illegal = match on_illegal {
            Some(OnIllegal::Stay) => check::OnIllegal::Stay,
            Some(OnIllegal::Stop) | None => check::OnIllegal::Stop,
        };
        Ok(Self { form, on_illegal })
    }

    /// # Errors
    ///
    /// If its moves cannot be read, or it is a path that does not begin with the maze's start.
    pub fn on(self, maze: &Maze, budget: &Budget) -> Result<Attempt, Error> {
        let has_diagonals = maze.setup().diagonal != Diagonal::Never;
        match self.form {
            Form::Directions(text) => Ok(Attempt::Moves(parse_directions(&text, has_diagonals, budget)?)),
            Form::Path(path) => cells_after_start(path, maze).map(Attempt::Cells),
            Form::NoRoute => Ok(Attempt::NoRoute),
        }
    }
}

fn cells_after_start(path: Vec<PathCell>, maze: &Maze) -> Result<Vec<Cell>, Error> {
    let coordinates = maze.grid().coordinates();
    let start = maze.grid().cell(maze.start());
    let mut cells = path.into_iter().map(|cell| cell.read(coordinates));
    if cells.next() != Some(start) {
        return Err(Error::PathFromElsewhere { start: coordinates.name(start) });
    }
    Ok(cells.collect())
}
