//! The names in a map, its tilesets and its templates, which a legend may use.

use std::collections::BTreeSet;

use super::map::{Layer, Map};
use super::offer::Offer;
use crate::budget::{Budget, Stop};
use crate::input::found::{Found, SymbolKind};

#[derive(Default)]
pub struct Contents<'a> {
    layers: BTreeSet<&'a str>,
    classes: BTreeSet<&'a str>,
    /// Only those that are true somewhere.
    properties: BTreeSet<&'a str>,
    objects: BTreeSet<&'a str>,
}

impl<'a> Contents<'a> {
    pub fn of(map: &'a Map, budget: &Budget) -> Result<Self, Stop> {
        let mut contents = Self::default();
        let Self { layers, classes, properties, objects } = &mut contents;
        let add = |set: &mut BTreeSet<&'a str>, name: &'a str| {
            budget.spend(8)?;
            if !name.is_empty() && set.insert(name) { budget.charge(2 * size_of::<&str>()) } else { Ok(()) }
        };
        // An image has no cells, so to name its layer would do nothing.
        for layer in map.all_layers().filter(|layer| layer.r#type != Layer::IMAGE) {
            add(layers, &layer.name)?;
            add(classes, &layer.class)?;
            layer.properties.true_names().try_for_each(|name| add(properties, name))?;
        }
        for object in map.all_layers().flat_map(|layer| &layer.objects).chain(map.templates.values()) {
            add(objects, &object.name)?;
            add(classes, object.class())?;
            object.properties.true_names().try_for_each(|name| add(properties, name))?;
        }
        for tile in map.tilesets.iter().flat_map(|tileset| &tileset.tiles) {
            add(classes, tile.class())?;
            tile.properties.true_names().try_for_each(|name| add(properties, name))?;
        }
        Ok(contents)
    }

    fn kinds(&self) -> [(SymbolKind, &'static str, &BTreeSet<&'a str>); 4] {
        [
            (SymbolKind::Layer, "Layers", &self.layers),
            (SymbolKind::Class, "Classes", &self.classes),
            (SymbolKind::Property, "Properties", &self.properties),
            (SymbolKind::Object, "Objects", &self.objects),
        ]
    }

    pub fn has(&self, name: &str) -> bool {
        self.kinds().iter().any(|(_, _, names)| names.contains(name))
    }

    /// Whether a layer, a group or an object is called so. No tileset has a say in that.
    pub fn is_own_name(&self, name: &str) -> bool {
        self.layers.contains(name) || self.objects.contains(name)
    }

    /// A name that differs only in letter case, or in the spaces around it.
    pub fn lookalike(&self, name: &str) -> Option<&'a str> {
        let mut all = self.kinds().into_iter().flat_map(|(_, _, names)| names).copied();
        all.find(|known| known.trim().eq_ignore_ascii_case(name.trim()))
    }

    pub fn add_to(&self, found: &mut Found) {
        for (kind, _, names) in self.kinds() {
            names.iter().for_each(|name| found.add(kind, name));
        }
    }

    pub fn offer(&self) -> Offer {
        let mut offer = Offer::default();
        for (_, heading, names) in self.kinds() {
            offer.add(heading, names.iter().copied());
        }
        offer
    }
}
