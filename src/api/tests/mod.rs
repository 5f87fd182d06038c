//! Reading requests, from bytes to a typed request or an error.

mod cases;
mod files;
mod formats;
mod forms;
mod harness;
mod legends;
mod messages;
mod multipart;
mod pictures;
mod properties;
mod symbols;
mod text;
mod tiled;
