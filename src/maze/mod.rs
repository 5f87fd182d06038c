//! The one model of a maze, and its rules. Nothing here searches, or knows of HTTP or JSON.
//!
//! A [`Maze`] is a [`Grid`] of [`Tile`]s with a [`Setup`]. The keys and break-wall puzzles are [`Preset`]s: grids with
//! a fixed palette of tiles. Wherever a client does not see it, a cell is known by its index in reading order.

mod cell;
mod cell_set;
mod definition;
mod error;
mod grid;
mod item;
mod kinds;
mod moves;
mod notation;
mod preset;
mod replay;
mod rules;
mod setup;
mod static_maze;
mod tile;

pub use cell::Cell;
pub use cell_set::{CellSet, cells_matching, no_cells};
pub use definition::{Maze, marked_start};
pub use error::MazeError;
pub use grid::{Grid, GridError, MAX_CELLS, Palette};
pub use item::{Item, ItemSet, set_bits};
pub use kinds::{Kinds, Lookup};
pub use moves::{Diagonal, Move};
pub use notation::{NamedCell, Notation};
pub use preset::{Preset, Vocabulary};
pub use replay::Event;
pub use rules::{Cost, EventKind, IllegalMove, Progress, State};
pub use setup::{Goal, Setup};
pub use static_maze::{Measure, StaticMaze};
pub(crate) use tile::features;
pub use tile::{Features, Portal, Tile};
