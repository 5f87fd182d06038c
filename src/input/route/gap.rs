//! What may stand between two moves, or two cells.

/// White space and punctuation, with the brackets and quotes of a printed list.
pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;.[]\"'`‘’“”".contains(character)
}
