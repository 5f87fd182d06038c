//! What a cell is when several things lie in it.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::maps::{ask, check, check_refused, map, objects, tiles, with};
use crate::api::harness::{expect_problem, post, rows_of};
use crate::testing::{pick, seeded};

/// An object in one cell of the top row.
fn thing(name: &str, col: i32) -> Value {
    json!({"name": name, "x": col * 10, "y": 0, "width": 10, "height": 20})
}

/// The bottom row is wall.
fn level(top_row: [u32; 4], things: &[Value]) -> Value {
    map(json!([tiles("T", &[top_row, [1; 4]].concat()), objects("O", json!(things))]))
}

fn ask_level(route: &str, query: &str, map: &Value) -> Value {
    let legend = json!({
        "1": "wall", "2": "floor", "3": {"cost": 5}, "4": {"needs": "fins"}, "5": {"gives": "gem"},
        "in": "start", "out": "exit", "flag": "target", "gem": {"gives": "gem"}, "door": {"spends": "gem"},
        "toll": {"spends": "gem", "cost": 2}, "stairs": {"portal": "up"},
        "pool": {"needs": "fins"}, "hoard": {"gives": {"gem": 65534, "fins": 1}},
    });
    ask(&format!("{route}/level?allow_unused&legend={legend}{query}"), map)
}

