//! Mazes that are drawn in text, with lines between their rooms.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::json;

use super::plan::Plan;
use crate::api::harness::{post, reads_as, refuses};
use crate::testing::{pick, seeded};

const EXAMPLE: &str = "+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_drawing_is_read_back_however_it_was_saved(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let plan = Plan::random(rng.usize(2..8), rng.usize(2..8), rng);
        let drawing = plan.drawing(pick(rng, ["+-|", "o-|", "┼─│", "╬═║"]), rng.usize(1..=4));
        let (indent, line_break, is_trimmed) = (pick(rng, ["", "    ", "\t"]), pick(rng, ["\n", "\r\n"]), rng.bool());
        let saved = |line: &str| format!("{indent}{}{line_break}", if is_trimmed { line.trim_end() } else { line });
        let text: String = drawing.lines().map(saved).collect();
        let body = pick(rng, [&text, &format!("\n```text\n{text}```\n"), &format!("\u{FEFF}{text}\n"), &json!({"grid": text}).to_string()]).clone();
        prop_assert_eq!(Plan::of_rooms(&post("read/level", &body)), plan, "{}", body);
    }
}

#[test]
fn two_gaps_are_the_ends_unless_there_are_others() {
    let answer = post("solve/level?include_path", EXAMPLE);
    assert_eq!((&answer["directions"], &answer["path"][0]), (&json!("DRURD"), &json!([0, 0])));
    assert_eq!(post("solve/level?start=0,1&goal=0,2", EXAMPLE)["distance"], 1);
    assert_eq!(post("solve/level", EXAMPLE.replace("|     |\n+  ", "|S   E|\n+  "))["distance"], 1);
    assert_eq!(post("solve/level", EXAMPLE.replace("|     |\n+  ", "|S    |\n+  "))["code"], "missing_exit");
    assert_eq!(post("solve/level", EXAMPLE.replacen("--", "  ", 1))["code"], "missing_start");
}

#[test]
fn box_characters_need_show_a_post_only_where_a_wall_ends() {
    let drawing = "┌───────┬───┐\n│ S   k │ E │\n│   ╶───┘   │\n│         D │\n└───────────┘\n";
    let legend = r#"{"k":{"gives":"key"},"D":{"spends":"key"}}"#;
    assert_eq!(post(&format!("solve/level?legend={legend}&include_path"), drawing)["directions"], "RLDRRU");
    let problem = refuses("level", drawing, "unknown_symbol", "'k'");
    assert_eq!((&problem["cell"], &problem["text_line"]), (&json!([0, 1]), &json!(2)));
}

#[test]
fn a_drawing_that_is_out_of_line_is_refused_with_the_cause() {
    for (right, wrong, words) in [
        ("+  +  +  +", "+  +- +  +", "column 6 of one line should have a wall from post to post"),
        ("+  +  +  +", "+  + +   +", "not evenly spaced"),
        ("   |     |", "S  |     |", "column 1 of one line"),
        ("   |     |", "    |    |", "'|'"),
        ("   |     |", "   |SE   |", "'SE'"),
        ("|     |\n+--+--+--+", "|     |", "in turn"),
        ("\n", "\n\n", "of one line"),
    ] {
        refuses("level", EXAMPLE.replace(right, wrong), "unknown_symbol", words);
    }
}

#[test]
fn a_drawing_is_for_a_level_unless_the_legend_makes_cells_of_its_characters() {
    refuses("keys", EXAMPLE, "unknown_symbol", "only a level");
    reads_as(r##"keys?legend={" ":".","other":"#"}"##, "+-+\n  |\n+-+\n", "### ..# ###");
}
