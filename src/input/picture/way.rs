//! Chooses the way to read a picture: as rooms, else as squares, else pixel by pixel.

use std::ops::Range;

use super::cells::Cells;
use super::colour::Colour;
use super::error::PictureError;
use super::ink::{Changes, INKED, Ink};
use super::marks::find_pixel;
use super::names::Names;
use super::outline::Outline;
use super::palette::wall_and_floor;
use super::pixels::{Area, Pixels};
use super::shades::{Shade, Shades};
use super::{rooms, squares};
use crate::budget::{Budget, Stop};
use crate::input::error::InputError;
use crate::input::thin_walls::ThinWalls;

/// A picture with a side outside these has no cells but its pixels, or exact squares.
const MIN_SIDE: usize = 7;
const MAX_SIDE: usize = u16::MAX as usize;
/// A smaller ring of squares is something on a map, and no outer wall.
const MIN_WALLED_CELLS: usize = 5;
/// What the search for a lattice holds for each row and each column.
const BYTES_PER_LINE: usize = 96;
/// A figure is at least this large, and its middle row crosses at least that many walls, with room between them.
const MIN_FIGURE_SIDE: usize = 48;
const MIN_FIGURE_WALLS: usize = 4;
const MIN_FIGURE_PITCH: usize = 5;

pub enum Way {
    Rooms(ThinWalls),
    /// If they are not exact, with the two colours that smoothing and noise have varied.
    Squares(Option<[Shade; 2]>),
    /// With the reason, if the picture looks like a maze of larger cells that could not be read.
    Pixels(Option<PictureError>),
}

/// # Errors
///
/// If it is a maze of rooms with a wall in doubt.
pub fn choose(pixels: &Pixels, names: &Names, budget: &Budget) -> Result<(Cells, Way), InputError> {
    let whole = pixels.whole();
    let mut doubt = None;
    let has_fit_size = [pixels.width, pixels.height].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    let shades = has_fit_size.then(|| Shades::new(pixels));
    if let Some(shades) = &shades {
        budget.charge((pixels.width + pixels.height) * BYTES_PER_LINE)?;
        budget.spend(16 * (pixels.width + pixels.height))?;
        match find_rooms(shades, names, budget)? {
            rooms::Reading::Rooms(cells, walls) => return Ok((cells, Way::Rooms(walls))),
            rooms::Reading::Doubt { x, y } => return Err(PictureError::UnclearWall { x, y }.into()),
            rooms::Reading::NoRooms => {}
        }
    }

    let exact_side = squares::exact_side(pixels, &whole, budget)?;
    if let Some([wall, paper]) = shades.as_ref().and_then(|shades| wall_and_paper(shades, names)) {
        let scope = budget.scope();
        let ink = Ink::new(pixels, paper.seen, wall.seen, &scope)?;
        let outline = Outline::find(&ink);
        // In an exact enlargement, any third colour outside the wall is part of the map.
        let is_mark = |colour| {
            if exact_side > 1 {
                colour != wall.colour && colour != paper.colour
            } else {
                names.is_mark(colour)
            }
        };
        let area = cropped(pixels, &ink, outline.as_ref(), is_mark, budget)?;
        let side = if area == whole { exact_side } else { squares::exact_side(pixels, &area, budget)? };
        if side > 1 && (area == whole || area.xs.len().min(area.ys.len()) >= MIN_WALLED_CELLS * side) {
            return Ok((Cells::even(&area, side, budget)?, Way::Squares(None)));
        }
        if exact_side == 1 {
            match squares::resized(&ink, &area) {
                squares::Reading::Squares(cells) => return Ok((cells, Way::Squares(Some([wall, paper])))),
                squares::Reading::Doubt => doubt = Some(PictureError::UnevenSquares),
                squares::Reading::NoSquares if outline.is_some_and(|outline| is_figure(&ink, &outline)) => {
                    doubt = Some(PictureError::Irregular);
                }
                squares::Reading::NoSquares => {}
            }
        }
    }
    let way = if exact_side > 1 { Way::Squares(None) } else { Way::Pixels(doubt) };
    Ok((Cells::even(&whole, exact_side, budget)?, way))
}

