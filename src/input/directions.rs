//! A route as a client writes it: a character for each move, or words and characters that are set apart.

use thiserror::Error;

use super::quote::quoted;
use crate::maze::Move;

const WORDS: [(&str, Move); 8] = [
    ("up", Move::Up),
    ("down", Move::Down),
    ("left", Move::Left),
    ("right", Move::Right),
    ("north", Move::Up),
    ("south", Move::Down),
    ("west", Move::Left),
    ("east", Move::Right),
];

/// Its message follows the name of the option.
#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "has {found} as move {number}. Write a character for each move, from U D L R 7 9 1 3 J. Or set \
     single moves apart with spaces or commas; they may then also be up, down, left, right, north, south, west or east."
)]
pub struct UnknownMove {
    /// Counted from 1.
    number: usize,
    found: String,
}

/// # Errors
///
/// At the first move that is none. Among moves that are set apart, `UL` is none: it could be two, or one diagonal.
pub fn parse_directions(text: &str) -> Result<Vec<Move>, UnknownMove> {
    let is_gap = |character: char| character == ',' || character.is_whitespace();
    let text = text.trim_matches(is_gap);
    let read = |(place, token): (usize, &str)| {
        parse_move(token).ok_or_else(|| UnknownMove { number: place + 1, found: quoted(token) })
    };
    if text.contains(is_gap) || parse_move(text).is_some() {
        text.split(is_gap).filter(|token| !token.is_empty()).enumerate().map(read).collect()
    } else {
        text.split_inclusive(|_| true).enumerate().map(read).collect()
    }
}

fn parse_move(token: &str) -> Option<Move> {
    match token.as_bytes() {
        [letter] => Move::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase()),
        _ => WORDS.iter().find(|(word, _)| token.eq_ignore_ascii_case(word)).map(|&(_, direction)| direction),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str) -> Result<String, (usize, String)> {
        let moves = parse_directions(text).map_err(|error| (error.number, error.found))?;
        Ok(moves.into_iter().map(char::from).collect())
    }

    #[test]
    fn every_spelling_gives_the_same_moves() {
        for text in ["RD3J", "rd3j\r\n", "R, D, 3, J", "Right down\n3\nj", "east,SOUTH,3,J,"] {
            assert_eq!(letters(text).unwrap(), "RD3J", "{text}");
        }
        assert_eq!(letters("down").unwrap(), "D");
        assert_eq!(letters(" ").unwrap(), "");
    }

    #[test]
    fn what_is_no_move_is_named() {
        for (text, number, found) in
            [("RRX", 3, "'X'"), ("R é", 2, "'é'"), ("D UL", 2, "'UL'"), ("NE", 1, "'N'")]
        {
            assert_eq!(letters(text), Err((number, found.into())));
        }
    }
}
