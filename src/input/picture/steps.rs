//! From a picture's file to a grid.

use super::colour::{Colour, Recent, distinct};
use super::error::PictureError;
use super::layout::Layout;
use super::palette::Palette;
use super::pixels::Pixels;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::InputError;
use crate::input::found::{Found, SymbolKind};
use crate::input::hints::ReadAs;
use crate::input::legend::Legend;
use crate::input::raw_grid::RawGrid;

/// Smaller squares may be a maze whose walls and ways are two or three cells wide.
const MIN_PLAIN_SIDE: usize = 4;

pub fn read(png: &[u8], legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let budget = context.budget;
    let decoding = budget.scope();
    let pixels = Pixels::decode(png, context.within(&decoding))?;

    let is_by_pixels = context.hints.read_as == Some(ReadAs::Pixels);
    let side = if is_by_pixels { 1 } else { pixels.square_side(budget)? };
    budget.spend(pixels.width * pixels.height / (side * side) / 4)?;
    let colours = distinct(pixels.rows(side).flatten(), budget)?;
    if context.is_survey {
        let mut found = Found::default();
        let opaque = colours.into_iter().filter(|&colour| colour != Colour::Transparent);
        opaque.for_each(|colour| found.add(SymbolKind::Colour, colour));
        return Ok(found.into());
    }

    let grid = translate(&pixels, side, &colours, legend, context)?;
    drop((pixels, decoding));
    if !is_by_pixels {
        expect_plain_cells(&grid, side, context)?;
    }
    Ok(Parsed { square_side: (side > 1).then_some(side), ..grid.into() })
}

/// Makes a cell of each square.
fn translate(
    pixels: &Pixels,
    side: usize,
    colours: &[Colour],
    legend: &Legend,
    context: Context,
) -> Result<RawGrid, InputError> {
    let palette = Palette::new(legend, colours, context)?;
    let mut builder = Builder::new(legend, (pixels.width / side) * (pixels.height / side), context)?;
    let mut recent = Recent::new();
    for row in pixels.rows(side) {
        for colour in row {
            if let Some(meaning) = recent.get(colour) {
                builder.meaning(meaning)?;
                continue;
            }
            context.budget.spend(4)?;
            let Some(meaning) = palette.meaning(colour) else {
                let others = colours
                    .iter()
                    .copied()
                    .filter(|&other| other != colour && palette.meaning(other).is_none());
                let colours = [colour].into_iter().chain(others).collect();
                return Err(PictureError::UnknownColours { cell: builder.cursor(), colours }.into());
            };
            recent.insert(colour, meaning);
            builder.meaning(meaning)?;
        }
        builder.end_row()?;
    }
    builder.finish()
}

/// Refuses a picture if its squares, or its pixels if it has no squares, may not be the cells that its author meant.
fn expect_plain_cells(grid: &RawGrid, side: usize, context: Context) -> Result<(), InputError> {
    let layout = Layout::of(grid, context.vocabulary, context.budget)?;
    let has = |sign: fn(&Layout) -> bool| layout.as_ref().is_some_and(sign);
    let wants_cells = context.hints.read_as == Some(ReadAs::Cells);
    context.budget.spend(grid.bytes.len() / 16)?;
    let fault = match side {
        _ if has(|layout| layout.has_rooms()) => PictureError::Rooms,
        1 if has(|layout| layout.is_enlarged()) => PictureError::UnevenSquares,
        1 if wants_cells => PictureError::NoSquares,
        1 => return Ok(()),
        _ if has(|layout| layout.has_margin()) => PictureError::Margin,
        _ if wants_cells => return Ok(()),
        ..MIN_PLAIN_SIDE => PictureError::SmallSquares { side },
        _ if context.hints.has_cells => PictureError::AmbiguousCells { side },
        _ => return Ok(()),
    };
    Err(fault.into())
}
