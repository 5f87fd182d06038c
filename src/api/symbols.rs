//! Adds a grid's symbols to the errors that a legend may cure.

use super::call::Call;
use super::error::Error;
use super::problem::{Code, Symbol};
use crate::budget::Stop;
use crate::input::{self, InputError, SymbolKind};
use crate::maze::Puzzle;

/// Gives `error` back, with the symbols if the call had no legend and may need one.
pub fn list_symbols(error: Error, call: &Call) -> Error {
    let has_legend = form_urlencoded::parse(call.query.as_bytes()).any(|(name, _)| name == "legend");
    if has_legend || !may_need_legend(&error, call) {
        return error;
    }
    // The operation has ended, and all that it held is free.
    call.budget.refund(call.budget.bytes_held());
    // Break-wall takes every form of size line, so its vocabulary suits the text of any puzzle.
    match input::survey(call.body, call.context(Puzzle::BreakWall.vocabulary())) {
        Ok(found) => {
            let symbols = found.iter().map(|(kind, key)| Symbol { key: key.into(), kind: name_of(kind) });
            Error::WithSymbols { error: Box::new(error), symbols: symbols.collect() }
        }
        // The request is started again in its turn, and then gets the whole answer.
        Err(InputError::Stopped(stop @ Stop::NeedsWorker)) => stop.into(),
        Err(_) => error,
    }
}

fn may_need_legend(error: &Error, call: &Call) -> bool {
    let problem = error.to_problem(call.limits);
    match problem.code {
        Code::UnknownSymbol | Code::MissingStart | Code::MultipleStarts | Code::MissingExit => true,
        _ => matches!(error, Error::Input(InputError::Map(input::MapError::NothingNamed { .. }))),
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
