//! Levels, as a client sees them. The engines are held to an oracle in `src/solve/tests`.

mod drawings;
pub mod rules;
mod sentences;

use serde_json::{Value, json};

use crate::client::Reply;
use crate::service::Service;

/// `rows` are set apart by spaces.
pub fn request(rows: &str, options: Value) -> Value {
    let mut request = json!({
        "grid": rows.split(' ').collect::<Vec<_>>(),
        "legend": {
            "k": {"gives": "key"}, "D": {"spends": "key"},
            "f": {"gives": "flippers"}, "w": {"needs": "flippers", "cost": 2},
            "~": {"cost": 3}, "_": {"cost": 0}, "M": {"cost": 500},
            ">": {"one_way": "R"}, "v": {"one_way": "D"},
            "t": {"portal": "stairs"}, "c": "target",
        },
    });
    request.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    request
}

fn solve(service: &Service, query: &str, request: &Value) -> Reply {
    service.post(&format!("/solve/level?{query}"), request.to_string())
}

#[test]
fn a_route_has_its_cost_its_path_and_its_events() {
    let reply = solve(&Service::start(""), "include_path", &request("kS~Dt#tcE", json!({})));
    assert_eq!(
        reply.answer(),
        json!({
            "distance": 10, "moves": 8, "reachable": true,
            "path": [[0, 1], [0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 6], [0, 7], [0, 8]],
            "directions": "LRRRRJRR",
            "events": [
                {"step": 1, "kind": "pickup", "item": "key", "cell": [0, 0]},
                {"step": 4, "kind": "open", "item": "key", "cell": [0, 3]},
                {"step": 6, "kind": "jump", "cell": [0, 6]},
                {"step": 7, "kind": "target", "cell": [0, 7]},
            ],
        })
    );
}

#[test]
fn options_come_in_the_query_too() {
    let service = Service::start("");
    let distance =
        |query| solve(&service, query, &request("S.D #.E", json!({}))).answer()["distance"].clone();
    assert_eq!(distance(""), 3);
    assert_eq!(distance("diagonal=both_sides_open&inventory=%7B%22key%22:1%7D"), 3);
    assert_eq!(distance("diagonal=one_side_open"), 1.0 + 2f64.sqrt());
    assert_eq!(distance("diagonal=always&diagonal_cost=1.5"), 2.5);
    assert_eq!(service.post("/solve/level", "2 3\nS1E\n000\n").answer()["distance"], 4);
}

#[test]
fn the_summary_names_the_fault() {
    let service = Service::start("");
    for (rows, summary) in [
        ("S#E", "Walls cut the start off from the exit. The nearest cell that can be reached is [0, 0]."),
        ("c>SE", "Walls or one-way tiles cut the start off from the target at [0, 0]."),
        (
            "kSDDE",
            "The exit lies behind at least 2 doors that spend 'key', and only 1 can be had. The nearest",
        ),
        ("SDE", "The exit lies behind a door that spends 'key', and the level has none."),
        (
            "EwSwf",
            "The exit lies behind a tile that needs 'flippers', and no pickup can be reached, such as that at [0, 4].",
        ),
        ("SDE w#. ...", "The exit lies behind doors, and no play brings the items that open a way there."),
        ("cDSkDc", "No single play visits every target: on the way, items run out"),
    ] {
        let answer = solve(&service, "", &request(rows, json!({}))).answer();
        assert!(answer["blocked"]["summary"].as_str().unwrap().starts_with(summary), "{rows}: {answer}");
    }
    let blocked = &solve(&service, "", &request("kSDDcE", json!({}))).answer()["blocked"];
    assert_eq!(
        json!([blocked["unreachable"], blocked["nearest"]]),
        json!([[[0, 3], [0, 4], [0, 5]], [0, 2]])
    );
}

#[test]
fn each_fault_has_its_code_its_field_and_advice() {
    let service = Service::start("");
    let tile = |tile: Value| json!({"legend": {"x": tile}});
    let many_items: serde_json::Map<_, _> =
        (2..67).map(|key| (key.to_string(), json!({"gives": key.to_string()}))).collect();
    for (rows, options, code, field, advice) in [
        ("S?E", json!({}), "unknown_symbol", "grid", "legend"),
        ("..E", json!({}), "missing_start", "grid", "with S"),
        ("SSE", json!({}), "multiple_starts", "grid", "[0, 1]"),
        ("S..", json!({}), "missing_exit", "grid", "target"),
        ("SwE", json!({"start": [0, 1]}), "start_on_wall", "start", "door"),
        ("S.E", json!({"goal": [2, 0]}), "out_of_bounds", "goal", "swapped"),
        ("StE", json!({}), "invalid_field", "legend", "'stairs' has its only end at [0, 1]"),
        ("StttE", json!({}), "invalid_field", "legend", "a third end at [0, 3]"),
        ("SE", json!({"inventory": {"keys": 1}}), "invalid_field", "inventory", "'key, flippers'"),
        ("SE", json!({"diagonal_cost": 2.5}), "invalid_field", "diagonal_cost", "from 1 to 2"),
        ("SE", tile(json!("#")), "invalid_field", "legend", "\"wall\""),
        ("SE", tile(json!("cost")), "invalid_field", "legend", "only for a number"),
        ("SE", tile(json!({})), "invalid_field", "legend", "at least one field"),
        ("SE", tile(json!({"cost": 65536})), "invalid_field", "legend", "65535"),
        ("SE", tile(json!({"one_way": "7"})), "invalid_field", "legend", "U, D, L and R"),
        ("SE", tile(json!({"portal": "é".repeat(65)})), "invalid_field", "legend", "1 to 64"),
        ("SE", json!({"legend": {"0-65536": "cost"}}), "invalid_field", "legend", "within 0 to 65535"),
        ("SE", json!({"legend": many_items}), "invalid_field", "legend", "at most 64"),
    ] {
        let problem = solve(&service, "", &request(rows, options)).problem(422, code);
        assert_eq!(problem["field"], field, "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(advice), "{problem}");
    }
}

#[test]
fn what_was_read_reads_the_same_and_gives_the_same_answer() {
    let service = Service::start("");
    // These are more kinds of tile than have a byte of their own.
    let mut many: serde_json::Map<_, _> =
        (1000..1300).map(|key| (key.to_string(), json!({"cost": key - 1000}))).collect();
    many.insert("0-999".into(), "cost".into());
    let row: Vec<u32> = (0..1300).collect();
    for (request, distance) in [
        (
            request(
                "kS~Dt#tcE",
                json!({"inventory": {"flippers": 1}, "diagonal": "always", "diagonal_cost": 1.1}),
            ),
            10,
        ),
        (
            json!({"grid": "7,2147483688,3,50,41\n", "legend": {"0-9": "cost", "40": "start", "41": "exit", "50": "target"}}),
            5,
        ),
        (json!({"grid": [row], "legend": many, "start": [0, 0], "goal": [0, 1299]}), 999 * 500 + 299 * 150),
    ] {
        let read = |request: &Value| service.post("/read/level", request.to_string()).answer();
        let clean = read(&request);
        assert_eq!(read(&clean), clean);
        for request in [request, clean] {
            assert_eq!(solve(&service, "", &request).answer()["distance"], distance, "{request}");
        }
    }
}
