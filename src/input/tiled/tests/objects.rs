//! Where an object lies.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::maps::{ask, check, check_refused, map, objects, points, tiles, with};
use crate::api::harness::{expect_problem, rows_of};
use crate::testing::seeded;

/// An exit takes every cell that it covers, and a key only one.
const EXIT: &str = r#"{"O":"1"}"#;
const KEY: &str = r#"{"O":"k"}"#;
const WALL: &str = r##"{"O":"#"}"##;

fn alone(object: Value) -> Value {
    map(json!([objects("O", json!([object]))]))
}

#[test]
fn an_object_of_any_shape_takes_the_cells_whose_centres_it_holds() {
    for (object, rows) in [
        (json!({"x": 10, "y": 19.9, "point": true}), ".1.. ...."),
        (json!({"x": 5, "y": 10, "width": 20, "height": 20}), "11.. ...."),
        (json!({"x": 5.1, "y": 0, "width": 20, "height": 31, "text": {}}), ".11. .11."),
        (json!({"x": 0, "y": 21, "width": 40, "height": 2}), ".... ..1."),
        (json!({"x": -100, "y": -100, "width": 120, "height": 1e300}), "11.. 11.."),
        (json!({"x": 30, "y": 0, "width": 40, "height": 10, "rotation": 90}), "..1. ..1."),
        (json!({"x": 25, "y": 30, "width": 20, "height": 20, "rotation": 180}), "11.. ...."),
        (json!({"x": 0, "y": 0, "width": 40, "height": 80, "ellipse": true}), ".11. 1111"),
        (json!({"x": 0, "y": 0, "width": 40, "height": 80, "capsule": true}), "1111 1111"),
        (json!({"x": 0, "y": 8, "width": 80, "height": 40, "capsule": true}), ".111 1111"),
        (json!({"x": 0, "y": 0, "polygon": points(&[[0, 0], [41, 0], [0, 41]])}), "111. 1..."),
        (json!({"x": 20, "y": 20, "width": 20, "height": 20, "gid": 7}), "..11 ...."),
        (json!({"x": 0, "y": 40, "gid": 7}), ".... 1..."),
    ] {
        check(&alone(object), EXIT, rows);
    }
}

