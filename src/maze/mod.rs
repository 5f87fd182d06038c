//! Grids, routes and the rules of the puzzles. Nothing here searches, or knows of HTTP or JSON.

mod cell;
mod cell_set;
mod definition;
mod grid;
mod key;
pub mod level;
mod notation;
mod puzzle;
mod replay;
mod route;
mod rules;
mod tile;

pub use cell::{Cell, Direction};
pub use cell_set::CellSet;
pub use definition::{Goal, Maze, MazeError, marked_start};
pub use grid::{Grid, GridError, MAX_CELLS};
pub use key::{Key, KeySet};
pub use notation::{NamedCell, Notation};
pub use puzzle::{LEVEL_VOCABULARY, Puzzle, Vocabulary};
pub use replay::{Event, replay};
pub use route::Route;
pub use rules::{EventKind, IllegalMove, State};
pub use tile::Tile;
