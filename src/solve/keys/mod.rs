//! The engines for keys: reach the nearest exit, or collect every key, in the fewest moves.
//!
//! `cell_search` and `key_search` race, since each wins where the other collapses. Both read a [`Board`].

mod a_star;
mod board;
pub mod cell_search;
mod chain_table;
mod door_flood;
mod explorer;
mod flood;
mod heuristic;
mod key;
mod key_edges;
mod key_graph;
pub mod key_search;
mod lazy_doors;
mod point_graph;
mod prerequisites;
pub mod reachability;
mod seen;
mod share;
mod square;
#[cfg(test)]
mod tests;

pub use board::Board;

use crate::maze::{Features, features};

/// They take up to 26 items that doors need, or as many targets if the maze has no items and no exit.
pub const SUPPORTS: Features = features![WALLS, PICKUPS, NEEDS, TARGETS, SEVERAL_EXITS, ALL_KEYS];
