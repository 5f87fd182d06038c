//! What the commands print, and their exit status.

use crate::common::service::Service;
use crate::folder::Folder;

const LEGEND: &str = r#"{"k": {"gives": "key"}, "D": {"spends": "key"}}"#;

#[test]
fn the_exit_status_is_that_of_the_worst_maze() {
    let folder =
        Folder::with(&[("safe", "SkDE\n"), ("trap", ".DkSDE\n"), ("shut", "SDE\n"), ("legend", LEGEND)]);
    for (arguments, status) in [
        ("solve level safe trap", 0),
        ("solve level shut safe", 1),
        ("audit level safe", 0),
        ("audit level trap safe", 1),
        ("audit level shut", 1),
        ("audit level trap --format svg", 1),
        ("check level --directions RRR safe", 0),
        ("check level --directions RLRRR safe", 1),
        ("distances level shut", 0),
        ("solve level missing shut", 2),
    ] {
        assert_eq!(folder.run(&format!("{arguments} --legend legend")).status, status, "{arguments}");
    }
}

#[test]
fn each_file_gets_a_line_and_a_bad_one_stops_no_other() {
    let run = Folder::with(&[("a", "010\n"), ("bad", "0?\n")])
        .pipe("0110\n", "solve break-wall --include-path a bad -");
    assert_eq!(
        run.out,
        "a: Distance 3. The shortest route takes 2 moves and breaks 1 wall. Moves: RR\n\
         -: Distance -1. Every route to the goal breaks at least 2 walls, but only 1 may be broken.\n"
    );
    assert!(run.status == 2 && run.errors.starts_with("bad: error: Row 0, column 1 holds '?'"), "{run:?}");
}

#[test]
fn a_file_of_one_row_needs_no_line_break() {
    let folder = Folder::with(&[]);
    for (row, status) in [("S.E", 0), ("S?E", 2)] {
        let bare = folder.pipe(row, "solve level --format json -");
        assert_eq!(bare.status, status, "{bare:?}");
        assert_eq!(bare, folder.pipe(&format!("{row}\n"), "solve level --format json -"));
    }
}

#[test]
fn a_format_prints_what_the_route_answers() {
    let batch = "{\"id\": 1, \"grid\": [\"0110\"]}\n\n[\"?\"]\n";
    let folder = Folder::with(&[("a", "0110\n"), ("bad", "0?\n"), ("b.jsonl", batch)]);
    let service = Service::start("");
    let post =
        |target: &str, body| service.post(&format!("{target}&max_breaks=2&start=0,3&goal=0,0"), body).body;
    let solved = |body| post("/solve/break-wall?", body) + "\n";
    let piped = folder.pipe(batch, "solve break-wall --batch --format json -");
    assert_eq!(piped.out, service.post("/batch/solve/break-wall", batch).body);
    let run =
        |rest| folder.run(&format!("solve break-wall --max-breaks 2 --start 0,3 --goal 0,0 {rest}")).out;
    assert_eq!(run("--format json a"), solved("0110\n"));
    let named = |file: &str, lines: String| -> String {
        lines.lines().map(|line| format!("{{\"file\":\"{file}\",{}\n", &line[1..])).collect()
    };
    assert_eq!(
        run("--format json a bad b.jsonl"),
        named("a", solved("0110\n"))
            + &named("bad", solved("0?\n"))
            + &named("b.jsonl", post("/batch/solve/break-wall?", batch))
    );
    assert_eq!(run("--format text a"), "4\n");
    assert_eq!(run("--format svg a"), post("/solve/break-wall?format=svg", "0110\n"));
    assert!(run("b.jsonl").starts_with("b.jsonl:1 (id 1): Distance 4."));
}

#[test]
fn read_shows_what_was_read() {
    let folder = Folder::with(&[("a", "S,k,12\n#,D,E\n"), ("b", "2 2 3\n01\n10\n")]);
    let service = Service::start("");
    assert_eq!(
        folder.run("read break-wall b").out,
        service.post("/read/break-wall", "2 2 3\n01\n10\n").body + "\n"
    );
    assert_eq!(folder.run("read break-wall --format text b").out, "0 1\n1 0\n\nmax_breaks: 3\n");
    assert_eq!(
        folder.run(r#"read level --format text --legend {"k":{"gives":"key"},"D":"wall","12":"cost"} a"#).out,
        " S  k 12\n #  #  E\n\n0-65535 \"cost\"\nk {\"gives\":\"key\"}\n"
    );
}

#[test]
fn cells_may_be_given_and_named_as_x_and_y() {
    let folder = Folder::with(&[("row", "..#E\n")]);
    let run = folder.run("check level --coordinates xy --start 1,0 --directions R row");
    assert!(run.out.starts_with("row: Move 1, right from [1, 0], is illegal"), "{run:?}");
    let run = folder.run("distances level --coordinates xy --start 0,0 row");
    assert!(run.out.contains("The farthest is [1, 0]"), "{run:?}");
    let run = folder.run("solve level --coordinates xy row");
    assert!(run.errors.contains("--start X,Y"), "{run:?}");
}
