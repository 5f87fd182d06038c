//! From a picture's file to a grid.

use image::ImageFormat;

use super::cells::Cells;
use super::colour::{Colour, Recent, distinct};
use super::decode::decode;
use super::error::PictureError;
use super::marks;
use super::names::Names;
use super::palette::Palette;
use super::pixels::Pixels;
use super::shades::{NOISE, distance};
use super::way::{self, Way};
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::ends;
use crate::input::error::InputError;
use crate::input::found::{Found, SymbolKind};
use crate::input::hints::ReadAs;
use crate::input::legend::Legend;
use crate::input::raw_grid::RawGrid;
use crate::maze::Preset;

/// Smaller squares may be a maze whose walls and ways are two or three cells wide.
const MIN_PLAIN_SIDE: f64 = 4.0;

pub fn read(
    file: &[u8],
    format: ImageFormat,
    legend: &Legend,
    context: Context,
) -> Result<Parsed, InputError> {
    let budget = context.budget;
    let decoding = budget.scope();
    let pixels = decode(file, format, context.within(&decoding))?;
    let names = Names::new(legend, context)?;
    let (cells, way) = match context.hints.read_as {
        Some(ReadAs::Pixels) => (Cells::even(&pixels.whole(), 1, &decoding)?, Way::Pixels(None)),
        _ => way::choose(&pixels, &names, &decoding)?,
    };

    let plain = |colour| without_noise(colour, &way, &names);
    // Noise is told from marks by a look at each of those.
    let marks_tried = if matches!(way, Way::Squares(Some(_))) { names.marks.len() } else { 0 };
    budget.spend(cells.count() * (1 + marks_tried) / 4)?;
    let colours = distinct(cells.colours(&pixels).flatten().map(plain), budget)?;
    if context.is_survey {
        let mut found = Found::default();
        let opaque = colours.into_iter().filter(|&colour| colour != Colour::Transparent);
        opaque.for_each(|colour| found.add(SymbolKind::Colour, colour));
        return Ok(found.into());
    }

    let palette = Palette::new(&names, &colours, matches!(way, Way::Rooms(_)), context)?;
    let grid = translate(&pixels, &cells, plain, &colours, &palette, context);
    if let Way::Pixels(doubt) = way {
        return by_pixels(grid, doubt, legend, context).map(Parsed::from);
    }
    expect_plain_cells(&cells, &way, context)?;
    let mut grid = grid?;
    if !matches!(way, Way::Squares(None)) {
        marks::expect_in_middles(&pixels, &cells, &names.marks, budget)?;
    }
    match way {
        Way::Rooms(walls) => grid = walls.added_to(grid, legend, context)?,
        _ => ends::mark_in_rim(&mut grid, legend, context),
    }
    Ok(Parsed { picture: Some(cells.placement), ..grid.into() })
}

/// In smoothed squares, an unnamed colour that is nearly the wall's or the paper's counts as that.
#[inline]
fn without_noise(colour: Colour, way: &Way, names: &Names) -> Colour {
    let (Way::Squares(Some(shades)), Colour::Opaque(seen)) = (way, colour) else { return colour };
    let near = shades
        .iter()
        .find(|shade| distance(shade.seen, seen) <= NOISE && shade.colour != Colour::Transparent);
    near.filter(|_| !names.is_near_mark(colour) && names.is_wall(colour).is_none())
        .map_or(colour, |shade| shade.colour)
}

/// Gives each cell the meaning of its colour, once that is made `plain`.
fn translate(
    pixels: &Pixels,
    cells: &Cells,
    plain: impl Fn(Colour) -> Colour,
    colours: &[Colour],
    palette: &Palette,
    context: Context,
) -> Result<RawGrid, InputError> {
    let mut builder = Builder::new(palette.names.legend, cells.count(), context)?;
    let mut recent = Recent::new();
    for row in cells.colours(pixels) {
        for found in row {
            if let Some(meaning) = recent.get(found) {
                builder.meaning(meaning)?;
                continue;
            }
            context.budget.spend(4 + palette.names.marks.len())?;
            let colour = plain(found);
            let Some(meaning) = palette.meaning(colour) else {
                let others = colours
                    .iter()
                    .copied()
                    .filter(|&other| other != colour && palette.meaning(other).is_none());
                let colours = [colour].into_iter().chain(others).collect();
                return Err(PictureError::UnknownColours { cell: builder.cursor(), colours }.into());
            };
            recent.insert(found, meaning);
            builder.meaning(meaning)?;
        }
        builder.end_row()?;
    }
    builder.finish()
}

/// Finishes a grid of pixels. If there is a `doubt` whether those are the cells, it stands only if the client has said where
/// a route begins or ends, as for a map of a building.
fn by_pixels(
    grid: Result<RawGrid, InputError>,
    doubt: Option<PictureError>,
    legend: &Legend,
    context: Context,
) -> Result<RawGrid, InputError> {
    let wants_cells = context.hints.read_as == Some(ReadAs::Cells);
    let has_ends = |grid| context.hints.has_cells || ends::are_marked(grid, legend, context);
    match (grid, doubt) {
        (Err(error), _) if error.is_limit() => Err(error),
        (_, doubt) if wants_cells => Err(doubt.unwrap_or(PictureError::NoSquares).into()),
        (_, Some(doubt @ PictureError::UnevenSquares)) => Err(doubt.into()),
        (Ok(ref grid), Some(doubt)) if !has_ends(grid) => Err(doubt.into()),
        (Ok(mut grid), _) => {
            ends::mark_in_rim(&mut grid, legend, context);
            Ok(grid)
        }
        (Err(error), _) => Err(error),
    }
}

/// Refuses a picture if its rooms or its squares may not be the cells that its author meant.
fn expect_plain_cells(cells: &Cells, way: &Way, context: Context) -> Result<(), PictureError> {
    let side = cells.placement.cell_width.min(cells.placement.cell_height);
    let has_rooms = matches!(way, Way::Rooms(_));
    if has_rooms && context.vocabulary.preset != Preset::Level {
        Err(PictureError::Rooms)
    } else if context.hints.read_as == Some(ReadAs::Cells) {
        Ok(())
    } else if !has_rooms && side < MIN_PLAIN_SIDE {
        Err(PictureError::SmallSquares { side: side as usize })
    } else if context.hints.has_cells {
        Err(PictureError::AmbiguousCells {
            kind: if has_rooms { "rooms" } else { "squares" },
            side: side.round() as usize,
        })
    } else {
        Ok(())
    }
}
