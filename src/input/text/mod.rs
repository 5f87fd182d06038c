//! A grid as people save and paste it: packed or separated rows, perhaps under a size line or a header.
//!
//! `steps` has the order in which the other files are asked.

mod cells;
mod drawing;
mod indents;
mod lines;
mod mistakes;
mod packed;
mod pandas;
mod separated;
mod size_line;
mod spaces;
mod steps;
#[cfg(test)]
mod tests;
mod title;

pub use lines::Lines;
pub use mistakes::read_body;
pub use steps::{read, read_strictly};
