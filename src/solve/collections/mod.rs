//! The containers that the searches share. Those that grow with a search charge its budget.

mod bits;
mod heap;
mod interner;
mod table;

pub use bits::Bits;
pub use heap::MinHeap;
pub use interner::Interner;
pub use table::Table;
