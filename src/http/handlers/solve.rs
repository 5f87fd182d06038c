//! The three puzzles.
//!
//! `Upload` receives the body. The operation of the same name in `api` then validates the request, solves the maze
//! and writes the answer, and `blocking::spawn` runs all of that in `spawn_blocking`.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;

use crate::api::{
    self, BreakWallAnswer, BreakWallRequest, KeysAnswer, KeysRequest, LevelAnswer, LevelRequest, Query, View,
};
use crate::http::app::App;
use crate::http::blocking;
use crate::http::extract::Upload;
use crate::http::openapi::PostErrors;

/// Find a shortest route through keys and doors
///
/// `.` is floor, `#` a wall, `0` or `@` the start and `1` an exit. A lower-case key opens the upper-case doors of
/// its letter and is never used up.
#[utoipa::path(
    post,
    path = "/solve/keys",
    operation_id = "solveKeys",
    tag = "Solve",
    params(Query<KeysRequest>, Query<View>),
    request_body(content(
        (KeysRequest = "application/json", examples(
            ("basic" = (value = json!({"grid": ["b0.B1"], "include_path": true}))),
            ("every_key" = (value = json!({"grid": ["@.a#", "#A##", "b..c"], "objective": "all_keys"}))),
            ("legend" = (value = json!({
                "grid": ["SX E", "    "],
                "legend": {"X": "#", " ": ".", "S": "0", "E": "1"},
            }))),
            ("no_route" = (value = json!({"grid": ["0.C.c.1"]}))),
        )),
        (String = "text/plain", example = "2 5\nb0.#.\n.#.B1\n"),
    )),
    responses(
        (status = OK, description = "A route, or why there is none.", content(
            (KeysAnswer = "application/json"),
            (String = "text/plain"),
            (String = "image/svg+xml"),
        )),
        PostErrors,
    ),
)]
pub async fn solve_keys(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::solve_keys).await
}

/// Find a shortest route that may break walls
///
/// `0` or `.` is floor and `1` or `#` a wall. Entering a wall breaks it. Of the shortest routes, the answer is one
/// that breaks the fewest.
#[utoipa::path(
    post,
    path = "/solve/break-wall",
    operation_id = "solveBreakWall",
    tag = "Solve",
    params(Query<BreakWallRequest>, Query<View>),
    request_body(content(
        (BreakWallRequest = "application/json", examples(
            ("basic" = (value = json!({"grid": ["010", "110"], "include_path": true}))),
            ("chosen_ends" = (value = json!({
                "grid": [[0, 1, 1, 0], [0, 1, 0, 0]],
                "max_breaks": 2,
                "start": [0, 3],
                "goal": [0, 0],
            }))),
            ("legend" = (value = json!({"grid": "-1,17,-1\n-1,3,-1\n", "legend": {"-1": ".", "1-40": "#"}}))),
            ("no_route" = (value = json!({"grid": ["01110"], "include_path": true}))),
        )),
        (String = "text/plain", example = "3 4 2\n0110\n0110\n0110\n"),
    )),
    responses(
        (status = OK, description = "A route, or why there is none.", content(
            (BreakWallAnswer = "application/json"),
            (String = "text/plain"),
            (String = "image/svg+xml"),
        )),
        PostErrors,
    ),
)]
pub async fn solve_break_wall(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::solve_break_wall).await
}

/// Find a cheapest route through a game level
///
/// `.` or `0` is floor, `#` or `1` a wall, `S` the start and `E` an exit. The legend describes every other tile:
/// terrain with a cost, pickups, doors, targets, thin walls, one-way tiles, ice, portals, warps, switches and gates. A
/// move costs what the cell that it enters costs, plus `turn_cost` for each quarter turn. The level ends on an exit once
/// every target has been visited and no slide or warp forces a move. With no exit, it ends as soon as the rest holds.
#[utoipa::path(
    post,
    path = "/solve/level",
    operation_id = "solveLevel",
    tag = "Solve",
    params(Query<LevelRequest>, Query<View>),
    request_body(content(
        (LevelRequest = "application/json", examples(
            ("basic" = (value = json!({
                "grid": ["k.S~D.E"],
                "legend": {"k": {"gives": "key"}, "D": {"spends": "key"}, "~": {"cost": 3}},
                "include_path": true,
            }))),
            ("diagonals" = (value = json!({"grid": ["S.#", "...", "#.E"], "diagonal": "both_sides_open"}))),
            ("no_route" = (value = json!({
                "grid": ["S%%E"],
                "legend": {"%": {"spends": "bomb"}},
                "inventory": {"bomb": 1},
            }))),
            ("shop" = (value = json!({
                "grid": ["S$s.DDE"],
                "legend": {
                    "$": {"gives": {"coin": 5}},
                    "s": {"spends": {"coin": 5}, "gives": "key"},
                    "D": {"spends": "key", "joined": true},
                },
                "include_path": true,
            }))),
            ("switch_and_ice" = (value = json!({
                "grid": ["sS~~|", "###EG"],
                "legend": {"s": {"toggles": "red"}, "G": {"open_when": "red"}, "~": "ice", "|": {"walls": "R"}},
                "include_path": true,
            }))),
            ("turning" = (value = json!({
                "grid": ["S..", "..."],
                "coordinates": "xy",
                "goal": [2, 1],
                "turn_cost": 10,
                "facing": "R",
            }))),
            ("terrain" = (value = json!({
                "grid": [[1, 9, 1], [1, 2, 1]],
                "legend": {"1-9": "cost"},
                "start": [0, 0],
                "goal": [0, 2],
            }))),
        )),
        (String = "text/plain", example = "S#E\n...\n"),
    )),
    responses(
        (status = OK, description = "A route, or why there is none.", content(
            (LevelAnswer = "application/json"),
            (String = "text/plain"),
            (String = "image/svg+xml"),
        )),
        PostErrors,
    ),
)]
pub async fn solve_level(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::solve_level).await
}
