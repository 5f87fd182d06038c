//! Calls the code under test as a handler would.

use serde_json::Value;

use crate::api::call::{Call, Limits};
use crate::api::catalog::Operation;
use crate::api::merge;
use crate::api::requests::{BreakWallRequest, KeysRequest};
use crate::api::symbols::list_symbols;
use crate::api::view::View;
use crate::budget::Budget;
use crate::maze::{Grid, Puzzle};

/// The grid of a request, or the code of its error.
pub fn read_grid(puzzle: Puzzle, query: &str, body: &[u8]) -> Result<Grid, &'static str> {
    let budget = Budget::unlimited();
    let call = Call::new(query, body, Limits::NONE, &budget);
    let grid = match puzzle {
        Puzzle::Keys => merge::parse::<KeysRequest, View>(&call).map(|(request, ..)| request.grid.0),
        Puzzle::BreakWall => {
            merge::parse::<BreakWallRequest, View>(&call).map(|(request, ..)| request.grid.0)
        }
    };
    grid.map_err(|error| error.to_problem(call.limits).code.name())
}

/// The answer or the problem that a route gives. `target` is as in `solve/keys?start=0,0`.
pub fn post(target: &str, body: impl AsRef<[u8]>) -> Value {
    post_within(target, body, Limits::NONE, &Budget::unlimited())
}

pub fn post_within(target: &str, body: impl AsRef<[u8]>, limits: Limits, budget: &Budget) -> Value {
    let (route, query) = target.split_once('?').unwrap_or((target, ""));
    let (name, puzzle) = route.split_once('/').unwrap();
    let query = query.replace('%', "%25").replace('+', "%2B");
    let call = Call::new(&query, body.as_ref(), limits, budget);
    let json = match (Operation::find(name, puzzle).unwrap().run)(&call) {
        Ok(reply) => reply.body,
        Err(error) => list_symbols(error, &call).to_problem(limits).to_json(),
    };
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert!(json["detail"].as_str().is_none_or(|detail| detail.chars().count() < 600), "{json}");
    json
}

/// Checks what `/read/{target}` makes of a body. `expected` is the rows with a space between them.
#[track_caller]
pub fn reads_as(target: &str, body: impl AsRef<[u8]>, expected: &str) {
    let answer = post(&format!("read/{target}"), body);
    let rows = answer["grid"].as_array().unwrap_or_else(|| panic!("{answer}"));
    assert_eq!(rows.iter().map(|row| row.as_str().unwrap()).collect::<Vec<_>>().join(" "), expected);
}

/// Checks that `/read/{target}` refuses a body with this code and these words, and returns the problem.
#[track_caller]
pub fn refuses(target: &str, body: impl AsRef<[u8]>, code: &str, words: &str) -> Value {
    let problem = post(&format!("read/{target}"), body);
    assert!(problem["code"] == code && problem["detail"].as_str().unwrap().contains(words), "{problem}");
    problem
}

/// The codes of the warnings that `/solve/{target}` gives.
#[track_caller]
pub fn warnings(target: &str, body: impl AsRef<[u8]>) -> Vec<String> {
    let answer = post(&format!("solve/{target}"), body);
    assert!(answer["moves"].is_number(), "{answer}");
    let warnings = answer["warnings"].as_array().into_iter().flatten();
    warnings.map(|warning| warning["code"].as_str().unwrap().into()).collect()
}
