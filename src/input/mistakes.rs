//! Text bodies that are something other than a grid, and what to send instead.

use super::Puzzle;
use crate::problem::{Code, Failure};

const SEND_THE_FILE: &str = "Send the file as it is, with curl --data-binary @file";

/// Refuses what might otherwise be read as the wrong maze.
pub fn before_reading(body: &str, puzzle: Puzzle) -> Result<(), Failure> {
    let head = head(body);
    let is_multipart = head.starts_with("--") && head.to_ascii_lowercase().contains("content-disposition:");
    let is_form = head.starts_with("grid=") || head.contains("&grid=");
    let detail = if is_multipart || is_form {
        format!("The body is a form. {SEND_THE_FILE}, or JSON such as {}.", puzzle.example())
    } else if memchr::memchr2(b'\n', b'\r', body.as_bytes()).is_some() {
        return Ok(());
    } else if is_source_code(head) {
        source_code(puzzle)
    } else {
        format!(
            "The text has no line break; curl -d @file strips them. {SEND_THE_FILE}, and end a maze of one row \
             with a line break."
        )
    };
    Err(Code::MalformedBody.because(detail).into())
}

/// Names the real cause if a text could not be read because it is a program.
pub fn explain(failure: Failure, body: &str, puzzle: Puzzle) -> Failure {
    match failure {
        Failure::Problem(problem) if problem.status != 413 && is_source_code(head(body)) => {
            Code::MalformedBody.because(source_code(puzzle)).into()
        }
        failure => failure,
    }
}

fn source_code(puzzle: Puzzle) -> String {
    format!(
        "The body looks like source code, or JSON with text round it. Send the request as JSON alone, such as \
         {}. In a Windows shell, save it to a file and use --data-binary @file.",
        puzzle.example()
    )
}

fn head(body: &str) -> &str {
    body[..body.floor_char_boundary(512)].trim_start()
}

fn is_source_code(head: &str) -> bool {
    let packed: String = head.split_whitespace().collect();
    ["=[", "={", "[[", "{{", "[\"", "['", "{\"", "'{", "]{"].iter().any(|sign| packed.contains(sign))
}
