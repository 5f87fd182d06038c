//! A maze in a form, with its options and the files that it refers to.

use serde_json::{Value, json};

use crate::api::harness::{FORM_TYPE, expect_problem, form, post, post_form, rows_of, send};
use crate::api::{Call, Limits};
use crate::budget::{Allowance, Budget};

const MAP: &str = r#"<map width="4" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="21" source="../art/cave.tsx"/>
  <layer name="Ground"><data encoding="csv">21,22,21,21</data></layer>
  <objectgroup name="Things">OBJECTS</objectgroup>
</map>"#;
const TILESET: &str = r#"<?xml version="1.0"?>
<tileset tilecount="3" objectalignment="topleft">
  <tile id="1" type="rock"/>
  <tile id="2" type="chest"><properties><property name="locked" value="true"/></properties></tile>
</tileset>"#;
const TEMPLATE: &str = r#"<template>
  <tileset firstgid="1" source="cave.tsx"/>
  <object name="Loot" gid="3" width="8" height="8"/>
</template>"#;

fn map(objects: &str) -> String {
    MAP.replace("OBJECTS", objects)
}

fn read(legend: &str, files: &[(&str, &str)]) -> Value {
    let parts: Vec<_> = files.iter().map(|&(name, text)| ("file", Some(name), text.as_bytes())).collect();
    post_form(&format!("read/keys?legend={legend}"), &parts)
}

