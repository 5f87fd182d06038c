//! Counts, thin walls, ice, warps, switches and turning, as a client sees them.

use serde_json::{Map, Value, json};

use super::solve;
use crate::service::Service;

/// `rows` are set apart by spaces. The legend has only the symbols that they use.
pub fn request(rows: &str, options: Value) -> Value {
    let mut request = super::request(rows, options);
    request["legend"] = json!({
        "i": "ice", "s": {"start": true, "ice": true}, "e": {"exit": true, "ice": true},
        "g": {"gives": "gem"}, "G": {"gives": "gem", "ice": true}, "X": {"exit": true, "needs": {"gem": 2}},
        "c": {"gives": {"coin": 5}}, "M": {"spends": {"coin": 5}, "gives": {"map": 1, "key": 2}},
        "k": {"gives": "key"}, "N": {"needs": "key"},
        "W": {"spends": "key", "joined": true}, "D": {"spends": "key", "walls": "UD"},
        "|": {"walls": "R"}, "_": {"walls": "D"},
        "w": {"warps_to": "cellar"}, "l": {"landing": "cellar"},
        "r": {"toggles": "red"}, "A": {"open_when": "red"}, "B": {"shut_when": "red"},
    });
    request["legend"].as_object_mut().unwrap().retain(|symbol, _| rows.contains(symbol));
    request
}

/// Requests, each with its distance.
fn levels() -> Vec<(Value, Value)> {
    let plain = [
        ("SggX", 3),
        ("SgX", -1),
        ("cSMDDE", 6),
        ("SMcE", -1),
        ("SkWWE", 4),
        ("SkW.WE", -1),
        ("SkNDE", 4),
        ("SkDNE", -1),
        ("S|E ...", 4),
        ("k# S# D# E#", -1),
        ("Siei", -1),
        ("Siei ii.#", 4),
        ("SGGX", 3),
        ("SkiD.E", 5),
        ("Sw#lE", 3),
        ("SwE#l", -1),
        ("SBrAE", 4),
        ("r.SAE", 6),
        ("SrrAE", 6),
        ("rBSAE", -1),
    ];
    let plain = plain.map(|(rows, distance)| (request(rows, json!({})), json!(distance)));
    let with_options = [
        ("S.. ..E", json!({"turn_cost": 10}), json!(13)),
        ("S.. ..E", json!({"turn_cost": 10, "facing": "U"}), json!(23)),
        ("SE", json!({"turn_cost": 0.25, "facing": "L"}), json!(1.5)),
        ("Sw#lE", json!({"turn_cost": 10}), json!(3)),
        ("S| .E", json!({"diagonal": "both_sides_open", "diagonal_cost": 1}), json!(1)),
        ("S_ .E", json!({"diagonal": "both_sides_open", "diagonal_cost": 1}), json!(2)),
        ("SX", json!({"inventory": {"gem": 2}}), json!(1)),
    ];
    let with_options = with_options.map(|(rows, options, distance)| (request(rows, options), distance));
    plain.into_iter().chain(with_options).collect()
}

#[test]
fn each_rule_decides_the_distance_and_survives_being_read() {
    let service = Service::start("");
    let read = |request: &Value| service.post("/read/level", request.to_string()).answer();
    for (request, distance) in levels() {
        let answer = solve(&service, "include_path", &request).answer();
        assert_eq!(answer["distance"], distance, "{}", request["grid"]);
        let clean = read(&request);
        assert_eq!(read(&clean), clean);
        assert_eq!(solve(&service, "include_path", &clean).answer(), answer, "{clean}");
    }
}

#[test]
fn a_batch_gives_the_same_distances() {
    let (requests, distances): (Vec<Value>, Vec<Value>) = levels().into_iter().unzip();
    let body: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let reply = Service::start("").post("/batch/solve/level", body);
    let distance = |line| serde_json::from_str::<Value>(line).unwrap()["distance"].take();
    assert_eq!(reply.body.lines().map(distance).collect::<Vec<_>>(), distances);
}

#[test]
fn events_have_counts_and_switches() {
    let answer = solve(&Service::start(""), "include_path", &request("ScMWWw#lrArBE", json!({}))).answer();
    assert_eq!(answer["directions"], "RRRRRJRRRRR");
    assert_eq!(
        answer["events"],
        json!([
            {"step": 1, "kind": "pickup", "item": "coin", "count": 5, "cell": [0, 1]},
            {"step": 2, "kind": "open", "item": "coin", "count": 5, "cell": [0, 2]},
            {"step": 2, "kind": "pickup", "item": "key", "count": 2, "cell": [0, 2]},
            {"step": 2, "kind": "pickup", "item": "map", "cell": [0, 2]},
            {"step": 3, "kind": "open", "item": "key", "cell": [0, 3]},
            {"step": 6, "kind": "jump", "cell": [0, 7]},
            {"step": 7, "kind": "toggle", "switch": "red", "on": true, "cell": [0, 8]},
            {"step": 9, "kind": "toggle", "switch": "red", "on": false, "cell": [0, 10]},
        ])
    );
}

#[test]
fn a_bad_tile_is_refused_with_advice() {
    let service = Service::start("");
    let many_switches: Map<_, _> =
        (2..19).map(|key| (key.to_string(), json!({"toggles": key.to_string()}))).collect();
    for (rows, legend, advice) in [
        ("SxE", json!({"x": {"warps_to": "a"}}), "has none"),
        ("SxllE", json!({"x": {"warps_to": "a"}, "l": {"landing": "a"}}), "has several"),
        ("SE", json!({"x": {"one_way": "U", "warps_to": "a"}}), "at most one of"),
        ("SE", json!({"x": {"portal": "a", "landing": "b"}}), "at most one of"),
        ("SE", json!({"x": {"joined": true}}), "\"joined\" is for"),
        ("SE", json!({"x": {"joined": true, "spends": "a", "gives": "b"}}), "\"joined\" is for"),
        ("SE", json!({"x": {"joined": true, "spends": "a", "target": true}}), "\"joined\" is for"),
        ("SE", json!({"x": {"open_when": "a"}}), "no tile that toggles it"),
        ("SE", json!({"x": {"shut_when": "a"}, "y": {"toggles": "b"}}), "no tile that toggles it"),
        ("SE", json!({"x": {"gives": {}}}), "from 1 to 65535"),
        ("SE", json!({"x": {"needs": {"a": 0}}}), "from 1 to 65535"),
        ("SE", json!({"x": {"spends": {"a": 65536}}}), "65535"),
        ("SE", json!({"x": {"walls": "N"}}), "\"UL\""),
        ("SE", json!({"x": {"toggles": ""}}), "1 to 64"),
        ("SE", json!(many_switches), "at most 16"),
    ] {
        let problem =
            solve(&service, "", &json!({"grid": [rows], "legend": legend})).problem(422, "invalid_field");
        assert_eq!(problem["field"], "legend", "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(advice), "{problem}");
    }
}
