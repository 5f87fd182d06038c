//! The one model of a maze, and its rules. Nothing here searches, or knows of HTTP or JSON.
//!
//! A [`Maze`] is a [`Grid`] of [`Tile`]s with a [`Setup`]. The keys and break-wall puzzles are [`Preset`]s: grids with
//! a fixed palette of tiles. Wherever a client does not see it, a cell is known by its index in reading order.

mod cell;
mod cell_set;
mod definition;
mod error;
mod features;
mod grid;
mod item;
mod joined_doors;
mod jumps;
mod kinds;
mod moves;
mod notation;
mod passage;
mod preset;
mod replay;
mod rules;
mod setup;
mod state;
mod static_maze;
mod switch;
mod tile;

pub use cell::Cell;
pub use cell_set::{CellSet, cells_matching, no_cells};
pub use definition::{Maze, marked_start};
pub use error::MazeError;
pub use features::Features;
pub(crate) use features::features;
pub use grid::{Grid, GridError, MAX_CELLS, Palette};
pub use item::{Bundle, Counts, Item, ItemSet, set_bits};
pub use kinds::{Kinds, Lookup};
pub use moves::{Diagonal, Heading, Move, Sides};
pub use notation::{Coordinates, NamedCell, Notation};
pub use passage::IllegalMove;
pub use preset::{Preset, Vocabulary};
pub use replay::Event;
pub use rules::EventKind;
pub use setup::{Goal, Setup};
pub use state::{Cost, Progress, State};
pub use static_maze::{Measure, StaticMaze};
pub use switch::{Switch, SwitchSet};
pub use tile::{Link, Tile};
