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
        ("knob", json!({"toggles": "blue"})),
        ("pool", json!({"needs": "key"})),
        ("lock", json!({"spends": "key"})),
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
fn things_that_cannot_hold_together_are_refused() {
    for (id, things, words) in [
        (1, &[thing("lever", 1, 1)][..], "holds a switch"),
        (2, &[thing("lever", 1, 1), thing("knob", 1, 1)], "different switches"),
        (
            2,
            &[thing("pit", 1, 1), thing("cellar", 1, 1)],
            "only one one-way direction, portal, warp or landing",
        ),
        (2, &[thing("lock", 1, 2), thing("gem", 2, 1)], "x=2, y=0 holds a pickup and also a door"),
        (2, &[thing("lock", 1, 2), thing("lock", 2, 2)], "two doors"),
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
        ([2; 4], &[thing("door", 1, 1), thing("door", 2, 1)], 3),
        ([2, 6, 7 | FLIPPED_SIDEWAYS, 2], &[], 3),
        // Doors of different keys are different doors.
        ([2; 4], &[thing("door", 1, 2), thing("hatch", 3, 1)], -1),
    ] {
        assert_eq!(cross(ids, things)["distance"], distance, "{ids:?} {things:?}");
    }
}

#[test]
fn one_door_stays_one_whatever_it_lies_on() {
    for (ids, things, distance) in [
        ([2; 4], &[thing("lock", 1, 2)][..], 3),
        ([2, 3, 1, 2], &[thing("lock", 1, 2)], 7),
        ([2, 2, 4, 2], &[thing("lock", 1, 2)], 3),
        ([2, 2, 2, 5], &[thing("lock", 1, 3), thing("lever", 1, 1), thing("gate", 2, 1)], 3),
        ([2, 6, 6, 2], &[thing("lock", 1, 2)], 3),
        ([2, 3, 2, 2], &[thing("door", 1, 1), thing("door", 2, 1)], 7),
        ([2, 2, 8, 8 | TURNED_CLOCKWISE], &[], 3),
        // The key is needed to enter one end of the door, and is spent on entering either.
        ([2; 4], &[thing("lock", 1, 2), thing("pool", 1, 1)], 3),
        ([2; 4], &[thing("lock", 1, 2), thing("pool", 2, 1)], -1),
    ] {
        assert_eq!(cross(ids, things)["distance"], distance, "{ids:?} {things:?}");
    }
}

#[test]
fn two_doors_that_touch_stay_two() {
    for things in [
        [thing("lock", 1, 1), thing("lock", 2, 1)],
        [thing("lock", 1, 2), thing("lock", 3, 1)],
        [thing("door", 1, 1), thing("door", 2, 2)],
    ] {
        assert_eq!(cross([2, 2, 3, 2], &things)["distance"], -1, "{things:?}");
    }
}

#[test]
fn a_door_whose_cells_do_not_touch_is_refused() {
    let corners = json!([{"x": 10, "y": 4}, {"x": 14, "y": 4}, {"x": 30, "y": 36}, {"x": 26, "y": 36}]);
    let slanted = with(thing("door", 0, 0), "polygon", corners);
    expect_problem(solve([2; 8], &[slanted], Some([0, 3])), "invalid_field", "its cell at x=2, y=1");
}

#[test]
fn flips_split_no_joined_door_in_a_table_of_tile_numbers() {
    let target = format!(r#"solve/level?start=0,0&goal=0,2&inventory={{"key":1}}&legend={}"#, legend());
    assert_eq!(post(&target, json!([[2, 8, 8 | TURNED_CLOCKWISE]]).to_string())["distance"], 2);
}

#[test]
fn a_legend_may_join_several_keys_to_one_door() {
    let solve = |second: Value| {
        let legend = json!({"a": {"spends": "key", "joined": true, "part_of": "gate"}, "b": second});
        post("solve/level", json!({"grid": ["SabE"], "inventory": {"key": 1}, "legend": legend}).to_string())
    };
    assert_eq!(solve(json!({"spends": "key", "joined": true, "part_of": "gate", "cost": 3}))["distance"], 5);
    assert_eq!(solve(json!({"spends": "key", "joined": true, "part_of": "hatch"}))["distance"], -1);
    for bad in [
        json!({"spends": "key", "part_of": "gate"}),
        json!({"spends": "gem", "joined": true, "part_of": "gate"}),
    ] {
        expect_problem(solve(bad), "invalid_field", "all parts of one door spend the same");
    }
}
