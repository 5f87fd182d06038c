//! The names in a map, which a legend may use.

use std::collections::BTreeSet;

use super::map::Map;
use crate::budget::{Budget, Stop};
use crate::input::found::{Found, SymbolKind};
use crate::input::quote::shortened;

/// A message lists the names in this many characters, and shows this many of each name.
const MAX_LIST_CHARS: usize = 420;
const MAX_NAME_CHARS: usize = 40;
const KINDS: [(SymbolKind, &str); 4] = [
    (SymbolKind::Layer, "Layers"),
    (SymbolKind::Class, "Classes"),
    (SymbolKind::Property, "Properties"),
    (SymbolKind::Object, "Objects"),
];

/// A set for each of the [`KINDS`].
pub struct Contents<'a>([BTreeSet<&'a str>; 4]);

impl<'a> Contents<'a> {
    pub fn of(map: &'a Map, budget: &Budget) -> Result<Self, Stop> {
        let [mut layers, mut classes, mut properties, mut objects] = Default::default();
        let add = |set: &mut BTreeSet<&'a str>, name: &'a str| {
            budget.spend(8)?;
            if !name.is_empty() && set.insert(name) { budget.charge(2 * size_of::<&str>()) } else { Ok(()) }
        };
        for layer in map.all_layers() {
            add(&mut layers, &layer.name)?;
            for object in &layer.objects {
                add(&mut classes, object.class())?;
                add(&mut objects, &object.name)?;
            }
        }
        for tile in map.tilesets.iter().flat_map(|tileset| &tileset.tiles) {
            add(&mut classes, tile.class())?;
            tile.true_properties().try_for_each(|name| add(&mut properties, name))?;
        }
        Ok(Self([layers, classes, properties, objects]))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|names| names.contains(name))
    }

    pub fn add_to(&self, found: &mut Found) {
        for ((kind, _), names) in KINDS.iter().zip(&self.0) {
            names.iter().for_each(|name| found.add(*kind, name));
        }
    }

    /// A sentence for each kind of name. The kinds share the room, so that a long list hides none of the others.
    pub fn listed(&self) -> String {
        let mut kinds: Vec<_> = KINDS.iter().zip(&self.0).filter(|(_, names)| !names.is_empty()).collect();
        let mut sentences = Vec::new();
        let mut room = MAX_LIST_CHARS;
        while !kinds.is_empty() {
            let share = room / kinds.len();
            let ((_, heading), names) = kinds.remove(0);
            let sentence = list(heading, names, share);
            room -= sentence.chars().count() + 1;
            sentences.push(sentence);
        }
        if sentences.is_empty() { "It has no names, so use tile ids.".into() } else { sentences.join(" ") }
    }
}

fn list(kind: &str, names: &BTreeSet<&str>, max_chars: usize) -> String {
    const CUT: &str = " …";
    let mut sentence = format!("{kind}:");
    for name in names {
        let item = format!(" '{}',", shortened(name, MAX_NAME_CHARS));
        if sentence.chars().count() + item.chars().count() + CUT.len() >= max_chars {
            return sentence + CUT;
        }
        sentence += &item;
    }
    sentence.pop();
    sentence + "."
}
