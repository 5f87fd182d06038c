//! Small drawn mazes and their answers.

use serde_json::{Value, json};

use crate::service::Service;
use crate::{BREAK_WALL, KEYS};

fn solve(service: &Service, route: &str, query: &str, rows: &str) -> Value {
    let rows: Vec<_> = rows.split(' ').collect();
    service.post(&format!("{route}?{query}"), json!({"grid": rows}).to_string()).answer()
}

#[test]
fn distances_count_as_each_judge_does() {
    let service = Service::start("");
    for (route, query, rows, distance) in [
        (KEYS, "", "a0AA1", 5),
        (KEYS, "", "0.A.a.1", -1),
        (KEYS, "", "1..0.1", 2),
        (KEYS, "", "0.# #.1", 3),
        (KEYS, "", "z@Z1", 4),
        (KEYS, "objective=all_keys", "b.A@a", 5),
        (KEYS, "objective=all_keys", "0.1", 0),
        (KEYS, "start=0,0", "a0A1", 3),
        (KEYS, "goal=0,3", "01..", 3),
        (KEYS, "goal=0,1", "0#1", -1),
        (BREAK_WALL, "", "0", 1),
        (BREAK_WALL, "", "01", 2),
        (BREAK_WALL, "", "011", -1),
        (BREAK_WALL, "", "00000 11110 00000 01111 00000 11111 00000", 19),
        (BREAK_WALL, "max_breaks=0&goal=0,2", ".#. ...", 5),
        (BREAK_WALL, "max_breaks=4294967295", "0111 1111", 5),
        (BREAK_WALL, "start=1,2&goal=0,0", "010 110", 4),
    ] {
        let answer = solve(&service, route, query, rows);
        let moves = distance - i64::from(route == BREAK_WALL && distance > 0);
        let found = [&answer["distance"], &answer["moves"], &answer["reachable"]];
        assert_eq!(json!(found), json!([distance, moves, distance >= 0]), "{route}?{query} {rows}");
        assert_eq!(answer.get("path"), None);
    }
}

#[test]
fn a_path_comes_with_directions_and_events() {
    let service = Service::start("");
    assert_eq!(
        solve(&service, KEYS, "include_path", "b0.B1"),
        json!({
            "distance": 5, "moves": 5, "reachable": true,
            "path": [[0, 1], [0, 0], [0, 1], [0, 2], [0, 3], [0, 4]], "directions": "LRRRR",
            "events": [
                {"step": 1, "kind": "key", "key": "b", "cell": [0, 0]},
                {"step": 4, "kind": "door", "key": "b", "cell": [0, 3]},
            ],
        })
    );
    assert_eq!(
        solve(&service, BREAK_WALL, "include_path", "010 110"),
        json!({
            "distance": 4, "moves": 3, "reachable": true, "breaks_used": 1,
            "path": [[0, 0], [0, 1], [0, 2], [1, 2]], "directions": "RRD",
            "events": [{"step": 1, "kind": "break", "cell": [0, 1]}],
        })
    );
}

#[test]
fn a_key_or_door_that_is_passed_again_is_one_event() {
    let answer = solve(&Service::start(""), KEYS, "include_path", "1B0aAab");
    let events: Vec<_> = answer["events"].as_array().unwrap().iter().map(|event| &event["step"]).collect();
    assert_eq!(json!([answer["directions"], events]), json!(["RRRRLLLLLL", [1, 2, 4, 9]]));
}

#[test]
fn a_shut_maze_lists_what_blocks_it() {
    let service = Service::start("");
    assert_eq!(
        solve(&service, KEYS, "", "b0.A.a.1")["blocked"],
        json!({
            "summary": "Door A stays shut because its own key lies behind it.",
            "keys_found": ["b"], "keys_unreachable": ["a"],
            "locked_doors": [{"key": "a", "cell": [0, 3]}], "locked_doors_total": 1,
        })
    );
    assert_eq!(
        solve(&service, BREAK_WALL, "include_path", "01010")["blocked"],
        json!({
            "summary": "Every route to the goal breaks at least 2 walls, but only 1 may be broken.",
            "breaks_needed": 2, "walls": [[0, 1], [0, 3]],
        })
    );
    let rows = format!("0{} {} 1{0}", ".".repeat(100), "Q".repeat(101));
    let blocked = &solve(&service, KEYS, "", &rows)["blocked"];
    assert_eq!(
        json!([blocked["locked_doors"].as_array().unwrap().len(), blocked["locked_doors_total"]]),
        json!([100, 101])
    );
}

#[test]
fn the_summary_names_the_fault() {
    let service = Service::start("");
    for (query, rows, summary) in [
        ("", "0A1", "Door A stays shut because the maze has no key for it."),
        ("", "C0A1 #B##", "Doors A, B and C stay shut because the maze has no keys for them."),
        ("", "a#0A1", "Door A stays shut because its key is walled off."),
        ("", "1bB0Aa", "Doors A and B stay shut because their own keys lie behind them."),
        ("", "aB0Ab1", "Doors A and B stay shut because their keys lie behind shut doors."),
        ("", "a0A#1", "Walls cut the start off from the exit, so no key would help."),
        ("goal=0,2", "0#.", "Walls cut the start off from the goal, so no key would help."),
        ("goal=0,1", "0#.", "The route has to reach [0, 1], which is a wall."),
        ("objective=all_keys", "a0#bc", "Walls cut the start off from keys b and c, whichever doors open."),
        (
            "",
            "aZ0A1",
            "Door Z stays shut because the maze has no key for it; door A stays shut because its key lies behind a shut door.",
        ),
    ] {
        assert_eq!(solve(&service, KEYS, query, rows)["blocked"]["summary"], summary);
    }
}

#[test]
fn read_shows_a_request_as_clean_json() {
    let service = Service::start("");
    let judge = service.post("/read/break-wall?goal=0,1", "Input 1\r\n2 3 4\r\n010\r\n110\r\n").answer();
    assert_eq!(judge, json!({"grid": ["010", "110"], "max_breaks": 4, "goal": [0, 1]}));
    let own = service.post("/read/keys", r##"{"grid": ["X ", " X"], "legend": {"X": "#", " ": "."}}"##);
    assert_eq!(own.answer(), json!({"grid": ["#.", ".#"]}));
}
