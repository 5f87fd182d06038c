//! The cells that each named object takes.

use super::area::Area;
use super::error::{MapCell, MapError, describe};
use super::figure::Figure;
use super::instance::Instance;
use super::layers::FlatLayer;
use super::map::Point;
use super::names::Names;
use super::outline::{Outline, Place};
use crate::budget::{Budget, Stop};
use crate::input::error::InputError;
use crate::input::piece::Piece;
use crate::maze::Tile;

/// To learn whether an object off the map holds any cell's centre, this many of its rows are looked at.
const MAX_ROWS_OFF_THE_MAP: i64 = 1 << 12;

/// An object that has a meaning.
pub struct Placed {
    pub piece: Piece,
    /// Runs of cells within one row, in reading order. None of them is off a finite map.
    pub runs: Vec<Area>,
}

/// A list of placed objects for each layer.
///
/// # Errors
///
/// If an object is a thin wall or a door of several cells that is not joined, if an end of the route is off the map, or if the objects
/// together take more than `max_cells`.
pub fn place_all(
    layers: &[FlatLayer],
    names: Names,
    max_cells: usize,
) -> Result<Vec<Vec<Placed>>, InputError> {
    let budget = names.context.budget;
    let mut cell_count = 0usize;
    let mut all = Vec::new();
    for layer in layers {
        let mut placed = Vec::new();
        for &object in &layer.objects {
            let Some(piece) = names.object(object, layer.meaning)? else { continue };
            let runs = place(object, piece.effect, layer.offset, names)?;
            cell_count = runs.iter().map(Area::cell_count).fold(cell_count, usize::saturating_add);
            if cell_count > max_cells {
                return Err(MapError::TooManyCells { what: "named objects", max: max_cells }.into());
            }
            budget.push(&mut placed, Placed { piece, runs })?;
        }
        budget.push(&mut all, placed)?;
    }
    Ok(all)
}

fn place(object: Instance, effect: Tile, offset: Point, names: Names) -> Result<Vec<Area>, InputError> {
    let Names { map, context, .. } = names;
    context.budget.spend(32)?;
    context.budget.charge(size_of::<Area>())?;
    let Figure { outline, anchor } = Figure::of(object, offset, map, context.budget)?;
    let anchor = Area::at(anchor.x, anchor.y);
    let whole_map = if map.infinite {
        // The grid will be as large as the object, which may be too large to scan.
        let extent = outline.lines_crossed();
        context.cell_count(extent.height().max(1), extent.width().max(1))?;
        Area { rows: i64::MIN / 2..i64::MAX / 2, cols: i64::MIN / 2..i64::MAX / 2 }
    } else {
        map.area()
    };

    // An infinite map's grid begins where its tiles and objects do, so that depends on the very thing at fault.
    let coordinates = (!map.infinite).then_some(context.hints.coordinates);
    let takes_one_cell = effect.is_start
        || !effect.gives.is_empty()
        || effect.is_target
        || effect.toggles.is_some()
        || effect.link.is_some();
    let mut runs = if takes_one_cell { Vec::new() } else { outline.cells(&whole_map, context.budget)? };
    if let Some([[row, col], _]) = find_thin_part(&outline, &runs, effect, &whole_map, context.budget)? {
        return Err(
            MapError::Thin { object: object.label(), cell: MapCell::new(col, row, coordinates) }.into()
        );
    }
    if runs.is_empty() && (takes_one_cell || falls_between_centres(&outline, effect, context.budget)?) {
        runs.extend(Some(anchor.intersection(&whole_map)).filter(|cell| !cell.is_empty()));
    }

    let cell = MapCell::new(anchor.cols.start, anchor.rows.start, coordinates);
    match runs.iter().map(Area::cell_count).fold(0, usize::saturating_add) {
        0 if effect.is_start || effect.is_target || effect.is_exit => {
            Err(MapError::OffTheMap { thing: describe(effect), cell }.into())
        }
        2.. if !effect.spends.is_empty() && !effect.is_joined => {
            Err(MapError::WideDoor { object: object.label(), cell }.into())
        }
        _ => Ok(runs),
    }
}

/// A move that a wall, a door or a gate is meant to block, but that its cells would not. `runs` are those cells.
fn find_thin_part(
    outline: &Outline,
    runs: &[Area],
    effect: Tile,
    whole_map: &Area,
    budget: &Budget,
) -> Result<Option<[Place; 2]>, Stop> {
    match effect {
        // The tip of any round or slanted shape may reach a little way between two centres. That is no thin wall.
        _ if effect.is_wall => {
            outline.find_crossed_move(whole_map, budget, |ends| !ends.iter().any(|&end| is_beside(end, runs)))
        }
        // A narrow door or gate takes the cell of its centre, which can stand in for one move, but for no more.
        _ if (effect.is_door() || effect.is_gate()) && runs.is_empty() => {
            let mut first = None;
            outline.find_crossed_move(whole_map, budget, |ends| *first.get_or_insert(ends) != ends)
        }
        _ => Ok(None),
    }
}

/// Whether a cell is one of `runs`, or touches one at a side or a corner.
fn is_beside([row, col]: Place, runs: &[Area]) -> bool {
    (row - 1..=row + 1).any(|row| {
        let next = runs.partition_point(|run| (run.rows.start, run.cols.end) < (row, col));
        runs.get(next).is_some_and(|run| run.rows.start == row && run.cols.start <= col + 1)
    })
}

/// For an outline that holds no centre on the map: whether it is too small to, and not just somewhere else.
fn falls_between_centres(outline: &Outline, effect: Tile, budget: &Budget) -> Result<bool, Stop> {
    let mut around = outline.lines_crossed();
    if effect.is_wall {
        // One that crosses a line of centres is a thin wall along the edge of the map, or beyond it.
        return Ok(around.rows.is_empty() && around.cols.is_empty());
    }
    around.rows.end = around.rows.end.min(around.rows.start.saturating_add(MAX_ROWS_OFF_THE_MAP));
    Ok(outline.cells(&around, budget)?.is_empty())
}