#[test]
fn a_large_pickup_or_start_takes_one_cell() {
    let sprite = json!({"x": 0, "y": 40, "width": 30, "height": 40, "gid": 7});
    check(&alone(sprite.clone()), KEY, ".... .k..");
    check(&alone(sprite), r#"{"O":"0"}"#, ".... .0..");
    check(&alone(json!({"x": 10, "y": 0, "width": 30, "height": 30})), KEY, "..k. ....");
}

#[test]
fn a_tileset_aligns_and_moves_its_objects() {
    let with_tileset = |object: Value, tileset: Value| {
        with(alone(object), "tilesets", json!([with(tileset, "firstgid", json!(1))]))
    };
    let sprite = json!({"x": 20, "y": 20, "width": 20, "height": 20, "gid": 1});
    for (tileset, rows) in [
        (json!({"objectalignment": "topleft"}), ".... ..11"),
        (json!({"objectalignment": "bottom"}), ".11. ...."),
        (json!({"objectalignment": "right"}), "11.. ...."),
        // The offset grows with the image.
        (json!({"tileoffset": {"x": -5, "y": 20}}), ".... .11."),
    ] {
        check(&with_tileset(sprite.clone(), tileset), EXIT, rows);
    }
    check(
        &with_tileset(json!({"x": 0, "y": 40, "gid": 1}), json!({"tilewidth": 20, "tileheight": 40})),
        EXIT,
        "11.. 11..",
    );
}

#[test]
fn offsets_add_up_and_move_tiles_too() {
    let members = [tiles("T", &[1, 0, 1, 1, 0, 0, 0, 0]), objects("O", json!([{"x": 11, "y": 1}]))];
    let members = members.map(|layer| with(layer, "offsetx", json!(-3)));
    let map = map(json!([{"type": "group", "offsetx": 20, "offsety": 19, "layers": members}]));
    check(&map, r##"{"T":"#"}"##, ".... ..#.");
    check(&map, r#"{"O":"o","other":"."}"#, ".... ..o.");
    check_refused(&map, r#"{"T":"1"}"#, "out_of_bounds", "an exit at x=4, y=1");
}

#[test]
fn what_lies_off_the_map_is_dropped_unless_the_route_needs_it() {
    let outside = alone(json!({"x": -10, "y": 0, "width": 10, "height": 40}));
    check(&outside, KEY, ".... ....");
    check(&outside, WALL, ".... ....");
    check_refused(&outside, EXIT, "out_of_bounds", "x=-1, y=1");
    check_refused(&outside, r#"{"O":"0"}"#, "out_of_bounds", "a start");
    // A fence round the map blocks no move within it, although its centre is there.
    check(
        &alone(json!({"polyline": points(&[[0, 0], [40, 0], [40, 40], [0, 40], [0, 0]])})),
        WALL,
        ".... ....",
    );
    let horseshoe = points(&[[-20, 40], [-20, -20], [60, -20], [60, 40], [40, 40], [40, 0], [0, 0], [0, 40]]);
    check(&alone(json!({"polygon": horseshoe})), r#"{"O":"A"}"#, ".... ....");
}

#[test]
fn a_narrow_door_may_stand_across_one_move_but_no_more() {
    let door = |height| alone(json!({"x": 18, "y": 0, "width": 3, "height": height}));
    check(&door(20), r#"{"O":"A"}"#, ".A.. ....");
    let problem = check_refused(&door(40), r#"{"O":"A"}"#, "invalid_field", "too thin");
    assert_eq!(problem["cell"], json!([1, 1]));
}

/// The direction of the ledge in the first cell.
fn way_of(map: &Value) -> Value {
    let clean = ask(r#"read/level?legend={"1":{"one_way":"R"}}"#, map);
    clean["legend"][&rows_of(&clean)[..1]]["one_way"].clone()
}

#[test]
fn a_flipped_or_rotated_ledge_turns() {
    let (across, down, diagonal) = (1 << 31, 1 << 30, 1 << 29);
    for (flips, way, isometric_way) in [
        (0, "R", "R"),
        (across, "L", "D"),
        (down, "R", "U"),
        (across | down, "L", "L"),
        (diagonal | across, "D", "D"),
    ] {
        let map = map(json!([tiles("T", &[1 | flips, 0, 0, 0, 0, 0, 0, 0])]));
        assert_eq!(way_of(&map), way);
        assert_eq!(way_of(&with(map, "orientation", json!("isometric"))), isometric_way);
    }
    let ledge = |gid: u32, rotation: i32| {
        let object = json!({"x": 5, "y": 10, "width": 8, "height": 8, "gid": gid, "rotation": rotation});
        with(alone(object), "tilesets", json!([{"firstgid": 1, "objectalignment": "center"}]))
    };
    for (gid, rotation, way) in [(1, 90, "D"), (1, -90, "U"), (1, 540, "L"), (1 | across, 90, "U")] {
        assert_eq!(way_of(&ledge(gid, rotation)), way);
    }
    expect_problem(
        ask(r#"read/level?legend={"1":{"one_way":"R"}}"#, &ledge(1, 45)),
        "invalid_field",
        "slant",
    );
}

#[test]
fn an_isometric_map_measures_both_axes_by_the_tile_height() {
    let isometric = |map| with(with(map, "orientation", json!("isometric")), "tilewidth", json!(40));
    for (object, rows) in [
        (json!({"x": 50, "y": 30, "point": true}), ".... ..1."),
        (json!({"x": 20, "y": 0, "width": 40, "height": 20}), ".11. ...."),
        // A tall sprite stands on the cell at its foot, and a wide one on four.
        (json!({"x": 60, "y": 40, "width": 40, "height": 90, "gid": 1}), ".... ..1."),
        (json!({"x": 60, "y": 40, "width": 80, "height": 90, "gid": 1}), ".11. .11."),
    ] {
        check(&isometric(alone(object)), EXIT, rows);
    }
    let moved = with(with(tiles("T", &[1, 0, 0, 0, 0, 0, 0, 0]), "offsetx", json!(20)), "offsety", json!(30));
    check(&isometric(map(json!([moved]))), r##"{"T":"#"}"##, ".... ..#.");
}

/// Whether a rotated shape holds a point, by taking the point back into the shape's own frame.
fn holds(object: &Value, x: f64, y: f64) -> bool {
    let [left, top, width, height, rotation] =
        ["x", "y", "width", "height", "rotation"].map(|name| object[name].as_f64().unwrap());
    let (sin, cos) = rotation.to_radians().sin_cos();
    let (x, y) = ((x - left) * cos + (y - top) * sin, (y - top) * cos - (x - left) * sin);
    let radius = width.min(height) / 2.0;
    if object["ellipse"] == true {
        (2.0 * x / width - 1.0).hypot(2.0 * y / height - 1.0) < 1.0
    } else if object["capsule"] == true {
        (x - x.clamp(radius, width - radius)).hypot(y - y.clamp(radius, height - radius)) < radius
    } else {
        (0.0..width).contains(&x) && (0.0..height).contains(&y)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scanlines_agree_with_asking_each_cell(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut between = |low: f64, high: f64| low + rng.f64() * (high - low);
        let mut object = json!({
            "x": between(0.0, 80.0), "y": between(0.0, 160.0), "width": between(30.0, 90.0), "height": between(30.0, 90.0),
            "rotation": between(-360.0, 360.0),
        });
        object[["ellipse", "capsule", "visible"][rng.usize(..3)]] = true.into();
        let symbol = |row: u8, col: u8| if holds(&object, f64::from(col) * 10.0 + 5.0, f64::from(row) * 20.0 + 10.0) { 'A' } else { '.' };
        let rows: Vec<String> = (0..8).map(|row| (0..8).map(|col| symbol(row, col)).collect()).collect();
        prop_assume!(rows.concat().contains('A'));
        check(&with(with(alone(object), "width", json!(8)), "height", json!(8)), r#"{"O":"A"}"#, &rows.join(" "));
    }
}
