//! The commands that read files, with no server.

use std::io::{BufRead, BufReader, Write};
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
        for (name, text) in files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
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
fn wrong_arguments_get_one_line_and_no_answers() {
    let folder = Folder::with(&[("a", "SE\n"), ("b.jsonl", "[\"SE\"]\n"), ("empty.jsonl", "")]);
    for (arguments, cause) in [
        ("audit keys a", "keys"),
        ("solve level", "FILE"),
        ("solve level --max-breaks 1 a", "--max-breaks"),
        ("solve level --start 1 a a", "--start must be"),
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
    let batch = "{\"id\": \"\u{9b}\u{202e}\", \"grid\": [\"01\"]}\n{\"\u{9b}\u{202e}\": 1}\n";
    let level = "{\"grid\": [\"S\u{9b}E\"], \"legend\": {\"\u{9b}\": {\"gives\": \"\u{202e}\"}}}";
    let folder = Folder::with(&[("\x1b[2J.jsonl", batch), ("level", level)]);
    let run = folder.run("solve keys \x1b[2J.jsonl");
    assert!(run.out.starts_with(r#"\u{1b}[2J.jsonl:1 (id "\u{9b}\u{202e}"): "#), "{run:?}");
    for arguments in [
        "solve keys --format json \x1b[2J.jsonl \x1b[2J.jsonl",
        "audit level --format json level",
        "read level level",
        "read level --format text level",
        "solve keys --format \u{9b}\u{202e} level",
        "solve keys --\u{9b}\u{202e} level",
        "solve keys --legend \u{9b}\u{202e} level",
        "--host \u{9b}\u{202e}",
    ] {
        let Run { out, errors, .. } = folder.run(arguments);
        let shown = out + &errors;
        assert!(
            shown.contains("202e") && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{arguments}: {shown:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_changes_nothing_else() {
    let folder = Folder::with(&[("a", "SE\n")]);
    for (arguments, status, lines) in [
        ("solve level missing a", 2, 1),
        ("solve level --start 1 a", 2, 0),
        ("--nothing", 2, 0),
        ("--host ?", 1, 0),
    ] {
        let full = fs::File::create("/dev/full").unwrap();
        let output = command(arguments).current_dir(&folder.0).stderr(full).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.lines().count()),
            (Some(status), lines),
            "{arguments}"
        );
    }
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
fn a_batch_is_answered_line_by_line_whatever_its_size() {
    let mut command = command("solve keys --batch --memory-mib 1 -");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Each answer comes while the input is still open. The third line alone is past the limit.
    for (number, padding) in (1..).zip([400_000, 400_000, 1_100_000, 400_000]) {
        writeln!(input, "[\"0.1\"]{}", " ".repeat(padding)).unwrap();
        if number != 3 {
            assert!(answers.next().unwrap().unwrap().starts_with(&format!("-:{number}: Distance 2.")));
        }
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_batch_may_be_in_utf_16() {
    let folder = Folder::with(&[]);
    let bytes: Vec<u8> =
        "\u{FEFF}[\"01\"]\r\n[\"0.1\"]\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.0.join("a.jsonl"), bytes).unwrap();
    let run = folder.run("solve keys a.jsonl");
    assert!(run.status == 0 && run.out.contains("a.jsonl:2: Distance 2."), "{run:?}");
}

/// A row of four cells: the start, `tile`, `object` and the exit.
fn tiled_map(tileset: &str, tile: u32, object: &str) -> String {
    format!(
        r#"<map width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="{tileset}"/>
        <layer><data encoding="csv">1,{tile},1,1</data></layer>
        <objectgroup><object name="in"/><object {object} x="16"/><object name="out" x="24"/></objectgroup></map>"#
    )
}

const TILESET: &str = r#"<tileset><tile id="0" type="grass"/><tile id="1" type="key"/></tileset>"#;

#[test]
fn a_folder_of_maps_shares_its_tileset_and_one_legend() {
    let legend =
        r#"{"in":"start","out":"exit","grass":"floor","key":{"gives":"key"},"gate":{"spends":"key"}"#;
    let folder = Folder::with(&[
        ("maps/open.tmx", &tiled_map("../art/a.tsx", 1, "")),
        ("maps/locked.tmx", &tiled_map("../art/a.tsx", 1, r#"template="../art/gate.tx""#)),
        ("art/a.tsx", TILESET),
        ("art/gate.tx", r#"<template><object type="gate"/></template>"#),
    ]);
    let run = folder.run(&format!("audit level --legend {legend}}} maps/open.tmx maps/locked.tmx"));
    assert_eq!((run.status, run.errors.as_str()), (1, ""));
    assert!(
        run.out.contains("open.tmx: No player can get stuck")
            && run.out.contains("locked.tmx: The level cannot"),
        "{run:?}"
    );

    // A key is at fault only if no map has it, and then no map gets a verdict.
    let run = folder
        .run(&format!(r#"audit level --legend {legend},"lava":"wall"}} maps/open.tmx maps/locked.tmx"#));
    assert_eq!(
        (run.status, run.out.as_str(), run.errors.matches("key 'lava' matches nothing").count()),
        (2, "", 2),
        "{run:?}"
    );
    assert!(
        folder
            .run(&format!("audit level --legend {legend}}} maps/open.tmx"))
            .errors
            .contains("'gate' matches nothing")
    );
    assert_eq!(
        folder.run(&format!("audit level --legend {legend}}} --allow-unused maps/open.tmx")).status,
        0
    );
}

#[test]
fn a_file_that_a_map_refers_to_is_within_the_limits_and_the_service_opens_none() {
    let folder = Folder::with(&[
        ("large.tmx", &tiled_map("large.tsx", 2, "")),
        ("large.tsx", &(TILESET.to_owned() + &" ".repeat(2 << 20))),
        ("device.tmx", &tiled_map("/dev/zero", 2, "")),
    ]);
    let legend = r#"{"in":"start","out":"exit","grass":"floor","key":"wall"}"#;
    assert_eq!(folder.run(&format!("solve level --legend {legend} large.tmx")).status, 1);
    assert!(
        folder
            .run(&format!("solve level --legend {legend} --memory-mib 1 large.tmx"))
            .errors
            .contains("--memory-mib")
    );
    assert!(
        folder
            .run(&format!("solve level --legend {legend} device.tmx"))
            .errors
            .contains("'/dev/zero' is missing")
    );

    let map = tiled_map(folder.0.join("large.tsx").to_str().unwrap(), 2, "");
    let request = format!(r#"{{"legend": {legend}, "grid": {}}}"#, serde_json::Value::from(map));
    assert!(Service::start("").post("/solve/level", &request).body.contains("large.tsx' is missing"));
}
