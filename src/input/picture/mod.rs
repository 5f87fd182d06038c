//! A picture, whose cells are the rooms between thin lines, squares of several pixels, or single pixels.
//!
//! `decode` gives its `pixels`. `shades` finds the colours of its paper and its walls, and `ink` how much of a wall each
//! pixel is. In that, `outline` finds the outer wall and `strokes` or `lattice` the lines, from which `rooms` or `squares` make the
//! `cells`. Those two guess from a summary, and then check the guess against the pixels. `palette` says what the colour
//! of a cell means. `way` and `steps` have that order.

mod cells;
mod colour;
mod decode;
pub mod error;
mod ink;
mod lattice;
mod marks;
mod names;
mod outline;
mod palette;
mod pixels;
mod rooms;
mod shades;
mod squares;
mod steps;
mod strokes;
#[cfg(test)]
mod tests;
mod way;

pub use decode::format_of;
pub use steps::read;
