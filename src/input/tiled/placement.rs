//! The cells that each named object takes.

use super::area::Area;
use super::error::{MapCell, MapError, describe};
use super::fence::Fence;
use super::figure::Figure;
use super::instance::Instance;
use super::layers::FlatLayer;
use super::map::Point;
use super::names::Names;
use super::outline::{Outline, Place};
use super::runs::{self, Touch};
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
    pub fence: Option<Fence>,
    /// The move across a door or a gate that is too narrow to hold a centre.
    pub doorway: Option<[Place; 2]>,
}

/// A list of placed objects for each layer.
///
/// # Errors
///
/// If a door does not fit the cells, if an end of the route is off the map, or if the objects together take more than
/// `max_cells`.
pub fn place_all(
    layers: &[FlatLayer],
    names: Names,
    max_cells: usize,
) -> Result<Vec<Vec<Placed>>, InputError> {
    let budget = names.context.budget;
    let mut cell_count = 0usize;
    // The doors of the legend have the numbers below this.
    let mut next_door = names.legend.described_count() as u32;
    let mut all = Vec::new();
    for layer in layers {
        let mut placed = Vec::new();
        for &object in &layer.objects {
            let Some(piece) = names.object(object, layer.meaning)? else { continue };
            let mut one = place(object, piece, layer.offset, names)?;
            let own_cells = one.runs.iter().map(Area::cell_count).fold(0, usize::saturating_add);
            // However many cells an object has, it is paid for once, and apart from any door that it touches.
            if own_cells > 1 && !piece.effect.spends.is_empty() {
                one.piece.effect.is_joined = true;
                one.piece.door = Some(next_door);
                next_door += 1;
            }
            cell_count = cell_count.saturating_add(own_cells);
            if cell_count > max_cells {
                return Err(MapError::TooManyCells { what: "named objects", max: max_cells }.into());
            }
            budget.push(&mut placed, one)?;
        }
        budget.push(&mut all, placed)?;
    }
    Ok(all)
}

fn place(object: Instance, piece: Piece, offset: Point, names: Names) -> Result<Placed, InputError> {
    let effect = piece.effect;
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
    let name = |[row, col]: Place| MapCell::new(col, row, coordinates);
    let fence = if effect.is_wall { Fence::of(&outline, &runs, &whole_map, context.budget)? } else { None };
    let is_narrow_door = (effect.is_door() || effect.is_gate()) && !takes_one_cell && runs.is_empty();
    let crossed =
        if is_narrow_door { outline.crossed_moves(&whole_map, context.budget)? } else { Vec::new() };
    // It takes the cell of its centre, which can stand in for one move, but for no more.
    if let Some(&[end, _]) = crossed.get(1) {
        return Err(MapError::ThinDoor { object: object.label(), cell: name(end) }.into());
    }
    if runs.is_empty() && (takes_one_cell || falls_between_centres(&outline, effect, context.budget)?) {
        runs.extend(Some(anchor.intersection(&whole_map)).filter(|cell| !cell.is_empty()));
    }

    if runs.is_empty() && (effect.is_start || effect.is_target || effect.is_exit) {
        let cell = name([anchor.rows.start, anchor.cols.start]);
        return Err(MapError::OffTheMap { thing: describe(effect), cell }.into());
    }
    if !effect.spends.is_empty()
        && let Some(apart) = runs::find_apart(&runs, Touch::AtSides, context.budget)?
    {
        return Err(MapError::DoorInParts { object: object.label(), cell: name(apart) }.into());
    }
    Ok(Placed { piece, runs, fence, doorway: crossed.first().copied() })
}

/// For an outline that holds no centre on the map: whether it is too small to, and not just somewhere else.
fn falls_between_centres(outline: &Outline, effect: Tile, budget: &Budget) -> Result<bool, Stop> {
    let mut around = outline.lines_crossed();
    if effect.is_wall {
        // One that crosses a line of centres is a fence, if only along the edge of the map or beyond it.
        let is_line = matches!(outline, Outline::Polyline(_));
        return Ok(!is_line && around.rows.is_empty() && around.cols.is_empty());
    }
    around.rows.end = around.rows.end.min(around.rows.start.saturating_add(MAX_ROWS_OFF_THE_MAP));
    Ok(outline.cells(&around, budget)?.is_empty())
}
