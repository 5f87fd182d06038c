//! What the tests of the real binary share.

pub mod client;
pub mod service;

/// A small request whose search takes hours: collect one of three copies of each of 26 keys in the open.
pub fn endless_maze() -> String {
    let mut cells: Vec<u8> = (b'a'..=b'z').cycle().take(78).chain([b'0']).collect();
    cells.resize(400, b'.');
    fastrand::Rng::with_seed(1).shuffle(&mut cells);
    let rows: Vec<_> = cells.chunks(20).map(String::from_utf8_lossy).collect();
    serde_json::json!({"grid": rows, "objective": "all_keys"}).to_string()
}
