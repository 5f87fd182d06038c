//! A PNG picture, with a pixel or a square of pixels for each cell.
//!
//! `pixels` decodes it and finds its squares, `palette` says what each colour means, and `layout` recognises the
//! pictures that have other cells than those. `steps` has that order.

mod colour;
pub mod error;
mod layout;
mod palette;
mod pixels;
mod steps;
#[cfg(test)]
mod tests;

pub use steps::read;
