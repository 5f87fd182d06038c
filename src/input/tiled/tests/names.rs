//! What a legend's keys match, and when a legend does not fit a map.

use serde_json::{Value, json};

use super::maps::{ask, check, check_refused, chunk, infinite, map, objects, property, tiles, tileset, with};
use crate::api::harness::{expect_problem, reads_as};

#[test]
fn a_tile_is_named_by_its_id_then_its_class_then_a_property_then_its_layer() {
    let map = with(
        map(json!([tiles("L", &[10, 11, 12, 13, 10 | 1 << 31, 0, 1 << 31, 99])])),
        "tilesets",
        tileset(),
    );
    check(&map, r#"{"L":"l"}"#, "llll l..l");
    check(&map, r#"{"L":"l","solid":"s","wet":"w"}"#, "slsw s..l");
    check(&map, r#"{"L":"l","solid":"s","rock":"r","door":"d"}"#, "rdsl r..l");
    check(&map, r#"{"10":"i","11-12":"j","solid":"s","rock":"r","other":"."}"#, "ijj. i...");
}

#[test]
fn an_object_is_named_by_its_id_then_its_name_then_its_class_then_a_property() {
    let things = json!([
        {"x": 0, "y": 0, "name": "prize", "class": "chest"},
        {"x": 10, "y": 0, "name": "unknown", "class": "chest", "properties": [property("solid", true)]},
        {"x": 20, "y": 0, "properties": [property("solid", true)]},
        {"x": 30, "y": 20, "gid": 12, "properties": [property("solid", false)]},
        {"x": 0, "y": 40, "gid": 10},
        {"x": 10, "y": 40, "gid": 10, "type": "chest"},
        {"x": 20, "y": 40, "gid": 12},
        {"x": 30, "y": 40, "gid": 11, "name": "prize"},
    ]);
    let map = with(map(json!([objects("O", things)])), "tilesets", tileset());
    check(&map, r#"{"prize":"p","chest":"c","rock":"r","solid":"s","11":"i"}"#, "pcs. rcsi");
}

#[test]
fn a_layer_or_a_group_is_named_by_its_name_its_class_or_a_property() {
    let only =
        |name, place: usize| tiles(name, &std::array::from_fn::<_, 8, _>(|index| u32::from(index == place)));
    let solid = |layer| with(layer, "properties", json!([property("solid", true)]));
    let members = [
        only("", 0),
        solid(only("", 1)),
        with(solid(only("", 2)), "class", json!("lava")),
        solid(only("Top", 3)),
    ];
    let group = json!({"type": "group", "class": "cave", "visible": false, "layers": members});
    check(&map(json!([group])), r#"{"cave":"c","solid":"s","lava":"l","Top":"t"}"#, "cslt ....");
}

#[test]
fn a_member_of_a_property_counts_and_so_does_the_old_form_of_properties() {
    let target = r##"keys?legend={"solid":"#"}"##;
    let in_json =
        |properties: Value| map(json!([with(tiles("T", &[1; 8]), "properties", properties)])).to_string();
    reads_as(
        target,
        in_json(json!([{"name": "body", "type": "class", "value": {"solid": true}}])),
        "#### ####",
    );
    reads_as(target, in_json(json!({"solid": "true"})), "#### ####");
    let in_xml = r#"<map width="1" height="1"><layer><properties><property name="body" type="class"><properties>
        <property name="solid" type="bool" value="true"/></properties></property></properties>
        <data encoding="csv">1</data></layer></map>"#;
    reads_as(target, in_xml, "#");
}

#[test]
fn two_properties_of_one_tile_must_agree() {
    let tileset = json!([{"firstgid": 1, "tiles": [{"id": 0, "properties": [property("a", true), property("b", true)]}]}]);
    let map = with(map(json!([tiles("T", &[1; 8])])), "tilesets", tileset);
    check(&map, r##"{"a":"#","b":"#"}"##, "#### ####");
    check_refused(&map, r##"{"a":"#","b":"."}"##, "invalid_field", "tile 1 has the properties 'a' and 'b'");
    check(&map, r##"{"a":"#","b":".","1":"."}"##, ".... ....");
}

fn cave() -> Value {
    let things = objects("O", json!([{"name": "Spawn", "type": "hero"}]));
    let sky = json!({"type": "imagelayer", "name": "Sky"});
    with(map(json!([sky, tiles("Walls", &[11, 10, 10, 0, 11, 11, 11, 11]), things])), "tilesets", tileset())
}

#[test]
fn a_legend_that_does_not_fit_is_told_what_is_there() {
    let listed = "Layers: 'O', 'Walls'. Classes: 'door', 'hero', 'rock'. Properties: 'solid', 'wet'. Objects: 'Spawn'.";
    for (legend, words) in [
        ("null", "needs a legend"),
        (r#"{"Spawn":"0"}"#, "nothing in the map a wall"),
        (r##"{"Spawn":"0","13":"#"}"##, "nothing in the map a wall"),
        (r##"{"walls":"#","other":"."}"##, "The map writes it 'Walls'"),
        (r##"{"rock":"#","lava":"#","acid":"#"}"##, "'lava' and 1 more match nothing"),
        (r##"{"rock":"#","Sky":"#"}"##, "'Sky' matches nothing"),
        (r##"{"rock":"#","2":"#"}"##, "Ids shift"),
        (r##"{"rock":"#","14-90":"#"}"##, "'14-90' matches nothing"),
        (r##"{"door":".","other":"#"}"##, "cells with no tile"),
    ] {
        let problem = check_refused(&cave(), legend, "invalid_field", words);
        assert_eq!(expect_problem(problem, "invalid_field", listed)["field"], "legend");
    }
    let many: Vec<Value> =
        (0..200).map(|number| json!({"name": format!("{number:0>70}"), "type": "c"})).collect();
    let legend = format!(r#"{{"{}":"a"}}"#, "n".repeat(99));
    check_refused(&map(json!([objects("O", json!(many))])), &legend, "invalid_field", "Classes: 'c'.");
}

#[test]
fn a_legend_fits_once_the_doubt_is_settled() {
    for (legend, rows) in [
        (r#"{"Spawn":"0","other":"."}"#, "0... ...."),
        (r##"{"0":"#"}"##, "...# ...."),
        (r##"{"rock":"#","wet":"a","13":"b","1-10":"#"}"##, ".##. ...."),
        (r##"{"rock":"#","lava":"#","2":"#"}&allow_unused"##, ".##. ...."),
        (r##"{"door":".","other":"#","0":"."}"##, ".##. ...."),
    ] {
        check(&cave(), legend, rows);
    }
    check_refused(&cave(), r##"{"lava":"#"}&allow_unused"##, "invalid_field", "nothing in the map a wall");
}

#[test]
fn sentences_name_a_cell_as_tiled_does() {
    let map = infinite(json!([chunk(-6, 3, [1, 2, 3, 4])]), json!([]));
    let ask = |route: &str, legend: &str| {
        ask(&format!(r#"{route}legend={{"1":"start",{legend},"other":"floor"}}"#), &map)
    };
    let ledge = ask("audit/level?", r#""2":"exit","3":{"one_way":"D"}"#);
    assert_eq!(
        ledge["stuck"]["summary"],
        "Move 1 enters the one-way tile at x=-6, y=4, and then the level cannot be finished."
    );
    let grade = ask("check/level?directions=RR&", r#""4":"exit""#);
    assert!(grade["summary"].as_str().unwrap().contains("right from x=-5, y=3,"), "{grade}");
    assert_eq!(grade["first_illegal"]["cell"], json!([0, 1]));
    let problem = expect_problem(
        ask("solve/level?", r#""4":"start""#),
        "multiple_starts",
        "x=-6, y=3 and at x=-5, y=4",
    );
    assert_eq!(problem["cell"], json!([1, 1]));
}
