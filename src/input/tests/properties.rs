//! A grid reads back the same from any form. Anything else is refused, and never misread.

use std::fmt;

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::Value;

use super::{random_files, random_texts};
use crate::api::harness::Symbols;
use crate::api::harness::read_grid;
use crate::api::{Call, Caller, Limits, solve_break_wall, solve_keys};
use crate::budget::Budget;
use crate::maze::Preset;
use crate::testing::seeded;

/// A grid, and a request that was written from it.
struct Sample {
    grid: Symbols,
    query: String,
    body: Vec<u8>,
}

impl fmt::Debug for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}query: {}\nbody: {}", self.grid, self.query, self.body.escape_ascii())
    }
}

fn samples(
    write: fn(&Symbols, &mut Rng) -> (String, Vec<u8>),
    is_damaged: bool,
) -> impl Strategy<Value = Sample> {
    any::<u64>().prop_map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        let grid = random_grid(rng);
        let (query, mut body) = write(&grid, rng);
        if is_damaged {
            damage(&mut body, rng);
        }
        Sample { grid, query, body }
    })
}

fn any_form(grid: &Symbols, rng: &mut Rng) -> (String, Vec<u8>) {
    if rng.bool() {
        return random_files::write(grid, rng);
    }
    let (query, text) = random_texts::write(grid, rng);
    (query, random_texts::encode(&text, rng))
}

fn json_request(grid: &Symbols, rng: &mut Rng) -> (String, Vec<u8>) {
    let rows = random_texts::json_rows(&random_texts::Cells::plain(grid), rng);
    (String::new(), format!(r#"{{"start":[0,0],"grid":{rows},"include_path":true}}"#).into())
}

fn random_grid(rng: &mut Rng) -> Symbols {
    let (preset, symbols): (_, &[u8]) = match rng.usize(..4) {
        0 => (Preset::Keys, b"..#01@azAZ"),
        1 => (Preset::Keys, b"01"),
        2 => (Preset::BreakWall, b"01"),
        _ => (Preset::BreakWall, b".#01"),
    };
    // A long row crosses the pieces in which text is translated.
    let (rows, cols) = if rng.usize(..100) == 0 { (2, 17_000) } else { (rng.usize(1..5), rng.usize(1..14)) };
    Symbols { preset, cols, bytes: (0..rows * cols).map(|_| symbols[rng.usize(..symbols.len())]).collect() }
}

/// Inserts, removes or overwrites a few bytes.
fn damage(body: &mut Vec<u8>, rng: &mut Rng) {
    const SIGNS: &str =
        "\"|\\|,|;|:|[|]|{|}| |\t|\n|\r|0|1|7|-|.|e|é|\\u00|\\ud83d|null|```|\u{FEFF}|99999999999999999999";
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=body.len());
        let end = body.len().min(at + rng.usize(..3));
        let signs: Vec<_> = SIGNS.split('|').collect();
        let new = match rng.usize(..6) {
            0 => vec![rng.u8(..)],
            1 => Vec::new(),
            _ => signs[rng.usize(..signs.len())].into(),
        };
        body.splice(at..end, new);
    }
}

/// The rows of a grid in parsed JSON, if it is an array.
fn rows_of(grid: &Value) -> Option<Vec<String>> {
    // Rust writes a whole float without a point.
    let text = |value: &Value| match value {
        Value::String(text) => text.clone(),
        other => other.as_f64().map_or_else(|| other.to_string(), |number| number.abs().to_string()),
    };
    let row =
        |row: &Value| row.as_array().map_or_else(|| text(row), |cells| cells.iter().map(text).collect());
    Some(grid.as_array()?.iter().map(row).collect())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_grid_reads_back_the_same_from_any_form(sample in samples(any_form, false)) {
        assert_eq!(read_grid(sample.grid.preset, &sample.query, &sample.body), Ok(sample.grid));
    }

    #[test]
    fn damaged_and_arbitrary_bytes_never_panic(sample in samples(any_form, true), noise: Vec<u8>, format in 0..3usize) {
        let solve = if sample.grid.preset == Preset::Keys { solve_keys } else { solve_break_wall };
        let query = format!("{}&include_path&format={}", sample.query, ["json", "text", "svg"][format]);
        let limits = Limits { max_cells: 50, ..Limits::NONE };
        for (query, body) in [(&*query, &*sample.body), (&query, &noise), (&String::from_utf8_lossy(&noise), b"01\n")] {
            if let Err(error) = solve(&Call::new(query, body, limits, &Budget::unlimited())) {
                let problem = error.to_problem(Caller::Http, limits);
                assert!(problem.code.status() < 500 && problem.detail.chars().count() < 600, "{problem:?}");
            }
        }
    }

    #[test]
    fn damaged_json_is_read_only_as_a_tree_of_values_would_be(sample in samples(json_request, true)) {
        let unmarked = sample.body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&sample.body);
        let tree = serde_json::from_slice::<Value>(unmarked);
        match read_grid(sample.grid.preset, "", &sample.body) {
            Ok(grid) => {
                let lines = grid.lines().map(|line| String::from_utf8_lossy(line).into()).collect();
                assert_eq!(rows_of(&tree.unwrap()["grid"]), Some(lines));
            }
            Err("malformed_body") => assert!(!tree.is_ok_and(|json| json.is_object())),
            Err(_) => {}
        }
    }
}
