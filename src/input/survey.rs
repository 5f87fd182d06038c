//! Reads a grid only to learn which symbols it holds, so that a client can be asked what they mean.

use super::context::Context;
use super::error::InputError;
use super::format::{Body, Part};
use super::found::Found;
use super::legend::Legend;
use super::raw_grid::Meaning;

/// The symbols of the grid in `bytes`. There are none if the body has a legend, which may change what a cell is.
///
/// # Errors
///
/// If the body is no rectangle of cells, whatever they mean.
pub fn survey(bytes: &[u8], context: Context) -> Result<Found, InputError> {
    let context = context.surveying();
    let body = Body::new(bytes, context.budget)?;
    let read = |legend: &Legend, context: Context| {
        let mut grid = None;
        for part in body.split(context)? {
            match part {
                Part::Grid(source) => grid = Some(source),
                _ if part.field("legend").is_some_and(|json| json != "null") => {
                    return Ok(Default::default());
                }
                Part::Field { .. } | Part::FileField { .. } => {}
            }
        }
        grid.map_or(Ok(Default::default()), |source| source.read(legend, context))
    };
    // Text that is no table of separated cells may be a drawing in which a space is a cell.
    let with_spaces = || read(&Legend::default().with_defaults(" ", Meaning::FLOOR), context);
    let parsed = context.attempt(|context| read(&Legend::default(), context))?.or_else(|_| with_spaces())?;
    Ok(parsed.grid.found)
}
