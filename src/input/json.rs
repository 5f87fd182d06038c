//! A request, or a grid alone, as JSON.

use serde::de::IgnoredAny;

use super::builder::Builder;
use super::options::{Field, Names, Options};
use super::scanner::Scanner;
use super::{Context, legend, text};
use crate::maze::Grid;
use crate::problem::{Code, Failure, quoted};

/// The longest value other than the grid. It bounds the time that serde_json runs unwatched.
const MOST_OPTION_BYTES: usize = 1 << 20;

pub fn read_request(body: &str, options: &mut Options, context: Context) -> Result<Grid, Failure> {
    let mut scanner = Scanner::new(body, context);
    let mut names = Names::new(Field::in_body(context.puzzle), "field");
    let mut grid = None;
    scanner.list(b'}', |scanner| {
        let name = scanner.string()?;
        if !scanner.take(b':') {
            return Err(scanner.broken("a colon"));
        }
        let field = names.claim(&name)?;
        if field == Field::Grid && matches!(scanner.peek(), Some(b'[' | b'"')) {
            grid = Some(scanner.clone());
            return scanner.skip_value().map(drop);
        }
        options.set(field, small_value(scanner, field)?, context)
    })?;
    scanner.end()?;

    let Some(mut scanner) = grid else {
        let detail = format!("The request has no \"grid\". Send one such as {}.", context.puzzle.example());
        return Err(Code::InvalidField.because(detail).field("grid").into());
    };
    if scanner.peek() == Some(b'"') {
        text::read(scanner.string()?.trim_start_matches('\u{FEFF}'), options, context)
    } else {
        read_rows(&mut scanner, options, context)
    }
}

pub fn read_grid_alone(body: &str, options: &mut Options, context: Context) -> Result<Grid, Failure> {
    let mut scanner = Scanner::new(body, context);
    let grid = read_rows(&mut scanner, options, context)?;
    scanner.end()?;
    Ok(grid)
}

/// The text of the next value, once it is known to be JSON.
fn small_value<'a>(scanner: &mut Scanner<'a>, field: Field) -> Result<&'a str, Failure> {
    scanner.peek();
    let start = scanner.clone();
    let value = scanner.skip_value()?;
    if value.len() > MOST_OPTION_BYTES {
        let detail =
            format!("\"{}\" holds a value of over 1 MiB. Only the grid's rows may be so long.", field.name());
        return Err(Code::InvalidField.because(detail).field(field.name()).into());
    }
    serde_json::from_str::<IgnoredAny>(value).map_err(|_| start.broken("a JSON value"))?;
    Ok(value)
}

fn read_rows(scanner: &mut Scanner, options: &Options, context: Context) -> Result<Grid, Failure> {
    let legend = options.legend.as_ref().unwrap_or(&legend::NONE);
    let mut builder = Builder::new(legend, scanner.rest().len(), context)?;
    scanner.list(b']', |scanner| {
        match scanner.peek() {
            Some(b'"') => builder.characters(&scanner.string()?)?,
            Some(b'[') => scanner.list(b']', |scanner| read_cell(scanner, &mut builder))?,
            _ => return Err(wrong_type(scanner, &builder, "A row is a string or an array")),
        }
        builder.end_row()
    })?;
    builder.finish()
}

#[inline]
fn read_cell(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), Failure> {
    if builder.cursor().col == 0 {
        scanner.advance(
            builder.integers(scanner.rest(), b',', |cell| cell.trim_matches([' ', '\n', '\r', '\t']))?,
        );
    }
    scanner.peek();
    match *scanner.rest() {
        [digit @ b'0'..=b'9', b',' | b']', ..] => {
            scanner.advance(1);
            builder.character(digit.into())
        }
        [b'"', byte @ b' '..=b'~', b'"', ..] if byte != b'\\' && byte != b'"' => {
            scanner.advance(3);
            builder.character(byte.into())
        }
        [b'"', ..] => {
            let text = scanner.string()?;
            let advice = "A string in a row's array is one character; write a tile number without quotes.";
            builder.character(text.parse().map_err(|_| builder.refuse_cell(&text, advice))?)
        }
        [b'0'..=b'9' | b'-', ..] => {
            let mut start = scanner.clone();
            builder
                .integer(scanner.word())
                .map_err(|fault| small_value(&mut start, Field::Grid).err().unwrap_or(fault))
        }
        _ => Err(wrong_type(scanner, builder, "A cell is a string of one character or an integer")),
    }
}

#[cold]
fn wrong_type(scanner: &mut Scanner, builder: &Builder, rule: &str) -> Failure {
    let cell = builder.cursor();
    small_value(scanner, Field::Grid).map_or_else(std::convert::identity, |value| {
        let detail = format!("{rule}, but at {cell} stands {}.", quoted(value));
        Code::InvalidField.because(detail).field("grid").cell(cell).into()
    })
}
