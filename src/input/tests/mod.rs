//! A grid reads back the same from any form; anything else is refused, never misread.

mod cases;
mod forms;

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::maze::MOST_CELLS;
use crate::pipeline::Operation;
use crate::seeded;

fn read_grid(puzzle: Puzzle, query: &str, body: &[u8]) -> Result<Grid, &'static str> {
    match read(puzzle, query, body, MOST_CELLS, &Budget::unlimited()) {
        Ok(request) => Ok(request.grid),
        Err(Failure::Problem(problem)) => Err(problem.code),
        Err(Failure::Stop(stop)) => panic!("{stop:?} without a limit"),
    }
}

fn random_grid(rng: &mut Rng) -> (Puzzle, Grid) {
    let (puzzle, symbols): (_, &[u8]) = match rng.usize(..4) {
        0 => (Puzzle::Keys, b"..#01@azAZ"),
        1 => (Puzzle::Keys, b"01"),
        2 => (Puzzle::BreakWall, b"01"),
        _ => (Puzzle::BreakWall, b".#01"),
    };
    // A long row crosses the batches in which text is decoded and translated.
    let (rows, cols) = if rng.usize(..100) == 0 { (2, 17_000) } else { (rng.usize(1..5), rng.usize(1..14)) };
    (puzzle, Grid::new(cols, (0..rows * cols).map(|_| symbols[rng.usize(..symbols.len())]).collect()))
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
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let row =
        |row: &Value| row.as_array().map_or_else(|| text(row), |cells| cells.iter().map(text).collect());
    Some(grid.as_array()?.iter().map(row).collect())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_grid_reads_back_the_same_from_any_form(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (puzzle, grid) = random_grid(rng);
        let (query, text) = forms::write(&grid, rng);
        assert_eq!(read_grid(puzzle, &query, &forms::encode(&text, rng)), Ok(grid), "{query} {text:?}");
    }

    #[test]
    fn damaged_and_arbitrary_bytes_never_panic(seed: u64, noise: Vec<u8>) {
        let rng = &mut Rng::with_seed(seed);
        let (puzzle, grid) = random_grid(rng);
        let (query, text) = forms::write(&grid, rng);
        let mut damaged = forms::encode(&text, rng);
        damage(&mut damaged, rng);
        let query = format!("{query}&include_path&format={}", ["json", "text", "svg"][rng.usize(..3)]);
        for (query, body) in [(&*query, &*damaged), (&query, &noise), (&String::from_utf8_lossy(&noise), b"01\n")] {
            if let Err(Failure::Problem(problem)) = Operation::Solve(puzzle).run(query, body, 50, &Budget::unlimited()) {
                assert!(problem.status < 500 && problem.detail.chars().count() < 600, "{problem:?}");
            }
        }
    }

    #[test]
    fn damaged_json_is_read_only_as_serde_json_reads_it(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (puzzle, grid) = random_grid(rng);
        let rows = forms::json_rows(&forms::Cells::plain(&grid), rng);
        let mut body = format!(r#"{{"start":[0,0],"grid":{rows},"include_path":true}}"#).into_bytes();
        damage(&mut body, rng);
        let parsed = serde_json::from_slice::<Value>(body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&body));
        match read_grid(puzzle, "", &body) {
            Ok(grid) => {
                let lines = grid.lines().map(|line| String::from_utf8_lossy(line).into()).collect();
                assert_eq!(rows_of(&parsed.unwrap()["grid"]), Some(lines));
            }
            Err("malformed_body") => assert!(!parsed.is_ok_and(|json| json.is_object()), "{}", body.escape_ascii()),
            Err(_) => {}
        }
    }
}
