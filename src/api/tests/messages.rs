//! A message fits the puzzle, and the place where it is shown.

use serde_json::Value;

use crate::api::harness::{expect_problem, post, post_within, send};
use crate::api::{Call, Caller, Limits};
use crate::budget::{Allowance, Budget};

fn detail(problem: &Value) -> &str {
    problem["detail"].as_str().unwrap_or_else(|| panic!("{problem}"))
}

#[test]
fn a_problem_links_to_its_code() {
    assert_eq!(post("solve/keys", "0?1\n")["type"], "/docs#unknown_symbol");
}

#[test]
fn the_command_line_is_told_of_flags_and_the_service_of_fields() {
    let map = r#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="cave.tsx"/>
        <layer name="Rock"><data encoding="csv">1</data></layer><objectgroup><object name="Hero"/></objectgroup></map>"#;
    for (target, body, for_service, for_command_line) in [
        ("solve/level", "..E\n", r#""start": [row, col]"#, "--start ROW,COL"),
        ("solve/level", "SSE\n", r#"give "start""#, "give --start"),
        ("solve/keys", "0..\n", r#"set "objective""#, "set --objective"),
        ("solve/keys", "001\n", "/solve/break-wall", "\"solve break-wall\""),
        ("solve/keys", "0?1\n", "symbols are", "symbols are"),
        ("solve/keys", "[[0, 1]] + 1", "in the query", "Keep the array alone."),
        ("solve/keys", "{\"grid\": ", "curl", "double quotes."),
        ("solve/keys?start=1", "01\n", r#""start" must be"#, "--start must be"),
        ("solve/keys?goal=0,1", r#"{"grid": ["01"], "goal": [0, 0]}"#, "The query", "The flags"),
        ("solve/keys", r#"{"layers": [], "goal": [0, 0]}"#, "in the query", "as --goal"),
        ("check/keys", "01\n", r#""directions""#, "--directions"),
        (r#"solve/level?legend={"solid":"wall"}"#, map, "curl -F", "map's folder"),
        (r#"solve/level?legend={"Rock":"wall","Hero":"start"}"#, map, "in_walls=open", "--in-walls open"),
        (
            r#"solve/level?legend={"0":"wall","9":"wall"}"#,
            &map.replace("source", "tilecount='1' name"),
            "allow_unused=true",
            "--allow-unused if",
        ),
    ] {
        assert!(detail(&post(target, body)).contains(for_service), "{}", post(target, body));
        let budget = Budget::unlimited();
        let call =
            Call { caller: Caller::CommandLine, ..Call::new("", body.as_bytes(), Limits::NONE, &budget) };
        let problem = send(target, call);
        assert!(detail(&problem).contains(for_command_line), "{problem}");
        assert!(
            !["curl", "query", "endpoint", "body"].iter().any(|word| detail(&problem).contains(word)),
            "{problem}"
        );
    }
}

#[test]
fn only_a_grid_of_0_and_1_is_sent_to_break_wall() {
    expect_problem(post("solve/keys", "010\n"), "multiple_starts", "break-wall");
    assert!(!detail(&post("solve/keys", "@#@\n#a#\n@#@\n")).contains("break-wall"));
}

#[test]
fn only_break_wall_speaks_of_breaks() {
    for (puzzle, body, reason) in [
        ("level", "S#E\n", "a wall."),
        ("keys", "0#1\n", "a wall."),
        ("break-wall", "0110\n", "a wall with no breaks left."),
    ] {
        let answer = post(&format!("check/{puzzle}?directions=RR"), body);
        assert!(answer["summary"].as_str().unwrap().contains(&format!("it enters {reason}")), "{answer}");
    }
}

#[test]
fn advice_on_a_limit_fits_the_work_that_met_it() {
    let filled = |first_row: &str, row: &str, last_row: &str| {
        format!("{first_row}\n{}{last_row}\n", format!("{row}\n").repeat(3000))
    };
    for (target, body, advice) in [
        ("audit/level", filled("S.", "..", ".E"), "fewer pickups, doors or targets"),
        ("solve/keys?include_path", filled("0a", "..", "A1"), "fewer keys,"),
        ("solve/break-wall?include_path", filled("00", "01", "10"), "a lower \"max_breaks\""),
    ] {
        // With more and more memory, first the reading is stopped, and then the search.
        let details: Vec<String> = (0..64)
            .map(|step| Allowance { work: usize::MAX, bytes: step * 2000 })
            .map(|allowance| post_within(target, &body, Limits::NONE, &Budget::new(&allowance)))
            .filter_map(|answer| answer["detail"].as_str().map(String::from))
            .collect();
        assert!(details[0].starts_with("The maze, once it is unpacked"), "{details:?}");
        assert!(details.iter().any(|detail| detail.contains(advice)), "{details:?}");
        let others =
            ["max_breaks", "fewer keys", "pickups"].into_iter().filter(|words| !advice.contains(words));
        assert!(
            others.into_iter().all(|words| details.iter().all(|detail| !detail.contains(words))),
            "{details:?}"
        );
    }
}
