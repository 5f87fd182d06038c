//! Splits a JSON request into its fields.

use std::borrow::Cow;

use super::scanner::Scanner;
use crate::input::error::InputError;
use crate::input::quote::MAX_QUOTED_CHARS;

/// No request has so many fields. One of them is sure to be refused as unknown or repeated, so reading stops.
const MAX_FIELDS: usize = 64;

pub enum JsonField<'a> {
    /// The grid, as a scanner that stands at its start. It is not read yet.
    Grid(Scanner<'a>),
    /// Any other field.
    Other { name: Cow<'a, str>, json: &'a str },
}

impl JsonField<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Grid(_) => "grid",
            Self::Other { name, .. } => name,
        }
    }
}

/// The fields that are named in `unchecked_arrays` may be long, and only their brackets and strings are looked at.
pub fn read_fields<'a>(
    mut scanner: Scanner<'a>,
    unchecked_arrays: &[&str],
) -> Result<Vec<JsonField<'a>>, InputError> {
    let mut fields = Vec::new();
    let read = scanner.list(b'}', |scanner| {
        fields.push(read_field(scanner, unchecked_arrays)?);
        if fields.len() < MAX_FIELDS { Ok(()) } else { Err(scanner.broken("too many fields")) }
    });
    if fields.len() < MAX_FIELDS {
        read?;
        scanner.expect_end()?;
    }
    Ok(fields)
}

fn read_field<'a>(scanner: &mut Scanner<'a>, unchecked_arrays: &[&str]) -> Result<JsonField<'a>, InputError> {
    let name = scanner.string()?;
    if !scanner.eat(b':') {
        return Err(scanner.broken("expected a colon"));
    }
    let first_byte = scanner.peek();
    let start = scanner.clone();
    match (&*name, first_byte) {
        ("grid", Some(b'[')) => scanner.skip_array().map(|_| JsonField::Grid(start)),
        ("grid", Some(b'"')) => scanner.skip_string().map(|_| JsonField::Grid(start)),
        (other, Some(b'[')) if unchecked_arrays.contains(&other) => {
            scanner.skip_array().map(|json| JsonField::Other { name, json })
        }
        ("directions" | "path", _) => scanner.long_value().map(|json| JsonField::Other { name, json }),
        _ => match scanner.short_value()? {
            Some(json) => Ok(JsonField::Other { name, json }),
            None => Err(InputError::LongValue { name: name.chars().take(MAX_QUOTED_CHARS).collect() }),
        },
    }
}
