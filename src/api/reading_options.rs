//! The options that say how to read a file that could be read in several ways, and how to write its cells. Every
//! request has them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{input, maze};

/// Declares a request with its own fields, and then these options.
macro_rules! with_reading_options {
    (pub struct $name:ident { $($own_fields:tt)* }) => {
        #[derive(Deserialize, Serialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($own_fields)*

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            coordinates: Option<crate::api::reading_options::Coordinates>,

            /// Lets the legend have keys that match nothing in a Tiled map or a picture, as one that serves many maps
            /// has. Default: false.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            allow_unused: Option<bool>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            in_walls: Option<crate::api::reading_options::InWalls>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            read_as: Option<crate::api::reading_options::ReadAs>,
        }

        impl crate::api::reading_options::ReadingOptions for $name {
            fn move_to(&mut self, hints: &mut crate::input::Hints) {
                if self.allow_unused.take() == Some(true) {
                    hints.unused_keys = crate::input::UnusedKeys::ALLOWED;
                }
                hints.coordinates = self.coordinates.unwrap_or_default().into();
                hints.in_walls = self.in_walls.take().map(Into::into);
                hints.read_as = self.read_as.take().map(Into::into);
            }
        }
    };
}

pub(super) use with_reading_options;

pub trait ReadingOptions {
    /// Takes the options out of the request, since they say nothing of a grid that has been read. Only
    /// `coordinates` stays, since `/read` writes the request's cells as they were given.
    fn move_to(&mut self, hints: &mut input::Hints);
}

/// How every cell of the request, the answer and an error is written: `row_col` (the default) is `[row, col]`, and `xy`
/// is `[x, y]`. Both count from 0 at the top left. Rows of the grid and of a distance map stay rows.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Coordinates {
    #[default]
    RowCol,
    Xy,
}

impl From<Coordinates> for maze::Coordinates {
    fn from(coordinates: Coordinates) -> Self {
        match coordinates {
            Coordinates::RowCol => Self::RowCol,
            Coordinates::Xy => Self::Xy,
        }
    }
}

/// For a Tiled map with something other than a door or a gate on a wall, which is otherwise an error: `open` clears such walls,
/// and `shut` keeps them, so that the thing is never reached.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InWalls {
    Open,
    Shut,
}

impl From<InWalls> for input::InWalls {
    fn from(in_walls: InWalls) -> Self {
        match in_walls {
            InWalls::Open => Self::Open,
            InWalls::Shut => Self::Shut,
        }
    }
}

/// For a picture: `pixels` makes each pixel a cell, and `cells` each room between thin lines, or each square of an
/// enlargement. Without it, rooms and squares of 4 pixels or more are cells, unless a start, a goal or a path is given; if
/// in doubt, it is an error.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReadAs {
    Pixels,
    Cells,
}

impl From<ReadAs> for input::ReadAs {
    fn from(read_as: ReadAs) -> Self {
        match read_as {
            ReadAs::Pixels => Self::Pixels,
            ReadAs::Cells => Self::Cells,
        }
    }
}
