//! Recognises text bodies that are something other than a grid.

use crate::input::context::Context;
use crate::input::error::{InputError, Malformed};
use crate::maze::GridError;

/// Refuses what might otherwise be read as the wrong maze.
pub fn check(body: &str, context: Context) -> Result<(), Malformed> {
    let example = context.example();
    let head = head(body);
    let is_multipart = head.starts_with("--") && head.to_ascii_lowercase().contains("content-disposition:");
    let is_form = head.starts_with("grid=") || head.contains("&grid=");
    if is_multipart || is_form {
        Err(Malformed::Form { example })
    } else if memchr::memchr2(b'\n', b'\r', body.as_bytes()).is_some() {
        Ok(())
    } else if is_source_code(head) {
        Err(Malformed::SourceCode { example })
    } else {
        Err(Malformed::NoLineBreak)
    }
}

/// Names the real cause if a body could not be read because it is a program.
pub fn explain(error: InputError, body: &str, context: Context) -> InputError {
    let met_a_limit = matches!(error, InputError::Stopped(_) | InputError::Grid(GridError::TooLarge { .. }));
    if !met_a_limit && is_source_code(head(body)) {
        Malformed::SourceCode { example: context.example() }.into()
    } else {
        error
    }
}

fn head(body: &str) -> &str {
    body[..body.floor_char_boundary(512)].trim_start()
}

fn is_source_code(head: &str) -> bool {
    const SIGNS: [&str; 9] = ["=[", "={", "[[", "{{", "[\"", "['", "{\"", "'{", "]{"];
    let packed: String = head.split_whitespace().collect();
    SIGNS.iter().any(|sign| packed.contains(sign))
}
