//! Bytes and problems as HTTP responses.

use axum::body::Body;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use thiserror::Error;

use crate::api::{Code, Problem};

/// Marks a response that was made after the request's whole body had arrived. Its connection can be used again.
#[derive(Clone)]
pub struct BodyWasRead;

/// Breaks a streamed answer off. Its status has been sent already, so only the log and the metrics learn the true one.
#[derive(Debug, Error)]
#[error("the answer was cut off: {}", .0.name())]
pub struct CutOff(pub Code);

pub fn with_media_type(media_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = with_media_type("application/problem+json", self.to_json());
        *response.status_mut() =
            StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        if self.code == Code::Overloaded {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
