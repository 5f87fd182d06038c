//! The names and the characters that stand for moves.

use crate::maze::Move::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

pub const WORDS: [(&str, Move); 8] = [
    ("up", Up),
    ("down", Down),
    ("left", Left),
    ("right", Right),
    ("north", Up),
    ("south", Down),
    ("west", Left),
    ("east", Right),
];
/// The names that `format=text` gives to diagonal runs.
pub const DIAGONALS: [(&str, Move); 4] =
    [("UL", UpLeft), ("UR", UpRight), ("DL", DownLeft), ("DR", DownRight)];
pub const COMPASS_DIAGONALS: [(&str, Move); 4] =
    [("NW", UpLeft), ("NE", UpRight), ("SW", DownLeft), ("SE", DownRight)];

/// Gives the move that a character stands for.
pub type Alphabet = fn(char) -> Option<Move>;

/// The characters of an answer's `directions`.
pub fn letter(character: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&direction| char::from(direction) == character.to_ascii_uppercase())
}

pub fn arrow(character: char) -> Option<Move> {
    const ARROWS: [char; 8] = ['↑', '↓', '←', '→', '↖', '↗', '↙', '↘'];
    ARROWS.iter().position(|&arrow| arrow == character).map(|place| Move::ALL[place])
}

pub fn compass(character: char) -> Option<Move> {
    match character.to_ascii_uppercase() {
        'N' => Some(Up),
        'S' => Some(Down),
        'W' => Some(Left),
        'E' => Some(Right),
        _ => None,
    }
}

pub fn find(names: &[(&str, Move)], piece: &str) -> Option<Move> {
    names.iter().find(|(name, _)| piece.eq_ignore_ascii_case(name)).map(|&(_, direction)| direction)
}
