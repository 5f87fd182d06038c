//! The rules for Tiled maps. Each is tried on a map in XML and on the same map in JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::files::packed;
use super::harness::{post, post_within, reads_as, refuses, warnings};
use crate::api::Limits;
use crate::budget::{Allowance, Budget};
use crate::testing::{pick, seeded};

/// A map of 4 columns and 2 rows, with cells of 10 by 20 pixels.
fn map(layers: Value) -> Value {
    json!({"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 10, "tileheight": 20, "layers": layers})
}

fn with(mut object: Value, field: &str, value: Value) -> Value {
    object[field] = value;
    object
}

fn tiles(name: &str, ids: &[u32]) -> Value {
    json!({"type": "tilelayer", "name": name, "data": ids})
}

fn objects(name: &str, objects: Value) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects})
}

/// What Tiled would save as XML for a part of a JSON map.
fn xml(tag: &str, value: &Value) -> String {
    let is_layer = matches!(tag, "layer" | "objectgroup" | "group");
    let (mut attributes, mut content) = (String::new(), String::new());
    for (name, field) in value.as_object().unwrap() {
        let each =
            |tag: &str| field.as_array().unwrap().iter().map(|item| xml(tag, item)).collect::<String>();
        let ids = || field.to_string().replace(['[', ']', '"'], "");
        match name.as_str() {
            "layers" => {
                for layer in field.as_array().unwrap() {
                    content += &xml(layer["type"].as_str().unwrap().trim_start_matches("tile"), layer);
                }
            }
            "tilesets" | "tiles" | "objects" => content += &each(name.trim_end_matches('s')),
            "properties" => content += &format!("<properties>{}</properties>", each("property")),
            "chunks" => content += &format!(r#"<data encoding="csv">{}</data>"#, each("chunk")),
            "data" if tag == "chunk" => content += &ids(),
            "data" if field.is_array() => content += &format!(r#"<data encoding="csv">{}</data>"#, ids()),
            "data" => {
                content += &format!(
                    r#"<data encoding="base64" compression={}>{}</data>"#,
                    value["compression"],
                    ids()
                );
            }
            "point" | "ellipse" | "polygon" | "polyline" | "text" => content += &format!("<{name}/>"),
            "type" | "compression" if is_layer => {}
            "infinite" => attributes += r#" infinite="1""#,
            _ => attributes += &format!(r#" {name}="{}""#, field.to_string().trim_matches('"')),
        }
    }
    format!("<{tag}{attributes}>{content}</{tag}>\n")
}

fn both(map: &Value) -> [String; 2] {
    [xml("map", map), map.to_string()]
}

#[track_caller]
fn check(map: &Value, legend: &str, rows: &str) {
    for file in both(map) {
        reads_as(&format!("keys?legend={legend}"), file, rows);
    }
}

#[track_caller]
fn check_refused(map: &Value, legend: &str, code: &str, words: &str) {
    for file in both(map) {
        refuses(&format!("keys?legend={legend}"), file, code, words);
    }
}

fn tileset() -> Value {
    let property = |name, value| json!({"name": name, "type": "bool", "value": value});
    json!([{"firstgid": 10, "tiles": [
        {"id": 0, "type": "rock", "properties": [property("solid", true)]},
        {"id": 1, "class": "door"},
        {"id": 2, "properties": [property("wet", false), property("solid", true)]},
        {"id": 3, "properties": [property("solid", false), {"name": "wet", "type": "string", "value": "true"}]},
    ]}])
}

#[test]
fn a_tile_is_named_by_its_id_then_its_class_then_a_property_then_its_layer() {
    let map = with(
        map(json!([tiles("L", &[10, 11, 12, 13, 10 | 1 << 31, 0, 1 << 31, 99])])),
        "tilesets",
        tileset(),
    );
    check(&map, r#"{"L":"l"}"#, "llll l..l");
    check(&map, r#"{"L":"l","solid":"s","wet":"w"}"#, "slsl s..l");
    check(&map, r#"{"L":"l","solid":"s","rock":"r","door":"d"}"#, "rdsl r..l");
    check(&map, r#"{"10":"i","11-12":"j","solid":"s","rock":"r"}"#, "ijj. i...");
}

#[test]
fn the_top_one_that_the_legend_names_decides() {
    let group = json!({"type": "group", "name": "G", "visible": false, "layers": [
        tiles("inner", &[0, 2, 2, 0, 0, 0, 0, 0]),
        tiles("plain", &[0, 0, 0, 0, 0, 2, 0, 0]),
    ]});
    let map =
        map(json!([tiles("low", &[1, 1, 1, 1, 1, 0, 0, 0]), group, tiles("top", &[3, 0, 3, 0, 0, 0, 3, 0])]));
    check(&map, r#"{"low":"l","inner":"i"}"#, "liil l...");
    check(&map, r#"{"G":"g","inner":"i","top":"t"}"#, "tit. .gt.");
    check(&map, r#"{"inner":"i","0":"z","other":"o"}"#, "oiio oooz");
    check(&map, r#"{"other":"o"}"#, "oooo ooo.");
    check(&map, r#"{"0":"z"}"#, ".... ...z");
}

#[test]
fn an_object_covers_the_cells_whose_centres_it_holds() {
    for (object, rows) in [
        (json!({"x": 10, "y": 19.9, "point": true}), ".o.. ...."),
        (json!({"x": 5, "y": 10, "width": 20, "height": 20}), "oo.. ...."),
        (json!({"x": 5.1, "y": 0, "width": 20, "height": 31}), ".oo. .oo."),
        (json!({"x": 0, "y": 21, "width": 40, "height": 2}), ".... ..o."),
        (json!({"x": -100, "y": -100, "width": 120, "height": 1e300}), "oo.. oo.."),
        (json!({"x": 40, "y": 0}), ".... ...."),
        (json!({"x": 20, "y": 20, "width": 20, "height": 20, "gid": 7}), "..oo ...."),
        (json!({"x": 0, "y": 40, "gid": 7}), ".... o..."),
    ] {
        check(&map(json!([objects("O", json!([object]))])), r#"{"O":"o"}"#, rows);
    }
}

#[test]
fn offsets_add_up_for_objects_and_leave_tiles_in_place() {
    let members = [tiles("T", &[1, 0, 0, 0, 0, 0, 0, 0]), objects("O", json!([{"x": 1, "y": 1}]))];
    let members = members.map(|layer| with(layer, "offsetx", json!(10)));
    let group = json!({"type": "group", "offsetx": 20, "offsety": 20, "layers": members});
    check(&map(json!([group])), r#"{"O":"o","T":"t"}"#, "t... ...o");
}

#[test]
fn an_object_is_named_by_its_class_then_its_name_and_a_later_one_wins() {
    let things = json!([
        {"x": 0, "y": 0, "width": 40, "height": 20, "name": "hall"},
        {"x": 10, "y": 0, "name": "hall", "class": "chest"},
        {"x": 20, "y": 0, "name": "unknown"},
        {"x": 0, "y": 40, "gid": 10},
        {"x": 10, "y": 40, "gid": 10, "type": "chest"},
        {"x": 20, "y": 40, "gid": 12},
        {"x": 30, "y": 40, "gid": 11, "type": "chest"},
    ]);
    let map = with(map(json!([objects("O", things)])), "tilesets", tileset());
    check(&map, r#"{"hall":"h","chest":"c","rock":"r","solid":"s","11":"i"}"#, "hchh rcsi");
}

#[test]
fn what_is_no_square_grid_is_refused_with_the_reason() {
    let alone = |object: Value| map(json!([objects("O", json!([with(object, "name", json!("it"))]))]));
    for (object, words) in [
        (json!({"rotation": 90}), "rotated"),
        (json!({"ellipse": true}), "ellipse"),
        (json!({"polygon": []}), "polygon"),
        (json!({"polyline": []}), "polyline"),
        (json!({"text": {}}), "text"),
    ] {
        check_refused(&alone(object.clone()), r#"{"it":"a"}"#, "invalid_field", words);
        check(&alone(object), r#"{"0":"a"}"#, "aaaa aaaa");
    }
    let centred =
        with(alone(json!({"gid": 1})), "tilesets", json!([{"firstgid": 1, "objectalignment": "center"}]));
    check_refused(&centred, r#"{"it":"a"}"#, "invalid_field", "aligned");
    check_refused(&alone(json!({"template": "a.tx"})), r#"{"0":"a"}"#, "invalid_field", "--detach-templates");
    check_refused(
        &with(map(json!([])), "orientation", json!("isometric")),
        "{}",
        "invalid_field",
        "isometric",
    );
}

fn chunk(x: i32, y: i32, ids: [u32; 4]) -> Value {
    json!({"x": x, "y": y, "width": 2, "height": 2, "data": ids})
}

fn infinite(chunks: Value, things: Value) -> Value {
    with(
        map(json!([{"type": "tilelayer", "name": "T", "chunks": chunks}, objects("O", things)])),
        "infinite",
        json!(true),
    )
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles_and_named_objects() {
    let chunks = json!([chunk(-4, 6, [0, 1, 0, 2]), chunk(2_000_000, 0, [0; 4])]);
    let map = infinite(chunks, json!([{"x": -5, "y": 130, "name": "out"}, {"x": 900, "y": 900}]));
    let legend = r#"{"1":"0","out":"1"}"#;
    check(&map, legend, "0.1 ...");
    for file in both(&map) {
        assert_eq!(post(&format!("solve/keys?legend={legend}"), &file)["origin"], json!([6, -3]));
        assert_eq!(post(&format!("read/keys?legend={legend}"), &file), json!({"grid": ["0.1", "..."]}));
    }
    check_refused(&infinite(json!([]), json!([])), r#"{"T":"a"}"#, "empty_grid", "");
}

#[test]
fn a_legend_that_misses_the_map_is_told_what_is_there() {
    let layers = json!([tiles("Walls", &[1; 8]), objects("O", json!([{"name": "Spawn", "type": "hero"}]))]);
    let embedded = with(map(layers.clone()), "tilesets", tileset());
    let listed =
        "Layers: 'O', 'Walls'. Classes: 'door', 'hero', 'rock'. Properties: 'solid'. Objects: 'Spawn'.";
    for legend in ["null", r#"{"walls":"a"}"#, r#"{"2-9":"a"}"#] {
        check_refused(&embedded, legend, "invalid_field", listed);
    }
    let legend = r#"{"Walls":".","hero":"0","lava":"a"}"#;
    for file in both(&embedded) {
        assert_eq!(warnings(&format!("keys?goal=0,1&legend={legend}"), file), ["unused_name"]);
    }
    let external = json!([{"firstgid": 1, "source": "tiles.tsx"}]);
    check_refused(
        &with(map(layers), "tilesets", external.clone()),
        legend,
        "invalid_field",
        "--embed-tilesets",
    );

    let many: Vec<Value> =
        (0..200).map(|number| json!({"name": format!("{number:0>70}"), "type": "c"})).collect();
    let crowded = with(map(json!([objects("O", json!(many))])), "tilesets", external);
    check_refused(&crowded, "null", "invalid_field", "Classes: 'c'.");
}

#[test]
fn options_come_in_the_query_and_names_are_only_for_maps() {
    let map = with(map(json!([tiles("T", &[1; 8])])), "start", json!([0, 0]));
    assert_eq!(refuses("keys", map.to_string(), "invalid_field", "query")["field"], "start");
    refuses("keys", r#"{"grid": ["0"], "layers": []}"#, "invalid_field", "'layers'");
    for body in ["01\n", r#"["01"]"#, "[[0 1]]", r#"{"grid": ["01"]}"#] {
        refuses(r#"keys?legend={"Walls":"a"}"#, body, "invalid_field", "Only a Tiled map has names");
    }
    reads_as(r#"keys?legend={"<":"a",">":"b"," ":"."}"#, "<map >\n", "amap.b");
}

#[test]
fn damaged_data_is_refused() {
    let zipped = |data: String, compression| {
        with(with(tiles("T", &[]), "data", json!(data)), "compression", json!(compression))
    };
    let mut layers = vec![
        tiles("T", &[1; 7]),
        tiles("T", &[1; 9]),
        tiles("T", &[]),
        json!({"type": "tilelayer", "name": "T"}),
    ];
    layers.extend([with(tiles("T", &[]), "data", json!([1, 1, 1, 1, 1, 1, 1, -1])), zipped("*".into(), "")]);
    layers.extend([
        with(with(tiles("T", &[1; 8]), "width", json!(2)), "height", json!(4)),
        zipped(packed(&[1; 8], ""), "xz"),
    ]);
    for compression in ["", "zlib", "gzip", "zstd"] {
        let whole = packed(&[1; 8], compression);
        let cut = whole[..whole.len() - 4].into();
        layers.extend(
            [packed(&[1; 7], compression), packed(&[1; 9], compression), cut]
                .map(|data| zipped(data, compression)),
        );
    }
    for layer in layers {
        check_refused(&map(json!([layer])), r#"{"T":"a"}"#, "malformed_body", "the layer 'T'");
    }
    let file = xml("map", &map(json!([tiles("T", &[1; 8])])));
    assert_eq!(refuses("keys", file.replace("</map>", ""), "malformed_body", "ends before")["text_line"], 3);
    refuses("keys", file.repeat(2), "malformed_body", "another element");
    refuses("keys", r#"<?xml version="1.0"?><tileset/>"#, "malformed_body", "'tileset'");
}

#[test]
fn data_may_be_wrapped_commented_or_escaped() {
    let file = |encoding, data| {
        format!(
            r#"<!-- a note --> <map width="2" height="1"><layer name="a&amp;b"><data encoding="{encoding}">{data}</data></layer></map>"#
        )
    };
    let target = r#"keys?legend={"other":"a"}"#;
    reads_as(target, file("base64", "AQAA\n  AAAA\n  AAA="), "a.");
    reads_as(target, file("csv", "1,&#13;<!-- 7, --><![CDATA[0]]>"), "a.");
    reads_as(target, file("", r#"<tile gid="1"/><tile/>"#), "a.");
    refuses("keys", file("csv", "1,0"), "invalid_field", "'a&b'");
}

#[test]
fn a_small_file_cannot_ask_for_much_time_or_memory() {
    let layer = |count, compression| json!({"type": "tilelayer", "data": packed(&vec![0; count], compression), "compression": compression});
    let square = |side: u32, layers| with(with(map(layers), "width", json!(side)), "height", json!(side));
    let large = json!({"x": 0, "y": 0, "width": 1e6, "height": 1e6});
    let deep = (0..150).fold(json!([]), |layers, _| json!([{"type": "group", "layers": layers}]));
    let far = json!([chunk(0, 0, [1; 4]), chunk(i32::MAX, i32::MIN, [1; 4])]);
    let mut cases = vec![
        (square(u32::MAX, json!([layer(1, "zlib")])), "grid_too_large"),
        (square(100, json!(vec![layer(1, "zlib"); 5])), "grid_too_large"),
        (square(100, json!([objects("O", json!(vec![large; 300]))])), "grid_too_large"),
        (infinite(far, json!([])), "grid_too_large"),
        (infinite(json!([chunk(0, 0, [1; 4])]), json!([{"x": 1e300, "y": -1e300}])), "grid_too_large"),
        (map(deep), "malformed_body"),
    ];
    cases.extend(
        ["zlib", "gzip"].map(|compression| (map(json!([layer(1 << 20, compression)])), "malformed_body")),
    );
    let limits = Limits { max_cells: 10_000, ..Limits::NONE };
    for (map, code) in cases {
        for file in both(&map) {
            let allowance = Allowance { work: 50_000, bytes: 1 << 20 };
            let problem =
                post_within(r#"read/keys?legend={"O":"a"}"#, file, limits, &Budget::new(&allowance));
            assert_eq!(problem["code"], code, "{problem}");
        }
    }
}

#[test]
fn a_stream_that_gives_nothing_is_stopped_by_the_budget() {
    let empty_blocks = [&[0x78, 0x01][..], &[0, 0, 0, 0xFF, 0xFF].repeat(40_000)].concat();
    let data = STANDARD.encode(empty_blocks);
    let file = xml("map", &map(json!([{"type": "tilelayer", "data": data, "compression": "zlib"}])));
    let allowance = Allowance { work: 100_000, bytes: usize::MAX };
    assert_eq!(
        post_within("read/keys", file, Limits::NONE, &Budget::new(&allowance))["code"],
        "solve_timeout"
    );
}

/// The rule as the manual states it, for one cell at a time and from the top down. A letter names itself.
fn symbol_at(layers: &[Value], index: usize) -> char {
    let (x, y) = ((index % 4) as f64 * 10.0 + 5.0, (index / 4) as f64 * 20.0 + 10.0);
    let letter = |name: &Value| name.as_str().and_then(|name| name.parse::<char>().ok());
    let holds_centre = |object: &&Value| {
        let [left, top, width, height] =
            ["x", "y", "width", "height"].map(|name| object[name].as_f64().unwrap());
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    };
    let decided_by = |layer: &Value| match layer["data"][index].as_u64() {
        Some(0) => None,
        Some(1) => Some('i'),
        Some(_) => letter(&layer["name"]),
        None => {
            let mut here = layer["objects"].as_array().unwrap().iter().rev().filter(holds_centre);
            here.find_map(|object| letter(&object["name"]).or(letter(&layer["name"])))
        }
    };
    let has_tile = layers.iter().any(|layer| layer["data"][index].as_u64().is_some_and(|id| id > 0));
    layers.iter().rev().find_map(decided_by).unwrap_or(if has_tile { 'o' } else { 'z' })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn painting_from_the_bottom_up_agrees_with_looking_from_the_top_down(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let name = |rng: &mut Rng| pick(rng, ["a", "b", "none", "none"]);
        let object = |rng: &mut Rng| {
            json!({"name": name(rng), "x": rng.i32(-10..40), "y": rng.i32(-20..40), "width": rng.i32(10..30), "height": rng.i32(20..40)})
        };
        let layer = |_| match rng.bool() {
            true => tiles(name(rng), &[(); 8].map(|()| pick(rng, [0, 0, 1, 2, 1025]))),
            false => objects(name(rng), json!([object(rng), object(rng)])),
        };
        let layers: Vec<Value> = (0..4).map(layer).collect();
        let mut rows: String = (0..8).map(|index| symbol_at(&layers, index)).collect();
        rows.insert(4, ' ');
        check(&map(json!(layers)), r#"{"a":"a","b":"b","1":"i","0":"z","other":"o"}"#, &rows);
    }
}