#[test]
fn a_tileset_is_told_by_its_content_and_matched_by_its_name() {
    let in_json = json!({"type": "tileset", "tiles": [{"id": 1, "type": "rock"}]}).to_string();
    for (name, tileset) in [("cave.tsx", TILESET), ("art/cave.tsx", TILESET), ("cave.tsx", &in_json)] {
        let files = [(name, tileset), ("unused.tsx", TILESET), ("any name", &map(""))];
        assert_eq!(rows_of(&read(r##"{"rock":"#"}"##, &files)), ".#..");
    }
    let problem = read(r##"{"rock":"#"}"##, &[("a.tmx", &map("")), ("caves.tsx", TILESET)]);
    assert_eq!(expect_problem(problem, "invalid_field", "'../art/cave.tsx' is missing")["field"], "legend");
    let problem = read(r##"{"rock":"#"}"##, &[("a.tmx", &map("")), ("cave.tsx", &TILESET[..90])]);
    expect_problem(problem, "malformed_body", "In '../art/cave.tsx'");
}

#[test]
fn a_missing_tileset_matters_only_if_the_answer_may_depend_on_it() {
    let hero = map(r#"<object name="Hero" gid="23" x="16" y="8"/>"#);
    assert_eq!(rows_of(&read(r##"{"22":"#","Ground":"."}"##, &[("a", &hero)])), ".#..");
    for legend in [r##"{"22":"#","Hero":"0"}"##, r##"{"22":"#","chest":"a"}&allow_unused"##] {
        expect_problem(read(legend, &[("a", &hero)]), "invalid_field", "cave.tsx");
    }
    let unused = map(r#"<object type="chest"/>"#).replace("21,22,21,21", "0,1,0,0");
    assert_eq!(rows_of(&read(r##"{"1":"#","chest":"a"}"##, &[("a", &unused)])), "a#..");
    expect_problem(
        post("read/keys", map("")),
        "invalid_field",
        "cave.tsx' is missing, and may have more names",
    );
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() {
    let objects = r#"<object template="../art/loot.tx" x="0" y="0"/>
        <object template="../art/./loot.tx" name="Prize" x="16" y="0"/>
        <object template="../art/loot.tx" x="24" y="0"><properties><property name="locked" value="false"/></properties></object>"#;
    let without_tileset = map(objects).replace(r#"source="../art/cave.tsx""#, "");
    let in_json = json!({"type": "template", "tileset": {"firstgid": 5, "source": "cave.tsx"}, "object": {"name": "Loot", "gid": 7}});
    for template in [TEMPLATE, &in_json.to_string()] {
        for map in [&map(objects), &without_tileset] {
            let files = [("a.tmx", &**map), ("cave.tsx", TILESET), ("loot.tx", template)];
            assert_eq!(rows_of(&read(r##"{"22":"#","Loot":"a","Prize":"b"}"##, &files)), "a#ba");
            assert_eq!(rows_of(&read(r##"{"22":"#","chest":"c"}"##, &files)), "c#cc");
            assert_eq!(rows_of(&read(r##"{"22":"#","locked":"d"}"##, &files)), "d#d.");
        }
    }
    let files = [("a.tmx", &*map(objects)), ("cave.tsx", TILESET), ("loot.tx", TEMPLATE)];
    assert_eq!(rows_of(&read(r##"{"22":"#","23":"e"}"##, &files)), "e#ee");
    expect_problem(read(r##"{"22":"#"}"##, &files[..2]), "invalid_field", "loot.tx' is missing");
}

#[test]
fn a_part_that_is_named_after_an_option_gives_it() {
    let maze = ("grid", None, &b"S~E"[..]);
    let legend = ("legend", Some("legend.json"), "\u{FEFF}{\"~\": {\"cost\": 4}}\r\n".as_bytes());
    let empty_picker = ("file", Some(""), &b""[..]);
    let answer = post_form(
        "solve/level",
        &[legend, maze, empty_picker, ("start", None, b"0,1\n"), ("include_path", None, b"")],
    );
    assert_eq!(answer["directions"], "R");
    assert_eq!(post_form("solve/level", &[legend, maze])["distance"], 5);
    assert_eq!(post_form("solve/level", &[legend, maze, ("format", None, b"text")]), 5);
    expect_problem(post_form("solve/level", &[legend, maze, legend]), "invalid_field", "given twice");
    expect_problem(post_form("solve/level?legend={}", &[legend, maze]), "conflicting_options", "legend");
    assert_eq!(post_form("solve/level", &[maze])["symbols"][1]["key"], "~");
}

#[test]
fn a_form_holds_exactly_one_maze_and_no_name_twice() {
    let [maze, tileset] =
        [("file", Some("a.txt"), &b"SE\n"[..]), ("file", Some("x/cave.tsx"), TILESET.as_bytes())];
    for (parts, words) in [
        (&[tileset][..], "no maze"),
        (&[maze, ("legnd", None, b"{}")], "the part 'legnd'"),
        (&[maze, tileset, ("file", Some("y/cave.tsx"), TILESET.as_bytes())], "two files called 'cave.tsx'"),
    ] {
        expect_problem(post_form("solve/level", parts), "malformed_body", words);
    }
    let namesakes = map("").replace("<layer", r#"<tileset firstgid="40" source="old/cave.tsx"/><layer"#);
    let problem = read(r##"{"rock":"#"}"##, &[("a.tmx", &namesakes), ("cave.tsx", TILESET)]);
    expect_problem(problem, "malformed_body", "both '../art/cave.tsx' and 'old/cave.tsx'");
}

#[test]
fn a_form_that_is_broken_or_past_a_limit_is_refused() {
    let whole = form(&[("file", None, b"SE\n")]);
    let many_parts = form(&vec![("start", None, &b"0"[..]); 2000]);
    let large_part = form(&[("file", None, b"SE\n"), ("file", Some("a.tsx"), &[b' '; 600_000])]);
    for (body, code) in [
        (&whole[..whole.len() - 8], "malformed_body"),
        (b"SE\n", "malformed_body"),
        (&many_parts, "solve_timeout"),
        (&large_part, "too_complex"),
    ] {
        let allowance = Allowance { work: 100_000, bytes: 1 << 20 };
        let budget = Budget::new(&allowance);
        let call = Call { content_type: Some(FORM_TYPE), ..Call::new("", body, Limits::NONE, &budget) };
        assert_eq!(send("solve/level", call)["code"], code);
    }
}
