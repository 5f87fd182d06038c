//! Ice, gates, thin walls and joined doors in a map.

use serde_json::{Value, json};

use super::maps::{ask, map, objects, tiles, with};
use crate::api::harness::{expect_problem, post};

const FLIPPED_SIDEWAYS: u32 = 1 << 31;
const TURNED_CLOCKWISE: u32 = 5 << 29;

fn legend() -> Value {
    json!({
        "1": "wall", "2": "floor", "3": {"cost": 5}, "4": "ice", "5": {"walls": "R"},
        "6-7": {"spends": "key", "joined": true}, "8": {"spends": "key", "joined": true, "walls": "U"},
    })
}

/// An object that covers some cells of the top row.
fn thing(name: &str, col: i32, width: i32) -> Value {
    json!({"name": name, "x": col * 10, "y": 0, "width": width * 10, "height": 20})
}

/// The answer from the left end of the top row, with one key. What `/read` gives must have the same.
#[track_caller]
fn solve(ids: [u32; 8], things: &[Value], goal: Option<[u32; 2]>) -> Value {
    let mut legend = legend();
    for (name, tile) in [
        ("out", json!("exit")),
        ("gem", json!({"gives": "gem"})),
        ("lever", json!({"toggles": "red"})),
        ("gate", json!({"open_when": "red"})),
        ("pit", json!({"warps_to": "cellar"})),
        ("cellar", json!({"landing": "cellar"})),
        ("door", json!({"spends": "key", "joined": true})),
        ("hatch", json!({"spends": "key", "joined": true})),
        ("toll", json!({"spends": "key", "joined": true, "cost": 2})),
    ] {
        legend[name] = tile;
    }
    let goal = goal.map(|[row, col]| format!("&goal={row},{col}")).unwrap_or_default();
    let query = format!(r#"allow_unused&start=0,0{goal}&inventory={{"key":1}}&legend={legend}"#);
    let map = map(json!([tiles("T", &ids), objects("O", json!(things))]));
    let [answer, read] = ["solve", "read"].map(|route| ask(&format!("{route}/level?{query}"), &map));
    let again = if read["code"].is_null() { post("solve/level", read.to_string()) } else { read };
    assert_eq!((&again["distance"], &again["code"]), (&answer["distance"], &answer["code"]), "{again}");
    answer
}

/// The same along the top row, above a row of wall.
#[track_caller]
fn cross([a, b, c, d]: [u32; 4], things: &[Value]) -> Value {
    solve([a, b, c, d, 1, 1, 1, 1], things, Some([0, 3]))
}

#[test]
fn a_thing_stands_on_ice_and_keeps_it() {
    let turn_off = |id| solve([2, id, 2, 1, 1, 2, 1, 1], &[thing("gem", 1, 1)], Some([1, 1]));
    assert_eq!(turn_off(2)["distance"], 2);
    assert_eq!(turn_off(4)["distance"], -1);
}

#[test]
fn exits_on_different_terrain_are_read_back_as_exits() {
    assert_eq!(solve([2, 2, 3, 2, 1, 1, 1, 1], &[thing("out", 2, 2)], None)["distance"], 6);
}

#[test]
fn a_gate_replaces_a_wall() {
    assert_eq!(cross([2, 2, 1, 2], &[thing("lever", 1, 1), thing("gate", 2, 1)])["distance"], 3);
    assert_eq!(cross([2, 2, 1, 2], &[thing("gate", 2, 1)])["distance"], -1);
}

#[test]
fn a_flip_turns_a_thin_wall() {
    for (ids, distance) in [
        ([2, 2, 2, 5], 3),
        ([2, 2, 2, 5 | FLIPPED_SIDEWAYS], -1),
        ([2, 5, 2, 2], -1),
        ([2, 5 | TURNED_CLOCKWISE, 2, 2], 3),
    ] {
        assert_eq!(cross(ids, &[])["distance"], distance, "{ids:?}");
    }
}

#[test]
fn a_message_names_each_kind_of_tile() {
    for (id, things, words) in [
        (1, &[thing("lever", 1, 1)][..], "holds a switch"),
        (5, &[thing("gate", 1, 1)], "a thin wall and also a gate"),
        (2, &[thing("pit", 1, 1), thing("cellar", 1, 1)], "a warp and also a landing"),
    ] {
        expect_problem(cross([2, id, 2, 2], things), "invalid_field", words);
    }
}

#[test]
fn a_joined_door_is_paid_for_once() {
    for (ids, things, distance) in [
        ([2, 1, 2, 2], &[thing("door", 1, 2)][..], 3),
        ([2, 3, 3, 2], &[thing("door", 1, 2)], 11),
        ([2, 3, 2, 2], &[thing("toll", 1, 2)], 5),
        ([2; 4], &[thing("door", 1, 2), thing("door", 1, 2)], 3),
        ([2; 4], &[thing("door", 1, 1), thing("door", 2, 1)], 3),
        ([2, 6, 7 | FLIPPED_SIDEWAYS, 2], &[], 3),
        // Doors of different keys are different doors.
        ([2; 4], &[thing("door", 1, 2), thing("hatch", 3, 1)], -1),
    ] {
        assert_eq!(cross(ids, things)["distance"], distance, "{ids:?} {things:?}");
    }
}

#[test]
fn a_joined_door_that_the_grid_would_split_or_merge_is_refused() {
    for (ids, things, words) in [
        ([2, 3, 2, 2], &[thing("door", 1, 2)][..], "x=1, y=0 and x=2, y=0 are one joined door"),
        ([2, 2, 4, 2], &[thing("door", 1, 2)], "are one joined door"),
        ([2, 8, 8 | TURNED_CLOCKWISE, 2], &[], "are one joined door"),
        ([2; 4], &[thing("door", 1, 1), thing("door", 2, 2)], "touches another door of its key at x=1, y=0"),
        ([2; 4], &[thing("door", 1, 2), thing("hatch", 2, 1)], "a door and also a door"),
    ] {
        expect_problem(cross(ids, things), "invalid_field", words);
    }
    let corners = json!([{"x": 10, "y": 4}, {"x": 14, "y": 4}, {"x": 30, "y": 36}, {"x": 26, "y": 36}]);
    let slanted = with(thing("door", 0, 0), "polygon", corners);
    expect_problem(solve([2; 8], &[slanted], Some([0, 3])), "invalid_field", "also covers x=2, y=1");
}

#[test]
fn flips_split_no_joined_door_in_a_table_of_tile_numbers() {
    let target = format!("read/level?legend={}", legend());
    let turned = 8 | TURNED_CLOCKWISE;
    let problem = post(&target, json!([[2, 8], [2, turned]]).to_string());
    expect_problem(problem, "invalid_field", "[0, 1] and [1, 1] are one joined door");
    assert!(post(&target, json!([[2, 8], [turned, 2]]).to_string())["grid"].is_array());
}
