//! Levels: grids whose tiles the client describes, with costs, items, ledges, portals and targets.
//!
//! A cell is known by its index, row by row, wherever a client does not see it.

mod definition;
mod layout;
mod moves;
mod replay;
mod rules;
mod setup;
mod still;
mod tile;

pub use definition::{Level, LevelError};
pub use layout::Layout;
pub use moves::{Diagonal, Move};
pub use replay::Event;
pub use rules::{EventKind, IllegalMove, Progress};
pub use setup::{Geometry, Setup};
pub use still::{Heading, StillLevel};
pub use tile::{Item, ItemSet, Role, Tile};
