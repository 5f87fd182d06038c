//! A map's layers as one list, from the bottom to the top, with their tiles unpacked and their groups applied.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::area::Area;
use super::data::{ID_BYTES, Unpacker};
use super::instance::Instance;
use super::map::{Data, FORMAT, Layer, Map, Point};
use super::names::Names;
use super::projection::to_cells;
use crate::budget::{Budget, Stop};
use crate::input::error::{InputError, Malformed};
use crate::input::number::unflipped;
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;

pub struct FlatLayer<'a> {
    /// That of the layer or else of its groups, for what has none of its own.
    pub meaning: Option<Meaning>,
    /// In pixels, with those of its groups.
    pub offset: Point,
    pub blocks: Vec<Block<'a>>,
    pub objects: Vec<Instance<'a>>,
}

/// A rectangle of tiles: all of a finite layer, or a chunk of an infinite one.
pub struct Block<'a> {
    /// Where its layer's offset has moved it.
    pub area: Area,
    ids: Cow<'a, [u8]>,
}

impl Block<'_> {
    /// The global id of each cell, in little-endian bytes.
    pub fn ids(&self) -> &[[u8; ID_BYTES]] {
        self.ids.as_chunks().0
    }

    /// The smallest area around its tiles. A chunk is mostly empty at the edge of a map.
    pub fn extent(&self) -> Option<Area> {
        let is_tile = |id: &[u8; ID_BYTES]| unflipped(u32::from_le_bytes(*id)) != 0;
        let extent_of_row = |(row, ids): (i64, &[[u8; ID_BYTES]])| {
            let (first, last) = (ids.iter().position(is_tile)?, ids.iter().rposition(is_tile)?);
            Some(Area::new(row, self.area.cols.start + first as i64, 1, (last - first + 1) as u32))
        };
        let rows = self.area.rows.clone().zip(self.ids().chunks(self.area.width().max(1)));
        rows.filter_map(extent_of_row).reduce(Area::union)
    }
}

/// The rectangles of tiles that a layer declares.
pub fn rectangles<'a>(layer: &'a Layer, map: &Map) -> impl Iterator<Item = (Area, &'a Data<'a>)> {
    // A finite layer without data is damaged, so it keeps its rectangle, whose tiles will then be missed.
    let is_whole = !matches!(layer.data, Data::None) || (!map.infinite && layer.holds_tiles());
    let size = Area::new(0, 0, layer.height.unwrap_or(map.height), layer.width.unwrap_or(map.width));
    let chunks = layer
        .chunks
        .iter()
        .map(|chunk| (Area::new(chunk.y.into(), chunk.x.into(), chunk.height, chunk.width), &chunk.data));
    is_whole.then_some((size, &layer.data)).into_iter().chain(chunks)
}

pub fn flatten(names: Names<'_>) -> Result<Vec<FlatLayer<'_>>, InputError> {
    let mut flat = Vec::new();
    for layer in &names.map.layers {
        add(layer, None, Point::default(), names, &mut flat)?;
    }
    Ok(flat)
}

/// `meaning` and `offset` are those of the groups around `layer`.
fn add<'a>(
    layer: &'a Layer,
    meaning: Option<Meaning>,
    offset: Point,
    names: Names<'a>,
    flat: &mut Vec<FlatLayer<'a>>,
) -> Result<(), InputError> {
    let budget = names.context.budget;
    let meaning = names.layer(layer, meaning)?;
    let offset = offset + Point::new(layer.offsetx, layer.offsety);
    let blocks = unpack(layer, offset, names.map, budget)?;
    budget.charge(layer.objects.len() * size_of::<Instance>())?;
    budget.spend(layer.objects.len() * 8)?;
    let objects = layer.objects.iter().map(|object| Instance::new(object, names.map)).collect();
    budget.push(flat, FlatLayer { meaning, offset, blocks, objects })?;
    layer.layers.iter().try_for_each(|member| add(member, meaning, offset, names, flat))
}

fn unpack<'a>(
    layer: &'a Layer,
    offset: Point,
    map: &Map,
    budget: &Budget,
) -> Result<Vec<Block<'a>>, InputError> {
    let mut blocks = Vec::new();
    for (area, data) in rectangles(layer, map) {
        if !map.infinite && area != map.area() {
            let reason = format!("the layer {} is not of the map's size", quoted(&layer.name));
            return Err(Malformed::damaged(FORMAT, reason).into());
        }
        let ids = Unpacker { layer, cell_count: area.cell_count(), budget }.unpack(data)?;
        // Each tile goes to the cell that then holds its centre. With no offset, the map needs no tile size.
        let shift = if offset == Point::default() { offset } else { to_cells(offset, map)? };
        let [rows, cols] = [shift.y, shift.x].map(|cells| (cells + 0.5).floor() as i64);
        budget.push(&mut blocks, Block { area: area.moved(rows, cols), ids })?;
    }
    Ok(blocks)
}

/// The global ids of all tiles and tile objects, unflipped. It has 0 if a layer has an empty cell.
pub fn used_ids(layers: &[FlatLayer], budget: &Budget) -> Result<BTreeSet<u32>, Stop> {
    let mut used = BTreeSet::new();
    // Most ids have just been met, and this is quicker to ask than the set.
    let mut recent = [None; 1 << 10];
    for layer in layers {
        let tiles = layer.blocks.iter().flat_map(Block::ids).map(|&id| u32::from_le_bytes(id));
        for id in tiles.chain(layer.objects.iter().filter_map(|object| object.gid)).map(unflipped) {
            budget.spend(1)?;
            if recent[id as usize % recent.len()].replace(id) != Some(id) && used.insert(id) {
                budget.charge(4 * size_of::<u32>())?;
            }
        }
    }
    Ok(used)
}
