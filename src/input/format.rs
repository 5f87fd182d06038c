//! Tells the formats apart, and hands each to its reader. No other file decides what a body is.
//!
//! It takes two steps. A [`Body`] is split into its options and a [`GridSource`], and that is read once the legend is
//! known. The legend has a say, since a character that it names is a cell and starts no format.

use std::borrow::Cow;

use image::ImageFormat;

use super::context::{Context, Parsed};
use super::encoding::decode;
use super::error::{Foreign, InputError, Malformed};
use super::json::{self, JsonField, Scanner};
use super::legend::Legend;
use super::{foreign, frame, moving_ai, picture, printed, text, tiled};
use crate::budget::{Budget, Stop};

/// The sign of a format is looked for this far into a text.
const HEAD_BYTES: usize = 4096;
/// These arrays of a Tiled map in JSON are checked when the map is read.
const LONG_MAP_FIELDS: [&str; 2] = ["layers", "tilesets"];

pub enum Body<'a> {
    Picture(&'a [u8], ImageFormat),
    Text(Cow<'a, str>),
}

/// One of the things that a body holds.
pub enum Part<'a> {
    Grid(GridSource<'a>),
    /// A field of a JSON request.
    Field {
        name: Cow<'a, str>,
        json: &'a str,
    },
    /// A field of a file that is a maze by itself, and so takes no options. `format` names that kind of file.
    FileField {
        name: Cow<'a, str>,
        json: &'a str,
        format: &'static str,
    },
}

/// A grid that has not been read yet. It has to wait for the legend, which may come after it in a request.
pub enum GridSource<'a> {
    /// An array or a string in a request.
    JsonField(Scanner<'a>),
    /// An array or a string that is a whole line of a batch.
    JsonLine(Scanner<'a>),
    /// A body that begins with a bracket, and is no request.
    Bracketed(&'a str),
    TiledJson(&'a str),
    Text(&'a str),
    Picture(&'a [u8], ImageFormat),
}

impl<'a> Part<'a> {
    /// The JSON text of the part, if it is a field of that name.
    pub fn field(&self, wanted: &str) -> Option<&'a str> {
        match self {
            Self::Field { name, json } | Self::FileField { name, json, .. } if name == wanted => Some(json),
            _ => None,
        }
    }
}

impl<'a> Body<'a> {
    /// # Errors
    ///
    /// If it is neither a picture nor text.
    pub fn new(bytes: &'a [u8], budget: &Budget) -> Result<Self, InputError> {
        if let Some(format) = picture::format_of(bytes) {
            return Ok(Self::Picture(bytes, format));
        }
        match decode(bytes, budget) {
            Err(InputError::Malformed(_)) if let Some(kind) = foreign::of_binary(bytes) => {
                Err(Malformed::Foreign(kind).into())
            }
            text => text.map(Self::Text),
        }
    }

    /// Whether it is a file that a Tiled map may refer to, rather than a maze.
    ///
    /// # Errors
    ///
    /// If the budget stops the work.
    pub fn is_tileset_or_template(&self, budget: &Budget) -> Result<bool, Stop> {
        let kind = match self {
            Self::Picture(..) => None,
            Self::Text(text) if printed::is_object(text) => foreign::of_json(text, budget)?,
            Self::Text(text) => foreign::of_text(head_of(text)),
        };
        Ok(matches!(kind, Some(Foreign::Tileset | Foreign::Template)))
    }

    /// Like [`Self::split`], for a line of a batch.
    pub fn split_as_line<'b>(&'b self, context: Context<'b>) -> Result<Vec<Part<'b>>, InputError> {
        match self {
            Self::Text(line) => split_line(line, context),
            Self::Picture(..) => self.split(context),
        }
    }

    /// # Errors
    ///
    /// If the body is empty, or is a JSON request with broken syntax.
    pub fn split<'b>(&'b self, context: Context<'b>) -> Result<Vec<Part<'b>>, InputError> {
        let source = match self {
            Self::Picture(bytes, format) => GridSource::Picture(bytes, *format),
            Self::Text(body) => match body.trim_start().chars().next() {
                Some('{') => match split_object(body, context) {
                    Err(InputError::Malformed(_)) if !printed::is_object(body) => GridSource::Bracketed(body),
                    parts => return parts,
                },
                Some('[') => GridSource::Bracketed(body),
                Some(_) => GridSource::Text(body),
                None => return Err(Malformed::Empty { example: context.example() }.into()),
            },
        };
        Ok(vec![Part::Grid(source)])
    }
}

/// Like [`Body::split`], for a line of a batch. That is always JSON, and a grid alone may also be a string.
pub fn split_line<'a>(line: &'a str, context: Context<'a>) -> Result<Vec<Part<'a>>, InputError> {
    let scanner = Scanner::new(line, context);
    match scanner.rest().first() {
        Some(b'{') => split_object(line, context),
        Some(b'[' | b'"') => Ok(vec![Part::Grid(GridSource::JsonLine(scanner))]),
        _ => Err(Malformed::NoJsonLine { example: context.example() }.into()),
    }
}

/// A JSON object is a request, unless it has `layers` and no `grid`. Then it is a Tiled map.
fn split_object<'a>(body: &'a str, context: Context<'a>) -> Result<Vec<Part<'a>>, InputError> {
    let fields = json::read_fields(Scanner::new(body, context), &LONG_MAP_FIELDS);
    let has = |wanted| fields.iter().flatten().any(|field| field.name() == wanted);
    let map = (has("layers") && !has("grid")).then_some(Part::Grid(GridSource::TiledJson(body)));
    // A tileset may have a `grid` too, but that is an object.
    let has_rows = fields.iter().flatten().any(|field| matches!(field, JsonField::Grid(_)));
    if map.is_none() && !has_rows {
        expect_no_foreign(foreign::of_json(body, context.budget)?)?;
    }
    let is_map = map.is_some();
    let part = |field| match field {
        JsonField::Grid(scanner) => Part::Grid(GridSource::JsonField(scanner)),
        JsonField::Other { name, json } if is_map => Part::FileField { name, json, format: "a Tiled map" },
        JsonField::Other { name, json } => Part::Field { name, json },
    };
    Ok(map.into_iter().chain(fields?.into_iter().map(part)).collect())
}

fn expect_no_foreign(kind: Option<Foreign>) -> Result<(), Malformed> {
    kind.map_or(Ok(()), |kind| Err(Malformed::Foreign(kind)))
}

fn head_of(text: &str) -> &str {
    let text = text.trim_start();
    &text[..text.floor_char_boundary(HEAD_BYTES)]
}

impl GridSource<'_> {
    /// # Errors
    ///
    /// If it is no rectangle of symbols that the puzzle or the legend knows, or it is past a limit.
    pub fn read(self, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
        match self {
            Self::JsonField(mut scanner) => read_json(&mut scanner, legend, context),
            Self::JsonLine(scanner) => read_json_alone(scanner, legend, context),
            Self::Bracketed(body) => read_bracketed(body, legend, context),
            Self::TiledJson(body) => tiled::read_json(body, legend, context),
            Self::Text(body) => read_text(body, Place::Body, legend, context),
            Self::Picture(bytes, format) => picture::read(bytes, format, legend, context),
        }
    }
}

fn read_json(scanner: &mut Scanner, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    if scanner.peek() == Some(b'"') {
        return read_text(scanner.string()?.trim_start_matches('\u{FEFF}'), Place::String, legend, context);
    }
    legend.expect_no_names()?;
    json::read_rows(scanner, legend, context)
}

fn read_json_alone(mut scanner: Scanner, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let parsed = read_json(&mut scanner, legend, context)?;
    scanner.expect_end()?;
    Ok(parsed)
}

/// Valid JSON is read as JSON, faults and all. Anything else is an array as a program prints it.
fn read_bracketed(body: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    expect_no_foreign(foreign::of_text(head_of(body)))?;
    legend.expect_no_names()?;
    let array = body.trim_start();
    if array.starts_with('[') {
        match context.attempt(|context| read_json_alone(Scanner::new(body, context), legend, context))? {
            Err(_) if !json::is_valid(array, context.budget)? => {}
            result => return result,
        }
    }
    if array.starts_with(|bracket| legend.names(bracket)) {
        text::read(body, legend, context)
    } else {
        printed::read(body, array, legend, context)
    }
}

/// Where a text stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Here it may also be the result of a mistake with curl or a shell.
    Body,
    /// A string in JSON.
    String,
}

fn read_text(text: &str, place: Place, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let inner = frame::remove(text, legend, context.budget)?.trim_start();
    let head = head_of(inner);
    if !head.starts_with(|first| legend.names(first)) {
        expect_no_foreign(foreign::of_text(head))?;
    }
    if is_xml(head) && !legend.names('<') {
        return tiled::read_xml(inner, legend, context);
    }
    if is_json_map(inner) && !legend.names('{') {
        return tiled::read_json(inner, legend, context);
    }
    if printed::is_object(head) && !legend.names('{') {
        expect_no_foreign(foreign::of_json(inner, context.budget)?)?;
    }
    legend.expect_no_names()?;
    if let Some(header) = moving_ai::Header::of(head) {
        return moving_ai::read(text, &header, legend, context);
    }
    let as_rows =
        |read: fn(&str, &Legend, Context) -> Result<Parsed, InputError>, context: Context| match place {
            Place::Body => text::read_body(text, context, |context| read(text, legend, context)),
            Place::String => read(text, legend, context),
        };
    match printed::find_array(inner).filter(|array| !array.starts_with(|bracket| legend.names(bracket))) {
        None => as_rows(text::read, context),
        // Brackets may be cells, since `other` covers them, or part of a label. So rows come first.
        Some(array) => match context.attempt(|context| as_rows(text::read_strictly, context))? {
            Err(_) if place == Place::Body || !legend.has_other() => {
                printed::read(text, array, legend, context)
            }
            result => result,
        },
    }
}

fn is_xml(head: &str) -> bool {
    head.starts_with("<?xml ")
        || (head.starts_with('<') && head.split_whitespace().any(|word| word == "<map"))
}

fn is_json_map(text: &str) -> bool {
    text.starts_with('{') && printed::is_object(text) && text.contains("\"layers\"")
}
