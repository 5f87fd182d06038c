//! JSON: a request's fields, and a grid as an array or a string.

mod fields;
mod rows;
mod scanner;

pub use fields::{JsonField, read_fields};
pub use rows::{read_grid, read_grid_alone};
pub use scanner::Scanner;
