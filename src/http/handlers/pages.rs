//! The files that are embedded in the binary: the playground, the API reference and `openapi.yaml`.

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Uri};
use axum::response::{IntoResponse, Redirect, Response};

use super::fallback::not_found;
use crate::http::openapi::{GetErrors, UNLISTED};
use crate::http::response::with_media_type;
use crate::web;

macro_rules! policy {
    ($styles:literal) => {
        concat!(
            "default-src 'none'; script-src 'self'; style-src ",
            $styles,
            "; img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; ",
            "frame-ancestors 'none'"
        )
    };
}

const OWN_FILES_ONLY: &str = policy!("'self'");
/// Swagger UI sets styles inline.
const WITH_INLINE_STYLES: &str = policy!("'self' 'unsafe-inline'");
const HTML: &str = "text/html; charset=utf-8";

#[utoipa::path(get, path = "/", tag = UNLISTED)]
pub async fn playground() -> Response {
    file(HTML, OWN_FILES_ONLY, web::PLAYGROUND)
}

#[utoipa::path(get, path = "/docs", tag = UNLISTED)]
pub async fn docs() -> Response {
    file(HTML, WITH_INLINE_STYLES, web::DOCS)
}

/// The page's links are relative, so it works at one address only.
#[utoipa::path(get, path = "/docs/", tag = UNLISTED)]
pub async fn docs_folder() -> Redirect {
    Redirect::permanent("../docs")
}

/// Get this document
#[utoipa::path(
    get,
    path = "/openapi.yaml",
    tag = "Service",
    responses(
        (status = OK, description = "OK", content(("application/yaml", example = "openapi: 3.1.0\n"))),
        GetErrors,
    ),
)]
pub async fn openapi() -> Response {
    file("application/yaml", OWN_FILES_ONLY, include_str!("../../../openapi.yaml"))
}

#[utoipa::path(get, path = "/assets/{*name}", tag = UNLISTED)]
pub async fn asset(uri: Uri) -> Response {
    match web::asset(uri.path().trim_start_matches("/assets/")) {
        Some((media_type, bytes)) => file(media_type, OWN_FILES_ONLY, bytes),
        None => not_found(uri).await.into_response(),
    }
}

fn file(media_type: &'static str, policy: &'static str, content: impl Into<Body>) -> Response {
    let mut response = with_media_type(media_type, content);
    // With no-cache, a browser never mixes the modules of two releases.
    let headers =
        [(CONTENT_SECURITY_POLICY, policy), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-cache")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
