//! The parts of `openapi.yaml` that belong to no single route: its introduction, and the error responses.

use std::collections::BTreeMap;

use serde_json::json;
use utoipa::openapi::header::HeaderBuilder;
use utoipa::openapi::{ContentBuilder, Object, Ref, RefOr, Response, ResponseBuilder, Type};
use utoipa::{IntoResponses, Modify, OpenApi};

use crate::api::{Code, Format, Problem};

/// The tag of the routes that serve pages. They are no part of the API, and `openapi.yaml` leaves them out.
pub const UNLISTED: &str = "Unlisted";

const INTRODUCTION: &str = "\
Exact shortest routes through grid mazes. A cell is `[row, col]`, counted from 0, with row 0 on top; with \
`coordinates=xy` it is `[x, y]`. A move is one cell up, down, left or right; a level may also allow diagonals and jumps. \
A maze with no route is an answer (200), and `blocked` says why.

The body decides how it is read, not `Content-Type`: `{` begins a JSON request, `[` a JSON grid alone, and \
anything else is the grid as text. It is UTF-8, or UTF-16 with a byte-order mark. Every field but `grid` may \
come in the query instead. A `multipart/form-data` body holds one maze, such as a Tiled map, with the files that it \
refers to; a part that is named after an option gives that option.

Every response carries `X-Request-Id`, the client's own if it sent one. Later releases may add fields, event \
kinds and error codes, accept what is refused today, pick another of several equally good routes, and change \
wording and drawings.";

#[derive(OpenApi)]
#[openapi(
    info(description = INTRODUCTION),
    servers(
        (url = ".", description = "The service that this document was fetched from"),
        (url = "http://localhost:8080", description = "A service on this machine, with default settings"),
    ),
    components(schemas(Problem, Format)),
    modifiers(&ErrorResponses),
)]
pub struct ApiDoc;

/// The errors of every POST route.
pub struct PostErrors;

impl IntoResponses for PostErrors {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        references(&[400, 408, 413, 422, 500, 503])
    }
}

/// A batch may also name an operation that does not exist.
pub struct BatchErrors;

impl IntoResponses for BatchErrors {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        PostErrors::responses().into_iter().chain(references(&[404])).collect()
    }
}

/// The errors of every GET route.
pub struct GetErrors;

impl IntoResponses for GetErrors {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        references(&[405])
    }
}

fn response_name(status: u16) -> String {
    format!("Error{status}")
}

fn references(statuses: &[u16]) -> BTreeMap<String, RefOr<Response>> {
    let reference = |status| Ref::from_response_name(response_name(status)).into();
    statuses.iter().map(|&status| (status.to_string(), reference(status))).collect()
}

/// Adds a response for each status, which lists the codes that have it.
struct ErrorResponses;

impl Modify for ErrorResponses {
    fn modify(&self, document: &mut utoipa::openapi::OpenApi) {
        let responses = &mut document.components.get_or_insert_default().responses;
        for codes in Code::ALL.chunk_by(|a, b| a.status() == b.status()) {
            responses.insert(response_name(codes[0].status()), error_response(codes).into());
        }
    }
}

fn error_response(codes: &[Code]) -> Response {
    let lines: Vec<String> =
        codes.iter().map(|code| format!("- `{}`: {}", code.name(), code.meaning())).collect();
    let content = ContentBuilder::new()
        .schema(Some(Ref::from_schema_name("Problem")))
        .example(Some(json!(Problem::new(codes[0], codes[0].meaning()))));
    let mut response = ResponseBuilder::new()
        .description(lines.join("\n"))
        .content("application/problem+json", content.build());
    if codes.contains(&Code::Overloaded) {
        let header = HeaderBuilder::new().description(Some("Seconds to wait."));
        response =
            response.header("Retry-After", header.schema(Some(Object::with_type(Type::Integer))).build());
    }
    response.build()
}