#[test]
fn terrain_covers_tiles_but_no_object() {
    let layers = json!([
        tiles("low", &[1, 1, 3, 3, 3, 0, 0, 0]),
        objects("O", json!([{"x": 35, "y": 5, "name": "key"}])),
        tiles("bridge", &[2, 0, 2, 2, 0, 0, 0, 0]),
        tiles("leaves", &[9, 9, 9, 9, 9, 9, 0, 0]),
    ]);
    check(&map(layers), r##"{"1":"#","2":".","3":"A","key":"a","0":"z","other":"o"}"##, ".#.a Aozz");
}

#[test]
fn a_thing_keeps_the_cost_of_its_terrain_unless_it_has_its_own() {
    for (things, distance) in [
        ([thing("in", 0), thing("gem", 1), thing("door", 2), thing("out", 3)], 15),
        ([thing("in", 0), thing("gem", 1), thing("toll", 2), thing("out", 3)], 12),
        ([thing("flag", 0), thing("in", 1), thing("none", 2), thing("out", 3)], 20),
        ([thing("stairs", 0), thing("in", 1), thing("out", 2), thing("stairs", 3)], 5),
    ] {
        let map = level([3; 4], &things);
        assert_eq!(ask_level("solve", "", &map)["distance"], distance);
        assert_eq!(post("solve/level", ask_level("read", "", &map).to_string())["distance"], distance);
    }
}

#[test]
fn things_in_a_cell_add_up() {
    for (id, names, tile) in [
        (4, &["gem"][..], json!({"gives": "gem", "needs": "fins"})),
        (3, &["door", "out"], json!({"cost": 5, "exit": true, "spends": "gem"})),
        (3, &["toll", "flag"], json!({"cost": 2, "spends": "gem", "target": true})),
        (1, &["gem", "door"], json!({"gives": "gem", "spends": "gem"})),
        (2, &["gem", "flag", "gem"], json!({"gives": {"gem": 2}, "target": true})),
        (2, &["hoard", "gem"], json!({"gives": {"gem": 65535, "fins": 1}})),
        (2, &["door", "door"], json!({"spends": {"gem": 2}})),
        // An object may repeat its tile, and what is needed is not used up.
        (5, &["gem"], json!({"gives": "gem"})),
        (5, &["gem", "gem"], json!({"gives": {"gem": 2}})),
        (4, &["pool", "pool"], json!({"needs": "fins"})),
    ] {
        let things: Vec<Value> = names.iter().map(|name| thing(name, 0)).collect();
        let clean = ask_level("read", "", &level([id, 2, 2, 2], &things));
        assert_eq!(clean["legend"][&rows_of(&clean)[..1]], tile, "{names:?}");
    }
    let two_gems = [
        thing("in", 0),
        thing("gem", 0),
        thing("gem", 0),
        thing("door", 1),
        thing("door", 2),
        thing("out", 3),
    ];
    assert_eq!(ask_level("solve", "", &level([2; 4], &two_gems))["distance"], 3);
    let too_many = level([2; 4], &[thing("hoard", 1), thing("hoard", 1)]);
    let problem = expect_problem(ask_level("read", "", &too_many), "invalid_field", "more than 65535");
    assert_eq!(problem["cell"], json!([0, 1]));
}

#[test]
fn on_keys_two_things_in_a_cell_are_refused_unless_they_are_one() {
    let two_keys = level([0; 4], &[thing("a", 1), thing("b", 1)]);
    check(&two_keys, r##"{"1":"#","a":"k","b":"k"}"##, ".k.. ####");
    check_refused(&two_keys, r##"{"1":"#","a":"k","b":"l"}"##, "invalid_field", "x=1, y=0");
}

#[test]
fn a_door_replaces_a_wall_and_anything_else_on_one_needs_a_choice() {
    let with_door = level([2, 5, 1, 2], &[thing("in", 0), thing("door", 2), thing("out", 3)]);
    assert_eq!(ask_level("solve", "", &with_door)["distance"], 3);
    for (things, if_open, if_shut) in [
        (&[thing("in", 0), thing("gem", 2), thing("out", 3)][..], 3, -1),
        (&[thing("in", 0), thing("out", 2)], 2, -1),
        (&[thing("out", 0), thing("in", 1), thing("out", 2)], 1, 1),
        (&[thing("out", 0), thing("in", 1), thing("flag", 2)], 3, -1),
    ] {
        let map = level([2, 2, 1, 2], things);
        let problem = expect_problem(ask_level("solve", "", &map), "invalid_field", "x=2, y=0 is a wall");
        assert_eq!((&problem["field"], &problem["cell"]), (&json!("in_walls"), &json!([0, 2])));
        for (query, distance) in [("&in_walls=open", if_open), ("&in_walls=shut", if_shut)] {
            assert_eq!(ask_level("audit", query, &map)["distance"], distance);
            assert_eq!(post("solve/level", ask_level("read", query, &map).to_string())["distance"], distance);
        }
    }
    let walled_start = level([1, 2, 2, 2], &[thing("in", 0), thing("out", 3)]);
    expect_problem(ask_level("solve", "&in_walls=shut", &walled_start), "start_on_wall", "x=0, y=0");
    let walled_target = level([2, 2, 1, 2], &[thing("out", 0), thing("flag", 2)]);
    let costs = ask_level("distances", "&in_walls=shut&direction=to_exit", &walled_target);
    assert_eq!(costs["distances"][0], json!([0, 1, -1, -1]));
}

#[test]
fn on_keys_what_is_walled_in_is_never_reached() {
    let map = level([0, 0, 1, 1], &[thing("in", 0), thing("key", 2), thing("out", 3)]);
    let target = r##"solve/keys?in_walls=shut&legend={"1":"#","in":"0","key":"a","out":"1"}"##;
    assert_eq!(ask(target, &map)["distance"], -1);
    expect_problem(
        ask(&format!("{target}&objective=all_keys"), &map),
        "invalid_field",
        "no route collects every key",
    );
}

#[test]
fn an_exit_that_is_only_partly_on_walls_leaves_them() {
    let map = level([0; 4], &[with(thing("out", 3), "height", json!(40))]);
    check(&map, r##"{"1":"#","out":"1"}"##, "...1 ####");
}

/// The rules as the manual states them, for one cell at a time and from the top down. `None` if it must be refused.
fn symbol_at(layers: &[Value], index: usize) -> Option<char> {
    let (x, y) = ((index % 4) as f64 * 10.0 + 5.0, (index / 4) as f64 * 20.0 + 10.0);
    let symbol = |name: &Value| name.as_str().and_then(|name| name.parse::<char>().ok());
    let holds_centre = |object: &&Value| {
        let [left, top, width, height] =
            ["x", "y", "width", "height"].map(|name| object[name].as_f64().unwrap());
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    };
    let is_terrain = |symbol: &char| ".#".contains(*symbol);
    let mut things = Vec::new();
    let mut ground = Vec::new();
    for layer in layers.iter().rev() {
        match layer["data"][index].as_u64() {
            Some(0) => {}
            Some(1) => ground.push('a'),
            Some(_) => ground.extend(symbol(&layer["name"])),
            None => {
                let here = layer["objects"].as_array().unwrap().iter().rev().filter(holds_centre);
                for symbol in here.filter_map(|object| symbol(&object["name"]).or(symbol(&layer["name"]))) {
                    if is_terrain(&symbol) { ground.push(symbol) } else { things.push(symbol) }
                }
            }
        }
    }
    let has_tile = layers.iter().any(|layer| layer["data"][index].as_u64().is_some_and(|id| id > 0));
    let unnamed = if ground.is_empty() && !has_tile { '#' } else { '.' };
    let terrain = ground.iter().copied().find(is_terrain).unwrap_or(unnamed);
    things.extend(ground.into_iter().take_while(|symbol| !is_terrain(symbol)));
    things.dedup();
    match things[..] {
        [] => Some(terrain),
        ['a'] if terrain == '#' => None,
        [only] => Some(only),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn painting_from_the_bottom_up_agrees_with_looking_from_the_top_down(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let name = |rng: &mut Rng| pick(rng, [".", "#", "A", "none", "none"]);
        let object = |rng: &mut Rng| {
            json!({"name": name(rng), "x": rng.i32(-10..40), "y": rng.i32(-20..40), "width": rng.i32(10..30), "height": rng.i32(20..40)})
        };
        let layer = |_| match rng.bool() {
            true => tiles(name(rng), &[(); 8].map(|()| pick(rng, [0, 0, 0, 0, 0, 1, 2, 2, 1025, 1025]))),
            false => objects(name(rng), json!([object(rng), object(rng)])),
        };
        let layers: Vec<Value> = (0..4).map(layer).collect();
        let expected: Option<String> = (0..8).map(|index| symbol_at(&layers, index)).collect();
        let legend = r##"{".":".","#":"#","A":"A","1":"a","0":"#","other":"."}"##;
        let answer = ask(&format!("read/keys?allow_unused&legend={legend}"), &map(json!(layers)));
        match expected {
            Some(cells) => prop_assert_eq!(rows_of(&answer).replace(' ', ""), cells),
            None => prop_assert!(answer["cell"].is_array(), "{answer}"),
        }
    }
}
