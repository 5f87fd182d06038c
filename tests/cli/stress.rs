//! `stress`, on a solution that is right or makes one of the usual mistakes.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::folder::{Folder, Run};

/// No test is to fail because its machine is busy.
const PATIENT: &str = "--time-limit-ms 120000";
const READABLE_CELLS: usize = 20;

static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/solution{EXE_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/solution.rs");
    assert!(
        Command::new("rustc")
            .args(["--edition=2024", "-O", source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    program
});

/// `arguments` begin with the puzzle.
fn command(folder: &Folder, arguments: &str, bug: &str) -> Command {
    let mut command = folder.command(&format!("stress {arguments} --"));
    command.args([&SOLUTION, arguments.split(' ').next().unwrap(), bug]);
    command
}

/// A folder without what an earlier test run has left.
fn empty_folder() -> Folder {
    fs::remove_dir_all(Folder::with(&[]).0).unwrap();
    Folder::with(&[])
}

fn stress(arguments: &str, bug: &str) -> Run {
    Run::piped(command(&empty_folder(), arguments, bug), "")
}

/// Checks that the bug is found, and that the report shows an input of at most `max_cells` on which it appears.
fn assert_found(arguments: &str, bug: &str, max_cells: usize) {
    let run = stress(&format!("{arguments} {PATIENT}"), bug);
    assert_eq!(run.status, 1, "{bug}: {run:?}");
    let input = run.out.split("\n\n").find_map(|part| part.strip_prefix("Input:\n")).unwrap();
    assert!(input.lines().skip(1).map(str::len).sum::<usize>() <= max_cells, "{bug}: {}", run.out);

    let answer = |bug: &str| {
        let mut program = Command::new(&*SOLUTION);
        program.args([arguments.split(' ').next().unwrap(), bug]);
        Run::piped(program, &format!("{input}\n")).out.trim().to_owned()
    };
    assert!(run.out.contains(&format!("\nRight answer: {}\n", answer(""))), "{bug}: {}", run.out);
    assert_ne!(answer(bug), answer(""), "{bug}: {}", run.out);
}

#[test]
fn a_right_solution_passes() {
    for (arguments, tried) in [
        ("keys", "200 inputs for Baekjoon 1194, of up to 50×50 cells"),
        ("break-wall", "200 inputs for Baekjoon 2206, of up to 1000×1000 cells"),
        ("break-wall --max-breaks 10", "200 inputs for Baekjoon 14442, of up to 1000×1000 cells"),
    ] {
        let run = stress(&format!("{arguments} --runs 200 {PATIENT}"), "");
        assert!(run.status == 0 && run.out.contains(tried) && run.errors.is_empty(), "{run:?}");
    }
    assert_eq!(stress(&format!("keys --runs 3 {PATIENT}"), "debug-log").status, 0);
}

#[test]
fn mistakes_with_keys_are_found_and_shrunk() {
    for bug in [
        "visits-once",
        "one-exit",
        "five-keys",
        "start-is-no-floor",
        "keyless-door-opens",
        "key-is-used-up",
        "key-toggles",
        "counts-keys",
        "63-sets",
    ] {
        assert_found("keys --runs 3000", bug, READABLE_CELLS);
    }
}

#[test]
fn mistakes_with_one_break_are_found_and_shrunk() {
    for bug in ["one-cell", "visits-once", "breaks-only-if-it-must", "never-turns-back"] {
        assert_found("break-wall --runs 3000", bug, READABLE_CELLS);
    }
    assert_found("break-wall --runs 40", "small-array", 101);
}

#[test]
fn mistakes_with_several_breaks_are_found_and_shrunk() {
    for bug in ["always-one-break", "visits-once", "broken-or-not", "ten-layers"] {
        assert_found("break-wall --max-breaks 10 --runs 3000", bug, READABLE_CELLS);
    }
}

#[test]
fn a_report_shows_the_input_both_answers_and_the_route() {
    let run = stress(&format!("keys {PATIENT}"), "five-keys");
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_crash_is_reported_with_its_message() {
    let out = stress(&format!("break-wall --runs 40 {PATIENT}"), "small-array").out;
    assert!(out.contains("\nCrash, with exit ") && out.contains("\n    index out of bounds\n"), "{out}");
}

#[test]
fn a_failure_that_is_not_in_the_search_gets_a_hint() {
    for (bug, hint) in [("prompt", "The judge expects one number"), ("flaky", "A second run was right")] {
        let run = stress(&format!("keys {PATIENT}"), bug);
        assert!(run.status == 1 && run.out.contains(hint), "{run:?}");
    }
}

#[test]
fn the_input_can_be_saved() {
    let folder = empty_folder();
    Run::piped(command(&folder, &format!("break-wall --save input.txt {PATIENT}"), "one-cell"), "");
    assert_eq!(fs::read_to_string(folder.0.join("input.txt")).unwrap(), "1 1\n0\n");
}

#[test]
fn endless_output_is_cut_off_and_kept_from_the_terminal() {
    let run = stress(&format!("keys {PATIENT}"), "chatter");
    assert!(run.status == 1 && run.out.contains("Past the output limit") && run.out.len() < 2000, "{run:?}");
    assert!(run.out.contains("\\u{1b}[2Jstill here") && !run.out.contains('\x1b'), "{run:?}");
}

#[test]
fn a_command_that_cannot_be_started_is_an_error() {
    let folder = Folder::with(&[]);
    for (arguments, words) in [
        ("keys -- ./nothing", "cannot run './nothing'"),
        ("keys", "<COMMAND>"),
        ("break-wall --max-breaks 11 -- ./nothing", "1..=10"),
        ("keys --max-cells 9 -- ./nothing", "--max-cells"),
    ] {
        let run = folder.run(&format!("stress {arguments}"));
        assert!(run.status == 2 && run.out.is_empty() && run.errors.contains(words), "{run:?}");
    }
}

/// These look at processes through `/proc`.
#[cfg(target_os = "linux")]
mod processes {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    use super::*;
    use crate::common::service::until;

    /// Says for each process that has hung in the folder whether it still runs.
    fn hung(folder: &Folder) -> Vec<bool> {
        let is_running = |file: fs::DirEntry| {
            let stat =
                fs::read_to_string(format!("/proc/{}/stat", file.path().file_stem().unwrap().display()));
            stat.is_ok_and(|stat| stat.contains("(solution) S"))
        };
        fs::read_dir(&folder.0).unwrap().map(|file| is_running(file.unwrap())).collect()
    }

    #[test]
    fn a_program_past_its_time_is_ended_with_its_children() {
        let folder = empty_folder();
        let run = Run::piped(command(&folder, "break-wall --time-limit-ms 2000", "wrapper"), "");
        assert!(run.status == 1 && run.out.contains("1 1\n0\n\nPast the time limit of 2000 ms."), "{run:?}");
        assert!(!hung(&folder).is_empty());
        until(|| !hung(&folder).contains(&true));
    }

    #[test]
    fn ctrl_c_ends_the_programs_too() {
        let folder = empty_folder();
        let mut child =
            command(&folder, &format!("keys {PATIENT}"), "wrapper").stdout(Stdio::null()).spawn().unwrap();
        until(|| hung(&folder).contains(&true));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        until(|| !hung(&folder).contains(&true));
    }

    #[test]
    fn a_terminal_shows_progress_and_closing_it_ends_the_programs() {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags).unwrap();
        unlockpt(&screen).unwrap();
        let folder = empty_folder();
        let mut child = command(&folder, &format!("keys --runs 50 {PATIENT}"), "wrapper")
            .env("TERM", "xterm")
            .stdout(Stdio::null())
            .stderr(ioctl_tiocgptpeer(&screen, flags).unwrap())
            .spawn()
            .unwrap();
        let mut frames = BufReader::new(fs::File::from(screen)).split(b'\r');
        assert!(frames.any(|frame| String::from_utf8_lossy(&frame.unwrap()).contains("Right on 0 of 50")));
        until(|| hung(&folder).contains(&true));

        drop(frames);
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        until(|| !hung(&folder).contains(&true));
    }

    #[test]
    fn a_program_that_hoards_memory_is_ended() {
        let run = stress(&format!("break-wall --runs 2 {PATIENT}"), "hoard");
        assert!(run.status == 1 && run.out.contains("Past the memory limit of 512 MiB."), "{run:?}");
    }
}
