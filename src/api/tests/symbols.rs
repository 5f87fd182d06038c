//! The symbols that an error lists.

use serde_json::{Map, Value, json};

use crate::api::harness::{post, post_form};

/// Each as `kind key`.
fn symbols(target: &str, body: impl AsRef<[u8]>) -> Vec<String> {
    listed(&post(target, body))
}

fn listed(problem: &Value) -> Vec<String> {
    assert!(problem["code"].is_string(), "{problem}");
    let listed = problem["symbols"].as_array().into_iter().flatten();
    listed
        .map(|symbol| format!("{} {}", symbol["kind"].as_str().unwrap(), symbol["key"].as_str().unwrap()))
        .collect()
}

#[test]
fn text_lists_each_symbol_once_known_or_not() {
    let expected = ["character ?", "character .", "number 0", "character 🧱", "character 👨‍👩‍👧"];
    assert_eq!(symbols("read/keys", "?..0.?..?.\n🧱👨‍👩‍👧🧱.......\n"), expected);
    assert_eq!(symbols("read/break-wall", "2 2 1\nW.\n.W\n"), ["character W", "character ."]);
    assert_eq!(symbols("read/level", r#"{"grid": [["x", 7]], "legend": null}"#), ["character x", "number 7"]);
}

#[test]
fn a_space_is_listed_only_where_it_is_a_cell() {
    assert_eq!(symbols("read/keys", "%%%\n% %\n"), ["character %", "character  "]);
    assert_eq!(symbols("read/keys", "% %\n% .\n"), ["character %", "character ."]);
}

#[test]
fn tile_numbers_are_listed_unflipped() {
    assert_eq!(symbols("read/level", "-1,17\n2147483665,1\n"), ["number -1", "number 17", "number 1"]);
}

#[test]
fn a_map_lists_its_names_and_then_its_ids() {
    let expected = [
        "layer Ground",
        "layer Things",
        "class door",
        "class key",
        "property solid",
        "object Spawn",
        "object Stairs",
        "number 1",
        "number 2",
        "number 3",
        "number 4",
    ];
    let map = ("file", None, &include_bytes!("../../../docs/maps/cellar.tmx")[..]);
    let tileset = ("file", Some("dungeon.tsx"), &include_bytes!("../../../docs/maps/dungeon.tsx")[..]);
    assert_eq!(listed(&post_form("read/level", &[map, tileset])), expected);
}

#[test]
fn a_picture_with_no_start_lists_its_opaque_colours() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 4, 1);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = [[0, 255, 0, 255], [9, 9, 9, 0], [171, 0, 0, 255], [0, 255, 0, 255]];
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    assert_eq!(symbols("solve/level", file), ["colour #00ff00", "colour #ab0000"]);
}

#[test]
fn a_request_with_a_legend_or_another_fault_lists_none() {
    assert!(symbols("read/keys", r#"{"grid": ["?!"], "legend": {"?": "."}}"#).is_empty());
    assert!(symbols(r#"read/keys?legend={"?":"."}"#, "?!\n").is_empty());
    assert!(symbols("read/keys", r#"["?!", "?"]"#).is_empty());
    assert!(symbols("solve/keys?start=5,5", "0.1\n").is_empty());
}

#[test]
fn the_list_is_cut_and_its_keys_make_a_legend() {
    let row: Vec<u32> = (1000..1300).collect();
    assert_eq!(symbols("read/level", json!([row]).to_string()).len(), 200);

    for body in ["WWW\nW \u{2764}\u{FE0F}\n", "-1;40\n3;2147483651\n", "[['a' 'b'] ['?' 'a']]"] {
        let problem = post("read/level", body);
        let keys =
            problem["symbols"].as_array().unwrap().iter().map(|symbol| symbol["key"].as_str().unwrap());
        let legend: Map<_, _> = keys.map(|key| (key.into(), Value::from("wall"))).collect();
        let answer = post(&format!("read/level?legend={}", Value::from(legend)), body);
        assert!(answer["grid"].is_array(), "{body}: {answer}");
    }
}
