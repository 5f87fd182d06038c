//! Rows whose cells are set apart by commas, semicolons, tabs or spaces.

use super::cells::Cells;
use super::lines::Lines;
use super::{indents, pandas};
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{Advice, CellFault, InputError};
use crate::input::quote::quoted;
use crate::input::{number, symbol};
use crate::maze::Cell;

pub fn read(rows: &Lines, separator: u8, context: Context) -> Result<Parsed, InputError> {
    pandas::expect_no_counting(rows, separator)?;
    context.attempt(|context| read_cells(rows, separator, 0, context))?.or_else(|error| {
        let error = match error.cause() {
            InputError::Ragged(ragged) if ragged.width == 1 && rows.legend.blank().is_some() => {
                error.with_advice(Advice::BlankLine)
            }
            InputError::Ragged(_) => empty_cell(rows, separator, context)?.unwrap_or(error),
            _ => error,
        };
        let error = stray_separator(rows, separator, context)?.unwrap_or(error);
        Err(advise_on_spaces(error, separator, context))
    })
}

/// Rows look ragged if some end in an empty cell, since one separator at a row's end is dropped. Then the first empty
/// cell is at fault. So it is if there is one further in, whatever the rows' lengths.
fn empty_cell(rows: &Lines, separator: u8, context: Context) -> Result<Option<InputError>, Stop> {
    if separator == b' ' || rows.legend.blank().is_some() {
        return Ok(None);
    }
    let mut first_empty = None;
    let mut has_inner_empty = false;
    let mut first_width = None;
    let mut is_ragged = false;
    let mut lines = rows.clone();
    let mut row = 0;
    while let Some(line) = lines.next_or_blank()? {
        if line.text.is_empty() {
            continue;
        }
        context.budget.spend(line.raw.len())?;
        let cells = || Cells::new(line.raw, separator, rows.legend).with_empty_end();
        let width = cells().count();
        if let Some(col) = cells().position(str::is_empty) {
            first_empty.get_or_insert((context.name(Cell { row, col }), line.raw));
            has_inner_empty |= col + 1 < width;
        }
        is_ragged |= width != *first_width.get_or_insert(width);
        row += 1;
    }
    let floor = context.vocabulary.floor_name;
    let at_fault = first_empty.filter(|_| has_inner_empty || !is_ragged);
    Ok(at_fault.map(|(cell, line)| rows.locate(InputError::EmptyCell { cell, floor }, line)))
}

/// Reads rows whose first cell is their number.
pub fn read_after_index(rows: &Lines, separator: u8, context: Context) -> Result<Parsed, InputError> {
    read_cells(rows, separator, 1, context)
}

fn read_cells(rows: &Lines, separator: u8, skipped: usize, context: Context) -> Result<Parsed, InputError> {
    let legend = rows.legend;
    let numbers_only = separator == b' ' && legend.has_other();
    let quote_is_cell = legend.names('"');
    let mut builder = Builder::new(legend, rows.len(), context)?;
    let read_row = |row, builder: &mut Builder| {
        Cells::new(row, separator, legend).skip(skipped).try_for_each(|cell| {
            if numbers_only && number::parse_cell(cell).is_none() {
                Err(builder.bad_cell(cell, CellFault::SpaceMayBeCell))
            } else if cell == "\"" && !quote_is_cell {
                // A lone quote is what splitting leaves of a separator in quotes.
                Err(builder.bad_cell(cell, CellFault::NoCell))
            } else {
                builder.word(cell)
            }
        })
    };
    // A table of one column has no separators, so an empty cell in it is a blank line.
    match legend.blank() {
        Some(_) if separator != b' ' => rows.read_each_or_blank(&mut builder, read_row)?,
        _ => rows.read_each(&mut builder, read_row)?,
    }
    if separator == b'\t' {
        indents::check(rows, '\t', None, CellFault::TabMayBeCell, context)?;
    }
    Ok(builder.finish()?.into())
}

/// If only one of several rows holds the separator, it is a typing slip in packed rows, and is itself at fault.
pub fn stray_separator(rows: &Lines, separator: u8, context: Context) -> Result<Option<InputError>, Stop> {
    let separator = char::from(separator);
    let mut holder = None;
    let mut row_count = 0;
    let mut lines = rows.clone();
    while let Some(line) = lines.next()? {
        if let Some((before, _)) = line.split_once(separator)
            && holder.replace((row_count, before)).is_some()
        {
            return Ok(None);
        }
        row_count += 1;
    }
    Ok(holder.filter(|_| row_count > 1).map(|(row, before)| {
        let cell = context.name(Cell { row, col: symbol::count(before) });
        let text = quoted(&separator.to_string());
        rows.locate(InputError::BadCell { cell, text, fault: CellFault::StraySeparator }, before)
    }))
}

/// Rows that make no sense when they are split at spaces may be a drawing in which a space is floor.
pub fn advise_on_spaces(error: InputError, separator: u8, context: Context) -> InputError {
    let is_senseless = matches!(
        error.cause(),
        InputError::Ragged(_)
            | InputError::SizeLine { .. }
            | InputError::BadCell { fault: CellFault::NoCell | CellFault::StraySeparator, .. }
    );
    if separator == b' ' && is_senseless {
        error.with_advice(Advice::SpaceAsFloor(context.vocabulary.floor_name))
    } else {
        error
    }
}
