//! The puzzles and their solvers. Nothing here knows of HTTP, JSON or tokio.

pub mod break_wall;
mod budget;
mod frame;
mod grid;
pub mod keys;
mod route;
mod table;

pub use budget::{Budget, Stop, Supervisor};
pub use grid::{Cell, Grid, Invalid, MOST_CELLS};
pub use route::{Direction, Event, EventKind, Route};
