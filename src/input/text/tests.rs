//! The rules for cells and rows of text.

use serde_json::json;

use crate::api::harness::{post, reads_as, refuses};

#[track_caller]
fn blames(target: &str, body: &str, words: &str, cell: [usize; 2], line: usize) {
    let problem = refuses(target, body, "unknown_symbol", words);
    assert_eq!((&problem["cell"], &problem["text_line"]), (&json!(cell), &json!(line)), "{problem}");
}

#[test]
fn whole_floats_and_booleans_are_integers() {
    for body in [
        "0.0,1.0\n",
        "-0.000e+00 1.000e+00\n",
        "FALSE;TRUE\n",
        "[[0.0, 1e0]]",
        r#"{"grid": [[false, true]]}"#,
    ] {
        reads_as("keys", body, "01");
    }
    reads_as(r#"keys?legend={"120":"a","-1":"b"}"#, "1.2e+02,-1.0\n", "ab");
    for cell in ["0.5", "NaN", "inf", "01.0", "+1.0", "1e99", "1.0.0"] {
        blames("keys", &format!("0,{cell}\n"), cell, [0, 1], 1);
    }
}

#[test]
fn a_cell_in_the_query_may_come_in_two_halves() {
    assert_eq!(
        post("read/keys?start=1&goal=2&start=0&goal=3", "0\n"),
        json!({"grid": ["0"], "start": [1, 0], "goal": [2, 3]})
    );
    for query in ["start=1", "start=1&start=0&start=2", "start=1,0&start=1,0"] {
        refuses(&format!("keys?{query}"), "0\n", "invalid_field", "start");
    }
}

#[test]
fn the_header_and_the_index_of_pandas_are_dropped_only_together() {
    for body in
        [",0,1\n0,a,b\n1,c,d\n", "\"\",\"0\",\"1\"\n\"0\",a,b\n\"1\",c,d\n", "\t0\t1\n0\ta\tb\n1\tc\td\n"]
    {
        reads_as("keys", body, "ab cd");
    }
    reads_as("keys", "\t0\t1\n\t0\t1\n", "01 01");
    blames("keys", ",0,1\n0,a,b\n2,c,d\n", "is empty", [0, 0], 1);
}

#[test]
fn a_header_or_an_index_alone_is_refused() {
    let target = r#"break-wall?legend={"7":"1","other":"."}"#;
    refuses(target, "0,1,2,3\n5,7,7,5\n", "unknown_symbol", "as a header does");
    refuses(target, "0;5\n1;7\n2;5\n", "unknown_symbol", "as an index does");
    refuses(target, "0 1 2\n1 7 5\n2 5 5\n", "unknown_symbol", "header=False, index=False");
    reads_as(target, "0,1\n1,7\n", "00 01");
    reads_as(target, "0,1,2\n", "000");
    reads_as(target, "[[0,1,2],[5,7,5]]", "000 010");
}

#[test]
fn an_empty_cell_is_what_the_legend_says() {
    let target = r#"level?legend={"":"floor"}"#;
    for body in
        [",,\nS,,\n,#,E\n,,\n", "\t\t\r\nS\t\t\r\n\t#\tE\r\n\t\t\r\n", ";;\n\nS; ;\"\"\n\n;#;E\n\n;;\n\n"]
    {
        reads_as(target, body, "... S.. .#E ...");
    }
    reads_as(target, r#"[["S", ""], ["", "E"]]"#, "S. .E");
    reads_as(target, "S\n\n#\nE\n", "S . # E");
    refuses(target, "S,\n\n,#\n,E\n", "ragged_grid", "blank line");
    reads_as(target, "Cellar,\nS,\n,E\n", "S. .E");
    blames(target, "Cellar,\n,\nS,E\n", "may be a gap", [0, 0], 1);
    let advice = r#""": "floor""#;
    blames("level", "S,,#\n#,#,E\n", advice, [0, 1], 1);
    blames("level", "S,#,\n#,#,E\n", advice, [0, 2], 1);
    blames("level", "S\t#\t\n#\t#\tE\n", advice, [0, 2], 1);
    blames("level", "S,#\n#,#,E\n,#\n", advice, [2, 0], 3);
    blames(r#"level?legend={"other":"floor"}"#, "a,,b\n", advice, [0, 1], 1);
    refuses("level", "S,#,\n#,#,E,\n", "ragged_grid", "");
}

#[test]
fn a_title_above_a_spreadsheet_is_dropped() {
    for title in ["The cellar,\n", "sep=,\r\n\"Cellar, lower\",\r\n,\r\n", "迷路,\n"] {
        reads_as("level", format!("{title}S,#\n.,E\n"), "S# .E");
    }
    reads_as("level", "Cellar\t\nS\t#\n.\tE\n", "S# .E");
    reads_as("level", "Cellar,,\n,0,1\n0,S,E\n", "SE");
    // These are rows with a fault, or rows as they are.
    for first_row in ["SE,", "NaN,", "Cellar", "Cellar,#"] {
        refuses("level", format!("{first_row}\nS,#\n.,E\n"), "unknown_symbol", "Row 0");
    }
    reads_as("keys", "abc\t\n0.1\t\n", "abc 0.1");
}

#[test]
fn a_frame_is_dropped_around_the_rows_but_not_between_them() {
    reads_as("keys", "sep=;\r\n;;\r\n0;1\r\na;b\r\n;\r\n;;\r\n", "01 ab");
    reads_as("keys", "Input\n```\n2 2\n```\n~~~\n01\nab\n~~~\nOutput\n```\n1\n```\n", "01 ab");
    blames("keys", "0;1\n;\na;b\n", "is empty", [1, 0], 2);
    blames("keys", "000\n~~~\n000\n", "'~'", [1, 0], 2);
    blames("keys", "2 3\n000\n```\n000\n", "'`'", [1, 0], 3);
    reads_as(r#"keys?legend={"other":"a"}"#, "000\n```\n000\n", "aaa aaa aaa");
    reads_as(r#"keys?legend={";":"a"}"#, ";;\n01\n", "aa 01");
}

#[test]
fn numbers_above_a_size_line_are_no_label() {
    assert_eq!(refuses("break-wall", "\n1\n1 2\n00\n", "size_mismatch", "'1'")["text_line"], 2);
    reads_as("break-wall", "No. 1\n1 2\n00\n7\n", "00");
}

#[test]
fn a_symbol_of_several_code_points_is_one_cell() {
    let target = "keys?legend={\"⬛\u{FE0F}\":\"a\",\"👩\u{200D}🚀\":\"b\",\"🇸🇪\":\"c\",\"other\":\".\"}";
    let row = "⬛⬛\u{FE0E}👩\u{200D}🚀👩🇸🇪e\u{301}";
    reads_as(target, format!("{row}\n"), "aab.c.");
    reads_as(target, json!([row]).to_string(), "aab.c.");
    reads_as(target, json!([["⬛\u{FE0F}", "🇸🇪"]]).to_string(), "ac");
    reads_as("keys", "1 2\n#\u{FE0F}1\n", "#1");
    refuses("keys?legend={\"⬛\u{FE0F}\":\"a\",\"⬛\":\"b\"}", "0\n", "invalid_field", "twice");
}

#[test]
fn a_level_is_written_back_with_symbols_that_do_not_join() {
    let clean = post(r#"read/level?legend={"🇸":"target"}"#, "🇸,🇸\n");
    assert_eq!(post("read/level", clean.to_string())["grid"], json!(["aa"]));
}

#[test]
fn a_level_may_be_drawn_with_spaces_for_floor() {
    reads_as("level", "  #####\r\n  #S E#\r\n   ### \r\n", "##### #S.E# .###.");
    reads_as("level", "# # #\nS   E\n", "#.#.# S...E");
    reads_as("level", " S#\n#E#\n", ".S# #E#");
    reads_as("level", "1 4\nS  E\n", "S..E");
    reads_as("level", "S # E\n# # #\n", "S#E ###");
    blames("level", "#####\n#S x#\n", "'x'", [1, 3], 2);
    blames("level", "S # x\n# # #\n", "'x'", [0, 2], 1);
    refuses("level", "S##\n#E \n", "ragged_grid", "");
    refuses(r#"level?legend={"1-9":"cost"}"#, "1 2 3\n4 5\n", "ragged_grid", "");
    refuses("level", "#S  #\n#. E#\n", "unknown_symbol", r#"" ": "floor""#);
    refuses("keys", "#0  #\n## 1#\n", "unknown_symbol", r#"" ": ".""#);
}

#[test]
fn where_a_space_is_a_cell_rows_are_evened_out() {
    let target = r#"level?legend={" ":"floor"}"#;
    for (body, rows) in [
        ("S# \n#E   \n", "S#. #E."),
        ("S#\n #  E \n", "S#... .#..E"),
        ("\nS#\r\n#E\r\n\r\n", "S# #E"),
        ("S#\r\n\r\n#E", "S# .. #E"),
        ("S#\n##\n\n\n#E\n", "S# ## .. .. #E"),
        ("S#\r\r\n#E\r\r\n", "S# #E"),
        ("S#\n\n##\n\n\n\n#E\n", "S# ## .. #E"),
        ("###\n#S ##\n#  E#\n####\n", "###.. #S.## #..E# ####."),
        ("#S###\n###\n#E  #\n", "#S### ###.. #E..#"),
    ] {
        reads_as(target, body, rows);
    }
    let problem = refuses(target, "# S #\n###\n# E #\n", "ragged_grid", "would open a way");
    assert_eq!((&problem["cell"], &problem["text_line"]), (&json!([1, 3]), &json!(2)));
    blames(target, "S       E\n\t#\n", "Indent", [1, 0], 2);
    refuses(target, r#"["S#", "E"]"#, "ragged_grid", "");
}

#[test]
fn a_size_line_of_ones_is_not_filled_up_as_a_row() {
    let rows = "S         E\n".repeat(11);
    reads_as("level", format!("11 11\n{rows}"), rows.replace(' ', ".").replace('\n', " ").trim());
    reads_as("level", "11 11\nS   E\n", "##.## S...E");
    reads_as("break-wall", "1 1\n0 ,\n", "0");
}

#[test]
fn a_separator_in_one_row_only_is_itself_blamed() {
    blames("keys", "0..\r\n\r\n...\r\n.,1\r\n", "','", [2, 1], 4);
    blames("keys", "2 3\n0 ..\n..1\n", "' '", [0, 1], 2);
    blames("keys", "2 3\r0..\r.;.1\r", "';'", [1, 1], 3);
    refuses("break-wall", "2 3\n000\n000\n2 3\n000\n000\n", "size_mismatch", "Keep one maze");
    refuses("keys", "2 3\n0..\nOutput: 3\n", "size_mismatch", "");
    refuses("keys", "2 4\n#0 #\n# 1#\n", "size_mismatch", "If a space is floor");
    assert_eq!(refuses("keys", "0,1\n0,1\n0,1,1\n", "ragged_grid", "Row 2")["text_line"], 3);
    assert_eq!(refuses("keys", "{\n\"grid\": ?}", "malformed_body", "line 2")["text_line"], 2);
}
