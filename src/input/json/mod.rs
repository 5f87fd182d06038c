//! JSON: a request's fields, and a grid as an array.

mod fields;
mod rows;
mod scanner;

pub use fields::{JsonField, read_fields};
pub use rows::read_rows;
pub use scanner::{Scanner, is_valid};