/// Ways are wider than lines, so the paper of a maze of rooms is its commonest colour.
fn find_rooms(shades: &Shades, names: &Names, budget: &Budget) -> Result<rooms::Reading, Stop> {
    let paper = shades.commonest;
    let wall =
        shades.outermost(paper.seen).filter(|&wall| names.is_wall(Colour::Opaque(wall)) != Some(false));
    let Some(wall) = wall.filter(|_| names.is_wall(paper.colour) != Some(true)) else {
        return Ok(rooms::Reading::NoRooms);
    };
    let scope = budget.scope();
    let ink = Ink::new(shades.pixels, paper.seen, wall, &scope)?;
    // A room takes at least nine pixels, and has two walls.
    scope.charge(ink.width * ink.height() / 2)?;
    let reading = rooms::read(shades, &ink, paper.seen, budget)?;
    if let rooms::Reading::Rooms(cells, _) = &reading {
        budget.charge(4 * cells.count())?;
        budget.spend(8 * cells.count())?;
    }
    Ok(reading)
}

/// Tells the two commonest colours apart, if one of them is a wall and the other is not.
fn wall_and_paper(shades: &Shades, names: &Names) -> Option<[Shade; 2]> {
    let (one, other) = (shades.commonest, shades.second?);
    let is_one_wall = match (names.is_wall(one.colour), names.is_wall(other.colour)) {
        (Some(one), Some(other)) if one == other => return None,
        (Some(is_wall), _) => is_wall,
        (None, Some(is_other_wall)) => !is_other_wall,
        (None, None) => wall_and_floor(one.colour, other.colour)?[0] == one.colour,
    };
    Some(if is_one_wall { [one, other] } else { [other, one] })
}

/// Returns the area within the outer wall, if there is one with no mark outside it. Otherwise it is the whole picture.
fn cropped(
    pixels: &Pixels,
    ink: &Ink,
    outline: Option<&Outline>,
    is_mark: impl Fn(Colour) -> bool,
    budget: &Budget,
) -> Result<Area, Stop> {
    let whole = pixels.whole();
    let Some(Outline { area, .. }) = outline.filter(|outline| outline.is_alone && outline.is_walled(ink))
    else {
        return Ok(whole);
    };
    let margins = [
        Area { ys: 0..area.ys.start, ..whole.clone() },
        Area { ys: area.ys.end..pixels.height, ..whole.clone() },
        Area { xs: 0..area.xs.start, ..area.clone() },
        Area { xs: area.xs.end..pixels.width, ..area.clone() },
    ];
    for margin in margins {
        if find_pixel(pixels, &margin, |_, _, colour| is_mark(colour), budget)?.is_some() {
            return Ok(whole);
        }
    }
    // A solid block or a single wall is something on a map and not a maze.
    let has_ways = |changes: Changes, within: &Range<usize>| {
        changes.rises[within.start + 1..within.end].iter().any(|&rise| rise >= INKED.into())
    };
    let is_maze = has_ways(ink.changes_across(area.ys.clone()), &area.xs)
        && has_ways(ink.changes_down(area.xs.clone()), &area.ys);
    Ok(if is_maze { area.clone() } else { whole })
}

/// Whether the picture is a drawing with many walls and a margin all round, as a round maze is.
fn is_figure(ink: &Ink, outline: &Outline) -> bool {
    let is_clear = |row: &[u8]| row.iter().all(|&ink| ink < INKED);
    let has_margin = [0, ink.height() - 1].iter().all(|&y| is_clear(ink.row(y)))
        && (0..ink.height()).all(|y| is_clear(&[ink.row(y)[0], ink.row(y)[ink.width - 1]]));
    let Area { ys, .. } = &outline.area;
    let middle_row = ink.row(ys.start.midpoint(ys.end));
    let walls = middle_row.array_windows().filter(|&&[left, right]| left < INKED && right >= INKED).count();
    has_margin
        && ink.width.min(ink.height()) >= MIN_FIGURE_SIDE
        && (MIN_FIGURE_WALLS..=ink.width / MIN_FIGURE_PITCH).contains(&walls)
}
