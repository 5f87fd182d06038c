//! One value of a level's legend, as a client writes it and as `/read` writes it back.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::entries::Entries;
use super::error::TileFault;
use super::quote::quoted;
use crate::maze::{Bundle, Counts, Item, Link, Move, Switch, Tile};

const MAX_NAME_CHARS: usize = 64;

#[derive(Debug, PartialEq)]
pub enum TileSpec {
    /// Floor, wall, start or exit, by the symbol that a level has for it.
    Symbol(u8),
    /// Floor whose cost is its own number.
    OwnCost,
    /// `effect` has the usual cost, and `cost` is the one that is stated.
    Described { effect: Tile, cost: Option<u16>, part_of: Option<String> },
}

/// The client's names for what its tiles refer to, in the order in which they come, and the counts of their bundles.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub items: IndexSet<String>,
    pub counts: IndexSet<Counts>,
    pub portals: IndexSet<String>,
    pub landings: IndexSet<String>,
    pub switches: IndexSet<String>,
}

/// Declares the fields of a tile. Each may be left out, and `/read` writes only those that are there.
macro_rules! fields {
    ($($name:ident: $type:ty,)*) => {
        #[derive(Deserialize, Serialize)]
        #[serde(deny_unknown_fields)]
        struct Fields {
            $(#[serde(skip_serializing_if = "Option::is_none")] $name: Option<$type>,)*
        }

        impl Fields {
            fn is_empty(&self) -> bool {
                $(self.$name.is_none())&&*
            }

            /// Says what is wrong with an object that could not be read as these.
            fn fault(Entries(entries): Entries<&RawValue>) -> TileFault {
                for (name, json) in entries {
                    match name.as_str() {
                        $(stringify!($name) => if serde_json::from_str::<Option<$type>>(json.get()).is_err() {
                            return TileFault::BadValue { name: stringify!($name), expected: <$type>::EXPECTED };
                        })*
                        _ => return TileFault::UnknownField { name: quoted(&name), valid: &[$(stringify!($name)),*] },
                    }
                }
                TileFault::RepeatedField
            }
        }
    };
}

// They are in alphabetical order, in which `/read` writes them.
fields! {
    cost: u16,
    exit: bool,
    gives: Items,
    ice: bool,
    joined: bool,
    landing: String,
    needs: Items,
    one_way: String,
    open_when: String,
    part_of: String,
    portal: String,
    shut_when: String,
    spends: Items,
    start: bool,
    target: bool,
    toggles: String,
    walls: String,
    warps_to: String,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
enum Items {
    One(String),
    Counted(Entries<u16>),
}

/// The type of a field's value.
trait FieldType {
    /// What a message says that the value must be.
    const EXPECTED: &str;
}

impl FieldType for bool {
    const EXPECTED: &str = "true or false";
}

impl FieldType for u16 {
    const EXPECTED: &str = "an integer from 0 to 65535";
}

impl FieldType for String {
    const EXPECTED: &str = "a string";
}

impl FieldType for Items {
    const EXPECTED: &str = "a name, or names with counts from 1 to 65535, such as {\"gem\": 3}";
}

impl TileSpec {
    /// Adds the names that it meets to `names`.
    pub fn parse(json: &RawValue, names: &mut Names) -> Result<Self, TileFault> {
        if json.get().starts_with('{') {
            let fault = |_| Fields::fault(serde_json::from_str(json.get()).unwrap_or_default());
            return Self::from_fields(serde_json::from_str(json.get()).map_err(fault)?, names);
        }
        match serde_json::from_str::<String>(json.get()).as_deref() {
            Ok("floor") => Ok(Self::Symbol(b'.')),
            Ok("wall") => Ok(Self::Symbol(b'#')),
            Ok("start") => Ok(Self::Symbol(b'S')),
            Ok("exit") => Ok(Self::Symbol(b'E')),
            Ok("target") => Ok(Self::Described { effect: Tile::TARGET, cost: None, part_of: None }),
            Ok("ice") => Ok(Self::Described { effect: Tile::ICE, cost: None, part_of: None }),
            Ok("cost") => Ok(Self::OwnCost),
            _ => Err(TileFault::UnknownWord),
        }
    }

    fn from_fields(fields: Fields, names: &mut Names) -> Result<Self, TileFault> {
        if fields.is_empty() {
            return Err(TileFault::NoField);
        }
        if [&fields.one_way, &fields.portal, &fields.warps_to, &fields.landing].into_iter().flatten().count()
            > 1
        {
            return Err(TileFault::SeveralWays);
        }
        let link = match (fields.portal, fields.warps_to, fields.landing) {
            (Some(name), ..) => Some(Link::Portal(place_among(&mut names.portals, name)? as u32)),
            (_, Some(name), _) => Some(Link::Warp(place_among(&mut names.landings, name)? as u32)),
            (.., Some(name)) => Some(Link::Landing(place_among(&mut names.landings, name)? as u32)),
            (None, None, None) => None,
        };
        let effect = Tile {
            is_start: fields.start.unwrap_or(false),
            is_exit: fields.exit.unwrap_or(false),
            is_target: fields.target.unwrap_or(false),
            gives: names.bundle(fields.gives)?,
            needs: names.bundle(fields.needs)?,
            spends: names.bundle(fields.spends)?,
            is_joined: fields.joined.unwrap_or(false),
            thin_walls: fields
                .walls
                .unwrap_or_default()
                .chars()
                .map(straight_move)
                .collect::<Result<_, _>>()?,
            one_way: fields.one_way.as_deref().map(only_move).transpose()?,
            is_ice: fields.ice.unwrap_or(false),
            link,
            toggles: names.switch(fields.toggles)?,
            open_when: names.switch(fields.open_when)?,
            shut_when: names.switch(fields.shut_when)?,
            ..Tile::FLOOR
        };
        if effect.is_joined && (effect.spends.is_empty() || !effect.gives.is_empty() || effect.is_target) {
            return Err(TileFault::Joined);
        }
        if let Some(name) = &fields.part_of {
            check_length(name)?;
            if !effect.is_joined {
                return Err(TileFault::PartOf);
            }
        }
        Ok(Self::Described { effect, cost: fields.cost, part_of: fields.part_of })
    }
}

impl Names {
    fn bundle(&mut self, items: Option<Items>) -> Result<Bundle, TileFault> {
        let entries = match items {
            None => return Ok(Bundle::EMPTY),
            Some(Items::One(name)) => vec![(name, 1)],
            Some(Items::Counted(Entries(entries))) => entries,
        };
        let mut amounts = Vec::new();
        for (name, count) in entries {
            amounts.push((self.item(name)?, count));
        }
        let bundle = Bundle::new(&amounts, &mut self.counts);
        let has_zero = amounts.iter().any(|&(_, count)| count == 0);
        if bundle.is_empty() || has_zero || bundle.items.len() < amounts.len() {
            return Err(TileFault::Counts);
        }
        Ok(bundle)
    }

    fn item(&mut self, name: String) -> Result<Item, TileFault> {
        let place = place_among(&mut self.items, name)?;
        if place < Item::MAX_COUNT { Ok(Item::new(place)) } else { Err(TileFault::TooManyItems) }
    }

    fn switch(&mut self, name: Option<String>) -> Result<Option<Switch>, TileFault> {
        let Some(name) = name else { return Ok(None) };
        let place = place_among(&mut self.switches, name)?;
        if place < Switch::MAX_COUNT { Ok(Some(Switch::new(place))) } else { Err(TileFault::TooManySwitches) }
    }

    /// Returns the value of a legend that is read as this tile.
    pub fn describe(&self, tile: Tile, part_of: Option<String>) -> Box<RawValue> {
        let flag = |is_set: bool| is_set.then_some(true);
        let switch = |switch: Switch| self.switches[switch.index()].clone();
        let mut fields = Fields {
            cost: Some(tile.cost).filter(|&cost| cost != 1 || tile == Tile::FLOOR),
            exit: flag(tile.is_exit),
            gives: self.describe_bundle(tile.gives),
            ice: flag(tile.is_ice),
            joined: flag(tile.is_joined),
            landing: None,
            needs: self.describe_bundle(tile.needs),
            one_way: tile.one_way.map(|direction| char::from(direction).into()),
            open_when: tile.open_when.map(switch),
            part_of,
            portal: None,
            shut_when: tile.shut_when.map(switch),
            spends: self.describe_bundle(tile.spends),
            start: flag(tile.is_start),
            target: flag(tile.is_target),
            toggles: tile.toggles.map(switch),
            walls: (!tile.thin_walls.is_empty()).then(|| tile.thin_walls.iter().map(char::from).collect()),
            warps_to: None,
        };
        match tile.link {
            Some(Link::Portal(place)) => fields.portal = Some(self.portals[place as usize].clone()),
            Some(Link::Warp(place)) => fields.warps_to = Some(self.landings[place as usize].clone()),
            Some(Link::Landing(place)) => fields.landing = Some(self.landings[place as usize].clone()),
            None => {}
        }
        let json = match tile {
            Tile::TARGET => to_raw_value("target"),
            Tile::ICE => to_raw_value("ice"),
            _ => to_raw_value(&fields),
        };
        json.expect("a tile is JSON")
    }

    fn describe_bundle(&self, bundle: Bundle) -> Option<Items> {
        let name = |item: Item| self.items[item.index()].clone();
        if let Some(item) = bundle.single() {
            return Some(Items::One(name(item)));
        }
        let entries = bundle.amounts(&self.counts).map(|(item, count)| (name(item), count));
        (!bundle.is_empty()).then(|| Items::Counted(Entries(entries.collect())))
    }
}

fn place_among(names: &mut IndexSet<String>, name: String) -> Result<usize, TileFault> {
    check_length(&name)?;
    Ok(names.insert_full(name).0)
}

fn check_length(name: &str) -> Result<(), TileFault> {
    if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) { Ok(()) } else { Err(TileFault::NameLength) }
}

fn straight_move(letter: char) -> Result<Move, TileFault> {
    Move::STRAIGHT.into_iter().find(|&direction| letter == direction.into()).ok_or(TileFault::Direction)
}

fn only_move(text: &str) -> Result<Move, TileFault> {
    straight_move(text.parse().map_err(|_| TileFault::Direction)?)
}
