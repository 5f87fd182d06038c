//! From a body, in any format, to a grid.
//!
//! `format` tells the formats apart, and each of them puts its cells through the one `builder`. Nothing is guessed:
//! what can be read in two ways is refused.

mod builder;
mod context;
mod encoding;
mod ends;
mod entries;
mod error;
mod files;
mod flips;
mod foreign;
mod format;
mod found;
mod frame;
mod hints;
mod json;
mod legend;
mod links;
mod metered;
mod moving_ai;
mod number;
mod picture;
mod piece;
mod position;
mod printed;
mod quote;
mod raw_grid;
mod route;
mod survey;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod thin_walls;
mod tile_spec;
mod tiled;
mod tileset;

pub use context::{Context, Parsed, Placement, WalledIn};
pub use encoding::{decode, transcode};
pub use entries::Entries;
pub use error::{Foreign, InputError, Malformed};
pub use files::{Files, NoFiles};
pub use format::{Body, GridSource, Part, split_line};
pub use found::SymbolKind;
pub use hints::{Hints, InWalls, ReadAs, UnusedKeys};
pub use legend::{Legend, displaces};
pub use picture::error::PictureError;
pub use quote::{MAX_QUOTED_CHARS, escaped, escaped_json, quoted, quoted_path, shortened};
pub use raw_grid::{Meaning, RawGrid};
pub use route::{BadCell, BadDirections, parse_cells, parse_directions};
pub use survey::survey;
pub use symbol::stands_alone;
pub use tiled::error::{MapError, Misfit};
pub use tileset::{Described, TileEntries, Tileset};
