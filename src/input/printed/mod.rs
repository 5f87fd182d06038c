//! An array as Python, NumPy, Java or LeetCode prints it.

mod rows;
mod tokens;
mod wrapper;

pub use rows::read;
pub use wrapper::{find_array, is_object};
