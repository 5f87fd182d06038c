//! Makes `openapi.yaml` from the routes, fields, error codes and answer types, and fails if the file differs.
//!
//! After a change, run `UPDATE_OPENAPI=1 cargo test --lib openapi`.

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use crate::input::{Field, Puzzle};
use crate::maze::{Budget, MOST_CELLS};
use crate::output::{BreakWallAnswer, KeysAnswer};
use crate::pipeline::Operation;
use crate::problem::{Code, Problem};

#[derive(OpenApi)]
#[openapi(components(schemas(KeysAnswer, BreakWallAnswer, Problem)))]
struct Derived;

const INTRODUCTION: &str = "\
Exact shortest routes through grid mazes. A cell is `[row, col]`, counted from 0, with row 0 on top. A move is \
one cell up, down, left or right. A maze with no route is an answer (200), and `blocked` says why.

The body decides how it is read, not `Content-Type`: `{` begins a JSON request, `[` a JSON grid alone, and \
anything else is the grid as text. It is UTF-8, or UTF-16 with a byte-order mark. Every field but `grid` may \
come in the query instead.

Every response carries `X-Request-Id`, the client's own if it sent one. Later releases may add fields, event \
kinds and error codes, accept what is refused today, pick another of several equally good routes, and change \
wording and drawings.";

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn type_name(puzzle: Puzzle) -> &'static str {
    if puzzle == Puzzle::Keys { "Keys" } else { "BreakWall" }
}

