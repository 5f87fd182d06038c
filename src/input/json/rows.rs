//! A grid in JSON. The cells go straight into the builder, with no tree of values in between.

use super::scanner::Scanner;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, InputError};
use crate::input::legend::{self, Legend};
use crate::input::quote::quoted;
use crate::input::text;

/// Reads a body that is nothing but a grid.
pub fn read_grid_alone(
    mut scanner: Scanner,
    legend: &Legend,
    context: Context,
) -> Result<Parsed, InputError> {
    let parsed = read_grid(&mut scanner, legend, context)?;
    scanner.expect_end()?;
    Ok(parsed)
}

/// Reads an array of rows, or text in one string.
pub fn read_grid(scanner: &mut Scanner, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    if scanner.peek() == Some(b'"') {
        return text::read(scanner.string()?.trim_start_matches('\u{FEFF}'), legend, context);
    }
    let mut builder = Builder::new(legend, scanner.rest().len(), context)?;
    scanner.list(b']', |scanner| read_row(scanner, &mut builder))?;
    builder.finish().map(Parsed::from)
}

#[inline]
fn read_row(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), InputError> {
    match scanner.peek() {
        Some(b'"') => read_string(scanner, builder, Builder::characters)?,
        Some(b'[') => scanner.list(b']', |scanner| read_cell(scanner, builder))?,
        _ => return Err(InputError::RowType { cell: builder.cursor(), found: found(scanner)? }),
    }
    builder.end_row()
}

#[inline(always)]
fn read_cell(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), InputError> {
    match scanner.peek() {
        Some(b'"') => read_string(scanner, builder, |builder, text| {
            builder.character(text.parse().map_err(|_| builder.bad_cell(text, CellFault::LongString))?)
        }),
        Some(b'0'..=b'9' | b'-') => match legend::leading_integer(scanner.rest()) {
            Some((integer, len)) if let Some(b',' | b']' | ..=b' ') = scanner.rest().get(len) => {
                scanner.advance(len);
                builder.integer(integer)
            }
            _ => read_odd_number(scanner, builder),
        },
        _ => Err(InputError::CellType { cell: builder.cursor(), found: found(scanner)? }),
    }
}

/// Gives the next string to `add`, unless it is one plain character, which is a cell in any case.
#[inline(always)]
fn read_string<'b>(
    scanner: &mut Scanner,
    builder: &mut Builder<'b>,
    add: impl FnOnce(&mut Builder<'b>, &str) -> Result<(), InputError>,
) -> Result<(), InputError> {
    match *scanner.rest() {
        [b'"', byte @ b' '..=b'~', b'"', ..] if byte != b'\\' && byte != b'"' => {
            scanner.advance(3);
            builder.character(byte.into())
        }
        _ => add(builder, &scanner.string()?),
    }
}

/// Reads a number that is no short integer, or that no comma or bracket follows. Either is about to be refused.
#[cold]
fn read_odd_number(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), InputError> {
    let text = scanner.short_value()?.unwrap_or_default();
    builder.integer(legend::parse_integer(text).ok_or_else(|| builder.bad_cell(text, CellFault::NoCell))?)
}

/// What stands where a row or a cell should, if it is JSON at all.
#[cold]
fn found(scanner: &mut Scanner) -> Result<String, InputError> {
    Ok(scanner.short_value()?.map_or_else(|| "a long value".into(), quoted))
}
