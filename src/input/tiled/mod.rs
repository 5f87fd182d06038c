//! A map from the Tiled editor (<https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>).
//!
//! `tmx` and `tmj` parse its two file formats into one `map`, and `links` adds the files that it refers to. `layers`
//! unpacks the tiles, `names` says what the legend makes of each thing, and `coverage` checks that the legend fits.
//! `placement` finds the cells of each object, or its `fence`. `canvas` paints it all from the bottom up, into a `stack`
//! for each cell, and `resolve` makes one tile of the `sum` of each stack. `steps` has that order.

mod area;
mod canvas;
mod contents;
mod coverage;
mod data;
pub mod error;
mod fence;
mod figure;
mod instance;
mod layers;
mod links;
mod map;
mod names;
mod offer;
mod outline;
mod placement;
mod projection;
mod properties;
mod resolve;
mod runs;
mod stack;
mod steps;
mod sum;
#[cfg(test)]
mod tests;
mod tmj;
mod tmx;
mod xml;

pub use steps::{read_json, read_xml};
