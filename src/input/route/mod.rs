//! A route as a person or an agent writes it: as moves, or as cells.

mod cells;
mod directions;

pub use cells::{BadCell, parse_cells};
pub use directions::{BadDirections, parse_directions};

/// What may stand between two moves or two cells, besides white space and an arrow.
const PUNCTUATION: [char; 12] = [',', ';', '.', '[', ']', '"', '\'', '`', '‘', '’', '“', '”'];
