//! The engines for mazes with items to fetch and targets to visit.
//!
//! `point_search` finds a cheapest route. `plays` ignores costs, and is the quicker to show that there is none.

mod edges;
mod explain;
mod heuristic;
pub mod plays;
pub mod point_search;
mod points;
pub mod regions;
mod tour;

pub use explain::{find_cause, first_missed};

use super::terrain::MOVEMENT;
use crate::maze::{Features, features};

/// Their dominance rules rely on more of an item never being worse, and on each tile doing one thing.
pub const SUPPORTS: Features = MOVEMENT.union(features![PICKUPS, NEEDS, SPENDS, TARGETS]);
