//! The routes and their handlers.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::connection::BodyWasRead;
use super::layers::LogIfAbandoned;
use super::{App, admission, body, metrics, pages};
use crate::pipeline::Operation;
use crate::problem::{Code, Problem, quoted};

pub fn router(app: Arc<App>) -> Router {
    let mut router = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::report))
        .route("/openapi.yaml", get(pages::openapi))
        .route("/", get(pages::playground))
        .route("/docs", get(pages::docs))
        .route("/assets/{name}", get(pages::asset));
    for (path, operation) in Operation::ROUTES {
        let handler = move |State(app), request| async move {
            let log = LogIfAbandoned::new();
            let response = operate(app, operation, request).await;
            log.answered();
            response
        };
        router = router.route(path, post(handler));
    }
    router
        .fallback(async |uri| not_found(&uri))
        .method_not_allowed_fallback(method_not_allowed)
        .with_state(app)
}

async fn operate(app: Arc<App>, operation: Operation, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let body = match body::receive(body, &app).await {
        Ok(body) => body,
        Err(failure) => return admission::refusal(&app, failure).into_response(),
    };
    let (uri, max_cells) = (head.uri, app.settings.max_cells);
    let done = admission::run(&app, body, move |body, budget| {
        operation.run(uri.query().unwrap_or_default(), body, max_cells, budget)
    });
    let mut response = match done.await {
        Ok((media_type, answer)) => typed(media_type, Bytes::from_owner(answer)),
        Err(failure) => admission::refusal(&app, failure).into_response(),
    };
    response.extensions_mut().insert(BodyWasRead);
    response
}

async fn health() -> Response {
    typed("application/json", concat!(r#"{"status":"ok","version":""#, env!("CARGO_PKG_VERSION"), r#""}"#))
}

pub fn not_found(uri: &Uri) -> Response {
    let path = quoted(uri.path());
    let detail =
        format!("There is nothing at {path}. POST a maze to /solve/keys or /solve/break-wall, or see /docs.");
    Code::NotFound.because(detail).into_response()
}

async fn method_not_allowed(method: Method, uri: Uri) -> Response {
    let allowed = if Operation::ROUTES.iter().any(|route| route.0 == uri.path()) { "POST" } else { "GET" };
    let detail = format!("This route does not take {}. Use {allowed}.", quoted(method.as_str()));
    Code::MethodNotAllowed.because(detail).into_response()
}

pub fn typed(media_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = typed("application/problem+json", serde_json::to_vec(&self).unwrap_or_default());
        *response.status_mut() =
            StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        if self.code == Code::Overloaded.name() {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
