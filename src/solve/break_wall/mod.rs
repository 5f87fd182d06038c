//! The engines for break-wall: reach the goal in the fewest moves, and of those routes break the fewest walls.

pub mod breadth_first;
pub mod diagonal_sweep;
pub mod fewest_walls;
mod hadlock;
mod no_route;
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

/// They take solid walls, and one kind of breakable wall.
pub const SUPPORTS: Features = features![WALLS, SPENDS, FEWEST_SPENT];
