//! Reads the rows of a printed array into the builder. They come in three shapes:
//!
//! ```text
//! [[0 1]        [0, 1]        ['01', '00']
//!  [0 0]]       [0, 0]
//! ```

use super::tokens::{Tokens, Word};
use super::wrapper::Tail;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, InputError, Malformed};
use crate::input::legend::Legend;
use crate::input::quote::quoted;
use crate::maze::Preset;

/// `array` is the part of `text` from the first bracket on.
pub fn read(text: &str, array: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let mut tokens = Tokens::new(text, array, !legend.names('(') && !legend.names(')'), context.budget);
    let mut builder = Builder::new(legend, array.len(), context)?;
    read_rows(&mut tokens, &mut builder).map_err(|error| error.at_line(tokens.position().line))?;
    let takes_breaks = context.vocabulary.preset == Preset::BreakWall;
    let max_breaks = match Tail::of(tokens.rest) {
        Tail::Nothing => None,
        Tail::Breaks(number) if takes_breaks => Some(number.into()),
        Tail::LoneNumber(number) if takes_breaks => return Err(Malformed::LoneNumber(number.into()).into()),
        _ => return Err(Malformed::AfterArray(quoted(tokens.rest.trim())).into()),
    };
    Ok(Parsed { max_breaks, ..builder.finish()?.into() })
}

fn read_rows(tokens: &mut Tokens, builder: &mut Builder) -> Result<(), InputError> {
    if has_outer_brackets(tokens.clone())? {
        return tokens.list(|tokens| read_row(tokens, builder));
    }
    if !has_second_list(tokens.clone())? {
        return tokens.list(|tokens| match tokens.word()? {
            Word::Quoted(row) => builder.characters(&row).and_then(|()| builder.end_row()),
            Word::Bare(_) => Err(Malformed::FlatList.into()),
        });
    }
    while tokens.is_at_list() {
        read_row(tokens, builder)?;
        tokens.eat(',');
    }
    Ok(())
}

fn has_outer_brackets(mut ahead: Tokens) -> Result<bool, InputError> {
    ahead.open()?;
    Ok(ahead.is_at_list())
}

fn has_second_list(mut ahead: Tokens) -> Result<bool, InputError> {
    ahead.list(|tokens| tokens.word().map(drop))?;
    ahead.eat(',');
    Ok(ahead.is_at_list())
}

fn read_row(tokens: &mut Tokens, builder: &mut Builder) -> Result<(), InputError> {
    tokens.list(|tokens| match tokens.word()? {
        Word::Quoted(cell) => builder.symbol(&cell, CellFault::LongString),
        Word::Bare(cell) => builder.word(cell),
    })?;
    builder.end_row()
}
