//! One value of a level's legend, as a client writes it and as `/read` writes it back.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::error::TileFault;
use crate::maze::{Item, Move, Portal, Tile};

const MAX_NAME_CHARS: usize = 64;

#[derive(Debug, PartialEq)]
pub enum TileSpec {
    /// Floor, wall, start or exit, by the symbol that a level has for it.
    Symbol(u8),
    /// Floor whose cost is its own number.
    OwnCost,
    /// `effect` has the usual cost, and `cost` is the one that is stated.
    Described { effect: Tile, cost: Option<u16> },
}

/// The client's names for what its tiles refer to, in the order in which they come.
#[derive(Debug, Default)]
pub struct Names {
    pub items: IndexSet<String>,
    pub portals: IndexSet<String>,
}

/// They are in alphabetical order, in which `/read` writes them.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    exit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    gives: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    portal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spends: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    start: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    target: bool,
}

impl TileSpec {
    /// Adds the names that it meets to `names`.
    pub fn parse(json: &RawValue, names: &mut Names) -> Result<Self, TileFault> {
        if json.get().starts_with('{') {
            return Self::from_fields(
                serde_json::from_str(json.get()).map_err(|_| TileFault::BadField)?,
                names,
            );
        }
        match serde_json::from_str::<String>(json.get()).as_deref() {
            Ok("floor") => Ok(Self::Symbol(b'.')),
            Ok("wall") => Ok(Self::Symbol(b'#')),
            Ok("start") => Ok(Self::Symbol(b'S')),
            Ok("exit") => Ok(Self::Symbol(b'E')),
            Ok("target") => Ok(Self::Described { effect: Tile::TARGET, cost: None }),
            Ok("cost") => Ok(Self::OwnCost),
            _ => Err(TileFault::UnknownWord),
        }
    }

    fn from_fields(fields: Fields, names: &mut Names) -> Result<Self, TileFault> {
        let effect = Tile {
            is_start: fields.start,
            is_exit: fields.exit,
            is_target: fields.target,
            gives: fields.gives.map(|name| names.item(name)).transpose()?,
            needs: fields.needs.map(|name| names.item(name)).transpose()?,
            spends: fields.spends.map(|name| names.item(name)).transpose()?,
            one_way: fields.one_way.as_deref().map(straight_move).transpose()?,
            portal: fields.portal.map(|name| names.portal(name)).transpose()?,
            ..Tile::FLOOR
        };
        let effects =
            effect.features().bits().count_ones() + u32::from(effect.is_start) + u32::from(effect.is_exit);
        if effects > 1 || (effects == 0 && fields.cost.is_none()) {
            return Err(TileFault::FieldCount);
        }
        Ok(Self::Described { effect, cost: fields.cost })
    }
}

impl Names {
    fn item(&mut self, name: String) -> Result<Item, TileFault> {
        let place = place_among(&mut self.items, name)?;
        if place < Item::MAX_COUNT { Ok(Item::new(place)) } else { Err(TileFault::TooManyItems) }
    }

    fn portal(&mut self, name: String) -> Result<Portal, TileFault> {
        Ok(Portal(place_among(&mut self.portals, name)? as u32))
    }

    /// Returns the value of a legend that is read as this tile.
    pub fn describe(&self, tile: Tile) -> Box<RawValue> {
        let item = |item: Item| self.items[item.index()].clone();
        let fields = Fields {
            cost: Some(tile.cost).filter(|&cost| cost != 1 || tile == Tile::FLOOR),
            exit: tile.is_exit,
            gives: tile.gives.map(item),
            needs: tile.needs.map(item),
            one_way: tile.one_way.map(|direction| char::from(direction).into()),
            portal: tile.portal.map(|portal| self.portals[portal.0 as usize].clone()),
            spends: tile.spends.map(item),
            start: tile.is_start,
            target: tile.is_target,
        };
        if tile == Tile::TARGET { to_raw_value("target") } else { to_raw_value(&fields) }
            .expect("a tile is JSON")
    }
}

fn place_among(names: &mut IndexSet<String>, name: String) -> Result<usize, TileFault> {
    if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        Ok(names.insert_full(name).0)
    } else {
        Err(TileFault::NameLength)
    }
}

fn straight_move(letter: &str) -> Result<Move, TileFault> {
    Move::STRAIGHT
        .into_iter()
        .find(|direction| letter.as_bytes() == [direction.letter()])
        .ok_or(TileFault::Direction)
}
