//! An object together with what it inherits from its template and its tile. Its own value always wins.

use super::map::{Map, Object, Tile};
use super::properties::Properties;
use crate::input::number::unflipped;
use crate::input::quote::quoted;

#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub own: &'a Object,
    template: Option<&'a Object>,
    /// The global id of the tile that it shows, with its flips.
    pub gid: Option<u32>,
    pub tile: Option<&'a Tile>,
}

impl<'a> Instance<'a> {
    pub fn new(own: &'a Object, map: &'a Map) -> Self {
        let template = own.template.as_ref().and_then(|path| map.templates.get(path));
        let gid = own.gid.or(template.and_then(|template| template.gid)).filter(|&gid| unflipped(gid) != 0);
        Self { own, template, gid, tile: gid.and_then(|gid| map.tile(unflipped(gid))) }
    }

    /// The object, and then its template.
    fn sources(self) -> impl Iterator<Item = &'a Object> + Clone {
        [self.own].into_iter().chain(self.template)
    }

    pub fn name(self) -> &'a str {
        first_text(self.sources().map(|object| object.name.as_str()))
    }

    pub fn class(self) -> &'a str {
        first_text(self.sources().map(Object::class).chain(self.tile.map(Tile::class)))
    }

    /// Its own, then its template's, and then its tile's.
    pub fn properties(self) -> impl Iterator<Item = &'a Properties> {
        self.sources().map(|object| &object.properties).chain(self.tile.map(|tile| &tile.properties))
    }

    pub fn width(self) -> Option<f64> {
        self.sources().find_map(|object| object.width.filter(|&width| width != 0.0))
    }

    pub fn height(self) -> Option<f64> {
        self.sources().find_map(|object| object.height.filter(|&height| height != 0.0))
    }

    pub fn rotation(self) -> f64 {
        self.sources().find_map(|object| object.rotation).unwrap_or(0.0)
    }

    /// The object whose fields give its shape.
    pub fn shape(self) -> &'a Object {
        self.sources().find(|object| object.has_shape()).unwrap_or(self.own)
    }

    /// What a message calls it.
    pub fn label(self) -> String {
        match first_text([self.name(), self.class()].into_iter()) {
            "" => "object".into(),
            name => format!("object {}", quoted(name)),
        }
    }
}

fn first_text<'a>(mut texts: impl Iterator<Item = &'a str>) -> &'a str {
    texts.find(|text| !text.is_empty()).unwrap_or_default()
}
