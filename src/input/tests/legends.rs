//! The symbols whose meaning a legend, a start or a goal leaves in doubt.

use serde_json::json;

use crate::api::harness::{expect_problem, post, reads_as, refuses};

#[test]
fn a_built_in_start_or_exit_must_be_named_once_the_legend_has_its_own() {
    for (target, body, cell) in [
        (r#"level?legend={"@":"start",">":"exit"}"#, "@..\n.E>\n", [1, 1]),
        (r#"level?legend={"@":"start"}"#, "@SE\n", [0, 1]),
        (r#"level?legend={">":{"exit":true,"cost":2}}"#, r#"["S>E"]"#, [0, 2]),
        (r#"keys?legend={">":"1"}"#, "0.1>\n", [0, 2]),
        (r#"keys?legend={"P":"0"}"#, "P,.,0,1\n", [0, 2]),
        (r#"keys?legend={"P":"0"}"#, "P@1\n", [0, 1]),
    ] {
        assert_eq!(refuses(target, body, "unknown_symbol", "own symbol")["cell"], json!(cell));
    }
    reads_as(r#"level?legend={"@":"start"}"#, "@.E\n", "S.E");
    reads_as(r#"level?legend={">":"exit","E":"exit"}"#, "SE>\n", "SEE");
    reads_as(r#"level?legend={">":{"exit":true,"needs":"gem"}}"#, "SE>\n", "SE>");
    reads_as(r#"level?legend={">":"exit","other":"floor"}"#, "SE>\n", "..E");
}

#[test]
fn on_keys_an_unnamed_letter_needs_a_partner() {
    let target = r#"keys?legend={"S":"0","k":"a"}"#;
    assert_eq!(
        refuses(target, "S........\n.......o1\n", "unknown_symbol", r##""o": "#""##)["cell"],
        json!([1, 7])
    );
    refuses(target, "SaX1x\n", "unknown_symbol", "'a'");
    reads_as(target, "SkoO1\n", "0aoO1");
    reads_as(target, "SkA1\n", "0aA1");
    reads_as(r#"keys?legend={"o":"o"}"#, "0o1\n", "0o1");
    reads_as(&format!("{target}&objective=all_keys"), "So\n", "0o");
    reads_as("keys", "0o1\n", "0o1");
}

#[test]
fn on_keys_a_start_or_a_goal_does_not_clear_what_may_be_walls() {
    expect_problem(
        post("solve/keys?start=0,0&goal=0,2", ".@.\n.@.\n"),
        "multiple_starts",
        "say so in the legend",
    );
    let problem = post("check/keys?start=0,0&goal=0,2&directions=RR", ".1.\n.1.\n");
    assert_eq!(expect_problem(problem, "invalid_field", "several exits")["field"], "goal");
    assert_eq!(post("solve/keys?goal=0,3", "011.\n")["distance"], 3);
    assert_eq!(post("solve/keys?start=0,0&goal=0,2", ".1.\n")["distance"], 2);
    assert_eq!(post("solve/level?start=0,1&goal=0,3", "SSEE\n")["distance"], 2);
}

#[test]
fn a_flipped_number_turns_its_direction_and_is_never_a_cost() {
    let target = r#"level?legend={"6":{"one_way":"R"},"2147483655":{"one_way":"R"}}"#;
    let (across, down, diagonal) = (1u32 << 31, 1 << 30, 1 << 29);
    for (number, way) in [
        (6, "R"),
        (6 | across, "L"),
        (6 | down, "R"),
        (6 | diagonal | across, "D"),
        (6 | diagonal | down, "U"),
        (7 | across, "R"),
    ] {
        for written in [i64::from(number), number.cast_signed().into()] {
            let clean = post(&format!("read/{target}"), json!([[written]]).to_string());
            assert_eq!(
                clean["legend"][clean["grid"][0].as_str().unwrap()],
                json!({"one_way": way}),
                "{written}"
            );
        }
    }
    reads_as(r#"level?legend={"0-9":"cost","other":"wall"}"#, "[[2, 2147483650, 1073741824]]", "2##");
    refuses(r#"level?legend={"0-9":"cost"}"#, "[[2, 1073741824]]", "unknown_symbol", "1073741824");
}
