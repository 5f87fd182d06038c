//! A title in the first cell of a spreadsheet, above the grid.
//!
//! ```text
//! Level one,,
//! ,,
//! S,#,E
//! ```

use super::lines::Lines;
use crate::input::context::Context;
use crate::input::error::{CellFault, InputError};
use crate::input::number::parse_cell;
use crate::input::quote::quoted;
use crate::maze::Cell;

const SEPARATORS: &str = ",;\t";
const MAX_TITLE_BYTES: usize = 400;
/// What programs write for a missing number. Such a cell is a fault in a row.
const NO_NUMBERS: [&str; 5] = ["nan", "inf", "none", "null", "#n/a"];

/// The lines below the title, or all of them if there is none.
///
/// # Errors
///
/// If an empty row follows the title, and the legend makes empty cells part of the maze.
pub fn skip<'a>(lines: Lines<'a>, context: Context) -> Result<Lines<'a>, InputError> {
    if !SEPARATORS.bytes().any(|separator| lines.may_hold(separator)) {
        return Ok(lines);
    }
    let mut below = lines.clone();
    let first_line = below.next_line()?.map_or("", |line| line.raw.trim_end_matches(' '));
    // The rest of a title's row is empty cells. That tells it from a row whose separators were forgotten.
    let Some(separator) = first_line.chars().next_back().filter(|last| SEPARATORS.contains(*last)) else {
        return Ok(lines);
    };
    let title = first_line.trim_end_matches([separator, ' ']);
    if title.len() > MAX_TITLE_BYTES || !is_words(title, separator) {
        return Ok(lines);
    }
    let below = below.below_frame()?;
    if below.separator()?.map(char::from) != Some(separator) {
        return Ok(lines);
    }
    // Any other legend has had such a row dropped with the frame.
    if below.clone().next()?.is_some_and(|row| row.trim_matches([separator, ' ']).is_empty()) {
        let error = InputError::BadCell {
            cell: context.name(Cell { row: 0, col: 0 }),
            text: quoted(title),
            fault: CellFault::GapBelowTitle,
        };
        return Err(lines.locate(error, title));
    }
    Ok(below)
}

/// Whether `text` is one cell, and has a word in it.
fn is_words(text: &str, separator: char) -> bool {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_one_cell = match quoted {
        Some(inner) => !inner.replace("\"\"", "").contains('"'),
        None => !text.contains(separator),
    };
    let cell = quoted.unwrap_or(text);
    // Two letters make a word in Chinese or Korean, but in English they are likelier two cells run together.
    let is_word = |letters: &str| letters.len() >= 3 && letters.chars().nth(1).is_some();
    is_one_cell
        && cell.split(|character: char| !character.is_alphabetic()).any(is_word)
        && !cell.contains(['[', '{'])
        && parse_cell(cell).is_none()
        && !NO_NUMBERS.iter().any(|word| cell.trim_start_matches('-').eq_ignore_ascii_case(word))
}
