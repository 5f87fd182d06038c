//! Draws mazes in the shapes that catch the usual mistakes.

mod corridor;
mod keys;
mod shape;
mod walls;

pub use shape::{draw, harden, shapes};
