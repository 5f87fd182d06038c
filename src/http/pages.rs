//! The files that are embedded in the binary.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Uri};
use axum::response::Response;

use super::routes::{not_found, typed};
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

pub async fn playground() -> Response {
    file(HTML, OWN_FILES_ONLY, web::PLAYGROUND)
}

pub async fn docs() -> Response {
    file(HTML, WITH_INLINE_STYLES, web::DOCS)
}

pub async fn openapi() -> Response {
    file("application/yaml", OWN_FILES_ONLY, include_str!("../../openapi.yaml"))
}

pub async fn asset(uri: Uri) -> Response {
    let name = uri.path().trim_start_matches("/assets/");
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    let own = web::ASSETS.iter().find(|asset| asset.0 == name).map(|asset| Bytes::from(asset.1));
    own.or_else(|| swagger_ui(name))
        .map_or_else(|| not_found(&uri), |bytes| file(media_type, OWN_FILES_ONLY, bytes))
}

fn swagger_ui(name: &str) -> Option<Bytes> {
    if !["swagger-ui.css", "swagger-ui-bundle.js"].contains(&name) {
        return None;
    }
    let found = utoipa_swagger_ui::serve(name, Arc::default()).ok()??;
    Some(Bytes::from_owner(found.bytes))
}

fn file(media_type: &'static str, policy: &'static str, content: impl Into<Body>) -> Response {
    let mut response = typed(media_type, content);
    // With no-cache, a browser never mixes the modules of two releases.
    let headers =
        [(CONTENT_SECURITY_POLICY, policy), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-cache")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
