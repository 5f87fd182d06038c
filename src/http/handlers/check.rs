//! Grading a client's own route, on each of the three puzzles.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;

use crate::api::{self, BreakWallCheckRequest, CheckAnswer, KeysCheckRequest, LevelCheckRequest, Query};
use crate::http::app::App;
use crate::http::blocking;
use crate::http::extract::Upload;
use crate::http::openapi::PostErrors;

/// Check a route through keys and doors
///
/// Takes a maze as `/solve/keys` does, and a route as `directions` or `path`. Says whether the route is legal and
/// optimal, and where it first goes wrong. If the body is text, the route goes in the query:
/// `?directions=LRRDRR` for the text example.
#[utoipa::path(
    post,
    path = "/check/keys",
    operation_id = "checkKeys",
    tag = "Check",
    params(Query<KeysCheckRequest>),
    request_body(content(
        (KeysCheckRequest = "application/json", examples(
            ("optimal" = (value = json!({"grid": ["b0.B1"], "directions": "LRRRR"}))),
            ("locked" = (value = json!({"grid": ["b0.B1"], "directions": "right right right"}))),
        )),
        (String = "text/plain", example = "2 5\nb0.#.\n.#.B1\n"),
    )),
    responses((status = OK, description = "The route's grade.", body = CheckAnswer), PostErrors),
)]
pub async fn check_keys(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::check_keys).await
}

/// Check a route that may break walls
///
/// Takes a maze as `/solve/break-wall` does, and a route as `directions` or `path`. Each move costs 1, so `best_cost`
/// is one less than that route's `distance`. A broken wall stays broken. If the body is text, the route goes in the
/// query: `?directions=RRRDD` for the text example.
#[utoipa::path(
    post,
    path = "/check/break-wall",
    operation_id = "checkBreakWall",
    tag = "Check",
    params(Query<BreakWallCheckRequest>),
    request_body(content(
        (BreakWallCheckRequest = "application/json", examples(
            ("astray" = (value = json!({"grid": ["000", "010"], "max_breaks": 0, "directions": "DURRR"}))),
            ("as_cells" = (value = json!({"grid": ["010"], "path": [[0, 0], [0, 1], [0, 2]]}))),
        )),
        (String = "text/plain", example = "3 4 2\n0110\n0110\n0110\n"),
    )),
    responses((status = OK, description = "The route's grade.", body = CheckAnswer), PostErrors),
)]
pub async fn check_break_wall(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::check_break_wall).await
}

/// Check a route through a game level
///
/// Takes a level as `/solve/level` does, and a route as `directions` or `path`. Every cheapest route counts as optimal,
/// not only the one that `/solve/level` gives. If the body is text, the route goes in the query:
/// `?directions=DRRU` for the text example.
#[utoipa::path(
    post,
    path = "/check/level",
    operation_id = "checkLevel",
    tag = "Check",
    params(Query<LevelCheckRequest>),
    request_body(content(
        (LevelCheckRequest = "application/json", examples(
            ("detour" = (value = json!({
                "grid": ["S~E", "..."],
                "legend": {"~": {"cost": 5}},
                "directions": "RR",
            }))),
        )),
        (String = "text/plain", example = "S#E\n...\n"),
    )),
    responses((status = OK, description = "The route's grade.", body = CheckAnswer), PostErrors),
)]
pub async fn check_level(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::check_level).await
}
