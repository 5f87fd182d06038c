//! Many mazes in one request.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequest, Path, Request, State};
use axum::response::Response;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{ObjectBuilder, Required, Type};
use utoipa::{IntoParams, ToSchema};

use crate::api::{Code, OPERATIONS, Operation, Problem};
use crate::http::app::App;
use crate::http::batch;
use crate::http::extract::Upload;
use crate::http::openapi::BatchErrors;

/// Answer many mazes at once
///
/// The body is JSON Lines. Each line is a JSON request for `/{operation}/{puzzle}`, or a grid alone as an array or a
/// string. A request may also have an `id`, which is any JSON value. Blank lines are skipped, and a batch has at
/// most 100,000 requests.
///
/// The answer is streamed, with one line for each request and in the same order. It is that route's answer or problem,
/// with the `line` of the request, counted from 1, and its `id`. One bad line spoils no other, and each has the time and
/// memory limits of one request.
#[utoipa::path(
    post,
    path = "/batch/{operation}/{puzzle}",
    operation_id = "batch",
    tag = "Batch",
    params(
        BatchPath,
        (
            "options" = Option<BTreeMap<String, String>>, Query, nullable = false, style = Form, explode,
            example = json!({}),
            description = "Any of that route's query parameters but `format`. They apply to every line.",
        ),
    ),
    request_body(content(
        (String = "application/x-ndjson", example = "{\"id\": \"a\", \"grid\": [\"010\"]}\n[\"0110\"]\n"),
        (inline(BatchFile) = "application/octet-stream"),
    )),
    responses(
        (status = OK, description = "A line for each request.", body = String, content_type = "application/x-ndjson"),
        BatchErrors,
    ),
)]
pub async fn batch(
    State(app): State<Arc<App>>,
    names: Result<Path<(String, String)>, PathRejection>,
    request: Request,
) -> Result<Response, Problem> {
    let operation = names.ok().and_then(|Path((name, puzzle))| Operation::find(&name, &puzzle));
    let operation = operation.ok_or_else(no_such_batch)?;
    let upload = Upload::from_request(request, &app).await?;
    Ok(batch::spawn(app, upload, operation).await)
}

fn no_such_batch() -> Problem {
    let routes: Vec<String> =
        OPERATIONS.iter().map(|route| format!("{}/{}", route.name, route.puzzle)).collect();
    Problem::new(
        Code::NotFound,
        format!("There is no such batch. After /batch/ comes one of {}.", routes.join(", ")),
    )
}

/// A file of JSON Lines, for tools that do not know their media type.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct BatchFile(#[expect(dead_code, reason = "it only stands for a schema")] Vec<u8>);

/// The two path parameters as `openapi.yaml` shows them, with the choices that the list of operations has.
struct BatchPath;

impl IntoParams for BatchPath {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let names = OPERATIONS.iter().map(|operation| operation.name).collect();
        let puzzles = OPERATIONS.iter().map(|operation| operation.puzzle).collect();
        vec![
            path_parameter("operation", names, "solve", "`audit` and `distances` take only `level`."),
            path_parameter("puzzle", puzzles, "break-wall", "The puzzle of every line."),
        ]
    }
}

fn path_parameter(name: &str, choices: BTreeSet<&str>, example: &str, description: &str) -> Parameter {
    ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Path)
        .required(Required::True)
        .description(Some(description))
        .schema(Some(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(choices))))
        .example(Some(example.into()))
        .build()
}
