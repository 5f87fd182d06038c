//! Tells the formats apart, and hands each to its reader.

use std::borrow::Cow;

use super::context::{Context, Parsed};
use super::error::{InputError, Malformed};
use super::json::{self, JsonField, Scanner};
use super::legend::Legend;
use super::text;

/// One of the things that a body holds.
pub enum Part<'a> {
    Grid(GridSource<'a>),
    /// A field of a JSON request. Its value is valid JSON.
    Field {
        name: Cow<'a, str>,
        json: &'a str,
    },
}

/// A grid that has not been read yet. It has to wait for the legend, which may come after it in a request.
pub enum GridSource<'a> {
    JsonField(Scanner<'a>),
    /// An array or a string that is the whole body.
    JsonAlone(Scanner<'a>),
    Text(&'a str),
}

/// Splits a body into its parts. The first character that is no white space decides its format.
///
/// # Errors
///
/// If the body is empty, or is a JSON request with broken syntax.
pub fn split<'a>(body: &'a str, context: Context<'a>) -> Result<Vec<Part<'a>>, InputError> {
    let scanner = Scanner::new(body, context);
    match scanner.rest().first() {
        Some(b'{') => Ok(json::read_fields(scanner)?.into_iter().map(Part::from).collect()),
        Some(b'[') => Ok(vec![Part::Grid(GridSource::JsonAlone(scanner))]),
        Some(_) => Ok(vec![Part::Grid(GridSource::Text(body))]),
        None => Err(Malformed::Empty { example: context.example() }.into()),
    }
}

/// Like [`split`], for a line of a batch. That is always JSON, and a grid alone may also be a string.
pub fn split_line<'a>(line: &'a str, context: Context<'a>) -> Result<Vec<Part<'a>>, InputError> {
    let scanner = Scanner::new(line, context);
    match scanner.rest().first() {
        Some(b'{' | b'[') => split(line, context),
        Some(b'"') => Ok(vec![Part::Grid(GridSource::JsonAlone(scanner))]),
        _ => Err(Malformed::NoJsonLine { example: context.example() }.into()),
    }
}

impl<'a> From<JsonField<'a>> for Part<'a> {
    fn from(field: JsonField<'a>) -> Self {
        match field {
            JsonField::Grid(scanner) => Self::Grid(GridSource::JsonField(scanner)),
            JsonField::Other { name, json } => Self::Field { name, json },
        }
    }
}

impl GridSource<'_> {
    /// # Errors
    ///
    /// If it is no rectangle of symbols that the puzzle or the legend knows, or it is past a limit.
    pub fn read(self, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
        match self {
            Self::JsonField(mut scanner) => json::read_grid(&mut scanner, legend, context),
            Self::JsonAlone(scanner) => json::read_grid_alone(scanner, legend, context),
            Self::Text(body) => text::read_body(body, legend, context),
        }
    }
}
