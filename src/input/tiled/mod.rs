//! A map from the Tiled editor (<https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>).
//!
//! `tmx` and `tmj` parse its two file formats into one `map`. `marks` unpacks the layers and finds the objects that
//! the legend `names`, and `canvas` paints those from the bottom up.

mod area;
mod canvas;
mod contents;
mod data;
pub mod error;
mod map;
mod marks;
mod names;
mod steps;
mod tmj;
mod tmx;
mod xml;

pub use steps::{read_json, read_xml};
