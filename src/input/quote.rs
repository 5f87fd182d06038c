//! A client's text, made fit for a message.

pub const MAX_QUOTED_CHARS: usize = 60;

/// The beginning of `text`, in quotes, with anything invisible spelled out.
pub fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= MAX_QUOTED_CHARS {
            shown.push('…');
            break;
        }
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    format!("'{shown}'")
}
