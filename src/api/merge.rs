//! Makes one typed request of a call's query, its body or form, and what stands beside its grid.

use std::borrow::Cow;

use super::call::Call;
use super::error::Error;
use super::fields::{Field, Fields, GRID, Kind, LEGEND};
use super::form::Form;
use super::options::{Names, OptionError, Options, Source};
use super::parsed_query::{ParsedLegend, ParsedQuery};
use super::reading_options::ReadingOptions;
use super::source_position::SourcePosition;
use super::view::NoView;
use crate::budget::{Budget, Stop};
use crate::input::{self, Body, Context, GridSource, InputError, Parsed, Part, Tileset};
use crate::maze::Vocabulary;

/// The field by which a line of a batch may name itself. It is no option.
pub const ID: &str = "id";
/// The memory that a legend takes for each byte of its JSON.
const LEGEND_BYTES_PER_BYTE: usize = 24;

/// A struct with a grid, a legend and any other options.
pub trait Request: Fields + ReadingOptions {
    const VOCABULARY: &Vocabulary;

    /// Parses the legend among the options. If there is none, the result is an empty one.
    fn parse_legend(options: &Options<Self>) -> Result<ParsedLegend, InputError>;

    /// Takes the grid, what its file says besides, and the tiles of its legend.
    fn set_grid(&mut self, parsed: Parsed, tileset: &Tileset) -> Result<(), Error>;
}

/// Returns the request, the options `Q` that only the query may give, and where the grid lies in its file. The request's legend is
/// gone, since it has been applied to its grid.
///
/// # Errors
///
/// If an option is unknown, repeated, invalid or in conflict, or the grid cannot be read.
pub fn parse<R: Request, Q: Fields>(call: &Call) -> Result<(R, Q, SourcePosition), Error> {
    let mut given = match call.batch_query {
        Some(query) => Given::<R, Q>::from_parsed(query, call.budget)?,
        None => Given::from_query(call)?,
    };
    let form = Form::of(call, |name| parameters_of::<R, Q>().any(|field| field.name == name))?;
    let mut context = call.context(R::VOCABULARY);
    if let Some(form) = &form {
        given.add_form(form, call.budget)?;
        context = form.context(context);
    }
    let Given { mut options, query_only } = given;

    let body = Body::new(form.as_ref().map_or(call.body, |form| &form.maze), call.budget)?;
    let is_batch_line = call.batch_query.is_some();
    let mut parts = if is_batch_line { body.split_as_line(context)? } else { body.split(context)? };
    parts.retain(|part| !(is_batch_line && part.field(ID).is_some()));
    let place = if is_batch_line { Source::Line } else { Source::Body };
    let source = add_body(&mut options, place, parts, context)?;
    let mut request = options.build();
    let ParsedLegend { legend, tileset } = match call.batch_query.and_then(|query| query.legend.as_ref()) {
        Some(shared) => shared,
        None => &R::parse_legend(&options)?,
    };
    request.move_to(&mut context.hints);
    context.hints.has_cells = options.has_any(|kind| matches!(kind, Kind::Cell | Kind::Path));
    context.hints.has_ends = options.has_any(|kind| matches!(kind, Kind::Cell));
    let parsed = source.read(legend, context)?;

    if let Some(json) = &parsed.max_breaks {
        options.add(Names::new(Source::Body, R::fields().iter()).claim("max_breaks")?, json)?;
        request = options.build();
        request.move_to(&mut context.hints);
    }
    let position = SourcePosition::of(&parsed);
    request.set_grid(parsed, tileset)?;
    Ok((request, query_only.build(), position))
}

/// Parses a query once for all the lines of a batch.
///
/// # Errors
///
/// If the query is wrong whatever body comes with it.
pub fn parse_query<R: Request>(call: &Call) -> Result<ParsedQuery, Error> {
    let Given { options, .. } = Given::<R, NoView>::from_query(call)?;
    let legend = R::parse_legend(&options)?;
    let options = options.into_values();
    let has_legend = options.iter().any(|(field, _)| field.name == LEGEND);
    Ok(ParsedQuery { options, legend: has_legend.then_some(legend) })
}

/// The options that a query or a form may give.
fn parameters_of<R: Fields, Q: Fields>() -> impl Iterator<Item = &'static Field> {
    R::fields().iter().filter(|field| field.name != GRID).chain(Q::fields())
}

