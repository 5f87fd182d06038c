//! The requests of the routes for levels. `requests` says how an option is declared.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::error::Error;
use super::fields::impl_fields;
use super::grid_field::grid_schema;
use super::level_grid::LevelGrid;
use super::level_schemas;
use super::merge::Request;
use super::options::Options;
use super::parsed_query::ParsedLegend;
use super::reading_options::with_reading_options;
use super::route_fields::check_request;
use crate::budget::Budget;
use crate::input::{Entries, InputError, Parsed, TileEntries, Tileset, WalledIn};
use crate::maze::{self, Goal, Grid, Heading, Maze, MazeError, Measure, Move, Preset, Setup, Vocabulary};
use crate::output::json::JsonCell;

/// Declares a request with the fields that describe a level, and with some of its own.
macro_rules! level_request {
    (pub struct $name:ident { $($own_fields:tt)* }) => {
        level_request! { visits_targets: true, pub struct $name {
            $($own_fields)*

            /// What a quarter turn between two moves costs. 45° costs half of it, and turning back twice as much. A
            /// jump does not turn. Default: 0.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false, minimum = 0, maximum = 65535)]
            turn_cost: Option<f64>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            facing: Option<Facing>,
        }}

        impl $name {
            pub fn into_maze(self, budget: &Budget) -> Result<Maze, Error> {
                let turn_cost = self.turn_cost.unwrap_or(0.0);
                let heading = self.facing.map_or(Heading::Any, |facing| Heading::Facing(facing.into()));
                let (grid, setup) = self.into_parts(budget)?;
                Ok(Maze::new(grid, Setup { turn_cost, heading, ..setup })?)
            }
        }
    };
    (visits_targets: $visits_targets:literal, pub struct $name:ident { $($own_fields:tt)* }) => {
        with_reading_options! { pub struct $name {
            #[schema(schema_with = grid_schema)]
            pub grid: LevelGrid,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<level_schemas::Legend>, nullable = false)]
            pub legend: Option<TileEntries>,

            $($own_fields)*

            /// The cell to start at. It keeps its tile, and the grid's own starts become floor.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            start: Option<JsonCell>,

            /// The cell of the only exit. It keeps its tile, and the grid's own exits become floor.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            goal: Option<JsonCell>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(value_type = Option<level_schemas::Inventory>, nullable = false)]
            pub inventory: Option<Entries<u32>>,

            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false)]
            diagonal: Option<Diagonal>,

            /// A diagonal move costs this many times what a straight one does. Default: the square root of 2.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schema(nullable = false, minimum = 1, maximum = 2)]
            diagonal_cost: Option<f64>,
        }}

        impl_fields!($name);

        impl Request for $name {
            const VOCABULARY: &Vocabulary = Preset::Level.vocabulary();

            fn parse_legend(options: &Options<Self>) -> Result<ParsedLegend, InputError> {
                let (tileset, legend) = Tileset::new(&options.legend().unwrap_or_default())?;
                Ok(ParsedLegend { legend, tileset })
            }

            fn set_grid(&mut self, parsed: Parsed, tileset: &Tileset) -> Result<(), Error> {
                self.grid.tileset = tileset.clone();
                self.grid.tileset.add_variants(&parsed.grid);
                self.grid.cells = parsed.grid;
                if parsed.is_octile {
                    self.diagonal.get_or_insert(Diagonal::BothSidesOpen);
                }
                let WalledIn { start, exit, target, .. } = parsed.walled_in;
                if let (None, Some(start)) = (self.start, start) {
                    return Err(MazeError::StartOnWall(start).into());
                }
                // A goal may be a wall. That stands in for a target in one, or for the only exits.
                let LevelGrid { cells, tileset } = &self.grid;
                let only_exit = exit.filter(|_| self.goal.is_none() && !tileset.has_exit(cells));
                if let Some(end) = target.filter(|_| $visits_targets).or(only_exit) {
                    self.goal = Some(end.into());
                }
                Ok(())
            }
        }

        impl $name {
            pub fn into_parts(self, budget: &Budget) -> Result<(Grid, Setup), Error> {
                let LevelGrid { cells, tileset } = self.grid;
                let coordinates = cells.notation.coordinates();
                let setup = Setup {
                    start: self.start.map(|start| start.read(coordinates)),
                    goal: self.goal.map_or(Goal::AnyExit, |goal| Goal::Cell(goal.read(coordinates))),
                    inventory: tileset.inventory(&self.inventory.unwrap_or_default())?,
                    diagonal: self.diagonal.unwrap_or_default().into(),
                    diagonal_cost: self.diagonal_cost.unwrap_or(std::f64::consts::SQRT_2),
                    ..Setup::new(Preset::Level)
                };
                Ok((tileset.into_grid(cells, budget)?, setup))
            }
        }
    };
}

level_request! {
    pub struct LevelRequest {
        /// Adds `path`, `directions` and `events`. Default: false.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        pub include_path: Option<bool>,
    }
}

check_request!(level_request, LevelCheckRequest);

level_request! {
    visits_targets: false,
    pub struct DistancesRequest {
        #[schema(nullable = false)]
        pub direction: Option<Direction>,

        /// A cell that costs more than this counts as out of reach. Default: no limit.
        #[schema(nullable = false, minimum = 0)]
        pub max_cost: Option<f64>,
    }
}

/// `from_start` (the default) is the cost from the nearest start to each cell. `to_exit` is the cost from each cell to
/// the nearest exit, with the move to take.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    #[default]
    FromStart,
    ToExit,
}

impl From<Direction> for Measure {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::FromStart => Self::FromStart,
            Direction::ToExit => Self::ToExit,
        }
    }
}

/// The heading before the first move, for `turn_cost`. Without it the first move turns for free.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
enum Facing {
    U,
    D,
    L,
    R,
}

impl From<Facing> for Move {
    fn from(facing: Facing) -> Self {
        match facing {
            Facing::U => Self::Up,
            Facing::D => Self::Down,
            Facing::L => Self::Left,
            Facing::R => Self::Right,
        }
    }
}

/// When a diagonal move is allowed: `never` (the default), `always`, or if one or both of the two cells beside it are
/// open. A side cell is open unless it is a wall, a door, a gate or one-way, or lies behind a thin wall. For a
/// Moving AI map of `type octile` the default is `both_sides_open`.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Diagonal {
    #[default]
    Never,
    Always,
    OneSideOpen,
    BothSidesOpen,
}

impl From<Diagonal> for maze::Diagonal {
    fn from(diagonal: Diagonal) -> Self {
        match diagonal {
            Diagonal::Never => Self::Never,
            Diagonal::Always => Self::Always,
            Diagonal::OneSideOpen => Self::OneSideOpen,
            Diagonal::BothSidesOpen => Self::BothSidesOpen,
        }
    }
}
