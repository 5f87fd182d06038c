//! Where moves lead, whatever the player holds. The tuned engines search this, and know no kind of movement themselves.
//!
//! The `move_table` has the moves from each cell. The `graph` adds what a move depends on besides its cell: the heading
//! and the switches. A property test holds both to [`Maze::step`](crate::maze::Maze::step).

mod graph;
mod layers;
mod move_table;
mod reversed;
#[cfg(test)]
mod tests;

pub use graph::Graph;
pub use layers::{Layers, SortedMoves};
pub use move_table::{MoveTable, bit};
pub use reversed::Reversed;

use crate::maze::{Features, features};

/// The features of movement that the move table knows.
pub const BY_CELL: Features = features![
    WALLS,
    COSTS,
    THIN_WALLS,
    ONE_WAY,
    PORTALS,
    WARPS,
    DIAGONALS,
    EXPENSIVE_DIAGONALS,
    SEVERAL_EXITS
];

/// Those that the graph knows. It takes each door as always open or always shut, so it lacks `ICE_AT_DOORS`.
pub const BY_NODE: Features = BY_CELL.union(features![ICE, SWITCHES, TURNS]);