/// The options that have come as text, from the query or the parts of a form.
struct Given<'q, R, Q> {
    options: Options<'q, R>,
    query_only: Options<'q, Q>,
}

impl<'q, R: Fields, Q: Fields> Given<'q, R, Q> {
    fn from_parsed(query: &'q ParsedQuery, budget: &Budget) -> Result<Self, Stop> {
        for (field, json) in &query.options {
            let len = json.get().len();
            if field.name == LEGEND {
                // Only its tiles are copied for each line.
                budget.charge(len * LEGEND_BYTES_PER_BYTE)?;
                budget.spend(len / 4)?;
            } else {
                pay_for_field(field, len, budget)?;
            }
        }
        Ok(Self { options: Options::starting_with(&query.options), query_only: Options::new() })
    }

    fn from_query(call: &Call) -> Result<Self, Error> {
        let mut given = Self { options: Options::new(), query_only: Options::new() };
        given.add(Source::Query, form_urlencoded::parse(call.query.as_bytes()), call.budget)?;
        Ok(given)
    }

    fn add_form(&mut self, form: &Form, budget: &Budget) -> Result<(), Error> {
        let mut pairs = Vec::new();
        for (name, content) in &form.options {
            let text = input::decode(content, budget).map_err(|error| error.in_file(input::quoted(name)))?;
            // The value may be a file, which ends in a line break.
            pairs.push((name.into(), text.trim().to_owned().into()));
        }
        self.add(Source::Form, pairs.into_iter(), budget)
    }

    fn add<'a>(
        &mut self,
        source: Source,
        pairs: impl Iterator<Item = Pair<'a>>,
        budget: &Budget,
    ) -> Result<(), Error> {
        for (field, text) in parameters(pairs, Names::new(source, parameters_of::<R, Q>()))? {
            pay_for_field(field, text.len(), budget)?;
            if Options::<Q>::field(&field.name).is_some() {
                self.query_only.add_text(field, &text)?;
            } else {
                self.options.add_text(field, &text)?;
            }
        }
        Ok(())
    }
}

/// A name and a value.
type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

/// Each parameter once. Generated clients send a cell in two halves, as `start=1&start=0`, and those are joined.
fn parameters<'a>(
    pairs: impl Iterator<Item = Pair<'a>>,
    mut names: Names,
) -> Result<Vec<(&'static Field, Cow<'a, str>)>, OptionError> {
    let mut given: Vec<(&Field, Cow<str>)> = Vec::new();
    for (name, text) in pairs {
        match given.iter_mut().find(|(field, _)| field.name == name && matches!(field.kind, Kind::Cell)) {
            Some((_, row)) if !row.contains(',') && !text.contains(',') => {
                *row = format!("{row},{text}").into()
            }
            _ => given.push((names.claim(&name)?, text)),
        }
    }
    Ok(given)
}

/// Adds the options of a body, and returns its grid.
fn add_body<'a, R: Fields>(
    options: &mut Options<R>,
    place: Source,
    parts: Vec<Part<'a>>,
    context: Context,
) -> Result<GridSource<'a>, Error> {
    let mut names = Names::new(place, R::fields().iter());
    let mut grid = None;
    for part in parts {
        match part {
            Part::Grid(source) => {
                names.claim(GRID)?;
                grid = Some(source);
            }
            // A file's fields are its own. An option among them would be ignored, so it is refused.
            Part::FileField { name, format, .. } => {
                if Options::<R>::field(&name).is_some() || name == "format" {
                    return Err(OptionError::InFile { name: name.into(), format }.into());
                }
            }
            Part::Field { name, json } => {
                let field = names.claim(&name)?;
                pay_for_field(field, json.len(), context.budget)?;
                options.add(field, json)?;
            }
        }
    }
    Ok(grid.ok_or(OptionError::MissingGrid { example: context.example() })?)
}

fn pay_for_field(field: &Field, len: usize, budget: &Budget) -> Result<(), Stop> {
    let (bytes_per_byte, work_per_byte) = match field.kind {
        // A route is copied, parsed more than once, and turned into moves or cells.
        Kind::Directions | Kind::Path => (8, 2),
        // A legend is many small strings, which take far more time and memory than their bytes do.
        _ => (LEGEND_BYTES_PER_BYTE, 8),
    };
    budget.charge(len * bytes_per_byte)?;
    budget.spend(len * work_per_byte)
}
