//! The questions about a level as a whole: its audit, and its distance map.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;

use crate::api::{self, AuditAnswer, DistancesAnswer, DistancesRequest, LevelRequest, Query, View};
use crate::http::app::App;
use crate::http::blocking;
use crate::http::extract::Upload;
use crate::http::openapi::PostErrors;

/// Find out whether a player can get stuck in a level
///
/// Takes what `/solve/level` takes and gives what that gives. If the level can be finished, it adds a play that loses
/// if there is one, what no play can reach, and the pickups and items that the level can do without. A play is any legal
/// sequence of moves from the start.
#[utoipa::path(
    post,
    path = "/audit/level",
    operation_id = "auditLevel",
    tag = "Examine",
    params(Query<LevelRequest>, Query<View>),
    request_body(content(
        (LevelRequest = "application/json", examples(
            ("trap" = (value = json!({
                "grid": [".DkSDE"],
                "legend": {"k": {"gives": "key"}, "D": {"spends": "key"}},
            }))),
            ("spare_key" = (value = json!({
                "grid": ["kSkDE#k"],
                "legend": {"k": {"gives": "key"}, "D": {"spends": "key"}},
            }))),
        )),
        (String = "text/plain", example = "S#E\n...\n"),
    )),
    responses(
        (status = OK, description = "The audit. As text it is a report, and as SVG it shows the play that loses.", content(
            (AuditAnswer = "application/json"),
            (String = "text/plain"),
            (String = "image/svg+xml"),
        )),
        PostErrors,
    ),
)]
pub async fn audit_level(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::audit_level).await
}

/// Map the least cost for every cell of a level
///
/// The level is taken as it stands: nothing is picked up, spent or switched, and nothing ends it. A tile with `spends` or
/// `open_when` is a wall, and so is one that needs an item that the inventory lacks. There may be several starts. A grid
/// with ice is refused, since a cell then has no one best move.
#[utoipa::path(
    post,
    path = "/distances/level",
    operation_id = "distancesLevel",
    tag = "Examine",
    params(Query<DistancesRequest>, Query<View>),
    request_body(content(
        (DistancesRequest = "application/json", examples(
            ("from_start" = (value = json!({"grid": ["S#.", "..."]}))),
            ("to_exit" = (value = json!({"grid": [".#E", "..."], "direction": "to_exit"}))),
        )),
        (String = "text/plain", example = "S#.\n...\n"),
    )),
    responses(
        (status = OK, description = "The map. As text it is a table, and as SVG a heat map.", content(
            (DistancesAnswer = "application/json"),
            (String = "text/plain"),
            (String = "image/svg+xml"),
        )),
        PostErrors,
    ),
)]
pub async fn distances_level(State(app): State<Arc<App>>, upload: Upload) -> Response {
    blocking::spawn(app, upload, api::distances_level).await
}
