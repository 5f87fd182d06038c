//! What may stand between two moves, or two cells.

/// White space and punctuation, with the brackets and quotes of a printed list.
pub fn is_gap(character: char) -> bool {
    let is_bracket_or_quote = matches!(character, '[' | ']' | '"' | '\'' | '`' | '‘' | '’' | '“' | '”');
    character.is_whitespace() || ends_phrase(character) || is_bracket_or_quote
}

/// The gaps that set things further apart than a space does.
pub fn ends_phrase(character: char) -> bool {
    matches!(character, ',' | ';' | '.')
}

/// The *pieces* of a text are what its gaps part it into.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|piece| !piece.is_empty())
}
