//! A level that is drawn with spaces for floor, although its legend does not say so.
//!
//! ```text
//! ######
//! #S # #
//! #   E#
//! ```

use super::lines::Lines;
use crate::input::context::Context;
use crate::input::error::InputError;
use crate::input::legend::Legend;
use crate::input::symbol;
use crate::maze::Preset;

/// The text without the indent that all its rows share, if it is such a drawing. `error` says why it could not be read
/// in the usual way.
pub fn as_drawing(
    text: &str,
    error: &InputError,
    legend: &Legend,
    context: Context,
) -> Result<Option<String>, InputError> {
    let mut lines = Lines::new(text, legend, context.budget)?;
    let has_own_floor = lines.may_hold(b'.') || lines.may_hold(b'0');
    let may_be_packed = matches!(lines.separator()?, None | Some(b' ')) && !legend.names_a_number_above(9);
    if context.vocabulary.preset != Preset::Level || legend.names(' ') || has_own_floor || !may_be_packed {
        return Ok(None);
    }

    let mut margin = None;
    let mut has_spaces = false;
    let mut is_table = true;
    let mut is_all_digits = true;
    while let Some(line) = lines.next_or_blank()? {
        if !line.text.is_empty() {
            context.budget.spend(line.text.len())?;
            let indent = line.indent.len() - line.indent.trim_start_matches(' ').len();
            has_spaces |= line.text.contains(' ') || margin.is_some_and(|margin| margin != indent);
            margin = Some(indent.min(margin.unwrap_or(indent)));
            is_table &= line.text.split(' ').all(|cell| symbol::single(cell).is_some());
            is_all_digits &= line.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
        }
    }
    // These are separated cells with a fault, which a second reading would hide or misplace.
    let has_bad_cell = is_table && matches!(error.cause(), InputError::BadCell { .. });
    let is_tile_numbers = is_all_digits && text.contains(|digit| matches!(digit, '2'..='9'));
    if !has_spaces || has_bad_cell || is_tile_numbers {
        return Ok(None);
    }

    context.budget.charge(text.len())?;
    let mut drawing = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let indent = line.bytes().take(margin.unwrap_or(0)).take_while(|&byte| byte == b' ').count();
        drawing += &line[indent..];
    }
    Ok(Some(drawing))
}
