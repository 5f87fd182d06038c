//! White space in front of a row is dropped. That is safe only if it cannot have been cells.

use super::lines::Lines;
use crate::input::context::Context;
use crate::input::error::{CellFault, InputError};
use crate::maze::Cell;

/// Refuses rows that begin with different amounts of `padding`. With `cols`, it also refuses a blank line that is as
/// wide as a row.
pub fn check(
    rows: &Lines,
    padding: char,
    cols: Option<usize>,
    fault: CellFault,
    context: Context,
) -> Result<(), InputError> {
    let width = |indent: &str| indent.matches(padding).count();
    let usual = width(first_indent(rows.clone())?);
    let mut row = 0;
    let mut lines = rows.clone();
    while let Some(line) = lines.next_or_blank()? {
        let indent = width(line.indent);
        let is_blank = line.text.is_empty();
        let may_hide_cells =
            if is_blank { cols.is_some_and(|cols| indent == usual + cols) } else { indent != usual };
        if may_hide_cells {
            let first_cell = context.name(Cell { row, col: 0 });
            return Err(rows.locate(InputError::UnevenIndent { first_cell, fault }, line.text));
        }
        row += usize::from(!is_blank);
    }
    Ok(())
}

fn first_indent(mut rows: Lines<'_>) -> Result<&str, InputError> {
    while let Some(line) = rows.next_or_blank()? {
        if !line.text.is_empty() {
            return Ok(line.indent);
        }
    }
    Ok("")
}
