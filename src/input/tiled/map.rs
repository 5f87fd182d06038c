//! What the service needs of a map. The fields have the names that they have in a `.tmj` file.

use std::borrow::Cow;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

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
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    /// A tile's global id is this plus its own id.
    pub firstgid: u32,
    /// Present if the tileset is another file, which is never opened.
    pub source: Option<IgnoredAny>,
    pub objectalignment: Option<String>,
    pub tilewidth: Option<f64>,
    pub tileheight: Option<f64>,
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    pub r#type: String,
    pub class: String,
    pub properties: Vec<Property>,
}

#[derive(Deserialize)]
pub struct Property {
    pub name: String,
    #[serde(default, rename = "value", deserialize_with = "is_true")]
    pub is_true: bool,
}

/// A layer of tiles, a layer of objects, or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub r#type: String,
    pub name: String,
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
    /// Present if it shows a tile.
    pub gid: Option<u32>,
    /// In pixels.
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: f64,
    pub template: Option<IgnoredAny>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<IgnoredAny>,
    pub polyline: Option<IgnoredAny>,
    pub text: Option<IgnoredAny>,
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

    /// `tilesets` is in the order of its ids.
    pub fn tileset_of(&self, gid: u32) -> Option<&Tileset> {
        self.tilesets[..self.tilesets.partition_point(|tileset| tileset.firstgid <= gid)].last()
    }

    pub fn has_external_tileset(&self) -> bool {
        self.tilesets.iter().any(|tileset| tileset.source.is_some())
    }
}

impl Layer<'_> {
    pub const TILES: &'static str = "tilelayer";

    pub fn holds_tiles(&self) -> bool {
        self.r#type == Self::TILES || !matches!(self.data, Data::None) || !self.chunks.is_empty()
    }
}

// Tiled 1.9 wrote a class as `class`. Versions before and after it write `type`.

impl Tile {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }
    }

    pub fn true_properties(&self) -> impl Iterator<Item = &str> {
        self.properties.iter().filter(|property| property.is_true).map(|property| property.name.as_str())
    }
}

impl Object {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }
    }
}

fn is_true<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    <&RawValue>::deserialize(deserializer).map(|json| json.get() == "true")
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
