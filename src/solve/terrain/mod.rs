//! The engines for mazes with nothing to fetch, and the searches over cells that other engines build on.

pub mod a_star;
pub mod bombs;
mod buckets;
mod cost_queue;
pub mod dial;
pub mod dijkstra;
mod flood;

pub use dial::{Dial, Next};
pub use dijkstra::Dijkstra;
pub use flood::Flood;
