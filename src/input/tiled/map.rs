//! What the service needs of a map. The fields have the names that they have in a `.tmj` file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::area::Area;
use super::properties::Properties;

/// What messages call it.
pub const FORMAT: &str = "Tiled map";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map<'a> {
    pub orientation: Option<String>,
    pub infinite: bool,
    /// In cells.
    pub width: u32,
    pub height: u32,
    /// In pixels.
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tilesets: Vec<Tileset>,
    /// From the bottom to the top.
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
    /// By the path that their objects give. `links` fills it.
    #[serde(skip)]
    pub templates: BTreeMap<String, Object>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    /// A tile's global id is this plus its own id.
    pub firstgid: u32,
    /// The path of its own file, if it has one.
    pub source: Option<String>,
    /// That file could not be had, so only the two fields above are known.
    #[serde(skip)]
    pub is_missing: bool,
    pub tilecount: Option<u32>,
    /// Which point of a tile object its position is.
    pub objectalignment: Option<String>,
    /// In pixels.
    pub tilewidth: Option<f64>,
    pub tileheight: Option<f64>,
    pub tileoffset: Point,
    /// Only those that have something to say. `links` sorts them by id.
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    pub r#type: String,
    pub class: String,
    pub properties: Properties,
    /// In pixels, if the tile has an image of its own: the size of that image, and of the part that is used.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
}

/// An object in a file of its own. Each object that refers to it inherits what it does not set itself.
#[derive(Default, Deserialize)]
pub struct Template {
    /// The tileset that the object's `gid` counts in.
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// A layer of tiles, a layer of objects, an image, or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub r#type: String,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    /// In pixels.
    pub offsetx: f64,
    pub offsety: f64,
    pub compression: String,
    /// The tiles of a finite map.
    #[serde(borrow)]
    pub data: Data<'a>,
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// The tiles of an infinite map.
    pub chunks: Vec<Chunk<'a>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Self>,
}

#[derive(Deserialize)]
pub struct Chunk<'a> {
    /// In cells.
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// The global id of each tile, row by row, not yet unpacked.
#[derive(Default)]
pub enum Data<'a> {
    #[default]
    None,
    Csv(Cow<'a, str>),
    Base64(Cow<'a, str>),
    /// The ids of `<tile>` elements, in little-endian bytes.
    Elements(Vec<[u8; 4]>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    pub r#type: String,
    pub class: String,
    pub properties: Properties,
    /// Present if it shows a tile.
    pub gid: Option<u32>,
    /// In pixels.
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// In degrees, clockwise around its position.
    pub rotation: Option<f64>,
    /// The path of its template.
    pub template: Option<String>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    /// Counted from its position.
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
}

impl<'a> Map<'a> {
    /// The layers at any depth, with each group before its members.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer<'a>> {
        let mut stack = vec![self.layers.iter()];
        std::iter::from_fn(move || {
            while let Some(siblings) = stack.last_mut() {
                if let Some(layer) = siblings.next() {
                    stack.push(layer.layers.iter());
                    return Some(layer);
                }
                stack.pop();
            }
            None
        })
    }

    /// The cells of a finite map.
    pub fn area(&self) -> Area {
        Area::new(0, 0, self.height, self.width)
    }

    pub fn is_isometric(&self) -> bool {
        self.orientation.as_deref() == Some("isometric")
    }

    /// `links` puts the tilesets in the order of their ids.
    pub fn tileset_of(&self, gid: u32) -> Option<&Tileset> {
        self.tilesets[..self.tilesets.partition_point(|tileset| tileset.firstgid <= gid)].last()
    }

    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        let tileset = self.tileset_of(gid)?;
        let place = tileset.tiles.binary_search_by_key(&(gid - tileset.firstgid), |tile| tile.id).ok()?;
        Some(&tileset.tiles[place])
    }

    /// Each tileset with its global ids. If its size is not known, they reach to the next tileset.
    pub fn id_ranges(&self) -> impl Iterator<Item = (&Tileset, Range<u32>)> {
        let next_firsts = self.tilesets.iter().skip(1).map(|next| next.firstgid).chain([u32::MAX]);
        self.tilesets.iter().zip(next_firsts).map(|(tileset, next_first)| {
            // Removing a tile from a collection of images leaves a gap, so ids may lie past the count.
            let past_highest = tileset.tiles.last().map_or(0, |tile| tile.id.saturating_add(1));
            let len = tileset.tilecount.map_or(u32::MAX, |count| count.max(past_highest));
            (tileset, tileset.firstgid..tileset.firstgid.saturating_add(len).min(next_first))
        })
    }
}

impl Layer<'_> {
    pub const TILES: &'static str = "tilelayer";
    pub const IMAGE: &'static str = "imagelayer";

    pub fn holds_tiles(&self) -> bool {
        self.r#type == Self::TILES || !matches!(self.data, Data::None) || !self.chunks.is_empty()
    }
}

// Tiled 1.9 wrote a class as `class`. Versions before and after it write `type`.

impl Tile {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }
    }
}

impl Object {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }
    }

    /// Whether it is anything but a rectangle.
    pub fn has_shape(&self) -> bool {
        self.point || self.ellipse || self.capsule || self.polygon.is_some() || self.polyline.is_some()
    }
}

/// Between its brackets, an array of ids is CSV.
impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        match json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(ids) => Ok(Self::Csv(ids.into())),
            None if json == "null" => Ok(Self::None),
            None => serde_json::from_str::<String>(json)
                .map(|text| Self::Base64(text.into()))
                .map_err(|_| D::Error::custom("a layer's data is neither an array nor a string")),
        }
    }
}
