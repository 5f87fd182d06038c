//! Recognises a maze that is drawn with lines between its rooms. It is not read, but its error should say why.
//!
//! ```text
//! +--+--+
//!    |  |
//! +  +  +
//! ```

use super::lines::Lines;
use crate::budget::Stop;

const POSTS: [char; 2] = ['+', 'o'];

/// A legend that names a line's character, or has `other`, asks for a cell for each character.
pub fn is_drawing(lines: &Lines) -> Result<bool, Stop> {
    let top = lines.clone().next()?.unwrap_or_default();
    let is_box = |character| ('\u{2500}'..='\u{257F}').contains(&character);
    let is_post = |character| POSTS.contains(&character) || is_box(character);
    let is_line = |character| character == '-' || is_box(character);
    let is_wall = |character| (is_post(character) || is_line(character)) && !lines.legend.names(character);
    Ok(!lines.legend.has_other()
        && top.starts_with(is_post)
        && top.contains(is_line)
        && top.chars().all(|character| character == ' ' || is_wall(character)))
}
