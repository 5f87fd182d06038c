//! Recognises text bodies that are something other than a grid.

use crate::input::context::{Context, Parsed};
use crate::input::error::{InputError, Malformed};

/// Reads a whole body by `read`, unless it is the result of a mistake with curl or a shell.
pub fn read_body(
    body: &str,
    context: Context,
    read: impl FnOnce(Context) -> Result<Parsed, InputError>,
) -> Result<Parsed, InputError> {
    check(body, context)?;
    match context.attempt(read)? {
        Err(_) if is_source_code(head(body)) => {
            Err(Malformed::SourceCode { example: context.example() }.into())
        }
        result => result,
    }
}

/// Refuses what might otherwise be read as the wrong maze.
fn check(body: &str, context: Context) -> Result<(), Malformed> {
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
    } else if context.may_lack_line_breaks {
        Err(Malformed::NoLineBreak)
    } else {
        Ok(())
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
