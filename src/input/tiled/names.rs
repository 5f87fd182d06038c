//! What the legend makes of a tile or an object.

use std::collections::HashMap;

use super::map::{Map, Object};
use crate::budget::{Budget, Stop};
use crate::input::legend::Legend;
use crate::input::number::unflipped;
use crate::input::raw_grid::Meaning;

pub struct Names<'a> {
    pub legend: &'a Legend,
    /// By global id: the meanings of a tile's class, and of its first true property that has one.
    tiles: HashMap<u32, [Option<Meaning>; 2]>,
    /// Whether the legend has named any of the ids that were asked for.
    pub has_named_id: bool,
}

impl<'a> Names<'a> {
    pub fn new(map: &Map, legend: &'a Legend, budget: &Budget) -> Result<Self, Stop> {
        let mut tiles = HashMap::new();
        for tileset in &map.tilesets {
            budget.charge(tileset.tiles.len() * 64)?;
            for tile in &tileset.tiles {
                budget.spend(8 + tile.properties.len())?;
                let meanings =
                    [legend.name(tile.class()), tile.true_properties().find_map(|name| legend.name(name))];
                tiles.insert(tileset.firstgid.saturating_add(tile.id), meanings);
            }
        }
        Ok(Self { legend, tiles, has_named_id: false })
    }

    pub fn tile(&mut self, gid: u32) -> Option<Meaning> {
        let [class, property] = self.in_tileset(gid);
        self.id(gid).or(class).or(property)
    }

    /// An object that shows a tile has that tile's id and properties, and its class unless it has its own.
    pub fn object(&mut self, object: &Object) -> Option<Meaning> {
        let gid = object.gid.filter(|&gid| unflipped(gid) != 0);
        let [inherited, property] = gid.map(|gid| self.in_tileset(gid)).unwrap_or_default();
        let class = if object.class().is_empty() { inherited } else { self.legend.name(object.class()) };
        gid.and_then(|gid| self.id(gid)).or(class).or(self.legend.name(&object.name)).or(property)
    }

    fn id(&mut self, gid: u32) -> Option<Meaning> {
        let meaning = self.legend.named_number(gid).or(self.legend.named_number(unflipped(gid)));
        self.has_named_id |= meaning.is_some();
        meaning
    }

    fn in_tileset(&self, gid: u32) -> [Option<Meaning>; 2] {
        self.tiles.get(&unflipped(gid)).copied().unwrap_or_default()
    }
}
