//! The real binary's commands that read files.

mod answers;
mod batches;
#[expect(dead_code, reason = "only the HTTP tests use all of it")]
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod folder;
mod grading;
#[expect(dead_code, reason = "`stress` builds it as a program, and it is here to be linted")]
mod solution;
mod stress;
mod tiled;
