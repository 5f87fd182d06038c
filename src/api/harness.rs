//! Calls the code under test as a handler would.

use std::fmt;
use std::slice::ChunksExact;

use serde_json::Value;

use super::call::{Call, Limits};
use super::catalog::Operation;
use super::grid_field::GridField;
use super::merge;
use super::requests::{BreakWallRequest, KeysRequest};
use super::symbols::run_listing_symbols;
use super::view::View;
use crate::budget::Budget;
use crate::maze::Preset;

/// Rows of a preset's own symbols.
#[derive(PartialEq)]
pub struct Symbols {
    pub preset: Preset,
    pub cols: usize,
    pub bytes: Vec<u8>,
}

impl Symbols {
    pub fn rows(&self) -> usize {
        self.bytes.len() / self.cols
    }

    pub fn lines(&self) -> ChunksExact<'_, u8> {
        self.bytes.chunks_exact(self.cols)
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:?}", self.preset)?;
        self.lines().try_for_each(|line| writeln!(f, "{}", line.escape_ascii()))
    }
}

/// The grid of a keys or break-wall request, or the code of its error.
pub fn read_grid(preset: Preset, query: &str, body: &[u8]) -> Result<Symbols, &'static str> {
    read_grid_within(preset, query, body, &Budget::unlimited())
}

pub fn read_grid_within(
    preset: Preset,
    query: &str,
    body: &[u8],
    budget: &Budget,
) -> Result<Symbols, &'static str> {
    let call = Call::new(query, body, Limits::NONE, budget);
    let grid = if preset == Preset::Keys {
        merge::parse::<KeysRequest, View>(&call).map(|(request, ..)| request.grid)
    } else {
        merge::parse::<BreakWallRequest, View>(&call).map(|(request, ..)| request.grid)
    };
    let GridField { preset, cells } = grid.map_err(|error| error.code().name())?;
    Ok(Symbols { preset, cols: cells.cols, bytes: cells.bytes })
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
    let json = match run_listing_symbols(Operation::find(name, puzzle).unwrap().run, &call) {
        Ok(reply) => reply.body,
        Err(error) => error.to_problem(call.caller, call.limits).to_json(),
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
