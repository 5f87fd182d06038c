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

// An alphabet has a character for each move, in the order of `Move::ALL`.
pub const LETTERS: &str = "UDLR7913J";
pub const ARROWS: &str = "↑↓←→↖↗↙↘";
pub const COMPASS: &str = "NSWE";

pub fn letter(alphabet: &str, character: char) -> Option<Move> {
    let place = alphabet.chars().position(|known| known == character.to_ascii_uppercase())?;
    Some(Move::ALL[place])
}

pub fn find(names: &[(&str, Move)], piece: &str) -> Option<Move> {
    names.iter().find(|(name, _)| piece.eq_ignore_ascii_case(name)).map(|&(_, direction)| direction)
}
