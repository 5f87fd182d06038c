//! A map's tiles and named objects as one list, from the bottom to the top.

use std::borrow::Cow;

use super::area::Area;
use super::data::{ID_BYTES, Unpacker};
use super::error::MapError;
use super::map::{Data, FORMAT, Layer, Map, Object};
use super::names::Names;
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::number::unflipped;
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;

pub enum Mark<'a> {
    /// `fallback` is the meaning of the layer's name, for the tiles that have none of their own.
    Tiles {
        area: Area,
        ids: Cow<'a, [u8]>,
        fallback: Option<Meaning>,
    },
    Object {
        area: Area,
        meaning: Meaning,
    },
}

impl Mark<'_> {
    /// The smallest area around what it marks. A chunk is mostly empty at the edge of a map.
    pub fn extent(&self) -> Option<Area> {
        match self {
            Self::Object { area, .. } => Some(area.clone()),
            Self::Tiles { area, ids, .. } => {
                let is_tile = |id: &[u8; ID_BYTES]| unflipped(u32::from_le_bytes(*id)) != 0;
                let extent_of_row = |(row, ids): (i64, &[[u8; ID_BYTES]])| {
                    let (first, last) = (ids.iter().position(is_tile)?, ids.iter().rposition(is_tile)?);
                    Some(Area::new(row, area.cols.start + first as i64, 1, (last - first + 1) as u32))
                };
                let rows = area.rows.clone().zip(ids.as_chunks().0.chunks(area.width().max(1)));
                rows.filter_map(extent_of_row).reduce(Area::union)
            }
        }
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

pub fn collect<'a>(
    map: &'a Map,
    names: &mut Names,
    budget: &'a Budget<'a>,
) -> Result<Vec<Mark<'a>>, InputError> {
    let mut collector = Collector { map, names, budget, marks: Vec::new() };
    map.layers.iter().try_for_each(|layer| collector.add_layer(layer, Inherited::default()))?;
    Ok(collector.marks)
}

/// What a layer takes from the groups around it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    meaning: Option<Meaning>,
    x: f64,
    y: f64,
}

struct Collector<'a, 'n, 'l> {
    map: &'a Map<'a>,
    names: &'n mut Names<'l>,
    budget: &'a Budget<'a>,
    marks: Vec<Mark<'a>>,
}

impl<'a> Collector<'a, '_, '_> {
    fn add_layer(&mut self, layer: &'a Layer, group: Inherited) -> Result<(), InputError> {
        let own = Inherited {
            meaning: self.names.legend.name(&layer.name).or(group.meaning),
            x: group.x + layer.offsetx,
            y: group.y + layer.offsety,
        };
        for (area, data) in rectangles(layer, self.map) {
            if !self.map.infinite && area != Area::new(0, 0, self.map.height, self.map.width) {
                let reason = format!("the layer {} is not of the map's size", quoted(&layer.name));
                return Err(Malformed::damaged(FORMAT, reason).into());
            }
            let ids = Unpacker { layer, cell_count: area.cell_count(), budget: self.budget }.unpack(data)?;
            self.budget.push(&mut self.marks, Mark::Tiles { area, ids, fallback: own.meaning })?;
        }
        for object in &layer.objects {
            self.budget.spend(16)?;
            if object.template.is_some() {
                return Err(MapError::Template.into());
            }
            if let Some(meaning) = self.names.object(object).or(own.meaning) {
                let area = area_of(object, own, self.map)?;
                self.budget.push(&mut self.marks, Mark::Object { area, meaning })?;
            }
        }
        layer.layers.iter().try_for_each(|member| self.add_layer(member, own))
    }
}

fn area_of(object: &Object, offset: Inherited, map: &Map) -> Result<Area, InputError> {
    let tileset = object.gid.and_then(|gid| map.tileset_of(unflipped(gid)));
    let alignment = tileset.and_then(|tileset| tileset.objectalignment.as_deref());
    let faults = [
        (object.rotation != 0.0, "rotated"),
        (object.ellipse, "an ellipse"),
        (object.capsule, "a capsule"),
        (object.polygon.is_some(), "a polygon"),
        (object.polyline.is_some(), "a polyline"),
        (object.text.is_some(), "text"),
        (!matches!(alignment, None | Some("unspecified" | "bottomleft")), "not aligned bottom left"),
    ];
    if let Some((_, fault)) = faults.into_iter().find(|&(is_so, _)| is_so) {
        let name = quoted(if object.name.is_empty() { object.class() } else { &object.name });
        return Err(MapError::Object { name, x: object.x, y: object.y, fault }.into());
    }

    let (width, height, top) = if object.gid.is_some() {
        // A tile stands on its y. Old maps leave out its size.
        let size = |own: Option<f64>, usual: Option<f64>| own.filter(|&own| own != 0.0).or(usual);
        let width =
            size(object.width, tileset.and_then(|tileset| tileset.tilewidth)).unwrap_or(map.tilewidth);
        let height =
            size(object.height, tileset.and_then(|tileset| tileset.tileheight)).unwrap_or(map.tileheight);
        (width, height, object.y - height)
    } else if object.point {
        (0.0, 0.0, object.y)
    } else {
        (object.width.unwrap_or(0.0), object.height.unwrap_or(0.0), object.y)
    };
    let in_cells = |start: f64, length: f64, cell: f64| start / cell..(start + length) / cell;
    let ys = in_cells(top + offset.y, height, map.tileheight);
    let xs = in_cells(object.x + offset.x, width, map.tilewidth);
    if ![ys.start, ys.end, xs.start, xs.end].into_iter().all(f64::is_finite) {
        return Err(Malformed::damaged(FORMAT, "it has no tile size, or an object has no place").into());
    }
    Ok(Area::covered_by(ys, xs))
}
