//! The engines for mazes with items to fetch and targets to visit.
//!
//! `point_search` finds a cheapest route. `plays` ignores costs, and is the quicker to show that there is none.

mod edges;
mod explain;
mod heuristic;
mod open_costs;
pub mod plays;
pub mod point_search;
mod points;
pub mod regions;
pub mod role;
mod tour;

pub use explain::find_cause;

use super::movement::BY_NODE;
use crate::maze::{Features, features};

/// Their dominance rules say that it never hurts to hold more, or to leave a door unpaid until it is passed. That is so
/// even if an item is both needed and spent, but not with `ICE_AT_DOORS`. They also take a level with no exit to end on
/// its last target, which `SLIDING_END` denies.
pub const SUPPORTS: Features = BY_NODE.union(features![
    TARGETS,
    PICKUPS,
    NEEDS,
    SPENDS,
    COUNTS,
    COMBINED,
    JOINED_DOORS,
    NEEDED_AND_SPENT,
    LOCKED_START
]);