/// Defaults stand in the descriptions: a schema `default` makes generated clients require the field.
fn field(field: Field, puzzle: Puzzle) -> (&'static str, Value) {
    let cell =
        json!({"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2});
    match (field, puzzle) {
        (Field::Grid, _) => (
            "Row strings (a cell a character), arrays of characters or integers, or text. Text may be packed or \
             set apart by commas, semicolons, tabs or spaces, and may have a judge's size line: `rows cols`, \
             `cols rows` or, on break-wall, `rows cols max_breaks`.",
            json!({"anyOf": [
                {"type": "array", "items": {"type": "string"}},
                {"type": "array", "items": {"type": "array", "items": {"type": ["string", "integer"]}}},
                {"type": "string"},
            ]}),
        ),
        (Field::IncludePath, _) => (
            "Adds `path`, `directions` and `events`, or `blocked.walls`. Default: false.",
            json!({"type": "boolean"}),
        ),
        (Field::Objective, _) => (
            "`exit` (the default) ends at the nearest exit; `all_keys` ends on holding every key letter.",
            json!({"type": "string", "enum": ["exit", "all_keys"]}),
        ),
        (Field::MaxBreaks, _) => (
            "How many walls may be broken. Default: 1.",
            json!({"type": "integer", "minimum": 0, "maximum": u32::MAX}),
        ),
        (Field::Start, Puzzle::Keys) => {
            ("`[row, col]` to start at; the grid's own starts become floor.", cell)
        }
        (Field::Goal, Puzzle::Keys) => ("`[row, col]` to reach; the grid's own exits become floor.", cell),
        (Field::Start, Puzzle::BreakWall) => {
            ("`[row, col]` to start at, not a wall. Default: top left.", cell)
        }
        (Field::Goal, Puzzle::BreakWall) => {
            ("`[row, col]` to reach; a wall costs a break. Default: bottom right.", cell)
        }
        (Field::Legend, _) => (
            "Translates your symbols to this puzzle's. A key is one character, a 32-bit integer, a range such as \
             `1-40`, or `other`. Tiled's flipped tiles count as unflipped unless they are named.",
            json!({"type": "object", "additionalProperties": {"type": "string", "minLength": 1, "maxLength": 1}}),
        ),
        (Field::Format, _) => (
            "`json` (the default); `text`, the distance alone or with `include_path` a drawing; or `svg`, a \
             picture of up to 1,048,576 cells. Errors are always JSON.",
            json!({"type": "string", "enum": ["json", "text", "svg"]}),
        ),
    }
}

fn request_schema(puzzle: Puzzle) -> Value {
    let properties = Field::in_body(puzzle).map(|name| {
        let (description, mut schema) = field(name, puzzle);
        schema["description"] = description.into();
        (name.name().to_owned(), schema)
    });
    json!({"type": "object", "required": ["grid"], "additionalProperties": false, "properties": Map::from_iter(properties)})
}

fn parameter(name: Field, puzzle: Puzzle) -> Value {
    let (description, schema) = field(name, puzzle);
    let mut parameter = json!({"name": name.name(), "in": "query", "description": description});
    match name {
        // As a string, so that tools neither spread it over the query nor fill in a sample.
        Field::Legend => parameter["schema"] = json!({"type": "string"}),
        Field::Start | Field::Goal => (parameter["explode"], parameter["schema"]) = (false.into(), schema),
        _ => parameter["schema"] = schema,
    }
    parameter
}

/// Named requests, and one as text.
fn examples(puzzle: Puzzle) -> ([(&'static str, Value); 4], &'static str) {
    match puzzle {
        Puzzle::Keys => (
            [
                ("with_path", json!({"grid": ["b0.B1"], "include_path": true})),
                ("all_keys", json!({"grid": ["@.a#", "#A##", "b..c"], "objective": "all_keys"})),
                ("shut", json!({"grid": ["0.C.c.1"]})),
                (
                    "legend",
                    json!({"grid": ["SX E", "    "], "legend": {"X": "#", " ": ".", "S": "0", "E": "1"}}),
                ),
            ],
            "2 5\nb0.#.\n.#.B1\n",
        ),
        Puzzle::BreakWall => (
            [
                ("with_path", json!({"grid": ["010", "110"], "include_path": true})),
                (
                    "any_ends",
                    json!({"grid": [[0, 1, 1, 0], [0, 1, 0, 0]], "max_breaks": 2, "start": [0, 3], "goal": [0, 0]}),
                ),
                ("shut", json!({"grid": ["01110"], "include_path": true})),
                ("legend", json!({"grid": "-1,17,-1\n-1,3,-1\n", "legend": {"-1": ".", "1-40": "#"}})),
            ],
            "3 4 2\n0110\n0110\n0110\n",
        ),
    }
}

fn post(operation: Operation) -> Value {
    let (Operation::Solve(puzzle) | Operation::Read(puzzle)) = operation;
    let (name, solves) = (type_name(puzzle), operation == Operation::Solve(puzzle));
    let (summary, description) = match operation {
        Operation::Solve(Puzzle::Keys) => (
            "Find a shortest route through keys and doors",
            "`.` is floor, `#` a wall, `0` or `@` the start and `1` an exit. A lower-case key opens the upper-case \
             doors of its letter and is never used up.",
        ),
        Operation::Solve(Puzzle::BreakWall) => (
            "Find a shortest route that may break walls",
            "`0` or `.` is floor and `1` or `#` a wall. Entering a wall breaks it. Of the shortest routes, the \
             answer is one that breaks the fewest.",
        ),
        Operation::Read(_) => (
            "Show how a request is read, without solving it",
            "Takes what the matching `/solve` route takes, and returns it as clean JSON: row strings with the \
             legend applied, and the options that were given. It needs no start or exit, and ignores `format`.",
        ),
    };
    let (requests, text) = examples(puzzle);
    let named = |value: &dyn Fn(&Value) -> Value| -> Map<_, _> {
        requests.iter().map(|(name, request)| (name.to_string(), json!({"value": value(request)}))).collect()
    };
    let answer = |request: &Value| {
        let reply = operation.run("", request.to_string().as_bytes(), MOST_CELLS, &Budget::unlimited());
        serde_json::from_slice(&reply.unwrap().body).unwrap()
    };
    let schema = reference(&format!("{name}{}", if solves { "Answer" } else { "Request" }));
    let mut content = json!({"application/json": {"schema": schema, "examples": named(&answer)}});
    if solves {
        for media_type in ["text/plain", "image/svg+xml"] {
            content[media_type] = json!({"schema": {"type": "string"}});
        }
    }
    let mut responses = json!({"200": {"description": if solves { "A route, or why there is none." } else { "The request." }, "content": content}});
    for status in [400, 408, 413, 422, 500, 503] {
        responses[status.to_string()] = json!({"$ref": format!("#/components/responses/Error{status}")});
    }
    let parameters = Field::in_query(puzzle).into_iter().filter(|&name| solves || name != Field::Format);
    json!({"post": {
        "tags": [if solves { "Solve" } else { "Read" }],
        "operationId": format!("{}{name}", if solves { "solve" } else { "read" }),
        "summary": summary,
        "description": description,
        "parameters": parameters.map(|name| parameter(name, puzzle)).collect::<Vec<_>>(),
        "requestBody": {"required": true, "content": {
            "application/json": {"schema": reference(&format!("{name}Request")), "examples": named(&Value::clone)},
            "text/plain": {"schema": {"type": "string"}, "example": text},
        }},
        "responses": responses,
    }})
}

fn get(id: &str, summary: &str, media_type: &str, content: Value) -> Value {
    json!({"get": {"tags": ["Service"], "operationId": id, "summary": summary, "responses": {
        "200": {"description": "OK", "content": {media_type: content}},
        "405": {"$ref": "#/components/responses/Error405"},
    }}})
}

fn errors() -> Map<String, Value> {
    let by_status = Code::MEANINGS.chunk_by(|a, b| a.0.status() == b.0.status());
    let describe = |codes: &[(Code, &str)]| {
        let lines: Vec<String> =
            codes.iter().map(|(code, meaning)| format!("- `{}`: {meaning}", code.name())).collect();
        let (code, meaning) = codes[0];
        let mut response = json!({"description": lines.join("\n"), "content": {
            "application/problem+json": {"schema": reference("Problem"), "example": code.because(meaning)},
        }});
        if code == Code::Overloaded {
            response["headers"] =
                json!({"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}});
        }
        (format!("Error{}", code.status()), response)
    };
    by_status.map(describe).collect()
}

fn document() -> Value {
    let mut paths: Map<_, _> =
        Operation::ROUTES.map(|(path, operation)| (path.to_owned(), post(operation))).into_iter().collect();
    let text = |example: &str| json!({"schema": {"type": "string"}, "example": example});
    let health = json!({
        "schema": {"type": "object", "required": ["status", "version"], "properties": {
            "status": {"type": "string", "const": "ok"}, "version": {"type": "string"},
        }},
        "example": {"status": "ok", "version": env!("CARGO_PKG_VERSION")},
    });
    paths.extend(
        [
            ("/healthz", get("health", "Check that the service is up", "application/json", health)),
            (
                "/metrics",
                get("metrics", "Get metrics for Prometheus", "text/plain", text("maze_searches_running 0\n")),
            ),
            (
                "/openapi.yaml",
                get(
                    "openapi",
                    "Get this document",
                    "application/yaml",
                    json!({"example": "openapi: 3.1.0\n"}),
                ),
            ),
        ]
        .map(|(path, item)| (path.to_owned(), item)),
    );
    let mut schemas = json!(Derived::openapi().components.unwrap().schemas);
    for puzzle in [Puzzle::Keys, Puzzle::BreakWall] {
        schemas[format!("{}Request", type_name(puzzle))] = request_schema(puzzle);
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "maze-solver",
            "version": env!("CARGO_PKG_VERSION"),
            "description": INTRODUCTION,
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {"schemas": schemas, "responses": errors()},
    })
}

#[test]
fn the_committed_file_matches_the_code() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    let made =
        format!("# Made by src/openapi.rs; edit that.\n{}", yaml_serde::to_string(&document()).unwrap());
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &made).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == made;
    assert!(is_current, "openapi.yaml is out of date: run `UPDATE_OPENAPI=1 cargo test --lib openapi`");
}
