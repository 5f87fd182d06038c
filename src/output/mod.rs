//! A solution as JSON, text or SVG. The writers of the classic puzzles read the solution and its vocabulary, and do
//! not ask which puzzle it is. `level` has those for levels.

mod canvas;
pub mod grade;
pub mod json;
pub mod level;
mod path;
pub mod summary;
pub mod svg;
pub mod text;
mod writer;

pub use writer::Reply;
