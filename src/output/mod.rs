//! A solution as JSON, text or SVG. The writers read the solution and its vocabulary, and do not ask which
//! puzzle it is.

pub mod json;
mod path;
pub mod summary;
pub mod svg;
pub mod text;
mod writer;

pub use writer::Reply;
