//! A client's text, made fit for a message.

pub const MAX_QUOTED_CHARS: usize = 60;

/// The beginning of `text`, in quotes, with anything invisible spelled out.
pub fn quoted(text: &str) -> String {
    format!("'{}'", shortened(text, MAX_QUOTED_CHARS))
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

fn push_escaped(shown: &mut String, character: char) {
    match character {
        '"' | '\'' | '\\' => shown.push(character),
        _ => shown.extend(character.escape_debug()),
    }
}
