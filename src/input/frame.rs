//! The lines that other programs put above and below a grid.
//!
//! They are Markdown's fences, Excel's `sep=;`, and a spreadsheet's empty rows. Between two rows such a line is a
//! row like any other.

use super::legend::Legend;
use crate::budget::{Budget, Stop};

const LINE_BREAKS: [char; 2] = ['\n', '\r'];
/// Any line of a frame begins with one of these.
const FIRST_CHARACTERS: [char; 5] = ['`', '~', 's', ',', ';'];

/// The part of `text` that is inside its frame. The first row keeps its indent.
pub fn remove<'a>(text: &'a str, legend: &Legend, budget: &Budget) -> Result<&'a str, Stop> {
    let mut text = remove_top(text, legend, budget)?;
    while let bottom = text.trim_end_matches(is_blank(legend))
        && let Some(end) = memchr::memrchr2(b'\n', b'\r', bottom.as_bytes())
        && is_frame(bottom[end..].trim_start_matches(is_blank(legend)), legend)
    {
        budget.spend(4 + (text.len() - end) / 4)?;
        text = &text[..=end];
    }
    Ok(text)
}

pub fn remove_top<'a>(mut text: &'a str, legend: &Legend, budget: &Budget) -> Result<&'a str, Stop> {
    while let top = text.trim_start_matches(is_blank(legend))
        && top.starts_with(FIRST_CHARACTERS)
        && let (line, below) = top.split_once(LINE_BREAKS).unwrap_or((top, ""))
        && (is_frame(line, legend) || names_separator(line, legend))
    {
        budget.spend(4 + (text.len() - below.len()) / 4)?;
        text = below;
    }
    Ok(text)
}

fn is_blank(legend: &Legend) -> impl Fn(char) -> bool {
    |character| LINE_BREAKS.contains(&character) || legend.is_padding(character)
}

fn is_frame(line: &str, legend: &Legend) -> bool {
    let is_empty_cell = |character| is_separator(character, legend) || legend.is_padding(character);
    // If the legend names empty cells, a row of them is part of the maze.
    is_fence(line, legend) || (legend.blank().is_none() && line.chars().all(is_empty_cell))
}

/// A fence is three or more backticks or tildes, and perhaps the name of a language.
fn is_fence(line: &str, legend: &Legend) -> bool {
    let mark = match line.as_bytes() {
        [b'`', b'`', b'`', ..] => '`',
        // Maps draw water with tildes, and `other` would cover them.
        [b'~', b'~', b'~', ..] if !legend.has_other() => '~',
        _ => return false,
    };
    let language = line.trim_start_matches(mark).trim();
    let is_name = !language.starts_with(|first: char| first.is_ascii_digit())
        && language.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-".contains(&byte));
    is_name && !legend.names(mark)
}

fn names_separator(line: &str, legend: &Legend) -> bool {
    let named = line.trim_end_matches(' ').strip_prefix("sep=").and_then(|rest| rest.parse().ok());
    named.is_some_and(|character| is_separator(character, legend))
}

fn is_separator(character: char, legend: &Legend) -> bool {
    matches!(character, ',' | ';' | '\t') && !legend.names(character)
}
