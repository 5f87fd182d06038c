//! Calls the code under test as a handler would.

use serde_json::Value;

use crate::api::call::{Call, Limits};
use crate::api::catalog::Operation;
use crate::api::merge;
use crate::api::requests::{BreakWallRequest, KeysRequest};
use crate::api::symbols::list_symbols;
use crate::api::view::View;
use crate::budget::Budget;
use crate::maze::{Grid, Notation, Puzzle};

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
    grid.map(|grid| grid.with_notation(Notation::RowCol)).map_err(|error| error.code().name())
}

/// The answer or the problem that a route gives. `target` is as in `solve/keys?start=0,0`.
pub fn post(target: &str, body: impl AsRef<[u8]>) -> Value {
    post_within(target, body, Limits::NONE, &Budget::unlimited())
}

pub fn post_within(target: &str, body: impl AsRef<[u8]>, limits: Limits, budget: &Budget) -> Value {
    send(target, Call::new("", body.as_ref(), limits, budget))
}

/// Posts parts as `curl -F` does. Each has a name, a file name or none, and its content.
pub fn post_form(target: &str, parts: &[(&str, Option<&str>, &[u8])]) -> Value {
    let budget = Budget::unlimited();
    let body = form(parts);
    send(target, Call { content_type: Some(FORM_TYPE), ..Call::new("", &body, Limits::NONE, &budget) })
}

pub const FORM_TYPE: &str = "multipart/form-data; boundary=cut-here";

pub fn form(parts: &[(&str, Option<&str>, &[u8])]) -> Vec<u8> {
    let mut body = Vec::new();
    for &(name, file_name, content) in parts {
        let file_name = file_name.map(|file_name| format!("; filename=\"{file_name}\"")).unwrap_or_default();
        let head =
            format!("--cut-here\r\nContent-Disposition: form-data; name=\"{name}\"{file_name}\r\n\r\n");
        body.extend([head.as_bytes(), content, b"\r\n"].concat());
    }
    [&body, &b"--cut-here--\r\n"[..]].concat()
}

/// The query of `call` is replaced by that of `target`.
pub fn send(target: &str, call: Call) -> Value {
    let (route, query) = target.split_once('?').unwrap_or((target, ""));
    let (name, puzzle) = route.split_once('/').unwrap();
    let query = query.replace('%', "%25").replace('+', "%2B");
    let call = Call { query: &query, ..call };
    let json = match (Operation::find(name, puzzle).unwrap().run)(&call) {
        Ok(reply) => reply.body,
        Err(error) => list_symbols(error, &call).to_problem(call.caller, call.limits).to_json(),
    };
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert!(json["detail"].as_str().is_none_or(|detail| detail.chars().count() < 600), "{json}");
    json
}

/// Checks what `/read/{target}` makes of a body. `expected` is the rows with a space between them.
#[track_caller]
pub fn reads_as(target: &str, body: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(rows_of(&post(&format!("read/{target}"), body)), expected);
}

#[track_caller]
pub fn rows_of(answer: &Value) -> String {
    let rows = answer["grid"].as_array().unwrap_or_else(|| panic!("{answer}"));
    rows.iter().map(|row| row.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Checks that `/read/{target}` refuses a body with this code and these words, and returns the problem.
#[track_caller]
pub fn refuses(target: &str, body: impl AsRef<[u8]>, code: &str, words: &str) -> Value {
    expect_problem(post(&format!("read/{target}"), body), code, words)
}

#[track_caller]
pub fn expect_problem(problem: Value, code: &str, words: &str) -> Value {
    assert!(problem["code"] == code && problem["detail"].as_str().unwrap().contains(words), "{problem}");
    problem
}
