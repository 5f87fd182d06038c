//! Makes one typed request of a call's query, its body, and the size line of its grid.

use super::call::Call;
use super::error::Error;
use super::fields::{Field, Fields, GRID, Kind};
use super::options::{Names, OptionError, Options, Source};
use crate::budget::{Budget, Stop};
use crate::input::{self, Context, GridSource, InputError, Legend, Part, RawGrid};
use crate::maze::Vocabulary;

/// The field by which a line of a batch may name itself. It is no option.
pub const ID: &str = "id";

/// A struct with a grid, a legend and any other options.
pub trait Request: Fields {
    const VOCABULARY: &Vocabulary;

    /// Takes the legend out of the request, for the readers to apply.
    fn take_legend(&mut self) -> Result<Legend, InputError>;

    fn set_grid(&mut self, cells: RawGrid) -> Result<(), InputError>;
}

/// Returns the request, and the options `Q` that only the query may give. The request's legend is gone, since it
/// has been applied to its grid.
///
/// # Errors
///
/// If an option is unknown, repeated, invalid or in conflict, or the grid cannot be read.
pub fn parse<R: Request, Q: Fields>(call: &Call) -> Result<(R, Q), Error> {
    let context =
        Context { vocabulary: R::VOCABULARY, max_cells: call.limits.max_cells, budget: call.budget };
    let mut options = Options::<R>::new();
    let query_only = add_query::<R, Q>(&mut options, call)?;

    let body = input::decode(call.body, call.budget)?;
    let mut parts =
        if call.is_batch_line { input::split_line(&body, context)? } else { input::split(&body, context)? };
    parts.retain(|part| !(call.is_batch_line && matches!(part, Part::Field { name, .. } if name == ID)));
    let source = add_body(&mut options, parts, context)?;
    let mut request = options.build();
    let legend = request.take_legend()?;
    let parsed = source.read(&legend, context)?;

    for (name, json) in parsed.options {
        let field = Names::new(Source::Body, R::fields().iter()).claim(name)?;
        options.add(field, &json)?;
        request = options.build();
        request.take_legend()?;
    }
    request.set_grid(parsed.grid)?;
    Ok((request, query_only))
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
    let mut names = Names::new(Source::Query, valid);
    let mut query_only = Options::<Q>::new();
    for (name, text) in form_urlencoded::parse(call.query.as_bytes()) {
        let field = names.claim(&name)?;
        pay_for_field(field, text.len(), call.budget)?;
        if Options::<Q>::field(&name).is_some() {
            query_only.add_from_query(field, &text)?;
        } else {
            options.add_from_query(field, &text)?;
        }
    }
    Ok(query_only.build())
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
