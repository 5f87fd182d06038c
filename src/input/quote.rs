//! A client's text, made fit for a message.

use std::borrow::Cow;

pub const MAX_QUOTED_CHARS: usize = 60;

/// The beginning of `text`, in quotes, with anything invisible spelled out.
pub fn quoted(text: &str) -> String {
    format!("'{}'", shortened(text, MAX_QUOTED_CHARS))
}

/// Like [`quoted`], but a long path keeps its end, which is the file's name.
pub fn quoted_path(path: &str) -> String {
    match path.char_indices().rev().nth(MAX_QUOTED_CHARS - 1) {
        Some((cut, _)) if cut > 0 => format!("'…{}'", shortened(&path[cut..], MAX_QUOTED_CHARS)),
        _ => quoted(path),
    }
}

/// About the first `max_chars` of `text`, with anything invisible spelled out.
pub fn shortened(text: &str, max_chars: usize) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= max_chars {
            shown.push('…');
            break;
        }
        push_escaped(&mut shown, character);
    }
    shown
}

/// All of `text`, with anything invisible spelled out.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    text.chars().for_each(|character| push_escaped(&mut shown, character));
    shown
}

/// The same JSON, with anything invisible in its strings spelled out. It must have no tabs or line breaks outside them.
pub fn escaped_json(json: &str) -> Cow<'_, str> {
    if json.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return json.into();
    }
    let mut shown = String::with_capacity(json.len());
    for character in json.chars() {
        if is_visible(character) {
            shown.push(character);
        } else {
            shown.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    shown.into()
}

fn push_escaped(shown: &mut String, character: char) {
    if is_visible(character) { shown.push(character) } else { shown.extend(character.escape_debug()) }
}

/// Control characters are not, and neither are those that change the direction of text.
fn is_visible(character: char) -> bool {
    matches!(character, '"' | '\'' | '\\') || character.escape_debug().len() == 1
}
