//! From a body, in any format, to a grid.
//!
//! `body` tells the formats apart, and each of them puts its cells through the one `builder`. Nothing is guessed:
//! what can be read in two ways is refused.

mod body;
mod builder;
mod context;
mod directions;
mod encoding;
mod entries;
mod error;
mod json;
mod legend;
mod quote;
mod raw_grid;
mod text;
mod tile_spec;
mod tileset;

pub use body::{GridSource, Part, split, split_line};
pub use context::Context;
pub use directions::{UnknownMove, parse_directions};
pub use encoding::{decode, transcode};
pub use entries::Entries;
pub use error::{InputError, Malformed};
pub use legend::Legend;
pub use quote::{MAX_QUOTED_CHARS, escaped, quoted};
pub use raw_grid::{Meaning, RawGrid};
pub use tileset::{Described, TileEntries, Tileset};
