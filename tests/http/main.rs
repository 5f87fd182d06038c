//! The real binary, over HTTP and on the command line.

mod answers;
mod batches;
mod client;
mod command_line;
mod connections;
mod errors;
mod forms;
mod levels;
mod limits;
mod openapi;
mod process;
mod questions;
mod scheduling;
mod service;
mod views;

const KEYS: &str = "/solve/keys";
const BREAK_WALL: &str = "/solve/break-wall";
const MIB: usize = 1 << 20;
const SMALL_MAZE: &str = r#"{"grid": ["b0.B1"]}"#;

/// A small request whose search takes hours: collect one of three copies of each of 26 keys in the open.
fn endless_maze() -> String {
    let mut cells: Vec<u8> = (b'a'..=b'z').cycle().take(78).chain([b'0']).collect();
    cells.resize(400, b'.');
    fastrand::Rng::with_seed(1).shuffle(&mut cells);
    let rows: Vec<_> = cells.chunks(20).map(String::from_utf8_lossy).collect();
    serde_json::json!({"grid": rows, "objective": "all_keys"}).to_string()
}

/// [`SMALL_MAZE`] with white space, `bytes` in all.
fn padded_maze(bytes: usize) -> String {
    SMALL_MAZE.to_owned() + &" ".repeat(bytes - SMALL_MAZE.len())
}

/// A break-wall maze of one row of floor.
fn corridor(cells: usize) -> String {
    "0".repeat(cells) + "\n"
}
