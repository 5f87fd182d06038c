//! A path as text, such as `(0,0) -> (0,1)`.

use thiserror::Error;

use super::gap::is_gap;
use crate::input::quote::quoted;

/// Its message follows a name for the path.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("has {found} where cell {number} should be. Write two integers for each cell, as in (0,0) -> (0,1).")]
pub struct BadCell {
    /// Counted from 1.
    number: usize,
    found: String,
}

/// Reads pairs of integers. Only a comma and white space may stand within a pair, so `(0,0,0)` is never half of two.
///
/// # Errors
///
/// At the first thing that is neither a pair nor punctuation.
pub fn parse_cells<C: From<[i64; 2]>>(text: &str) -> Result<Vec<C>, BadCell> {
    let mut cells = Vec::new();
    let mut rest = skip_gap(text);
    while !rest.is_empty() {
        let Some((cell, after)) = pair(rest) else {
            return Err(BadCell { number: cells.len() + 1, found: quoted(rest) });
        };
        cells.push(cell.into());
        rest = skip_gap(after);
    }
    Ok(cells)
}

/// Returns the pair with which `text` begins, and what follows it.
fn pair(text: &str) -> Option<([i64; 2], &str)> {
    let (first, rest) = integer(text)?;
    let rest = rest.trim_start();
    let (second, rest) = integer(rest.strip_prefix(',').unwrap_or(rest).trim_start())?;
    Some(([first, second], rest))
}

fn integer(text: &str) -> Option<(i64, &str)> {
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = text.strip_prefix('-').unwrap_or(text).trim_start_matches(is_digit);
    // In `0.5` the integer is only part of a number, and in `0,0-1,0` the hyphen may or may not be a sign.
    if rest.strip_prefix(['.', '-']).is_some_and(|after| after.starts_with(is_digit)) {
        return None;
    }
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|character| is_gap(character) || "()→".contains(character));
        match text.strip_prefix("->") {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_cells() {
        for text in [
            "(0,10) -> (-1,2)",
            "[(0, 10), (-1, 2)]",
            "[[0,10],[-1,2]]",
            "0,10->-1,2",
            "(0 10) → (-1 2).",
            "0, 10\r\n-1, 2\r\n",
            "['(0,10)', '(-1,2)']",
        ] {
            assert_eq!(parse_cells(text), Ok(vec![[0, 10], [-1, 2]]), "{text}");
        }
    }

    #[test]
    fn what_is_no_cell_is_named() {
        for (text, number, found) in [
            ("(0,0,0), (0,1,0)", 2, "'0), (0,1,0)'"),
            ("(0,0) then (0,1)", 2, "'then (0,1)'"),
            ("0,0.5,1", 1, "'0,0.5,1'"),
            ("0,0-1,0", 1, "'0,0-1,0'"),
            ("(0,99999999999999999999)", 1, "'0,99999999999999999999)'"),
        ] {
            assert_eq!(parse_cells::<[i64; 2]>(text), Err(BadCell { number, found: found.into() }));
        }
    }
}
