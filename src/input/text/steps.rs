//! Finds the rows of a text, and how their cells are set apart.

use super::lines::Lines;
use super::size_line::SizeLine;
use super::{drawing, packed, pandas, separated, spaces, title};
use crate::budget::Stop;
use crate::input::context::{Context, Parsed};
use crate::input::error::InputError;
use crate::input::legend::Legend;
use crate::input::raw_grid::Meaning;
use crate::input::symbol;

/// Like [`read_strictly`], but a level that cannot be read so may be a drawing, with lines or with spaces for floor.
pub fn read(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let lines = || Lines::new(text, legend, context.budget);
    // To a survey every symbol is known, so it would never come to the drawing.
    if context.is_survey
        && drawing::is_drawing(&lines()?)?
        && let Ok(parsed) = context.attempt(|context| drawing::read(&lines()?, context))?
    {
        return Ok(parsed);
    }
    context.attempt(|context| read_strictly(text, legend, context))?.or_else(|error| {
        if !context.is_survey && drawing::is_drawing(&lines()?)? {
            return drawing::read(&lines()?, context);
        }
        match spaces::as_drawing(text, &error, legend, context)? {
            Some(drawing) => read_strictly(&drawing, &legend.with_defaults(" ", Meaning::FLOOR), context),
            None => Err(error),
        }
    })
}

/// A space is a cell only if the legend names it.
pub fn read_strictly(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let lines = title::skip(Lines::new(text, legend, context.budget)?, context)?;
    if let Some((rows, separator)) = pandas::find(&lines)? {
        return separated::read_after_index(&rows, separator, context);
    }
    if let Some(size_line) = SizeLine::first_in(&lines)? {
        return size_line.read(context);
    }
    match lines.separator()? {
        Some(separator) => separated::read(&lines, separator, context),
        None if legend.blank().is_some() && is_one_column(&lines)? => separated::read(&lines, b',', context),
        None if legend.names(' ') => packed::read_and_fill(&lines, context),
        None => packed::read(&lines, context),
    }
}

fn is_one_column(lines: &Lines) -> Result<bool, Stop> {
    Ok(lines.clone().next()?.and_then(symbol::single).is_some() && !lines.legend.names(','))
}
