//! A test that makes `openapi.yaml` from the routes, and fails if the committed file differs.
//!
//! After a change, run `UPDATE_OPENAPI=1 cargo test --lib openapi`.

use serde_json::{Value, json};

use super::openapi::UNLISTED;
use super::router;
use crate::unstable::{Conditions, post};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");

fn document() -> Value {
    let mut document = json!(router::post_routes().merge(router::get_routes()).into_openapi());
    let paths = document["paths"].as_object_mut().unwrap();
    paths.retain(|_, item| item["get"]["tags"][0] != UNLISTED);
    for (path, item) in paths {
        if let Some(operation) = item.get_mut("post").filter(|_| !path.starts_with("/batch")) {
            add_example_answers(path, operation);
            operation["requestBody"]["content"]["multipart/form-data"] =
                json!({"schema": {"$ref": "#/components/schemas/MazeFiles"}});
        }
    }
    document["components"]["schemas"]["MazeFiles"] = form();
    document
}

/// Every route for one maze takes the same form. Its options are left to the query, where they are described.
fn form() -> Value {
    let files = json!({
        "type": "array",
        "items": {"type": "string", "format": "binary"},
        "description": "One maze in any format, and the tilesets and templates that it refers to.",
    });
    json!({"type": "object", "required": ["file"], "properties": {"file": files}})
}

/// Each example of a request gets the answer that the service really gives.
fn add_example_answers(path: &str, operation: &mut Value) {
    let mut examples = operation["requestBody"]["content"]["application/json"]["examples"].clone();
    for example in examples.as_object_mut().unwrap().values_mut() {
        let answer = post(path, example["value"].to_string().as_bytes(), Conditions::default()).unwrap();
        example["value"] = serde_json::from_slice(&answer).unwrap();
    }
    operation["responses"]["200"]["content"]["application/json"]["examples"] = examples;
}

#[test]
fn the_committed_file_matches_the_code() {
    let yaml = yaml_serde::to_string(&document()).unwrap();
    let made =
        format!("# Made from the code by `UPDATE_OPENAPI=1 cargo test --lib openapi`. Do not edit.\n{yaml}");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(FILE, &made).unwrap();
    }
    let is_current = std::fs::read_to_string(FILE).unwrap() == made;
    assert!(is_current, "openapi.yaml is out of date: run `UPDATE_OPENAPI=1 cargo test --lib openapi`");
}
