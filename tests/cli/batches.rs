//! Files with a request on each line.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::service::command;
use crate::folder::Folder;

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
