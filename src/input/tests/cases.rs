//! Inputs at the edge of what can be read in one way only.

use crate::api::harness::Symbols;
use crate::api::harness::{read_grid, read_grid_within};
use crate::budget::{Allowance, Budget};
use crate::maze::Preset;
use crate::maze::Preset::{BreakWall, Keys};

/// `expected` is the rows with a space between them, or an error's code.
#[track_caller]
fn check(preset: Preset, query: &str, body: impl AsRef<[u8]>, expected: &str) {
    let rows = |grid: Symbols| String::from_utf8(grid.lines().collect::<Vec<_>>().join(&b' ')).unwrap();
    assert_eq!(read_grid(preset, query, body.as_ref()).map_or_else(str::to_owned, rows), expected);
}

#[test]
fn a_size_line_must_fit_and_is_never_taken_for_a_row() {
    check(BreakWall, "", "1 1\n0\n", "0");
    check(BreakWall, "", "1 1 1\n0\n", "0");
    check(BreakWall, "", "1 1\n0 0\n", "11 00");
    check(BreakWall, "", "3 1\n010\nOutput: 3\n", "010");
    check(BreakWall, "", "2 2\n00\n", "size_mismatch");
    check(BreakWall, "", "2 2\n00\n000\n", "size_mismatch");
    check(BreakWall, "", "2 2\n00\n00\n00\n", "size_mismatch");
    check(BreakWall, "", "1 2\n00\n1 3\n000\n", "size_mismatch");
    check(BreakWall, "", "99999999999 99999999999999999999999\n00\n", "size_mismatch");
    check(BreakWall, "", "1 2 4294967296\n00\n", "invalid_field");
    check(Keys, "", "1 2 1\n01\n", "size_mismatch");
}

#[test]
fn without_a_size_line_nothing_is_a_label() {
    check(BreakWall, "", "Level 1\n01\n00\n", "unknown_symbol");
    check(Keys, "", "0.1\nOutput\n", "ragged_grid");
}

#[test]
fn a_cell_is_one_character_or_a_plain_integer() {
    for body in [
        "0,,1\n",
        "0\t\t1\n",
        "0,01\n",
        "0,1.5\n",
        "0,2\n",
        "[[0, 1.5]]",
        "[[0,01]]",
        "[[\"00\"]]",
        "[\"0 1\"]",
    ] {
        check(BreakWall, "", body, "unknown_symbol");
    }
    for body in ["[[0, null]]", "[0, 1]", "[[[0]]]", r#"{"grid": 5}"#, "{}"] {
        check(BreakWall, "", body, "invalid_field");
    }
    check(BreakWall, "", "0\t1\n\t0\t1\n", "unknown_symbol");
}

#[test]
fn what_is_no_grid_is_refused_as_a_whole() {
    for body in [
        &b"0101"[..],
        b"grid=01%0A00\n",
        b"--x\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\n01\r\n--x--\r\n",
        b"{'grid': ['01']}",
        b"{grid:[01,00]}",
        b"[[0,1]] [[0,1]]",
        b"\x1f\x8b\x08\x00\n",
        b"0\x001\x00\n\x00",
        b"\xff\xfe0\x00\n",
    ] {
        check(BreakWall, "", body, "malformed_body");
    }
}

#[test]
fn a_legend_applies_once_and_a_number_beats_a_range() {
    check(BreakWall, r#"legend={"0":"1","1":"0"}"#, "011\n", "100");
    check(BreakWall, r#"legend={"1-9":"1","5":"0"}"#, "456\n", "101");
    check(Keys, r#"legend={"S":"0","E":"1"}"#, "SaAE\n", "0aA1");
    check(Keys, r#"legend={"S":"0","other":"."}"#, "Sa#\n", "0..");
    check(BreakWall, r#"legend={"2":"1"}"#, "0,2\n", "unknown_symbol");
    check(BreakWall, r#"legend={"10":"1","other":"0"}"#, "101\n", "invalid_field");
}

#[test]
fn flipped_tiles_are_unflipped_unless_named_or_empty() {
    let legend = r#"legend={"5":"1","2147483653":"0","268435455":"1","other":"."}"#;
    check(BreakWall, legend, "5,1073741829,-2147483643,-1\n", "110.");
    check(BreakWall, "", "0,2147483649\n", "unknown_symbol");
}

#[test]
fn a_character_that_the_legend_names_is_always_a_cell() {
    check(BreakWall, r#"legend={" ":"0"}"#, " 1 \n   \n", "010 000");
    check(BreakWall, r#"legend={",":"0"}"#, "1,1\n", "101");
    check(BreakWall, r#"legend={"~":"1"}"#, "000\n~~~\n", "000 111");
    check(BreakWall, r#"legend={"X":"1","other":"0"}"#, "X X\nX X\n", "unknown_symbol");
    check(BreakWall, r#"legend={"X":"1","other":"0"}"#, " XX\nXX \n", "unknown_symbol");
}

#[test]
fn a_bad_legend_is_refused() {
    for legend in [
        r#"{"ab":"0"}"#,
        r#"{"a":"x"}"#,
        r#"{"a":0}"#,
        r#"{"a":"0","a":"1"}"#,
        r#"{"1-5":"0","5-9":"1"}"#,
        r#"{"9-1":"0"}"#,
        r#"{"4294967296":"0"}"#,
        "[]",
    ] {
        check(BreakWall, &format!("legend={legend}"), "01\n", "invalid_field");
    }
}

#[test]
fn a_query_value_cannot_smuggle_in_another_option() {
    check(BreakWall, r#"legend={},"max_breaks":3"#, "01\n", "invalid_field");
    check(BreakWall, r#"start=0,0],"goal":[0,0"#, "01\n", "invalid_field");
}

#[test]
fn a_request_of_very_many_or_very_long_fields_is_refused() {
    check(BreakWall, "", format!(r#"{{"grid":["0"]{}}}"#, r#","start":null"#.repeat(1000)), "invalid_field");
    check(BreakWall, "", format!(r#"{{"grid":["0"],"start":{}}}"#, "[".repeat(2 << 20)), "invalid_field");
    check(BreakWall, "", format!(r#"{{"grid":{}}}"#, "[".repeat(2 << 20)), "malformed_body");
}

#[test]
fn sources_may_repeat_an_option_but_not_disagree() {
    check(
        BreakWall,
        "max_breaks=2&include_path=TRUE",
        r#"{"grid":"1 1 2\n0","max_breaks":2,"include_path":null}"#,
        "0",
    );
    check(BreakWall, "start=0,0", r#"{"grid":["00"],"start":[0,1]}"#, "conflicting_options");
    check(BreakWall, "max_breaks=1&max_breaks=1", "0\n", "invalid_field");
    check(BreakWall, "", r#"{"grid":["0"],"grid":["0"]}"#, "invalid_field");
    check(BreakWall, "", r#"{"grid":["0"],"format":"text"}"#, "invalid_field");
}

#[test]
fn blank_lines_and_short_rows_cost_about_their_bytes() {
    let blank_lines = format!("{0}0.1{0}", "\n \r\n".repeat(100_000));
    let short_rows = format!("0\n{}1\n", ".\n".repeat(400_000));
    for (body, work_per_byte) in [(blank_lines, 1), (short_rows, 5)] {
        let allowance = Allowance { work: body.len() * work_per_byte, bytes: usize::MAX };
        assert_eq!(read_grid_within(Keys, "", body.as_bytes(), &Budget::new(&allowance)).err(), None);
    }
}
