//! The commands that read files, with no server.

use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;
use std::{fs, thread};

use crate::endless_maze;
use crate::service::{Service, command};

const LEGEND: &str = r#"{"k": {"gives": "key"}, "D": {"spends": "key"}}"#;

/// A folder of files for one test.
struct Folder(PathBuf);

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let name = thread::current().name().unwrap().replace(':', "-");
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    fn pipe(&self, input: &str, arguments: &str) -> Run {
        let mut command = command(arguments);
        command.current_dir(&self.0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, errors }
    }
}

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
         -: Distance -1. Every route to the goal breaks at least 2 walls, but max_breaks is 1.\n"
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
    assert_eq!(
        run("--format json a bad b.jsonl"),
        solved("0110\n") + &solved("0?\n") + &post("/batch/solve/break-wall?", batch)
    );
    assert_eq!(run("--format text a"), "4\n");
    assert_eq!(run("--format svg a"), post("/solve/break-wall?format=svg", "0110\n"));
    assert!(run("b.jsonl").starts_with("b.jsonl:1 (id 1): Distance 4."));
}

#[test]
fn wrong_arguments_get_one_line_and_no_answers() {
    let folder = Folder::with(&[("a", "SE\n"), ("b.jsonl", "[\"SE\"]\n"), ("empty.jsonl", "")]);
    for (arguments, cause) in [
        ("audit keys a", "keys"),
        ("solve level", "FILE"),
        ("solve level --max-breaks 1 a", "--max-breaks"),
        ("solve level --start 1 a a", "\"start\" must be"),
        ("solve level --legend nowhere a", "nowhere"),
        ("solve level --legend {\"x\":1} a a", "legend"),
        ("solve level --format svg a a", "one file"),
        ("solve level --format text a b.jsonl", "batch"),
        ("solve level empty.jsonl", "no requests"),
    ] {
        let run = folder.run(arguments);
        assert_eq!(
            (run.status, run.out.as_str(), run.errors.lines().count()),
            (2, "", 1),
            "{arguments}: {run:?}"
        );
        assert!(run.errors.contains(cause), "{arguments}: {run:?}");
    }
}

#[test]
fn each_maze_has_the_limits_of_one_request() {
    let folder = Folder::with(&[("hard", &endless_maze()), ("easy", "01\n")]);
    for limit in ["--solve-timeout-ms 50", "--memory-mib 1 --solve-timeout-ms 600000"] {
        let run = folder.run(&format!("solve keys {limit} hard easy"));
        assert!(run.status == 2 && run.out.starts_with("easy: Distance 1."), "{run:?}");
        assert!(run.errors.contains(limit.split(' ').next().unwrap()), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn names_cannot_steer_the_terminal() {
    let run = Folder::with(&[("\x1b[2J.jsonl", "{\"id\": \"\u{9b}\", \"grid\": [\"01\"]}")])
        .run("solve keys \x1b[2J.jsonl");
    assert!(run.out.starts_with(r#"\u{1b}[2J.jsonl:1 (id "\u{9b}"): "#), "{run:?}");
}

#[test]
fn a_warning_goes_to_standard_error_in_every_format_and_fails_nothing() {
    let folder = Folder::with(&[("short", "#S  #\n# E#\n")]);
    for format in ["", "--format json", "--format svg"] {
        let run = folder.run(&format!("solve level short {format}"));
        assert_eq!(run.status, 0);
        assert!(run.errors.starts_with("short: warning: The rows differ in length"), "{run:?}");
    }
}
