//! Builds maps for the tests, and sends them in both formats.

use serde_json::{Value, json};

use crate::api::harness::{expect_problem, post, rows_of};

/// A map of 4 columns and 2 rows, with cells of 10 by 20 pixels.
pub fn map(layers: Value) -> Value {
    json!({"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 10, "tileheight": 20, "layers": layers})
}

pub fn with(mut object: Value, field: &str, value: Value) -> Value {
    object[field] = value;
    object
}

pub fn tiles(name: &str, ids: &[u32]) -> Value {
    json!({"type": "tilelayer", "name": name, "data": ids})
}

pub fn objects(name: &str, objects: Value) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects})
}

pub fn points(pairs: &[[i32; 2]]) -> Value {
    pairs.iter().map(|[x, y]| json!({"x": x, "y": y})).collect()
}

/// What Tiled would save as XML for a part of a JSON map.
pub fn xml(tag: &str, value: &Value) -> String {
    let is_layer = matches!(tag, "layer" | "objectgroup" | "group" | "imagelayer");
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
            "point" | "ellipse" | "capsule" | "text" => content += &format!("<{name}/>"),
            "polygon" | "polyline" => {
                let points: Vec<_> = field
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|point| format!("{},{}", point["x"], point["y"]))
                    .collect();
                content += &format!(r#"<{name} points="{}"/>"#, points.join(" "));
            }
            "tileoffset" => content += &xml(name, field),
            "type" | "compression" if is_layer => {}
            "infinite" => attributes += r#" infinite="1""#,
            _ => attributes += &format!(r#" {name}="{}""#, field.to_string().trim_matches('"')),
        }
    }
    format!("<{tag}{attributes}>{content}</{tag}>\n")
}

pub fn both(map: &Value) -> [String; 2] {
    [xml("map", map), map.to_string()]
}

#[track_caller]
pub fn check(map: &Value, legend: &str, rows: &str) {
    assert_eq!(rows_of(&ask(&format!("read/keys?legend={legend}"), map)), rows);
}

#[track_caller]
pub fn check_refused(map: &Value, legend: &str, code: &str, words: &str) -> Value {
    expect_problem(ask(&format!("read/keys?legend={legend}"), map), code, words)
}

pub fn tileset() -> Value {
    json!([{"firstgid": 10, "tilecount": 3, "tiles": [
        {"id": 0, "type": "rock", "properties": [property("solid", true)]},
        {"id": 1, "class": "door"},
        {"id": 2, "properties": [property("wet", false), property("solid", true)]},
        {"id": 3, "properties": [property("solid", false), {"name": "wet", "type": "string", "value": "true"}]},
    ]}])
}

pub fn chunk(x: i32, y: i32, ids: [u32; 4]) -> Value {
    json!({"x": x, "y": y, "width": 2, "height": 2, "data": ids})
}

pub fn infinite(chunks: Value, things: Value) -> Value {
    with(
        map(json!([{"type": "tilelayer", "name": "T", "chunks": chunks}, objects("O", things)])),
        "infinite",
        json!(true),
    )
}

pub fn property(name: &str, value: bool) -> Value {
    json!({"name": name, "type": "bool", "value": value})
}

/// The answer for a map. It must be the same in both formats, but for the words and the line of a fault in the syntax.
#[track_caller]
pub fn ask(target: &str, map: &Value) -> Value {
    let [from_xml, from_json] = both(map).map(|file| post(target, file));
    if from_xml["code"] == "malformed_body" {
        assert_eq!(from_json["code"], "malformed_body");
    } else {
        assert_eq!(from_xml, from_json);
    }
    from_xml
}
