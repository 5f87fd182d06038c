//! The containers and plain algorithms that the searches share. Those that grow with a search charge its budget.

mod adjacency;
mod bits;
mod components;
mod heap;
mod interner;
mod table;
mod weights;

pub use adjacency::Adjacency;
pub use bits::{Bits, is_subset};
pub use components::strong_components;
pub use heap::MinHeap;
pub use interner::Interner;
pub use table::Table;
pub use weights::Weights;
