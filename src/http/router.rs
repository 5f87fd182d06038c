//! The list of routes. The router and `openapi.yaml` are both made from it.

use std::sync::Arc;

use axum::Router;
use axum::http::Method;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::handlers::{batch, check, examine, fallback, pages, read, service, solve};
use super::openapi::ApiDoc;

pub fn post_routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(ApiDoc::openapi())
        .routes(routes!(solve::solve_keys))
        .routes(routes!(solve::solve_break_wall))
        .routes(routes!(solve::solve_level))
        .routes(routes!(check::check_keys))
        .routes(routes!(check::check_break_wall))
        .routes(routes!(check::check_level))
        .routes(routes!(examine::audit_level))
        .routes(routes!(examine::distances_level))
        .routes(routes!(batch::batch))
        .routes(routes!(read::read_keys))
        .routes(routes!(read::read_break_wall))
        .routes(routes!(read::read_level))
}

pub fn get_routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(service::health))
        .routes(routes!(service::metrics))
        .routes(routes!(pages::openapi))
        .routes(routes!(pages::playground))
        .routes(routes!(pages::docs))
        .routes(routes!(pages::docs_folder))
        .routes(routes!(pages::asset))
}

pub fn build() -> Router<Arc<App>> {
    let taking = |allowed: Method, routes| {
        Router::from(routes)
            .method_not_allowed_fallback(|method| fallback::method_not_allowed(method, allowed))
    };
    taking(Method::POST, post_routes()).merge(taking(Method::GET, get_routes())).fallback(fallback::not_found)
}
