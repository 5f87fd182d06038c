//! What a client sends and gets: typed requests, answers and errors, and the operations that join them.
//!
//! An operation goes from bytes to bytes, and does not depend on how they travel.

mod answers;
mod call;
mod error;
mod fields;
mod grid_field;
mod merge;
mod operations;
mod options;
mod problem;
mod requests;
#[cfg(test)]
mod tests;

pub use answers::{BreakWallAnswer, KeysAnswer};
pub use call::{Call, Limits};
pub use error::Error;
pub use fields::Query;
pub use operations::{read_break_wall, read_keys, solve_break_wall, solve_keys};
pub use problem::{Code, Problem};
pub use requests::{BreakWallRequest, KeysRequest, View};
