//! The answers to requests that match no route.

use axum::http::{Method, Uri};

use crate::api::{Code, Problem};
use crate::input::quoted;

pub async fn not_found(uri: Uri) -> Problem {
    let path = quoted(uri.path());
    let detail = format!(
        "There is nothing at {path}. POST a maze to /solve/keys, /solve/break-wall or /solve/level, or see /docs."
    );
    Problem::new(Code::NotFound, detail)
}

/// Words a 405. axum adds the `Allow` header.
pub async fn method_not_allowed(method: Method, allowed: Method) -> Problem {
    let detail = format!("This route does not take {}. Use {allowed}.", quoted(method.as_str()));
    Problem::new(Code::MethodNotAllowed, detail)
}
