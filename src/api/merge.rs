//! Makes one typed request of a call's query, its body, and what stands beside its grid.

use std::borrow::Cow;

use super::call::Call;
use super::error::Error;
use super::fields::{Field, Fields, GRID, Kind};
use super::options::{Names, OptionError, Options, Source};
use super::remarks::Remarks;
use crate::budget::{Budget, Stop};
use crate::input::{self, Body, Choices, Context, GridSource, InputError, Legend, Part, RawGrid, Warning};
use crate::maze::Vocabulary;

/// The field by which a line of a batch may name itself. It is no option.
pub const ID: &str = "id";

/// A struct with a grid, a legend and any other options.
pub trait Request: Fields {
    const VOCABULARY: &Vocabulary;

    /// Takes the legend out of the request, for the readers to apply.
    fn take_legend(&mut self) -> Result<Legend, InputError>;

    fn choices(&self) -> Choices;

    fn set_grid(&mut self, cells: RawGrid) -> Result<(), InputError>;
}

/// Returns the request, the options `Q` that only the query may give, and remarks on the grid. The request's legend is
/// gone, since it has been applied to its grid.
///
/// # Errors
///
/// If an option is unknown, repeated, invalid or in conflict, or the grid cannot be read.
pub fn parse<R: Request, Q: Fields>(call: &Call) -> Result<(R, Q, Remarks), Error> {
    let context = call.context(R::VOCABULARY);
    let mut options = Options::<R>::new();
    let query_only = add_query::<R, Q>(&mut options, call)?;

    let body = Body::new(call.body, call.budget)?;
    let mut parts = match &body {
        Body::Text(line) if call.is_batch_line => input::split_line(line, context)?,
        _ => body.split(context)?,
    };
    parts.retain(|part| !(call.is_batch_line && matches!(part, Part::Field { name, .. } if name == ID)));
    let source = add_body(&mut options, parts, context)?;
    let mut request = options.build();
    let legend = request.take_legend()?;
    let mut parsed = source.read(&legend, context)?;

    if let Some(json) = &parsed.max_breaks {
        options.add(Names::new(Source::Body, R::fields().iter()).claim("max_breaks")?, json)?;
        request = options.build();
        request.take_legend()?;
    }
    parsed.warnings.extend(Warning::about_symbols(&parsed.grid, &request.choices(), R::VOCABULARY));
    request.set_grid(parsed.grid)?;
    Ok((request, query_only, Remarks::new(parsed.origin, &parsed.warnings)))
}

/// Finds what is wrong with a query whatever body comes with it.
pub fn check_query<R: Request, Q: Fields>(call: &Call) -> Result<(), Error> {
    let mut options = Options::<R>::new();
    add_query::<R, Q>(&mut options, call)?;
    options.build().take_legend()?;
    Ok(())
}

fn add_query<R: Fields, Q: Fields>(options: &mut Options<R>, call: &Call) -> Result<Q, Error> {
    let valid = R::fields().iter().filter(|field| field.name != GRID).chain(Q::fields());
    let names = Names::new(Source::Query, valid);
    let mut query_only = Options::<Q>::new();
    for (field, text) in parameters(call.query, names)? {
        pay_for_field(field, text.len(), call.budget)?;
        if Options::<Q>::field(&field.name).is_some() {
            query_only.add_from_query(field, &text)?;
        } else {
            options.add_from_query(field, &text)?;
        }
    }
    Ok(query_only.build())
}

/// Each parameter once. Generated clients send a cell in two halves, as `start=1&start=0`, and those are joined.
fn parameters(query: &str, mut names: Names) -> Result<Vec<(&'static Field, Cow<'_, str>)>, OptionError> {
    let mut given: Vec<(&Field, Cow<str>)> = Vec::new();
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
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
    parts: Vec<Part<'a>>,
    context: Context,
) -> Result<GridSource<'a>, Error> {
    let mut names = Names::new(Source::Body, R::fields().iter());
    let mut grid = None;
    for part in parts {
        match part {
            Part::Grid(source) => {
                names.claim(GRID)?;
                grid = Some(source);
            }
            // A map's fields are its own. An option among them would be ignored, so it is refused.
            Part::Field { name, .. } if matches!(grid, Some(GridSource::TiledJson(_))) => {
                if Options::<R>::field(&name).is_some() || name == "format" {
                    return Err(OptionError::BesideLayers { name: name.into() }.into());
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
        _ => (24, 8),
    };
    budget.charge(len * bytes_per_byte)?;
    budget.spend(len * work_per_byte)
}
