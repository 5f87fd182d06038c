//! Answers as pictures. A `scene` or a `heat_map` is made of the layers of a `picture`, on a `canvas`.

mod canvas;
mod heat_map;
mod marks;
mod picture;
mod scene;
mod style;

pub use heat_map::write_distances;
pub use scene::{write, write_audit};

/// A browser cannot show a larger grid usefully.
pub const MAX_CELLS: usize = 1 << 20;
