//! Moves as text. Punctuation parts it into *pieces*, and each is a word, one or more runs, or a character for each move.

use std::iter;

use thiserror::Error;

use super::doubt::{Doubt, first_doubt};
use super::gap::{ends_phrase, is_gap, pieces};
use super::names::{Alphabet, DIAGONALS, WORDS, arrow, compass, find, letter};
use crate::budget::{Budget, Stop};
use crate::input::quote::quoted;
use crate::maze::Move;

/// A few characters can ask for any number of moves, so runs may add up to this many at most.
const MAX_RUN_MOVES: usize = 1 << 24;
/// A piece keeps to one of these, so that `end` is no three moves.
const ALPHABETS: [Alphabet; 3] = [letter, arrow, compass];

/// Its message follows a name for the route.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum BadDirections {
    #[error(
        "has {0}, which is no move. Write words such as up or north, runs such as R2 D1, or a character for each move: \
         U D L R, 7 9 1 3 for diagonals and J for a jump; arrows; or N E S W."
    )]
    NoMove(String),
    #[error(transparent)]
    InDoubt(Doubt),
    #[error("has runs of more than {MAX_RUN_MOVES} moves in all.")]
    TooLong,
    #[error("could not be read within the limits.")]
    Stopped(Stop),
}

impl From<Stop> for BadDirections {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// # Errors
///
/// At the first piece that is no move, or else at the first that could be read in two ways.
pub fn parse_directions(
    text: &str,
    has_diagonals: bool,
    budget: &Budget,
) -> Result<Vec<Move>, BadDirections> {
    let text = with_spaces_for_arrows(text);
    let is_one_piece = pieces(&text).nth(1).is_none();
    let mut moves = Vec::new();
    let mut run_moves = 0usize;
    for piece in pieces(&text) {
        budget.spend(piece.len())?;
        let alphabet =
            ALPHABETS.into_iter().find(|alphabet| piece.chars().all(|one| alphabet(one).is_some()));
        // An answer's own `directions`, such as R3 with diagonals, must read as they were meant.
        let may_be_runs = !(has_diagonals && is_one_piece && alphabet.is_some());
        if let Some(direction) = find(&WORDS, piece) {
            budget.push(&mut moves, direction)?;
        } else if may_be_runs && is_runs(piece, has_diagonals) {
            for (direction, count) in runs(piece).flatten() {
                run_moves = run_moves.saturating_add(count);
                if run_moves > MAX_RUN_MOVES {
                    return Err(BadDirections::TooLong);
                }
                budget.reserve(&mut moves, count)?;
                moves.extend(iter::repeat_n(direction, count));
            }
        } else if let Some(alphabet) = alphabet {
            budget.reserve(&mut moves, piece.len())?;
            moves.extend(piece.chars().filter_map(alphabet));
        } else {
            return Err(BadDirections::NoMove(quoted(piece)));
        }
    }
    first_doubt(&text, has_diagonals, budget)?.map_or(Ok(moves), |doubt| Err(BadDirections::InDoubt(doubt)))
}

/// Drops the arrows that only mean "and then": every `->`, and a `→` between two words, as in `down → right`.
fn with_spaces_for_arrows(text: &str) -> String {
    let is_word = |character: char| character.is_ascii_alphanumeric();
    let is_padding = |character| is_gap(character) && !ends_phrase(character);
    let mut spaced = String::with_capacity(text.len());
    let mut parts = text.split('→').peekable();
    while let Some(part) = parts.next() {
        spaced.push_str(part);
        if let Some(next) = parts.peek() {
            let is_between_words = part.trim_end_matches(is_padding).ends_with(is_word)
                && next.trim_start_matches(is_padding).starts_with(is_word);
            spaced.push(if is_between_words { ' ' } else { '→' });
        }
    }
    spaced.replace("->", " ")
}

/// With diagonals a digit may be a move, so runs must then be set apart.
fn is_runs(piece: &str, has_diagonals: bool) -> bool {
    if has_diagonals {
        runs(piece).nth(1).is_none() && runs(piece).all(|run| run.is_some())
    } else {
        runs(piece).all(|run| run.is_some_and(|(direction, _)| !direction.is_diagonal()))
    }
}

/// Cuts a piece after each number. Gives each part's move and count, or `None` for a part that is no run.
fn runs(mut piece: &str) -> impl Iterator<Item = Option<(Move, usize)>> {
    let is_digit = |character: char| character.is_ascii_digit();
    iter::from_fn(move || {
        if piece.is_empty() {
            return None;
        }
        let (name, rest) = piece.split_at(piece.find(is_digit).unwrap_or(piece.len()));
        let count;
        (count, piece) = rest.split_at(rest.find(|character| !is_digit(character)).unwrap_or(rest.len()));
        Some(run(name, count))
    })
}

fn run(name: &str, digits: &str) -> Option<(Move, usize)> {
    let direction = match name.as_bytes() {
        &[initial] => letter(initial.into())?,
        _ => find(&DIAGONALS, name)?,
    };
    let is_positive = digits.bytes().any(|digit| digit != b'0');
    is_positive.then(|| (direction, digits.parse().unwrap_or(usize::MAX)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::BadDirections::{InDoubt, NoMove, Stopped, TooLong};
    use super::Doubt::{CountOrDiagonal, GameKeys, MoveOrPicture, OneMoveOrTwo};
    use super::*;
    use crate::budget::Allowance;
    use crate::testing::seeded;

    fn letters(text: &str, has_diagonals: bool) -> Result<String, BadDirections> {
        let moves = parse_directions(text, has_diagonals, &Budget::unlimited())?;
        Ok(moves.into_iter().map(char::from).collect())
    }

    #[test]
    fn every_spelling_gives_the_same_moves() {
        for text in [
            "rrdlu\r\n",
            "R, R, D, L, U",
            "RR D LU",
            "Right right\ndown\nLEFT up.",
            "east; east; south; west; north",
            "['right', \"right\", ‘down’, `left`, “up”]",
            "right->right -> down -> left -> up",
            "right → right→down → L → U",
            "right, →, down, ←, up",
            "[R] → 'right' → “down” → L → U",
            "E R ↓ west N",
            "→→↓←↑",
            "→ → ↓ ← ↑",
            "EESWN",
            "R2 D1 l1 U1",
        ] {
            for has_diagonals in [false, true] {
                assert_eq!(letters(text, has_diagonals).unwrap(), "RRDLU", "{text}");
            }
        }
        assert_eq!(letters(" [] ", false).unwrap(), "");
    }

    #[test]
    fn a_digit_is_a_count_or_a_diagonal_by_the_maze_and_the_other_pieces() {
        for (text, without_diagonals, with_diagonals) in [
            ("R3", "RRR", "R3"),
            ("R2", "RR", "RR"),
            ("R3D1", "RRRD", "R3D1"),
            ("R3 D1", "RRRD", "RRRD"),
            ("R, 3", "R3", "R3"),
            ("R3D", "R3D", "R3D"),
            ("DR1", "DR1", "DR1"),
            ("DR1 J", "DR1J", "3J"),
            ("↖↗↙↘", "7913", "7913"),
        ] {
            assert_eq!(letters(text, false).unwrap(), without_diagonals, "{text}");
            assert_eq!(letters(text, true).unwrap(), with_diagonals, "{text}");
        }
        assert_eq!(letters("R 3 D 1", true).unwrap(), "R3D1");
        assert_eq!(letters("ul2", true).unwrap(), "77");
        assert_eq!(letters("D UL", false).unwrap(), "DUL");
        assert_eq!(letters("east,SOUTH,3,J,", true).unwrap(), "RD3J");
    }

    #[test]
    fn what_is_no_move_or_is_in_doubt_is_named() {
        for (text, has_diagonals, expected) in [
            ("RRX", false, NoMove("'RRX'".into())),
            ("R é2", false, NoMove("'é2'".into())),
            ("R R end", false, NoMove("'end'".into())),
            ("R0", false, NoMove("'R0'".into())),
            ("R2D", false, NoMove("'R2D'".into())),
            ("DR2", false, NoMove("'DR2'".into())),
            ("R2D2", true, NoMove("'R2D2'".into())),
            ("D UL", true, InDoubt(OneMoveOrTwo("'UL'".into()))),
            ("ne, S", true, InDoubt(OneMoveOrTwo("'ne'".into()))),
            ("up, down right", true, InDoubt(OneMoveOrTwo("'down right'".into()))),
            ("right 3, down 1", true, InDoubt(CountOrDiagonal("'right 3'".into()))),
            ("3 right", true, InDoubt(CountOrDiagonal("'3 right'".into()))),
            ("R 3 D 1", false, InDoubt(CountOrDiagonal("'R 3'".into()))),
            ("→ right, ↓ down", false, InDoubt(MoveOrPicture("'→ right'".into()))),
            ("down ↓\nright →", false, InDoubt(MoveOrPicture("'down ↓'".into()))),
            ("d d s s", false, InDoubt(GameKeys)),
            ("R16777216 D1", false, TooLong),
            ("D1 R99999999999999999999999", true, TooLong),
        ] {
            assert_eq!(letters(text, has_diagonals), Err(expected), "{text}");
        }
    }

    #[test]
    fn a_long_run_is_charged_before_it_is_written_out() {
        let budget = Budget::new(&Allowance { work: usize::MAX, bytes: 1 << 20 });
        assert_eq!(parse_directions("R16000000", false, &budget), Err(Stopped(Stop::TooComplex)));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_directions_of_an_answer_read_as_they_were_meant(straight in "[UDLRJ]{0,4}", any in "[UDLR7913J]{0,4}") {
            assert_eq!(letters(&straight, false).unwrap(), straight);
            assert_eq!(letters(&any, true).unwrap(), any);
        }
    }
}
