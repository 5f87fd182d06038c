//! Checks that a legend fits a map. One that does not would make walls and doors vanish.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::canvas::Canvas;
use super::contents::Contents;
use super::error::{MapError, Misfit};
use super::layers::{FlatLayer, used_ids};
use super::map::Tileset;
use super::names::Names;
use crate::budget::Stop;
use crate::input::error::InputError;
use crate::input::hints::UnusedKeys;
use crate::input::legend::Key;
use crate::input::number::unflipped;
use crate::input::quote::{quoted, quoted_path};
use crate::maze::Tile;

pub struct Coverage<'a> {
    names: Names<'a>,
    layers: &'a [FlatLayer<'a>],
    contents: Contents<'a>,
    /// It takes a pass over every tile, so it is made only if it is needed.
    used_ids: Option<BTreeSet<u32>>,
}

impl<'a> Coverage<'a> {
    pub fn new(layers: &'a [FlatLayer<'a>], names: Names<'a>) -> Result<Self, Stop> {
        Ok(Self { names, layers, contents: Contents::of(names.map, names.context.budget)?, used_ids: None })
    }

    /// # Errors
    ///
    /// If a tileset is missing that the answer may depend on.
    pub fn check_tilesets(&mut self) -> Result<(), InputError> {
        let Names { map, legend, .. } = self.names;
        if !map.tilesets.iter().any(|tileset| tileset.is_missing) {
            return Ok(());
        }
        let missing = |tileset: &Tileset| {
            let path = quoted_path(tileset.source.as_deref().unwrap_or_default());
            Err(MapError::MissingFile { kind: "tileset", path }.into())
        };
        // Any other name may be a class or a property of its tiles.
        if legend.all_names().any(|(name, _)| !self.contents.is_own_name(name)) {
            for (tileset, ids) in
                map.id_ranges().filter(|(tileset, ids)| tileset.is_missing && !ids.is_empty())
            {
                if self.uses_any(ids.start..=ids.end - 1)? {
                    return missing(tileset);
                }
            }
        }
        // It also says where its tiles are drawn when they are objects.
        for layer in self.layers {
            for &object in &layer.objects {
                if let Some(tileset) = object.gid.and_then(|gid| map.tileset_of(unflipped(gid)))
                    && tileset.is_missing
                    && self.names.object(object, layer.meaning)?.is_some()
                {
                    return missing(tileset);
                }
            }
        }
        Ok(())
    }

    /// # Errors
    ///
    /// If there is no legend, or one of its keys matches nothing.
    pub fn check_keys(&mut self) -> Result<(), InputError> {
        let Names { map, legend, context } = self.names;
        if !legend.is_given() {
            let missing = map.tilesets.iter().find(|tileset| tileset.is_missing);
            let missing_tileset = missing.and_then(|tileset| tileset.source.as_deref()).map(quoted_path);
            return Err(self.misfit(Misfit::NoLegend { wall: context.vocabulary.wall_name, missing_tileset }));
        }
        let tileset_ids: Vec<Range<u32>> = map.id_ranges().map(|(_, ids)| ids).collect();
        let mut keys = Vec::new();
        for (text, key) in legend.keys().filter(|(text, _)| context.hints.unused_keys.minds(text)) {
            if !self.matches(text, key, &tileset_ids)? {
                keys.push(text.to_owned());
            }
        }
        if keys.is_empty() && !matches!(context.hints.unused_keys, UnusedKeys::Listed) {
            return Ok(());
        }
        let lookalike = keys.first().and_then(|key| self.contents.lookalike(key)).map(quoted);
        Err(self.misfit(Misfit::UnusedKeys { keys, lookalike }))
    }

    fn matches(&mut self, text: &str, key: Key, tileset_ids: &[Range<u32>]) -> Result<bool, Stop> {
        let (low, high) = match key {
            Key::Other | Key::Number(0) => return Ok(true),
            Key::Name => return Ok(self.contents.has(text)),
            Key::Number(gid) => (unflipped(gid), unflipped(gid)),
            Key::Range(low, high) => (low, high),
        };
        self.names.context.budget.spend(tileset_ids.len())?;
        let is_in_tileset = tileset_ids.iter().any(|ids| ids.start <= high && low < ids.end);
        // A map that a script wrote may declare no tileset.
        Ok(is_in_tileset || self.uses_any(low..=high)?)
    }

    fn uses_any(&mut self, ids: RangeInclusive<u32>) -> Result<bool, Stop> {
        let used = match &self.used_ids {
            Some(used) => used,
            None => self.used_ids.insert(used_ids(self.layers, self.names.context.budget)?),
        };
        Ok(used.range(ids).next().is_some())
    }

    /// `canvas` has all tiles and all terrain, and nothing else.
    ///
    /// # Errors
    ///
    /// If the legend leaves the meaning of some cells in doubt.
    pub fn check_cells(&self, canvas: &Canvas) -> Result<(), InputError> {
        let Names { legend, context, .. } = self.names;
        let [floor, wall] = [context.vocabulary.floor_name, context.vocabulary.wall_name];
        let no_tile = legend.named_number(0).map(|meaning| self.names.piece(meaning));
        let has_walls = canvas.has_walls() || no_tile.is_some_and(|piece| piece.effect.is_wall);
        match legend.other().map(|meaning| self.names.piece(meaning)) {
            None if !has_walls && canvas.has_unnamed_cells() => Err(self.misfit(Misfit::NoWalls { floor })),
            Some(other) if other.tile() != Tile::FLOOR && no_tile.is_none() && canvas.has_empty_cells() => {
                Err(self.misfit(Misfit::UnnamedVoid { floor, wall }))
            }
            _ => Ok(()),
        }
    }

    fn misfit(&self, misfit: Misfit) -> InputError {
        MapError::Misfit { misfit, offer: self.contents.offer() }.into()
    }
}
