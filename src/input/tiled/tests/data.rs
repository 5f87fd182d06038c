//! A map's size and data, and the limits on them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::maps::{both, check, check_refused, chunk, infinite, map, objects, tiles, with, xml};
use crate::api::Limits;
use crate::api::harness::{post, post_within, reads_as, refuses};
use crate::budget::{Allowance, Budget};
use crate::input::tests::random_files::packed;

#[test]
fn a_map_that_is_no_grid_of_squares_is_refused() {
    for orientation in ["hexagonal", "staggered"] {
        check_refused(
            &with(map(json!([])), "orientation", json!(orientation)),
            "{}",
            "invalid_field",
            orientation,
        );
    }
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles_and_named_objects() {
    let chunks = json!([chunk(-4, 6, [0, 1, 0, 2]), chunk(2_000_000, 0, [0; 4])]);
    let map = infinite(chunks, json!([{"x": -5, "y": 130, "name": "out"}, {"x": 900, "y": 900}]));
    let legend = r##"{"1":"0","2":"#","out":"1"}"##;
    check(&map, legend, "0.1 #..");
    for file in both(&map) {
        assert_eq!(post(&format!("solve/keys?legend={legend}"), &file)["origin"], json!([6, -3]));
        assert_eq!(post(&format!("read/keys?legend={legend}"), &file), json!({"grid": ["0.1", "#.."]}));
    }
    check_refused(&infinite(json!([]), json!([])), r#"{"T":"a"}"#, "empty_grid", "");
}

#[test]
fn options_come_in_the_query_and_names_are_only_for_maps() {
    let map = with(map(json!([tiles("T", &[1; 8])])), "start", json!([0, 0]));
    assert_eq!(refuses("keys", map.to_string(), "invalid_field", "query")["field"], "start");
    refuses("keys", r#"{"grid": ["0"], "layers": []}"#, "invalid_field", "'layers'");
    for body in ["01\n", r#"["01"]"#, "[[0 1]]", r#"{"grid": ["01"]}"#] {
        refuses(r#"keys?legend={"Walls":"a"}"#, body, "invalid_field", "Only a Tiled map has names");
    }
    reads_as(r#"keys?legend={"<":"a",">":"b","other":"."," ":"."}"#, "<map >\n", "a....b");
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
    refuses("keys", r#"<?xml version="1.0"?><svg/>"#, "malformed_body", "'svg'");
}

#[test]
fn data_may_be_wrapped_commented_or_escaped() {
    let file = |encoding, data| {
        format!(
            r#"<!-- a note --> <map width="2" height="1"><layer name="a&amp;b"><data encoding="{encoding}">{data}</data></layer></map>"#
        )
    };
    let target = r#"keys?legend={"other":"a","0":"."}"#;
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
            let problem = post_within(
                r##"read/keys?legend={"O":"#"}&allow_unused"##,
                file,
                limits,
                &Budget::new(&allowance),
            );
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
