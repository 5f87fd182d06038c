//! A solution, an audit, a distance map or a grade, as JSON, text, SVG or a sentence. Each writer serves every preset.

mod distance;
pub mod distances;
pub mod grade;
mod items;
pub mod json;
mod look;
mod losing_move;
mod path;
pub mod summary;
pub mod svg;
pub mod text;
mod writer;

pub use distance::Distance;
pub use items::key_letter;
pub use writer::Reply;
