//! The real binary, over HTTP.

mod answers;
mod batches;
#[path = "../common/mod.rs"]
mod common;
mod connections;
mod coordinates;
mod errors;
mod forms;
mod levels;
mod limits;
mod openapi;
mod process;
mod questions;
mod scheduling;
mod views;

use common::{client, endless_maze, service};

const KEYS: &str = "/solve/keys";
const BREAK_WALL: &str = "/solve/break-wall";
const MIB: usize = 1 << 20;
const SMALL_MAZE: &str = r#"{"grid": ["b0.B1"]}"#;

/// [`SMALL_MAZE`] with white space, `bytes` in all.
fn padded_maze(bytes: usize) -> String {
    SMALL_MAZE.to_owned() + &" ".repeat(bytes - SMALL_MAZE.len())
}

/// A break-wall maze of one row of floor.
fn corridor(cells: usize) -> String {
    "0".repeat(cells) + "\n"
}
