//! What the legend makes of a tile, an object or a layer.
//!
//! A thing means what its id means, else its name, else its class, else its true properties, else its layer.

use std::collections::BTreeSet;

use super::error::MapError;
use super::instance::Instance;
use super::map::{Layer, Map};
use super::properties::Properties;
use crate::budget::Stop;
use crate::input::context::Context;
use crate::input::error::InputError;
use crate::input::flips::Flips;
use crate::input::legend::Legend;
use crate::input::number::unflipped;
use crate::input::piece::Piece;
use crate::input::quote::quoted;
use crate::input::raw_grid::Meaning;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub map: &'a Map<'a>,
    pub legend: &'a Legend,
    pub context: Context<'a>,
}

impl<'a> Names<'a> {
    /// `inherited` is the meaning of the group around it.
    pub fn layer(self, layer: &Layer, inherited: Option<Meaning>) -> Result<Option<Meaning>, InputError> {
        let label = || format!("layer {}", quoted(&layer.name));
        Ok(self.by_names([&layer.name, &layer.class], [&layer.properties], label)?.or(inherited))
    }

    /// `inherited` is the meaning of its layer.
    pub fn tile(self, gid: u32, inherited: Option<Meaning>) -> Result<Option<Piece>, InputError> {
        let id = unflipped(gid);
        let own = match (self.by_id(gid), self.map.tile(id)) {
            (None, Some(tile)) => {
                self.by_names([tile.class()], [&tile.properties], || format!("tile {id}"))?
            }
            (by_id, _) => by_id,
        };
        Ok(own.or(inherited).map(|meaning| self.flipped(meaning, gid)))
    }

    /// `inherited` is the meaning of its layer.
    pub fn object(self, object: Instance, inherited: Option<Meaning>) -> Result<Option<Piece>, InputError> {
        let own = match object.gid.and_then(|gid| self.by_id(gid)) {
            None => self.by_names([object.name(), object.class()], object.properties(), || object.label())?,
            by_id => by_id,
        };
        let Some(meaning) = own.or(inherited) else { return Ok(None) };
        let Some(gid) = object.gid else { return Ok(Some(self.piece(meaning))) };
        let piece = self.flipped(meaning, gid);
        let quarter_turns = object.rotation() / 90.0;
        if piece.turned(Flips::clockwise(1)) != piece && quarter_turns.fract() != 0.0 {
            return Err(MapError::Slanted(object.label()).into());
        }
        Ok(Some(piece.turned(Flips::clockwise(quarter_turns.rem_euclid(4.0) as usize))))
    }

    pub fn piece(self, meaning: Meaning) -> Piece {
        self.legend.piece(meaning, self.context.vocabulary)
    }

    /// Turns a tile's directions with the tile, unless the legend has an entry for it as it is flipped.
    fn flipped(self, meaning: Meaning, gid: u32) -> Piece {
        let piece = self.piece(meaning);
        match (self.legend.named_number(gid), self.map.is_isometric()) {
            (Some(_), _) => piece,
            (None, true) => piece.turned(Flips::of(gid).on_isometric_grid()),
            (None, false) => piece.turned(Flips::of(gid)),
        }
    }

    fn by_id(self, gid: u32) -> Option<Meaning> {
        self.legend.named_number(gid).or(self.legend.named_number(unflipped(gid)))
    }

    /// Many objects may inherit one long name, so its length is paid for each time.
    fn by_name(self, name: &str) -> Result<Option<Meaning>, Stop> {
        self.context.budget.spend(4 + name.len() / 64)?;
        Ok(self.legend.name(name))
    }

    /// An earlier list of properties hides the same names in a later one.
    fn by_names<'t>(
        self,
        names: impl IntoIterator<Item: AsRef<str>>,
        properties: impl IntoIterator<Item = &'t Properties>,
        label: impl Fn() -> String,
    ) -> Result<Option<Meaning>, InputError> {
        for name in names {
            if let Some(meaning) = self.by_name(name.as_ref())? {
                return Ok(Some(meaning));
            }
        }
        let mut seen = BTreeSet::new();
        let mut found: Option<(&str, Meaning)> = None;
        for property in properties.into_iter().flat_map(|properties| &properties.0) {
            let Some(meaning) = self.by_name(&property.name)? else { continue };
            if !seen.insert(&property.name) || !property.is_true {
                continue;
            }
            let (first_name, first) = *found.get_or_insert((&property.name, meaning));
            if self.piece(first).tile() != self.piece(meaning).tile() {
                let names = [first_name, &property.name].map(quoted);
                return Err(MapError::TwoProperties { owner: label(), names }.into());
            }
        }
        Ok(found.map(|(_, meaning)| meaning))
    }
}
