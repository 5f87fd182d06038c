//! The requests of the classic puzzles. An option is declared here once, as a field: the query, the body, `/read`, the error messages
//! and `openapi.yaml` all follow from it.
//!
//! A field's doc comment is its description in `openapi.yaml`. It states the default in words, because a schema
//! `default` makes generated TypeScript clients require the field. A field whose type has a schema of its own,
//! such as an enum, may leave the description to that.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::error::Error;
use super::fields::impl_fields;
use super::grid_field::{GridField, SymbolLegend, grid_schema};
use super::merge::Request;
use super::options::Options;
use super::parsed_query::ParsedLegend;
use super::reading_options::with_reading_options;
use super::route_fields::check_request;
use crate::input::{Entries, InputError, Legend, Parsed, Tileset, WalledIn};
use crate::maze::{Goal, Grid, Maze, MazeError, Preset, Setup, Vocabulary, marked_start};
use crate::output::json::JsonCell;

/// Declares a request with the fields that describe a maze with keys, and with some of its own.
macro_rules! keys_request {
    (pub struct $name:ident { $($own_fields:tt)* }) => {
        with_reading_options! { pub struct $name {
            #[schema(schema_with = grid_schema)]
            pub grid: GridField,

            $($own_fields)*

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            objective: Option<Objective>,

            /// The cell to start at; the grid's own start becomes floor.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            start: Option<JsonCell>,

            /// The cell to reach; the grid's own exits become floor.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            goal: Option<JsonCell>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<SymbolLegend>, nullable = false)]
            legend: Option<Entries<String>>,
        }}

        impl $name {
            pub fn into_maze(self) -> Result<Maze, Error> {
                keys_maze(self.grid.into_grid(), self.start, self.goal, self.objective)
            }

            /// Makes sure that nothing which is only in doubt, or is out of reach in a wall, decides the answer.
            fn review(&mut self, parsed: &Parsed) -> Result<(), Error> {
                let WalledIn { start, exit, pickup, .. } = parsed.walled_in;
                if let (None, Some(start)) = (self.start, start) {
                    return Err(MazeError::StartOnWall(start).into());
                }
                if matches!(self.objective, Some(Objective::AllKeys)) {
                    return pickup.map_or(Ok(()), |key| Err(Error::KeyInWall(key)));
                }
                if let Some((letter, cell)) = parsed.grid.lone_letter() {
                    return Err(InputError::LoneLetter { cell, letter }.into());
                }
                // A goal may be a wall, so that stands in for an exit in one.
                if let (None, Some(exit)) = (self.goal, exit)
                    && !parsed.grid.holds(b'1')
                {
                    self.goal = Some(exit.into());
                }
                Ok(())
            }
        }

        impl_classic_request!($name, Preset::Keys);
    };
}

/// The same for a maze of walls.
macro_rules! break_wall_request {
    (pub struct $name:ident { $($own_fields:tt)* }) => {
        with_reading_options! { pub struct $name {
            #[schema(schema_with = grid_schema)]
            pub grid: GridField,

            $($own_fields)*

            /// How many walls may be broken. Default: 1.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false, format = Int64, maximum = 4_294_967_295u32)]
            max_breaks: Option<u32>,

            /// The cell to start at, not a wall. Default: top left.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            start: Option<JsonCell>,

            /// The cell to reach; a wall costs a break. Default: bottom right.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            goal: Option<JsonCell>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<SymbolLegend>, nullable = false)]
            legend: Option<Entries<String>>,
        }}

        impl $name {
            pub fn into_maze(self) -> Result<Maze, Error> {
                break_wall_maze(self.grid.into_grid(), self.start, self.goal, self.max_breaks)
            }

            /// Floor and walls are all that such a grid has, so nothing is in doubt.
            fn review(&mut self, _: &Parsed) -> Result<(), Error> {
                Ok(())
            }
        }

        impl_classic_request!($name, Preset::BreakWall);
    };
}

macro_rules! impl_classic_request {
    ($name:ident, $preset:expr) => {
        impl_fields!($name);

        impl Request for $name {
            const VOCABULARY: &Vocabulary = $preset.vocabulary();

            fn parse_legend(options: &Options<Self>) -> Result<ParsedLegend, InputError> {
                let legend = Legend::of_symbols(&options.legend().unwrap_or_default(), Self::VOCABULARY)?;
                Ok(ParsedLegend { legend, tileset: Tileset::default() })
            }

            fn set_grid(&mut self, parsed: Parsed, _: &Tileset) -> Result<(), Error> {
                self.review(&parsed)?;
                self.grid = GridField { preset: $preset, cells: parsed.grid };
                Ok(())
            }
        }
    };
}

keys_request! {
    pub struct KeysRequest {
        /// Adds `path`, `directions` and `events`. Default: false.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        pub include_path: Option<bool>,
    }
}

break_wall_request! {
    pub struct BreakWallRequest {
        /// Adds `path`, `directions` and `events`, or `blocked.walls`. Default: false.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        pub include_path: Option<bool>,
    }
}

check_request!(keys_request, KeysCheckRequest);
check_request!(break_wall_request, BreakWallCheckRequest);

/// `exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Objective {
    #[default]
    Exit,
    AllKeys,
}

fn keys_maze(
    grid: Grid,
    start: Option<JsonCell>,
    goal: Option<JsonCell>,
    objective: Option<Objective>,
) -> Result<Maze, Error> {
    let goal = match (objective.unwrap_or_default(), goal) {
        (Objective::Exit, None) => Goal::AnyExit,
        (Objective::Exit, Some(goal)) => Goal::Cell(goal.read(grid.coordinates())),
        (Objective::AllKeys, None) => Goal::AllKeys,
        (Objective::AllKeys, Some(_)) => return Err(Error::GoalWithAllKeys),
    };
    if start.is_some() {
        check_marks(&grid, goal)?;
    }
    let start = start.map(|start| start.read(grid.coordinates()));
    Ok(Maze::new(grid, Setup { start, goal, ..Setup::new(Preset::Keys) })?)
}

/// A grid of 0 and 1, or one whose walls are `@` or `1`, would lose its walls to `start` or `goal`.
fn check_marks(grid: &Grid, goal: Goal) -> Result<(), Error> {
    match marked_start(grid, Preset::Keys) {
        Err(error @ MazeError::MultipleStarts { .. }) => Err(error.into()),
        Err(_) if matches!(goal, Goal::Cell(_)) && grid.count(|tile| tile.is_exit) > 1 => {
            Err(Error::GoalAmongExits)
        }
        _ => Ok(()),
    }
}

fn break_wall_maze(
    grid: Grid,
    start: Option<JsonCell>,
    goal: Option<JsonCell>,
    max_breaks: Option<u32>,
) -> Result<Maze, Error> {
    let start = start.map_or(grid.cell(0), |start| start.read(grid.coordinates()));
    let goal = goal.map_or(grid.cell(grid.cell_count() - 1), |goal| goal.read(grid.coordinates()));
    let inventory = vec![max_breaks.unwrap_or(1).into()];
    Ok(Maze::new(
        grid,
        Setup { start: Some(start), goal: Goal::Cell(goal), inventory, ..Setup::new(Preset::BreakWall) },
    )?)
}
