//! Finds moves that are well formed, but that their author may have meant as others.
//!
//! A *phrase* is the pieces between two commas, semicolons or full stops.

use thiserror::Error;

use super::gap::{ends_phrase, is_gap, pieces};
use super::names::{Alphabet, COMPASS_DIAGONALS, DIAGONALS, WORDS, arrow, find, letter};
use crate::budget::{Budget, Stop};
use crate::input::quote::quoted;
use crate::maze::Move::{self, Down, Left, Right, Up};

/// Its message follows a name for the route.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum Doubt {
    #[error(
        "has {0}, which may be one diagonal move or two straight ones. Write a diagonal as a run such as DR1, as an \
         arrow, or as 7, 9, 1 or 3."
    )]
    OneMoveOrTwo(String),
    #[error(
        "has {0}, whose number may be a count or a diagonal. Write a count as in R3, and a diagonal after a comma."
    )]
    CountOrDiagonal(String),
    #[error("has {0}, whose arrow may be a move or only a picture of one. Write each move once.")]
    MoveOrPicture(String),
    #[error("has only the letters W, S and D, which may be the keys of a game. Write U D L R, or N E S W.")]
    GameKeys,
}

pub fn first_doubt(text: &str, has_diagonals: bool, budget: &Budget) -> Result<Option<Doubt>, Stop> {
    let phrases = text.split(ends_phrase).filter(|phrase| pieces(phrase).next().is_some());
    let has_several_phrases = phrases.clone().nth(1).is_some();
    let has_several_pieces = pieces(text).nth(1).is_some();
    for phrase in phrases {
        if has_diagonals && has_several_phrases && is_diagonal_in_words(phrase) {
            return Ok(Some(Doubt::OneMoveOrTwo(quoted(phrase.trim_matches(is_gap)))));
        }
        let mut previous = None;
        for piece in pieces(phrase) {
            budget.spend(piece.len())?;
            if has_diagonals && has_several_pieces && is_diagonal_name(piece) {
                return Ok(Some(Doubt::OneMoveOrTwo(quoted(piece))));
            }
            if let Some(doubt) = previous.and_then(|previous| doubt_in_pair(previous, piece, has_diagonals)) {
                return Ok(Some(doubt));
            }
            previous = Some(piece);
        }
    }
    Ok(is_game_keys(text).then_some(Doubt::GameKeys))
}

fn is_diagonal_name(piece: &str) -> bool {
    find(&DIAGONALS, piece).or(find(&COMPASS_DIAGONALS, piece)).is_some()
}

/// Whether the phrase is like "down right" or "north east".
fn is_diagonal_in_words(phrase: &str) -> bool {
    let mut words = pieces(phrase).map(|piece| find(&WORDS, piece));
    matches!(
        [words.next(), words.next(), words.next()],
        [Some(Some(Up | Down)), Some(Some(Left | Right)), None]
    )
}

fn doubt_in_pair(first: &str, second: &str, has_diagonals: bool) -> Option<Doubt> {
    let both = || quoted(&format!("{first} {second}"));
    let is_number = |piece: &str| piece.bytes().all(|byte| byte.is_ascii_digit());
    let is_word = |piece| find(&WORDS, piece).is_some();
    // With diagonals, "R 3" is how a program would set an answer's own directions apart.
    let takes_count =
        |piece| is_word(piece) || (!has_diagonals && lone(letter, piece).is_some() && !is_number(piece));
    if (is_number(second) && takes_count(first)) || (is_number(first) && is_word(second)) {
        return Some(Doubt::CountOrDiagonal(both()));
    }
    let is_picture_of =
        |picture, word| lone(arrow, picture).is_some_and(|direction| find(&WORDS, word) == Some(direction));
    (is_picture_of(first, second) || is_picture_of(second, first)).then(|| Doubt::MoveOrPicture(both()))
}

/// The move of a piece that is one character of the alphabet.
fn lone(alphabet: Alphabet, piece: &str) -> Option<Move> {
    alphabet(piece.parse().ok()?)
}

/// In "d d s s" each piece is a move by itself: down, or south. On a keyboard, D is right.
fn is_game_keys(text: &str) -> bool {
    let mut characters = text.chars().filter(|&character| !is_gap(character));
    characters.all(|character| matches!(character.to_ascii_lowercase(), 'w' | 's' | 'd'))
        && text.contains(['d', 'D'])
        && text.contains(['w', 's', 'W', 'S'])
}
