//! Bad requests, and the headers that every response carries.

use serde_json::json;

use crate::service::Service;
use crate::{BREAK_WALL, KEYS, SMALL_MAZE};

#[test]
fn each_fault_has_its_code_its_place_and_advice() {
    let service = Service::start("");
    let (grid, nowhere) = (|cell| json!(["grid", cell]), json!(null));
    for (target, body, code, place, advice) in [
        (KEYS, "", "malformed_body", json!([null, null]), "empty"),
        (KEYS, "{\"grid\":\n [\"01\" \"..\"]}", "malformed_body", json!([null, null]), "line 2, column 8"),
        (
            KEYS,
            "{\"grid\": [\"é\"],\n \"legend\": {\"é\" 1}}",
            "malformed_body",
            json!([null, null]),
            "line 2, column 17",
        ),
        (KEYS, "0.#.1", "malformed_body", json!([null, null]), "--data-binary"),
        (KEYS, r#"{"grid": ["01"], "path": true}"#, "invalid_field", json!(["path", null]), "include_path"),
        ("/solve/keys?max_breaks=1", SMALL_MAZE, "invalid_field", json!(["max_breaks", null]), "objective"),
        (
            "/solve/keys?start=-1,0",
            SMALL_MAZE,
            "invalid_field",
            json!(["start", null]),
            "two integers from 0",
        ),
        (
            "/solve/break-wall?max_breaks=2",
            "1 2 3\n00\n",
            "conflicting_options",
            json!(["max_breaks", null]),
            "once",
        ),
        (
            "/solve/keys?goal=0,0&objective=all_keys",
            SMALL_MAZE,
            "conflicting_options",
            json!(["goal", null]),
            "Drop",
        ),
        (KEYS, "[]", "empty_grid", grid(nowhere.clone()), "no cells"),
        (BREAK_WALL, "3 2\n00\n00\n", "size_mismatch", grid(nowhere.clone()), "3 rows"),
        (KEYS, r#"["0.1", ".."]"#, "ragged_grid", grid(json!([1, 2])), "Row 1 has 2"),
        (KEYS, r#"["0?1"]"#, "unknown_symbol", grid(json!([0, 1])), "legend"),
        (KEYS, r#"["..1"]"#, "missing_start", grid(nowhere.clone()), "0 or @"),
        (KEYS, r#"["0@1"]"#, "multiple_starts", grid(json!([0, 1])), "[0, 0]"),
        (KEYS, r#"["0.a"]"#, "missing_exit", grid(nowhere.clone()), "all_keys"),
        ("/solve/keys?goal=4,0", SMALL_MAZE, "out_of_bounds", json!(["goal", [4, 0]]), "swapped"),
        ("/solve/keys?start=0,3", SMALL_MAZE, "start_on_wall", json!(["start", [0, 3]]), "door"),
        (BREAK_WALL, r#"["10"]"#, "start_on_wall", json!(["start", [0, 0]]), "wall"),
    ] {
        let problem =
            service.post(target, body).problem(if code == "malformed_body" { 400 } else { 422 }, code);
        assert_eq!(json!([problem["field"], problem["cell"]]), place, "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(advice), "{problem}");
    }
}

#[test]
fn a_long_input_is_quoted_in_part() {
    let (service, long) = (Service::start(""), "é\u{1}".repeat(2000));
    service.post(KEYS, json!({&long: 1}).to_string()).problem(422, "invalid_field");
    service
        .post(KEYS, json!({"grid": ["01"], "legend": {&long: &long}}).to_string())
        .problem(422, "invalid_field");
    service.post(KEYS, format!("0,{long}\n")).problem(422, "unknown_symbol");
    service.get(&format!("/{}", "x".repeat(2000))).problem(404, "not_found");
}

#[test]
fn a_wrong_method_is_told_the_right_one() {
    let service = Service::start("");
    for (request, allowed, cure) in [
        ("GET /solve/keys", "POST", "Use POST."),
        ("PUT /batch/solve/keys", "POST", "Use POST."),
        ("POST /healthz", "GET,HEAD", "Use GET."),
        ("PUT /assets/main.js", "GET,HEAD", "Use GET."),
    ] {
        let reply = service.connect().head(request, &[]).reply();
        let problem = reply.problem(405, "method_not_allowed");
        assert!(problem["detail"].as_str().unwrap().ends_with(cure), "{problem}");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
}

#[test]
fn the_docs_are_found_with_a_slash_too() {
    let reply = Service::start("").get("/docs/");
    assert_eq!((reply.status, reply.header("location")), (308, Some("../docs")));
}

#[test]
fn a_request_keeps_its_own_id_or_gets_a_new_one() {
    let service = Service::start("");
    let own = service.connect().head("GET /nowhere", &["X-Request-Id: mine-1"]).reply();
    assert_eq!(own.header("x-request-id"), Some("mine-1"));
    assert_ne!(
        service.get("/healthz").header("x-request-id"),
        service.get("/healthz").header("x-request-id")
    );
}

#[test]
fn cors_lets_in_the_listed_origins_only() {
    let service =
        Service::start("--cors-origins https://a.example,https://B.example:443/,http://c.example:443");
    let preflight = |origin: &str| {
        let headers = [
            &format!("Origin: {origin}"),
            "Access-Control-Request-Method: POST",
            "Access-Control-Request-Headers: authorization",
        ];
        service.connect().head("OPTIONS /solve/keys", &headers).reply()
    };
    let allowed = preflight("https://b.example");
    assert_eq!(
        (allowed.status, allowed.header("access-control-allow-origin")),
        (200, Some("https://b.example"))
    );
    assert_eq!(allowed.header("access-control-max-age"), Some("86400"));
    assert_eq!(allowed.header("access-control-allow-credentials"), None);
    assert_eq!(allowed.header("access-control-allow-headers"), Some("authorization"));
    for (origin, is_allowed) in
        [("https://c.example", false), ("http://c.example", false), ("http://c.example:443", true)]
    {
        assert_eq!(preflight(origin).header("access-control-allow-origin").is_some(), is_allowed, "{origin}");
    }
    assert_eq!(
        service.get("/healthz").header("access-control-expose-headers"),
        Some("x-request-id,retry-after")
    );
}
