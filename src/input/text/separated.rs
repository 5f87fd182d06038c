//! Rows whose cells are set apart by commas, semicolons, tabs or spaces.

use super::cells::Cells;
use super::indents;
use super::lines::Lines;
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{Advice, CellFault, InputError};
use crate::input::quote::quoted;
use crate::input::warning::Warning;
use crate::input::{number, symbol};
use crate::maze::Cell;

/// A first row of `0,1` is too common in a maze to be suspected as a header.
const MIN_HEADER_CELLS: usize = 3;

pub fn read(rows: &Lines, separator: u8, context: Context) -> Result<Parsed, InputError> {
    let first_row = Cells::new(rows.clone().next()?.unwrap_or_default(), separator, rows.legend);
    let may_have_header = first_row.count_from_zero().is_some_and(|count| count >= MIN_HEADER_CELLS);
    match context.attempt(|| read_cells(rows, separator, 0, context))? {
        Ok(parsed) if may_have_header => Ok(Parsed { warnings: vec![Warning::HeaderRow], ..parsed }),
        Ok(parsed) => Ok(parsed),
        Err(error) if may_have_header => Err(error.with_advice(Advice::Header)),
        Err(error) => {
            let error = stray_separator(rows, separator)?.unwrap_or(error);
            Err(advise_on_spaces(error, separator, context))
        }
    }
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
    rows.read_each(&mut builder, |row, builder| {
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
    })?;
    if separator == b'\t' {
        indents::check(rows, '\t', None, CellFault::TabMayBeCell)?;
    }
    Ok(builder.finish()?.into())
}

/// If only one of several rows holds the separator, it is a typing slip in packed rows, and is itself at fault.
pub fn stray_separator(rows: &Lines, separator: u8) -> Result<Option<InputError>, Stop> {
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
        let cell = Cell { row, col: symbol::count(before) };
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
