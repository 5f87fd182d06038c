//! Levels as text and as pictures.

use serde_json::{Map, Value, json};

use super::{request, rules, solve};
use crate::service::Service;

#[test]
fn drawings_show_every_kind_of_tile() {
    let service = Service::start("");
    let plain = json!({});
    for (name, request) in [
        ("route", request("k.S~_M#c #.#.D>t. fw..#v#t ###.w..E", json!({"diagonal": "one_side_open"}))),
        ("no_route", request("kS~DDE", plain.clone())),
        ("rules", rules::request("SiGiw#lAWWX cMg.###B.WW r##i###....", plain.clone())),
        ("thin_walls", rules::request("S|._k ._|i. _D.#. ...|E", plain.clone())),
    ] {
        for format in ["text", "svg"] {
            let reply = solve(&service, &format!("include_path&format={format}"), &request);
            assert_eq!(reply.status, 200, "{reply:?}");
            insta::assert_snapshot!(format!("{name}_{format}"), reply.body, &request["grid"].to_string());
        }
    }
}

#[test]
fn a_heat_map_shows_thin_walls_warps_and_gates() {
    let request = rules::request("S|.A ._w# rB|l", json!({}));
    insta::assert_snapshot!(Service::start("").post("/distances/level?format=svg", request.to_string()).body);
}

#[test]
fn the_name_of_an_item_or_a_switch_stays_text() {
    let service = Service::start("");
    let name = "<a>&\u{1b}[2J\u{202e}\u{ffff}\n";
    let items = json!({"k": {"gives": name}, "D": {"spends": name}});
    let switches = json!({"k": {"toggles": name}, "D": {"open_when": name}});
    for (rows, legend) in [("kSDE", &items), ("SDE", &items), ("kSDE", &switches), ("SDE", &switches)] {
        let request = request(rows, json!({"legend": legend}));
        let text = solve(&service, "include_path&format=text", &request).body;
        assert!(text.contains(r"'<a>&\u{1b}[2J\u{202e}\u{ffff}\n'") && !text.contains('\u{1b}'), "{text}");
        let svg = solve(&service, "format=svg", &request).body;
        assert!(svg.is_ascii() && !svg.contains('\u{1b}'), "{svg}");
        assert!(svg.contains("'&lt;a&gt;&amp;") && !svg.contains("<a>"), "{svg}");
    }
}

#[test]
fn a_picture_merges_runs_of_thin_walls() {
    let grid = vec!["x".repeat(200); 200];
    let request = json!({"grid": grid, "legend": {"x": {"walls": "RD"}}, "start": [0, 0], "goal": [0, 0]});
    let svg = solve(&Service::start(""), "format=svg", &request).body;
    assert_eq!([svg.matches("h200\"").count(), svg.matches("v200\"").count()], [199, 199]);
}

#[test]
fn a_key_stays_short_however_many_tiles_the_legend_has() {
    let service = Service::start("");
    let legend: Map<String, Value> =
        (2..2002).map(|count| (count.to_string(), json!({"gives": {"coin": count}}))).collect();
    let row: Vec<u32> = (2..2002).collect();
    let request = json!({"grid": [row], "legend": legend, "start": [0, 0], "goal": [0, 1]});
    let text = solve(&service, "include_path&format=text", &request).body;
    assert!(text.contains("? other special tiles") && text.matches("gives").count() < 50, "{text}");
    let svg = solve(&service, "format=svg", &request).body;
    assert_eq!(svg.matches(">gives ").count(), 64);
    assert!(svg.contains(">and 1936 more<"));
}
