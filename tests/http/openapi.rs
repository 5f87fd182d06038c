//! `openapi.yaml` against the running service. `src/http/openapi_file.rs` checks it against the code.

use serde_json::Value;

use crate::service::Service;

const DOCUMENT: &str = include_str!("../../openapi.yaml");

#[test]
fn the_service_serves_the_committed_file() {
    assert_eq!(Service::start("").get("/openapi.yaml").body, DOCUMENT);
}

#[test]
fn every_example_works_and_gives_the_answer_that_is_shown() {
    let (service, document): (_, Value) = (Service::start(""), yaml_serde::from_str(DOCUMENT).unwrap());
    for (path, item) in document["paths"].as_object().unwrap() {
        let Some(operation) = item.get("post") else {
            let reply = service.get(path);
            let media_type = reply.header("content-type").unwrap().split(';').next().unwrap();
            assert!(item["get"]["responses"][reply.status.to_string()]["content"][media_type].is_object());
            continue;
        };
        let (requests, answers) =
            (&operation["requestBody"]["content"], &operation["responses"]["200"]["content"]);
        if let Some(batch) = requests.get("application/x-ndjson") {
            let reply = service.post("/batch/solve/break-wall", batch["example"].as_str().unwrap());
            assert_eq!(reply.body.matches("\"distance\"").count(), 2);
            continue;
        }
        let examples = requests["application/json"]["examples"].as_object().unwrap();
        assert!(!examples.is_empty());
        for (name, example) in examples {
            let answer = service.post(path, example["value"].to_string()).answer();
            assert_eq!(answer, answers["application/json"]["examples"][name]["value"], "{path} {name}");
        }
        // A route to check cannot come in a text body.
        if !path.starts_with("/check") {
            service.post(path, requests["text/plain"]["example"].as_str().unwrap()).answer();
        }
    }
}
