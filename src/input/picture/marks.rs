//! A cell of several pixels has the colour at its middle. This makes sure that no mark is lost by that.

use std::ops::Range;

use super::cells::Cells;
use super::colour::Colour;
use super::error::PictureError;
use super::pixels::{Area, Pixels};
use crate::budget::{Budget, Stop};
use crate::input::context::Placement;
use crate::input::error::InputError;

/// A mark may reach this far out of its cell, as a share of the cell.
const OVERLAP: f64 = 0.25;

/// Returns the first pixel of an area that passes a test of its place and its colour.
pub fn find_pixel(
    pixels: &Pixels,
    area: &Area,
    test: impl Fn(usize, usize, Colour) -> bool,
    budget: &Budget,
) -> Result<Option<(usize, usize)>, Stop> {
    for y in area.ys.clone() {
        budget.spend(1 + area.xs.len() / 2)?;
        if let Some((x, _)) =
            area.xs.clone().zip(pixels.colours(y, &area.xs)).find(|&(x, colour)| test(x, y, colour))
        {
            return Ok(Some((x, y)));
        }
    }
    Ok(None)
}

/// Refuses a picture in which one of the sorted `marks` lies in the maze, but not at the middle of its cell.
pub fn expect_in_middles(
    pixels: &Pixels,
    cells: &Cells,
    marks: &[Colour],
    budget: &Budget,
) -> Result<(), InputError> {
    if marks.is_empty() {
        return Ok(());
    }
    let Placement { left, top, cell_width, cell_height } = cells.placement;
    let span = |first: f64, pitch: f64, count: usize, size: usize| {
        first as usize..size.min((first + pitch * count as f64) as usize)
    };
    let area = Area {
        xs: span(left, cell_width, cells.xs.len(), pixels.width),
        ys: span(top, cell_height, cells.ys.len(), pixels.height),
    };
    let near = |place: f64, count: usize| -> Range<usize> {
        (place - OVERLAP) as usize..count.min((place + OVERLAP) as usize + 1)
    };
    let is_lost = |x: usize, y: usize, colour| {
        marks.binary_search(&colour).is_ok() && {
            let cols = near((x as f64 + 0.5 - left) / cell_width, cells.xs.len());
            let mut rows = near((y as f64 + 0.5 - top) / cell_height, cells.ys.len());
            !rows.any(|row| {
                cols.clone()
                    .any(|col| pixels.colour(cells.xs[col] as usize, cells.ys[row] as usize) == colour)
            })
        }
    };
    match find_pixel(pixels, &area, is_lost, budget)? {
        Some((x, y)) => Err(PictureError::LostMark { colour: pixels.colour(x, y), x, y }.into()),
        None => Ok(()),
    }
}
