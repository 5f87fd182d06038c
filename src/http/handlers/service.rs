//! The routes for whoever runs the service.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::app::App;
use crate::http::openapi::GetErrors;
use crate::http::response::with_media_type;

#[derive(Serialize, ToSchema)]
struct Health {
    status: Status,
    version: &'static str,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = HealthStatus)]
enum Status {
    Ok,
}

const HEALTHY: Health = Health { status: Status::Ok, version: env!("CARGO_PKG_VERSION") };

/// Check that the service is up
#[utoipa::path(
    get,
    path = "/healthz",
    tag = "Service",
    responses((status = OK, description = "OK", body = Health, example = json!(HEALTHY)), GetErrors),
)]
pub async fn health() -> Response {
    with_media_type("application/json", serde_json::to_vec(&HEALTHY).unwrap_or_default())
}

/// Get metrics for Prometheus
#[utoipa::path(
    get,
    path = "/metrics",
    tag = "Service",
    responses((status = OK, description = "OK", body = String, example = "maze_searches_running 0\n"), GetErrors),
)]
pub async fn metrics(State(app): State<Arc<App>>) -> Response {
    let App { settings, memory, lanes, metrics, .. } = &*app;
    metrics.running.set((settings.workers - lanes.free_workers()) as i64);
    metrics.queued.set((settings.max_queue - lanes.free_queue_places()) as i64);
    metrics.memory_charged.set(memory.used() as i64);
    metrics.memory_limit.set(settings.memory_bytes() as i64);
    with_media_type("text/plain; version=0.0.4; charset=utf-8", metrics.report())
}
