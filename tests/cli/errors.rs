//! Wrong arguments, limits, and output that must stay harmless.

use crate::common::endless_maze;
use crate::folder::{Folder, Run};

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
    for limit in ["--solve-timeout-ms 50", "--memory-mib 1"] {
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
    use std::fs::File;
    use std::io::BufRead;

    let folder = Folder::with(&[("a", "SE\n")]);
    for (arguments, status, lines) in [
        ("solve level missing a", 2, 1),
        ("solve level --start 1 a", 2, 0),
        ("--nothing", 2, 0),
        ("--host ?", 1, 0),
    ] {
        let full = File::create("/dev/full").unwrap();
        let output = folder.command(arguments).stderr(full).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.lines().count()),
            (Some(status), lines),
            "{arguments}"
        );
    }
}
