//! Many mazes in one request.

use std::io::Read;

use serde_json::{Value, json};

use crate::client::Reply;
use crate::service::Service;
use crate::{KEYS, MIB, SMALL_MAZE, endless_maze};

/// Of each line: its number, its id, and its distance or its error code.
fn outcomes(reply: &Reply) -> Value {
    assert_eq!(
        (reply.status, reply.header("content-type")),
        (200, Some("application/x-ndjson")),
        "{reply:?}"
    );
    let outcome = |line: &str| {
        let answer: Value = serde_json::from_str(line).unwrap();
        json!([answer["line"], answer["id"], answer.get("distance").unwrap_or(&answer["code"])])
    };
    reply.body.lines().map(outcome).collect()
}

#[test]
fn each_line_gets_its_own_answer_however_the_file_was_saved() {
    let lines = [
        r#"{"id": "a", "grid": ["011", "110"]}"#,
        r#"["00"]"#,
        " ",
        r#"{"grid": ["0?"], "id": 7.50}"#,
        "{",
        r#""010""#,
        "010",
        "{\"id\": {\"run\":\t[1, true]}, \"grid\": [\"0\"]}",
        r#"{"id": null, "grid": ["0"], "max_breaks": 1}"#,
        r#"{"id": 1, "grid": ["0"], "id": 2}"#,
    ];
    let expected = json!([
        [1, "a", 4],
        [2, null, 2],
        [4, 7.5, "unknown_symbol"],
        [5, null, "malformed_body"],
        [6, null, 3],
        [7, null, "malformed_body"],
        [8, {"run": [1, true]}, 1],
        [9, null, "conflicting_options"],
        [10, null, "invalid_field"],
    ]);
    let service = Service::start("");
    let windows = format!("\u{FEFF}{}\r\n\r\n", lines.join("\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for body in [lines.join("\n").into_bytes(), windows.into_bytes(), wide] {
        assert_eq!(outcomes(&service.post("/batch/solve/break-wall?max_breaks=2", body)), expected);
    }
    let not_text = service.post("/batch/solve/keys", b"[\"\xff\"]\n[\"01\"]");
    assert_eq!(outcomes(&not_text), json!([[1, null, "malformed_body"], [2, null, 1]]));
}

#[test]
fn what_is_wrong_with_every_line_fails_the_whole_batch() {
    let service = Service::start("");
    for query in ["format=json", "start=x", "max_breaks=1", "legend=%7B%22x%22:%22?%22%7D"] {
        service.post(&format!("/batch/solve/keys?{query}"), SMALL_MAZE).problem(422, "invalid_field");
    }
    service.post("/batch/audit/keys", SMALL_MAZE).problem(404, "not_found");
    service.post("/batch/solve/%ff", SMALL_MAZE).problem(404, "not_found");
    service.post("/batch/solve/keys", "\n").problem(400, "malformed_body");
    service.post("/batch/solve/keys", "[]\n".repeat(100_001)).problem(413, "body_too_large");
    assert_eq!(service.get("/batch/solve/keys").header("allow"), Some("POST"));
    service.post(KEYS, r#"{"id": 1, "grid": ["01"]}"#).problem(422, "invalid_field");
}

#[test]
fn the_legend_of_the_query_serves_every_line_and_a_line_may_only_repeat_it() {
    let legend = r#"{"k": {"gives": "key"}, "D": {"spends": "key"}, "5": {"one_way": "R"}}"#;
    let lines = [
        r#"["kSDE"]"#.into(),
        r#"{"grid": ["kSDE"], "inventory": {"key": 1}}"#.into(),
        // This is tile 5, flipped to lead left.
        r#"[["S", 2147483653, "E"]]"#.into(),
        r#"[["S", 5, "E"]]"#.into(),
        format!(r#"{{"grid": ["SkDE"], "legend": {legend}}}"#),
        r#"{"grid": ["SkE"], "legend": {"k": "wall"}}"#.into(),
    ];
    let query: String = form_urlencoded::byte_serialize(legend.as_bytes()).collect();
    let service = Service::start("");
    let reply = service.post(&format!("/batch/solve/level?legend={query}"), lines.join("\n"));
    let expected = json!([
        [1, null, 4],
        [2, null, 2],
        [3, null, -1],
        [4, null, 2],
        [5, null, 3],
        [6, null, "conflicting_options"]
    ]);
    assert_eq!(outcomes(&reply), expected);

    let own_legend = service.post("/batch/solve/level?legend=null", &lines[4]);
    assert_eq!(outcomes(&own_legend), json!([[1, null, 3]]));
}

fn hopeless_line_between_two() -> String {
    format!("{SMALL_MAZE}\n{}\n{SMALL_MAZE}\n", endless_maze().replacen('{', r#"{"id": 2, "#, 1))
}

#[test]
fn each_line_has_the_limits_of_one_request() {
    let reply =
        Service::start("--solve-timeout-ms 200").post("/batch/solve/keys", hopeless_line_between_two());
    assert_eq!(outcomes(&reply), json!([[1, null, 5], [2, 2, "solve_timeout"], [3, null, 5]]));

    let service = Service::start("--workers 1 --max-queue 0");
    let _busy = service.connect().post(KEYS, endless_maze());
    service.until_searches(1, 0);
    let reply = service.post("/batch/solve/keys", hopeless_line_between_two());
    assert_eq!(outcomes(&reply), json!([[1, null, 5], [2, 2, "overloaded"], [3, null, 5]]));
}

#[test]
fn a_batch_is_logged_and_timed_when_its_last_line_is_answered() {
    let service = Service::start("--solve-timeout-ms 200 --log-format json");
    service.post("/batch/solve/keys", hopeless_line_between_two());
    let line: Value = serde_json::from_str(&service.log_line("/batch")).unwrap();
    assert!(line["status"] == 200 && line["micros"].as_u64() >= Some(200_000), "{line}");
    assert_eq!(service.metric(r#"requests_total{route="/batch",status="200"}"#), 1);
    assert_eq!(service.metric(r#"request_duration_seconds_bucket{route="/batch",le="0.1"}"#), 0);
}

#[test]
fn a_batch_stops_when_its_client_leaves() {
    let service = Service::start("--workers 2");
    let batch = service.connect().post("/batch/solve/keys", (endless_maze() + "\n").repeat(10));
    service.until_searches(1, 0);
    drop(batch);
    service.until_searches(0, 0);
    service.until_memory_is_free();
    assert!(service.log_line("/batch").contains("status=499"));
    assert_eq!(service.metric(r#"requests_total{route="/batch",status="499"}"#), 1);
}

#[test]
fn a_batch_whose_answers_are_not_read_holds_few_of_them_and_no_worker() {
    let service = Service::start("--workers 1 --max-queue 0 --memory-mib 16");
    let line = json!(vec![format!("S{}", ".".repeat(49)); 50]).to_string() + "\n";
    let options = "diagonal=always&start=0,0";
    let mut batch = service.connect().post(&format!("/batch/distances/level?{options}"), line.repeat(600));
    batch.0.peek(&mut [0]).unwrap();
    assert_eq!(service.post(KEYS, SMALL_MAZE).answer()["distance"], 5);
    assert!(service.metric("memory_charged_bytes") < 3 * MIB);

    let reply = batch.reply();
    assert!(reply.body.len() > 16 * MIB);
    assert_eq!(reply.body.lines().filter(|line| line.contains("\"distances\"")).count(), 600);
    assert_eq!(batch.post(KEYS, SMALL_MAZE).reply().status, 200, "the connection can be used again");
}

#[cfg(unix)]
#[test]
fn a_batch_that_the_service_cuts_short_does_not_look_whole() {
    let service = Service::start("--stop-timeout-ms 0");
    let mut batch = service.connect().post("/batch/solve/keys", hopeless_line_between_two());
    service.until_searches(1, 0);
    service.stop_by("TERM");
    let mut received = String::new();
    batch.0.read_to_string(&mut received).unwrap();
    assert!(received.starts_with("HTTP/1.1 200") && !received.ends_with("\r\n0\r\n\r\n"), "{received}");
    assert!(service.log_line("/batch").contains("status=503"));
}
