//! A grid as people save and paste it: packed or separated rows, perhaps under a judge's size line.

mod cells;
mod lines;
mod mistakes;
mod rows;
mod size_line;

pub use rows::{read, read_body};
