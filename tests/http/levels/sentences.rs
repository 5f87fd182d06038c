//! Sentences name the rule that is at fault.

use serde_json::{Value, json};

use super::rules::request;
use crate::service::Service;

fn answer(service: &Service, target: &str, rows: &str, options: Value) -> Value {
    service.post(target, request(rows, options).to_string()).answer()
}

#[test]
fn the_reason_for_no_route_names_its_rule() {
    let service = Service::start("");
    for (rows, expected) in [
        ("S|E", "Walls cut the start off from the exit."),
        ("SwE#l", "Walls or warps cut the start off from the exit."),
        ("SgX", "The exit lies behind a tile that needs 2 'gem', and only 1 can be had."),
        ("cSMME", "The exit lies behind doors that spend at least 10 'coin' in all, and only 5 can be had."),
        ("SkW.WE", "The exit lies behind at least 2 doors that spend 'key', and only 1 can be had."),
        ("SAEr", "The exit is out of reach: no play comes to the gate at [0, 1] with 'red' on."),
        ("Sii. #E##", "The exit is out of reach: every slide goes past the turning at [0, 1]."),
        ("Siei", "Every play that comes to the exit at [0, 2] slides past it."),
    ] {
        let answer = answer(&service, "/solve/level", rows, json!({}));
        let summary = answer["blocked"]["summary"].as_str().unwrap();
        assert!(summary.starts_with(expected), "{rows}: {summary}");
    }
}

#[test]
fn the_move_that_loses_is_named_by_its_rule() {
    let service = Service::start("");
    for (rows, expected) in [
        ("iiiii ##S## ##E##", "Move 2 steps onto the ice at [0, 1] and slides to [0, 0]"),
        ("wSE#l", "Move 1 steps on the warp at [0, 0] and is sent to [0, 4]"),
        ("rBSE", "Move 2 turns 'red' on at [0, 0]"),
        ("WWkSWE", "Move 2 spends 'key' on the door at [0, 1]"),
    ] {
        let answer = answer(&service, "/audit/level", rows, json!({}));
        let summary = answer["stuck"]["summary"].as_str().unwrap();
        assert!(summary.starts_with(expected), "{rows}: {summary}");
    }
}

#[test]
fn an_illegal_move_is_named_by_its_rule() {
    let service = Service::start("");
    for (rows, directions, reason, words) in [
        ("S|E ...", "RR", "wall", "it crosses a thin wall"),
        ("rSAE", "R", "locked", "it enters a gate that is shut"),
        ("Sii. #E##", "RD", "forced", "still sliding"),
        ("SwE#l", "RR", "forced", "the warp there forces its jump"),
    ] {
        let answer = answer(&service, "/check/level", rows, json!({"directions": directions}));
        assert_eq!(answer["first_illegal"]["reason"], reason, "{rows}");
        assert!(answer["summary"].as_str().unwrap().contains(words), "{answer}");
    }
}

#[test]
fn a_bad_tile_is_refused_by_the_name_of_its_field() {
    let service = Service::start("");
    for (tile, words) in [
        (r#"{"ice": true, "wall": "U"}"#, "no field 'wall'. Its fields are cost, exit,"),
        (r#"{"gives": {"gem": 65536}}"#, "\"gives\" must be a name, or names with counts"),
        (r#"{"cost": 2, "ice": "yes"}"#, "\"ice\" must be true or false"),
        (r#"{"cost": 2, "cost": 3}"#, "each field once"),
    ] {
        let body = format!(r#"{{"grid": ["SxE"], "legend": {{"x": {tile}}}}}"#);
        let problem = service.post("/solve/level", body).problem(422, "invalid_field");
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
    }
}
