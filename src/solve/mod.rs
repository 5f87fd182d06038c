//! From a maze to its solution, its audit, its distance map, or the grade of a route.
//!
//! `engines` lists the search methods, and is the place to start. Nothing here knows of HTTP, JSON or tokio.

mod audit;
mod break_wall;
pub mod check;
mod collections;
mod distances;
mod engines;
mod explain;
mod frame;
mod items;
mod keys;
mod movement;
mod problem;
mod race;
mod reference;
mod solution;
mod state_space;
mod straighten;
mod supplies;
mod switches;
mod terrain;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use audit::{Audit, audit};
pub use distances::{DistanceMap, distances};
pub use engines::{engine_names, solve};
pub use problem::Detail;
pub use solution::{Blocked, Cause, DoorCause, Route, Solution};
pub use switches::Engines;
