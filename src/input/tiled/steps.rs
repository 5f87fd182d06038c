//! From a map's file to a grid.

use std::collections::BTreeSet;

use super::area::Area;
use super::canvas::Canvas;
use super::contents::Contents;
use super::coverage::Coverage;
use super::error::MapError;
use super::fence::Fence;
use super::layers::{self, Block, FlatLayer};
use super::map::Map;
use super::names::Names;
use super::placement::{self, Placed};
use super::resolve::Resolver;
use super::{links, tmj, tmx};
use crate::budget::{Budget, Stop};
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::InputError;
use crate::input::found::{Found, SymbolKind};
use crate::input::legend::Legend;
use crate::input::quote::quoted;
use crate::input::raw_grid::{Meaning, RawGrid};
use crate::maze::GridError;

/// The layers together may hold this many times `max_cells`, and the named objects may cover as many.
const MAX_OVERDRAW: usize = 4;

pub fn read_xml(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let working = context.budget.scope();
    read(tmx::parse_map(text, &working)?, &working, legend, context)
}

pub fn read_json(text: &str, legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let working = context.budget.scope();
    read(tmj::parse(text, &working)?, &working, legend, context)
}

/// Only the grid is charged to the `outer` context. All else goes to the `working` scope.
fn read(mut map: Map, working: &Budget, legend: &Legend, outer: Context) -> Result<Parsed, InputError> {
    let context = outer.within(working);
    check_declared(&map, context)?;
    links::resolve(&mut map, context)?;

    let names = Names { map: &map, legend, context };
    let layers = layers::flatten(names)?;
    if context.is_survey {
        return Ok(list_symbols(&map, &layers, working)?.into());
    }
    let mut coverage = Coverage::new(&layers, names)?;
    coverage.check_tilesets()?;
    coverage.check_keys()?;

    let objects = placement::place_all(&layers, names, context.max_cells.saturating_mul(MAX_OVERDRAW))?;
    let area = area_of(&map, &layers, &objects)?;
    let cell_count = context.cell_count(area.height(), area.width())?;
    let origin = map.infinite.then_some([area.rows.start, area.cols.start]);
    let mut canvas = Canvas::new(area, names)?;
    paint(&mut canvas, &layers, &objects, &coverage, names)?;
    // The unpacked layers are the largest part, and the grid is yet to be made.
    drop(coverage);
    drop(layers);

    let mut builder = Builder::new(legend, cell_count, outer)?;
    let mut resolver = Resolver::new(names, outer.budget)?;
    canvas.write(&mut resolver, &mut builder)?;
    let Resolver { counts, walled_in, .. } = resolver;
    let grid = RawGrid { notation: canvas.notation(), counts, ..builder.finish()? };
    Ok(Parsed { origin, walled_in, ..grid.into() })
}

/// Tiles and terrain are painted layer by layer. Every other object then lies on top of them all, and so do fences.
fn paint(
    canvas: &mut Canvas,
    layers: &[FlatLayer],
    objects: &[Vec<Placed>],
    coverage: &Coverage,
    names: Names,
) -> Result<(), InputError> {
    for (layer, objects) in layers.iter().zip(objects) {
        for block in &layer.blocks {
            canvas.paint_tiles(block, layer.meaning)?;
        }
        for object in objects.iter().filter(|object| object.piece.is_terrain()) {
            canvas.paint_terrain(object)?;
        }
    }
    coverage.check_cells(canvas)?;
    let [no_tile, unnamed_tile] = [names.legend.named_number(0), names.legend.other()]
        .map(|meaning| names.piece(meaning.unwrap_or(Meaning::FLOOR)));
    canvas.fill_in(no_tile, unnamed_tile);
    let mut things = objects.iter().flatten().filter(|object| !object.piece.is_terrain());
    things.try_for_each(|object| canvas.paint_thing(object))?;
    // A narrow door is a way through the fence that it lies on.
    let doorways: BTreeSet<_> = objects.iter().flatten().filter_map(|object| object.doorway).collect();
    let mut moves = fences(objects).flat_map(|fence| &fence.moves).filter(|ends| !doorways.contains(*ends));
    moves.try_for_each(|&ends| canvas.block(ends))
}

fn fences(objects: &[Vec<Placed>]) -> impl Iterator<Item = &Fence> {
    objects.iter().flatten().filter_map(|object| object.fence.as_ref())
}

/// The names in the map, and then the ids of its tiles.
fn list_symbols(map: &Map, layers: &[FlatLayer], budget: &Budget) -> Result<Found, Stop> {
    let mut found = Found::default();
    Contents::of(map, budget)?.add_to(&mut found);
    layers::used_ids(layers, budget)?.into_iter().for_each(|id| found.add(SymbolKind::Number, id));
    Ok(found)
}

/// Refuses what it can before anything is opened or unpacked.
fn check_declared(map: &Map, context: Context) -> Result<(), InputError> {
    if let Some(orientation) = map.orientation.as_deref()
        && !matches!(orientation, "orthogonal" | "isometric")
    {
        return Err(MapError::Orientation(quoted(orientation)).into());
    }
    if !map.infinite {
        context.cell_count(map.height as usize, map.width as usize)?;
    }
    let max = context.max_cells.saturating_mul(MAX_OVERDRAW);
    let rectangles = map.all_layers().flat_map(|layer| layers::rectangles(layer, map));
    let total = rectangles.map(|(area, _)| area.cell_count()).fold(0, usize::saturating_add);
    if total > max { Err(MapError::TooManyCells { what: "layers", max }.into()) } else { Ok(()) }
}

/// The part of the map that becomes the grid.
fn area_of(map: &Map, layers: &[FlatLayer], objects: &[Vec<Placed>]) -> Result<Area, GridError> {
    if !map.infinite {
        return Ok(map.area());
    }
    let tiles = layers.iter().flat_map(|layer| &layer.blocks).filter_map(Block::extent);
    let runs = objects.iter().flatten().flat_map(|object| object.runs.iter().cloned());
    let fences = fences(objects).map(|fence| fence.extent.clone());
    tiles.chain(runs).chain(fences).reduce(Area::union).ok_or(GridError::Empty)
}
