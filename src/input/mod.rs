//! From a body, in any format, to a grid.
//!
//! `format` tells the formats apart, and each of them puts its cells through the one `builder`. Nothing is guessed:
//! what can be read in two ways is refused.

mod builder;
mod context;
mod directions;
mod encoding;
mod entries;
mod error;
mod format;
mod found;
mod frame;
mod json;
mod legend;
mod metered;
mod moving_ai;
mod number;
mod picture;
mod position;
mod printed;
mod quote;
mod raw_grid;
mod survey;
mod symbol;
mod text;
mod tile_spec;
mod tiled;
mod tileset;
mod warning;

pub use context::Context;
pub use directions::{UnknownMove, parse_directions};
pub use encoding::{decode, transcode};
pub use entries::Entries;
pub use error::{InputError, Malformed};
pub use format::{Body, GridSource, Part, split_line};
pub use found::SymbolKind;
pub use legend::Legend;
pub use quote::{MAX_QUOTED_CHARS, escaped, quoted};
pub use raw_grid::{Meaning, RawGrid};
pub use survey::survey;
pub use symbol::stands_alone;
pub use tiled::error::MapError;
pub use tileset::{Described, TileEntries, Tileset};
pub use warning::{Choices, Warning};
