//! A route as a person or an agent writes it: as moves, or as cells.

mod cells;
mod directions;
mod doubt;
mod gap;
mod names;

pub use cells::{BadCell, parse_cells};
pub use directions::{BadDirections, parse_directions};
