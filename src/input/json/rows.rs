//! A grid in JSON. The cells go straight into the builder, with no tree of values in between.

use super::scanner::Scanner;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, InputError};
use crate::input::legend::Legend;
use crate::input::number;
use crate::input::quote::quoted;

/// Reads an array of rows.
pub fn read_rows(scanner: &mut Scanner, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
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
        Some(b'"') => {
            read_string(scanner, builder, |builder, text| builder.symbol(text, CellFault::LongString))
        }
        Some(b'0'..=b'9' | b'-') => match number::leading_integer(scanner.rest()) {
            Some((integer, len)) if let Some(b',' | b']' | ..=b' ') = scanner.rest().get(len) => {
                scanner.advance(len);
                builder.integer(integer)
            }
            _ => read_word(scanner, builder),
        },
        Some(b't' | b'f') => read_word(scanner, builder),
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

/// Reads a boolean, or a number that is no short integer.
fn read_word(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), InputError> {
    builder.word(scanner.short_value()?.unwrap_or_default())
}

/// What stands where a row or a cell should, if it is JSON at all.
#[cold]
fn found(scanner: &mut Scanner) -> Result<String, InputError> {
    Ok(scanner.short_value()?.map_or_else(|| "a long value".into(), quoted))
}
