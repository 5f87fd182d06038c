//! The real binary's commands that read files.

mod answers;
mod batches;
#[expect(dead_code, reason = "only the HTTP tests use all of it")]
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod folder;
mod grading;
mod tiled;
