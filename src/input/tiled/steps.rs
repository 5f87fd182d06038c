//! From a map's file to a grid.

use std::collections::BTreeSet;

use super::area::Area;
use super::canvas::Canvas;
use super::contents::Contents;
use super::error::MapError;
use super::map::Map;
use super::marks::{self, Mark};
use super::names::Names;
use super::{tmj, tmx};
use crate::budget::{Budget, Stop};
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::InputError;
use crate::input::found::{Found, SymbolKind};
use crate::input::legend::Legend;
use crate::input::number::unflipped;
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;
use crate::input::warning::Warning;
use crate::maze::GridError;

/// The layers together may hold this many times `max_cells`, and the named objects may cover as many.
const MAX_OVERDRAW: usize = 4;

pub fn read_xml(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    read(|| tmx::parse(text, context.budget), legend, context)
}

pub fn read_json(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    read(|| tmj::parse(text, context.budget), legend, context)
}

fn read<'a>(
    parse: impl FnOnce() -> Result<Map<'a>, InputError>,
    legend: &Legend,
    context: Context,
) -> Result<Parsed, InputError> {
    let budget = context.budget;
    let bytes_before = budget.bytes_held();
    let mut map = parse()?;
    map.tilesets.sort_by_key(|tileset| tileset.firstgid);
    check_declared(&map, context)?;

    let mut names = Names::new(&map, legend, budget)?;
    let marks = marks::collect(&map, &mut names, budget)?;
    if context.is_survey {
        return Ok(list_symbols(&map, &marks, budget)?.into());
    }
    let area = area_of(&map, &marks, context)?;
    let mut canvas = Canvas::new(area.clone(), budget)?;
    marks.into_iter().try_for_each(|mark| canvas.paint(&mark, &mut names, budget))?;
    let warnings = check_legend(&map, &names, context)?;
    let working_bytes = budget.bytes_held() - bytes_before;

    let mut builder = Builder::new(legend, area.cell_count(), context)?;
    let [no_tile, unnamed_tile] =
        [legend.named_number(0), legend.other()].map(|own| own.unwrap_or(Meaning::FLOOR));
    canvas.write(&mut builder, no_tile, unnamed_tile)?;
    budget.refund(working_bytes);
    let origin = map.infinite.then_some([area.rows.start, area.cols.start]);
    Ok(Parsed { warnings, origin, ..builder.finish()?.into() })
}

/// The names in the map, and then the ids of its tiles.
fn list_symbols(map: &Map, marks: &[Mark], budget: &Budget) -> Result<Found, Stop> {
    let mut found = Found::default();
    Contents::of(map, budget)?.add_to(&mut found);
    let mut seen = BTreeSet::new();
    for mark in marks {
        let Mark::Tiles { ids, .. } = mark else { continue };
        for &id in ids.as_chunks().0 {
            budget.spend(1)?;
            let id = unflipped(u32::from_le_bytes(id));
            if !found.is_full() && seen.insert(id) {
                found.add(SymbolKind::Number, id);
            }
        }
    }
    Ok(found)
}

/// Refuses what it can before anything is unpacked.
fn check_declared(map: &Map, context: Context) -> Result<(), InputError> {
    if let Some(orientation) = map.orientation.as_ref().filter(|&orientation| orientation != "orthogonal") {
        return Err(MapError::Orientation(quoted(orientation)).into());
    }
    if !map.infinite {
        context.cell_count(map.height as usize, map.width as usize)?;
    }
    let rectangles = map.all_layers().flat_map(|layer| marks::rectangles(layer, map));
    check_overdraw("layers", rectangles.map(|(area, _)| area), context)
}

/// The part of the map that becomes the grid.
fn area_of(map: &Map, marks: &[Mark], context: Context) -> Result<Area, InputError> {
    let area = if map.infinite {
        marks.iter().filter_map(Mark::extent).reduce(Area::union).ok_or(GridError::Empty)?
    } else {
        Area::new(0, 0, map.height, map.width)
    };
    context.cell_count(area.height(), area.width())?;
    let covered = marks.iter().filter_map(|mark| match mark {
        Mark::Object { area: own, .. } => Some(own.intersection(&area)),
        Mark::Tiles { .. } => None,
    });
    check_overdraw("named objects", covered, context)?;
    Ok(area)
}

fn check_overdraw(
    what: &'static str,
    areas: impl Iterator<Item = Area>,
    context: Context,
) -> Result<(), InputError> {
    let max = context.max_cells.saturating_mul(MAX_OVERDRAW);
    let total = areas.fold(0, |total: usize, area| total.saturating_add(area.cell_count()));
    if total > max { Err(MapError::TooManyCells { what, max }.into()) } else { Ok(()) }
}

/// A legend that misses the map would make walls vanish, so it is refused or gets a warning.
fn check_legend(map: &Map, names: &Names, context: Context) -> Result<Vec<Warning>, InputError> {
    let legend = names.legend;
    let contents = Contents::of(map, context.budget)?;
    let is_partial = map.has_external_tileset();
    let has_default = legend.has_other() || legend.named_number(0).is_some();
    if !has_default && !names.has_named_id && !legend.all_names().any(|(name, _)| contents.has(name)) {
        let wall = context.vocabulary.wall_name;
        return Err(MapError::NothingNamed { wall, contents: contents.listed(), is_partial }.into());
    }
    let mut unused = legend.all_names().map(|(name, _)| name).filter(|name| !contents.has(name)).peekable();
    match unused.peek() {
        Some(name) if is_partial => Err(MapError::MayBeExternal(quoted(name)).into()),
        _ => Ok(Warning::unused_names(unused)),
    }
}
