//! What holds for every format. The tests of one format stand beside its reader.
//!
//! They all go through `api::harness`, since what a client sees of a reader is the answer of `/read`.

mod cases;
mod drawings;
mod formats;
mod legends;
pub mod plan;
mod properties;
pub mod random_files;
mod random_texts;
