//! A level's solution, its audit and its distance maps, as JSON, text or SVG.

pub mod distances;
pub mod heat_map;
mod items;
pub mod json;
mod picture;
pub mod report;
mod style;
pub mod summary;
pub mod svg;
pub mod text;
