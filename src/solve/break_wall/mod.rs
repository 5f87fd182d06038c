//! The engines for break-wall: reach the goal in the fewest moves, and of those routes break the fewest walls.

pub mod breadth_first;
pub mod diagonal_sweep;
pub mod fewest_walls;
mod hadlock;
mod span;
pub mod straight;
#[cfg(test)]
mod tests;
mod undo_log;
mod wall_maze;
mod window;
pub mod word_sweep;

pub use wall_maze::WallMaze;

use crate::maze::{Features, features};

/// They take one kind of breakable wall, or none. Only `breadth_first` takes such walls beside solid ones.
pub const SUPPORTS: Features = features![WALLS, SPENDS, FEWEST_SPENT];
