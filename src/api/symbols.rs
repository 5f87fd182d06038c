//! Adds a grid's symbols to the errors that a legend may cure.

use super::call::Call;
use super::catalog::OPERATIONS;
use super::error::Error;
use super::fields::{GRID, LEGEND};
use super::form::Form;
use super::problem::{Code, Symbol};
use crate::budget::Stop;
use crate::input::{self, InputError, MapError, Misfit, SymbolKind};
use crate::maze::Preset;
use crate::output::Reply;

/// Runs an operation. Its error gets the grid's symbols if the call had no legend and may need one.
pub fn run_listing_symbols(
    operation: fn(&Call) -> Result<Reply, Error>,
    call: &Call,
) -> Result<Reply, Error> {
    let scope = call.budget.scope();
    match operation(&Call { budget: &scope, ..*call }) {
        Ok(reply) => {
            call.budget.keep(scope);
            Ok(reply)
        }
        Err(error) => {
            drop(scope);
            Err(list_symbols(error, call))
        }
    }
}

fn list_symbols(error: Error, call: &Call) -> Error {
    let has_legend = form_urlencoded::parse(call.query.as_bytes()).any(|(name, _)| name == LEGEND);
    if has_legend || !may_need_legend(&error) {
        return error;
    }
    match survey(call) {
        Ok(symbols) => Error::WithSymbols { error: Box::new(error), symbols },
        // The request is started again in its turn, and then gets the whole answer.
        Err(stopped) if stopped.stop() == Some(Stop::NeedsWorker) => stopped,
        Err(_) => error,
    }
}

fn survey(call: &Call) -> Result<Vec<Symbol>, Error> {
    // Break-wall takes every form of size line, so its vocabulary suits the text of any puzzle.
    let context = call.context(Preset::BreakWall.vocabulary());
    let found = match &Form::of(call, is_option)? {
        Some(form) if form.options.iter().any(|(name, _)| name == LEGEND) => return Ok(Vec::new()),
        Some(form) => input::survey(&form.maze, form.context(context))?,
        None => input::survey(call.body, context)?,
    };
    Ok(found.iter().map(|(kind, key)| Symbol { key: key.into(), kind: name_of(kind) }).collect())
}

/// Whether any route has such an option.
fn is_option(name: &str) -> bool {
    let mut fields = OPERATIONS.iter().flat_map(|operation| (operation.fields)());
    name == "format" || (name != GRID && fields.any(|field| field.name == name))
}

fn may_need_legend(error: &Error) -> bool {
    match error.code() {
        Code::UnknownSymbol | Code::MissingStart | Code::MultipleStarts | Code::MissingExit => true,
        _ => matches!(
            error,
            Error::Input(InputError::Map(MapError::Misfit { misfit: Misfit::NoLegend { .. }, .. }))
        ),
    }
}

fn name_of(kind: SymbolKind) -> &'static str {
    match kind {
        SymbolKind::Character => "character",
        SymbolKind::Number => "number",
        SymbolKind::Colour => "colour",
        SymbolKind::Layer => "layer",
        SymbolKind::Class => "class",
        SymbolKind::Property => "property",
        SymbolKind::Object => "object",
    }
}
